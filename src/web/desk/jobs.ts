/** What the drafting page asks of the bot. All of it is plain data, since it is worked out on another thread. */

import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { readTyped } from "../../mail/reading/text/words.ts";
import { completionsAfter, type Completions } from "../../mechanics/drafting/completions.ts";
import { fullPreview, reportOn, type Report } from "../../mechanics/drafting/report.ts";
import { trial, withoutSteps } from "../../mechanics/drafting/trial.ts";
import { compile } from "../../mechanics/proposals/compile.ts";
import { faultInDraft, faultInText } from "../../mechanics/proposals/submission.ts";

export interface Reading extends Report {
  readonly blocks: readonly Block[];
  /** What a mail of the same words would propose. */
  readonly body: string;
  /** Why the rules would refuse it. */
  readonly fault: string | null;
  readonly trial: readonly Block[];
}

export type Job =
  /** With null for `steps`, there is no trial. */
  { kind: "read"; text: string; author: string; steps: string | null } | { kind: "complete"; before: string };

export interface Results {
  read: Reading;
  complete: Completions;
}

function read(game: Game, { text: typed, author, steps }: Extract<Job, { kind: "read" }>): Reading {
  const { text: body, steps: given } = withoutSteps(readTyped(typed, author).trim());
  const draft = compile(game, body, author);
  const fault = faultInText(game, { name: "", text: body }) ?? faultInDraft(game, draft, false);
  return {
    ...reportOn(game, body, author),
    blocks: fullPreview(game, body, author),
    body,
    fault: fault && "reason" in fault ? fault.reason : null,
    trial: steps === null ? [] : trial(game, draft, steps.trim() || given, author),
  };
}

export function work(game: Game, job: Job): Results[Job["kind"]] {
  return job.kind === "read" ? read(game, job) : completionsAfter(game, job.before);
}

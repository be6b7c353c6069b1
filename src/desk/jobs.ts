/** What a mailed draft or the drafting page asks of the bot. All of it is plain data, since it is worked out on another thread. */

import type { Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import type { MailedDraft } from "../engine/move.ts";
import { readTyped } from "../mail/reading/text/words.ts";
import { completionsAfter, type Completions } from "../drafting/completions.ts";
import { bareReading, lettersOn, NO_TRIAL } from "../drafting/letter.ts";
import { showMeaning, showOffer, type Offer } from "../drafting/offer.ts";
import { fullPreview, reportOn, type Report } from "../drafting/report.ts";
import { trial, withoutSteps } from "../drafting/experiment/trial.ts";
import { accountsOf } from "../drafting/coverage.ts";
import { isEnforcedInFull } from "../drafting/fresh-sentences.ts";
import { accountsOfOffer } from "../drafting/take-up.ts";
import type { Request } from "../drafting/vetting/sides.ts";
import { vet, type Answer, type Vetting } from "../drafting/vetting/vet.ts";
import { compile } from "../procedure/proposals/compile.ts";
import { faultInDraft, faultInText } from "../procedure/proposals/submission.ts";

export interface Reading extends Report {
  readonly blocks: readonly Block[];
  /** What a mail of the same words would propose. */
  readonly body: string;
  /** Why the rules would refuse it. */
  readonly fault: string | null;
  /** Each suggestion, with what the bot would take it to mean. */
  readonly suggested: readonly { readonly text: string; readonly meaning: readonly Block[] }[];
  readonly trial: readonly Block[];
  /** Whether any of it would not run, which is when the drafter may be asked. */
  readonly fallsShort: boolean;
}

export type Job =
  | { kind: "letter"; draft: MailedDraft }
  | { kind: "falls-short"; draft: MailedDraft }
  | { kind: "offer-letter"; draft: MailedDraft; offer: Offer; isChange: boolean }
  /** With null for `steps`, there is no trial. */
  | { kind: "read"; text: string; author: string; steps: string | null }
  | { kind: "offer"; offer: Offer; author: string }
  | { kind: "vet"; request: Request; answer: Answer }
  | { kind: "complete"; before: string };

export interface Results {
  letter: Block[];
  "falls-short": boolean;
  "offer-letter": Block[];
  read: Reading;
  offer: Block[];
  vet: Vetting;
  complete: Completions;
}

function* read(
  game: Game,
  { text: typed, author, steps }: Extract<Job, { kind: "read" }>,
): Generator<Reading, void, void> {
  const { text: body, steps: given } = withoutSteps(readTyped(typed, author).trim());
  const draft = compile(game, body, author);
  const refusal = faultInText(game, { name: "", text: body }) ?? faultInDraft(game, draft, false);
  const common = {
    body,
    fault: refusal && "reason" in refusal ? refusal.reason : null,
    suggested: [],
    trial: [],
    fallsShort: !isEnforcedInFull(draft),
  };
  const { problems } = draft;
  const untried = { headline: null, cautions: [], outlook: [], suggestions: [], offers: [] };
  yield { ...common, ...untried, sentences: accountsOf(draft), problems, blocks: bareReading(draft) };
  const report = reportOn(game, body, author);
  const suggested = report.offers.map((offer) => ({
    text: offer.text,
    meaning: showMeaning(game, compile(game, offer.text, author), offer),
  }));
  const previewed = { ...common, ...report, suggested, blocks: fullPreview(game, body, author) };
  if (steps === null) return yield previewed;
  yield { ...previewed, trial: [NO_TRIAL] };
  yield { ...previewed, trial: trial(game, draft, steps.trim() || given, author) };
}

/** Ever fuller results, each of which says what it leaves out, so that a job can be stopped after any. */
export function work(game: Game, job: Job): Iterable<Results[Job["kind"]]> {
  switch (job.kind) {
    case "letter":
      return lettersOn(game, job.draft);
    case "falls-short":
      return [!isEnforcedInFull(compile(game, withoutSteps(job.draft.text).text, job.draft.author))];
    case "offer-letter":
      return accountsOfOffer(game, job.draft, job.offer, job.isChange);
    case "read":
      return read(game, job);
    case "offer":
      return [showOffer(game, job.offer, { text: job.offer.text, proponent: job.author })];
    case "vet":
      return vet(game, job.request, job.answer);
    case "complete":
      return [completionsAfter(game, job.before)];
  }
}

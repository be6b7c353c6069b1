/** The answer to a mailed draft, and what is said of one that is too heavy to finish. */

import { aside, list, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import type { MailedDraft } from "../engine/move.ts";
import { compile, type Draft } from "../procedure/proposals/compile.ts";
import { fullPreview } from "./report.ts";
import { freshSentences, wouldRun } from "./fresh-sentences.ts";
import { trial, withoutSteps } from "./experiment/trial.ts";
import { accountsOf } from "./coverage.ts";

export const UNREAD =
  "This draft is too heavy for the bot to read in the time that a draft gets, so all of it was left untried. Send it in smaller parts.";
const ONLY_READ =
  "This draft is too heavy to try in the time that a draft gets. The bot has read it, but left untried what it would do: there is no forecast, no check for surprises and no trial. Try it with smaller numbers, or in parts.";
export const NO_TRIAL =
  "The trial was left untried, since it is too heavy for the time that a draft gets. Try smaller numbers, or fewer and shorter steps.";
const HINT =
  'To choose the steps of the trial, end your draft with "Try:" and a line for each, such as "I buy a hat." or "3 days pass".';

export function subjectFor(name: string): string {
  return `Preview of your draft: ${name}`;
}

/** How each sentence is read, for which nothing has to be run. */
export function bareReading(draft: Draft): Block[] {
  const readings = accountsOf(draft).map(({ text, enforced, meaning }) =>
    enforced ? `Read as: ${meaning}` : `Not enforced: "${text}"`,
  );
  return [ONLY_READ, ...list([...draft.problems, ...readings])];
}

function doesAnything(draft: Draft): boolean {
  return (
    draft.orders.length > 0 ||
    draft.outcome.revisions.flatMap(freshSentences).some((one) => wouldRun(one, draft))
  );
}

/** Ever fuller letters, of which the last that there is time for is sent. */
export function* lettersOn(
  game: Game,
  { name, text: body, author }: MailedDraft,
): Generator<Block[], void, void> {
  const { text, steps } = withoutSteps(body);
  const how = `send it to ${game.venue.addresses.list} with the subject "Proposal: ${name || "<name>"}"`;
  const close = `This is only a preview. To propose it, ${how}${steps === "" ? "" : ', and without "Try:" and its steps'}.`;
  const draft = compile(game, text, author);
  yield [...bareReading(draft), close];
  const preview = fullPreview(game, text, author, "To use that wording, put it in place of your own.");
  if (steps === "" && !doesAnything(draft)) return yield [...preview, close];
  yield [NO_TRIAL, ...preview, close];
  const tried = trial(game, draft, steps, author);
  yield [...preview, ...tried, ...(tried.length > 0 && steps === "" ? [aside(HINT)] : []), close];
}

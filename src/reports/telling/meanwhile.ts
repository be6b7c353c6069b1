/** What the rules did at the same moment as something that is announced. */

import { heading } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { ruleset, shownTitle } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { chronicleOf } from "../chronicle/chronicle.ts";

/** Any more would bury the letter's own news. The digest has them all. */
const MOST_PIECES = 5;

function titleOf(game: Game, number: number | undefined): string {
  const rule = game.get(ruleset).rules.find((one) => one.number === number);
  const title = rule && shownTitle(rule);
  return title ? `Meanwhile: ${title}` : "Meanwhile";
}

/** Adds each happening under a heading of its own, if a letter is going out anyway. Routine waits for the digest. */
export function tellMeanwhile(play: Play): void {
  const letter = play.letters.findLast(({ to }) => to === null);
  if (!letter) return;
  const happenings = play.unannounced
    .flatMap((events) => chronicleOf(play, events))
    .filter(({ kind }) => kind !== "routine")
    .slice(0, MOST_PIECES);
  const titled = happenings.map(({ rules, text }) => ({ title: titleOf(play, rules[0]), text }));
  const blocks = titled.flatMap(({ title, text }, index) =>
    title === titled[index - 1]?.title ? [text] : [heading(title), text],
  );
  letter.blocks = [...letter.blocks, ...blocks];
}

import { z } from "zod";
import { excerpt } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { changeRules } from "../../engine/law/enactment.ts";
import { defineClause } from "../../engine/law/law.ts";
import { findRule, sayRule } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { sayMeasured, windowFlaw } from "../../engine/law/time-limit.ts";
import { defineWindow, windows } from "../../engine/time/windows.ts";
import { duration, durationSchema } from "../../english/durations.ts";
import { oneOf } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";

const REPEALS = `this rule ([shall|will] [automatically] (repeals? itself|self (repeals?|destructs?)|expires?|lapses?)|(is|shall be|will be) [automatically] repealed) [automatically]`;
const ADOPTION =
  "(after|from) (it (is (adopted|enacted|passed|created)|passes|takes effect)|[its] (adoption|enactment)|being (adopted|enacted|passed))";

export const sunset = defineClause({
  name: "sunset",
  schema: z.object({ length: durationSchema }),
  examples: ["This rule repeals itself after 7 days."],
  reads: oneOf(
    around(`${REPEALS} (after|in)`, duration),
    around(REPEALS, duration, ADOPTION),
    around("after", duration, REPEALS),
    around("", duration, `${ADOPTION} ${REPEALS}`),
    around("this rule lasts [for] [only]", duration),
  ).map((length) => ({ length })),
  says: ({ length }, law) =>
    `This rule is repealed ${sayMeasured(length, law)} after this sentence is adopted.`,
  flaw: ({ length }, law) => windowFlaw(length, law),
});

export const sunsetWindow = defineWindow({
  name: "sunset",
  expire(play, key) {
    const rule = findRule(play, parseInt(key));
    if (!rule || rule.number === null) return;
    play.announce({
      subject: `Rule ${rule.number} has repealed itself`,
      blocks: [`${sayRule(rule)} has run its time and is repealed. It read:`, excerpt(rule.text)],
    });
    changeRules(
      play,
      [{ kind: "repeal", number: rule.number, version: rule.version }],
      { kind: "expiry" },
      rule.number,
    );
  },
});

function running(game: Game): string[] {
  return [...game.get(windows).open.values()].flatMap(({ type, key }) =>
    type === sunsetWindow.name ? [key] : [],
  );
}

/** A countdown belongs to its sentence, so amending another part of the rule does not restart it. */
export function keepCountdowns(play: Play): void {
  const due = new Map(
    play.law
      .all(sunset)
      .flatMap(({ rule, value }) =>
        rule === null ? [] : [[`${rule} ${JSON.stringify(value)}`, value.length]],
      ),
  );
  for (const key of running(play)) if (!due.has(key)) sunsetWindow.close(play, key);
  for (const [key, length] of due) {
    if (!sunsetWindow.find(play, key)) sunsetWindow.open(play, key, play.law.lengthOf(length));
  }
}

export function sayCountdowns(game: Game): string[] {
  return running(game).map(
    (key) => `Rule ${parseInt(key)} repeals itself ${sunsetWindow.sayDeadline(game, key)}.`,
  );
}

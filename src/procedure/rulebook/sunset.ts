import { excerpt } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { changeRules } from "../../engine/law/enactment.ts";
import { findRule, sayRule } from "../../engine/law/rules.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import type { Play } from "../../engine/play.ts";
import { fromNow } from "../../engine/time/beats.ts";
import { defineWindow, windows } from "../../engine/time/windows.ts";
import { workedOut } from "../../world/scene/settings.ts";

const REPEALS = `this rule ([shall|will] [automatically] (repeals? itself|self (repeals?|destructs?)|expires?|lapses?)|(is|shall be|will be) [automatically] repealed) [automatically]`;
const ADOPTION =
  "(after|from) (it (is (adopted|enacted|passed|created)|passes|takes effect)|[its] (adoption|enactment)|being (adopted|enacted|passed))";

export const sunset = defineSetting({
  name: "sunset",
  slots: { length: slot.period({ isPatient: true }) },
  wordings: [
    `${REPEALS} (after|in) {length}`,
    `${REPEALS} {length} ${ADOPTION}`,
    `after {length} ${REPEALS}`,
    `{length} ${ADOPTION} ${REPEALS}`,
    "this rule lasts [for] [only] {length}",
  ],
  examples: ["This rule repeals itself after 7 days."],
  says: "This rule is repealed {length} after this sentence is adopted.",
  addsUp: true,
  mayVary: false,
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
  const stated = play.law.all(sunset).filter(({ rule }) => rule !== null);
  const due = new Map(stated.map((one) => [`${one.rule} ${JSON.stringify(one.value)}`, one]));
  for (const key of running(play)) if (!due.has(key)) sunsetWindow.close(play, key);
  for (const [key, one] of due) {
    const [worked] = sunsetWindow.find(play, key) ? [] : workedOut(play, sunset, [one]);
    if (worked) sunsetWindow.open(play, key, fromNow(play, worked.value.length));
  }
}

export function sayCountdowns(game: Game): string[] {
  return running(game).map(
    (key) => `Rule ${parseInt(key)} repeals itself ${sunsetWindow.sayDeadline(game, key)}.`,
  );
}

/** Finds what a player wants rid of, and takes out no more than that. */

import type { Game } from "../../engine/game.ts";
import type { Rule, RuleSentence } from "../../engine/law/rules.ts";
import { findFigures } from "./adjustments.ts";
import { aspectOf, isUnder } from "./aspects.ts";
import { amendableRules } from "./figures.ts";
import { leavesOf } from "./programs.ts";
import { bestOf, readSubject, stemsOf, type Subject } from "./subjects.ts";

const isRead = ({ clauses }: RuleSentence): boolean => clauses.length > 0;

function removing(rule: Rule, sentences: readonly RuleSentence[]): string {
  return rule.sentences.every((one) => sentences.includes(one))
    ? `Repeal rule ${rule.number}.`
    : sentences.map(({ text }) => `Amend rule ${rule.number} by deleting "${text}"`).join("\n\n");
}

function byWords({ stems, names }: Subject, game: Game): { text: string; score: number }[] {
  const isIn = (text: string): boolean => stems.every((stem) => stemsOf(text).includes(stem));
  const isJust = (text: string): boolean => isIn(text) && stemsOf(text).every((stem) => stems.includes(stem));
  const name = names.find(isJust);
  return amendableRules(game).flatMap((rule) => {
    const whole = removing(rule, rule.sentences);
    if (isJust(rule.title ?? "")) return { text: whole, score: 3 };
    const mentions = rule.sentences.filter(({ text }) => isIn(text));
    const isAllAbout =
      mentions[0] === rule.sentences[0] &&
      rule.sentences.filter(isRead).every((one) => mentions.includes(one));
    if (name === undefined) {
      if (isIn(rule.title ?? "")) return { text: whole, score: 2 };
      // "The Lantern price" is a part of the sentence that has those words, and not all of it.
      return isAllAbout && !stems.some(aspectOf) ? { text: whole, score: 1 } : [];
    }
    const defined = game.law.entries
      .filter(({ sentence }) => sentence && mentions.includes(sentence))
      .flatMap(({ defines }) => defines.map((term) => term.name));
    if (!defined.includes(name)) return [];
    if (isAllAbout) return { text: whole, score: 3 };
    return defined.every((one) => one === name) ? { text: removing(rule, mentions), score: 2 } : [];
  });
}

/** A payment or a cap goes with its sentence, if that does nothing else. */
function byProgram(subject: Subject, game: Game): string[] {
  if (!subject.stems.some(aspectOf)) return [];
  return findFigures(subject, game, () => true).flatMap(({ figure: { rule, sentence }, leaf }) => {
    const effects = leavesOf(sentence.clauses).filter(({ trail }) =>
      /,(steps|effects),\d+,[^,]+,kind$/.test(trail.join()),
    );
    const isOnePayment = isUnder(leaf, "amount") && effects.length === 2;
    return isOnePayment || isUnder(leaf, "cap-statement") ? removing(rule, [sentence]) : [];
  });
}

export function repealsFor(words: string, game: Game): string[] {
  const subject = readSubject(words, game.law);
  if (subject.stems.length === 0) return subject.rule === null ? [] : [`Repeal rule ${subject.rule}.`];
  const named = subject.rule === null ? byWords(subject, game) : [];
  return named.length > 0 ? bestOf(named).map(({ text }) => text) : byProgram(subject, game);
}

import type { Clause } from "../../engine/law/clause.ts";
import { clausesOf } from "../../engine/law/forms.ts";
import type { Law } from "../../engine/law/law.ts";
import { sayRule, type Rule } from "../../engine/law/rules.ts";
import { isSetting, partsOfWording } from "../../engine/law/setting.ts";
import { singular } from "../../english/inflection.ts";

function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function stemsOf(text: string): string[] {
  return (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).map(singular);
}

/** The words of each way in which the clause's setting could have been written. */
function wordingsOf(clause: Clause, law: Law): Set<string>[] {
  const type = clausesOf(law.registry).typeOf(clause);
  if (!isSetting(type)) return [];
  return type.wordings.map((wording) => {
    const { texts, gaps } = partsOfWording(typeof wording === "string" ? wording : wording[0]);
    return new Set(stemsOf([...texts, ...gaps.map(({ noun }) => noun ?? "")].join(" ")));
  });
}

/** 0 if the words are in the rule's text, 1 if they need the bot's reading too, 2 if a wording of its setting. */
function distance(rule: Rule, words: readonly string[], law: Law): number | null {
  const clauses = rule.sentences.flatMap((sentence) => sentence.clauses);
  const text = fold(`${sayRule(rule)} ${rule.text}`);
  const unwritten = words.filter((word) => !text.includes(word));
  if (unwritten.length === 0) return 0;
  const reading = fold(clauses.map((clause) => `${clause.type} ${law.says(clause)}`).join(" "));
  const unread = unwritten.filter((word) => !reading.includes(word));
  if (unread.length === 0) return 1;
  const stems = unread.map(stemsOf);
  const holdsAll = (wording: Set<string>): boolean =>
    stems.every((parts) => parts.length > 0 && parts.every((stem) => wording.has(stem)));
  return clauses.flatMap((clause) => wordingsOf(clause, law)).some(holdsAll) ? 2 : null;
}

/** The rules that have a number, or every one of some words, the nearest first. */
export function searchRules(rules: readonly Rule[], search: string, law: Law): readonly Rule[] {
  const [, number] = /^(?:rule ?)?#(\d+)$/i.exec(search) ?? [];
  if (number !== undefined)
    return rules.filter((rule) => [rule.number, ...(rule.formerly ?? [])].includes(Number(number)));
  const words = fold(search).match(/\S+/g) ?? [];
  return rules
    .flatMap((rule) => {
      const far = distance(rule, words, law);
      return far === null ? [] : [{ rule, far }];
    })
    .toSorted((one, other) => one.far - other.far)
    .map(({ rule }) => rule);
}

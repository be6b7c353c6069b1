/** How much of a draft is read, and why each unread sentence is unread. */

import { explain } from "../engine/law/explain.ts";
import { phrasebookOf } from "../engine/law/phrasebook.ts";
import { supremacy } from "../engine/law/precedence.ts";
import { withAliases } from "../engine/law/read-rules.ts";
import type { RuleSentence } from "../engine/law/rules.ts";
import { isFunctionWord } from "../english/coinage.ts";
import { capitalise, plural, shorten, withFullStop } from "../english/inflection.ts";
import { tokenize } from "../english/tokens.ts";
import type { Vocabulary } from "../english/vocabulary.ts";
import { isTakenVerb } from "../language/grammar/actions.ts";
import { ACTION } from "../language/syntax/build.ts";
import { isGameWord, spell } from "../language/terms.ts";
import { permission, RECEIVED } from "../world/actions/deed.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import { offer } from "../world/trade/purchases.ts";
import { isCued } from "../world/scene/trigger.ts";
import { coinedIn } from "./repair/names.ts";
import { commentIn, isRuleAlready, newlyWorded, wouldRun } from "./fresh-sentences.ts";

/** What the part that is read would set going, where the rest of it is unread. */
function looseEnd({ law }: Draft, read: readonly RuleSentence[], unread: readonly RuleSentence[]): string {
  const words = new Set(unread.flatMap(({ text }) => tokenize(text, 200).map(({ word }) => word)));
  const isFresh = ({ sentence }: { sentence: RuleSentence | null }): boolean =>
    read.some(({ text }) => text === sentence?.text);
  const sold = law
    .all(offer)
    .filter(isFresh)
    .map(({ value }) => value.resource)
    .find((name) => [name, plural(name)].some((form) => words.has(form.toLowerCase())));
  if (sold !== undefined)
    return `, so ${plural(sold)} would be sold, and the bot would not do the rest with them`;
  const idle = law
    .all(permission)
    .filter(isFresh)
    .find(({ value }) => ![ACTION, RECEIVED].some((occasion) => isCued(law, occasion, value.name)));
  return idle ? `, so players could ${idle.value.name}, and nothing would come of it` : "";
}

/** Says so if the bot would enforce less than all of it. */
export function shortfallOf(draft: Draft): string | undefined {
  const sentences = newlyWorded(draft);
  const read = sentences.filter((sentence) => wouldRun(sentence, draft));
  const unread = sentences.filter((sentence) => !read.includes(sentence));
  if (draft.ruleLike.length > 0)
    return 'Part of this reads like a rule, but would be only comment. Put "Create a new rule:" before that part.';
  if (isRuleAlready(draft)) return "The rules say this already, so it would change nothing.";
  if (unread.length === 0) return undefined;
  const isAllOfIt =
    draft.orders.length === 0 && draft.outcome.revisions.every(({ change }) => change === "enacted");
  if (read.every(({ clauses }) => clauses.every(({ type }) => type === supremacy.name)))
    return `The bot would enforce none of ${isAllOfIt ? "this" : "the new wording"}.`;
  return `The bot would enforce only part of this${looseEnd(draft, read, unread)}.`;
}

/** By its reading alone. */
export function sayCoverage(draft: Draft): string | undefined {
  const isWorded = newlyWorded(draft).length > 0;
  const ofOrders = draft.orders.length > 0 || draft.renamed ? "The bot would carry this out." : undefined;
  return shortfallOf(draft) ?? (isWorded ? "The bot would enforce all of this." : ofOrders);
}

/** The verb after "may", if the sentence would be read with any other in its place. */
function takenVerbIn(text: string, runs: (text: string) => boolean): string | undefined {
  const [, verb] = /\bmay (\p{L}+)(?=[.,]| (?:if|once|twice|while)\b)/u.exec(text) ?? [];
  return verb && isTakenVerb(verb) && runs(text.replace(`may ${verb}`, "may juggle")) ? verb : undefined;
}

/** The object of a new move, if it is one of the game's own words and any other would be read in its place. */
function takenObjectIn(text: string, runs: (text: string) => boolean): string | undefined {
  const [words, lead, noun] =
    /(\bmay \p{L}+) (?:(?:an?|the) )?(\p{L}+)(?=[.,]| (?:if|once|twice|while)\b)/u.exec(text) ?? [];
  return words && noun && isGameWord(noun) && runs(text.replace(words, `${lead} a kite`)) ? noun : undefined;
}

/** Why the words after "may" name no move, if they end in a bare word and the sentence would be read with others. */
function faultInName(text: string, names: Vocabulary, runs: (text: string) => boolean): string | undefined {
  const [words, verb, link = "", noun] =
    /\bmay (\p{Ll}+)( (?:to|for|in|on|at))? (\p{Ll}+)(?=[.,]| (?:if|once|twice|while|for|\d+ times)\b)/u.exec(
      text,
    ) ?? [];
  if (!words || !verb || !noun) return undefined;
  const isBare =
    !isFunctionWord(noun) &&
    !isGameWord(noun) &&
    !noun.endsWith("ly") &&
    names.spellingsFrom(noun).length === 0;
  if (!isBare || !runs(text.replace(words, "may juggle"))) return undefined;
  if (runs(text.replace(words, `may ${verb}${link} a kite`)))
    return `"${verb}${link} ${noun}" cannot name a move, since "${noun}" is not plural and has no "a" or "the". Use a verb alone or with such a noun, as in "fish", "pick apples" or "brew a potion".`;
  return isTakenVerb(verb)
    ? `The game has its own use for "${verb}", and no rule says what "${noun}" is. A new move needs another verb.`
    : undefined;
}

/** The search for a wording that runs reads a sentence several times more. */
const MOST_MENDED = 5;

export function whyUnread(sentence: RuleSentence, draft: Draft): string {
  const unread = newlyWorded(draft).filter(({ clauses }) => clauses.length === 0);
  return whyProse(sentence, draft, unread.slice(0, MOST_MENDED).includes(sentence));
}

/** If it `isMended`, the reason may end with the nearest wording that runs. */
export function whyProse(
  { text, qualifiedBy, problem }: RuleSentence,
  { law, vocabulary }: Pick<Draft, "law" | "vocabulary">,
  isMended: boolean = false,
): string {
  if (qualifiedBy) return `The bot could read this, but "${shorten(qualifiedBy, 100)}" qualifies it.`;
  if (problem) return withFullStop(`The bot leaves it alone, since ${problem}`);
  const phrasebook = phrasebookOf(law.registry);
  const names = withAliases(vocabulary, text);
  const coined = coinedIn(text.slice(0, 500), names);
  const [first] = coined;
  if (first && phrasebook.read(text, names.with(coined.flatMap(spell))).length > 0)
    return `No rule says what "${first.name}" is, so the reading stopped there.`;
  const isRead = (other: string): boolean => phrasebook.read(other, names).length > 0;
  const taken = takenVerbIn(text, isRead);
  if (taken) return `The game has its own use for "${taken}", so a new move needs another verb.`;
  const noun = takenObjectIn(text, isRead);
  if (noun)
    return `The game has its own use for "${noun}", so a new move needs another name, such as "claim the crown". Then say what it does: "Whenever a player claims the crown, ...".`;
  const misnamed = faultInName(text, names, isRead);
  if (misnamed) return misnamed;
  if (phrasebook.sequels.read(text, names).readings.some(({ kind }) => kind === "steps"))
    return 'It says what happens, but not when. Put it after a cue, such as "Every day," or "Whenever a player ...,".';
  const stop = phrasebook.sayStop(text, names, { fewestRead: 2, runs: isMended ? isRead : undefined });
  return withFullStop(
    capitalise(
      stop ??
        `the reading stopped at the start, since no sentence that the bot knows begins "${shorten(text, 30)}"`,
    ),
  );
}

/** What the bot makes of one sentence of a draft. */
export interface Account {
  readonly text: string;
  readonly enforced: boolean;
  readonly meaning: string | null;
  readonly reason: string | null;
}

const MOST_EXPLAINED = 40;

export function accountsOf(draft: Draft): Account[] {
  const sentences = draft.outcome.revisions.flatMap(({ change, rule }) => {
    const comment = commentIn(rule);
    return change === "repealed"
      ? []
      : rule.sentences.map((sentence) => ({ sentence, isComment: comment.has(sentence) }));
  });
  return sentences.map(({ sentence, isComment }, index) => {
    const { text, meaning, reason } = explain(sentence, draft.law);
    const why = (): string => {
      if (isComment) return 'It is above "For the bot:", and so is for the players.';
      return index < MOST_EXPLAINED ? whyUnread(sentence, draft) : "The bot cannot read it.";
    };
    return {
      text,
      enforced: wouldRun(sentence, draft),
      meaning,
      reason: sentence.clauses.length > 0 ? reason : why(),
    };
  });
}

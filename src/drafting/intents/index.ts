/** Offers of exact amendments, for a proposal that says what it wants and not which words to change. */

import type { Game } from "../../engine/game.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { withFullStop } from "../../english/inflection.ts";
import { splitSentences, withoutBullet } from "../../english/sentences.ts";
import { tidy } from "../../english/tidy.ts";
import { playerNames } from "../../engine/roster.ts";
import { withoutComments } from "../../procedure/changes/comments.ts";
import { compile, type Draft } from "../../procedure/proposals/compile.ts";
import { isEnforcedInFull, newlyWorded } from "../fresh-sentences.ts";
import type { Offer } from "../offer.ts";
import { adjustmentsFor } from "./adjustments.ts";
import { repealsFor } from "./repeals.ts";
import { replacementFor } from "./rivals.ts";
import { isTalk, topicOf } from "./talk.ts";
import { wishesIn } from "./wishes.ts";

const MOST_SENTENCES = 12;
const MOST_PHRASES = 8;
/** Text that is already set out as a rule's own cannot be taken apart by sentences. */
const SET_OUT = /[{}]|\bthis rule\b(?! is)|\b(rule( #?\d+)?|bot|follows|following|read|text)\W{0,2}:/i;
const PHRASE_BREAK = /([,;:] (?:and )?| [-–—]+ | and | (?=because |since |so |\())/i;

/** What becomes of some of the body's words. A wish has each amendment that fits it. */
type Part = { kind: "wish"; options: string[] } | { kind: "instruction" | "rule" | "talk"; text: string };

function amendmentsFor(words: string, earlier: readonly Part[], game: Game): string[] {
  const topic = earlier.flatMap((part) => (part.kind === "talk" ? (topicOf(part.text) ?? []) : [])).at(-1);
  for (const wish of wishesIn(words, game.law)) {
    const subject = wish.subject.replace(/^(it|them|they)\b/i, (pronoun) => topic ?? `${pronoun} ?`);
    const options =
      wish.kind === "repeal" ? repealsFor(subject, game) : adjustmentsFor({ ...wish, subject }, game);
    if (options.length > 0) return options;
  }
  return [];
}

/** A sentence as wishes and remarks, or null if it has no wish or has anything else. */
function wishesOf(sentence: string, earlier: readonly Part[], game: Game): Part[] | null {
  // Phrases stand at the even places, and what joins them at the odd.
  const pieces = sentence.split(PHRASE_BREAK);
  if (pieces.length > 2 * MOST_PHRASES) return null;
  const parts: Part[] = [];
  let verb = "";
  for (let at = 0; at < pieces.length; at += 2) {
    const start = at;
    let options: string[] = [];
    for (let end = pieces.length; end > start && options.length === 0; end -= 2) {
      const words = pieces.slice(start, end).join("");
      options = amendmentsFor(words, [...earlier, ...parts], game);
      // "Raise the wage to 5 and the tax to 2" says its verb once.
      if (options.length > 0) verb = /^(?:let's |please )?(get rid of|\S+)/i.exec(words)?.[1] ?? "";
      else if (verb !== "" && pieces[start - 1]?.includes("and"))
        options = amendmentsFor(`${verb} ${words}`, [], game);
      if (options.length > 0) at = end - 1;
    }
    const text = (pieces[start] ?? "").replace(/^\((.*)\)\.?$/, "$1");
    if (options.length > 0) parts.push({ kind: "wish", options });
    else if (isTalk(text)) parts.push({ kind: "talk", text });
    else return null;
  }
  return parts.some(({ kind }) => kind === "wish") ? parts : null;
}

function partsOf(text: string, earlier: readonly Part[], game: Game): Part[] | null {
  const alone = compile(game, text, "");
  const isRule = alone.changes.some(({ kind }) => kind === "enact");
  const isExact = alone.problems.length === 0 && alone.strays.length === 0 && !isRule;
  if (isExact) return [{ kind: "instruction", text: withFullStop(text) }];
  const wishes = wishesOf(text, earlier, game);
  if (wishes) return wishes;
  const replacement = replacementFor(alone, game);
  if (replacement) return [{ kind: "wish", options: [replacement] }];
  if (alone.problems.length > 0) return null;
  if (newlyWorded(alone).some(({ clauses }) => clauses.length > 0) || !isTalk(text))
    return [{ kind: "rule", text: withFullStop(text) }];
  return [{ kind: "talk", text }];
}

function bodyOf(parts: readonly Part[], rank: number): string {
  const textsOf = (kind: "rule" | "talk"): string =>
    parts.flatMap((part) => (part.kind === kind ? withFullStop(part.text) : [])).join(" ");
  const changes = parts.flatMap((part) => {
    if (part.kind === "wish") return part.options[rank] ?? part.options.slice(0, 1);
    return part.kind === "instruction" ? part.text : [];
  });
  const [rule, talk] = [textsOf("rule"), textsOf("talk").replace(/[[\]]/g, "")];
  return [...changes, rule && `Create a new rule: {${rule}}`, talk && `[Comment, not proposed: ${talk}]`]
    .filter((paragraph) => paragraph !== "")
    .join("\n\n");
}

function isSound(draft: Draft): boolean {
  return isEnforcedInFull(draft) && draft.strays.length === 0;
}

/** Null unless the body has a wish, and every other sentence either runs or is plainly comment. */
export function offersByIntent(game: Game, draft: Draft, body: string): Offer[] | null {
  const text = tidy(withoutComments(body));
  const sentences = text
    .split("\n")
    .flatMap((line) => splitSentences(withoutBullet(line)))
    .filter((sentence) => !isCourtesy(sentence, playerNames(game)));
  const isQualified = newlyWorded(draft).some(({ qualifiedBy }) => qualifiedBy !== undefined);
  if (sentences.length > MOST_SENTENCES || SET_OUT.test(text) || isQualified) return null;
  // Most drafts have no wish, and are spared a compilation of each sentence.
  if (isEnforcedInFull(draft) && !sentences.some((sentence) => wishesOf(sentence, [], game))) return null;
  const parts: Part[] = [];
  for (const sentence of sentences) {
    const more = partsOf(sentence, parts, game);
    if (!more) return null;
    parts.push(...more);
  }
  const wishes = parts.filter((part) => part.kind === "wish");
  const [unsure, another] = wishes.filter(({ options }) => options.length > 1);
  if (wishes.length === 0 || another) return null;
  // A letter shows only the first offer, so each tells of the other.
  const offers = (unsure?.options ?? [""])
    .map((chosen, rank) => ({
      text: bodyOf(parts, rank),
      leftOut: [],
      differences: (unsure?.options ?? [])
        .filter((option) => option !== chosen)
        .map((option) => `You may have meant this instead: ${option}`),
    }))
    .filter((offer) => isSound(compile(game, offer.text, "")));
  return offers.length > 0 ? offers : null;
}

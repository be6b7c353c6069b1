/** Whole proposals that say what a draft says, and that the bot would enforce in full. */

import type { Game } from "../engine/game.ts";
import { withFullStop } from "../english/inflection.ts";
import { escapeRegExp } from "../english/sentences.ts";
import { tidy } from "../english/tidy.ts";
import { tokenize } from "../english/tokens.ts";
import type { Vocabulary } from "../english/vocabulary.ts";
import { withPlayers } from "../engine/vocabulary.ts";
import { compile, type Draft } from "../procedure/proposals/compile.ts";
import { hasTurns } from "../procedure/rota/rota.ts";
import type { Budget } from "./repair/bench.ts";
import { respellings } from "./repair/names.ts";
import { repair, type Repair } from "./repair/repair.ts";
import { inGameTime } from "./repair/rounds.ts";
import { freshSentences, isEnforcedInFull, isRuleAlready } from "./fresh-sentences.ts";

/** Of all the readings that one draft's repairs may try. */
const MOST_READINGS = 400;
const LONGEST_REPAIRED = 700;
const MOST_SUGGESTIONS = 2;

/** A stretch of the body that has unread words in it. */
interface Flaw {
  readonly text: string;
  readonly vocabulary: Vocabulary;
}

/** A short new rule is repaired whole, since its sentences lean on each other. Elsewhere, it is each unread sentence. */
function flawsIn(game: Game, draft: Draft, body: string): Flaw[] {
  const known = withPlayers(game.law.vocabulary, game);
  const [only, second] = draft.outcome.revisions;
  const isBare = !second && draft.orders.length === 0 && (only?.change ?? "enacted") === "enacted";
  if (draft.problems.length > 0) return isBare ? [{ text: tidy(body), vocabulary: known }] : [];
  return draft.outcome.revisions.flatMap((revision) => {
    const unread = freshSentences(revision).filter(
      ({ clauses, qualifiedBy }) => clauses.length === 0 && !qualifiedBy,
    );
    const { change, rule } = revision;
    const isWhole =
      change === "enacted" &&
      unread.length > 0 &&
      rule.text.length <= LONGEST_REPAIRED &&
      !rule.text.includes("\n- ");
    return (isWhole ? [rule] : unread).map(({ text }) => ({ text, vocabulary: draft.vocabulary }));
  });
}

function* repairsOf({ text: written, vocabulary }: Flaw, game: Game, budget: Budget): Generator<Repair> {
  const { registry } = game;
  const { text, note } = inGameTime(written, hasTurns(game));
  if (text.length > LONGEST_REPAIRED) return;
  const slips = respellings(text, registry, vocabulary);
  // "5 Nogz" is likelier a slip than a new currency.
  const namesIn = (words: string): number =>
    tokenize(words).filter(({ word }) => vocabulary.lookUp("resource", word)).length;
  const isOfName = (slip: string): boolean => namesIn(slip) > namesIn(text);
  for (const wording of [...slips.filter(isOfName), text, ...slips.filter((slip) => !isOfName(slip))]) {
    const found = repair(wording, registry, vocabulary, budget);
    if (found) yield { ...found, asides: [...found.asides, ...(note ? [note] : [])] };
    if (found && !isOfName(wording)) return;
  }
}

function replaced(body: string, text: string, by: string): string {
  const pattern = text
    .replace(/\.$/, "")
    .split(/\.?\s+/)
    .map(escapeRegExp)
    .join(String.raw`\.?\s+`);
  return body.replace(new RegExp(`${pattern}\\.?`, "i"), () => by);
}

function figuresIn(text: string): string[] {
  // A range becomes dice, which have other figures in them.
  return text.replace(/^\W*(rule|proposal) #?\d+|between \d+ and \d+/gi, "").match(/\d+/g) ?? [];
}

function searchFor(_draft: Draft): { found?: string[] } {
  return {};
}

/** Best first. Empty if the draft needs none, or if every wording that was found would mean less. */
export function suggestionsFor(game: Game, draft: Draft, body: string): string[] {
  const done = game.registry.recall(searchFor, draft);
  return (done.found ??= isEnforcedInFull(draft) ? [] : search(game, draft, body));
}

function search(game: Game, draft: Draft, written: string): string[] {
  const budget = { readings: MOST_READINGS };
  const body = written.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
  const options: { flaw: Flaw; repairs: Repair[] }[] = [];
  for (const flaw of flawsIn(game, draft, body)) {
    const repairs = [...repairsOf(flaw, game, budget)].filter(({ text }) =>
      figuresIn(flaw.text).every((figure) => text.match(/\d+/g)?.includes(figure)),
    );
    if (repairs.length === 0) return [];
    options.push({ flaw, repairs });
  }
  const bodies = Array.from({ length: MOST_SUGGESTIONS }, (_, rank) => {
    const chosen = options.flatMap(({ flaw, repairs }) => {
      const one = repairs[rank] ?? repairs[0];
      return one ? [{ ...one, old: flaw.text }] : [];
    });
    const text = chosen
      .reduce((whole, { old, text: by }) => replaced(whole, old, by), body)
      .replace(/^I propose(?: that|:)? /i, "");
    const asides = chosen
      .flatMap((one) => one.asides)
      .join("; ")
      .replace(/[[\]]/g, "");
    return asides === "" ? text : `${text}\n\n[${asides}]`;
  });
  return [...new Set(bodies)].flatMap((one) => prevailing(game, one) ?? []);
}

/** The body if it would be enforced in full, or else the same with a sentence that lets it beat the rules in its way. */
function prevailing(game: Game, body: string): string | undefined {
  const draft = compile(game, body, "");
  if (isEnforcedInFull(draft)) return body;
  const [only, second] = draft.outcome.revisions;
  if (isRuleAlready(draft) || only?.change !== "enacted" || second) return undefined;
  const rivals = only.rule.sentences
    .flatMap(({ clauses }) => clauses.map((clause) => draft.law.standingOf(clause)))
    .flatMap((standing) => (standing.status === "overridden" ? (standing.by.rule ?? []) : []));
  if (rivals.length === 0) return undefined;
  const claims = [...new Set(rivals)].map((number) => `This rule takes precedence over rule ${number}.`);
  const stronger = replaced(body, only.rule.text, [withFullStop(only.rule.text), ...claims].join(" "));
  return isEnforcedInFull(compile(game, stronger, "")) ? stronger : undefined;
}

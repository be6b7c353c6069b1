/** Works out what `Rename "Ore" to "Spice" in all rules.` does to the rules, or why it cannot be done. */

import { Game } from "../../engine/game.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { readTexts } from "../../engine/law/read-rules.ts";
import { renamedIn, renamingSchema, rewritten, type Renaming } from "../../engine/law/renaming.ts";
import { ruleset, sayRule, type Rule, type RuleSentence } from "../../engine/law/rules.ts";
import { withPlayers } from "../../engine/vocabulary.ts";
import { newName } from "../../english/coinage.ts";
import { joinWords, shorten, singular } from "../../english/inflection.ts";
import { Sentence } from "../../english/parser.ts";
import { tokenize } from "../../english/tokens.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { isSame } from "../../language/syntax/union.ts";
import { isGameWord } from "../../language/terms.ts";
import { funds } from "../../world/state/funds.ts";
import { holdings } from "../../world/state/ledger.ts";
import { things } from "../../world/state/things.ts";
import { gameNamesIn } from "./game-name.ts";
import { reworder } from "./wording.ts";

export const NOUNS: Readonly<Record<Renaming["kind"], string>> = {
  resource: "a currency",
  attribute: "an attribute",
  status: "a status",
  sort: "a kind of thing",
  fund: "a fund",
  position: "a position",
  title: "a title",
  action: "a move",
};
const NOT_RENAMED = {
  player: "a player",
  thing: "one particular thing",
  unit: "a unit of time",
  option: "a value of an attribute",
  "action-option": "a choice in a move",
};

export interface Plan {
  /** The one asked for, and then those of the moves that are named after it, such as "build a ship". */
  readonly renamings: Renaming[];
  /** The game with the new rules, and nothing yet carried across. */
  readonly game: Game;
}

interface Meaning {
  readonly kind: string;
  readonly name: string;
  readonly noun: string;
}

function meaningsOf(text: string, vocabulary: Vocabulary): Meaning[] {
  const sort = vocabulary.lookUp("sort", text) ?? vocabulary.lookUp("sorts", text);
  return Object.entries({ ...NOUNS, ...NOT_RENAMED }).flatMap(([kind, noun]) => {
    const name = kind === "sort" ? sort : vocabulary.lookUp(kind, text);
    // The team or place that one is in is an attribute, which goes by the name of its sort.
    return name === undefined || (kind === "attribute" && name === sort) ? [] : [{ kind, name, noun }];
  });
}

/** A repeal sets holdings and things aside in case the rule returns, and they must not be mixed with others. */
function hasLeftovers(game: Game, { kind, to }: Renaming): boolean {
  const isNamed = (name: string): boolean => name.toLowerCase() === to.toLowerCase();
  const accounts = [...game.get(holdings).balances, ...game.get(funds)];
  if (kind === "sort") return [...game.get(things).shelves.keys()].some(isNamed);
  return accounts.some(([holder, held]) =>
    [...held].some(
      ([resource, count]) =>
        count !== 0 && ((kind === "resource" && isNamed(resource)) || (kind === "fund" && isNamed(holder))),
    ),
  );
}

function renamingOf(game: Game, old: string, fresh: string): Renaming | string {
  const vocabulary = withPlayers(game.law.vocabulary, game);
  const meanings = meaningsOf(old, vocabulary);
  const [meaning, other] = meanings;
  if (!meaning) return `no rule defines "${old}". To change mere words, amend each rule that has them`;
  if (other)
    return `"${old}" is ${joinWords(meanings.map(({ noun }) => noun))}, and the text does not tell them apart`;
  const { data: kind } = renamingSchema.shape.kind.safeParse(meaning.kind);
  if (!kind) return `"${old}" is ${meaning.noun}, which the bot cannot rename`;
  let to = kind === "resource" || kind === "sort" ? singular(fresh) : fresh;
  if (kind === "action") to = to.toLowerCase();
  const [taken] = [fresh, to].flatMap((name) => meaningsOf(name, vocabulary));
  if (taken) return `"${fresh}" is already ${taken.noun}`;
  if (isGameWord(to)) return `"${fresh}" is one of the game's own words`;
  if (kind !== "action" && newName.read(new Sentence(to, vocabulary)) === undefined)
    return `"${fresh}" would not be read as a name. Use a word or two, or a few with capitals`;
  const renaming = { kind, from: meaning.name, to };
  return hasLeftovers(game, renaming)
    ? `the game still keeps what was held under the name "${fresh}" before its rule was repealed`
    : renaming;
}

function renamedRule(
  rule: Rule,
  renamings: readonly Renaming[],
  reword: (text: string) => string,
  gameNames: readonly string[],
): Rule {
  const sentences = rewritten(rule.sentences, {
    text(field, text) {
      if (["text", "words", "qualifiedBy", "problem"].includes(field)) return reword(text);
      const now = renamings.reduce((name, one) => renamedIn(field, name, one), text);
      return now === text && field === "name" && gameNames.includes(text) ? reword(text) : now;
    },
  });
  const fresh = { ...rule, title: rule.title && reword(rule.title), text: reword(rule.text), sentences };
  return isSame(fresh, rule) ? rule : fresh;
}

function isAlike(one: RuleSentence | undefined, other: RuleSentence | undefined): boolean {
  const folded = (sentence: RuleSentence | undefined): unknown =>
    rewritten(sentence?.clauses, { text: (_, text) => text.toLowerCase() });
  return isSame(folded(one), folded(other));
}

function readAfresh(game: Game, rules: readonly Rule[]): RuleSentence[][] {
  const texts = rules.map(({ text }) => ({ text, before: [] }));
  return readTexts(game.registry, texts, withPlayers(game.law.vocabulary, game));
}

/** A sentence whose new words would not say what its stored reading does, although its old words did. */
function driftIn(before: Game, after: Game): string | undefined {
  const [old, fresh] = [before.get(ruleset).rules, after.get(ruleset).rules];
  const [was, now] = [old.filter((one) => !fresh.includes(one)), fresh.filter((one) => !old.includes(one))];
  const [readThen, readNow] = [readAfresh(before, was), readAfresh(after, now)];
  for (const [place, rule] of now.entries()) {
    const drifted = rule.sentences.find(
      (sentence, index) =>
        sentence.clauses.length > 0 &&
        isAlike(was[place]?.sentences[index], readThen[place]?.[index]) &&
        !isAlike(sentence, readNow[place]?.[index]),
    );
    if (drifted)
      return `"${shorten(drifted.text, 200)}" in rule ${rule.number} would not mean what that sentence does now`;
  }
  return undefined;
}

function leftBehind(before: Law, after: Law, { from }: Renaming): Entry | undefined {
  return after.entries.find((entry, place) => {
    const old = before.entries[place];
    return (
      [...entry.uses, ...entry.defines].some(({ name }) => name === from) ||
      (old && before.standingOf(old.clause).status !== after.standingOf(entry.clause).status)
    );
  });
}

function plan(game: Game, old: string, fresh: string): Plan | string {
  const renaming = renamingOf(game, old, fresh);
  if (typeof renaming === "string") return renaming;
  const { law, registry, venue, state } = game;
  const vocabulary = withPlayers(law.vocabulary, game);
  const gameNames = gameNamesIn(game);
  const spared = Object.keys({ ...NOUNS, ...NOT_RENAMED })
    .flatMap((kind) => (kind === "action" && renaming.kind !== "action" ? [] : vocabulary.namesOf(kind)))
    // To spare "The Hat" would leave the old name wherever a rule says "the Hat".
    .concat(gameNames.map((name) => name.replace(/^the /i, "")))
    .filter((name) => name !== renaming.from && tokenize(name).length > 1);
  const reword = reworder(renaming, spared);
  const moves = [...new Set(law.namesOf("action"))]
    .filter((name) => name !== renaming.from && reword(name) !== name)
    .map((from): Renaming => ({ kind: "action", from, to: reword(from) }));
  const twin = moves.find(({ to }) => law.defines("action", to));
  if (twin) return `"${twin.to}" is already a move`;
  const renamings = [renaming, ...moves];
  const current = game.get(ruleset);
  const rules = current.rules.map((rule) => renamedRule(rule, renamings, reword, gameNames));
  const fixed = rules.find((rule) => rule.number === null && !current.rules.includes(rule));
  if (fixed) return `"${old}" is in the ${sayRule(fixed).toLowerCase()}, which no proposal can change`;
  const longest = venue.limits.proposalCharacters;
  const swollen = rules.find((rule) => rule.text.length > longest && !current.rules.includes(rule));
  if (swollen) return `rule ${swollen.number} would be longer than the limit of ${longest} characters`;
  const after = new Game(registry, venue, ruleset.supposing(state, { ...current, rules }));
  const stuck = leftBehind(law, after.law, renaming);
  if (stuck) return `the bot cannot carry the new name into ${stuck.source}: "${law.says(stuck.clause)}"`;
  return driftIn(game, after) ?? { renamings, game: after };
}

/** A string is the refusal. */
export function planRenaming(game: Game, old: string, fresh: string): Plan | string {
  const planned = plan(game, old, fresh);
  if (typeof planned !== "string") return planned;
  return `"${old}" cannot be renamed "${fresh}", since ${planned}${planned.endsWith('."') ? "" : "."}`;
}

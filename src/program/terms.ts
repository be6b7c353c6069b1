import { gerunds, participles, plural, thirdPerson } from "../language/inflection.ts";
import { named, type Parser } from "../language/parser.ts";
import type { Name, Vocabulary } from "../language/vocabulary.ts";
import type { Shape, Slot } from "./syntax/statements.ts";

export interface AttributeTerm {
  readonly kind: "attribute";
  readonly name: string;
  readonly owner: "player" | "game";
  readonly shape: Shape;
}

/** A name that the rules define. */
export type Term =
  /** A "conferred" status is one that effects can give. Each is a "status" too. */
  | {
      readonly kind: "resource" | "position" | "title" | "unit" | "fund" | "status" | "conferred";
      readonly name: string;
    }
  | { readonly kind: "action"; readonly name: string; readonly slots: readonly Slot[] }
  | AttributeTerm;

/** A name that a clause needs some rule to define. */
export type Use = Pick<Term, "kind" | "name">;

export const resource: Parser<string> = named("resource").labelled("a currency that a rule defines");
export const position: Parser<string> = named("position").labelled("a position");
export const player: Parser<string> = named("player").labelled("a player's name");
export const action = {
  do: named("action").labelled("an action that a rule allows"),
  does: named("action-does").labelled("an action that a rule allows"),
  done: named("action-done"),
  doing: named("action-doing"),
  doer: named("action-doer"),
  /** The fixed words among an action's slots. */
  link: named("action-link"),
  option: named("action-option"),
};

function termOf(vocabulary: Vocabulary, kind: Term["kind"], name: string): Term | undefined {
  const found = vocabulary.find(kind, name);
  return found && isSpelling(found) ? found.term : undefined;
}

export function attributeIn(vocabulary: Vocabulary, name: string): AttributeTerm | undefined {
  const term = termOf(vocabulary, "attribute", name);
  return term?.kind === "attribute" ? term : undefined;
}

export function slotsOf(vocabulary: Vocabulary, name: string): readonly Slot[] {
  const term = termOf(vocabulary, "action", name);
  return term?.kind === "action" ? term.slots : [];
}

interface Spelling extends Name {
  readonly term: Term;
}

function isSpelling(name: Name): name is Spelling {
  return "term" in name;
}

function inflectVerb(name: string, inflect: (verb: string) => string[]): string[] {
  const [verb = "", ...others] = name.split(" ");
  return inflect(verb).map((form) => [form, ...others].join(" "));
}

/** Inflecting is slow, and each law spells much the same terms as the last. */
const spelt = new WeakMap<Term, Name[]>();

export function spell(term: Term): Name[] {
  let names = spelt.get(term);
  if (!names) spelt.set(term, (names = inflections(term)));
  return names;
}

/** The plural without its "s" covers a singular that was guessed wrongly, as "Cooky" for "Cookies". */
function noun(kind: string, name: string): Name {
  const many = plural(name);
  return {
    kind,
    name,
    spellings: [name, many, `${name}s`, ...(many.endsWith("ies") ? [many.slice(0, -1)] : [])],
  };
}

function inflectAction(name: string, slots: readonly Slot[]): Name[] {
  const form = (kind: string, inflect: (verb: string) => string[]): Name => ({
    kind,
    name,
    spellings: inflectVerb(name, inflect),
  });
  return [
    form("action-does", (verb) => [thirdPerson(verb)]),
    form("action-done", participles),
    form("action-doing", gerunds),
    form("action-doer", (verb) => gerunds(verb).map((gerund) => gerund.replace(/ing$/, "er"))),
    ...slots.flatMap((slot): Name[] => {
      if (slot.kind === "words") return [{ kind: "action-link", name: slot.words, spellings: [slot.words] }];
      return slot.kind === "choice" ? slot.options.map((option) => noun("action-option", option)) : [];
    }),
  ];
}

function inflections(term: Term): Name[] {
  const { kind, name } = term;
  const own: Spelling = { ...noun(kind, name), term };
  if (term.kind === "action") return [{ ...own, spellings: [name] }, ...inflectAction(name, term.slots)];
  if (term.kind === "attribute" && term.shape.kind === "choice")
    return [own, ...term.shape.options.map((option) => noun("option", option))];
  return [own];
}

/** A player goes by their name, or by its first word if nobody shares that. */
export function spellPlayers(names: readonly string[]): Name[] {
  const firstOf = (name: string): string => name.split(" ")[0]?.toLowerCase() ?? "";
  const sharers = new Map<string, number>();
  for (const name of names) sharers.set(firstOf(name), (sharers.get(firstOf(name)) ?? 0) + 1);
  return names.map((name) => ({
    kind: "player",
    name,
    spellings: sharers.get(firstOf(name)) === 1 ? [name, firstOf(name)] : [name],
  }));
}

/** Words that the game itself uses, and that a rule therefore cannot coin for something new. */
const GAME_WORDS =
  /\b(players?|proposals?|proponent|motions?|rules?|ruleset|votes?|voting|ballots?|turns?|rounds?|games?|positions?|judge?ments?|elections?|nominations?|win|winner|victory|deadline|limit|period|window|timeout|quorum|threshold|majority|seconds?|minutes?|hours?|days?|weeks?|months?|years?|dice|die|roll|bot|currency)$/i;

export function isGameWord(name: string): boolean {
  return GAME_WORDS.test(name);
}

const NAMED_KINDS = ["resource", "position", "title", "unit", "fund", "status", "attribute", "player"];

/** A new name as the game already spells it; null if it means something of another kind. */
export function claim(vocabulary: Vocabulary, name: string, ...kinds: string[]): string | null {
  if (NAMED_KINDS.some((other) => !kinds.includes(other) && vocabulary.lookUp(other, name))) return null;
  return kinds.flatMap((kind) => vocabulary.lookUp(kind, name) ?? [])[0] ?? name;
}

/** The resource that rules speak of as "level 3", and not "3 levels". */
export const LEVEL = "level";

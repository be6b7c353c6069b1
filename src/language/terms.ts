import { z } from "zod";
import { gerunds, participles, plural, thirdPerson } from "../english/inflection.ts";
import { named, type Parser } from "../english/parser.ts";
import type { Name, Vocabulary } from "../english/vocabulary.ts";
import type { Shape, Slot } from "./syntax/statements.ts";
import { OWNER } from "./syntax/things.ts";

export interface AttributeTerm {
  readonly kind: "attribute";
  readonly name: string;
  /** "player", "game" or a sort. */
  readonly owner: string;
  readonly shape: Shape;
}

export const natureSchema = z.enum(["thing", "team", "place", "pile"]);
/** Players can be in a team, things in a pile, and either at a place. */
export type Nature = z.infer<typeof natureSchema>;

interface SortTerm {
  readonly kind: "sort";
  readonly name: string;
  readonly nature: Nature;
  /** The sort of which it is a kind. */
  readonly parent?: string | undefined;
}

interface ThingTerm {
  readonly kind: "thing";
  readonly name: string;
  readonly sort: string;
  /** It is called "the" so-and-so. */
  readonly isDefinite: boolean;
}

/** A name that the rules define. */
export type Term =
  | {
      readonly kind: "resource" | "position" | "title" | "unit" | "fund" | "group";
      readonly name: string;
    }
  /** A "conferred" status is one that effects can give. Each is a "status" too. */
  | { readonly kind: "status" | "conferred"; readonly name: string; readonly sort?: string | undefined }
  | { readonly kind: "action"; readonly name: string; readonly slots: readonly Slot[] }
  /** Some sentence rolls dice whenever the action of this name is done. */
  | { readonly kind: "action-roll"; readonly name: string }
  | AttributeTerm
  | SortTerm
  | ThingTerm;

/** A name that a clause needs some rule to define. */
export interface Use {
  /** Goods are a resource or a sort. */
  readonly kind: Term["kind"] | "goods";
  readonly name: string;
}

/** Of the terms with one key, only the strongest holds. Different sorts may each have an attribute or a status of one name. */
export function keyOfTerm(term: Term): string {
  if (term.kind === "action") return `action ${term.name} ${term.slots.length}`;
  const isOfPlayers = term.kind === "attribute" && (term.owner === "game" || term.owner === "player");
  const owner = term.kind === "attribute" && !isOfPlayers ? term.owner : "";
  return `${term.kind} ${term.name} ${term.kind === "status" || term.kind === "conferred" ? (term.sort ?? "") : owner}`;
}

export const resource: Parser<string> = named("resource").labelled("a currency that a rule defines");
export const position: Parser<string> = named("position").labelled("a position");
export const player: Parser<string> = named("player").labelled("a player's name");
export const sort = {
  one: named("sort").labelled("a kind of thing"),
  many: named("sorts").labelled("a kind of thing"),
};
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

function termsOf(vocabulary: Vocabulary, kind: Term["kind"], name: string): Term[] {
  return vocabulary.findAll(kind, name).flatMap((found) => (isSpelling(found) ? [found.term] : []));
}

export function natureOf(vocabulary: Vocabulary, name: string): Nature | undefined {
  const term = termOf(vocabulary, "sort", name);
  return term?.kind === "sort" ? term.nature : undefined;
}

/** A sort, and then each that it is a kind of. */
export function lineageOf(vocabulary: Vocabulary, name: string): string[] {
  const lineage = new Set([name]);
  for (const one of lineage) {
    const term = termOf(vocabulary, "sort", one);
    if (term?.kind === "sort" && term.parent !== undefined) lineage.add(term.parent);
  }
  return [...lineage];
}

/** Whether each of one sort is also of another. Players, who have no sort, are only players. */
export function isKindOf(
  vocabulary: Vocabulary,
  name: string | undefined,
  other: string | undefined,
): boolean {
  return name === other || (name !== undefined && lineageOf(vocabulary, name).some((one) => one === other));
}

export function thingNamed(vocabulary: Vocabulary, name: string): ThingTerm | undefined {
  const term = termOf(vocabulary, "thing", name);
  return term?.kind === "thing" ? term : undefined;
}

export function canHaveStatus(vocabulary: Vocabulary, name: string, of: string | undefined): boolean {
  return termsOf(vocabulary, "status", name).some(
    (term) => term.kind === "status" && isKindOf(vocabulary, of, term.sort),
  );
}

/** What needs no sentence of its own: a thing's owner, and the team, place or pile that one is in. */
function impliedAttribute(vocabulary: Vocabulary, name: string, owner: string): AttributeTerm | undefined {
  if (owner === "game") return undefined;
  if (name === OWNER)
    return owner === "player"
      ? undefined
      : { kind: "attribute", name, owner, shape: { kind: "player", start: null } };
  const nature = natureOf(vocabulary, name);
  return nature === "place" || nature === (owner === "player" ? "team" : "pile")
    ? { kind: "attribute", name, owner, shape: { kind: "thing", sort: name, start: null } }
    : undefined;
}

/** Every owner's attribute of this name. */
export function attributesNamed(vocabulary: Vocabulary, name: string): AttributeTerm[] {
  const stated = termsOf(vocabulary, "attribute", name).filter((term) => term.kind === "attribute");
  const implied = impliedAttribute(vocabulary, name, "player") ?? impliedAttribute(vocabulary, name, "thing");
  return implied ? [...stated, implied] : stated;
}

/** With no owner, it is the first that has the name. */
export function attributeIn(vocabulary: Vocabulary, name: string, owner?: string): AttributeTerm | undefined {
  const all = attributesNamed(vocabulary, name);
  if (owner === undefined) return all[0];
  const ownedBy = (one: string): AttributeTerm | undefined => all.find((term) => term.owner === one);
  return (
    ownedBy(owner) ??
    lineageOf(vocabulary, owner).map(ownedBy).find(Boolean) ??
    impliedAttribute(vocabulary, name, owner)
  );
}

/** Of the fullest wording, if rules allow the action in more than one. */
export function slotsOf(vocabulary: Vocabulary, name: string): readonly Slot[] {
  return termsOf(vocabulary, "action", name)
    .map((term) => (term.kind === "action" ? term.slots : []))
    .reduce((fullest, slots) => (slots.length > fullest.length ? slots : fullest), []);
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

/** The plural without its "s" covers a singular that was guessed wrongly, as "Cooky" for "Cookies". */
function noun(kind: string, name: string): Name {
  const many = plural(name);
  return {
    kind,
    name,
    spellings: [name, many, `${name}s`, ...(many.endsWith("ies") ? [many.slice(0, -1)] : [])],
  };
}

/** "build ships", for "build a ship". */
function inPlural(name: string, [slot]: readonly Slot[]): string[] {
  return slot?.kind === "new" && name.endsWith(` ${slot.sort}`)
    ? [`${name.split(" ")[0]} ${plural(slot.sort)}`]
    : [];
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

export function spell(term: Term): Name[] {
  const { kind, name } = term;
  const own: Spelling = { ...noun(kind, name), term };
  if (term.kind === "action")
    return [{ ...own, spellings: [name, ...inPlural(name, term.slots)] }, ...inflectAction(name, term.slots)];
  if (term.kind === "action-roll") return [{ ...own, spellings: [] }];
  if (term.kind === "thing") return [{ ...own, spellings: [name] }];
  if (term.kind === "sort")
    return [
      { ...own, spellings: [name] },
      { kind: "sorts", name, spellings: own.spellings.slice(1) },
      ...(term.nature === "thing" ? [] : [noun("attribute", name)]),
    ];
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

const NAMED_KINDS = "resource position title unit fund group status attribute player sort sorts thing".split(
  " ",
);

/** Names whose definitions are being reworded. They mean nothing by themselves, but one that is coined again is the same name. */
export function spellFormer(term: Term): Name[] {
  return spell(term)
    .filter(({ kind }) => NAMED_KINDS.includes(kind))
    .map(({ kind, name, spellings }) => ({
      kind: `former ${kind}`,
      name,
      // No word begins so, which keeps them out of every other lookup.
      spellings: spellings.map((spelling) => `# ${spelling}`),
    }));
}

/** A new name as the game already spells it; null if it means something of another kind. */
export function claim(vocabulary: Vocabulary, name: string, ...kinds: string[]): string | null {
  if (NAMED_KINDS.some((other) => !kinds.includes(other) && vocabulary.lookUp(other, name))) return null;
  const known = (kind: string): string | undefined =>
    vocabulary.lookUp(kind, name) ?? vocabulary.lookUp(`former ${kind}`, `# ${name}`);
  return kinds.flatMap((kind) => known(kind) ?? [])[0] ?? name;
}

/** The resource that rules speak of as "level 3", and not "3 levels". */
export const LEVEL = "level";

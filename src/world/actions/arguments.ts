/** What follows an action's name in a move, and whether that is what the action takes. */

import type { Game } from "../../engine/game.ts";
import { isVerdict, type Verdict } from "../../engine/move.ts";
import { newName, quotation } from "../../english/coinage.ts";
import { joinWords, plural, quantity, withArticle } from "../../english/inflection.ts";
import { count, sayNumber, wholeNumber } from "../../english/numbers.ts";
import { listOf, longest, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { title } from "../../language/grammar/names.ts";
import { isMaking } from "../../language/print/statements.ts";
import type { Slot } from "../../language/syntax/statements.ts";
import { sortOf } from "../../language/syntax/things.ts";
import { isSame } from "../../language/syntax/union.ts";
import { action, player, resource, sort } from "../../language/terms.ts";
import { holdersOf } from "../in-view/attributes.ts";
import { shareOfOwn, sumOf, type Portion } from "../holdings/portions.ts";
import { pointer, wordsFor, type Pointer } from "../in-view/pointing.ts";

export type Argument =
  | { kind: "words"; words: string }
  | { kind: "player"; player: string }
  | { kind: "holder"; title: string }
  | { kind: "thing"; thing: Pointer }
  | { kind: "name"; name: string }
  | { kind: "amount"; count: number; resource: string | null }
  | { kind: "portion"; portion: Portion }
  | { kind: "choice"; option: string }
  | { kind: "text"; text: string };

const argument = oneOf<Argument>(
  action.link.map((words) => ({ kind: "words", words })),
  player.map((name) => ({ kind: "player", player: name })),
  around("the", title).map((name) => ({ kind: "holder", title: name })),
  pointer.map((thing) => ({ kind: "thing", thing })),
  around("a new", sort.one).map((name) => ({ kind: "thing", thing: { sort: name, owner: false } })),
  around("[and] (named|called|(name|call) it)", newName).map((name) => ({ kind: "name", name })),
  phrase`${count} ${resource}`.map(([many, name]) => ({ kind: "amount", count: many, resource: name })),
  shareOfOwn.map((portion) => ({ kind: "portion", portion })),
  wholeNumber.map((many) => ({ kind: "amount", count: many, resource: null })),
  action.option.map((option) => ({ kind: "choice", option })),
  around("[:]", quotation).map((text) => ({ kind: "text", text })),
);

/** Each runs as far as it can, so that "ship 3" is not a ship and a number. */
export const writtenArguments: Parser<Argument[]> = optional(listOf(longest(argument), phrase``)).map(
  (all) => all ?? [],
);

/** With "all my points" as the amount that it now is. */
export function counted(game: Game, mover: string, written: readonly Argument[]): Argument[] | Verdict {
  const all: Argument[] = [];
  for (const one of written) {
    const amount = one.kind === "portion" ? sumOf(game, mover, one.portion) : null;
    if (amount && isVerdict(amount)) return amount;
    all.push(amount ? { kind: "amount", ...amount } : one);
  }
  return all;
}

/** The last thing and the last player that a move names. What it makes is the mover's. */
export function namedIn(
  deed: string,
  written: readonly Argument[],
): { thing: string | undefined; player: string | undefined } {
  const things = written.flatMap((one) => {
    if (one.kind === "thing") return wordsFor(one.thing);
    return one.kind === "name" ? one.name : one.kind === "choice" ? one.option : [];
  });
  const made = /^\S+ an? (.+)$/.exec(deed)?.[1];
  return {
    thing: things.at(-1) ?? (made && `my ${made}`),
    player: written.findLast((one) => one.kind === "player")?.player,
  };
}

/** The values of an action's slots. */
export interface Filled {
  readonly targets: string[];
  readonly amounts: number[];
  readonly options: string[];
  readonly text: string | undefined;
  readonly things: Pointer[];
  /** For what the move makes. */
  readonly name: string | undefined;
  /** As the list is told, with `THING_HERE` for each thing. */
  readonly words: string[];
}

export const THING_HERE = "<thing>";

function resolved(game: Game, given: Argument): Argument {
  const [holder, second] = given.kind === "holder" ? holdersOf(game, given.title) : [];
  return holder !== undefined && second === undefined ? { kind: "player", player: holder } : given;
}

/** An argument in the bot's words, or null if it is not what the slot asks for. */
function sayFitting(slot: Slot, given: Argument | undefined): string | null {
  switch (slot.kind) {
    case "words":
      return given?.kind === "words" && given.words === slot.words ? slot.words : null;
    case "player":
      return given?.kind === "player" ? given.player : null;
    case "thing":
      return given?.kind === "thing" ? THING_HERE : null;
    case "new":
      return given?.kind === "thing" && isSame(given.thing, { sort: slot.sort, owner: false })
        ? withArticle(slot.sort)
        : null;
    case "choice":
      return given?.kind === "choice" && slot.options.includes(given.option) ? given.option : null;
    case "text":
      return given?.kind === "text" ? `"${given.text}"` : null;
    case "amount":
      if (given?.kind !== "amount" || (given.resource ?? slot.resource) !== slot.resource) return null;
      return slot.resource === null ? sayNumber(given.count) : quantity(given.count, slot.resource);
  }
}

/** Null unless the arguments are just what the slots ask for. */
export function fill(
  game: Game,
  deed: { name: string; slots: readonly Slot[] },
  written: readonly Argument[],
): Filled | null {
  const slots = deed.slots.slice(Number(isMaking(deed.name, deed.slots)));
  const [name, second] = written.flatMap((one) => (one.kind === "name" ? [one.name] : []));
  const given = written.filter(({ kind }) => kind !== "name").map((one) => resolved(game, one));
  if (name !== undefined && (second || !deed.slots.some(({ kind }) => kind === "new"))) return null;
  const words = slots.map((slot, index) => sayFitting(slot, given[index]));
  if (given.length !== slots.length || words.includes(null)) return null;
  return {
    targets: given.flatMap((one) => (one.kind === "player" ? [one.player] : [])),
    amounts: given.flatMap((one) => (one.kind === "amount" ? [one.count] : [])),
    options: given.flatMap((one) => (one.kind === "choice" ? [one.option] : [])),
    text: given.find((one) => one.kind === "text")?.text,
    things: given.flatMap((one, index) =>
      one.kind === "thing" && slots[index]?.kind === "thing" ? [one.thing] : [],
    ),
    name,
    words: [...words.filter((word) => word !== null), ...(name === undefined ? [] : [`named ${name}`])],
  };
}

function sayBlank(slot: Slot): string {
  switch (slot.kind) {
    case "words":
      return slot.words;
    case "player":
      return "<player>";
    case "thing":
      return `<${sortOf(slot.who)}>`;
    case "new":
      return withArticle(slot.sort);
    case "amount":
      return slot.resource === null ? "<number>" : `<number> ${plural(slot.resource)}`;
    case "choice":
      return `<${joinWords(slot.options, "or")}>`;
    case "text":
      return '"<text>"';
  }
}

export function howToWrite({ name, slots }: { name: string; slots: readonly Slot[] }): string {
  const blanks = slots.slice(Number(isMaking(name, slots))).map(sayBlank);
  const naming = slots.flatMap((slot) =>
    slot.kind === "new" ? [slot.isNamed ? "named <name>" : "[named <name>]"] : [],
  );
  return `${["I", name, ...blanks, ...naming].join(" ")}.`;
}

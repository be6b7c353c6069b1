import type { Game } from "../../engine/game.ts";
import { maySee, shown } from "../../engine/sight.ts";
import { hasStatus, membersOf } from "../../language/run/evaluate.ts";
import { orElse, type Held } from "../../language/run/scene.ts";
import { isThing, sortOfId } from "../../language/syntax/things.ts";
import { attributeIn, isKindOf } from "../../language/terms.ts";
import { contextOf } from "../scene/scene.ts";
import { nameOf } from "../state/things.ts";
import { titleDefinition } from "../state/features.ts";
import {
  attributeOf,
  conferredUntil,
  isConferred,
  ownerKindOf,
  sayEnd,
  sayHeld,
  type Holder,
} from "../state/attributes.ts";

/** Whoever is known to hold a position or a title. */
export function holdersOf(game: Game, title: string): string[] {
  const holders = orElse([], () => membersOf({ kind: "holder", title }, contextOf(game)));
  return shown(game.law, title, holders) ?? [];
}

export function titlesOf(game: Game, player: string): string[] {
  return game.law
    .all(titleDefinition)
    .flatMap(({ value: { name } }) => (holdersOf(game, name).includes(player) ? [name] : []));
}

/** A thing is in a place or a pile only if some rule has put it there, so it does not show as being in none. */
function valuesOf(game: Game, holder: Holder): [string, Held][] {
  const { law } = game;
  return [...new Set([...law.namesOf("attribute"), ...law.namesOf("sort")])].flatMap(
    (name): [string, Held][] => {
      const shape = attributeIn(law.vocabulary, name, ownerKindOf(holder))?.shape;
      const value = shape ? attributeOf(game, holder, name) : null;
      if (!shape || (value === null && isThing(holder ?? "") && law.defines("sort", name))) return [];
      return [[name, shape.kind === "thing" && typeof value === "string" ? nameOf(game, value) : value]];
    },
  );
}

function statusesOf(game: Game, holder: string): [string, boolean][] {
  const { law } = game;
  const statuses = law.terms.filter(
    (term) => term.kind === "status" && isKindOf(law.vocabulary, sortOfId(holder), term.sort),
  );
  const titles = isThing(holder) ? [] : law.namesOf("title").filter((name) => maySee(game, null, name));
  return [
    ...statuses.map(({ name }): [string, boolean] => [
      name,
      orElse(false, () => hasStatus(holder, name, contextOf(game))),
    ]),
    ...titles.map((name): [string, boolean] => [name, holdersOf(game, name).includes(holder)]),
  ];
}

function inView(game: Game, holder: Holder, viewer: string | null): [string, Held | boolean][] {
  const all = [...valuesOf(game, holder), ...(holder === null ? [] : statusesOf(game, holder))];
  return all.filter(([name]) => maySee(game, viewer, { holder, name }));
}

/** A holder's attributes, statuses and titles, as far as the viewer, or else the public, may see them. */
export function attributesOf(
  game: Game,
  holder: Holder,
  viewer: string | null = null,
): Record<string, Held | boolean> {
  return Object.fromEntries(inView(game, holder, viewer));
}

/** "Cursed until Friday". */
export function sayStatuses(game: Game, holder: Holder, viewer: string | null = null): string[] {
  const endOf = (name: string): string =>
    holder !== null && isConferred(game, holder, name)
      ? sayEnd(game, conferredUntil(game, holder, name))
      : "";
  return inView(game, holder, viewer).flatMap(([name, value]) =>
    value === true ? [name + endOf(name)] : [],
  );
}

/** The statuses, and then such as "Trade: Baker". */
export function sayAttributes(game: Game, holder: Holder, viewer: string | null = null): string[] {
  return [
    ...sayStatuses(game, holder, viewer),
    ...inView(game, holder, viewer).flatMap(([name, value]) =>
      typeof value === "boolean" ? [] : [`${name}: ${sayHeld(value)}`],
    ),
  ];
}

import { z } from "zod";
import { exportsOf, type NativeSort } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { isPlayer } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";
import { nameKey } from "../../english/tokens.ts";
import { isThing, numberOfId, sortOfId, thingId } from "../../language/syntax/things.ts";
import { isKindOf, lineageOf, thingNamed } from "../../language/terms.ts";

export const MOST_THINGS = 50_000;
/** Things are kept in pages of this many, so that a change copies little. */
const PAGE = 128;

interface Thing {
  name: string | null;
  /** A rule names it, and it is there only while one does. */
  isDeclared: boolean;
}

interface Shelf {
  made: number;
  /** How often a thing of a narrower sort has come or gone, so that the shelf differs when one does. */
  changes?: number;
  pages: Map<number, Map<string, Thing>>;
}

interface Things {
  shelves: Map<string, Shelf>;
  count: number;
  /** By `nameKey`. A rule can declare several copies under one name. */
  named: Map<string, string[]>;
  /** What rules have declared, which is made once only. */
  declared: Set<string>;
}

/** Which things there are. What they have is kept with the players' attributes and the funds' holdings. */
export const things = defineSlice<Things>("things", {
  shelves: new Map(),
  count: 0,
  named: new Map(),
  declared: new Set(),
});

export function pageOf(id: string): number {
  return Math.floor(numberOfId(id) / PAGE);
}

const happening = z.object({
  id: z.string(),
  news: z.string().nullable(),
  isSecret: z.boolean().optional(),
  /** The sorts that its own is a kind of. */
  wider: z.array(z.string()).optional(),
});

function noteChange({ shelves }: Things, sorts: readonly string[] = []): void {
  for (const sort of sorts) {
    const shelf: Shelf = shelves.get(sort) ?? { made: 0, pages: new Map() };
    shelves.set(sort, { ...shelf, changes: (shelf.changes ?? 0) + 1 });
  }
}

/** The field by which an event tells what else a thing of this sort is. */
export function widerThan({ law }: Game, sort: string = ""): { wider?: string[] } {
  const [, ...wider] = lineageOf(law.vocabulary, sort);
  return wider.length > 0 ? { wider } : {};
}

/** Whether a thing is of a sort, or of a kind of it. */
export function isOfSort({ law }: Game, id: string, sort: string | undefined): boolean {
  return isKindOf(law.vocabulary, sortOfId(id), sort);
}

export const thingMade = things.event({
  name: "thing-made",
  schema: happening.extend({ name: z.string().nullable(), isDeclared: z.boolean() }),
  apply(draft, { id, name, isDeclared, wider }) {
    noteChange(draft, wider);
    const sort = sortOfId(id) ?? "";
    if (!draft.shelves.has(sort)) draft.shelves.set(sort, { made: 0, pages: new Map() });
    const shelf = draft.shelves.get(sort);
    if (!shelf) return;
    shelf.made = numberOfId(id);
    shelf.pages.set(
      pageOf(id),
      (shelf.pages.get(pageOf(id)) ?? new Map<string, Thing>()).set(id, { name, isDeclared }),
    );
    draft.count += 1;
    if (name !== null) draft.named.set(nameKey(name), [...(draft.named.get(nameKey(name)) ?? []), id]);
    if (isDeclared) draft.declared.add(`${sort} ${name}`);
  },
  news: ({ news }) => news,
  about: ({ id }) => sortOfId(id) ?? [],
});

export const thingDestroyed = things.event({
  name: "thing-destroyed",
  schema: happening,
  apply(draft, { id, wider }) {
    noteChange(draft, wider);
    const { pages } = draft.shelves.get(sortOfId(id) ?? "") ?? {};
    const page = pages?.get(pageOf(id));
    const key = nameKey(page?.get(id)?.name ?? "");
    const namesakes = draft.named.get(key)?.filter((other) => other !== id) ?? [];
    if (namesakes.length > 0) draft.named.set(key, namesakes);
    else draft.named.delete(key);
    page?.delete(id);
    if (page?.size === 0) pages?.delete(pageOf(id));
    draft.count -= 1;
  },
  news: ({ news }) => news,
  about: ({ id }) => ({ holder: id }),
});

export function nativeSortOf({ registry }: Game, sort: string | undefined): NativeSort | undefined {
  return exportsOf(registry).sorts.find(({ name }) => name === sort);
}

export function findNative(game: Game, id: string): ReturnType<NativeSort["find"]> {
  return nativeSortOf(game, sortOfId(id))?.find(game, numberOfId(id));
}

function findThing(game: Game, id: string): Thing | undefined {
  return game
    .get(things)
    .shelves.get(sortOfId(id) ?? "")
    ?.pages.get(pageOf(id))
    ?.get(id);
}

/** What a repeal has left with no rule behind it is set aside, and is there again if the rule returns. */
function isAwake({ law }: Game, sort: string, { name, isDeclared }: Thing): boolean {
  return law.defines("sort", sort) && (!isDeclared || law.defines("thing", name ?? ""));
}

/** Whether a player or a thing is in the game. */
export function exists(game: Game, member: string): boolean {
  const sort = sortOfId(member);
  if (sort === undefined) return isPlayer(game, member);
  const thing = findThing(game, member);
  return thing ? isAwake(game, sort, thing) : findNative(game, member) !== undefined;
}

/** From the oldest, kind by kind. */
export function thingsOf(game: Game, sort: string): string[] {
  const native = nativeSortOf(game, sort);
  if (native) return native.all(game).map((number) => thingId(sort, number));
  const ids: string[] = [];
  for (const [own, { pages }] of game.get(things).shelves) {
    if (!isKindOf(game.law.vocabulary, own, sort)) continue;
    for (const page of pages.values())
      for (const [id, thing] of page) if (isAwake(game, own, thing)) ids.push(id);
  }
  return ids;
}

/** A thing goes by its id too. */
export function thingsNamed(game: Game, name: string, sort?: string): string[] {
  if (sort !== undefined && isThing(name))
    return isOfSort(game, name, sort) && exists(game, name) ? [name] : [];
  const native = nativeSortOf(game, sort);
  if (native) {
    const found = native.find(game, native.numberOf?.(name) ?? Number(name));
    return found ? [thingId(native.name, found.number)] : [];
  }
  const ids = game.get(things).named.get(nameKey(name)) ?? [];
  return ids.filter((id) => (sort === undefined || isOfSort(game, id, sort)) && exists(game, id));
}

export function givenName(game: Game, id: string): string | null {
  return findThing(game, id)?.name ?? null;
}

/** "Wren", "Quay", "ship 3"; a player's name as it is. */
export function nameOf(game: Game, member: string): string {
  const sort = sortOfId(member);
  if (sort === undefined) return member;
  return givenName(game, member) ?? findNative(game, member)?.label ?? `${sort} ${numberOfId(member)}`;
}

/** As it stands in a sentence: "the Quay". */
export function labelOf(game: Game, member: string): string {
  const name = nameOf(game, member);
  return name !== member && thingNamed(game.law.vocabulary, name)?.isDefinite ? `the ${name}` : name;
}

/** How a move names a thing, and which one that is. */

import type { Game } from "../../engine/game.ts";
import { refused, unclear, type Verdict } from "../../engine/move.ts";
import { newName } from "../../english/coinage.ts";
import { joinWords, withArticle } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { maySee } from "../../engine/sight.ts";
import { anySort } from "../../language/grammar/names.ts";
import { numberOfId, OWNER, sortOfId, thingId } from "../../language/syntax/things.ts";
import { claim, player, sort } from "../../language/terms.ts";
import { attributeOf } from "../state/attributes.ts";
import { attributesOf } from "./attributes.ts";
import {
  exists,
  givenName,
  isOfSort,
  labelOf,
  nativeSortOf,
  thingsNamed,
  thingsOf,
} from "../state/things.ts";

export type Pointer =
  | { name: string }
  | { sort: string; number: number }
  /** An owner of true is whoever the move expects. */
  | { sort: string; owner: string | boolean };

const MOST_LISTED = 8;

/** Whether the words could be what a thing is called, and nothing else. */
export function isFreeName(vocabulary: Vocabulary, name: string): boolean {
  const isOption = ["option", "action-option", "action-link"].some((kind) => vocabulary.lookUp(kind, name));
  return !isOption && claim(vocabulary, name, "thing") !== null;
}

/** Any name will do, since a mail may make a thing and then use it. */
const anyName = newName.map((name, { vocabulary, text }) => {
  // In quotes, it is a move's text.
  if (text.includes(`"${name}`)) return null;
  // In "3 times" or "x3", it is how often the move is made.
  if (/\b(times?|x\d*)$/.test(name)) return null;
  const [first = ""] = name.split(" ");
  const isOwn =
    vocabulary.lookUp("thing", name) ?? (isFreeName(vocabulary, name) && isFreeName(vocabulary, first));
  return isOwn && vocabulary.namesOf("sort").length > 0 ? name : null;
});

export const pointer: Parser<Pointer> = oneOf<Pointer>(
  around("[the|my|your|a|an]", anyName).map((name) => ({ name })),
  phrase`[the|my|your] ${sort.one} [named|called] ${anyName}`.map(([, name]) => ({ name })),
  phrase`${player} 's ${sort.one}`.map(([owner, of]) => ({ sort: of, owner })),
  phrase`[my|your] ${oneOf(sort.one, choice({ rule: "rule", proposal: "proposal" }))} [#] ${digits}`.map(
    ([of, number]) => ({ sort: of, number }),
  ),
  around("#", digits).map((number) => ({ sort: "proposal", number })),
  around("[one of] (my|your)", anySort).map((of) => ({ sort: of, owner: true })),
  around("a|an|the|one|1", sort.one).map((of) => ({ sort: of, owner: false })),
).shared();

/** Words that `pointer` reads as this. */
export function wordsFor(meant: Pointer): string {
  if ("name" in meant) return meant.name;
  if ("number" in meant) return `${meant.sort} ${meant.number}`;
  if (typeof meant.owner === "string") return `${meant.owner}'s ${meant.sort}`;
  return `${meant.owner ? "my" : "the"} ${meant.sort}`;
}

/** The things of this name that a player, or with null the public, may see. */
export function seenAs(game: Game, name: string, viewer: string | null): string[] {
  return thingsNamed(game, name).filter((id) => maySee(game, viewer, { holder: id }));
}

function candidates(game: Game, meant: Pointer, expected: string): string[] {
  if ("name" in meant) return thingsNamed(game, meant.name);
  if ("number" in meant)
    return nativeSortOf(game, meant.sort)
      ? thingsNamed(game, String(meant.number), meant.sort)
      : [thingId(meant.sort, meant.number)].filter((id) => exists(game, id));
  const owner = meant.owner === true ? expected : meant.owner;
  return thingsOf(game, meant.sort).filter((id) => owner === false || attributeOf(game, id, OWNER) === owner);
}

function sayPointer(meant: Pointer): string {
  if ("name" in meant) return `thing called ${meant.name}`;
  return "number" in meant ? `${meant.sort} ${meant.number}` : `such ${meant.sort}`;
}

interface Search {
  readonly viewer: string;
  /** Whose it is likeliest to be, if not the viewer's. */
  readonly owner?: string;
  readonly sort?: string | undefined;
  readonly fits?: (id: string) => boolean;
}

/** What the viewer may not see is not there, so a refusal gives nothing away. Only of things that are alike is one picked. */
export function pointedAt(game: Game, meant: Pointer, search: Search): string | Verdict {
  const { viewer, owner = viewer, fits = () => true } = search;
  const seen = candidates(game, meant, owner).filter((id) => maySee(game, viewer, { holder: id }));
  const any = seen.find((id) => isOfSort(game, id, search.sort)) ?? seen[0];
  if (any === undefined)
    return refused(`There is no ${sayPointer(meant)} that you can use. Write "status" to see what there is.`);
  if (search.sort !== undefined && !isOfSort(game, any, search.sort))
    return refused(`That takes ${withArticle(search.sort)}, and ${labelOf(game, any)} is not one.`);
  const fitting = seen.filter(fits);
  const own = fitting.filter((id) => attributeOf(game, id, OWNER) === owner);
  const [first = any, ...others] = own.length > 0 ? own : fitting;
  const looks = (id: string): string =>
    JSON.stringify([
      sortOfId(id),
      givenName(game, id),
      attributeOf(game, id, OWNER),
      attributesOf(game, id, viewer),
    ]);
  const usual = looks(first);
  if (others.every((id) => looks(id) === usual)) return first;
  const listed = [first, ...others].slice(0, MOST_LISTED);
  const names = listed.map((id) => labelOf(game, id));
  const labels =
    new Set(names).size === names.length ? names : listed.map((id) => `${sortOfId(id)} ${numberOfId(id)}`);
  return unclear(`Say which you mean, such as ${joinWords(labels, "or")}.`);
}

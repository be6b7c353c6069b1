import { heading, type Block } from "../../engine/document.ts";
import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { playerNames } from "../../engine/roster.ts";
import { maySee } from "../../engine/sight.ts";
import { capitalise, joinWords, plural } from "../../english/inflection.ts";
import type { Held } from "../../language/run/scene.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { natureOf } from "../../language/terms.ts";
import { attributesOf } from "./attributes.ts";
import { attributeOf, sayHeld } from "../state/attributes.ts";
import { holdingsOfFund } from "../state/funds.ts";
import { saySum, type Sum } from "../state/sums.ts";
import { neighboursOf } from "../state/sorts.ts";
import { nameOf, thingsOf } from "../state/things.ts";

/** A thing, as far as one viewer may see it. */
export interface ThingView {
  readonly id: string;
  readonly name: string;
  readonly owner: string | null;
  readonly attributes: Record<string, Held | boolean>;
  readonly holdings: readonly Sum[];
}

export function thingsInView(game: Game, sort: string, viewer: string | null): ThingView[] {
  return thingsOf(game, sort)
    .filter((id) => sortOfId(id) === sort && maySee(game, viewer, { holder: id }))
    .map((id) => {
      const owner = attributeOf(game, id, OWNER);
      return {
        id,
        name: nameOf(game, id),
        owner: typeof owner === "string" ? owner : null,
        attributes: attributesOf(game, id, viewer),
        holdings: holdingsOfFund(game, id),
      };
    });
}

/** The players who are known to be in a team or at a place. */
export function playersIn(game: Game, sort: string, id: string): string[] {
  return playerNames(game).filter(
    (holder) => maySee(game, null, { holder, name: sort }) && attributeOf(game, holder, sort) === id,
  );
}

function sayCell(value: Held | boolean | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "";
  return value === undefined || value === null ? "" : sayHeld(value);
}

/** A column that would be empty is left out. */
export function tableOf(
  game: Game,
  sort: string,
  shown: readonly ThingView[],
): Extract<Block, { kind: "table" }> {
  const nature = natureOf(game.law.vocabulary, sort);
  const features = [...new Set(shown.flatMap(({ attributes }) => Object.keys(attributes)))];
  const columns: [string, (thing: ThingView) => string][] = [
    [capitalise(sort), ({ name }) => name],
    ["Owner", ({ owner }) => owner ?? ""],
    ...features.map((name): [string, (thing: ThingView) => string] => [
      capitalise(name),
      ({ attributes }) => sayCell(attributes[name]),
    ]),
    ["Holds", ({ holdings }) => joinWords(holdings.filter(({ count }) => count > 0).map(saySum))],
    [
      nature === "team" ? "Members" : "Who is there",
      ({ id }) => (nature === "thing" ? "" : playersIn(game, sort, id).join(", ")),
    ],
    [
      "Next to",
      ({ id }) =>
        neighboursOf(game, id)
          .map((other) => nameOf(game, other))
          .join(", "),
    ],
  ];
  const filled = columns
    .map(([title, cell]) => ({ title, cells: shown.map(cell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
  return {
    kind: "table",
    header: filled.map(({ title }) => title),
    rows: shown.map((_, row) => filled.map(({ cells }) => cells[row] ?? "")),
  };
}

/** Rules and proposals are worth a row only once a rule has given them something. */
export function sortsInPlay({ law, registry }: Game): string[] {
  const marked = exportsOf(registry).sorts.filter(({ name }) =>
    law.terms.some(
      (term) =>
        (term.kind === "attribute" && term.owner === name) || (term.kind === "status" && term.sort === name),
    ),
  );
  return [...law.namesOf("sort"), ...marked.map(({ name }) => name)];
}

export function thingsOnShow(game: Game, sort: string): ThingView[] {
  const all = thingsInView(game, sort, null);
  return game.law.defines("sort", sort)
    ? all
    : all.filter(({ attributes }) => Object.values(attributes).some(Boolean));
}

const MOST_ROWS = 40;

/** A table for each sort of thing. */
export function inventory(game: Game): Block[] {
  return sortsInPlay(game).flatMap((sort) => {
    const all = thingsOnShow(game, sort);
    const left = all.length - MOST_ROWS;
    if (all.length === 0) return [];
    return [
      heading(capitalise(plural(sort))),
      tableOf(game, sort, all.slice(0, MOST_ROWS)),
      ...(left > 0 ? [`There are ${left} more, which the website lists.`] : []),
    ];
  });
}

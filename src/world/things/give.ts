import type { Game } from "../../engine/game.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import type { Subject } from "../../engine/subject.ts";
import { defineMove } from "../../engine/wording.ts";
import { plural } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { player } from "../../language/terms.ts";
import { setAttribute } from "../attributes/changes.ts";
import { attributeOf } from "../state/attributes.ts";
import { barToHolding } from "../holdings/caps.ts";
import { noteHandover } from "../holdings/handovers.ts";
import { giveVerb, giving, rightToGive } from "../trade/gifts.ts";
import { pointedAt, pointer, seenAs, wordsFor, type Pointer } from "../in-view/pointing.ts";
import { labelOf } from "../state/things.ts";

function givable({ law }: Game): string[] {
  return law.all(giving).flatMap(({ value }) => value.resources.filter((name) => law.defines("sort", name)));
}

/** A name that is not public could be of any sort, whether or not anything has it, so that guessing tells nothing. */
export function aboutThing(game: Game, meant: Pointer): Subject {
  if (!("name" in meant)) return meant.sort;
  return seenAs(game, meant.name, null).length === 0 ? [...game.law.namesOf("sort")] : [];
}

/** Why a player cannot part with a thing, if it is not theirs. */
export function barToParting(game: Game, owner: string, thing: string): Verdict | null {
  return attributeOf(game, thing, OWNER) === owner
    ? null
    : refused(`${owner} does not own ${labelOf(game, thing)}.`);
}

export const giveThing = defineMove<{ to: string; thing: Pointer }>({
  name: "give-thing",
  wording: {
    purpose: "give a thing to another player",
    examples: ["I give my ship to Bo."],
    rank: "optional",
    isRepeatable: true,
    names: ({ to, thing }) => ({ player: to, thing: wordsFor(thing) }),
    usage: (game) => givable(game).map((sort) => `I give <one of your ${plural(sort)}> to <player>.`),
    says: oneOf(
      phrase`${giveVerb} ${player} ${pointer}`.map(([, to, thing]) => ({ to, thing })),
      phrase`${giveVerb} ${pointer} to ${player}`.map(([, thing, to]) => ({ to, thing })),
    ),
  },
  about(game, move, { player: viewer }) {
    if (!move) return [];
    const thing = viewer && pointedAt(game, move.thing, { viewer });
    return [aboutThing(game, move.thing), typeof thing === "string" ? { holder: thing } : []];
  },
  decide(play, { to, thing: meant }, { player: from }) {
    const thing = pointedAt(play, meant, { viewer: from });
    if (typeof thing !== "string") return thing;
    const gift = { resource: sortOfId(thing) ?? "", count: 1 };
    const right =
      barToParting(play, from, thing) ?? rightToGive(play, from, { kind: "player", player: to }, gift);
    if (isVerdict(right)) return right;
    const bar = barToHolding(play, { kind: "player", player: to }, gift, from);
    if (bar) return bar;
    const label = labelOf(play, thing);
    setAttribute(play, thing, OWNER, to, { reason: `gift from ${from}`, rule: right.rule });
    noteHandover(play, { thing, from, to, way: "gift" });
    return played(`You gave ${to} ${label}.`, `${from} gives ${to} ${label}.`);
  },
});

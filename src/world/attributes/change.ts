import { z } from "zod";
import { defineOccasion } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { defineEvent } from "../../engine/state.ts";
import type { Subject } from "../../engine/subject.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { thirdPerson } from "../../english/inflection.ts";
import { oneOf, type Sentence } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import { anyAttribute, attribute, option } from "../../language/grammar/names.ts";
import { sayChange } from "../../language/print/statements.ts";
import { DOER } from "../../language/syntax/build.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { sortOfId, THING } from "../../language/syntax/things.ts";
import type { Member } from "../../language/syntax/union.ts";
import { attributeIn, natureOf, sort, thingNamed, type Nature } from "../../language/terms.ts";
import { entitlingMostNarrowly } from "../scene/rights.ts";
import { exercise, sayGuide } from "../restrictions/exercise.ts";
import { pointedAt, pointer, seenAs, type Pointer } from "../in-view/pointing.ts";
import { labelOf } from "../state/things.ts";
import { setAttribute } from "./changes.ts";
import { changing } from "../state/features.ts";
import { attributeOf, sayHeld } from "../state/attributes.ts";
import { barToValue, sayWanted, written, type Written } from "./values.ts";

export const attributeChosen = defineEvent({
  name: "attribute-chosen",
  schema: z.object({
    player: z.string(),
    attribute: z.string(),
    thing: z.string().optional(),
    isSecret: z.boolean().optional(),
  }),
  about: ({ attribute: name }) => name,
});

function howToChange({ law }: Game, { value }: Provision<Member<Statement, "changing">>): string {
  const definition = attributeIn(law.vocabulary, value.attribute);
  const nature = natureOf(law.vocabulary, value.attribute);
  if (nature) return `I ${nature === "team" ? "join" : "travel to"} <${value.attribute}>.`;
  const wanted =
    definition?.shape.kind === "choice"
      ? `<${sayWanted(definition.shape)}>`
      : definition && sayWanted(definition.shape);
  return `I change ${definition?.owner === "game" ? "the" : "my"} ${value.attribute} to ${wanted}.`;
}

const CHANGE = "change|set|switch";

/** With no name, it is of whichever attribute takes the thing. */
type Change = { name: string; to: Written } | { name: string | null; thing: Pointer; isLeaving?: boolean };

function hasNature({ vocabulary }: Sentence, nature: Nature): boolean {
  return vocabulary.namesOf("sort").some((name) => natureOf(vocabulary, name) === nature);
}

/** "I go to bed" is talk, in a game with places too. */
function isNamed(thing: Pointer, { vocabulary }: Sentence): boolean {
  if (!("name" in thing)) return "number" in thing;
  return /^\P{Ll}/u.test(thing.name) || vocabulary.lookUp("thing", thing.name) !== undefined;
}

function sortMeant(game: Game, thing: Pointer, viewer: string): Subject {
  if (!("name" in thing)) return thing.sort;
  const { vocabulary } = game.law;
  const declared = thingNamed(vocabulary, vocabulary.lookUp("thing", thing.name) ?? "");
  return declared?.sort ?? seenAs(game, thing.name, viewer).flatMap((id) => sortOfId(id) ?? []);
}

function resolved(game: Game, move: Change, player: string): { name: string; to: Written } | Verdict {
  if ("to" in move) return move;
  const shape = move.name === null ? undefined : attributeIn(game.law.vocabulary, move.name)?.shape;
  const thing = pointedAt(game, move.thing, {
    viewer: player,
    sort: shape?.kind === "thing" ? shape.sort : undefined,
  });
  if (typeof thing !== "string") return thing;
  const name = move.name ?? sortOfId(thing) ?? "";
  if (move.isLeaving && attributeOf(game, player, name) !== thing)
    return refused(`You are not in ${labelOf(game, thing)}.`);
  return { name, to: { kind: "thing", value: move.isLeaving ? null : thing } };
}

/** The change as the one who makes it is told of it, and as the list is. */
function sayChosen(game: Game, player: string, name: string, { kind, value }: Written): [string, string] {
  const { vocabulary } = game.law;
  const shown = kind === "thing" && typeof value === "string" ? labelOf(game, value) : sayHeld(value);
  const [nature, isGames] = [natureOf(vocabulary, name), attributeIn(vocabulary, name)?.owner === "game"];
  if (nature && value === null) return [`You left your ${name}.`, `${player} leaves their ${name}.`];
  if (nature === "team") return [`You joined ${shown}.`, `${player} joins ${shown}.`];
  if (nature) return [`You travelled to ${shown}.`, `${player} travels to ${shown}.`];
  const what = `${name} to ${shown}.`;
  return [
    `You changed ${isGames ? "the" : "your"} ${what}`,
    `${player} changes ${isGames ? "the" : "their"} ${what}`,
  ];
}

export const change = defineMove<Change>({
  name: "change",
  wording: {
    purpose: "change an attribute",
    examples: ["I change my Trade to Tinker.", "I join Port.", "I travel to the Dunes."],
    usage: (game) => game.law.all(changing).map((right) => howToChange(game, right)),
    guide: (game) =>
      game.law.all(changing).map((right) =>
        sayGuide(game, howToChange(game, right), right, right.value.cost, {
          kind: "change",
          attribute: right.value.attribute,
        }),
      ),
    says: oneOf<Change>(
      oneOf(
        phrase`(${CHANGE}) my ${attribute("player")} to ${written}`,
        phrase`(${CHANGE}) the ${attribute("game")} to ${written}`,
        phrase`(choose|pick|make) ${written} [as] my ${attribute("player")}`.map(
          ([to, name]): [string, Written] => [name, to],
        ),
      ).map(([name, to]) => ({ name, to })),
      around("become [a|an]", option("player")).map((one) => ({
        name: one.attribute,
        to: { kind: "choice", value: one.option },
      })),
      phrase`(${CHANGE}) (my|the) ${anyAttribute} to ${pointer}`.map(([name, thing], { vocabulary }) =>
        attributeIn(vocabulary, name)?.shape.kind === "thing" ? { name, thing } : null,
      ),
      phrase`${choice({ join: "join", leave: "leave" })} ${pointer}`.map(([verb, thing], sentence) =>
        hasNature(sentence, "team") && isNamed(thing, sentence)
          ? { name: null, thing, isLeaving: verb === "leave" }
          : null,
      ),
      around("(travel|go|move|walk) to", pointer).map((thing, sentence) =>
        hasNature(sentence, "place") && isNamed(thing, sentence) ? { name: null, thing } : null,
      ),
    ),
    resembles: oneOf<unknown>(
      phrase`${beginning(`(${CHANGE}) (my|the)`)} ${anyAttribute}`,
      phrase`${beginning("join|leave")} [a|my|the] ${sort.one}`,
      beginning("travel").map((_, sentence) => hasNature(sentence, "place") || null),
    ),
  },
  about(game, move, { player, words, subject }) {
    const { terms, vocabulary } = game.law;
    if (!move) {
      const said = `${subject} ${words}`.toLowerCase();
      return terms.flatMap(({ name }) =>
        said.includes(name.toLowerCase()) || natureOf(vocabulary, name) ? name : [],
      );
    }
    if ("to" in move) return move.name;
    return move.name ?? sortMeant(game, move.thing, player ?? "");
  },
  decide(play, move, { player }) {
    const meant = resolved(play, move, player);
    if (isVerdict(meant)) return meant;
    const { name, to } = meant;
    const thing = to.kind === "thing" && typeof to.value === "string" ? to.value : undefined;
    const bindings = { roles: { [DOER]: [player], [THING]: thing === undefined ? [] : [thing] } };
    const owner = attributeIn(play.law.vocabulary, name)?.owner === "game" ? null : player;
    const stated = play.law.all(changing).filter(({ value }) => value.attribute === name);
    const theirs = sayChange(name, play.law);
    const deed = theirs.replace("their", "your");
    const rights = entitlingMostNarrowly(play, bindings, stated, stated.length > 0 ? deed : theirs);
    if (isVerdict(rights)) return rights;
    const [right] = rights;
    const attempt = { player, deed: { kind: "change", attribute: name }, bindings } as const;
    const bar =
      barToValue(play, owner, name, to) ??
      exercise(play, attempt, right, { deed, cost: right.value.cost, about: name });
    if (bar) return bar;
    setAttribute(play, owner, name, to.value, {
      reason: `changed by ${player}, ${right.source}`,
      rule: right.rule,
    });
    play.record(attributeChosen, { player, attribute: name, ...(thing && { thing }) }, right.rule);
    return played(...sayChosen(play, player, name, to));
  },
});

export const choosing = defineOccasion({
  name: "attribute-chosen",
  on: attributeChosen,
  examples: ["Whenever a player changes their Trade, they lose 1 hat."],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  does: oneOf(
    around(`changes? (${THEIR}|the)`, anyAttribute),
    around("(joins?|travels? to) (a|an|another|any)", sort.one),
    phrase`travels?`.map((_, { vocabulary }) => vocabulary.lookUp("sort", "place") ?? null),
  ).map((name) => ({ attribute: name })),
  doing: around(`changing (${THEIR}|the|one's)`, anyAttribute).map((name) => ({ attribute: name })),
  says: ({ attribute: name = "" }, vocabulary) =>
    `a player ${sayChange(name, { vocabulary }).replace(/^\S+/, thirdPerson)}`,
  cast: (chosen, { attribute: name }) => (chosen.attribute === name ? { player: [chosen.player] } : null),
});

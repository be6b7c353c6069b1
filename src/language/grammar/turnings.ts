/** Cues in which something turns true, of one player or thing or of the game. */

import { signedNumber } from "../../english/numbers.ts";
import { named, oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import type { Circumstance } from "../alternatives.ts";
import { DOER, holdingOf, inRole, joined, literal, measure, negated, roleIsAmong } from "../syntax/build.ts";
import type { Comparison, Condition, Description, Trait, Value } from "../syntax/expressions.ts";
import { beyondSort, inside, ofSort, sortOf, THING, thingIn } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { resource } from "../terms.ts";
import { compare } from "./conditions.ts";
import type { Expressions } from "./expressions.ts";
import { attribute, fund, gauge, option, optionName, status } from "./names.ts";

const crossing: Parser<Comparison> = choice({
  reached: "reach|reaches|hits?",
  "more than": "exceeds?|(goes|go|rises?|climbs?) (above|over|past)",
  "fewer than": "(goes|go|falls?|drops?) (below|under)",
  "at most": "(falls?|drops?) to",
  "at least": "(rises?|climbs?) to",
});

function isOfGame(value: Value): boolean {
  if (value.kind === "measure") return value.owner.kind === "game" || value.owner.kind === "fund";
  return ["count", "total", "summary", "variety", "figure"].includes(value.kind);
}

export function isAboutGame(condition: Condition): boolean {
  if (condition.kind === "about") return condition.who.kind === "those" && condition.quantity !== "some";
  if ("conditions" in condition) return condition.conditions.every(isAboutGame);
  return condition.kind === "option" || (condition.kind === "compare" && isOfGame(condition.left));
}

export function turningGrammar({ atom, one: place }: Expressions): {
  does: Parser<Trait>;
  theirs: Parser<Trait>;
} {
  const state = oneOf<Trait>(
    status.map((name) => ({ kind: "status", status: name })),
    around("[a|an]", option("player")).map((one) => ({ kind: "option", ...one })),
    around("the", named("title")).map((title) => ({ kind: "is", who: { kind: "holder", title } })),
  );
  const where = place.where((who) => who.kind === "thing").map(inside);
  return {
    does: oneOf<Trait>(
      around("becomes?|starts?", state),
      around("(is|are) no longer|stops? [being]|ceases? to be", state).map(negated),
      around("arrives? (at|in)|enters?|joins?|(travels?|moves?|goes|go) to", where),
      around("leaves?", where).map(negated),
      phrase`${crossing} ${signedNumber} ${gauge}`.map(([comparison, mark, by]) => ({
        kind: "has",
        gauge: by,
        comparison,
        value: literal(mark),
      })),
      around("runs? out of", gauge).map((by) => ({
        kind: "has",
        gauge: by,
        comparison: "at most",
        value: literal(0),
      })),
    ).shared(),
    theirs: oneOf<Trait>(
      phrase`${gauge} ${crossing} ${atom}`.map(([by, comparison, value]) => ({
        kind: "has",
        gauge: by,
        comparison,
        value,
      })),
      phrase`${attribute("player", "choice")} (becomes|changes to) ${optionName}`.map(([name, to]) => ({
        kind: "option",
        attribute: name,
        option: to,
      })),
    ).shared(),
  };
}

/** A change that is told by its verb, as "falls below 3" is. */
export function turning(trait: Trait, who: Description, name?: string): Circumstance {
  const turned = comingTrue(trait, who, name);
  const isFall = trait.kind === "has" && ["fewer than", "at most"].includes(trait.comparison);
  return isFall && turned.cue.kind === "one-turns" ? { ...turned, cue: { ...turned.cue, isFall } } : turned;
}

/** It comes true of a newcomer too, if it is so from the start. */
export function comingTrue(trait: Trait, who: Description, name?: string): Circumstance {
  const sort = sortOf(who);
  const actor = sort === undefined ? inRole(DOER) : thingIn(THING, sort);
  return {
    cue: {
      kind: "one-turns",
      trait: sort === undefined || isSame(trait, ofSort(sort)) ? trait : joined("all", [ofSort(sort), trait]),
      provided: roleIsAmong(actor, beyondSort(who)),
    },
    mentions: {
      hasActor: true,
      isOfTwo: false,
      aliases: name ? [[name, sort === undefined ? DOER : THING]] : [],
    },
    actor,
  };
}

export function gameTurningGrammar(words: Expressions): Parser<Condition> {
  const ofGame = words.atom.where(isOfGame);
  return oneOf<Condition>(
    phrase`${ofGame} ${crossing} ${words.atom}`.map(([left, comparison, value]) =>
      compare(left, { comparison, value }),
    ),
    phrase`${fund} ${crossing} ${signedNumber} ${resource}`.map(([where, comparison, mark, name]) =>
      compare(measure(where, holdingOf(name)), { comparison, value: literal(mark) }),
    ),
    phrase`the ${attribute("game", "choice")} (becomes|changes to|turns) ${optionName}`.map(([name, to]) => ({
      kind: "option",
      attribute: name,
      option: to,
    })),
    around("it becomes true that", words.condition),
  );
}

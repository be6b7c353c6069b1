/** How changes to the world, and the dice, are told. */

import type { Game } from "../../engine/game.ts";
import { withFullStop } from "../../english/inflection.ts";
import { isThing, OWNER, sortOfId } from "../../language/syntax/things.ts";
import { natureOf } from "../../language/terms.ts";
import { diceRolled } from "../../world/dice/cup.ts";
import { announced } from "../../world/stage/messages.ts";
import { attributeChanged, type AttributeChange, sayHeld } from "../../world/state/attributes.ts";
import { fundChanged } from "../../world/state/funds.ts";
import { holdingChanged } from "../../world/state/ledger.ts";
import { seatChanged } from "../../world/state/seats.ts";
import { thingDestroyed, thingMade } from "../../world/state/things.ts";
import { type Change, type Deed, type Effect, type Fact, teller, type Teller } from "./facts.ts";
import { isPerson } from "./names.ts";
import { sayChange, sayFaces } from "./outcome.ts";

export const SEAT = "seat";
/** The reason when a position passes to the next in line. */
export const ROTATION = "rotation";

/** Coins that are broken or gathered by themselves leave their holder as rich as before. */
const MAKING_CHANGE = /^(broken to make change|converted, )/;

/** An adjustment is an officer's deed, and its reason is kept only on the line that it wrote. */
function changed(
  change: Change,
  why: { reason: string; cause?: string | undefined },
  rule: number | null,
  concerns?: string,
): Fact {
  const [, officer, reason] = /^adjusted by (.+?): (.*)$/s.exec(why.reason) ?? [];
  if (officer === undefined || change.is === "words")
    return { form: "effect", change, rule, reason: why.reason, cause: why.cause, concerns };
  return {
    form: "deed",
    kind: "move",
    actor: officer,
    did: withFullStop(`${sayChange(change)}, by ${officer}'s adjustment: ${reason}`),
    isWhole: true,
    targets: [concerns ?? change.subject],
  };
}

function state(subject: string, did: string, about: string = did): Change {
  return { is: "state", subject, did, about };
}

function attributeChange({ player, name, value, label, valueLabel }: AttributeChange): Change {
  const holder = label ?? player;
  if (typeof value === "boolean")
    return state(holder ?? "the game", `${value ? "became" : "stopped being"} ${name}`, name);
  if (name === OWNER)
    return state(holder ?? "", value === null ? "lost its owner" : `passed to ${value}`, name);
  return state(
    `${holder === null ? "the" : `${holder}'s`} ${name}`,
    `became ${valueLabel ?? sayHeld(value)}`,
    name,
  );
}

/** Giving a thing and choosing a value are moves whose only public trace is the change itself. */
function moveBehind(
  { player, name, value, label, valueLabel, reason }: AttributeChange,
  rule: number | null,
  game: Game,
): Deed | null {
  const move = { form: "deed", kind: "move", rule, hasPrice: true } as const;
  const giver = /^gift from (.+)$/.exec(reason)?.[1];
  if (giver !== undefined && typeof value === "string")
    return {
      ...move,
      actor: giver,
      did: `gave ${label} to ${value}`,
      habit: `made gifts to ${value}`,
      targets: [value],
    };
  const chooser = /^changed by (.+?), /.exec(reason)?.[1];
  if (chooser === undefined || typeof value === "boolean") return null;
  const now = valueLabel ?? sayHeld(value);
  const nature = player === chooser ? natureOf(game.law.vocabulary, name) : undefined;
  if (nature === "place")
    return { ...move, actor: chooser, did: `travelled to ${now}`, habit: `travelled to ${now}` };
  if (nature === "team")
    return {
      ...move,
      actor: chooser,
      did: value === null ? `left their ${name}` : `joined ${now}`,
      habit: `joined or left ${now}`,
    };
  const whose = player === null ? "the" : `${label ?? player}'s`;
  const did = `changed ${player === chooser ? "their" : whose} ${name} to ${now}`;
  const targets = player === null ? [] : [player];
  return { ...move, actor: chooser, did, habit: did, targets };
}

/** What a thing was called, and why it came or went, are kept only in the line that was written at the time. */
const THING_NEWS =
  /^(?:(?<cause>.+): )?(?:(?<owner>.+?) gains (?<gained>.+?)|(?<what>.+?) is (?<how>made|destroyed)) \((?<reason>.*)\)\.$/s;

function thingEffect(
  { id, news, name }: { id: string; news: string | null; name?: string | null },
  rule: number | null,
): Effect | null {
  const { cause, owner, gained, what = "", how, reason } = THING_NEWS.exec(news ?? "")?.groups ?? {};
  if (reason === undefined) return null;
  const sort = sortOfId(id) ?? "";
  const lowered = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);
  const isCommon = what.startsWith("The ") || what.toLowerCase().startsWith(`${sort.toLowerCase()} `);
  const effect = { form: "effect", rule, reason, cause: cause && lowered(cause), concerns: id } as const;
  if (owner === undefined) return { ...effect, change: state(isCommon ? lowered(what) : what, `was ${how}`) };
  return {
    ...effect,
    change: name ? state(owner, `gained ${gained}`) : { is: "sum", subject: owner, resource: sort, count: 1 },
  };
}

function rolled(
  { faces, sides, purpose }: { faces: number[]; sides: number; purpose: string },
  rule: number | null,
  game: Game,
): Fact | null {
  // A range shows on the map, and becomes news when its player moves.
  if (purpose.endsWith("'s range") || purpose === "only to retire this secret") return null;
  const roll = { form: "roll", faces, rule } as const;
  if (isPerson(game, purpose) && rule === null) {
    const did = `rolled ${sayFaces(faces)} on ${faces.length}d${sides}`;
    return { form: "deed", kind: "move", actor: purpose, did, habit: "rolled dice", isRoll: true };
  }
  if (isPerson(game, purpose) || isThing(purpose) || purpose === "an amount")
    return { ...roll, use: "amount" };
  return { ...roll, use: purpose.startsWith("a ") ? "pick" : { cause: purpose } };
}

export const EFFECTS: readonly Teller[] = [
  teller(holdingChanged, (line, rule) =>
    line.isOpening || MAKING_CHANGE.test(line.reason)
      ? null
      : changed({ is: "sum", subject: line.player, resource: line.resource, count: line.change }, line, rule),
  ),
  teller(fundChanged, (line, rule) =>
    changed(
      { is: "sum", subject: line.label ?? `the ${line.fund}`, resource: line.resource, count: line.change },
      line,
      rule,
    ),
  ),
  teller(attributeChanged, (change, rule, game) => {
    if (change.isOpening) return null;
    const concerns = change.name === OWNER && typeof change.value === "string" ? change.value : change.player;
    return (
      moveBehind(change, rule, game) ?? changed(attributeChange(change), change, rule, concerns ?? undefined)
    );
  }),
  teller(thingMade, thingEffect),
  teller(thingDestroyed, thingEffect),
  teller(seatChanged, ({ position, holder, previous, how }, rule) => {
    if (how === "founding") return null;
    const left = how === "resignation" ? "resigned as" : "stopped being";
    const change: Change =
      holder === null
        ? state(previous ?? "", `${left} ${position}`, position)
        : { is: "state", subject: holder, did: `became ${position}`, about: position, isHandover: true };
    const reason = how === "rotation" && holder !== null ? ROTATION : SEAT;
    return { form: "effect", change, rule, reason, concerns: previous ?? undefined };
  }),
  teller(announced, ({ line }, rule) => ({
    form: "effect",
    change: { is: "words", words: line.replace(/^.*? announces: /, "") },
    rule,
    reason: "",
  })),
  teller(diceRolled, rolled),
];

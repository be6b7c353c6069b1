/** The officer who carries out prose rules can set attributes and statuses, as they can holdings. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { windowFlaw } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { isSecret } from "../../engine/sight.ts";
import { defineEvent } from "../../engine/state.ts";
import { termIn } from "../../engine/time/until.ts";
import { defineMove } from "../../engine/wording.ts";
import { duration, type Duration } from "../../english/durations.ts";
import { shorten, withFullStop } from "../../english/inflection.ts";
import { signedNumber } from "../../english/numbers.ts";
import { flag, oneOf, optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { attribute, status } from "../../language/grammar/names.ts";
import { player } from "../../language/terms.ts";
import { by, entitling } from "../scene/rights.ts";
import { adjusting, barToReason, LONGEST_NOTE } from "../trade/adjustments.ts";
import { confer, lift, setAttribute } from "./changes.ts";
import { attributeDefinition } from "../state/features.ts";
import { attributeOf, isConferred, sayHeld } from "../state/attributes.ts";
import { barToValue, written, type Written } from "./values.ts";

type Change = { to: Written } | { by: number } | { isOn: boolean; lasting: Duration | undefined };

interface AttributeAdjustment {
  /** Null for the game. */
  readonly who: string | null;
  readonly name: string;
  readonly change: Change;
  readonly reason: string;
}

const value = z.union([z.int(), z.string(), z.boolean(), z.null()]);
export const attributeAdjustedSchema = z.object({
  player: z.string().nullable(),
  name: z.string(),
  before: value,
  after: value,
});
export const attributeAdjusted = defineEvent({ name: "attribute-adjusted", schema: attributeAdjustedSchema });

const owned = oneOf<[string | null, string]>(
  phrase`${player} 's ${attribute("player")}`,
  around("the", attribute("game")).map((name) => [null, name]),
);

function barToChange(game: Game, { who, name, change }: AttributeAdjustment): Verdict | null {
  if (isSecret(game.law, name)) return refused(`Adjustments are public, and ${name} is secret.`);
  if (!("isOn" in change)) return barToValue(game, who, name, targetOf(game, who, name, change));
  if (!game.law.defines("conferred", name))
    return refused(`Being ${name} follows from its rule, so nobody can set it.`);
  const flaw = change.lasting && windowFlaw(change.lasting, game.law);
  if (flaw) return refused(`That cannot be, since ${flaw}.`);
  return !change.isOn && !isConferred(game, who ?? "", name) ? refused(`${who} is not ${name}.`) : null;
}

function targetOf(
  game: Game,
  who: string | null,
  name: string,
  change: { to: Written } | { by: number },
): Written {
  return "to" in change
    ? change.to
    : { kind: "number", value: Number(attributeOf(game, who, name)) + change.by };
}

/** In "I make Bo Cursed until Friday: ...", what seems to be the reason begins with how long it lasts. */
function withEnd(play: Play, adjustment: AttributeAdjustment): AttributeAdjustment {
  const { change, reason } = adjustment;
  const isOpenEnded = "isOn" in change && change.isOn && !change.lasting && /^(un)?til/i.test(reason);
  const term = isOpenEnded ? termIn(play, reason) : undefined;
  return term?.endsAt
    ? {
        ...adjustment,
        change: { isOn: true, lasting: { milliseconds: term.endsAt - play.at } },
        reason: term.rest,
      }
    : adjustment;
}

export const adjustAttribute = defineMove<AttributeAdjustment>({
  name: "adjust-attribute",
  wording: {
    purpose: "set an attribute or a status, as the officer who may adjust holdings",
    examples: [
      "I adjust Bo's Trade to Sailor: rule 20 says so.",
      "I make Bo Cursed for 2 days: rule 20 says so.",
    ],
    usage({ law }) {
      const [defined, conferred] = [
        law.all(attributeDefinition).find(({ value: { owner } }) => !law.defines("sort", owner))?.value,
        law.namesOf("conferred")[0],
      ];
      if (law.all(adjusting).length === 0) return [];
      return [
        ...(defined
          ? [
              `I adjust ${defined.owner === "game" ? "the" : "<player>'s"} ${defined.name} to <value>: <reason>`,
            ]
          : []),
        ...(conferred === undefined
          ? []
          : [`I make <player> ${conferred}: <reason>`, `I make <player> no longer ${conferred}: <reason>`]),
      ];
    },
    opens: oneOf<Omit<AttributeAdjustment, "reason">>(
      phrase`adjust ${owned} ${oneOf<Change>(
        around("to", written).map((to) => ({ to })),
        around("by", signedNumber).map((step) => ({ by: step })),
      )} [:|-|–|—|;]`.map(([[who, name], change]) => ({ who, name, change })),
      phrase`set ${owned} to ${written} (:|-|–|—|;)`.map(([[who, name], to]) => ({
        who,
        name,
        change: { to },
      })),
      phrase`set ${player} 's ${attribute("player")} to ${written}`.map(([who, name, to]) => ({
        who,
        name,
        change: { to },
      })),
      phrase`adjust ${player} by ${signedNumber} ${attribute("player", "number")} [:|-|–|—|;]`.map(
        ([who, step, name]) => ({ who, name, change: { by: step } }),
      ),
      phrase`(make|adjust) ${player} [to [be]] ${flag(phrase`no longer|not`)} ${status} ${optional(around("for", duration))} [:|-|–|—|;]`.map(
        ([who, isOff, name, lasting]) =>
          isOff && lasting ? null : { who, name, change: { isOn: !isOff, lasting } },
      ),
    ).map((adjustment) => (reason: string) => ({ ...adjustment, reason: reason.replace(/^[.!\s]+/, "") })),
  },
  decide(play, move, { player: officer }) {
    const adjustment = withEnd(play, move);
    const { who, name, change, reason } = adjustment;
    const applicable = play.law
      .all(adjusting)
      .filter(
        ({ value: { things } }) =>
          things === "all" || things.some((thing) => "attribute" in thing && thing.attribute === name),
      );
    const rights = entitling(play, by(officer), applicable, `adjust ${name}`);
    if (isVerdict(rights)) return rights;
    const bar = barToReason(reason, "Put it after a colon.", rights[0]) ?? barToChange(play, adjustment);
    if (bar) return bar;
    const why = shorten(reason, LONGEST_NOTE);
    const grounds = { reason: `adjusted by ${officer}: ${why.replace(/\.$/, "")}`, rule: rights[0].rule };
    const valueNow = (): z.infer<typeof value> =>
      "isOn" in change ? isConferred(play, who ?? "", name) : attributeOf(play, who, name);
    const before = valueNow();
    const what =
      "isOn" in change
        ? `${who} to be ${change.isOn ? "" : "no longer "}${name}`
        : `${who === null ? "the" : `${who}'s`} ${name} to ${sayHeld(targetOf(play, who, name, change).value)}`;
    play.announce({
      subject: `${officer} adjusts ${what}`,
      blocks: [withFullStop(`${officer} adjusts ${what}: ${why}`)],
    });
    if (!("isOn" in change)) setAttribute(play, who, name, targetOf(play, who, name, change).value, grounds);
    else if (change.isOn)
      confer(
        play,
        who ?? "",
        name,
        change.lasting ? play.at + play.law.lengthOf(change.lasting) : null,
        grounds,
      );
    else lift(play, who ?? "", name, grounds);
    play.record(attributeAdjusted, { player: who, name, before, after: valueNow() }, rights[0].rule);
    return played(`You adjusted ${what}.`, null);
  },
});

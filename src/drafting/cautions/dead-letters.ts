/** Sentences that would be in force, and yet could never come to anything. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { startOfDate } from "../../engine/law/commencement.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { playerNames } from "../../engine/roster.ts";
import { MINUTE } from "../../english/durations.ts";
import { plural, shorten } from "../../english/inflection.ts";
import { hasPartLike } from "../../language/syntax/union.ts";
import { newRound, newRounds } from "../../procedure/endings/new-rounds.ts";
import { hasTurns } from "../../procedure/rota/rota.ts";
import { trigger } from "../../world/scene/trigger.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { giving } from "../../world/trade/gifts.ts";
import { offer } from "../../world/trade/purchases.ts";

/** These only speak of a currency. Any other clause that does may be a way to come by it. */
const PASSIVE =
  /^(resource|(goal|cap|prohibition|limit|title|status|giving|action|offer|trigger)-statement)$/;

function anyStep(law: Law, kinds: RegExp, name: string): boolean {
  const isIt = (part: object): boolean =>
    "kind" in part && kinds.test(String(part.kind)) && JSON.stringify(part).includes(JSON.stringify(name));
  return law.all(trigger).some(({ value }) => hasPartLike(value.steps, isIt));
}

function canBeHad(game: Game, resource: string): boolean {
  const { law } = game;
  return (
    playerNames(game).some((player) => balanceOf(game, player, resource) > 0) ||
    anyStep(law, /^(gain|set|pay|divide|auction)$/, resource) ||
    law
      .all(offer)
      .some(
        ({ value }) => (value.direction === "buy" ? value.resource : value.price.resource) === resource,
      ) ||
    law.entries.some(
      ({ clause, uses, defines }) =>
        !PASSIVE.test(clause.type) && [...uses, ...defines].some(({ name }) => name === resource),
    )
  );
}

/** A penalty is taken from those who have none too, so it does not depend on having any. */
function dependsOn({ value, uses }: Entry, resource: string): boolean {
  const penalty = z.object({
    kind: z.literal("lose"),
    isPrice: z.undefined().optional(),
    amount: z.looseObject({ resource: z.literal(resource) }),
    who: z.unknown(),
  });
  const withoutPenalties = JSON.stringify(value, (_, part: unknown) => {
    const { data } = penalty.safeParse(part);
    return data ? [data.who, { ...data.amount, resource: null }] : part;
  });
  return uses.some(({ name }) => name === resource) && withoutPenalties.includes(JSON.stringify(resource));
}

function whyNeverCued(game: Game, { identity }: Entry): string | undefined {
  const { law } = game;
  const cue = law.all(trigger).find((one) => one.identity === identity)?.value.cue;
  if (cue?.kind === "schedule" && "date" in cue.when)
    return startOfDate(cue.when.date, game.venue.timezone) + cue.when.minute * MINUTE <= game.time
      ? "that time has passed"
      : undefined;
  if (cue?.kind !== "occasion") return undefined;
  if (/^(turn-start|turn-end|round-end)$/.test(cue.occasion) && !hasTurns(game))
    return "the players do not take turns";
  if (cue.occasion === newRound.name && !law.get(newRounds))
    return "a round begins only after a win, and no rule says that one does";
  const { resource } = cue.particulars;
  const what = resource === undefined ? "anything" : plural(resource);
  const direction = { purchase: "buy", sale: "sell" }[cue.occasion];
  if (
    direction &&
    !law
      .all(offer)
      .some(({ value }) => value.direction === direction && (resource ?? value.resource) === value.resource)
  )
    return `no rule lets a player ${direction} ${what}`;
  const mayGive = law
    .all(giving)
    .some(({ value }) => resource === undefined || value.resources.includes(resource));
  return cue.occasion === "gift" && !mayGive ? `no rule lets a player give ${what}` : undefined;
}

function countsTurns(part: object): boolean {
  return "of" in part && part.of === "turn";
}

/** `game` is as it would be, and `given` is what the proposal's own orders speak of. */
export function deadLetters(game: Game, isNew: (entry: Entry) => boolean, given: string): string[] {
  const { law } = game;
  const fresh = law.entries.filter(isNew);
  const uncued = fresh.flatMap((entry) => {
    const [why, sentence] = [whyNeverCued(game, entry), shorten(entry.sentence?.text ?? "", 200)];
    if (why) return `"${sentence}" could never fire, since ${why}.`;
    return !hasTurns(game) && hasPartLike(entry.value, countsTurns)
      ? `"${sentence}" counts turns, and the players do not take turns, so none would ever pass.`
      : [];
  });
  const used = new Set(
    fresh.flatMap(({ uses }) => uses.map(({ name }) => name)).filter((name) => !given.includes(name)),
  );
  return [
    ...uncued,
    ...[...used]
      .filter((name) => law.defines("resource", name) && !canBeHad(game, name))
      .filter((name) => fresh.some((entry) => dependsOn(entry, name)))
      .map(
        (name) =>
          `Nobody has any ${plural(name)}, and no rule gives or sells any, so what depends on having them could never happen.`,
      ),
    ...[...used]
      .filter((name) => law.defines("conferred", name) && !anyStep(law, /^(become|make)$/, name))
      .map((name) => `No rule makes anyone ${name}, so that part could never come into play.`),
  ];
}

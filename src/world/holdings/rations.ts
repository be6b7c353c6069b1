import { z } from "zod";
import { defineClause, type Provision } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { allowanceSchema, saySpan, span } from "../../english/allowance.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { AT_MOST, MAY, MAY_NOT } from "../../english/words.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { EVERYONE } from "../../language/syntax/build.ts";
import { descriptionSchema } from "../../language/syntax/expressions.ts";
import { allowanceFlaw, allowanceLeft, spendAllowance } from "../allowances/index.ts";
import { holders, usedByHolders } from "../scene/holders.ts";
import { contextOf } from "../scene/scene.ts";
import { sum, type Sum } from "../state/sums.ts";
import type { Game } from "../../engine/game.ts";

const GAIN = "gain|earn|receive";

const rationSchema = z.object({ who: descriptionSchema, resource: z.string(), limit: allowanceSchema });

export const ration = defineClause({
  name: "ration",
  schema: rationSchema,
  examples: ["Nobody may gain more than 60 points a day."],
  reads: (grammar) =>
    phrase`${oneOf(
      phrase`(nobody|no one|no player) (may|can) (${GAIN}) more than`.as(EVERYONE),
      around("", holders(grammar), `((${MAY_NOT}) (${GAIN}) more than|${MAY} (${GAIN}) (${AT_MOST}))`),
    )} ${sum} ${span} [(;|and) the (excess|rest) is lost]`.map(([who, { resource, count }, per]) => ({
      who,
      resource,
      limit: { times: count, per },
    })),
  says({ who, resource, limit }, law) {
    const voice = voiceOf(law);
    return `${capitalise(sayAnyOf(who, voice))} gains at most ${quantity(limit.times, resource)} ${saySpan(limit.per, voice.sayLength)}, and the excess is lost. Orders and adjustments do not count.`;
  },
  flaw: ({ limit }, law) => allowanceFlaw(limit, law),
  uses: ({ who, resource }, natives) => [
    ...usedByHolders(who, natives),
    { kind: "resource", name: resource },
  ],
  key: ({ who, resource, limit }) => JSON.stringify([who, resource, limit.per]),
});

interface Remainder {
  readonly by: Provision<z.infer<typeof rationSchema>>;
  readonly left: number;
}

/** The tightest first. */
function rationsOf(game: Game, player: string, resource: string): Remainder[] {
  return game.law
    .all(ration)
    .filter(({ value }) => value.resource === resource)
    .filter(({ value }) => orElse(false, () => isOneOf(player, value.who, contextOf(game))))
    .map((by) => ({ by, left: allowanceLeft(game, player, `ration ${by.key}`, by.value.limit) }))
    .toSorted((a, b) => a.left - b.left);
}

export function rationFor(game: Game, player: string, resource: string): Remainder | undefined {
  return rationsOf(game, player, resource)[0];
}

/** As much of a gain as the player may still have, which is then counted. */
export function rationed(play: Play, player: string, gain: Sum): Sum {
  const own = gain.count > 0 ? rationsOf(play, player, gain.resource) : [];
  const [tightest] = own;
  const count = Math.min(gain.count, tightest?.left ?? Infinity);
  for (const { by } of count > 0 ? own : [])
    spendAllowance(play, { player, what: `ration ${by.key}`, uses: count }, by.value.limit, by);
  if (tightest && count < gain.count)
    play.remark(
      `${player} goes without ${quantity(gain.count - count, gain.resource)} (${tightest.by.source}).`,
    );
  return { ...gain, count };
}

import * as clauses from "./clauses.ts";
import { z } from "zod";
import type { Entry } from "../../engine/law/law.ts";
import { defineOrder } from "../../engine/law/order-type.ts";
import { safeguardHook } from "../../engine/law/orders.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { upkeepHook, type Play } from "../../engine/play.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { activityChanged, isPlayer, playerJoined, playerLeft } from "../../engine/roster.ts";
import { appointmentsHook, routinesHook } from "../../engine/time/schedule.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { player, position } from "../../language/terms.ts";
import { turnBegan } from "../rota/rota.ts";
import { fixedHolder } from "./clauses.ts";
import {
  disqualification,
  endsOfTerms,
  positionLimit,
  seatIfEligible,
  termLimit,
  unseatDisqualified,
} from "./eligibility.ts";
import { appointments, moveToAppoint, moveToRemove, removals, resign } from "./moves.ts";
import { leavingOffice, takingOffice } from "./occasions.ts";
import { holderOf, positionsOf, seat, seatChanged, termEnded } from "../../world/state/seats.ts";
import { keepSeats, rotations } from "./succession.ts";

const seatOrder = defineOrder({
  name: "seat",
  schema: z.object({ position: z.string(), player: z.string().nullable() }),
  examples: ["Appoint Bo as Treasurer.", "Vacate the position of Treasurer."],
  reads: oneOf<{ position: string; player: string | null }>(
    phrase`(appoint|make|seat|install) ${player} [as|to] ${clauses.thePosition}`.map(([who, name]) => ({
      position: name,
      player: who,
    })),
    around("vacate", clauses.thePosition).map((name) => ({ position: name, player: null })),
  ),
  says: ({ position: name, player: who }) =>
    who === null ? `The position of ${name} falls vacant.` : `${who} becomes the ${name}.`,
  run(play, { position: name, player: who }) {
    if (who === null || isPlayer(play, who)) seat(play, name, who, "order", null);
  },
});

/** No order may unseat a holder whom an immutable rule fixes. */
function watchFixedSeats(play: Play): () => Entry | undefined {
  const fixed = play.law.all(fixedHolder).filter(({ rule }) => play.law.isImmutable(rule));
  const before = fixed.map(({ value }) => holderOf(play, value.position));
  return () => fixed.find(({ value }, index) => holderOf(play, value.position) !== before[index]);
}

export const positionsMechanic: Mechanic = {
  name: "Positions",
  clauses: [
    clauses.positionDefinition,
    clauses.rotation,
    clauses.beforeTheTurn,
    clauses.fixedHolder,
    clauses.defaultHolder,
    clauses.appointment,
    clauses.mandate,
    clauses.removal,
    clauses.resigning,
    disqualification,
    positionLimit,
    termLimit,
    clauses.positionGivens,
  ],
  orders: [seatOrder],
  exports: {
    occasions: [takingOffice, leavingOffice],
    acts: [
      {
        name: "seat",
        examples: ["Every Monday, the player with the most points becomes the Treasurer."],
        does: around("becomes? [the]", position).map((name) => ({ position: name })),
        says: ({ position: name }) => `becomes the ${name}`,
        run: (play, who, { position: name = "" }, { rule }) => seatIfEligible(play, name, who, "rule", rule),
      },
      {
        name: "unseat",
        examples: ["Whenever the Treasurer becomes Cursed, they stop being the Treasurer."],
        does: around(
          "(stops? being|ceases? to be|(is|are) no longer|(is|are) removed as) [the]",
          position,
        ).map((name) => ({ position: name })),
        says: ({ position: name }) => `stops being the ${name}`,
        run(play, who, { position: name = "" }, { rule }) {
          if (holderOf(play, name) === who) seat(play, name, null, "rule", rule);
        },
      },
    ],
    facts: [
      {
        name: "officer",
        says: "in office",
        noun: "officers?|position holders?",
        held: "a position",
        holds: (game, who) => positionsOf(game, who).length > 0,
      },
    ],
    deeds: [
      {
        name: "resign",
        says: "resign",
        pattern: "resign [from] (a position|office)",
        doing: "resigning",
        moves: [resign],
        grant: (law) => law.all(clauses.resigning)[0],
      },
      {
        name: "appoint",
        says: "move to appoint anyone",
        pattern: "move to appoint [a player]",
        moves: [moveToAppoint],
      },
      {
        name: "remove",
        says: "move to remove anyone",
        pattern: "move to remove [a (player|holder)]",
        moves: [moveToRemove],
      },
    ],
  },
  moves: [moveToAppoint, moveToRemove, resign],
  events: [seatChanged, termEnded],
  reactions: [
    appointments.onClosed((play, { position: name, player: who }, { outcome }) => {
      if (outcome === "passed" && isPlayer(play, who)) seatIfEligible(play, name, who, "appointment", null);
    }),
    removals.onClosed((play, { position: name, player: who }, { outcome }) => {
      if (outcome === "passed" && holderOf(play, name) === who) seat(play, name, null, "removal", null);
    }),
  ],
  hooks: [
    safeguardHook({ watch: watchFixedSeats }),
    upkeepHook({
      after: [ruleChanged, seatChanged, playerJoined, playerLeft, activityChanged, turnBegan],
      run: keepSeats,
    }),
    upkeepHook({ after: null, run: unseatDisqualified }),
    appointmentsHook(endsOfTerms),
    routinesHook(rotations),
    standingsHook((game, { name }) => positionsOf(game, name)),
  ],
};

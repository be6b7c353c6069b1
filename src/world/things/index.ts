import { dateReached, ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upon } from "../../engine/play.ts";
import { playerJoined } from "../../engine/roster.ts";
import { furnish, playerEndowed } from "./changes.ts";
import { border, declaration, endowment, sortDefinition } from "../state/sorts.ts";
import { paid, thingPassed } from "../holdings/handovers.ts";
import { itemised } from "../trade/items.ts";
import { handover, payment } from "./occasions.ts";
import { giveThing } from "./give.ts";
import { thingDestroyed, thingMade } from "../state/things.ts";

export const thingsMechanic: Mechanic = {
  name: "Things, teams and places",
  clauses: [sortDefinition, declaration, border, endowment],
  moves: [giveThing],
  events: [thingMade, thingDestroyed, playerEndowed, thingPassed, paid],
  exports: { occasions: [handover, itemised(payment)] },
  reactions: [upon(ruleChanged, furnish), on(dateReached, furnish), on(playerJoined, furnish)],
};

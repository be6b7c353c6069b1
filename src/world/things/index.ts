import { dateReached, ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook, upon } from "../../engine/play.ts";
import { playerJoined } from "../../engine/roster.ts";
import { furnish, playerEndowed } from "./changes.ts";
import { border, declaration, endowment, sortDefinition } from "./clauses.ts";
import { giveThing } from "./give.ts";
import { outfit } from "./outfit.ts";
import { thingDestroyed, thingMade } from "./state.ts";

export const thingsMechanic: Mechanic = {
  name: "Things, teams and places",
  clauses: [sortDefinition, declaration, border, endowment],
  moves: [giveThing],
  events: [thingMade, thingDestroyed, playerEndowed],
  hooks: [upkeepHook({ after: null, run: outfit })],
  reactions: [upon(ruleChanged, furnish), on(dateReached, furnish), on(playerJoined, furnish)],
};

import { obstacleHook } from "../../engine/law/obstacles.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { secretHintHook } from "../../engine/move.ts";
import { rolledInSecret } from "./dice.ts";
import { hintsAtSecret } from "./hints.ts";
import { obstacleOfSecrecy } from "./prying.ts";
import { secret, secretsInForce } from "./sight.ts";

export const secretsMechanic: Mechanic = {
  name: "Secrets",
  clauses: [secret],
  events: [rolledInSecret],
  hooks: [secretsInForce, secretHintHook(hintsAtSecret), obstacleHook(obstacleOfSecrecy)],
};

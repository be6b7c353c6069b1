/** Settings that hold only while a condition does. `game.law` has already chosen among them. */

import { conditionHook } from "../../engine/game.ts";
import { obstacleHook } from "../../engine/law/obstacles.ts";
import { holds, valueOf } from "../../language/run/evaluate.ts";
import { kept, whole } from "../../language/run/fraction.ts";
import { orElse } from "../../language/run/scene.ts";
import { DOER } from "../../language/syntax/build.ts";
import { workingHook } from "../allowances/index.ts";
import { contextOf } from "./scene.ts";

/** What these set up lasts from one day to the next, so it cannot come and go with a condition. */
const LASTING = new Set(
  `game-name renumbering sole-goal stalemate impasse endlessness proposal-numbering open-door no-removal
  rotation holder-before-turn fixed-holder default-holder electing turn-order first-turn holding-up
  automatic-conversion endowment uniqueness grid-origin secret secret-voting secrecy`.split(/\s+/),
);

const givesTurns = (value: unknown): boolean =>
  typeof value === "object" && value !== null && "onTurn" in value && value.onTurn === true;

export const settingHooks = [
  conditionHook((game, condition) => orElse(false, () => holds(condition, contextOf(game)))),
  // An allowance that cannot be worked out allows nothing.
  workingHook((game, player, value) =>
    orElse(0, () => kept(valueOf(value, contextOf(game, { roles: { [DOER]: [player] } })) ?? whole(0))),
  ),
  obstacleHook(({ clause, type, value }) =>
    clause.when && (LASTING.has(type.name) || givesTurns(value))
      ? "what it sets up cannot come and go with a condition; say it without one"
      : null,
  ),
];

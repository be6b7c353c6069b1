import { exportsOf } from "../../engine/exports.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { objectionsHook, type Objection } from "../../engine/move.ts";
import { deputy } from "../scene/deputies.ts";
import { limit } from "../scene/limits.ts";
import { admit, nativeAttempt, prohibition } from "./gate.ts";
import { power } from "./powers.ts";

/** Brings the built-in moves to the gate. Those that a sentence permits come by themselves, with that sentence. */
const gate: Objection = {
  to: null,
  raise(play, move, post, type) {
    if (play.law.all(prohibition).length + play.law.all(limit).length === 0) return null;
    for (const deed of exportsOf(play.registry).deeds) {
      const isIt = deed.moves.includes(type) && (deed.covers?.(play, move, post) ?? true);
      const bar = isIt && admit(play, nativeAttempt(post.player, deed.name), deed.grant?.(play.law));
      if (bar) return bar;
    }
    return null;
  },
};

export const restrictionsMechanic: Mechanic = {
  name: "Prohibitions and limits",
  clauses: [prohibition, limit, power, deputy],
  hooks: [objectionsHook([gate])],
};

import { deedDone, exportsOf, occasionNameOf } from "../../engine/exports.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { isSecretMove, objectionsHook, type Objection } from "../../engine/move.ts";
import { deputy } from "../scene/deputies.ts";
import { limit } from "../scene/limits.ts";
import { admit, nativeAttempt, prohibition } from "./gate.ts";
import { power } from "./powers.ts";
import { isCued } from "../scene/trigger.ts";

/** Brings the built-in moves to the gate. Those that a sentence permits come by themselves, with that sentence. */
const gate: Objection = {
  to: null,
  raise(play, move, post, type) {
    if (play.law.all(prohibition).length + play.law.all(limit).length === 0) return null;
    for (const deed of exportsOf(play.registry).deeds) {
      const isIt = deed.moves.includes(type) && (deed.covers?.(play, move, post) ?? true);
      if (!isIt) continue;
      const attempt = nativeAttempt(post.player, deed.name, deed.thing?.(play, move, post));
      const bar = admit(play, attempt, deed.grant?.(play.law));
      if (bar) return bar;
    }
    return null;
  },
};

/** It objects to nothing. What it records is undone with a move that is refused, and a secret move is not noted. */
const noteDeeds: Objection = {
  to: null,
  raise(play, move, post, type) {
    for (const deed of exportsOf(play.registry).deeds) {
      if (!deed.moves.includes(type) || !isCued(play.law, occasionNameOf(deed))) continue;
      if ((deed.covers?.(play, move, post) ?? true) && !isSecretMove(play, type, move, post))
        play.record(deedDone, { player: post.player, deed: deed.name });
    }
    return null;
  },
};

export const restrictionsMechanic: Mechanic = {
  name: "Prohibitions and limits",
  clauses: [prohibition, limit, power, deputy],
  events: [deedDone],
  hooks: [objectionsHook([gate, noteDeeds])],
};

/** Occasions that steps bring about: how a move turns out, and the end of a thing. */

import { z } from "zod";
import { defineOccasion } from "../../engine/exports.ts";
import { sealed } from "../../engine/sight.ts";
import { defineEvent } from "../../engine/state.ts";
import { withArticle } from "../../english/inflection.ts";
import { around, phrase } from "../../english/phrase.ts";
import { attempt, result } from "../../language/grammar/tidings.ts";
import { MOVE_ROLES } from "../../language/natives.ts";
import { bindingsSchema } from "../../language/run/scene.ts";
import { DOER } from "../../language/syntax/build.ts";
import { CONCLUSION, DESTRUCTION, resultSchema } from "../../language/syntax/effects.ts";
import { sortOfId, THING } from "../../language/syntax/things.ts";
import { thingDestroyed } from "../state/things.ts";

export const actionConcluded = defineEvent({
  name: "action-concluded",
  /** `words` name the player, unless the sentence that decided it touches a secret. */
  schema: z.object({ action: z.string(), result: resultSchema, bindings: bindingsSchema, words: z.string() }),
  unsealed: sealed,
});

const turnsOut = phrase`${attempt} ${result}`.map(([action, detail]) => ({ action, detail }));

export const concluding = defineOccasion({
  name: CONCLUSION,
  on: actionConcluded,
  examples: ["Whenever a salute succeeds, each player gains 1 point."],
  roles: MOVE_ROLES,
  actor: DOER,
  happens: around("a|an|any", turnsOut),
  theirs: turnsOut,
  says: ({ action = "", detail }) => `${withArticle(action)} ${detail}`,
  cast: (data, { action, detail }) =>
    data.action === action && data.result === detail ? data.bindings.roles : null,
  gives({ bindings }) {
    const { roles: _, ...given } = bindings;
    return given;
  },
  tells: ({ words }) => words,
});

/** The step that destroys a thing runs these itself, while its owner and attributes can still be read. */
export const perishing = defineOccasion({
  name: DESTRUCTION,
  on: thingDestroyed,
  isPartOfMove: true,
  examples: ["Whenever a ship is destroyed, its owner gains 2 points."],
  roles: {},
  says: ({ sort = "" }) => `${withArticle(sort)} is destroyed`,
  cast: ({ id, wider = [] }, { sort }) =>
    [sortOfId(id), ...wider].includes(sort) ? { [THING]: [id] } : null,
});

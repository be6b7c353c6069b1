/** Any move at all, as an occasion. */

import { z } from "zod";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import { isSecretMove, type Objection } from "../../engine/move.ts";
import { defineEvent } from "../../engine/state.ts";
import { movesOf } from "../../engine/wording.ts";
import { gerunds, inflected } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import { action } from "../../language/terms.ts";
import { isCued } from "../scene/trigger.ts";

export const moveMade = defineEvent({
  name: "move-made",
  schema: z.object({ player: z.string(), action: z.string().nullable() }),
});

const MOVES = "makes? (a|any) move|(does|do) anything";

export const moving = defineOccasion({
  name: "move",
  on: moveMade,
  examples: ["Whenever a player makes a move other than dancing, they stop being Cursed."],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  does: oneOf(
    plainly(MOVES),
    around(`(${MOVES}) (other than|except|but)`, oneOf(action.doing, action.do)).map((name) => ({
      detail: name,
    })),
  ),
  says: ({ detail }) =>
    `a player makes a move${detail === undefined ? "" : ` other than ${inflected(detail, (verb) => gerunds(verb)[0] ?? verb)}`}`,
  cast: (move, { detail }) => (move.action === detail ? null : { player: [move.player] }),
});

const named = z.object({ name: z.string() });

/** It objects to nothing. What it records is undone with a move that is refused, and a secret move is not noted. */
export const noteMove: Objection = {
  to: null,
  raise(play, move, post, type) {
    if (!isCued(play.law, moving.name) || type.isInquiry || isSecretMove(play, type, move, post)) return null;
    const isInvented = movesOf(play.registry).get(type.name).wording.rank === "invented";
    play.record(moveMade, { player: post.player, action: isInvented ? named.parse(move).name : null });
    return null;
  },
};

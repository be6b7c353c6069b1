import type { Game } from "../../engine/game.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Post } from "../../engine/post/move.ts";
import { secrecyHook } from "../../engine/post/play-post.ts";
import { escapeRegExp } from "../../language/sentences.ts";
import { rolledInSecret } from "./dice.ts";
import { secret } from "./sight.ts";

/** "My Side is Traitor" may be a move in the wrong words. A player who means to tell can say "I am a Traitor". */
function speaksOfOwnSecret({ law }: Game, { words }: Post): boolean {
  return law
    .all(secret)
    .some(
      ({ value }) =>
        value.kind === "attribute" && new RegExp(`\\bmy\\s+${escapeRegExp(value.name)}`, "i").test(words),
    );
}

export const secretsMechanic: Mechanic = {
  name: "Secrets",
  clauses: [secret],
  events: [rolledInSecret],
  hooks: [secrecyHook(speaksOfOwnSecret)],
};

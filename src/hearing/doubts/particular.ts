/** The rows in the table of doubts that are about one type of move. The vote's are in votes/. */

import { TALK, unclear } from "../../engine/move.ts";
import { judge } from "../../procedure/judgements/moves.ts";
import { propose } from "../../procedure/proposals/propose.ts";
import { revise } from "../../procedure/proposals/revise.ts";
import { currentTurn } from "../../procedure/rota/rota.ts";
import { isInThread, openTo, shapesNamedIn, throwShape } from "../../procedure/tie-breaks/index.ts";
import { pass } from "../../procedure/turns/index.ts";
import { seenAs } from "../../world/in-view/pointing.ts";
import { giveThing } from "../../world/things/give.ts";
import { only, type Doubter } from "../finds/doubt.ts";
import { dropsARule } from "./dropped-rule.ts";
import { isNoRuling } from "./judgements.ts";

export const PARTICULAR_DOUBTS: readonly Doubter[] = [
  only(propose, dropsARule),
  only(revise, dropsARule),
  only(judge, isNoRuling),
  only(throwShape, ({ data }, { game, post }) => {
    if (data.isBare && openTo(game, post.player).length === 0 && !isInThread(post)) return TALK;
    // A receipt cannot say which shape was taken, so there must be no choice to make.
    return shapesNamedIn(post.words) > 1
      ? unclear("Your mail names two different throws. Send just one.")
      : null;
  }),
  // A bare "pass" is a move only by itself, from the player on turn.
  only(pass, ({ data, before, after }, { game, post }) =>
    data.isBare && (currentTurn(game)?.player !== post.player || before.length + after.length > 0)
      ? TALK
      : null,
  ),
  // "I give Bo credit" is talk.
  only(giveThing, ({ data: { thing } }, { game, post }) =>
    "name" in thing && /^\p{Ll}/u.test(thing.name) && seenAs(game, thing.name, post.player).length === 0
      ? TALK
      : null,
  ),
];

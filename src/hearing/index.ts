/** The record of queries and held mail, and what they mean for the ballots that wait on them. */

import type { Game } from "../engine/game.ts";
import type { Mechanic } from "../engine/mechanic.ts";
import { secrecyHook, secretHintHook } from "../engine/move.ts";
import { on, type Play } from "../engine/play.ts";
import { isSecret } from "../engine/sight.ts";
import { awaitedHook } from "../procedure/ballots/awaited.ts";
import {
  ballotClosed,
  ballotReworded,
  liveBallots,
  topicOf,
  voteCast,
  voterDropped,
  type OpenBallot,
} from "../procedure/ballots/ballot.ts";
import { review } from "../procedure/ballots/lifecycle.ts";
import { aboutVotes } from "../procedure/ballots/secrecy.ts";
import { awaitedOn, dropGuesses, guessesDropped, queryAnswered, queryPut } from "./finds/queries.ts";
import { heldMailAbout, holdEnded, mailHeld, mailReleased } from "./held-mail.ts";
import { stancesIn } from "./votes/sides.ts";
import { talkQueried } from "./worth-saying.ts";

function unconfirmed(game: Game, ballot: OpenBallot): string[] {
  const { votes, procedure } = ballot;
  const held = heldMailAbout(game, topicOf(ballot)).flatMap(({ player, since }) =>
    procedure.electorate.includes(player) && since >= (votes.get(player)?.at ?? 0) ? player : [],
  );
  return [...new Set([...awaitedOn(game, topicOf(ballot)), ...held])];
}

function reviewAll(play: Play): void {
  for (const { id } of liveBallots(play)) review(play, id);
}

function mayShowASide(words: string): boolean {
  return (
    /\b(for|against|yes|no|present)\b\W*$/im.test(words) ||
    words.split(/[.!?\n]/, 200).some((text) => stancesIn(text).length > 0)
  );
}

export const hearingMechanic: Mechanic = {
  name: "Hearing",
  events: [queryPut, queryAnswered, guessesDropped, talkQueried, mailHeld, mailReleased, holdEnded],
  reactions: [
    on(voteCast, (play, { id, player }) => dropGuesses(play, topicOf({ id }), player)),
    on(voterDropped, (play, { id, player }) => dropGuesses(play, topicOf({ id }), player)),
    on(ballotReworded, (play, { id }) => dropGuesses(play, topicOf({ id }), null)),
    on(ballotClosed, (play, { id }) => dropGuesses(play, topicOf({ id }), null)),
    on(queryAnswered, reviewAll),
    on(holdEnded, reviewAll),
  ],
  hooks: [
    awaitedHook(unconfirmed),
    secrecyHook(
      (game, post) =>
        liveBallots(game).some(
          (ballot) => topicOf(ballot) === post.topic && isSecret(game.law, aboutVotes(game, ballot)),
        ) &&
        // Any words may give a side away, so none is passed on unasked.
        (!post.isPublic || mayShowASide(post.words)),
    ),
    secretHintHook(
      (game, words) =>
        liveBallots(game).some((ballot) => isSecret(game.law, aboutVotes(game, ballot))) &&
        (/\b(vot(e[sd]?|ing)|against|abstain)\b/i.test(words) || mayShowASide(words)),
    ),
  ],
};

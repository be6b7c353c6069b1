/** Words for a player whose mail has no move, though its thread waits for one from them. */

import type { Game } from "../../engine/game.ts";
import { unclear, type PlayerPost, type Post } from "../../engine/move.ts";
import { isActive } from "../../engine/roster.ts";
import { joinWords } from "../../english/inflection.ts";
import { offerInThread } from "../../procedure/deals/index.ts";
import { deals } from "../../procedure/deals/offer.ts";
import { raceInThread } from "../../procedure/elections/index.ts";
import { yetToDeclare } from "../../procedure/elections/lifecycle.ts";
import { isInThread, openTo } from "../../procedure/tie-breaks/index.ts";
import { openAuctions, topicOfAuction } from "../../world/auctions/auction.ts";
import { questionInThread } from "../../world/questions/index.ts";
import { questions, yetToAnswer } from "../../world/questions/question.ts";
import { isAwayButVoting } from "../../procedure/players/resting.ts";
import { guessing, unsure, type Doubt, type Nudge } from "../finds/doubt.ts";
import { nudgeVoter } from "../votes/talk.ts";
import { nudgeInCase } from "./judgements.ts";
import { nudgeMisplaced } from "./misplaced.ts";

const LONGEST_ANSWER = 30;

function nudgeChampion(game: Game, post: PlayerPost): Doubt | null {
  const sides = openTo(game, post.player).flatMap((contest) =>
    contest.sides.filter(({ eligible }) => eligible.includes(post.player)),
  );
  // Where the bot is the list, a new mail to it is most likely talk for everyone.
  const { bot, list: everyone } = game.venue.addresses;
  const isAboutIt = isInThread(post) || (bot !== everyone && !post.isReply && post.topic === null);
  if (post.isPublic || !isAboutIt || sides.length === 0) return null;
  return sides.every(({ sealed }) => sealed !== null)
    ? unclear("Your side's throw is already in, and cannot be changed.")
    : unclear('To throw, write just "I throw rock.", "I throw paper." or "I throw scissors."');
}

/** "I'm back" is too common in talk to be a move, but a resting player should hear what is. */
function nudgeSleeper(game: Game, post: PlayerPost): Doubt | null {
  const { player, words } = post;
  const isAway = !isActive(game, player) || isAwayButVoting(game, player);
  if (!isAway || !/\bI(?: am|['’]m) back\b/i.test(words)) return null;
  const state = isActive(game, player) ? "down as away" : "inactive";
  return unsure(`You are still ${state}. To come back, write "I am active."`, guessing("I am active.", post));
}

/** A short reply to the call for nominations is probably meant as an answer. */
function nudgeCandidate(game: Game, post: PlayerPost): Doubt | null {
  const position = raceInThread(game, post);
  if (position === undefined || post.words.length > LONGEST_ANSWER || post.words.includes("?")) return null;
  return yetToDeclare(game, position).includes(post.player)
    ? unclear(`To answer, write "I run for ${position}." or "I do not run for ${position}."`)
    : null;
}

const nudgeAsked: Nudge = (game, post) => {
  const question = game.get(questions).open.get(questionInThread(post) ?? 0);
  return question && yetToAnswer(game, question).includes(post.player)
    ? unclear(
        `If that is your answer, write just ${joinWords(
          (question.options ?? ["yes", "no"]).map((one) => `"${one}"`),
          "or",
        )}.`,
      )
    : null;
};

const nudgeOfferee: Nudge = (game, post) => {
  const offer = game.get(deals).offers.get(offerInThread(post) ?? 0);
  const isTheirs = offer && offer.from !== post.player && (offer.to ?? post.player) === post.player;
  return isTheirs &&
    /\b(yes|accept\w*|deal|done|ok|okay|agreed?|sure)\b/i.test(post.words) &&
    post.words.length < 80
    ? unsure(
        `To take the offer, write "I accept offer ${offer.number}."`,
        guessing(`I accept offer ${offer.number}.`, post),
      )
    : null;
};

const nudgeBidder: Nudge = (game, { topic, words }) =>
  openAuctions(game).some((one) => topicOfAuction(one) === topic) && /\d/.test(words) && words.length < 80
    ? unclear('If that is a bid, write "I bid" and the amount.')
    : null;

/** The first that has something to say is heard. */
const NUDGES: readonly Nudge[] = [
  nudgeMisplaced,
  nudgeVoter,
  nudgeChampion,
  nudgeSleeper,
  nudgeCandidate,
  nudgeInCase,
  nudgeAsked,
  nudgeOfferee,
  nudgeBidder,
];

export function nudgesFor(game: Game, post: Post): Doubt[] {
  const { player } = post;
  return player === null ? [] : NUDGES.flatMap((nudge) => nudge(game, { ...post, player }) ?? []);
}

import { Play } from "../engine/play.ts";
import { quantity } from "../english/inflection.ts";
import { playPost } from "../hearing/play-post.ts";
import { findPlayer, playerAt } from "../engine/roster.ts";
import { isOpen, liveBallots, yetToVote } from "../procedure/ballots/ballot.ts";
import { waysToVote } from "../procedure/ballots/wording.ts";
import { liveProposals, proposalRecorded, table } from "../procedure/table/proposal.ts";
import { openAuctions } from "../world/auctions/auction.ts";
import { BOT, CHESHIRE, LIST, type Person } from "./cast.ts";
import { IDEAS } from "./ideas.ts";
import { type Draft, replyingTo } from "./mail-client.ts";
import type { SampleGame } from "./sample-game.ts";

const MOST_SHOWN = 5;

export interface Suggestion {
  readonly label: string;
  readonly draft: Draft;
}

interface Scene {
  readonly sample: SampleGame;
  /** The players, with the one whose inbox is open first. */
  readonly cast: readonly Person[];
}

/** Tries the mail on a copy of the game, so that a suggestion fits whatever the rules have become. */
function wouldWork(sample: SampleGame, draft: Draft): boolean {
  const [{ game, now }, { from, to, subject, text }] = [sample, draft];
  const play = new Play(game, { at: now, now });
  const { outcome } = playPost(play, {
    player: playerAt(game, from.address)?.name ?? null,
    address: from.address,
    displayName: from.name,
    subject: subject.replace(/^Re: /, ""),
    isReply: subject.startsWith("Re: "),
    words: text,
    body: text,
    isPublic: to === LIST,
    ...sample.contextOf(draft),
    answersLetterOf: null,
    held: null,
  });
  const isFaulty = liveProposals(play).some(
    ({ proposal }) => proposal.hasProblems && !game.get(table).live.has(proposal.number),
  );
  return (outcome === "played" || outcome === "answered") && !isFaulty;
}

function mail(label: string, from: Person, subject: string, text: string, to = LIST): Suggestion {
  return { label, draft: { from, to, subject, text } };
}

function firstThatWorks(sample: SampleGame, candidates: readonly Suggestion[]): Suggestion[] {
  const found = candidates.find(({ draft }) => wouldWork(sample, draft));
  return found ? [found] : [];
}

function votes({ sample, cast }: Scene): Suggestion[] {
  for (const ballot of liveBallots(sample.game).filter(isOpen)) {
    const voter = cast.find(({ name }) => yetToVote(ballot).includes(name));
    if (!voter || ballot.tie) continue;
    return waysToVote(ballot)
      .slice(0, 2)
      .map(({ label, subject, body, isPrivate }) => {
        const side = ballot.candidates ? `for ${label} as` : label.toLowerCase();
        return mail(`Vote ${side} “${ballot.name}”`, voter, subject, body, isPrivate ? BOT : LIST);
      })
      .filter(({ draft }) => wouldWork(sample, draft));
  }
  return [];
}

/** An offer is open until its reader next writes. */
function takeOffer({ sample, cast }: Scene): Suggestion[] {
  return cast.flatMap((from) => {
    const mails = sample.mailboxes.of(from);
    const unanswered = mails.slice(mails.findLastIndex((one) => one.from.address === from.address) + 1);
    const replies = unanswered
      .filter(({ to }) => to === from.address)
      .map((letter) => ({
        label: "Take the bot's wording",
        draft: { from, to: BOT, text: "Use that.", ...replyingTo(letter) },
      }));
    return firstThatWorks(sample, replies.toReversed());
  });
}

/** Each player bids once, and one more than the best. */
function bid({ sample, cast }: Scene): Suggestion[] {
  const bids = openAuctions(sample.game).flatMap(({ number, label, currency, manner, bids: made }) => {
    const isSealed = manner === "sealed";
    const amount = 1 + (isSealed ? made.length : Math.max(0, ...made.map((one) => one.amount)));
    const text = `I bid ${quantity(amount, currency)} in auction ${number}.`;
    return cast
      .filter(({ name }) => !made.some(({ player }) => player === name))
      .map((player) => mail(`Bid for ${label}`, player, "A bid", text, isSealed ? BOT : LIST));
  });
  return firstThatWorks(sample, bids);
}

function start({ sample, cast }: Scene): Suggestion[] {
  const { queue } = sample.game.get(table);
  const starts = liveProposals(sample.game).flatMap(({ proposal: { number, name, proponent }, ballot }) =>
    cast
      .filter((player) => player.name === proponent && !isOpen(ballot) && !queue.includes(number))
      .map((player) =>
        mail(
          `Start the vote on “${name}”`,
          player,
          `Re: Proposal: ${name}`,
          `I start the vote on #${number}.`,
        ),
      ),
  );
  return firstThatWorks(sample, starts);
}

function toast({ sample, cast }: Scene): Suggestion[] {
  const toasts = cast.map((player, seat) =>
    mail("Make the invented move", player, "A toast", `I toast ${cast.at(seat - 1)?.name}.`),
  );
  return firstThatWorks(sample, toasts);
}

function raid({ sample, cast }: Scene): Suggestion[] {
  return firstThatWorks(
    sample,
    cast.map((player) => mail("Chance the dice", player, "A raid", "I raid the pantry.")),
  );
}

function idea({ sample, cast }: Scene): Suggestion[] {
  if (liveProposals(sample.game).length > 0) return [];
  const made = sample.game.venue.archive.find(proposalRecorded).map(({ data }) => data.name);
  const proposals = IDEAS[sample.name]
    .filter(({ name }) => !made.includes(name))
    .flatMap(({ name, text }) =>
      cast.map((player) => mail(`Propose “${name}”`, player, `Proposal: ${name}`, text)),
    );
  return firstThatWorks(sample, proposals);
}

function question({ sample, cast }: Scene): Suggestion[] {
  const questions = cast.map((player) =>
    mail("Ask the bot how things stand", player, "status", "status", BOT),
  );
  return firstThatWorks(sample, questions);
}

function newcomer({ sample }: Scene): Suggestion[] {
  const hasAsked = sample.people.some(({ address }) => address === CHESHIRE.address);
  const request = mail("Knock at the door", CHESHIRE, "Any room?", `I ask to join as ${CHESHIRE.name}.`);
  return hasAsked ? [] : firstThatWorks(sample, [request]);
}

/** A few moves that can be made just now, the most pressing first. */
export function suggestionsFor(sample: SampleGame, viewer: Person): Suggestion[] {
  const cast = sample.people
    .filter(({ name, address }) => findPlayer(sample.game, name)?.addresses.includes(address))
    .toSorted((a, b) => Number(b.address === viewer.address) - Number(a.address === viewer.address));
  return [takeOffer, votes, bid, start, toast, raid, idea, question, newcomer]
    .flatMap((suggest) => suggest({ sample, cast }))
    .slice(0, MOST_SHOWN);
}

import { Play } from "../engine/play.ts";
import { playPost } from "../hearing/play-post.ts";
import { findPlayer, playerAt } from "../engine/roster.ts";
import { isOpen, liveBallots, yetToVote } from "../procedure/ballots/ballot.ts";
import { waysToVote } from "../procedure/ballots/wording.ts";
import { liveProposals, proposalRecorded, table } from "../procedure/table/proposal.ts";
import { BOT, CHESHIRE, LIST, type Person } from "./cast.ts";
import { IDEAS } from "./ideas.ts";
import type { Draft } from "./mail-client.ts";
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
function wouldWork({ game, now }: SampleGame, { from, to, subject, text }: Draft): boolean {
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
    topic: null,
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
      .map(({ label, subject, body }) => {
        const side = ballot.candidates ? `for ${label} as` : label.toLowerCase();
        return mail(`Vote ${side} “${ballot.name}”`, voter, subject, body);
      })
      .filter(({ draft }) => wouldWork(sample, draft));
  }
  return [];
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
  return [votes, start, toast, raid, idea, question, newcomer]
    .flatMap((suggest) => suggest({ sample, cast }))
    .slice(0, MOST_SHOWN);
}

import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { cameWhileHeld, played, refused, type Post, type Verdict } from "../../engine/move.ts";
import { defineMove, type MoveEntry } from "../../engine/wording.ts";
import { joinWords } from "../../english/inflection.ts";
import { nameKey } from "../../english/tokens.ts";
import { ballotReworded, isOpen, sayBallot, topicOf, type Ballot } from "../ballots/ballot.ts";
import { sayDeadline } from "../ballots/lifecycle.ts";
import { howToVote, subjectOf, voteSubject } from "../ballots/wording.ts";
import { faultInClass } from "./gates.ts";
import { compile } from "./compile.ts";
import { previewOf } from "./preview.ts";
import { liveProposals, table, type LiveProposal } from "../table/proposal.ts";
import { STAND_IN } from "../table/stand-in.ts";
import { bySubject, faultInDraft, faultInText, undecoded, type Submission } from "./submission.ts";
import { freezing, revising } from "./revision-settings.ts";
import { classesOf, freeze, record } from "./tabling.ts";
import { announceTabled, tellProponent, tellVoters } from "./telling.ts";

export function faultInRevising(
  game: Game,
  { proposal, ballot }: LiveProposal,
  post: Pick<Post, "player" | "held">,
): Verdict | null {
  const cutOff = game.law.get(freezing);
  if (proposal.proponent !== post.player)
    return refused(
      `Only ${proposal.proponent} may revise ${sayBallot(ballot)}. You can make a proposal of your own.`,
      game.law.get(revising),
    );
  if (!cutOff && !game.law.get(revising)) return refused("No rule lets a proposal be revised.");
  if (cameWhileHeld(post, proposal.recordedAt))
    return refused(`You revised ${sayBallot(ballot)} again while this mail was held.`);
  if (!isOpen(ballot) || (cutOff?.value.at === "first-vote" && ballot.votes.size === 0)) return null;
  return refused(`It is too late to revise ${sayBallot(ballot)}, since voting has begun.`, cutOff);
}

function clearEarlyVotes(play: Play, ballot: Ballot): void {
  for (const player of [...ballot.votes.keys()].filter((voter) => voter !== ballot.mover)) {
    const blocks = [
      `${ballot.mover} has revised ${sayBallot(ballot)}, so your early vote on it is cleared. Everyone is sent what has changed; vote again when you have read it.`,
    ];
    play.tell({ player }, { topic: topicOf(ballot), subject: subjectOf("Vote again on", ballot), blocks });
  }
  play.record(ballotReworded, { id: ballot.id });
}

/** It meets no test of its text, since one that it failed would leave the earlier text to be voted on. */
export function reviseToStandIn(play: Play, { proposal, ballot }: LiveProposal): Verdict {
  const draft = compile(play, STAND_IN, proposal.proponent);
  play.record(ballotReworded, { id: ballot.id });
  record(play, ballot, STAND_IN, proposal.version + 1, draft);
  if (isOpen(ballot)) freeze(play, proposal.number, draft);
  return played(`The wording that you took for ${sayBallot(ballot)} is lost.`, null, topicOf(ballot));
}

export const revise: MoveEntry<Submission> = defineMove({
  name: "revise",
  wording: {
    purpose: "revise your proposal, giving its whole new text",
    examples: ["Subject: Amended Proposal: Hats"],
    usage: ({ law }) => (law.get(revising) || law.get(freezing) ? revise.wording.examples : []),
    whole: bySubject("(?:am+ended|revised|updated) proposal"),
  },
  decide(play, submission, post) {
    const garbled = undecoded(submission);
    if (garbled) return garbled;
    const live = liveProposals(play);
    const found = live.find(
      ({ proposal }) =>
        nameKey(proposal.name) === nameKey(submission.name) || `#${proposal.number}` === submission.name,
    );
    if (!found) {
      const own = live.flatMap(({ proposal }) =>
        proposal.proponent === post.player ? [`"${proposal.name}"`] : [],
      );
      return refused(
        `No open proposal is called "${submission.name}". ${own.length > 0 ? `Yours: ${joinWords(own)}.` : 'To make a new one, use the subject "Proposal:" and its name.'}`,
      );
    }
    const fault = faultInRevising(play, found, post) ?? faultInText(play, submission);
    if (fault) return fault;
    const { ballot } = found;
    const draft = compile(play, submission.text, post.player);
    const bar = faultInDraft(play, draft, isOpen(ballot));
    if (bar) return bar;
    const ownVote = ballot.votes.has(post.player) ? " Your own early vote is cleared with the others." : "";
    const classes = classesOf(play, found.proposal.number);
    clearEarlyVotes(play, ballot);
    const revised = record(play, ballot, submission.text, found.proposal.version + 1, draft);
    const ban = faultInClass(play, revised.proposal, draft);
    if (ban) return ban;
    if (!isOpen(ballot)) {
      const verdict = announceTabled(play, revised, draft, {
        isQueued: play.get(table).queue.includes(revised.proposal.number),
        earlier: found.proposal,
      });
      return verdict.outcome === "played" ? { ...verdict, receipt: verdict.receipt + ownVote } : verdict;
    }
    freeze(play, revised.proposal.number, draft);
    const now = classesOf(play, revised.proposal.number);
    const shifted = [...classes, ...now].find((one) => !(classes.includes(one) && now.includes(one)));
    if (shifted)
      return refused(
        "That would change what it takes to pass, and its vote is open. Make a new proposal.",
        shifted,
      );
    const lead = `${post.player} has revised ${sayBallot(ballot)}. The deadline stays.`;
    const preview = previewOf(play, draft, revised.proposal);
    play.announce({
      topic: topicOf(ballot),
      subject: voteSubject(ballot),
      blocks: [
        lead,
        ...howToVote(ballot, sayDeadline(play, ballot)),
        ...tellVoters(play, revised.proposal, preview, found.proposal),
      ],
      hasAuthorsWords: true,
    });
    const standing = `Your ${sayBallot(ballot)} is revised, and the vote goes on.`;
    return tellProponent(play, revised, { draft, preview }, standing);
  },
});

import { excerpt, heading, list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { foresee, outdatedRule, type RuleChange } from "../../engine/law/enactment.ts";
import { lawOf } from "../../engine/law/in-force.ts";
import { laidOut } from "../../engine/law/lines.ts";
import { sayOrder } from "../../engine/law/orders.ts";
import {
  ballotClosed,
  ballotRaised,
  findBallot,
  isOpen,
  sayOutcome,
  type Ballot,
  type CountedVote,
  type BallotPaper,
  type Result,
} from "../../procedure/ballots/ballot.ts";
import { countVotes } from "../../procedure/ballots/count.ts";
import { motionWorded } from "../../procedure/ballots/motion-wording.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { preview } from "../../procedure/proposals/preview.ts";
import { showRevision } from "../../procedure/proposals/show-revision.ts";
import { proposalFrozen, proposalOf, proposalRecorded } from "../../procedure/table/proposal.ts";
import { adoptionVoided } from "../../procedure/way-out/remedy.ts";
import { lastEvent } from "./paging.ts";
import { ruleAtVersion } from "./rule-history.ts";

const MOST_VERSIONS = 10;

/** A ballot at any point in its life. */
export interface BallotView {
  readonly paper: BallotPaper;
  readonly live: Ballot | null;
  readonly result: (Result & { readonly at: number }) | null;
  /** "on the table", "in voting", "accepted", "won by Ada". */
  readonly status: string;
  /** Every voter's; empty until it opens. */
  readonly votes: readonly CountedVote[];
  /** Its votes say only who has voted. */
  readonly isSealed?: boolean;
  /** What undid its adoption. */
  readonly voiding?: { readonly motion: number; readonly at: number };
}

export function liveView(ballot: Ballot): BallotView {
  const status = ballot.tie ? "tied" : isOpen(ballot) ? "in voting" : "on the table";
  const votes = isOpen(ballot) ? countVotes(ballot) : [];
  const view = { paper: ballot, live: ballot, result: null, status };
  if (!ballot.procedure?.isSecret) return { ...view, votes };
  const turnout = votes.map(
    ({ player, wasSilent, weight }) => ({ player, choice: "abstain", wasSilent, weight }) as const,
  );
  return { ...view, votes: turnout, isSealed: true };
}

export function closedView(game: Game, { at, data }: { at: number; data: Result }): BallotView {
  const view = {
    paper: data,
    live: null,
    result: { ...data, at },
    status: sayOutcome(data),
    votes: data.votes,
  };
  const voided = data.number === null ? undefined : lastEvent(game, adoptionVoided, data.number);
  return voided
    ? { ...view, status: "voided", voiding: { motion: voided.data.motion, at: voided.at } }
    : view;
}

export function ballotById(game: Game, id: number): BallotView | undefined {
  const live = findBallot(game, id);
  if (live) return liveView(live);
  const closed = lastEvent(game, ballotClosed, id);
  return closed && closedView(game, closed);
}

export function ballotByNumber(game: Game, number: number): BallotView | undefined {
  const raised = lastEvent(game, ballotRaised, number);
  return raised && ballotById(game, raised.data.id);
}

/** The latest first. */
export function versionsOf(
  game: Game,
  { number }: BallotPaper,
): { version: number; text: string; at: number }[] {
  const recorded =
    number === null
      ? []
      : game.venue.archive.find(proposalRecorded, { key: number, newestFirst: true, limit: MOST_VERSIONS });
  return recorded.map(({ at, data: { version, text } }) => ({ version, text, at }));
}

/** What a live proposal would do. Once its vote opens, that is its frozen reading and not a fresh one. */
export function prospects(game: Game, ballot: Ballot): Block[] {
  const proposal = proposalOf(game, ballot);
  if (!proposal) return [];
  const { frozen, text, proponent } = proposal;
  const draft = compile(game, text, proponent);
  if (!frozen || outdatedRule(game, frozen.changes) !== undefined) return preview(game, draft, proposal);
  const outcome = foresee(game, frozen.changes, proponent);
  const law = lawOf(outcome, game.registry);
  const [changes, orders] = [[...frozen.changes], [...frozen.orders]];
  return preview(game, { ...draft, changes, orders, problems: [], outcome, law }, proposal);
}

function showPastChange(game: Game, change: RuleChange): Block[] {
  if (change.kind === "enact") {
    const { title } = change.wording;
    return [heading(title === null ? "New rule" : `New rule: ${title}`), excerpt(laidOut(change.wording))];
  }
  const previous = ruleAtVersion(game, change.number, change.version);
  if (!previous) return [];
  return change.kind === "repeal"
    ? showRevision({ change: "repealed", rule: previous, previous })
    : showRevision({ change: "amended", rule: { ...previous, ...change.wording }, previous });
}

/** A proposal's changes and orders, or a motion as it was put. */
export function changesOf(game: Game, { paper, live }: BallotView): Block[] {
  if (paper.noun === "Motion") return lastEvent(game, motionWorded, paper.id)?.data.blocks ?? [];
  if (live) return prospects(game, live);
  const frozen = paper.number === null ? undefined : lastEvent(game, proposalFrozen, paper.number);
  const { changes = [], orders = [] } = frozen?.data ?? {};
  return [
    ...changes.flatMap((change) => showPastChange(game, change)),
    ...section("Once, on adoption", list(orders.map((order) => sayOrder(order, game.law)))),
  ];
}

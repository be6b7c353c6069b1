import type { FC } from "hono/jsx";
import { capitalise } from "../../english/inflection.ts";
import { isOpen, type CountedVote, type BallotPaper } from "../../procedure/ballots/ballot.ts";
import { sideOf, weightOf } from "../../procedure/ballots/count.ts";
import { sayDeadline } from "../../procedure/ballots/lifecycle.ts";
import { sayNames, sayVoter, waysToVote } from "../../procedure/ballots/wording.ts";
import type { BallotView } from "../../reports/views/ballots.ts";
import { ballotPath } from "../paths.ts";
import { useGame } from "../visit.ts";
import { Entry } from "./blocks.tsx";
import { Link, MailButtons } from "./links.tsx";

const WIDTH = 1000;

interface Side {
  label: string;
  tone: string;
  voters: CountedVote[];
}

function sidesOf({ paper: { candidates }, votes, result, isSealed }: BallotView): Side[] {
  const contenders = (candidates ?? ["for", "against"]).map((side, index) => ({
    label: candidates ? `For ${side}` : capitalise(side),
    tone: candidates ? `ink-${index % 8}` : side,
    voters: votes.filter((vote) => sideOf(vote) === side),
  }));
  const undecided = votes.filter((vote) => sideOf(vote) === null && !vote.wasSilent);
  const following = undecided.filter(({ endorsed }) => endorsed !== undefined && !result);
  const abstaining = undecided.filter((vote) => !following.includes(vote));
  const silent = votes.filter(({ wasSilent }) => wasSilent);
  return [
    ...contenders,
    { label: isSealed ? "Voted in secret" : "Abstain", tone: "abstain", voters: abstaining },
    { label: "Endorsing", tone: "abstain", voters: following },
    { label: result ? "Did not vote" : "Yet to vote", tone: "silent", voters: silent },
  ].filter(({ voters }) => voters.length > 0);
}

export const Tally: FC<{ ballot: BallotView; isWhole?: boolean }> = ({ ballot, isWhole }) => {
  if (ballot.votes.length === 0) return null;
  const sides = sidesOf(ballot);
  const unit = WIDTH / Math.max(1, weightOf(ballot.votes));
  const before = (index: number): number => weightOf(sides.slice(0, index).flatMap(({ voters }) => voters));
  const names = (voters: CountedVote[]): string => {
    const all = voters.map((voter) => sayVoter(voter) || "in secret");
    return isWhole ? all.join(", ") : sayNames(all);
  };
  return (
    <div class="tally">
      <dl>
        {sides.map(({ label, tone, voters }) => (
          <div>
            <dt class={tone}>
              <span>
                <bdi>{label}</bdi> {weightOf(voters)}
              </span>
            </dt>
            <dd>{names(voters)}</dd>
          </div>
        ))}
      </dl>
      <svg viewBox={`0 0 ${WIDTH} 1`} preserveAspectRatio="none" aria-hidden="true">
        {sides.map(({ tone, voters }, index) => (
          <rect
            class={tone}
            x={before(index) * unit}
            width={Math.max(1, weightOf(voters) * unit - 4)}
            height="1"
          />
        ))}
      </svg>
    </div>
  );
};

export function ballotLabel({ noun, number }: BallotPaper): string {
  return number === null ? noun : `${noun} #${number}`;
}

export const Status: FC<{ ballot: BallotView }> = ({ ballot: { status, result, voiding } }) => (
  <span class={`status ${voiding ? "lapsed" : (result?.outcome ?? "live")}`}>{status}</span>
);

/** Who moved it, and when it closes or closed. */
export const Particulars: FC<{ ballot: BallotView }> = ({ ballot: { paper, live, result, voiding } }) => {
  const game = useGame();
  return (
    <p class="note">
      {paper.mover !== null && `By ${paper.mover}. `}
      {result && `Closed on ${game.sayDate(result.at)}.`}
      {voiding &&
        ` It was accepted, and motion #${voiding.motion} voided that on ${game.sayDate(voiding.at)}.`}
      {live && isOpen(live) && !live.tie && `Vote ${sayDeadline(game, live)}.`}
      {live && !isOpen(live) && "Its vote has not started."}
      {live?.tie && "Voting is over, and a tie-break will decide it."}
    </p>
  );
};

export const VoteButtons: FC<{ ballot: BallotView }> = ({ ballot: { live } }) =>
  live && isOpen(live) && !live.tie ? <MailButtons replies={waysToVote(live)} /> : null;

export const BallotEntry: FC<{ ballot: BallotView }> = ({ ballot }) => (
  <Entry margin={[<span class="label">{ballotLabel(ballot.paper)}</span>, " ", <Status ballot={ballot} />]}>
    <h2 class="subject">
      <Link to={ballotPath(ballot.paper)}>{ballot.paper.name}</Link>
    </h2>
    <Particulars ballot={ballot} />
    <Tally ballot={ballot} />
    <VoteButtons ballot={ballot} />
  </Entry>
);

import type { Game } from "../../engine/game.ts";
import { joinWords } from "../../english/inflection.ts";
import { ballotClosed, isOpen, liveBallots } from "../../procedure/ballots/ballot.ts";
import { sayProcedure } from "../../procedure/ballots/wording.ts";
import { ballotById, ballotByNumber, changesOf, closedView, liveView } from "../../reports/views/ballots.ts";
import { versionsOf, type BallotView } from "../../reports/views/ballots.ts";
import { latest } from "../../reports/views/paging.ts";
import { rulesEnactedBy } from "../../reports/views/rule-history.ts";
import { BallotEntry, ballotLabel, Particulars, Status, Tally, VoteButtons } from "../parts/ballot.tsx";
import { Blocks, Empty, Excerpt, Section, Title } from "../parts/blocks.tsx";
import { Pager } from "../parts/links.tsx";
import type { Page, Visit } from "../visit.ts";

export function ballotsPage({ game }: Visit, page: number): Page | null {
  const closed = latest(game, ballotClosed, { page, size: 25 });
  if (page > 1 && closed.items.length === 0) return null;
  const live = page === 1 ? liveBallots(game) : [];
  return {
    title: "Proposals",
    body: (
      <>
        <Title text="Proposals">
          <p>Proposals, motions and elections. A button writes your vote as a mail, for you to send.</p>
        </Title>
        {live.map((ballot) => (
          <BallotEntry ballot={liveView(ballot)} />
        ))}
        {page === 1 && live.length === 0 && <Empty>Nothing is open.</Empty>}
        {closed.items.length > 0 && <h2 class="divider">Decided</h2>}
        {closed.items.map((event) => (
          <BallotEntry ballot={closedView(game, event)} />
        ))}
        <Pager list="proposals" of={closed} />
      </>
    ),
  };
}

function pageOf(game: Game, ballot: BallotView): Page {
  const { paper, live, result } = ballot;
  const [versions, changes] = [versionsOf(game, paper), changesOf(game, ballot)];
  const tense = live ? "What it would do" : result?.outcome === "passed" ? "What it did" : "What it asked";
  const enacted =
    result?.outcome === "passed" && paper.number !== null
      ? rulesEnactedBy(game, paper.number, result.at)
      : [];
  return {
    title: `${ballotLabel(paper)}: ${paper.name}`,
    body: (
      <>
        <Title text={paper.name} above={[ballotLabel(paper), " · ", <Status ballot={ballot} />]}>
          <Particulars ballot={ballot} />
        </Title>
        {(ballot.votes.length > 0 || result?.explanation) && (
          <Section title="The vote">
            <Tally ballot={ballot} isWhole />
            <VoteButtons ballot={ballot} />
            {live && isOpen(live) && <Blocks blocks={[sayProcedure(game, { ...live, votes: new Map() })]} />}
            {result?.explanation && <Blocks blocks={[result.explanation]} />}
          </Section>
        )}
        {changes.length > 0 && (
          <Section title={paper.noun === "Motion" ? "As it was put" : tense}>
            <Blocks blocks={changes} />
            {enacted.length > 0 && (
              <Blocks blocks={[`It made ${joinWords(enacted.map((number) => `rule ${number}`))}.`]} />
            )}
          </Section>
        )}
        {versions.map(({ version, text, at }, index) => (
          <Section title={index === 0 ? "As written" : `Version ${version}`}>
            {versions.length > 1 && (
              <p class="note">
                {version === 1 ? "Proposed" : `Revised to version ${version}`} on {game.sayTime(at)}.
              </p>
            )}
            <Excerpt text={text} />
          </Section>
        ))}
      </>
    ),
  };
}

export function proposalPage({ game }: Visit, _page: number, number: string): Page | null {
  const ballot = ballotByNumber(game, Number(number));
  return ballot ? pageOf(game, ballot) : null;
}

/** For the ballots that have no number, such as elections. */
export function ballotPage({ game }: Visit, _page: number, id: string): Page | null {
  const ballot = ballotById(game, Number(id));
  return ballot ? pageOf(game, ballot) : null;
}

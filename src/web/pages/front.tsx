import type { FC } from "hono/jsx";
import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { ruleset } from "../../engine/law/rules.ts";
import { isOver, lifetime } from "../../engine/lifetime.ts";
import { agendaOf } from "../../engine/reporting.ts";
import { players } from "../../engine/roster.ts";
import { quantity } from "../../english/inflection.ts";
import { agenda } from "../../procedure/ballots/agenda.ts";
import { isOpen, liveBallots } from "../../procedure/ballots/ballot.ts";
import { ballotsMechanic } from "../../procedure/ballots/index.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import type { Entry } from "../../reports/chronicle/chronicle.ts";
import { liveView } from "../../reports/views/ballots.ts";
import { theWeek } from "../../reports/views/week.ts";
import { BallotEntry } from "../parts/ballot.tsx";
import { Blocks, Empty, Section, Title } from "../parts/blocks.tsx";
import { useFeedUrl } from "../parts/feed-url.ts";
import { Link, Linked } from "../parts/links.tsx";
import { entryPath } from "../paths.ts";
import { useGame, type Page, type Visit } from "../visit.ts";
import { Standings } from "./players.tsx";
import { OwnSecrets } from "./world.tsx";

/** The agenda without the ballots, which this page shows in its own way. */
function otherBusiness(game: Game): Block[] {
  const shown = new Set(agendaOf(ballotsMechanic, game).map((block) => JSON.stringify(block)));
  return agenda(game).filter((block) => !shown.has(JSON.stringify(block)));
}

const Told: FC<{ entry: Entry }> = ({ entry }) => {
  const path = entryPath(useGame(), entry);
  return (
    <li class={entry.kind}>
      <Linked text={entry.text} />
      {path !== null && [" ", <Link to={path}>Details</Link>]}
    </li>
  );
};

const Week: FC = () => {
  const days = theWeek(useGame());
  return (
    <section class="week">
      <h2 class="label">The week</h2>
      {days.map(({ date, entries }) => (
        <>
          <h3>{date.toFormat("cccc d LLLL")}</h3>
          <ul>
            {entries.map((entry) => (
              <Told entry={entry} />
            ))}
          </ul>
        </>
      ))}
      {days.length === 0 && <Empty>Nothing has happened this week.</Empty>}
      <p class="note">
        <Link to="history">Every change since the founding</Link> · <a href={useFeedUrl()}>Follow by feed</a>
      </p>
    </section>
  );
};

export function frontPage({ game, viewer }: Visit): Page {
  const inVoting = liveBallots(game).filter(isOpen);
  const business = otherBusiness(game);
  const rules = game.get(ruleset).rules.filter(({ number }) => number !== null);
  const heading = inVoting.length > 0 ? "Also open" : "Open now";
  return {
    title: gameName(game),
    body: (
      <>
        <Title text="The state of play" above={`Founded ${game.sayDate(game.get(lifetime).foundedAt ?? 0)}`}>
          <p>
            A game of changing the rules, with{" "}
            <Link to="players">{quantity(players(game).length, "player")}</Link> and{" "}
            <Link to="rules">{quantity(rules.length, "rule")}</Link> in force.
          </p>
        </Title>
        <div class="front">
          <div class="now">
            {inVoting.map((ballot) => (
              <BallotEntry ballot={liveView(ballot)} />
            ))}
            {business.length > 0 && (
              <Section title={isOver(game) ? "The outcome" : heading}>
                <Blocks blocks={business} />
              </Section>
            )}
            {viewer !== undefined && <OwnSecrets />}
          </div>
          <Week />
          <Section title="Standings">
            <Standings />
          </Section>
        </div>
      </>
    ),
  };
}

import { list, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { ruleChanged, ruleset, sayCause, sayRule } from "../../engine/law/rules.ts";
import { isOver, lifetime } from "../../engine/lifetime.ts";
import { agendaOf } from "../../engine/reporting.ts";
import { players } from "../../engine/roster.ts";
import { quantity } from "../../english/inflection.ts";
import { agenda } from "../../procedure/ballots/agenda.ts";
import { isOpen, liveBallots } from "../../procedure/ballots/ballot.ts";
import { ballotsMechanic } from "../../procedure/ballots/index.ts";
import { gameName } from "../../procedure/rulebook/name.ts";
import { liveView } from "../../reports/views/ballots.ts";
import { latest } from "../../reports/views/paging.ts";
import { BallotEntry } from "../parts/ballot.tsx";
import { Blocks, Section, Title } from "../parts/blocks.tsx";
import { Link } from "../parts/links.tsx";
import type { Page, Visit } from "../visit.ts";
import { Standings } from "./players.tsx";
import { OwnSecrets } from "./world.tsx";

/** The agenda without the ballots, which this page shows in its own way. */
function otherBusiness(game: Game): Block[] {
  const shown = new Set(agendaOf(ballotsMechanic, game).map((block) => JSON.stringify(block)));
  return agenda(game).filter((block) => !shown.has(JSON.stringify(block)));
}

export function frontPage({ game, viewer }: Visit): Page {
  const inVoting = liveBallots(game).filter(isOpen);
  const business = otherBusiness(game);
  const rules = game.get(ruleset).rules.filter(({ number }) => number !== null);
  const changes = latest(game, ruleChanged, { page: 1, size: 5 }).items.flatMap(
    ({ at, data: { rule, change, cause } }) =>
      cause.kind === "founding"
        ? []
        : [`${game.sayDate(at)}: ${sayRule(rule)} was ${change} ${sayCause(cause)}.`],
  );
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
        {inVoting.map((ballot) => (
          <BallotEntry ballot={liveView(ballot)} />
        ))}
        {business.length > 0 && (
          <Section title={isOver(game) ? "The outcome" : inVoting.length > 0 ? "Also open" : "Open now"}>
            <Blocks blocks={business} />
          </Section>
        )}
        {viewer !== undefined && <OwnSecrets />}
        <Section title="Standings">
          <Standings />
        </Section>
        {changes.length > 0 && (
          <Section title="Latest changes">
            <Blocks blocks={list(changes)} />
            <p class="note">
              <Link to="history">Every change since the founding</Link>
            </p>
          </Section>
        )}
      </>
    ),
  };
}

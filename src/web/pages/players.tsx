import type { FC } from "hono/jsx";
import { list } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { findPlayer, playerNames, players, roster, type Player } from "../../engine/roster.ts";
import { capitalise, plural, quantity } from "../../english/inflection.ts";
import { holdersOf } from "../../world/in-view/attributes.ts";
import { attributeChanged } from "../../world/state/attributes.ts";
import { hasGrid } from "../../world/grid/index.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { balanceOf, holdingChanged } from "../../world/state/ledger.ts";
import { seatChanged } from "../../world/state/seats.ts";
import { commonState, holdingsTable } from "../../reports/asked/listings.ts";
import { trends } from "../../reports/views/holdings.ts";
import { lastEvent, latest } from "../../reports/views/paging.ts";
import { Blocks, Section, Table, Title } from "../parts/blocks.tsx";
import { Chart, MOST_SERIES } from "../parts/chart.tsx";
import { GridPicture } from "../parts/grid.tsx";
import { Pager, PlayerLink } from "../parts/links.tsx";
import { playerPath } from "../paths.ts";
import { useGame, type Page, type Visit } from "../visit.ts";
import { AttributeChanges, Ledger, LEDGER_LINES } from "./ledger.tsx";

function factsOf(game: Game, player: Player): string[] {
  return game.registry.gather(standingsHook, game, player);
}

export const Standings: FC = () => {
  const game = useGame();
  const { header, rows, isNumeric } = holdingsTable(game);
  return (
    <>
      <Table
        label="Standings"
        header={header}
        isNumeric={(column) => isNumeric && column > 0}
        rows={players(game).map((player, seat) => [
          [<PlayerLink name={player.name} />, <small>{factsOf(game, player).join("; ")}</small>],
          ...(rows[seat]?.slice(1) ?? []),
        ])}
      />
      <Blocks blocks={list(commonState(game))} />
    </>
  );
};

const Positions: FC = () => {
  const game = useGame();
  const rows = game.law.namesOf("position").map((position) => {
    const [holders, change] = [holdersOf(game, position), lastEvent(game, seatChanged, position)];
    return [
      position,
      holders.length === 0 ? (
        <em>Vacant</em>
      ) : (
        holders.map((name, index) => [index > 0 && ", ", <PlayerLink name={name} />])
      ),
      change && <time>{game.sayDate(change.at)}</time>,
    ];
  });
  return rows.length === 0 ? null : (
    <Section title="Positions">
      <Table label="Positions" header={["Position", "Holder", "Since"]} rows={rows} />
    </Section>
  );
};

const Charts: FC<{ names: readonly string[] }> = ({ names }) => {
  const game = useGame();
  const [resource = ""] = resourcesInPlay(game);
  const isCrowded = names.length > MOST_SERIES;
  const richest = names.toSorted((a, b) => balanceOf(game, b, resource) - balanceOf(game, a, resource));
  const charts = trends(game, isCrowded ? richest.slice(0, MOST_SERIES) : names);
  return charts.length === 0 ? null : (
    <Section title="Holdings over time">
      {charts.map((trend) => (
        <Chart trend={trend} />
      ))}
      {isCrowded && (
        <p class="note">
          These are the {MOST_SERIES} players with the most {plural(resource)}.
        </p>
      )}
    </Section>
  );
};

export function playersPage({ game }: Visit): Page {
  const { former } = game.get(roster);
  return {
    title: "Players",
    body: (
      <>
        <Title text="Players" above={`${quantity(players(game).length, "player")} · in seating order`} />
        <Section title="Standings">
          <Standings />
        </Section>
        <Positions />
        <Charts names={playerNames(game)} />
        {hasGrid(game) && (
          <Section title="The grid">
            <GridPicture />
          </Section>
        )}
        {former.length > 0 && (
          <Section title="Former players">
            <p>{former.map(({ name }, index) => [index > 0 && ", ", <PlayerLink name={name} />])}</p>
          </Section>
        )}
      </>
    ),
  };
}

export function playerPage({ game }: Visit, page: number, slug: string): Page | null {
  const path = `players/${slug}`;
  const player = [...players(game), ...game.get(roster).former].find(({ name }) => playerPath(name) === path);
  if (!player) return null;
  const { name } = player;
  const lines = latest(game, holdingChanged, { key: name, page, size: LEDGER_LINES });
  const changes = latest(game, attributeChanged, { key: name, page, size: LEDGER_LINES });
  if (page > 1 && lines.items.length + changes.items.length === 0) return null;
  const held = resourcesInPlay(game).map((resource) => quantity(balanceOf(game, name, resource), resource));
  const isPlaying = findPlayer(game, name) !== undefined;
  const facts = isPlaying ? factsOf(game, player) : [];
  return {
    title: name,
    body: (
      <>
        <Title text={name} above={isPlaying ? "Player" : "Former player"}>
          <p>{held.join(" · ")}</p>
          <Blocks blocks={list(facts.map(capitalise))} />
        </Title>
        {page === 1 && <Charts names={[name]} />}
        <Section title="Ledger">
          <Ledger lines={lines} />
        </Section>
        <AttributeChanges changes={changes} />
        <Pager list={path} of={{ ...lines, hasMore: lines.hasMore || changes.hasMore }} />
      </>
    ),
  };
}

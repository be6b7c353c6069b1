import type { FC } from "hono/jsx";
import { isSecret } from "../../engine/sight.ts";
import { capitalise, plural } from "../../english/inflection.ts";
import { hasSecrets } from "../../reports/asked/secrecy.ts";
import { secretsOf } from "../../reports/asked/own-secrets.ts";
import { sortsInPlay, tableOf, thingsOnShow } from "../../world/in-view/things.ts";
import { natureOf } from "../../language/terms.ts";
import { business, hasWorld } from "../../reports/views/world.ts";
import { Blocks, Empty, Section, Title } from "../parts/blocks.tsx";
import { Pager } from "../parts/links.tsx";
import { MapPicture, MOST_PLACES } from "../parts/map.tsx";
import { useIsLive, useVisit, type Page, type Visit } from "../visit.ts";

const ROWS = 200;

export const OwnSecrets: FC = () => {
  const { game, viewer } = useVisit();
  if (!useIsLive() || !hasSecrets(game)) return null;
  const secrets = viewer === undefined ? [] : secretsOf(game, viewer);
  return (
    <Section title={viewer === undefined ? "Your secrets" : `For ${viewer}'s eyes only`}>
      <Blocks blocks={secrets} />
      {viewer === undefined && <Empty>Mail the bot "status", and follow your own link in its answer.</Empty>}
      {viewer !== undefined && secrets.length === 0 && <Empty>You have no secrets.</Empty>}
    </Section>
  );
};

export function worldPage({ game }: Visit, page: number): Page | null {
  const sorts = sortsInPlay(game)
    .map((sort) => ({ sort, all: thingsOnShow(game, sort) }))
    .filter(({ all }) => page === 1 || all.length > (page - 1) * ROWS);
  if (page > 1 && sorts.length === 0) return null;
  const open = page === 1 ? business(game) : [];
  return {
    title: "The world",
    body: (
      <>
        <Title text="The world">
          <p>What the players' rules have brought into being.</p>
        </Title>
        {page === 1 && <OwnSecrets />}
        {open.length > 0 && (
          <Section title="Offers, auctions and questions">
            <Blocks blocks={open} />
          </Section>
        )}
        {sorts.map(({ sort, all }) => (
          <Section title={capitalise(plural(sort))}>
            {all.length > 0 &&
              all.length <= MOST_PLACES &&
              natureOf(game.law.vocabulary, sort) === "place" && <MapPicture sort={sort} places={all} />}
            {all.length > 0 ? (
              <Blocks blocks={[tableOf(game, sort, all.slice((page - 1) * ROWS, page * ROWS))]} />
            ) : (
              <Empty>
                {isSecret(game.law, sort) ? "Each player sees only their own." : "There are none yet."}
              </Empty>
            )}
          </Section>
        ))}
        {!hasWorld(game) && (
          <Empty>Nothing yet. A rule such as "A ship is a kind of thing." begins it.</Empty>
        )}
        <Pager
          list="world"
          of={{ items: [], page, hasMore: sorts.some(({ all }) => all.length > page * ROWS) }}
        />
      </>
    ),
  };
}

import type { FC } from "hono/jsx";
import { list } from "../../engine/document.ts";
import { isSecret } from "../../engine/sight.ts";
import { guidesOf } from "../../engine/wording.ts";
import { capitalise, plural } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import { commonState } from "../../reports/asked/listings.ts";
import { hasSecrets } from "../../reports/asked/secrecy.ts";
import { secretsOf } from "../../reports/asked/own-secrets.ts";
import { sortsInPlay, tableOf, thingsOnShow } from "../../world/in-view/things.ts";
import { natureOf } from "../../language/terms.ts";
import { goods } from "../../reports/views/goods.ts";
import { business, hasWorld } from "../../reports/views/world.ts";
import { Blocks, Empty, Section, Table, Title } from "../parts/blocks.tsx";
import { Linked, Pager } from "../parts/links.tsx";
import { MapPicture, MOST_PLACES } from "../parts/map.tsx";
import { useGame, useIsLive, useVisit, type Page, type Visit } from "../visit.ts";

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

const Goods: FC = () => {
  const all = goods(useGame());
  if (all.length === 0) return null;
  const isPriced = all.some(({ prices }) => prices.length > 0);
  return (
    <Section title="Goods">
      <Table
        label="Goods"
        header={["Name", ...(isPriced ? ["Price"] : []), "Held by"]}
        rows={all.map(({ resource, prices, holders }) => [
          capitalise(plural(resource)),
          ...(isPriced ? [prices.map((price) => <div>{price}</div>)] : []),
          holders.map(({ name, count }) => `${name}\u00A0${sayNumber(count)}`).join(", ") || "nobody",
        ])}
      />
    </Section>
  );
};

const Moves: FC = () => {
  const moves = guidesOf(useGame());
  if (moves.length === 0) return null;
  return (
    <Section title="Moves">
      <dl class="moves">
        {moves.map(({ written, terms }) => (
          <div>
            <dt>{written}</dt>
            <dd class="note">
              <Linked text={terms} />
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
};

export function worldPage({ game }: Visit, page: number): Page | null {
  const sorts = sortsInPlay(game)
    .map((sort) => ({ sort, all: thingsOnShow(game, sort) }))
    .filter(({ all }) => page === 1 || all.length > (page - 1) * ROWS);
  if (page > 1 && sorts.length === 0) return null;
  const open = page === 1 ? business(game) : [];
  const common = page === 1 ? commonState(game) : [];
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
        {page === 1 && [<Goods />, <Moves />]}
        {common.length > 0 && (
          <Section title="The game itself">
            <Blocks blocks={list(common)} />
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

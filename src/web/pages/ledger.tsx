import type { FC } from "hono/jsx";
import type { GameEvent } from "../../engine/state.ts";
import { quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import { holdingChanged, type LedgerLine } from "../../world/state/ledger.ts";
import { latest, type Paged } from "../../reports/views/paging.ts";
import { attributeChanged, sayChange, type AttributeChange } from "../../world/state/attributes.ts";
import { fundChanged, sayHolder } from "../../world/state/funds.ts";
import { Empty, Section, Table, Title } from "../parts/blocks.tsx";
import { Linked, Pager, PlayerLink } from "../parts/links.tsx";
import { useGame, type Page, type Visit } from "../visit.ts";

export const LEDGER_LINES = 100;

const Why: FC<{ at: number; line: { reason: string; cause?: string | undefined } }> = ({
  at,
  line: { reason, cause },
}) => (
  <small>
    <time>{useGame().sayDate(at)}</time> ·{" "}
    <Linked text={cause === undefined ? reason : `${reason}, ${cause}`} />
  </small>
);

type Line = LedgerLine | (Omit<LedgerLine, "player"> & { fund: string; label?: string | undefined });

export const Ledger: FC<{ lines: Paged<GameEvent<Line>>; label?: string }> = ({
  lines,
  label = "Ledger",
}) => {
  if (lines.items.length === 0) return <Empty>Nothing has changed hands.</Empty>;
  const rows = lines.items.map(({ at, data: line }) => [
    <>
      {"fund" in line ? sayHolder(line) : <PlayerLink name={line.player} />}
      <Why at={at} line={line} />
    </>,
    <span class={line.change > 0 ? "for" : "against"}>
      {line.change > 0 ? "+" : "−"}
      {quantity(Math.abs(line.change), line.resource)}
    </span>,
    sayNumber(line.balance),
  ]);
  return (
    <Table
      label={label}
      header={["Entry", "Change", "Balance"]}
      rows={rows}
      isNumeric={(column) => column > 0}
    />
  );
};

export const AttributeChanges: FC<{ changes: Paged<GameEvent<AttributeChange>> }> = ({ changes }) =>
  changes.items.length === 0 ? null : (
    <Section title="Attributes and statuses">
      <Table
        label="Attributes and statuses"
        header={["Change"]}
        rows={changes.items.map(({ at, data }) => [[sayChange(data), <Why at={at} line={data} />]])}
      />
    </Section>
  );

export function ledgerPage({ game }: Visit, page: number): Page | null {
  const part = { page, size: LEDGER_LINES };
  const all = [
    latest(game, holdingChanged, part),
    latest(game, fundChanged, part),
    latest(game, attributeChanged, part),
  ] as const;
  const [lines, funds, changes] = all;
  if (page > 1 && all.every(({ items }) => items.length === 0)) return null;
  return {
    title: "The ledger",
    body: (
      <>
        <Title text="The ledger">
          <p>Every gain, loss and change, with its rule and its cause, newest first.</p>
        </Title>
        <Ledger lines={lines} />
        {funds.items.length > 0 && (
          <Section title="Funds">
            <Ledger lines={funds} label="Funds" />
          </Section>
        )}
        <AttributeChanges changes={changes} />
        <Pager list="ledger" of={{ ...lines, hasMore: all.some(({ hasMore }) => hasMore) }} />
      </>
    ),
  };
}

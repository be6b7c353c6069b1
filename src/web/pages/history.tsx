import type { FC } from "hono/jsx";
import { list } from "../../engine/document.ts";
import { findRule, ruleChanged, sayCause, sayRule } from "../../engine/law/rules.ts";
import { capitalise } from "../../english/inflection.ts";
import { latestDeclarations } from "../../world/clerk/index.ts";
import type { Version } from "../../reports/asked/history.ts";
import { ballotByNumber } from "../../reports/views/ballots.ts";
import { latest } from "../../reports/views/paging.ts";
import { graveyard, latestVersions, stepsOf, type Step } from "../../reports/views/rule-history.ts";
import { dayOf } from "../../reports/views/ruleset-files.ts";
import { Tally } from "../parts/ballot.tsx";
import { Blocks, Diff, Empty, Entry, Excerpt, Section, Table, Title } from "../parts/blocks.tsx";
import { Link, Linked, Pager } from "../parts/links.tsx";
import { RuleNumber, RuleText } from "../parts/rule.tsx";
import { useGame, useIsLive, usePageUrl, type Page, type Visit } from "../visit.ts";

/** A date, which leads to the rules as they then stood. */
const Day: FC<{ at: number }> = ({ at }) => {
  const game = useGame();
  const date = <time datetime={dayOf(game, at)}>{game.sayDate(at)}</time>;
  return useIsLive() ? <a href={`${usePageUrl("rules")}?on=${dayOf(game, at)}`}>{date}</a> : date;
};

const When: FC<{ version: Version }> = ({ version: { at, on } }) =>
  at === null ? <>{on ?? "Before this game"}</> : <Day at={at} />;

function sayChange({ change, cause, by }: Version): string {
  if (change === "initial") return "One of the initial rules.";
  const agent = cause ? sayCause(cause) : by && `by ${by}`;
  return `${capitalise(change)}${agent ? ` ${agent}` : ""}.`;
}

const StepEntry: FC<{ step: Step }> = ({ step }) => {
  const { cause, previous, text, title, change } = step;
  const ballot = cause?.kind === "proposal" ? ballotByNumber(useGame(), cause.number) : undefined;
  return (
    <Entry
      margin={
        <span class="label">
          <When version={step} />
        </span>
      }
    >
      <p>
        <Linked text={sayChange(step)} /> {step.note}
        {previous &&
          previous.title !== title &&
          (title === null ? " Its title was removed." : ` Retitled "${title}".`)}
      </p>
      {previous ? (
        <Diff before={previous.text} after={change === "repealed" ? "" : text} />
      ) : (
        <Excerpt text={text} />
      )}
      {ballot && <Tally ballot={ballot} />}
    </Entry>
  );
};

export function rulePage({ game }: Visit, page: number, key: string): Page | null {
  const rule = findRule(game, Number(key));
  const number = rule?.number ?? Number(key);
  const [[last], steps] = [latestVersions(game, number, 1), stepsOf(game, number, page)];
  if (!last || steps.items.length === 0) return null;
  const declarations = rule ? latestDeclarations(game, rule) : [];
  return {
    title: sayRule({ number, title: last.title }),
    body: (
      <>
        <Title
          text={last.title === null ? `Rule ${number}` : `Rule ${number}: ${last.title}`}
          above={
            rule ? `In force${rule.creator === null ? "" : ` · created by ${rule.creator}`}` : "Repealed"
          }
        />
        {rule && (
          <Section title="As it stands">
            <RuleText rule={rule} law={game.law} isExplained />
          </Section>
        )}
        {declarations.length > 0 && (
          <Section title="Declared under it">
            <Blocks blocks={list(declarations)} />
          </Section>
        )}
        <h2 class="divider">Its history</h2>
        {steps.items.map((step) => (
          <StepEntry step={step} />
        ))}
        <Pager list={`rules/${number}`} of={steps} />
      </>
    ),
  };
}

export function graveyardPage({ game }: Visit, page: number): Page | null {
  const graves = graveyard(game, page);
  if (page > 1 && graves.items.length === 0) return null;
  return {
    title: "The graveyard",
    body: (
      <>
        <Title text="The graveyard">
          <p>Repealed rules, in their last words. Each number leads to its history.</p>
        </Title>
        {graves.items.map((grave) => (
          <Entry margin={<RuleNumber number={grave.number} title={grave.title} />}>
            <p class="text">
              <Linked text={grave.text} />
            </p>
            <p class="note">
              <Linked text={sayChange(grave)} /> <When version={grave} />.
            </p>
          </Entry>
        ))}
        {graves.items.length === 0 && <Empty>No rule has been repealed.</Empty>}
        <Pager list="graveyard" of={graves} />
      </>
    ),
  };
}

export function historyPage({ game }: Visit, page: number): Page | null {
  const all = latest(game, ruleChanged, { page, size: 50 });
  if (page > 1 && all.items.length === 0) return null;
  const changes = all.items.filter(({ data }) => data.cause.kind !== "founding");
  const founding = all.items[changes.length];
  const rows = changes.map(({ at, data: { rule, change, cause } }) => [
    <Day at={at} />,
    <>
      <Link to={`rules/${rule.number}`}>{sayRule(rule)}</Link>{" "}
      <Linked text={`was ${change} ${sayCause(cause)}.`} />
    </>,
  ]);
  if (founding) rows.push([<Day at={founding.at} />, <>The game was founded.</>]);
  return {
    title: "History",
    body: (
      <>
        <Title text="History">
          <p>Every change to the rules, newest first.</p>
        </Title>
        <Table label="Changes to the rules" header={["Date", "Change"]} rows={rows} />
        <Pager list="history" of={{ ...all, hasMore: all.hasMore && !founding }} />
      </>
    ),
  };
}

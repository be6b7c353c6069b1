import type { FC } from "hono/jsx";
import { appealing, deliberating } from "../../procedure/judgements/lifecycle.ts";
import { judgements, type JudgementView } from "../../reports/views/judgements.ts";
import { Empty, Entry, Excerpt, Title } from "../parts/blocks.tsx";
import { Link, Linked, Pager } from "../parts/links.tsx";
import { useGame, useIsLive, usePageUrl, type Page, type Visit } from "../visit.ts";

const Judgement: FC<{ of: JudgementView }> = ({
  of: { number, status, question, asker, askedAt, judge, rulings },
}) => {
  const game = useGame();
  const tone = status === "stands" ? "passed" : status === "lapsed" ? "lapsed" : "live";
  return (
    <Entry
      id={`judgement-${number}`}
      margin={[
        <h2 class="label">Judgement {number}</h2>,
        " ",
        <span class={`status ${tone}`}>{status}</span>,
      ]}
    >
      <p class="text question">
        <Linked text={question} />
      </p>
      <p class="note">
        Asked by {asker} on {game.sayDate(askedAt)}.
        {status === "awaiting a ruling" &&
          judge !== null &&
          ` ${judge} is to rule ${deliberating.sayDeadline(game, String(number))}.`}
        {status === "open to challenge" &&
          appealing.find(game, String(number)) &&
          ` It can be contested ${appealing.sayDeadline(game, String(number))}.`}
      </p>
      {rulings.map((given) => [
        <Excerpt text={given.ruling} />,
        <p class="note">
          Given by {given.judge} on {game.sayDate(given.at)}.{" "}
          {given.wasOverruled && <span class="flag">overruled</span>}
        </p>,
      ])}
    </Entry>
  );
};

const LONGEST_SEARCH = 200;

const Search: FC<{ search: string }> = ({ search }) =>
  useIsLive() ? (
    <form class="search" role="search" action={usePageUrl("judgements")}>
      <label>
        Words or a name <input type="search" name="q" value={search} maxlength={LONGEST_SEARCH} />
      </label>
      <button class="button">Find</button>
    </form>
  ) : null;

export function judgementsPage({ game, query }: Visit, page: number): Page | null {
  const search = (query["q"] ?? "").slice(0, LONGEST_SEARCH).trim();
  const cases = judgements(game, page, search);
  if (page > 1 && cases.items.length === 0) return null;
  return {
    title: "Judgements",
    body: (
      <>
        <Title text="Judgements">
          <p>Questions about the rules, and how they were answered.</p>
          {(search !== "" || cases.items.length > 0) && <Search search={search} />}
          {search !== "" && (
            <p class="note">
              {cases.items.length} found. <Link to="judgements">Show all the judgements</Link>
            </p>
          )}
        </Title>
        {cases.items.map((judgement) => (
          <Judgement of={judgement} />
        ))}
        {cases.items.length === 0 && (
          <Empty>
            {search === "" ? "Nobody has asked for a judgement." : "No judgement has all of those words."}
          </Empty>
        )}
        <Pager list="judgements" of={cases} />
      </>
    ),
  };
}

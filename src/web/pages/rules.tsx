import type { FC } from "hono/jsx";
import { DateTime } from "luxon";
import type { Game } from "../../engine/game.ts";
import { ruleset } from "../../engine/law/rules.ts";
import { quantity } from "../../english/inflection.ts";
import { fallbackWarning } from "../../procedure/rulebook/listing.ts";
import { lastChangedAt, rulesAsOf } from "../../reports/views/rule-history.ts";
import { searchRules } from "../../reports/views/rule-search.ts";
import { Blocks, Empty, Entry, Title } from "../parts/blocks.tsx";
import { Link } from "../parts/links.tsx";
import { RuleEntry } from "../parts/rule.tsx";
import { useIsLive, usePageUrl, type Page, type Visit } from "../visit.ts";

const LONGEST_SEARCH = 200;

function endOfDay(game: Game, date: string): number | null {
  const day = DateTime.fromFormat(date, "yyyy-MM-dd", { zone: game.venue.timezone });
  return day.isValid ? day.endOf("day").toMillis() : null;
}

const Search: FC<{ search: string; date: string }> = ({ search, date }) =>
  useIsLive() ? (
    <form class="search" role="search" action={usePageUrl("rules")}>
      <label>
        Words or a number <input type="search" name="q" value={search} maxlength={LONGEST_SEARCH} />
      </label>
      <label>
        As of <input type="date" name="on" value={date} />
      </label>
      <button class="button">Find</button>
    </form>
  ) : null;

export function rulesPage({ game, query }: Visit): Page {
  const [search, date] = [(query["q"] ?? "").slice(0, LONGEST_SEARCH).trim(), query["on"] ?? ""];
  const time = endOfDay(game, date);
  const then = time === null ? game : rulesAsOf(game, time);
  const { rules } = then.get(ruleset);
  const shown = searchRules(rules, search, then.law);
  const count = quantity(rules.filter(({ number }) => number !== null).length, "rule");
  const assumed = search === "" ? fallbackWarning(then.law) : [];
  const title = time === null ? "The rules" : `The rules as of ${game.sayDate(time)}`;
  return {
    title,
    body: (
      <>
        <Title
          text={title}
          above={
            time === null
              ? `${count} · last changed ${game.sayDate(lastChangedAt(game))}`
              : `${count} at the day's end`
          }
        >
          <p>
            The bot enforces the <span class="enforced">marked sentences</span>. The rest bind the players,
            who enforce them.
          </p>
          <Search search={search} date={time === null ? "" : date} />
          {date !== "" && time === null && (
            <p class="warning">That is not a date such as 2026-01-31, so these are today's rules.</p>
          )}
          {(search !== "" || time !== null) && (
            <p class="note">
              {search !== "" && `${shown.length} found. `}
              <Link to="rules">Show all the rules in force</Link>
            </p>
          )}
        </Title>
        {shown.map((rule) => (
          <RuleEntry rule={rule} law={then.law} />
        ))}
        {shown.length === 0 && (
          <Empty>{rules.length > 0 ? "No rule has all of those words." : "No rule was in force."}</Empty>
        )}
        {assumed.length > 0 && (
          <Entry margin={<span class="label">Unwritten</span>}>
            <Blocks blocks={assumed} />
          </Entry>
        )}
      </>
    ),
  };
}

/** What the bot would and would not enforce of a draft, by its reading alone. */

import type { Game } from "../engine/game.ts";
import { sayFallbacks, whyNotEnforced } from "../engine/law/explain.ts";
import type { Entry, Law } from "../engine/law/law.ts";
import type { Renaming } from "../engine/law/renaming.ts";
import { sayDate } from "../english/dates.ts";
import { capitalise, shorten } from "../english/inflection.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import { changeLimit } from "../procedure/proposals/table-settings.ts";
import { NOUNS } from "../procedure/renaming/plan.ts";
import { whyUnread } from "./coverage.ts";
import { isRuleAlready, sinceRenaming } from "./fresh-sentences.ts";

const MOST_EXPLAINED = 20;

export function sayRenaming({ kind, from, to }: Renaming): string {
  return `"${from}", ${NOUNS[kind]}, would be "${to}". All that the game keeps under the old name would carry across.`;
}

/** Each entry that holds, by what it means and where it stands. */
function enforced(law: Law): Map<string, Entry> {
  return new Map(
    law.entries
      .filter((entry) => entry.sentence !== null && law.enforces(entry))
      .map((entry) => [entry.identity, entry]),
  );
}

function clearingAmendment({ rule: number, sentence }: Entry, { outcome }: Draft, inForce: Law): string {
  const rule = outcome.rules.find((candidate) => candidate.number === number);
  if (!rule || number === null || !sentence) return "";
  const amendment =
    rule.sentences.length === 1
      ? `Repeal rule ${number}.`
      : `Amend rule ${number} by deleting "${sentence.text}"`;
  const most = inForce.get(changeLimit)?.value.most;
  const hasRoom = typeof most !== "number" || outcome.revisions.length < most;
  return ` To clear the way, ${hasRoom ? "add" : "a separate proposal must say"}: ${amendment}`;
}

/** The clauses of the changed rules that would have no effect, each with the reason. */
function stillborn(game: Game, draft: Draft): string[] {
  const { law } = draft;
  return draft.outcome.revisions
    .flatMap(({ change, rule }) => (change === "repealed" ? [] : rule.sentences))
    .flatMap(({ text, clauses }) =>
      clauses.flatMap((clause) => {
        const standing = law.standingOf(clause);
        if (standing.status === "enforced" || standing.status === "waiting") return [];
        const remedy =
          standing.status === "overridden" && !isRuleAlready(draft)
            ? clearingAmendment(standing.by, draft, game.law)
            : "";
        return [`"${text}" ${whyNotEnforced(clause, law)}${remedy}`];
      }),
    );
}

function prose(draft: Draft): string[] {
  const fresh = draft.outcome.revisions.flatMap((revision) => {
    const { change, rule, previous } = sinceRenaming(revision, draft.renamed);
    const old = new Set(
      previous?.sentences.flatMap(({ text, clauses }) => (clauses.length === 0 ? [text] : [])),
    );
    const isComment = rule.sentences.some(({ isExact }) => isExact);
    const unread = rule.sentences.filter(({ text, clauses }) => clauses.length === 0 && !old.has(text));
    return change === "repealed" ? [] : unread.map((sentence) => ({ sentence, isComment }));
  });
  return fresh.map(({ sentence, isComment }, index) =>
    [`"${shorten(sentence.text, 300)}"`, !isComment && index < MOST_EXPLAINED && whyUnread(sentence, draft)]
      .filter(Boolean)
      .join(" "),
  );
}

/** What the game would go by although the draft takes away the rule that says it. */
export function carriedOn(game: Game, draft: Draft): string[] {
  const already = sayFallbacks((draft.renamed ?? game).law);
  return sayFallbacks(draft.law).filter((line) => !already.includes(line));
}

/** Lines under a heading. */
export type Part = readonly [title: string, lines: readonly string[]];

/** What the bot would not do of a draft, and why. */
export function shortcomings(game: Game, draft: Draft): Part[] {
  return [
    ["Read, but it would have no effect", stillborn(draft.renamed ?? game, draft)],
    ["The game needs these, so they would carry on with no rule behind them", carriedOn(game, draft)],
    ["Left to the players to enforce", prose(draft)],
  ];
}

/** How the bot's behaviour would change. */
export function consequences(real: Game, draft: Draft): Part[] {
  const game = draft.renamed ?? real;
  const [before, after] = [enforced(game.law), enforced(draft.law)];
  const isChanged = ({ rule }: Entry): boolean =>
    draft.outcome.revisions.some((revision) => revision.rule.number === rule);
  const stopped = (entry: Entry): string => {
    const survivor = draft.law.entries.find(({ clause }) => clause === entry.clause);
    const why = survivor && !isChanged(entry) ? ` ${whyNotEnforced(survivor.clause, draft.law)}` : "";
    return `${game.law.says(entry.clause)} (${capitalise(entry.source)}.)${why}`;
  };
  const started = (entry: Entry): string =>
    `${draft.law.says(entry.clause)}${isChanged(entry) ? "" : ` (${capitalise(entry.source)}.)`}`;
  // A sentence that stands as it was can still come to mean something else, as when its unit of time changes.
  const isSame = ([key, entry]: [string, Entry]): boolean =>
    before.has(key) &&
    (entry.uses.every(({ kind }) => kind !== "unit") ||
      game.law.says(entry.clause) === draft.law.says(entry.clause));
  return [
    ["The bot would enforce", [...after].filter((pair) => !isSame(pair)).map(([, entry]) => started(entry))],
    [
      "It would stop enforcing",
      [...before].flatMap(([key, entry]) => (after.has(key) ? [] : [stopped(entry)])),
    ],
    [
      "It would go on enforcing",
      [...after]
        .filter((pair) => isChanged(pair[1]) && isSame(pair))
        .map(([, { clause }]) => draft.law.says(clause)),
    ],
    [
      "It would enforce later",
      draft.law.waiting
        .filter(isChanged)
        .map(({ clause }) => `From ${sayDate(clause.from ?? "")}: ${draft.law.says(clause)}`),
    ],
  ];
}

import { excerpt, list, section, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { sayFallbacks, whyNotEnforced } from "../engine/law/explain.ts";
import type { Entry, Law } from "../engine/law/law.ts";
import { sayOrder } from "../engine/law/orders.ts";
import type { Renaming } from "../engine/law/renaming.ts";
import type { Rule } from "../engine/law/rules.ts";
import { sayDate } from "../english/dates.ts";
import { capitalise, shorten } from "../english/inflection.ts";
import { modelsFor, offerOf } from "./advice.ts";
import { findingsOn } from "./findings.ts";
import { isEnforcedInFull, isRuleAlready, sinceRenaming } from "./fresh-sentences.ts";
import { sayCoverage, whyUnread } from "./coverage.ts";
import { NOUNS } from "../procedure/renaming/plan.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import type { Origin, Preview } from "../procedure/proposals/preview.ts";
import { showRevision } from "../procedure/proposals/show-revision.ts";
import { changeLimit } from "../procedure/proposals/table-settings.ts";

const MOST_EXPLAINED = 20;

function sayRenaming({ kind, from, to }: Renaming): string {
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
function stillborn(game: Game, draft: Draft, changed: readonly Rule[]): string[] {
  const { law } = draft;
  return changed
    .flatMap(({ sentences }) => sentences)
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

/** How the bot's behaviour would change. */
function consequences(real: Game, draft: Draft): Block[] {
  const game = draft.renamed ?? real;
  const [before, after] = [enforced(game.law), enforced(draft.law)];
  const changed = draft.outcome.revisions.flatMap(({ change, rule }) =>
    change === "repealed" ? [] : [rule],
  );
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
  const carried = sayFallbacks(draft.law).filter((line) => !sayFallbacks(game.law).includes(line));
  return [
    ...section(
      "The bot would enforce",
      list([...after].filter((pair) => !isSame(pair)).map(([, entry]) => started(entry))),
    ),
    ...section(
      "It would stop enforcing",
      list([...before].flatMap(([key, entry]) => (after.has(key) ? [] : [stopped(entry)]))),
    ),
    ...section(
      "It would go on enforcing",
      list(
        [...after]
          .filter((pair) => isChanged(pair[1]) && isSame(pair))
          .map(([, { clause }]) => draft.law.says(clause)),
      ),
    ),
    ...section(
      "It would enforce later",
      list(
        draft.law.waiting
          .filter(isChanged)
          .map(({ clause }) => `From ${sayDate(clause.from ?? "")}: ${draft.law.says(clause)}`),
      ),
    ),
    ...section("Read, but it would have no effect", list(stillborn(game, draft, changed))),
    ...section("The game needs these, so they would carry on with no rule behind them", list(carried)),
    ...section("Left to the players to enforce", list(prose(draft))),
  ];
}

function show(game: Game, draft: Draft, origin: Origin, offer: readonly Block[]): Block[] {
  if (draft.problems.length > 0) {
    return [
      ...section("What stands in the way", list(draft.problems)),
      ...section("As written", origin.text.trim() === "" ? [] : [excerpt(origin.text)]),
      ...offer,
    ];
  }
  const { headline, cautions, outlook } = findingsOn(game, draft, origin);
  return [
    ...(headline === null ? [] : [cautions.includes(headline) ? `Take care. ${headline}` : headline]),
    ...section("Take care", list(cautions.filter((caution) => caution !== headline))),
    ...section("New names", list((draft.outcome.renamings ?? []).map(sayRenaming))),
    ...draft.outcome.revisions.flatMap(showRevision),
    ...section("Once, on adoption", list(draft.orders.map((order) => sayOrder(order, draft.law)))),
    ...consequences(game, draft),
    ...section("As things stand", list(outlook)),
    ...offer,
    ...section(
      "Taken as comment, and not proposed",
      list(draft.strays.map((text) => `"${shorten(text, 300)}"`)),
    ),
  ];
}

export function makePreview(game: Game, draft: Draft, origin: Origin): Preview {
  let offer: Block[] | undefined;
  const offerWith = (how: string): Block[] => {
    offer ??= offerOf(game, draft, origin);
    return offer.length > 0 ? [...offer, how] : [];
  };
  return {
    forAll: (how) => show(game, draft, origin, how === undefined ? [] : offerWith(how)),
    forProponent(how) {
      if (isEnforcedInFull(draft)) return [];
      const coverage = draft.problems.length > 0 ? undefined : sayCoverage(draft);
      return [...(coverage ? [coverage] : []), ...offerWith(how), ...modelsFor(game, draft, origin.text)];
    },
  };
}

import { aside, list, type Block, type Notice } from "../engine/document.ts";
import type { Verdict } from "../engine/move.ts";
import type { GameEvent } from "../engine/state.ts";
import { joinWords } from "../english/inflection.ts";
import type { Query } from "./finds/queries.ts";

/** What came of one move. */
export interface Played {
  readonly verdict: Verdict;
  readonly events: readonly GameEvent[];
  readonly remarks: readonly string[];
  readonly wasAnnounced: boolean;
}

export function summarise(verdict: Verdict): string {
  if (verdict.outcome === "ignored") return "";
  if (verdict.outcome === "answered") return verdict.answer.subject;
  return verdict.outcome === "played" ? verdict.receipt : verdict.reason;
}

/** The one private letter that answers all of a mail's moves. */
export function replyTo(
  results: readonly Played[],
  { subject, query, hasTalk }: { subject: string; query: Query | undefined; hasTalk: boolean },
): Notice {
  const [only] = results;
  if (results.length === 1 && only?.verdict.outcome === "answered") return only.verdict.answer;
  const distinct = new Map(
    results.map((result, index) => [
      result.verdict.outcome === "played" ? index : summarise(result.verdict),
      result,
    ]),
  );
  // The point first: what was done, and then hints on what was not.
  const isHint = ({ verdict }: Played): number => Number(verdict.outcome === "unclear");
  const blocks = [...distinct.values()]
    .toSorted((a, b) => isHint(a) - isHint(b))
    .flatMap(({ verdict, remarks }): Block[] => {
      if (verdict.outcome === "ignored") return [];
      if (verdict.outcome === "answered") return verdict.answer.blocks;
      if (verdict.outcome === "played") return [verdict.receipt, ...list(remarks), ...(verdict.advice ?? [])];
      return [
        `${verdict.outcome === "refused" ? "Refused" : "Not counted"}: ${verdict.reason}`,
        ...(verdict.advice ?? []),
      ];
    });
  const hasPlayed = results.some(({ verdict }) => verdict.outcome === "played");
  const rest = hasTalk && hasPlayed ? [aside("The rest of your mail was taken as talk.")] : [];
  if (!query) return { subject, blocks: [...blocks, ...rest] };
  const asking = sayQuery(query);
  return {
    subject: query.subject,
    blocks: hasPlayed ? [...blocks, ...asking, ...rest] : [...asking, ...blocks],
  };
}

function sayQuery({ guesses, subject }: Query): Block[] {
  const replies = ["Yes", "No"].map((label) => ({
    label,
    subject: `Re: ${subject}`,
    body: label,
    isPrivate: true,
  }));
  return [
    `Did you mean ${joinWords(guesses.map(({ says }) => says))}? Reply yes.`,
    { kind: "replies", replies },
  ];
}

/** A move that anyone may be told of. */
export interface News extends Pick<Played, "events" | "remarks" | "wasAnnounced"> {
  readonly line: string;
}

/** A secret move has no news. */
export function newsOf(results: readonly Played[]): News[] {
  return results.flatMap(({ verdict, events, remarks, wasAnnounced }) =>
    verdict.outcome === "played" && verdict.news !== null
      ? [{ line: verdict.news, events, remarks, wasAnnounced }]
      : [],
  );
}

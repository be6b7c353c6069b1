/** Weighs a whole mail before any of it is played, since the first of two votes could close the ballot. */

import { shorten } from "../../language/inflection.ts";
import { excerpt } from "../document.ts";
import type { Game } from "../game.ts";
import { isOver } from "../lifetime.ts";
import type { Play } from "../play.ts";
import { doubtOn } from "./checks.ts";
import { defers, disclaims, hedges, opensCondition } from "./cues.ts";
import { postFor } from "./guesses.ts";
import { hunchesIn, type Hunch } from "./hunch.ts";
import { faintly, MERE_MENTION, TALK, unclear } from "./move.ts";
import type { Find, Hearing, Move, MoveType, Post, Remark, Verdict } from "./move.ts";
import { isTooLate, rehearse } from "./play-move.ts";
import { readMoves, type Account } from "./read-moves.ts";

export interface Weighed {
  readonly moves: readonly Move[];
  /** What is to be said of all that will not be played. */
  readonly doubts: readonly Verdict[];
  readonly hasTalk: boolean;
}

/** Below this, talk is not asked about even though it has the words of a move. */
const ODDS_TO_HEED = Number(process.env.LO ?? 0.2);
/** Above this, it is asked about even though it has none. */
const ODDS_TO_ASK = Number(process.env.HI ?? 0.55);

export function usageOf(type: MoveType, game: Game): readonly string[] {
  return [...new Set(type.usage?.(game) ?? type.examples)];
}

function nearMiss({ game, post, talk }: Hearing, type: MoveType, { text }: Remark): Verdict {
  const usage = usageOf(type, game);
  if (usage.length === 0 || isTooLate(game, type) || (post.player === null && !type.decideForStranger))
    return TALK;
  const isPlan =
    hedges(text) || defers(text) || opensCondition(text) || talk.some((one) => disclaims(one.text));
  if (post.isPublic && isPlan) return TALK;
  const what = type.isPrivate ? "Your mail" : `"${shorten(text, 120)}"`;
  return {
    outcome: "unclear",
    isFaint: true,
    reason: `${what} looks like a move, but the bot cannot be sure of it, and so did nothing.`,
    advice: [
      `To ${type.purpose}, write it plainly and with no condition, like this:`,
      excerpt(usage.join("\n")),
    ],
  };
}

/** Nobody is asked to confirm what would then be refused. */
function vetted(play: Play, post: Post, doubt: Verdict): Verdict {
  if (doubt.outcome !== "unclear" || !doubt.guess) return doubt;
  const plain = postFor(doubt.guess, post, null);
  const { finds } = readMoves(play, plain);
  const bar =
    finds.length === 0 || post.player === null ? unclear(doubt.reason) : rehearse(play, finds, plain);
  if (!bar) return doubt;
  return doubt.isFaint ? TALK : bar;
}

function nudges(game: Game, post: Post): Verdict[] {
  const { player } = post;
  if (player === null || isOver(game)) return [];
  return game.registry.mechanics.flatMap((mechanic) => mechanic.nudge?.(game, { ...post, player }) ?? []);
}

function asRemark({ part, place }: Find): Remark {
  return { text: part.text, part, place, isBesideMove: false };
}

interface Judged {
  readonly find: Find;
  readonly doubt: Verdict | null;
}

/** What only looked like a move is talk after all, and is overheard with the rest of its sentence. */
function withoutLookalikes(hearing: Hearing, judged: readonly Judged[]): Hearing {
  const finds = judged.flatMap(({ find, doubt }) => (doubt?.outcome === "ignored" ? [] : find));
  const settled = new Set(judged.flatMap(({ find, doubt }) => (doubt === MERE_MENTION ? find.place : [])));
  const rejoined = new Map(
    hearing.finds
      .filter(({ place }) => !finds.some((one) => one.place === place))
      .map((find) => [find.place, asRemark(find)]),
  );
  const talk = [...hearing.talk.filter(({ place }) => !rejoined.has(place)), ...rejoined.values()]
    .filter(({ place }) => !settled.has(place))
    .toSorted((a, b) => a.place - b.place);
  return { ...hearing, finds, talk };
}

/** What a hunch comes to: a guess at the move, or else how to make it. */
function voiced(hunch: Hunch, hearing: Hearing): Verdict[] {
  const { game, finds } = hearing;
  const type = game.registry.moves.all.find(({ hunches }) => hunches?.[hunch.intent]);
  // Beside a move, more talk of its kind is most likely its reason.
  if (!type || (!type.situate && finds.some((find) => find.type === type))) return [];
  const guesses = type.hunches?.[hunch.intent]?.(hunch, hearing);
  return (
    guesses?.map((guess) => faintly("That might be a move, or only talk.", guess)) ?? [
      nearMiss(hearing, type, hunch.remark),
    ]
  );
}

function isFaint(verdict: Verdict | null): boolean {
  return verdict?.outcome === "unclear" && verdict.isFaint === true;
}

function hasGuess(verdict: Verdict): boolean {
  return verdict.outcome !== "unclear" || verdict.guess !== undefined;
}

export function weigh(play: Play, post: Post, account: Account): Weighed {
  const read: Hearing = { game: play, post, parts: account.parts, finds: account.finds, talk: account.talk };
  const hearing = { ...read, finds: read.finds.flatMap((find) => find.type.situate?.(find, read) ?? find) };
  const judged = hearing.finds.map((find) => ({ find, doubt: doubtOn(find, hearing) }));
  const moves = judged.flatMap(({ find, doubt }) => (doubt ? [] : find));
  const rest = withoutLookalikes(hearing, judged);
  const { talk } = rest;
  const unsure = new Map(
    judged.flatMap(({ find, doubt }) => (isFaint(doubt) ? [[find.place, asRemark(find)]] : [])),
  );
  const unplayed = [...talk.filter(({ place }) => !unsure.has(place)), ...unsure.values()];
  const hunches = hunchesIn(
    unplayed.toSorted((a, b) => a.place - b.place),
    rest,
  );

  // A question costs nothing where a letter goes anyway.
  const isMereTalk = post.isPublic && moves.length === 0 && (hunches[0]?.odds ?? 0) < ODDS_TO_HEED;
  const worthSaying = (verdicts: readonly Verdict[]): Verdict[] =>
    verdicts
      .filter((verdict) => !(isMereTalk && isFaint(verdict)))
      .map((verdict) => vetted(play, post, verdict))
      .filter(({ outcome }) => outcome !== "ignored");
  const doubts = worthSaying([
    ...judged.flatMap(({ doubt }) => doubt ?? []),
    ...account.nearMisses.map(({ type, remark }) => nearMiss(hearing, type, remark)),
    ...(talk.length === 0 ? [] : play.registry.moves.all.flatMap((type) => type.overhear?.(rest) ?? [])),
  ]);
  const hasTalk = talk.some(({ isBesideMove }) => !isBesideMove);
  if (doubts.some(hasGuess)) return { moves, doubts, hasTalk };

  const nudged = moves.length > 0 ? [] : worthSaying(nudges(play, post)).slice(0, 1);
  const isHeeded = post.player !== null && !isOver(play);
  const suspected = hunches
    .filter(({ odds }) => isHeeded && odds > (doubts.length > 0 ? ODDS_TO_HEED : ODDS_TO_ASK))
    .slice(0, 3)
    .map((hunch) => worthSaying(voiced(hunch, rest)));
  const options = [doubts, nudged, ...suspected].filter(({ length }) => length > 0);
  const best = options.find((option) => option.some(hasGuess)) ?? options[0] ?? [];
  // A guess answers a near miss, but not a doubt about some other move.
  return {
    moves,
    doubts: [...new Set([...doubts.filter((one) => !isFaint(one) && best !== nudged), ...best])],
    hasTalk,
  };
}

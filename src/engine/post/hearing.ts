/** Weighs a whole mail before any of it is played, since the first of two votes could close the ballot. */

import { shorten } from "../../language/inflection.ts";
import { excerpt } from "../document.ts";
import type { Game } from "../game.ts";
import { isOver } from "../lifetime.ts";
import type { Play } from "../play.ts";
import { doubtOn } from "./checks.ts";
import { defers, disclaims, hedges, opensCondition } from "./cues.ts";
import { postFor } from "./guesses.ts";
import { MERE_MENTION, TALK, unclear } from "./move.ts";
import type { Find, Hearing, Move, MoveType, Post, Remark, Verdict } from "./move.ts";
import { isTooLate, rehearse } from "./play-move.ts";
import { readMoves, type Account } from "./read-moves.ts";

export interface Weighed {
  readonly moves: readonly Move[];
  /** What is to be said of all that will not be played. */
  readonly doubts: readonly Verdict[];
  readonly hasTalk: boolean;
}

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

export function weigh(play: Play, post: Post, account: Account): Weighed {
  const read: Hearing = { game: play, post, parts: account.parts, finds: account.finds, talk: account.talk };
  const hearing = { ...read, finds: read.finds.flatMap((find) => find.type.situate?.(find, read) ?? find) };
  const judged = hearing.finds.map((find) => ({ find, doubt: doubtOn(find, hearing) }));
  const moves = judged.flatMap(({ find, doubt }) => (doubt ? [] : find));
  const rest = withoutLookalikes(hearing, judged);
  const { talk } = rest;
  const overheard = talk.length === 0 ? [] : play.registry.moves.all.flatMap((type) => type.overhear?.(rest) ?? []);

  const worthSaying = (verdicts: readonly Verdict[]): Verdict[] =>
    verdicts.map((verdict) => vetted(play, post, verdict)).filter(({ outcome }) => outcome !== "ignored");
  const doubts = worthSaying([
    ...judged.flatMap(({ doubt }) => doubt ?? []),
    ...account.nearMisses.map(({ type, remark }) => nearMiss(hearing, type, remark)),
    ...overheard,
  ]);
  const hasGuess = doubts.some((doubt) => doubt.outcome !== "unclear" || doubt.guess);
  const [nudge] = moves.length > 0 || hasGuess ? [] : worthSaying(nudges(play, post));
  const isBetter = nudge && (doubts.length === 0 || (nudge.outcome === "unclear" && nudge.guess));
  return {
    moves,
    doubts: isBetter ? [nudge] : doubts,
    hasTalk: talk.some(({ isBesideMove }) => !isBesideMove),
  };
}

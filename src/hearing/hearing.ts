/** Weighs a whole mail before any of it is played, since the first of two votes could close the ballot. */

import type { Play } from "../engine/play.ts";
import { doubtOn } from "./checks.ts";
import {
  MERE_MENTION,
  type Find,
  type Hearing,
  type Move,
  type Post,
  type Remark,
  type Verdict,
} from "../engine/move.ts";
import { nearMiss, worthAsking } from "./questions.ts";
import type { Account } from "./read-moves.ts";

export interface Weighed {
  readonly moves: readonly Move[];
  /** What is to be said of all that will not be played. */
  readonly doubts: readonly Verdict[];
  readonly hasTalk: boolean;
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
  const doubts = [
    ...judged.flatMap(({ doubt }) => doubt ?? []),
    ...account.nearMisses.map(({ type, remark }) => nearMiss(hearing, type, remark)),
  ];
  return {
    moves,
    doubts: worthAsking(play, rest, doubts, moves.length > 0),
    hasTalk: rest.talk.some(({ isBesideMove }) => !isBesideMove),
  };
}

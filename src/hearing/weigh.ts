/** Weighs a whole mail before any of it is played, since the first of two votes could close the ballot. */

import type { Post } from "../engine/move.ts";
import type { Play } from "../engine/play.ts";
import { vote } from "../procedure/ballots/vote.ts";
import { doubtOn } from "./doubts/table.ts";
import type { Doubt } from "./finds/doubt.ts";
import { isFindOf, type Find, type Hearing, type Utterance, type WrittenMove } from "./finds/find.ts";
import type { ReadMail } from "./reading/read-moves.ts";
import { situate } from "./votes/situate.ts";
import { nearMiss, worthSaying } from "./worth-saying.ts";

interface Weighed {
  readonly moves: readonly WrittenMove[];
  /** What is to be said of all that will not be played. */
  readonly doubts: readonly Doubt[];
  readonly hasTalk: boolean;
}

function asUtterance({ part, place }: Find): Utterance {
  return { text: part.text, part, place, isBesideMove: false };
}

interface Judged {
  readonly find: Find;
  readonly doubt: Doubt | null;
}

/** What only looked like a move is talk after all, and is overheard with the rest of its sentence. */
function withoutLookalikes(hearing: Hearing, judged: readonly Judged[]): Hearing {
  const finds = judged.flatMap(({ find, doubt }) => (doubt?.outcome === "ignored" ? [] : find));
  const settled = new Set(
    judged.flatMap(({ find, doubt }) =>
      doubt?.outcome === "ignored" && doubt.hintsAtNothing ? find.place : [],
    ),
  );
  const rejoined = new Map(
    hearing.finds
      .filter(({ place }) => !finds.some((one) => one.place === place))
      .map((find) => [find.place, asUtterance(find)]),
  );
  const talk = [...hearing.talk.filter(({ place }) => !rejoined.has(place)), ...rejoined.values()]
    .filter(({ place }) => !settled.has(place))
    .toSorted((a, b) => a.place - b.place);
  return { ...hearing, finds, talk };
}

export function weigh(play: Play, post: Post, readMail: ReadMail): Weighed {
  const read: Hearing = { game: play, post, ...readMail };
  const hearing = {
    ...read,
    finds: read.finds.flatMap((find) => (isFindOf(vote, find) ? situate(find, read) : find)),
  };
  const judged = hearing.finds.map((find) => ({ find, doubt: doubtOn(find, hearing) }));
  const moves = judged.flatMap(({ find, doubt }) => (doubt ? [] : find));
  const rest = withoutLookalikes(hearing, judged);
  const doubts = [
    ...judged.flatMap(({ doubt }) => doubt ?? []),
    ...readMail.nearMisses.map(({ type, utterance }) => nearMiss(hearing, type, utterance)),
  ];
  return {
    moves,
    doubts: worthSaying(play, rest, doubts, moves.length > 0),
    hasTalk: rest.talk.some(({ isBesideMove }) => !isBesideMove),
  };
}

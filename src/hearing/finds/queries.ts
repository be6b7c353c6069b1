/** The queries in which the bot has put its guesses to players, and what a reply to one says. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Post } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { sealed } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { DAY } from "../../english/durations.ts";
import { shorten } from "../../english/inflection.ts";
import { liveBallots, topicOf } from "../../procedure/ballots/ballot.ts";
import type { Guess } from "./doubt.ts";

/** A guess that holds a ballot open lasts as long as the ballot, and any other for this long. */
const LIFETIME = 3 * DAY;

const guessSchema = z.object({
  says: z.string(),
  words: z.string(),
  subject: z.string().optional(),
  topic: z.string().nullable(),
  holdsOpen: z.boolean().optional(),
});

const querySchema = z.object({
  id: z.int(),
  player: z.string(),
  /** Of the letter that asks it. */
  subject: z.string(),
  guesses: z.array(guessSchema),
  since: z.number(),
  openTopics: z.array(z.string()),
  wasPublic: z.boolean(),
});
/** One letter's "Did you mean ...?" A yes confirms all of its guesses. */
export type Query = z.infer<typeof querySchema>;

const queries = defineSlice("queries", { open: new Array<Query>(), nextId: 1 });

function isLive({ holdsOpen }: Guess, { since }: Query, at: number): boolean {
  return holdsOpen === true || at < since + LIFETIME;
}

function keeping(open: readonly Query[], isKept: (guess: Guess, query: Query) => boolean): Query[] {
  return open
    .map((query) => ({ ...query, guesses: query.guesses.filter((guess) => isKept(guess, query)) }))
    .filter(({ guesses }) => guesses.length > 0);
}

export const queryPut = queries.event({
  name: "query-put",
  schema: querySchema,
  apply(draft, query, at) {
    const isReplaced = ({ topic, holdsOpen }: Guess, { player }: Query): boolean =>
      holdsOpen === true &&
      player === query.player &&
      query.guesses.some((one) => one.holdsOpen && one.topic === topic);
    draft.open = [
      ...keeping(draft.open, (guess, old) => isLive(guess, old, at) && !isReplaced(guess, old)),
      query,
    ];
    draft.nextId = query.id + 1;
  },
  unsealed: sealed,
});

export const queryAnswered = queries.event({
  name: "query-answered",
  schema: z.object({ id: z.int() }),
  apply(draft, { id }) {
    draft.open = draft.open.filter((query) => query.id !== id);
  },
  unsealed: sealed,
});

/** Events have overtaken the guesses that held a topic open: one player's, or everyone's. */
export const guessesDropped = queries.event({
  name: "guesses-dropped",
  schema: z.object({ topic: z.string(), player: z.string().nullable() }),
  apply(draft, { topic, player }) {
    draft.open = keeping(
      draft.open,
      (guess, query) =>
        !guess.holdsOpen || guess.topic !== topic || (player ?? query.player) !== query.player,
    );
  },
  unsealed: sealed,
});

/** The players whose answers a topic is waiting for. */
export function awaitedOn(game: Game, topic: string): string[] {
  return game
    .get(queries)
    .open.filter(({ guesses }) => guesses.some((guess) => guess.holdsOpen && guess.topic === topic))
    .map(({ player }) => player);
}

export function dropGuesses(play: Play, topic: string, player: string | null): void {
  if (awaitedOn(play, topic).some((awaited) => awaited === (player ?? awaited)))
    play.record(guessesDropped, { topic, player });
}

/** The topics that a move could be about now, which a held mail keeps as its own. */
export function topicsOpenIn(game: Game): string[] {
  return liveBallots(game).map(topicOf);
}

const ASKING = "Did you mean";

export function putQuery(play: Play, player: string, post: Post, guesses: Guess[], isSecret: boolean): Query {
  const [only, second] = guesses;
  const what = only && !second && !isSecret ? shorten(only.says, 60) : "this";
  const query = {
    id: play.get(queries).nextId,
    player,
    subject: `${ASKING} ${what}?`,
    guesses,
    since: post.held?.since ?? play.at,
    openTopics: [...(post.held?.openTopics ?? topicsOpenIn(play))],
    wasPublic: post.isPublic,
  };
  play.record(queryPut, query);
  return query;
}

/** A query's thread is also about what the query was, so that "AGAINST" is as good a reply as "no". */
export function topicOfQuery({ id }: Query, about: string | null): string {
  return `query:${id} ${about ?? ""}`.trim();
}

export interface Response {
  /** Missing if it has been answered or overtaken. */
  readonly query: Query | undefined;
  readonly word: "yes" | "no" | null;
  /** The mail without that word, which must never be taken for a vote. */
  readonly rest: Post;
}

const YES =
  "yes|y|yeah|yea|yep|yup|aye|ok|okay|sure|correct|right|exactly|indeed|confirm(?:ed)?|i (?:did|do|confirm)|that'?s (?:right|correct|it)|👍";
const ANSWER = new RegExp(
  String.raw`^\W*?(?:(?:oh|oops|sorry)\W+)?(?:(${YES})|no|n|nope|nah)(?![\p{L}'])(?:[ ,.!]+(?:${YES}|please|thanks|thank you|sorry)(?![\p{L}']))*[^\p{L}\p{N}#?]*`,
  "iu",
);

/** Null unless the mail is in the thread of a query. The subject tells where a provider has replaced the Message-ID. */
export function responseIn(game: Game, post: Post): Response | null {
  const [, id, about = null] = /^query:(\d+)(?: (.+))?$/.exec(post.topic ?? "") ?? [];
  const isOwn = post.isReply && !post.isPublic && post.subject.startsWith(`${ASKING} `);
  if (id === undefined && !isOwn) return null;
  const own = keeping(
    game.get(queries).open,
    (guess, one) => one.player === post.player && isLive(guess, one, game.time),
  );
  const matching = own.filter((one) =>
    id === undefined ? one.subject === post.subject : one.id === Number(id),
  );
  const query = matching.length === 1 ? matching[0] : undefined;
  const said = post.words
    .split("\n")
    .filter((line) => line.trim() === "" || !isCourtesy(line.trim(), [post.player ?? "", post.displayName]))
    .join("\n")
    .trim();
  const [answer = "", yes] = ANSWER.exec(said) ?? [];
  const words = said.slice(answer.length);
  const { stretches: _, ...unquoted } = post;
  const topic = id === undefined ? (query?.guesses[0]?.topic ?? post.topic) : about;
  const word = yes === undefined ? "no" : "yes";
  return { query, word: answer === "" ? null : word, rest: { ...unquoted, words, body: words, topic } };
}

/** The mail that a confirmed guess stands for, as of the time of the mail that it was a guess at. */
export function postFor(
  guess: Guess,
  post: Post,
  query: Pick<Query, "since" | "openTopics" | "wasPublic"> | null,
): Post {
  const { words, subject = "", topic } = guess;
  const { stretches: _, ...unquoted } = post;
  const then = query && {
    isPublic: query.wasPublic,
    held: { since: query.since, openTopics: query.openTopics },
  };
  return { ...unquoted, words, body: words, subject, isReply: false, topic, answersLetterOf: null, ...then };
}

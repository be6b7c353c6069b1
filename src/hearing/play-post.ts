import type { Notice } from "../engine/document.ts";
import { Game } from "../engine/game.ts";
import { isOver } from "../engine/lifetime.ts";
import {
  answered,
  isSecretMove,
  refused,
  secrecyHook,
  secretHintHook,
  unclear,
  type MailedDraft,
  type Move,
  type Post,
  type Verdict,
} from "../engine/move.ts";
import type { Play } from "../engine/play.ts";
import { SECRET_TOPIC } from "../engine/sight.ts";
import { wake } from "../procedure/players/activity.ts";
import type { Doubt, Guess } from "./finds/doubt.ts";
import type { WrittenMove } from "./finds/find.ts";
import {
  postFor,
  putQuery,
  queryAnswered,
  responseIn,
  topicOfQuery,
  type Query,
  type Response,
} from "./finds/queries.ts";
import { playMove, rehearseEach } from "./play-move.ts";
import { isTooLongToRead, readMoves, type ReadMail } from "./reading/read-moves.ts";
import { newsOf, replyTo, summarise, type News, type Played } from "./receipts.ts";
import { opensCondition, repairs } from "./text/markers.ts";
import { weigh } from "./weigh.ts";
import { noteQueriedTalk } from "./worth-saying.ts";

export interface PostResult {
  readonly outcome: Verdict["outcome"];
  readonly reason: string;
  /** The one private letter that a mail may get. */
  readonly reply: Notice | null;
  /** A draft that is owed a letter of its own. */
  readonly draft: MailedDraft | null;
  /** The moves that are no secret, and what they are about. */
  readonly news: { readonly moves: readonly News[]; readonly topic: string | null };
  /** What replies to this mail will be about. */
  readonly topic: string | null;
  /** The reply says only that the mail had no move. */
  readonly isShrug: boolean;
  /** It is not for other players' eyes. */
  readonly isPrivate: boolean;
  /** It has no secret that the bot could read, but its author must say whether others may see it. */
  readonly mightBeSecret: boolean;
  /** It has moves, and nothing else. */
  readonly isOnlyMoves: boolean;
  /** The reply says only that its moves were played, and none was a secret. */
  readonly isMereReceipt: boolean;
}

interface Outcome {
  readonly results: readonly Played[];
  readonly query?: Query | undefined;
  readonly hasTalk?: boolean;
}

const BY_WEIGHT = ["played", "refused", "unclear", "answered"] as const;

const NO_MOVE =
  'The bot found no move or question in your mail, so nothing was counted. Write "help" to see what it understands, or "status".';
const NO_QUERY = refused(
  "That question is no longer open: it has been answered, or the game has moved on. If you still want the move, send it in full.",
);
const LEFT_UNPLAYED = answered({
  subject: "Nothing was played",
  blocks: ["The bot has dropped its guess. If you meant another move, send it by itself."],
});

function unplayed(verdict: Verdict): Played {
  return { verdict, events: [], remarks: [], wasAnnounced: false };
}

function draftIn({ verdict }: Played): MailedDraft | undefined {
  return verdict.outcome === "answered" ? verdict.draft : undefined;
}

function greet(play: Play, { player }: Post, moves: readonly Move[]): Played[] {
  if (player === null || isOver(play) || moves.every(({ type }) => type.isInquiry)) return [];
  const greeting = wake(play, player);
  play.settle();
  return greeting === null ? [] : [unplayed(greeting)];
}

function playEach(play: Play, moves: readonly WrittenMove[], post: Post, { finds }: ReadMail): Played[] {
  const read = { ...post, moves: finds.map(({ type }) => type) };
  return [...greet(play, post, moves), ...moves.map((move) => playMove(play, move, read))];
}

function pastLimit(game: Game, post: Post, { finds, nearMisses }: ReadMail): Verdict | null {
  const { movesPerMail, proposalCharacters } = game.venue.limits;
  if (finds.length === 0 && post.player !== null && isTooLongToRead(game, post))
    return refused(
      `The bot looks for moves in at most ${proposalCharacters} characters of your own words, and this mail has more. Send any move by itself.`,
    );
  return finds.length + nearMisses.length > movesPerMail
    ? refused(
        `A mail may hold at most ${movesPerMail} moves, so none of these was played. Send them in several mails.`,
      )
    : null;
}

function guessesIn(doubts: readonly Doubt[]): Guess[] {
  const guesses = doubts.flatMap((doubt) => (doubt.outcome === "unclear" && doubt.guess) || []);
  // Of two guesses at one ballot, the later words are the likelier.
  return [...new Map(guesses.map((guess) => [guess.holdsOpen ? guess.topic : guess.words, guess])).values()];
}

/** A player who comes back and asks what they missed is told once. */
function isToldIn(results: readonly Played[], doubt: Doubt): boolean {
  const [lead] = doubt.outcome === "answered" ? doubt.answer.blocks : [];
  return (
    lead !== undefined &&
    results.some(({ verdict }) => verdict.outcome === "played" && verdict.advice?.includes(lead))
  );
}

function playAll(play: Play, post: Post, readMail: ReadMail, isSecret: boolean): Outcome {
  const refusal = pastLimit(play, post, readMail);
  if (refusal) return { results: [unplayed(refusal)] };
  const { moves, doubts, hasTalk } = weigh(play, post, readMail);
  const guesses = guessesIn(doubts);
  noteQueriedTalk(play, post, doubts);
  // The query comes first, so that this mail's own moves cannot close a ballot that it is about.
  const query =
    post.player !== null && guesses.length > 0
      ? putQuery(play, post.player, post, guesses, isSecret)
      : undefined;
  const results = playEach(play, moves, post, readMail);
  play.settle();
  return {
    results: [...results, ...doubts.filter((doubt) => !isToldIn(results, doubt)).map(unplayed)],
    query,
    hasTalk,
  };
}

function confirm(play: Play, post: Post, query: Query): Played[] {
  return query.guesses.flatMap((guess) => {
    const meant = postFor(guess, post, query);
    const readMail = readMoves(play, meant);
    return readMail.finds.length === 0
      ? [unplayed(NO_QUERY)]
      : playEach(play, readMail.finds, meant, readMail);
  });
}

/** A yes counts only if nothing after it qualifies it. Any move in the reply stands in place of the guess. */
function respond(
  play: Play,
  { query, word, rest }: Response,
  readMail: ReadMail,
  isSecret: boolean,
): Outcome {
  const own = playAll(play, rest, readMail, isSecret);
  const hasMove = own.results.some(({ verdict }) => verdict.outcome === "played");
  const isQualified =
    /^(but|except|although|not)\b|\?/i.test(rest.words) || opensCondition(rest.words) || repairs(rest.words);
  const isYes = word === "yes" && !isQualified && !own.query;
  if (!query) return own.results.length > 0 || word === null ? own : { results: [unplayed(NO_QUERY)] };
  if (!isYes && word !== "no" && !hasMove) {
    const again = {
      results: [unplayed(unclear("The bot cannot tell whether that is a yes or a no."))],
      query,
    };
    return own.results.length > 0 ? own : again;
  }
  const topics = own.results.map(({ verdict }) => verdict.outcome === "played" && verdict.topic);
  const isRestated = ({ holdsOpen, topic, words }: Guess): boolean =>
    holdsOpen
      ? topics.includes(topic ?? "")
      : hasMove &&
        readMoves(play, { ...rest, words }).finds.some(({ type }) =>
          readMail.finds.some((find) => find.type === type),
        );
  const confirmed = isYes
    ? confirm(play, rest, { ...query, guesses: query.guesses.filter((guess) => !isRestated(guess)) })
    : [];
  play.record(queryAnswered, { id: query.id });
  play.settle();
  const results = [...confirmed, ...own.results];
  return { results: results.length > 0 ? results : [unplayed(LEFT_UNPLAYED)], query: own.query };
}

/** Talk on the list needs no answer, but a player who writes to the bot alone expects one. */
function expectsAnswer(game: Game, { player, isPublic }: Post): boolean {
  const { bot, list } = game.venue.addresses;
  return player !== null && !isPublic && bot !== list;
}

/** Plays the moves in a mail, each whole or not at all, and asks about what might be one. */
export function playPost(play: Play, mail: Post): PostResult {
  const response = responseIn(play, mail);
  const post = response?.rest ?? mail;
  const readMail = readMoves(play, post);
  const confirming = response?.query?.guesses.map((guess) => postFor(guess, post, null)) ?? [];
  const hasSecretMove =
    carriesSecretMove(play, readMail, post) ||
    confirming.some((one) => carriesSecretMove(play, readMoves(play, one), one));
  const isSecret = hasSecretMove || givesAwaySecret(play, post);
  // A secret that this very mail ends, as the last vote does, was still one when it was written.
  const before = new Game(play.registry, play.venue, play.state);
  const {
    query,
    hasTalk = false,
    ...heard
  } = response ? respond(play, response, readMail, isSecret) : playAll(play, post, readMail, isSecret);
  const isShrug =
    heard.results.every(({ verdict }) => verdict.outcome === "ignored") && expectsAnswer(play, post);
  const results = isShrug ? [unplayed(unclear(NO_MOVE))] : heard.results;
  const verdicts = results.map(({ verdict }) => verdict);
  const outcome =
    BY_WEIGHT.find((weight) => verdicts.some((verdict) => verdict.outcome === weight)) ?? "ignored";

  const isTold = verdicts.some(
    (verdict) => verdict.outcome === "answered" && verdict.answer.topic === SECRET_TOPIC,
  );
  const playedTopic = soleOf(
    verdicts.flatMap((one) => (one.outcome === "played" ? (one.topic ?? []) : [])),
    post.topic,
  );
  const topic = (hasSecretMove && !post.isPublic) || isTold ? SECRET_TOPIC : playedTopic;
  const about =
    query && topic !== SECRET_TOPIC
      ? soleOf(
          query.guesses.flatMap((guess) => guess.topic ?? []),
          topic,
        )
      : topic;
  const replyTopic = query ? topicOfQuery(query, about) : topic;
  const subject = isSecret || post.subject === "" ? "Your move" : `Re: ${post.subject}`;
  const summary = [...new Set(verdicts.map(summarise))].filter((line) => line !== "").join(" ");
  const toldNow = results.filter((result) => !draftIn(result));
  return {
    outcome,
    reason:
      hasSecretMove || (isSecret && query) ? "It holds a secret move." : summary || "There is no move in it.",
    reply:
      outcome === "ignored" || toldNow.length === 0
        ? null
        : {
            ...(isShrug ? { subject, blocks: [NO_MOVE] } : replyTo(toldNow, { subject, query, hasTalk })),
            ...(replyTopic !== null && { topic: replyTopic }),
          },
    draft: results.map(draftIn).find(Boolean) ?? null,
    news: { moves: newsOf(results), topic: playedTopic },
    topic,
    isShrug,
    mightBeSecret: !hasSecretMove && (isSecret || hintsAtSecret(before, post, readMail, verdicts)),
    isOnlyMoves: !hasTalk && (outcome === "played" || outcome === "refused"),
    isMereReceipt:
      !isSecret && !query && verdicts.every((one) => one.outcome === "played" && !one.advice?.length),
    isPrivate:
      isSecret ||
      response !== null ||
      [...readMail.finds, ...readMail.nearMisses].some(({ type }) => type.wording.isPrivate === true),
  };
}

/** The one topic, or `otherwise` if there is none. Several have none in common. */
function soleOf(topics: readonly string[], otherwise: string | null): string | null {
  return new Set(topics).size > 1 ? null : (topics[0] ?? otherwise);
}

function hintsAtSecret(game: Game, post: Post, { talk }: ReadMail, verdicts: readonly Verdict[]): boolean {
  if (post.isPublic) return false;
  const isAllPlayed = verdicts.length > 0 && verdicts.every(({ outcome }) => outcome === "played");
  const rest = isAllPlayed ? talk.map(({ text }) => text) : [post.words, post.isReply ? "" : post.subject];
  return game.registry.at(secretHintHook).some((hints) => hints(game, rest.join("\n\n")));
}

function carriesSecretMove(game: Game, { finds, nearMisses }: ReadMail, post: Post): boolean {
  return (
    finds.some(({ type, data }) => isSecretMove(game, type, data, post)) ||
    nearMisses.some(({ type }) => isSecretMove(game, type, null, post))
  );
}

export function givesAwaySecret(game: Game, post: Post, readMail?: ReadMail): boolean {
  return (
    post.topic === SECRET_TOPIC ||
    (readMail !== undefined && carriesSecretMove(game, readMail, post)) ||
    game.registry.at(secrecyHook).some((isSecret) => isSecret(game, post))
  );
}

interface Foresight {
  /** "answers" if it would only be answered, or asked about as talk. */
  readonly comesTo: "nothing" | "answers" | "moves";
  /** What its moves are about. */
  readonly topics: string[];
}

/** What a mail would come to, for deciding if its author is worth asking about. Nothing is changed. */
export function foresee(play: Play, post: Post, readMail: ReadMail): Foresight {
  const { moves, doubts } = weigh(play, post, readMail);
  const verdicts = rehearseEach(play, moves, post);
  const topics = [
    ...verdicts.flatMap((verdict) => (verdict.outcome === "played" && verdict.topic) || []),
    ...guessesIn(doubts).flatMap(({ holdsOpen, topic }) => (holdsOpen && topic) || []),
  ];
  const mayMove =
    readMail.nearMisses.length > 0 ||
    responseIn(play, post) !== null ||
    moves.some(({ type }) => !type.isInquiry) ||
    doubts.some((doubt) => doubt.outcome !== "answered" && !(doubt.outcome === "unclear" && doubt.talkOn));
  const otherwise = moves.length + doubts.length > 0 ? "answers" : "nothing";
  return { comesTo: mayMove ? "moves" : otherwise, topics: [...new Set(topics)] };
}

import { shorten } from "../../language/inflection.ts";
import { holdSecondThoughts, showRethinking } from "../../language/second-thoughts.ts";
import { attempt, Failure } from "../../program/run/scene.ts";
import { excerpt, type Notice } from "../document.ts";
import type { Game } from "../game.ts";
import { isOver, sayOutcome } from "../lifetime.ts";
import type { Play } from "../play.ts";
import { isPlayer } from "../roster.ts";
import { SECRET_TOPIC } from "../sight.ts";
import { refused, REPLACED, TAKEN_BACK, unclear } from "./move.ts";
import type { Move, MoveType, Post, Talk, Verdict } from "./move.ts";
import { isTooLongToRead, readMoves, type Utterance } from "./read-moves.ts";
import { newsOf, replyTo, summarise, type Played } from "./receipts.ts";

export interface PostResult {
  readonly outcome: Verdict["outcome"];
  readonly reason: string;
  /** The one private letter that a mail may get. */
  readonly reply: Notice | null;
  /** Moves that the list has to be told of, unless it sees the mail itself. */
  readonly news: Notice | null;
  /** What replies to this mail will be about. */
  readonly topic: string | null;
  /** It is not for other players' eyes. */
  readonly isPrivate: boolean;
}

const BY_WEIGHT = ["played", "refused", "unclear", "answered"] as const;
const NOT_A_PLAYER =
  'Only players can do that, and this address is not a player\'s. If you are one, write from the address that the bot has on file. To join, write: "I ask to join as <your name>."';

export function usageOf(type: MoveType, game: Game): readonly string[] {
  return [...new Set(type.usage?.(game) ?? type.examples)];
}

function isTooLate(game: Game, type: MoveType): boolean {
  return isOver(game) && !type.outlastsGame?.(game);
}

function decide(play: Play, { type, data }: Move, post: Post): Verdict {
  const { player } = post;
  if (isTooLate(play, type) && !type.isQuestion)
    return refused(`${sayOutcome(play)} No more moves can be made.`);
  if (player === null || !isPlayer(play, player))
    return type.decideForStranger?.(play, data, post) ?? refused(NOT_A_PLAYER);
  if (post.isPublic && type.isSecret?.(play, data, post))
    return refused(
      `That move is a secret, and the list has seen it, so it was not played. Send it, or a different one, to ${play.world.addresses.bot} alone.`,
    );
  for (const objection of play.registry.objections) {
    const verdict =
      (objection.to ?? type) === type ? objection.raise(play, data, { ...post, player }, type) : null;
    if (verdict) return verdict;
  }
  return type.decide(play, data, { ...post, player });
}

function orRefusal(verdict: Verdict | Failure): Verdict {
  if (!(verdict instanceof Failure)) return verdict;
  return refused(
    `The bot cannot carry out ${verdict.source ?? "the rules"} for that, since ${verdict.message}. Nothing has changed.`,
  );
}

function nearMiss(game: Game, type: MoveType, text: string): Verdict {
  const usage = usageOf(type, game);
  if (usage.length === 0 || isTooLate(game, type)) return { outcome: "ignored" };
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

function secondThoughtsOn(type: MoveType, talk: Talk): Verdict | null {
  if (type.isQuestion) return null;
  if (holdSecondThoughts(talk.after)) return TAKEN_BACK;
  // A move with doubts of its own is left to them: two votes may well be on two ballots.
  return !type.doubt && showRethinking(talk.untilRepeat) ? REPLACED : null;
}

/** Doubts are weighed before anything is played, since the first of two votes could close the ballot. */
function doubtsOn(game: Game, utterances: readonly Utterance[], post: Post): (Verdict | null)[] {
  return utterances.map((utterance) => {
    if (utterance.kind === "near-miss") {
      return post.player === null && !utterance.type.decideForStranger
        ? { outcome: "ignored" }
        : nearMiss(game, utterance.type, utterance.text);
    }
    const { move, talk } = utterance;
    const fellows = utterances.flatMap((other) =>
      other !== utterance && other.kind === "move" && other.move.type === move.type ? [other.move.data] : [],
    );
    const doubt = move.type.doubt?.(move.data, { game, post, fellows, talk });
    return doubt ?? secondThoughtsOn(move.type, talk);
  });
}

function playMove(play: Play, move: Move, post: Post): Played {
  const announcements = (): number =>
    play.letters.reduce((sum, { to, blocks }) => sum + (to ? 0 : blocks.length), 0);
  const before = announcements();
  const verdict = play.tentatively(
    () => orRefusal(attempt(() => decide(play, move, post))),
    ({ outcome }) => outcome === "played",
  );
  play.settle();
  return { verdict, remarks: play.takeRemarks(), wasAnnounced: announcements() > before };
}

function unplayed(verdict: Verdict): Played {
  return { verdict, remarks: [], wasAnnounced: false };
}

function greet(play: Play, player: string): Played[] {
  const receipts = play.registry.mechanics.flatMap((mechanic) => mechanic.greet?.(play, player) ?? []);
  play.settle();
  return receipts.map((receipt) => unplayed({ outcome: "played", receipt, news: null }));
}

function playAll(play: Play, utterances: readonly Utterance[], post: Post): Played[] {
  const { movesPerMail, proposalCharacters } = play.world.limits;
  if (utterances.length === 0 && post.player !== null && isTooLongToRead(play, post)) {
    return [
      unplayed(
        refused(
          `The bot looks for moves in at most ${proposalCharacters} characters of your own words, and this mail has more. Send any move by itself.`,
        ),
      ),
    ];
  }
  if (utterances.length > movesPerMail) {
    return [
      unplayed(
        refused(
          `A mail may hold at most ${movesPerMail} moves, so none of these was played. Send them in several mails.`,
        ),
      ),
    ];
  }
  const doubts = doubtsOn(play, utterances, post);
  const isMoving = utterances.some(
    (item, index) => item.kind === "move" && !item.move.type.isQuestion && !doubts[index],
  );
  const results = isMoving && post.player !== null && !isOver(play) ? greet(play, post.player) : [];
  for (const [index, utterance] of utterances.entries()) {
    const doubt = doubts[index];
    if (doubt) results.push(unplayed(doubt));
    else if (utterance.kind === "move") results.push(playMove(play, utterance.move, post));
  }
  return results;
}

const NO_MOVE = unclear(
  'The bot found no move or question in your mail. Write "help" to see what it understands, or "status".',
);

/** Talk on the list needs no answer, but a player who writes to the bot alone expects one. */
function nudges(game: Game, post: Post): Verdict[] {
  const { player, isPublic, isReply } = post;
  if (player === null || isOver(game)) return [];
  const [nudge] = game.registry.mechanics.flatMap(
    (mechanic) => mechanic.nudge?.(game, { ...post, player }) ?? [],
  );
  if (nudge) return [nudge];
  // Answering a reply could start an endless exchange with an autoresponder.
  const isForBot = !isPublic && !isReply && game.world.addresses.bot !== game.world.addresses.list;
  return isForBot ? [NO_MOVE] : [];
}

/** Plays the moves in a mail, each whole or not at all. */
export function playPost(play: Play, post: Post): PostResult {
  const utterances = readMoves(play, post);
  const hasSecretMove = holdsSecretMove(play, utterances, post);
  const isSecret = hasSecretMove || givesAwaySecret(play, post, []);
  const moved = playAll(play, utterances, post);
  const results = moved.some(({ verdict }) => verdict.outcome !== "ignored")
    ? moved
    : nudges(play, post).map(unplayed);
  const verdicts = results.map(({ verdict }) => verdict);
  const outcome =
    BY_WEIGHT.find((weight) => verdicts.some((verdict) => verdict.outcome === weight)) ?? "ignored";

  const topics = new Set(
    verdicts.flatMap((verdict) => (verdict.outcome === "played" ? (verdict.topic ?? []) : [])),
  );
  const topic = topics.size > 1 ? null : ([...topics][0] ?? post.topic);
  const isPrivate =
    isSecret ||
    utterances.some((item) => (item.kind === "move" ? item.move.type : item.type).isPrivate === true);
  const subject = isSecret || post.subject === "" ? "Your move" : `Re: ${post.subject}`;
  const isTold = verdicts.some(
    (verdict) => verdict.outcome === "answered" && verdict.answer.topic === SECRET_TOPIC,
  );
  const summary = [...new Set(verdicts.map(summarise))].filter((line) => line !== "").join(" ");
  return {
    outcome,
    reason: hasSecretMove ? "It holds a secret move." : summary || "There is no move in it.",
    reply: outcome === "ignored" ? null : replyTo(results, subject),
    news: newsOf(results, topic),
    topic: (hasSecretMove && !post.isPublic) || isTold ? SECRET_TOPIC : topic,
    isPrivate,
  };
}

function holdsSecretMove(game: Game, utterances: readonly Utterance[], post: Post): boolean {
  return utterances.some((item) =>
    item.kind === "move"
      ? item.move.type.isSecret?.(game, item.move.data, post)
      : item.type.isSecret?.(game, null, post),
  );
}

export function givesAwaySecret(
  game: Game,
  post: Post,
  utterances: readonly Utterance[] = readMoves(game, post),
): boolean {
  return (
    post.topic === SECRET_TOPIC ||
    holdsSecretMove(game, utterances, post) ||
    game.registry.mechanics.some((mechanic) => mechanic.isSecret?.(game, post))
  );
}

import type { Game } from "../engine/game.ts";
import { isOver, sayOutcome } from "../engine/lifetime.ts";
import {
  isSecretMove,
  objectionsHook,
  refused,
  type Move,
  type MoveType,
  type Post,
  type Verdict,
} from "../engine/move.ts";
import type { Play } from "../engine/play.ts";
import { isPlayer } from "../engine/roster.ts";
import { quantity } from "../english/inflection.ts";
import { attempt, Failure } from "../language/run/scene.ts";
import { sayWait } from "../procedure/players/joining.ts";
import type { WrittenMove } from "./finds/find.ts";
import { summarise, type Played } from "./receipts.ts";

const NOT_A_PLAYER =
  'Only players can do that, and this address is not a player\'s. If you are one, write from the address that the bot has on file. To join, write: "I ask to join as <your name>."';

export function isTooLate(game: Game, type: MoveType): boolean {
  return isOver(game) && !type.outlastsGame?.(game);
}

function decideForStranger(play: Play, { type, data }: Move, post: Post): Verdict {
  const wait = sayWait(play, post.address);
  if (wait !== null && !type.isInquiry) return refused(wait);
  return type.decideForStranger?.(play, data, post) ?? refused(wait ?? NOT_A_PLAYER);
}

export function decideMove(play: Play, { type, data }: Move, post: Post): Verdict {
  const { player } = post;
  if (isTooLate(play, type) && !type.isInquiry)
    return refused(`${sayOutcome(play)} No more moves can be made.`);
  if (player === null || !isPlayer(play, player)) return decideForStranger(play, { type, data }, post);
  const isHidden = isSecretMove(play, type, data, post);
  if (post.isPublic && isHidden)
    return refused(
      `That move is a secret, and the list has seen it, so it was not played. Send it, or a different one, to ${play.venue.addresses.bot} alone.`,
    );
  const own = { ...post, player };
  for (const objection of play.registry.at(objectionsHook).flat()) {
    const verdict = (objection.to ?? type) === type ? objection.raise(play, data, own, type) : null;
    if (verdict) return verdict;
  }
  const verdict = type.decide(play, data, own);
  return isHidden && verdict.outcome === "played" ? { ...verdict, news: null } : verdict;
}

function orRefusal(verdict: Verdict | Failure): Verdict {
  if (!(verdict instanceof Failure)) return verdict;
  return refused(
    `The bot cannot carry out ${verdict.source ?? "the rules"} for that, since ${verdict.message}. Nothing has changed.`,
  );
}

function playOnce(play: Play, move: Move, post: Post): Played {
  const announcements = (): number =>
    play.letters.reduce((sum, { to, blocks }) => sum + (to ? 0 : blocks.length), 0);
  const [before, first] = [announcements(), play.events.length];
  const verdict = play.tentatively(
    () => orRefusal(attempt(() => decideMove(play, move, post))),
    ({ outcome }) => outcome === "played",
  );
  play.settle();
  return {
    verdict,
    events: play.events.slice(first),
    remarks: play.takeRemarks(),
    wasAnnounced: announcements() > before,
  };
}

/** Each repeat is a move of its own under the rules, and the first that is refused ends them. */
export function playMove(play: Play, move: WrittenMove, post: Post): Played {
  play.finishNews();
  const start = play.events.length;
  const first = playOnce(play, move, post);
  if (!move.times || first.verdict.outcome !== "played") return first;
  const { asked, allowed } = move.times;
  const [verdicts, remarks] = [[first.verdict], [...first.remarks]];
  let why = `A mail may hold at most ${play.venue.limits.movesPerMail} moves.`;
  while (verdicts.length < allowed) {
    const next = playOnce(play, move, post);
    if (next.verdict.outcome !== "played") {
      why = summarise(next.verdict);
      break;
    }
    verdicts.push(next.verdict);
    remarks.push(...next.remarks);
  }
  const made = verdicts.length;
  const receipt = `${[...new Set(verdicts.map(summarise))].join(" ")} That was played ${quantity(made, "time")}.`;
  const news = [...new Set(verdicts.flatMap((one) => one.news ?? []))].join(" ");
  const unplayed = made < asked ? [`Not played, ${asked - made} of the ${asked}: ${why}`] : [];
  const verdict = {
    ...first.verdict,
    receipt,
    news: news === "" ? null : `${news} That is done ${quantity(made, "time")}.`,
    advice: [...unplayed, ...(first.verdict.advice ?? [])],
  };
  return { ...first, verdict, events: play.events.slice(start), remarks };
}

/** What would come of each of these moves in turn. Nothing is changed. */
export function rehearseEach(play: Play, moves: readonly Move[], post: Post): Verdict[] {
  return play.tentatively(
    () => moves.map((move) => orRefusal(attempt(() => decideMove(play, move, post)))),
    () => false,
  );
}

/** Why these moves would not all be played, if they would not. */
export function rehearse(play: Play, moves: readonly Move[], post: Post): Verdict | undefined {
  return rehearseEach(play, moves, post).find(({ outcome }) => outcome !== "played");
}

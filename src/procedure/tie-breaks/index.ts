import type { Game } from "../../engine/game.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook, type Play } from "../../engine/play.ts";
import { played, refused, secrecyHook, unclear, type Post, type Verdict } from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { joinWords } from "../../english/inflection.ts";
import { around, choice } from "../../english/phrase.ts";
import { ballotClosed, ballotTied, sayBallot, voterDropped } from "../ballots/ballot.ts";
import { holderOf } from "../../world/state/seats.ts";
import {
  commit,
  contestEnded,
  contests,
  roundBegan,
  saltFor,
  throwSealed,
  throwsRevealed,
  topicOfContest,
  type Contest,
  type Shape,
} from "./contest.ts";
import {
  barredChampion,
  beginTieBreak,
  endContest,
  sayThrowers,
  showHands,
  throwing,
  tiedBallot,
} from "./rounds.ts";

const SHAPES = { rock: "rock|stone", paper: "paper", scissors: "scissors?" };
const shape = choice(SHAPES);

export function shapesNamedIn(text: string): number {
  return Object.values(SHAPES).filter((words) => new RegExp(`\\b(${words})\\b`, "i").test(text)).length;
}

export function openTo(game: Game, player: string | null): Contest[] {
  return [...game.get(contests).values()].filter(({ sides }) =>
    sides.some(({ eligible }) => player !== null && eligible.includes(player)),
  );
}

export function isInThread(post: Post): boolean {
  return post.topic?.startsWith("tie:") === true || /^(tie-break|reminder to throw)\b/i.test(post.subject);
}

function notAChampion(game: Game, player: string): Verdict {
  const bar = game.law.all(barredChampion).find(({ value }) => holderOf(game, value.position) === player);
  return bar && game.get(contests).size > 0
    ? refused(`The ${bar.value.position} is never a champion.`, bar)
    : refused("No tie-break is waiting for a throw from you.");
}

export const throwShape = defineMove<{ shape: Shape; isBare: boolean }>({
  name: "throw",
  wording: {
    purpose: "throw in a tie-break, in private to the bot",
    examples: ["I throw rock."],
    usage: (game) =>
      game.get(contests).size > 0 ? ["I throw rock.", "I throw paper.", "I throw scissors."] : [],
    isPrivate: true,
    says: around("(throw|choose|play|pick) [a|:]", shape).map((thrown) => ({ shape: thrown, isBare: false })),
    bare: shape.map((thrown) => ({ shape: thrown, isBare: true })),
    resembles: beginning("throw"),
  },
  decide(play, move, post) {
    const { player } = post;
    if (post.isPublic)
      return refused(
        `A throw that the list has seen does not count. Send one, perhaps a different one, to ${play.venue.addresses.bot} alone.`,
      );
    const own = openTo(play, player);
    const [contest, another] = post.topic?.startsWith("tie:")
      ? own.filter((one) => topicOfContest(one) === post.topic)
      : own;
    const side = contest?.sides.find(({ eligible }) => eligible.includes(player));
    if (!contest || !side) return notAChampion(play, player);
    if (another)
      return unclear(
        "You are in more than one tie-break. Reply to the announcement of the one that you mean.",
      );
    if (side.sealed)
      return refused(
        `${side.sealed.player === player ? "You have" : `${side.sealed.player} has`} already thrown for your side in this round.`,
      );
    if (post.held && (throwing.find(play, String(contest.ballot))?.opensAt ?? 0) > post.held.since)
      return refused("That round ended while this mail was held.");
    const commitment = commit(saltFor(play, contest, player), move.shape);
    play.record(throwSealed, { ballot: contest.ballot, side: side.side, player, commitment });
    return played(
      "Your throw is in, and stays secret until every side has thrown.",
      null,
      topicOfContest(contest),
    );
  },
});

/** Ends contests whose tie has gone, and shows the hands of those that wait for nobody. */
function keepContests(play: Play): void {
  for (const contest of play.get(contests).values()) {
    if (!tiedBallot(play, contest.ballot)) endContest(play, contest.ballot);
    else if (contest.sides.every(({ sealed, eligible }) => sealed !== null || eligible.length === 0))
      showHands(play, contest);
  }
}

function sayContest(game: Game, contest: Contest): string[] {
  const ballot = tiedBallot(game, contest.ballot);
  const waiting = contest.sides.flatMap(({ side, sealed, eligible }) =>
    sealed || eligible.length === 0 ? [] : [sayThrowers(side, eligible)],
  );
  return ballot
    ? [
        `Tie-break of ${sayBallot(ballot)}: throw ${throwing.sayDeadline(game, String(ballot.id))}. Yet to throw: ${joinWords(waiting)}.`,
      ]
    : [];
}

const givens = defineGivens("tie-break-given", {
  secret: {
    example: "Champions send their throws to the bot in private.",
    pattern: "champions send their throws to the bot in private",
    says: "A throw counts only if it is sent to the bot alone.",
  },
  sealed: {
    example: "The bot keeps the throws secret until all are in.",
    pattern: "the bot keeps the throws secret until all are in",
    says: "No throw is shown to anyone until every side has thrown.",
  },
});

export const tieBreaksMechanic: Mechanic = {
  name: "Tie-breaks",
  exports: {
    deeds: [
      { name: "throw", says: "throw in a tie-break", pattern: "throw in a tie break", moves: [throwShape] },
    ],
  },
  clauses: [barredChampion, givens],
  moves: [throwShape],
  events: [roundBegan, throwSealed, throwsRevealed, contestEnded],
  windows: [throwing],
  reactions: [on(ballotTied, beginTieBreak)],
  hooks: [
    upkeepHook({ after: [roundBegan, throwSealed, ballotClosed, voterDropped], run: keepContests }),
    secrecyHook(
      (game, post) =>
        isInThread(post) ||
        /\bI\s+throw\b/i.test(`${post.subject}\n${post.words}`) ||
        (game.get(contests).size > 0 && shapesNamedIn(`${post.subject}\n${post.words}`) > 0),
    ),
    dutiesHook((game, player) =>
      [...game.get(contests).values()].flatMap(({ ballot, sides }) =>
        sides.some(({ sealed, eligible }) => !sealed && eligible.includes(player))
          ? [`Throw in the tie-break ${throwing.sayDeadline(game, String(ballot))}.`]
          : [],
      ),
    ),
    agendaHook((game) =>
      [...game.get(contests).values()]
        .flatMap((contest) => sayContest(game, contest))
        .map((line) => calling(line)),
    ),
  ],
};

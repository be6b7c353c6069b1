import { z } from "zod";
import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { activeNames, playerNames } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { timeAllowed } from "../ballots/settings.ts";
import { proposing } from "../proposals/table-settings.ts";
import { noTurns, passing, turnOrder, turnTime } from "./clauses.ts";

export interface Turn {
  player: string;
  /** The proposal made on this turn. */
  proposal: number | null;
  isOver: boolean;
  /** How many turns before this one were skipped in a row. */
  skips: number;
  /** The order of play when it began, which still tells who is next if its player leaves. */
  order: string[];
}

interface Rota {
  turn: Turn | null;
  /** How many rounds of turns are over. One ends when the turn comes to a player who has had theirs. */
  rounds: number;
  hadTurns: string[];
  /** Those who are to lose a turn, once for each. */
  losing: string[];
  /** The questions that the players have agreed not to wait for. */
  waived: number[];
}

export const rota = defineSlice<Rota>("turns", {
  turn: null,
  rounds: 0,
  hadTurns: [],
  losing: [],
  waived: [],
});

export const roundEnded = rota.event({
  name: "round-ended",
  schema: z.object({ number: z.int() }),
  apply: (draft, { number }) => Object.assign(draft, { rounds: number, hadTurns: [] }),
});

export const turnLost = rota.event({
  name: "turn-lost",
  schema: z.object({ player: z.string(), isTaken: z.boolean() }),
  apply(draft, { player, isTaken }) {
    if (isTaken) draft.losing.splice(draft.losing.indexOf(player), 1);
    else draft.losing.push(player);
  },
  news: ({ player, isTaken }) => (isTaken ? `${player} lost a turn.` : null),
});

export const questionsWaived = rota.event({
  name: "questions-waived",
  schema: z.object({ numbers: z.array(z.int()) }),
  apply: (draft, { numbers }) => (draft.waived = numbers),
});

export function mayHoldTurns({ law }: Pick<Game, "law">): boolean {
  return law.variants(noTurns).length > 0;
}

/** The rule that keeps the next turn from beginning. */
export function holdingRule(game: Game): Entry | undefined {
  return hasTurns(game) && !currentTurn(game) ? game.law.get(noTurns) : undefined;
}

export const turnBegan = rota.event({
  name: "turn-began",
  schema: z.object({ player: z.string(), skips: z.int(), order: z.array(z.string()) }),
  apply(draft, turn) {
    draft.turn = { ...turn, proposal: null, isOver: false };
    if (!draft.hadTurns.includes(turn.player)) draft.hadTurns.push(turn.player);
  },
});

export const turnTaken = rota.event({
  name: "turn-taken",
  schema: z.object({ proposal: z.int() }),
  apply: (draft, { proposal }) => draft.turn && (draft.turn.proposal = proposal),
});

export const turnEnded = rota.event({
  name: "turn-ended",
  schema: z.object({ player: z.string(), how: z.enum(["played", "passed", "skipped", "forfeited"]) }),
  apply: (draft, { how }) =>
    draft.turn &&
    Object.assign(draft.turn, { isOver: true, skips: how === "skipped" ? draft.turn.skips + 1 : 0 }),
  news: ({ player, how }) => (how === "skipped" ? `${player}'s turn was skipped.` : null),
});

export const turnsStopped = rota.event({
  name: "turns-stopped",
  schema: z.object({}),
  apply: (draft) => (draft.turn = null),
});

export function currentTurn(game: Game): Turn | null {
  const { turn } = game.get(rota);
  return turn && !turn.isOver && !isOver(game) ? turn : null;
}

function howToPlay(game: Game): string {
  const ending = game.law.all(passing)[0] ? ', or write "I pass."' : ".";
  const { bot, list } = game.venue.addresses;
  return `mail ${bot === list ? bot : "the list"} ${playing.sayDeadline(game, "")} with a subject such as "Proposal: Hats"${ending}`;
}

export function callToPlay(game: Game, player: string): string {
  return `It is ${player}'s turn. ${player}, ${howToPlay(game)}`;
}

export const playing: WindowType = defineWindow({
  name: "turn",
  expire(play) {
    const turn = currentTurn(play);
    if (turn)
      play.record(turnEnded, { player: turn.player, how: "skipped" }, play.law.get(turnTime)?.rule ?? null);
  },
  remind(play) {
    const turn = currentTurn(play);
    if (!turn) return;
    const step =
      turn.proposal === null
        ? howToPlay(play)
        : `start the vote on #${turn.proposal} ${playing.sayDeadline(play, "")}.`;
    play.tell(
      { player: turn.player },
      {
        subject: "Reminder: it is your turn",
        blocks: [`It is still your turn. To keep it from being skipped, ${step}`],
      },
    );
  },
});

export function byFirstName(names: readonly string[]): string[] {
  return names.toSorted((a, b) => a.localeCompare(b, "en", { sensitivity: "base" }));
}

export function orderOfPlay(game: Game): string[] {
  const order = game.law.get(turnOrder)?.value.order;
  if (order === "alphabet") return byFirstName(playerNames(game));
  if (order === "surname") {
    const surnameFirst = (name: string): string => name.replace(/^(.*) (\S+)$/, "$2 $1");
    return playerNames(game).toSorted((a, b) =>
      surnameFirst(a).localeCompare(surnameFirst(b), "en", { sensitivity: "base" }),
    );
  }
  return order === "reverse" ? playerNames(game).toReversed() : playerNames(game);
}

/** After a whole round of skipped turns, further ones are left to the digest. */
export function beginTurn(play: Play, player: string, skips: number, lead: Block[] = []): void {
  const isQuiet = skips >= Math.max(1, activeNames(play).length);
  play.record(turnBegan, { player, skips, order: orderOfPlay(play) }, play.law.get(turnOrder)?.rule ?? null);
  const window = playing.open(play, "", timeAllowed(play, turnTime), { isQuiet });
  const isLastTold = skips + 1 >= activeNames(play).length && skips > 0;
  const notice = isLastTold
    ? [
        'If this turn is skipped too, turns go on unannounced until someone moves. The digest and "status" say whose it is.',
      ]
    : [];
  if (!isQuiet)
    play.postscript({
      subject: `It is ${player}'s turn`,
      windows: [window],
      blocks: [...lead, callToPlay(play, player), ...notice],
    });
}

export function hasTurns({ law }: Game): boolean {
  return law.get(turnOrder) !== undefined || law.all(proposing).some(({ value }) => value.onTurn);
}

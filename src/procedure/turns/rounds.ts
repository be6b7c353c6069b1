/** Rounds of turns, lost turns, and turns that wait for a judgement. */

import { z } from "zod";
import { defineOccasion, plainly, type Act } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refused } from "../../engine/move.ts";
import { isEvent } from "../../engine/state.ts";
import { defineMove } from "../../engine/wording.ts";
import { joinWords } from "../../english/inflection.ts";
import { ORDINALS, wholeNumber } from "../../english/numbers.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import type { Result } from "../ballots/ballot.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { asTest } from "../ballots/threshold.ts";
import { appealing, closeIfFinal } from "../judgements/lifecycle.ts";
import { holdingUp } from "../rota/clauses.ts";
import { holdingQuestions } from "./keeping.ts";
import {
  currentTurn,
  holdingRule,
  questionsWaived,
  rota,
  roundEnded,
  turnEnded,
  turnLost,
} from "../rota/rota.ts";

const MOST_LOST_TURNS = 10;
const ROUND = "[full|complete] round of turns";

export const endOfRound = defineOccasion({
  name: "round-end",
  on: roundEnded,
  examples: ["Whenever a round of turns ends, each player gains 1 point."],
  roles: {},
  happens: oneOf(
    plainly(`a ${ROUND} ends`),
    oneOf(
      ...ORDINALS.map((word, before) => phrase`the ${word} ${ROUND} ends`.as(before + 1)),
      around("round", wholeNumber, "of turns ends"),
    ).map((number) => ({ detail: String(number) })),
  ),
  says: ({ detail }) => `${detail === undefined ? "a round" : `round ${detail}`} of turns ends`,
  cast: ({ number }, { detail = String(number) }) => (detail === String(number) ? {} : null),
});

export const losingATurn: Act = {
  name: "lose-turn",
  examples: ["Whenever a player is robbed, they lose their next turn."],
  does: plainly(`(loses?|miss|misses|skips?) ((${THEIR}) next turn|a turn)`),
  says: () => "loses their next turn",
  run(play, player, _particulars, { rule, source }) {
    if (play.get(rota).losing.filter((other) => other === player).length >= MOST_LOST_TURNS) return;
    play.record(turnLost, { player, isTaken: false }, rule);
    play.remark(`${player} will lose a turn (${source}).`);
  },
};

export const endingATurn: Act = {
  name: "end-turn",
  examples: ["Whenever a player dances, their turn ends."],
  does: plainly(`ends? (${THEIR}) turn`),
  theirs: plainly("turn (ends|is over)"),
  says: () => "ends their turn",
  run(play, player, _particulars, { rule, source }) {
    // Or a rule that ends each turn as it begins would pass it round for ever.
    const hasComeRound = play.events.some(
      (event) => isEvent(turnEnded, event) && event.data.player === player,
    );
    if (currentTurn(play)?.player !== player || hasComeRound) return;
    play.record(turnEnded, { player, how: "played" }, rule);
    play.remark(`${player}'s turn ends (${source}).`);
  },
};

export const goingOn = defineBallotKind({
  name: "go-on",
  noun: "Motion",
  schema: z.object({ numbers: z.array(z.int()) }),
});

export const moveToGoOn = defineMove({
  name: "go-on",
  wording: {
    purpose: "begin the next turn without waiting for a judgement",
    examples: ["I move to go on."],
    rank: "optional",
    usage: ({ law }) => (law.get(holdingUp) ? ["I move to go on."] : []),
    says: phrase`move to (go on|begin the next turn)`.as({}),
  },
  decide(play, _move, { player }) {
    const [rule, numbers] = [play.law.get(holdingUp), holdingQuestions(play)];
    if (!rule || numbers.length === 0) return refused("No turn is waiting for a judgement.");
    return putMotion(play, goingOn, {
      name: "Go on",
      mover: player,
      party: player,
      matter: { numbers },
      toPass: asTest(play, rule),
      lead: `${player} moves that the next turn begin without waiting for judgement ${joinWords(numbers)}.`,
    });
  },
});

/** A ruling that has been given stands once the next turn begins. */
export function goOn(play: Play, { numbers }: { numbers: number[] }, { outcome }: Result): void {
  if (outcome !== "passed") return;
  play.record(questionsWaived, { numbers: [...play.get(rota).waived, ...numbers] });
  for (const number of numbers) {
    appealing.close(play, String(number));
    closeIfFinal(play, number);
  }
}

export function sayHeldUp(game: Game): string[] {
  const [rule, numbers] = [holdingRule(game), holdingQuestions(game)];
  if (rule) return [`The next turn waits, by ${rule.source}.`];
  return numbers.length === 0
    ? []
    : [
        `The next turn waits for judgement ${joinWords(numbers)}. To begin it sooner, write "I move to go on."`,
      ];
}

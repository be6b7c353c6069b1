import { z } from "zod";
import { excerpt, list } from "../../engine/document.ts";
import { clauseSchema } from "../../engine/law/clause.ts";
import { carryOut, readOrders, sayOrder } from "../../engine/law/orders.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { played, refused } from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { capitalise, plural, shorten, withFullStop } from "../../english/inflection.ts";
import { phrase } from "../../english/phrase.ts";
import { sayBallot, topicOf } from "../ballots/ballot.ts";
import { bar, MAJORITY_OF_PLAYERS, NEEDS } from "../ballots/bar.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { openBallot } from "../ballots/lifecycle.ts";
import { motionTime, timeAllowed } from "../ballots/settings.ts";
import { PASSES } from "../adoption/adoption-settings.ts";
import { asTest, testOfSome, keyOfThreshold, sayIfNone } from "../ballots/threshold.ts";
import { proposalTerms } from "../proposals/tabling.ts";

const LONGEST_MOTION = 2000;
const TOO_LONG = refused(`A motion may have at most ${LONGEST_MOTION} characters.`);

const A_MOTION = "[a|any|each|every|all] [plain] motions?";

const carrying = defineSetting({
  name: "motion",
  slots: { bar },
  wordings: [`${A_MOTION} ${PASSES} {bar:terms}`, `${A_MOTION} (${NEEDS}) {bar:support} [to pass]`],
  examples: ["A motion passes if at least two thirds of the active players vote for it."],
  says: (said, values) => `A plain motion is carried if ${said.bar} vote for it.${sayIfNone(values)}`,
  key: keyOfThreshold,
});

const plainMotions = defineBallotKind({
  name: "motion",
  noun: "Motion",
  schema: z.object({ text: z.string() }),
});

const moveThat = defineMove({
  name: "move-that",
  wording: {
    purpose: "put anything to a vote, for the record",
    examples: ["I move that we meet for lunch."],
    opens: phrase`move that [:]`.map(() => (text: string) => ({ text })),
    resembles: beginning("move to"),
  },
  decide(play, { text }, { player }) {
    if (text === "") return refused('Say what you move: "I move that we meet for lunch."');
    if (text.length > LONGEST_MOTION) return TOO_LONG;
    const rule = play.law.get(carrying) ?? {
      value: { bar: MAJORITY_OF_PLAYERS },
      uses: [],
      rule: null,
      source: "the usual rule for motions",
    };
    return putMotion(play, plainMotions, {
      name: capitalise(shorten(text, 60).replace(/(?<!\.)\.$/, "")),
      mover: player,
      party: player,
      matter: { text },
      toPass:
        testOfSome(play, carrying, (name, { othersOnly }) => name !== player || !othersOnly) ??
        asTest(play, rule),
      lead: withFullStop(`${player} moves that ${text}`),
      about: ["The bot will record the result, and do nothing more about it."],
    });
  },
});

const corrections = defineBallotKind({
  name: "correction",
  noun: "Motion",
  schema: z.object({ orders: z.array(clauseSchema) }),
});

export const moveToCorrect = defineMove({
  name: "correct",
  wording: {
    purpose: "overrule the bot, by the vote that a proposal needs",
    examples: ["I move to correct the game: Give Bo 2 points."],
    usage: ({ law }) => [
      `I move to correct the game: Give <player> 2 ${plural(law.namesOf("resource")[0] ?? "point")}.`,
    ],
    opens: phrase`move (to|that we) correct the game [state] [as follows] [:|-|.]`.map(
      () => (text: string) => ({ text }),
    ),
  },
  decide(play, { text }, { player }) {
    if (text.length > LONGEST_MOTION) return TOO_LONG;
    const reading = readOrders(play, text, vocabularyOf(play));
    if ("problem" in reading) return refused(reading.problem);
    const ballot = corrections.raise(play, {
      name: `Correction by ${player}`,
      aliases: ["correction"],
      mover: player,
      party: player,
      matter: reading,
    });
    const terms = {
      ...proposalTerms(play, player, "vote-on-motions"),
      ...timeAllowed(play, motionTime),
    };
    const about = [
      excerpt(text),
      "If it is carried:",
      ...list(reading.orders.map((order) => sayOrder(order, play.law))),
    ];
    openBallot(play, ballot, terms, `${player} moves to correct the game.`, about);
    return played(`The vote on ${sayBallot(ballot)} is open. Moving is not voting.`, null, topicOf(ballot));
  },
});

export const motionsMechanic: Mechanic = {
  name: "Motions",
  clauses: [carrying],
  moves: [moveThat, moveToCorrect],
  exports: {
    deeds: [
      {
        name: "move-that",
        says: "make motions",
        pattern: "make a motion",
        does: "makes? (a motion|motions)",
        moves: [moveThat],
      },
    ],
  },
  reactions: [
    corrections.onClosed((play, { orders }, { outcome, number }) => {
      if (outcome === "passed") carryOut(play, orders, `motion #${number}`);
    }),
  ],
};

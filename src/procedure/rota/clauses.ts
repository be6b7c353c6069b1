import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause } from "../../engine/law/law.ts";
import { defineTimeLimit, LASTS } from "../../engine/law/time-limit.ts";
import { duration } from "../../english/durations.ts";
import { oneOf } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { MAY, THEIR } from "../../english/words.ts";
import { enoughVoters } from "../ballots/bar.ts";
import { defineThreshold } from "../ballots/threshold.ts";

const ORDERS = {
  seating: "the seating order",
  reverse: "the reverse of the seating order",
  alphabet: "the alphabetical order of their names",
  surname: "the alphabetical order of their surnames, or of their names if they have only one",
};

export const turnOrder = defineClause({
  name: "turn-order",
  schema: z.object({ order: z.enum(["seating", "reverse", "alphabet", "surname"]) }),
  examples: [
    "Play follows the seating order.",
    "Players take turns in alphabetical order.",
    "Play proceeds anticlockwise.",
  ],
  reads: oneOf(
    around(
      "((play|the turn|turns|[the] turn order|the order of play) [now] (proceeds?|goes|go|pass|passes|moves?|follows?|runs?|is)|[the] players take turns) [in]",
      choice({
        seating: "[the] seating order|clockwise [order]|to the left",
        reverse:
          "[the] reverse [of the] [seating] order|(anticlockwise|counterclockwise|(anti|counter) clockwise) [order]|to the right",
        alphabet: "alphabetical [order] [(by|of) [first] names?]|alphabetically",
        surname: "(alphabetical [order]|alphabetically) (by|of) (surnames?|last names?)",
      }),
    ),
    phrase`[the] players take turns`.as("seating"),
  ).map((order) => ({ order })),
  says: ({ order }) => `Active players take turns in ${ORDERS[order]}.`,
  key: soleKey,
});

const BY_NAME = choice({ last: "last|latest", first: "first|earliest" });

export const firstTurn = defineClause({
  name: "first-turn",
  schema: z.object({ name: z.enum(["first", "last"]) }),
  examples: ["The player whose first name comes last in the alphabet takes the first turn."],
  reads: around(
    "the player whose [first] name comes",
    BY_NAME,
    "(in the alphabet|alphabetically) (takes the first turn|goes first|starts|begins)",
  ).map((name) => ({ name })),
  says: ({ name }) =>
    `When turns begin, the first goes to the player whose first name comes ${name} in the alphabet.`,
  key: soleKey,
});

export const passing = defineClause({
  name: "passing",
  schema: z.object({}),
  examples: ["A player may pass their turn."],
  reads:
    phrase`[on (${THEIR}) turn] [a|any|each] players? ${MAY} (pass [[on] (${THEIR}) turn|instead of proposing]|skip (${THEIR}) [own] turn)`.as(
      {},
    ),
  says: () => 'A player may give up their turn by writing "I pass."',
  key: soleKey,
});

export const turnTime = defineTimeLimit({
  name: "turn-time",
  examples: ["A turn that is not taken within 24 hours is skipped."],
  reads: oneOf(
    around("(a|any) turn [that is] not taken (within|in)", duration, "is skipped"),
    around(`[a|each|every] turns? (${LASTS}|is|(is|are) skipped after)`, duration, "[long]"),
    around(`[a|each|every] players? (has|have|gets?)`, duration, `to take (${THEIR}|a) turn`),
  ),
  says: (length) => `A turn that is not taken within ${length} is skipped.`,
});

export const noTurns = defineClause({
  name: "no-turns",
  schema: z.object({}),
  examples: ["No turn begins while the Treasurer is inactive."],
  reads:
    phrase`no [new] turns? ([shall|will|may|can] (begins?|starts?))|(turns|the next turn) ((does|do|may|can|shall|will) not|cannot) (begin|start)`.as(
      {},
    ),
  says: () => "No turn begins.",
  cautions: () => [
    'A turn that is under way goes on. If nothing lets the next one begin, the way out is "I move to correct the game".',
  ],
  key: soleKey,
});

export const holdingUp = defineThreshold({
  name: "holding-up",
  examples: [
    "An open question holds up the next turn, unless a majority of the other players agree to go on.",
  ],
  reads: around(
    "an open (question|judgement|judgment) holds up the next turn unless",
    enoughVoters,
    "(agrees?|consents?|votes?) [to go on]",
  ).map((bar) => ({ bar })),
  says: (bar) =>
    `No turn begins while a judgement is awaited or can still be overruled, unless ${bar} vote for "I move to go on."`,
});

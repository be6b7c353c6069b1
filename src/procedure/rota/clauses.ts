import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { LASTS } from "../../engine/law/time-limit.ts";
import { MAY, THEIR } from "../../english/words.ts";
import { bar } from "../ballots/bar.ts";

export const turnOrder = defineSetting({
  name: "turn-order",
  slots: {
    order: slot.choice({
      seating: ["[the] seating order|clockwise [order]|to the left", "the seating order"],
      reverse: [
        "[the] reverse [of the] [seating] order|(anticlockwise|counterclockwise|(anti|counter) clockwise) [order]|to the right",
        "the reverse of the seating order",
      ],
      alphabet: [
        "alphabetical [order] [(by|of) [first] names?]|alphabetically",
        "the alphabetical order of their names",
      ],
      surname: [
        "(alphabetical [order]|alphabetically) (by|of) (surnames?|last names?)",
        "the alphabetical order of their surnames, or of their names if they have only one",
      ],
    }),
  },
  wordings: [
    "((play|the turn|turns|[the] turn order|the order of play) [now] (proceeds?|goes|go|pass|passes|moves?|follows?|runs?|is)|[the] players take turns) [in] {order}",
    ["[the] players take turns", { order: "seating" }],
  ],
  examples: [
    "Play follows the seating order.",
    "Players take turns in alphabetical order.",
    "Play proceeds anticlockwise.",
  ],
  says: "Active players take turns in {order}.",
  isLasting: true,
});

export const firstTurn = defineSetting({
  name: "first-turn",
  slots: { name: slot.choice({ first: ["first|earliest", "first"], last: ["last|latest", "last"] }) },
  wordings: [
    "the player whose [first] name comes {name} (in the alphabet|alphabetically) (takes the first turn|goes first|starts|begins)",
  ],
  examples: ["The player whose first name comes last in the alphabet takes the first turn."],
  says: "When turns begin, the first goes to the player whose first name comes {name} in the alphabet.",
  isLasting: true,
});

export const passing = defineSetting({
  name: "passing",
  slots: { who: slot.somePlayers },
  wordings: [
    `[on (${THEIR}) turn] {who} ${MAY} (pass [[on] (${THEIR}) turn|instead of proposing]|skip (${THEIR}) [own] turn)`,
  ],
  examples: ["A player may pass their turn."],
  says: '{who} may give up their turn by writing "I pass."',
  per: ["who"],
});

const WAITS_FOR_ITSELF =
  "no other turn begins during a turn, so one cannot be timed in turns or rounds; give hours or days";

export const turnTime = defineSetting({
  name: "turn-time",
  slots: { length: slot.period({ unfit: { turn: WAITS_FOR_ITSELF, round: WAITS_FOR_ITSELF } }) },
  wordings: [
    "(a|any) turn [that is] not taken (within|in) {length} is skipped",
    `[a|each|every] turns? (${LASTS}|is|(is|are) skipped after) {length} [long]`,
    `[a|each|every] players? (has|have|gets?) {length} to take (${THEIR}|a) turn`,
  ],
  examples: ["A turn that is not taken within 24 hours is skipped."],
  says: "A turn that is not taken within {length} is skipped.",
});

export const noTurns = defineSetting({
  name: "no-turns",
  slots: {},
  wordings: [
    "no [new] turns? [shall|will|may|can] (begins?|starts?)",
    "(turns|the next turn) ((does|do|may|can|shall|will) not|cannot) (begin|start)",
  ],
  examples: ["No turn begins while the Treasurer is inactive."],
  says: "No turn begins.",
  cautions: () => [
    'A turn that is under way goes on. If nothing lets the next one begin, the way out is "I move to correct the game".',
  ],
});

export const holdingUp = defineSetting({
  name: "holding-up",
  slots: { bar },
  wordings: [
    "an open (question|judgement|judgment) holds up the next turn unless {bar} (agrees?|consents?|votes?) [to go on]",
  ],
  examples: [
    "An open question holds up the next turn, unless a majority of the other players agree to go on.",
  ],
  says: 'No turn begins while a judgement is awaited or can still be overruled, unless {bar} vote for "I move to go on."',
  isLasting: true,
});

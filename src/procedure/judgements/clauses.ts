import { defineGivens } from "../../engine/law/givens.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { MAY } from "../../english/words.ts";
import { bar, NEEDS } from "../ballots/bar.ts";

export const JUDGEMENT = "judgement|judgment|ruling";

export const judging = defineSetting({
  name: "judging",
  slots: { position: slot.position },
  wordings: ["", "(but|except|other than) the {position}"].map(
    (exception) =>
      `((any|a) [other] player|anyone|players) ${exception} ${MAY} ask the {position} for a (${JUDGEMENT}) [on (the rules|what the rules mean)]`,
  ),
  examples: ["Any other player may ask the Referee for a judgement."],
  says: "Anyone but the {position} may ask a question, which the {position} answers for the record.",
});

export const fee = defineSetting({
  name: "judgement-price",
  slots: { price: slot.price },
  wordings: [
    `(the (fee for|cost of|price of) a (${JUDGEMENT}) is|(a|each|asking for a) (${JUDGEMENT}) costs) {price}`,
  ],
  examples: ["The fee for a judgement is 5 points."],
  says: "Whoever asks for a judgement pays {price}, which the judge gets once it can no longer be overruled.",
  isPersonal: true,
});

export const judgingTime = defineSetting({
  name: "judging-time",
  slots: { length: slot.period() },
  wordings: [
    "a question passes (on|to the next (in line|judge)) after {length} [of silence]",
    `(a|the) judge has {length} to (rule|judge|answer|give a (${JUDGEMENT}))`,
  ],
  examples: ["A question passes to the next in line after 3 days of silence."],
  says: "A judge has {length} to answer, and then the question passes to the next in line.",
});

export const overrulingTime = defineSetting({
  name: "overruling-time",
  slots: { length: slot.period() },
  wordings: [
    `a motion to overrule (may|can|must) be made (for|within) {length} (after|of) the (${JUDGEMENT})`,
  ],
  examples: ["A motion to overrule may be made for 2 days after the ruling."],
  says: "For {length} after a ruling, a player may move to overrule it, and its fee is held.",
});

export const overruling = defineSetting({
  name: "overruling",
  slots: { bar },
  wordings: [
    `(a|any) (${JUDGEMENT}) (may|can) be (overruled|overturned) {bar:terms}`,
    `it takes {bar:support} to (overrule|overturn) a (${JUDGEMENT})`,
    `(overruling|overturning) a (${JUDGEMENT}) (${NEEDS}) {bar:support}`,
    `{bar} (may|can) (overrule|overturn) a (${JUDGEMENT})`,
  ],
  examples: ["A judgement may be overruled by all of the other active players."],
  says: "A ruling is overruled if {bar} vote to.",
});

export const judgementGivens = defineGivens("judgement-given", {
  overruled: {
    example: "An overruled judge goes unpaid and loses the title, and the question goes to the next.",
    pattern: "an overruled judge goes unpaid and loses the title and the question goes to the next [judge]",
    says: "An overruled judge gets no fee and loses the title; the question goes to the next in line, never to its asker.",
  },
});

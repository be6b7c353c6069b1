import { defineOccasion, plainly } from "../../engine/exports.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";
import { thePosition } from "./clauses.ts";
import { seatChanged } from "../../world/state/seats.ts";

const anyPosition = oneOf<Particulars>(
  thePosition.map((name) => ({ position: name })),
  plainly("[a position|office]"),
);

export const takingOffice = defineOccasion({
  name: "taking-office",
  on: seatChanged,
  examples: [
    "A player who wins an election gains 5 points.",
    "Whenever a player becomes the Treasurer, they gain 1 hat.",
  ],
  roles: { holder: { says: "the new holder", pattern: "the (winner|new holder)" } },
  actor: "holder",
  does: oneOf<Particulars>(
    around(`${IS} elected [as|to]`, anyPosition).map((cue) => ({ ...cue, detail: "election" })),
    phrase`wins? an election`.as({ detail: "election" }),
    around("becomes?", thePosition).map((name) => ({ position: name })),
  ),
  doing: phrase`winning an election|being elected`.as({ detail: "election" }),
  subject: phrase`the winner of (an|any|each|every) election`.as({ detail: "election" }),
  says: ({ position: name, detail }) =>
    detail ? `a player is elected${name ? ` ${name}` : ""}` : `a player becomes the ${name}`,
  cast: (change, { position: name, detail }) =>
    change.holder !== null &&
    change.how !== "founding" &&
    (detail ?? change.how) === change.how &&
    (name ?? change.position) === change.position
      ? { holder: [change.holder] }
      : null,
});

export const leavingOffice = defineOccasion({
  name: "leaving-office",
  on: seatChanged,
  examples: ["A player who resigns from a position loses 3 points."],
  roles: { holder: { says: "the former holder" } },
  actor: "holder",
  does: oneOf<Particulars>(
    around("resigns? [as|from]", anyPosition).map((cue) => ({ ...cue, detail: "resignation" })),
    phrase`${IS} removed from (a position|office)`.as({ detail: "removal" }),
  ),
  doing: phrase`resigning [[from] a position]`.as({ detail: "resignation" }),
  says: ({ position: name, detail }) =>
    `a player ${detail === "removal" ? "is removed" : "resigns"} ${name ? `as ${name}` : "from a position"}`,
  cast: ({ previous, how, position: left }, { position: name, detail }) =>
    previous !== null && how === detail && (name ?? left) === left ? { holder: [previous] } : null,
});

import { z } from "zod";
import { excerpt } from "../../engine/document.ts";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import { findRule, ruleChanged, sayRule } from "../../engine/law/rules.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { upkeepHook } from "../../engine/play.ts";
import { refused } from "../../engine/move.ts";
import { isPlayer, playerLeft } from "../../engine/roster.ts";
import { defineEvent } from "../../engine/state.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { shorten } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";
import { player } from "../../language/terms.ts";
import { bar, NEEDS } from "../ballots/bar.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { asTest } from "../ballots/threshold.ts";

const LONGEST_GROUNDS = 10_000;

const finding = defineSetting({
  name: "violation",
  slots: { bar },
  wordings: [
    `[a] [rule] violations? [of (the rules|a rule)] (${IS}|must be) (found|determined|decided|established) {bar:terms}`,
    `(finding a [rule] violation|an accusation) (${NEEDS}) {bar:support}`,
    "{bar} (may|can) find (a violation|that a player has (violated|broken) a rule)",
  ],
  examples: ["A violation of the rules is found by at least two thirds of all players."],
  says: "A player may accuse another of violating a rule, and it is so found if {bar} agree.",
});

const chargeSchema = z.object({ accused: z.string(), accuser: z.string(), rule: z.int(), version: z.int() });
const accusations = defineBallotKind({
  name: "accusation",
  noun: "Motion",
  schema: chargeSchema.omit({ accuser: true }),
});

const violationFound = defineEvent({ name: "violation-found", schema: chargeSchema });

const accuse = defineMove({
  name: "accuse",
  wording: {
    purpose: "accuse a player",
    examples: ["I accuse Bo of violating rule 12."],
    usage: ({ law }) => (law.get(finding) ? ["I accuse <player> of violating rule <number>."] : []),
    opens:
      phrase`accuse ${oneOf(player, phrase`myself`.as(""))} of (violating|breaking|breaching) rule [#] ${digits} [:|.|-]`.map(
        ([accused, rule]) =>
          (text: string) => ({ accused, rule, grounds: text.replace(/^[.!\s]+/, "") }),
      ),
    resembles: beginning("accuse"),
  },
  decide(play, move, { player: accuser }) {
    const threshold = play.law.get(finding);
    const [accused, rule] = [move.accused || accuser, findRule(play, move.rule)];
    if (!threshold)
      return refused(
        'No rule says how a violation is found. You can still put it to the players: "I move that ..."',
      );
    if (!rule) return refused(`There is no rule ${move.rule} in force.`);
    return putMotion(play, accusations, {
      name: `${accused} violated rule ${move.rule}`,
      mover: accuser,
      party: accused,
      matter: { accused, rule: move.rule, version: rule.version },
      toPass: asTest(play, threshold),
      lead: `${accuser} accuses ${accused} of violating rule ${move.rule}. A vote FOR finds that they did.`,
      about: [
        ...(move.grounds ? [`${accuser} says:`, excerpt(shorten(move.grounds, LONGEST_GROUNDS))] : []),
        `${sayRule(rule)} reads:`,
        excerpt(rule.text),
      ],
    });
  },
});

const BREAK = "(a|any) rule|the rules";
const FOUND_OUT = `found (to have (violated|broken) (${BREAK})|guilty [of (a [rule] violation|(violating|breaking) (${BREAK}))]|in violation [of (${BREAK})])`;

const violation = defineOccasion({
  name: "violation",
  on: violationFound,
  examples: [
    "A player who violates a rule loses 5 points.",
    "A player found guilty of breaking a rule loses 20 points.",
    "When a player violates a rule, their points and Doubloons are reset to 0.",
  ],
  roles: {
    violator: { says: "the violator", pattern: "the (violator|offender|accused|guilty player)" },
    accuser: { says: "the accuser", pattern: "(the|their) accuser" },
  },
  actor: "violator",
  happens: plainly("a [rule] violation is found"),
  does: plainly(`(violates?|breaks?) (${BREAK})|(is|are) ${FOUND_OUT}`),
  subject: plainly(`((a|any) player|anyone|players) ${FOUND_OUT}`),
  doing: plainly(`(violating|breaking) (${BREAK})|(a|each|every) [rule] violation`),
  says: () => "a player is found to have violated a rule",
  cast: ({ accused, accuser }) => ({ violator: [accused], accuser: [accuser] }),
});

export const violationsMechanic: Mechanic = {
  name: "Violations",
  clauses: [finding],
  moves: [accuse],
  exports: {
    occasions: [violation],
    deeds: [
      {
        name: "accuse",
        says: "accuse anyone",
        does: "accuses? anyone|makes? an accusation",
        pattern: "accuse [another player|other players]|make (an accusation|accusations)",
        moves: [accuse],
        grant: (law) => law.get(finding),
      },
    ],
  },
  events: [violationFound],
  reactions: [
    accusations.onClosed((play, charge, { outcome, mover }) => {
      if (outcome === "passed")
        play.record(
          violationFound,
          { ...charge, accuser: mover ?? charge.accused },
          play.law.get(finding)?.rule ?? null,
        );
    }),
  ],
  hooks: [
    upkeepHook({
      after: [ruleChanged, playerLeft],
      run: (play) =>
        accusations.lapseMoot(play, ({ accused, rule, version }) => {
          if (!isPlayer(play, accused)) return `${accused} has left the game`;
          return findRule(play, rule)?.version === version ? null : `rule ${rule} has changed`;
        }),
    }),
  ],
};

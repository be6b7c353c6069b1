import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import { defineClause } from "../../engine/law/law.ts";
import { newName } from "../../english/coinage.ts";
import { HOUR } from "../../english/durations.ts";
import { flag, oneOf, type Parser } from "../../english/parser.ts";
import { isCounted } from "../../english/periods.ts";
import { around, phrase } from "../../english/phrase.ts";
import { recurrence, recurrenceSchema, sayRecurrence } from "../../english/recurrence.ts";
import { CALLED, IS, MAY, THERE_IS } from "../../english/words.ts";
import { isGameWord, player, position } from "../../language/terms.ts";
import { enoughSupport, enoughVoters, NEEDS, onApproval } from "../ballots/bar.ts";
import { defineThreshold } from "../ballots/threshold.ts";

export const thePosition: Parser<string> = around(
  "[the|a|an] [new] [(position|office|title|post|role) of [the]]",
  position,
).shared();

const OFFICE = "position|office|title|post|role";
const coined = around(
  "[the]",
  newName.map((name, { vocabulary }) => {
    const isTaken =
      (isGameWord(name) && !/ of (the )?\S+$/i.test(name)) ||
      ["resource", "unit", "player", "fund", "status", "attribute"].some((kind) =>
        vocabulary.lookUp(kind, name),
      );
    return isTaken ? null : (vocabulary.lookUp("position", name) ?? name);
  }),
);
const elected = flag(phrase`elected|elective`);
const office = oneOf(phrase`position|office|post|role`.as({}), phrase`title`.as({ isTitle: true }));
const BY_ELECTION = "[(which|that) is] filled by election";

export const positionDefinition = defineClause({
  name: "position",
  schema: z.object({
    name: z.string(),
    isElected: z.boolean(),
    /** It was called a title, which is awarded, and so no rule about vacant positions puts it to an election. */
    isTitle: z.boolean().optional(),
  }),
  isDefinition: true,
  examples: [
    "There is an elected position called the Lighthouse Keeper.",
    "There is a title called the Jester.",
  ],
  reads: oneOf<{ name: string; isElected: boolean; isTitle?: boolean }>(
    phrase`(${THERE_IS}|create|we (create|establish|add)|this rule (defines|creates|establishes)) (a|an|the) [new] ${elected} ${office} (${CALLED}|of|:) ${coined} ${flag(phrase`${BY_ELECTION}`)}`.map(
      ([isElected, kind, name, isFilled]) => ({ name, isElected: isElected || isFilled, ...kind }),
    ),
    phrase`(a|an|the) [new] ${elected} ${office} (${CALLED}|of) ${coined} (exists|is [hereby] (created|established))`.map(
      ([isElected, kind, name]) => ({ name, isElected, ...kind }),
    ),
    phrase`[the (${OFFICE}) of] ${coined} (is|shall be) [now] (a|an) [new] ${elected} ${office}`.map(
      ([name, isElected, kind]) => ({ name, isElected, ...kind }),
    ),
    around("", thePosition, `${IS} (elected [by the players]|(chosen|filled) by election)`).map((name) => ({
      name,
      isElected: true,
    })),
  ),
  says: ({ name, isElected, isTitle }) =>
    `One player at a time can be the ${name}${isElected ? ", and a vacancy opens an election" : isTitle ? ". It is given only as the rules say, and a vacancy opens no election" : ""}.`,
  defines: ({ name }) => [{ kind: "position", name }],
});

const activeOnly = flag(phrase`active`);
const LONGEST_WITHOUT = "[who has (gone|been|waited)] [the] longest without (it|the title)";
const NONE = "[and whenever there is none]";

export const rotation = defineClause({
  name: "rotation",
  schema: z.object({ position: z.string(), when: recurrenceSchema, isActiveOnly: z.boolean() }),
  examples: [
    "Every Monday, and whenever there is none, the title of Treasurer passes to the active player who has gone longest without it.",
    "The Treasurer rotates among the players every day.",
  ],
  reads: oneOf(
    phrase`${recurrence} ${NONE} ${thePosition} (passes|goes|moves) to the ${activeOnly} player ${LONGEST_WITHOUT}`.map(
      ([when, name, isActiveOnly]) => ({ position: name, when, isActiveOnly }),
    ),
    phrase`${thePosition} (passes|goes|moves) to the ${activeOnly} player ${LONGEST_WITHOUT} ${recurrence} ${NONE}`.map(
      ([name, isActiveOnly, when]) => ({ position: name, when, isActiveOnly }),
    ),
    phrase`${thePosition} rotates (among|between|through) [all] [the] ${activeOnly} players ${recurrence}`.map(
      ([name, isActiveOnly, when]) => ({ position: name, when, isActiveOnly }),
    ),
    phrase`${thePosition} (rotates|changes) ${recurrence}`.map(([name, when]) => ({
      position: name,
      when,
      isActiveOnly: true,
    })),
  ),
  says: ({ position: name, when, isActiveOnly }) =>
    `The ${isActiveOnly ? "active " : ""}player who has gone longest without it becomes the ${name} ${sayRecurrence(when)}, and whenever there is none.`,
  key: ({ position: name }) => name,
  flaw: ({ when }, law) =>
    "interval" in when && !isCounted(when.interval) && law.lengthOf(when.interval) < HOUR
      ? "nothing repeats more often than hourly"
      : null,
});

export const fixedHolder = defineClause({
  name: "fixed-holder",
  schema: z.object({ position: z.string(), player: z.string() }),
  examples: ["Bo is the Treasurer."],
  reads: oneOf(
    phrase`${player} (is|shall be) [now|hereby] ${thePosition}`.map(([who, name]) => ({
      position: name,
      player: who,
    })),
    phrase`${thePosition} (is|shall be) [now] ${player}`.map(([name, who]) => ({
      position: name,
      player: who,
    })),
  ),
  says: ({ position: name, player: who }) =>
    `${who} is the ${name} for as long as this sentence stands and they play.`,
  key: ({ position: name }) => name,
});

export const defaultHolder = defineClause({
  name: "default-holder",
  schema: z.object({ position: z.string() }),
  examples: ["Whenever there is no Treasurer, the player in the first seat takes the position."],
  reads: around(
    "(whenever|when|while|if) there is no",
    position,
    "the player in the first seat takes the (position|job|title)",
  ).map((name) => ({ position: name })),
  says: ({ position: name }) => `Whenever nobody is the ${name}, the first player in the seating order is.`,
  key: ({ position: name }) => name,
});

export const appointment = defineThreshold({
  name: "appointment",
  examples: ["The players may appoint a Treasurer by a majority of all players."],
  reads: oneOf(
    phrase`(the players|a motion) (may|can) appoint ${thePosition} ${onApproval}`,
    phrase`${thePosition} (may|can) be (appointed|voted in) ${onApproval}`,
  ).map(([name, bar]) => ({ position: name, bar })),
  says: (bar, { position: name }) => `A motion can make any player the ${name}, if ${bar} vote for it.`,
});

export const mandate = defineThreshold({
  name: "mandate",
  examples: ["The Treasurer must be voted in by at least two thirds of all players."],
  reads: oneOf(
    phrase`${thePosition} ((must|has to|shall) be|is) (voted in|elected|chosen|confirmed) ${onApproval}`,
    phrase`(electing|appointing|choosing) ${thePosition} (${NEEDS}) ${enoughSupport}`,
  ).map(([name, bar]) => ({ position: name, bar })),
  says: (bar, { position: name }) =>
    `It takes ${bar} to make a player the ${name}, by a motion or by confirming an election's winner who had fewer.`,
});

const A_HOLDER = "(a|any) (holder|officer|player) [from ((a|any|their) position [they hold]|office)]";

export const removal = defineThreshold({
  name: "removal",
  examples: ["The players may remove a holder from a position by at least two thirds of all players."],
  reads: oneOf(
    around(
      `(the players|a motion) (may|can) [forcibly] remove ${A_HOLDER}|(the holder of a position|a holder|an officer) (may|can) be removed [from (it|office)]|a player (may|can) be removed from (office|a position)`,
      onApproval,
    ).map((bar) => ({ bar })),
    around(`removing (a (holder|player) from (office|a position)|an officer) (${NEEDS})`, enoughSupport).map(
      (bar) => ({ bar }),
    ),
    around("", enoughVoters, `(may|can) remove ${A_HOLDER}`).map((bar) => ({ bar })),
    phrase`${thePosition} (may|can) be removed [from office] ${onApproval}`.map(([name, bar]) => ({
      position: name,
      bar,
    })),
  ),
  says: (bar, { position: name }) =>
    `A motion can remove ${name === undefined ? "the holder of a position" : `the ${name}`}, if ${bar} vote for it.`,
});

export const resigning = defineClause({
  name: "resigning",
  schema: z.object({}),
  examples: ["The holder of a position may resign at any time."],
  reads:
    phrase`(the holder of a position|(a|any) (holder|officer|player [holding a position])) ${MAY} (resign [[from] (it|(a|that|their) position)]|vacate (it|(a|that|their) position)) [voluntarily] [at any time]`.as(
      {},
    ),
  says: () => 'A holder may give up a position by writing "I resign as" and its name.',
  key: soleKey,
});

export const positionGivens = defineGivens("position-given", {
  players: {
    example: "Only players hold positions.",
    pattern: "only players [may|can] hold positions",
    says: "A player who leaves the game gives up their positions.",
  },
  several: {
    example: "A player may hold several positions.",
    pattern: "(a|one) player (may|can) hold (several|multiple|more than one|any number of) positions?",
    says: "Holding one position is no bar to holding another.",
  },
});

export const beforeTheTurn = defineClause({
  name: "holder-before-turn",
  schema: z.object({ position: z.string() }),
  examples: ["The Referee is the player before the one whose turn it is."],
  reads: around(
    "the",
    position,
    "is [always] the player (before|preceding) the (one|player) whose turn it is",
  ).map((name) => ({
    position: name,
  })),
  says: ({ position: name }) =>
    `The ${name} is the active player before the one whose turn it is, and the next in line is the player before them.`,
  key: ({ position: name }) => name,
});

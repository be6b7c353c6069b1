import { z } from "zod";
import { defineGivens } from "../../engine/law/givens.ts";
import { defineClause } from "../../engine/law/law.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { newName } from "../../english/coinage.ts";
import { HOUR } from "../../english/durations.ts";
import { capitalise } from "../../english/inflection.ts";
import { flag, oneOf, type Parser } from "../../english/parser.ts";
import { isCounted } from "../../english/periods.ts";
import { around, phrase } from "../../english/phrase.ts";
import { recurrence, recurrenceSchema, sayRecurrence } from "../../english/recurrence.ts";
import { CALLED, IS, MAY, THERE_IS } from "../../english/words.ts";
import { thoseWith } from "../../language/syntax/build.ts";
import { isSame } from "../../language/syntax/union.ts";
import { isGameWord, player, position } from "../../language/terms.ts";
import { bar, NEEDS } from "../ballots/bar.ts";

const THE = "[the|a|an] [new] [(position|office|title|post|role) of [the]]";
export const THE_POSITION = `${THE} {position}`;
export const thePosition: Parser<string> = around(THE, position).shared();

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

const LONGEST_WITHOUT = "[who has (gone|been|waited)] [the] longest without (it|the title)";
const NONE = "[and whenever there is none]";

const PASSES_ON = `${THE_POSITION} (passes|goes|moves) to the {isActiveOnly} player ${LONGEST_WITHOUT}`;

export const rotation = defineSetting({
  name: "rotation",
  slots: {
    position: slot.position,
    when: slot.plain(recurrenceSchema, recurrence, sayRecurrence),
    isActiveOnly: slot.flag("active", "active "),
  },
  wordings: [
    `{when} ${NONE} ${PASSES_ON}`,
    `${PASSES_ON} {when} ${NONE}`,
    `${THE_POSITION} rotates (among|between|through) [all] [the] {isActiveOnly} players {when}`,
    [`${THE_POSITION} (rotates|changes) {when}`, { isActiveOnly: true }],
  ],
  examples: [
    "Every Monday, and whenever there is none, the title of Treasurer passes to the active player who has gone longest without it.",
    "The Treasurer rotates among the players every day.",
  ],
  says: "The {isActiveOnly}player who has gone longest without it becomes the {position} {when}, and whenever there is none.",
  flaw: ({ when }, law) =>
    "interval" in when && !isCounted(when.interval) && law.lengthOf(when.interval) < HOUR
      ? "nothing repeats more often than hourly"
      : null,
  per: ["position"],
  isLasting: true,
});

export const fixedHolder = defineSetting({
  name: "fixed-holder",
  slots: { position: slot.position, player: slot.plain(z.string(), player) },
  wordings: [
    `{player} (is|shall be) [now|hereby] ${THE_POSITION}`,
    `${THE_POSITION} (is|shall be) [now] {player}`,
  ],
  examples: ["Bo is the Treasurer."],
  says: ({ player: who, position: name }) =>
    `${who} is the ${name} for as long as this sentence stands and they play.`,
  per: ["position"],
  isLasting: true,
});

export const defaultHolder = defineSetting({
  name: "default-holder",
  slots: { position: slot.position },
  wordings: [
    "(whenever|when|while|if) there is no {position} the player in the first seat takes the (position|job|title)",
  ],
  examples: ["Whenever there is no Treasurer, the player in the first seat takes the position."],
  says: "Whenever nobody is the {position}, the first player in the seating order is.",
  per: ["position"],
  isLasting: true,
});

export const appointment = defineSetting({
  name: "appointment",
  slots: { bar, position: slot.position },
  wordings: [
    `(the players|a motion) (may|can) appoint ${THE_POSITION} {bar:terms}`,
    `${THE_POSITION} (may|can) be (appointed|voted in) {bar:terms}`,
  ],
  examples: ["The players may appoint a Treasurer by a majority of all players."],
  says: "A motion can make any player the {position}, if {bar} vote for it.",
  per: ["position"],
});

export const mandate = defineSetting({
  name: "mandate",
  slots: { bar, position: slot.position },
  wordings: [
    `${THE_POSITION} ((must|has to|shall) be|is) (voted in|elected|chosen|confirmed) {bar:terms}`,
    `(electing|appointing|choosing) ${THE_POSITION} (${NEEDS}) {bar:support}`,
  ],
  examples: ["The Treasurer must be voted in by at least two thirds of all players."],
  says: "It takes {bar} to make a player the {position}, by a motion or by confirming an election's winner who had fewer.",
  per: ["position"],
});

const A_HOLDER = "(a|any) (holder|officer|player) [from ((a|any|their) position [they hold]|office)]";

export const removal = defineSetting({
  name: "removal",
  slots: { bar, position: slot.optional(slot.position, "holder of a position") },
  wordings: [
    `(the players|a motion) (may|can) [forcibly] remove ${A_HOLDER} {bar:terms}`,
    "(the holder of a position|a holder|an officer) (may|can) be removed [from (it|office)] {bar:terms}",
    "a player (may|can) be removed from (office|a position) {bar:terms}",
    `removing (a (holder|player) from (office|a position)|an officer) (${NEEDS}) {bar:support}`,
    `{bar} (may|can) remove ${A_HOLDER}`,
    `${THE_POSITION} (may|can) be removed [from office] {bar:terms}`,
  ],
  examples: ["The players may remove a holder from a position by at least two thirds of all players."],
  says: "A motion can remove the {position}, if {bar} vote for it.",
  per: ["position"],
});

const MAY_RESIGN = `${MAY} (resign [[from] (it|(a|that|their) position)]|vacate (it|(a|that|their) position)) [voluntarily] [at any time]`;

export const resigning = defineSetting({
  name: "resigning",
  slots: { who: slot.somePlayers },
  wordings: [
    `(the holder of a position|(a|any) (holder|officer|player holding a position)) ${MAY_RESIGN}`,
    `{who} ${MAY_RESIGN}`,
  ],
  means: ({ who }) => ({ who: isSame(who, thoseWith({ kind: "fact", fact: "officer" })) ? undefined : who }),
  examples: ["The holder of a position may resign at any time.", "The Treasurer may resign."],
  says: (said, { who }) =>
    `${who ? capitalise(said.who) : "A holder"} may give up a position by writing "I resign as" and its name.`,
  per: ["who"],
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

export const beforeTheTurn = defineSetting({
  name: "holder-before-turn",
  slots: { position: slot.position },
  wordings: ["the {position} is [always] the player (before|preceding) the (one|player) whose turn it is"],
  examples: ["The Referee is the player before the one whose turn it is."],
  says: "The {position} is the active player before the one whose turn it is, and the next in line is the player before them.",
  per: ["position"],
  isLasting: true,
});

import { list } from "../../engine/document.ts";
import { defineOccasion } from "../../engine/exports.ts";
import { commencement } from "../../engine/law/commencement.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import { immutability, immutableFirst, renumbering } from "../../engine/law/mutability.ts";
import { deference, precedence, supremacy } from "../../engine/law/precedence.ts";
import {
  clauseFailed,
  dateReached,
  fallbacksChanged,
  firstNumberOf,
  historyImported,
  numbersReserved,
  ruleChanged,
  ruleset,
} from "../../engine/law/rules.ts";
import { timeUnit } from "../../engine/law/units.ts";
import { gameFounded } from "../../engine/lifetime.ts";
import { safeguardHook } from "../../engine/law/orders.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { upkeepHook, upon } from "../../engine/play.ts";
import { agendaHook } from "../../engine/reporting.ts";
import { appointmentsHook, timePassed } from "../../engine/time/schedule.ts";
import { appointmentMissed, deadlineSetAside } from "../../engine/time/set-aside.ts";
import { windowEvents } from "../../engine/time/windows.ts";
import { joinWords } from "../../english/inflection.ts";
import { listOf, oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { THING, thingId } from "../../language/syntax/things.ts";
import { settingHooks } from "../../world/scene/settings.ts";
import { ruleActs, ruleFacts, ruleSort } from "./as-things.ts";
import { catchUpWithCalendar, nextCommencement, sayCommencements } from "./commencement.ts";
import { ruleLimit, soleGoal } from "./entrenchment.ts";
import { gameNaming } from "../renaming/game-name.ts";
import { immutableSafeguard } from "./safeguard.ts";
import { keepCountdowns, sayCountdowns, sunset, sunsetWindow } from "./sunset.ts";

const changes: Parser<Particulars> = oneOf<string[]>(
  listOf(
    choice({
      enacted: "created|enacted|added|adopted|made",
      amended: "amended",
      repealed: "repealed|removed",
    }),
    phrase`[or]`,
  ),
  phrase`recorded`.map(() => ["enacted", "amended"]),
).map((kinds) => ({ details: kinds.toSorted() }));

const ruleChange = defineOccasion({
  name: "rule-change",
  on: ruleChanged,
  examples: [
    "The creator of a repealed rule loses 1 point.",
    "The Treasurer gains 1 point for each rule created or amended.",
  ],
  roles: {
    creator: {
      says: "the rule's creator",
      pattern:
        "(its|the rule's|the) [original] (creator|author)|(the player who|whoever) (created|wrote) it|the (creator|author) of (that|the) rule",
    },
  },
  actor: "creator",
  thing: ruleSort.name,
  happens: around(`(a|any) [new] rule ${IS}`, changes),
  theirs: around(`rule ${IS}`, changes),
  each: oneOf(around(`[new] rule [that ${IS}]`, changes), phrase`new rule`.as({ details: ["enacted"] })),
  subject: oneOf(
    around("the (creator|author) of (a|an|any|each)", changes, "rule"),
    around(`the (creator|author) of (a|any|each) rule (that|which) ${IS}`, changes),
  ),
  says: ({ details = [] }) => `a rule is ${joinWords(details, "or")}`,
  tells: ({ rule, change }) => `rule ${rule.number} is ${change}`,
  cast({ change, rule, cause }, { details }) {
    const isPlay = cause.kind === "proposal" || cause.kind === "expiry" || cause.kind === "rule";
    return isPlay && details?.includes(change)
      ? {
          creator: rule.creator === null ? [] : [rule.creator],
          [THING]: [thingId(ruleSort.name, firstNumberOf(rule) ?? 0)],
        }
      : null;
  },
});

const givens = defineGivens("rulebook-given", {
  record: {
    example: "The bot keeps the list of the rules.",
    pattern: "the bot (keeps|maintains) the (list|record) of [the] rules [and numbers each new one]",
    says: "The rules, their numbers and their history are kept by the bot.",
  },
  forward: {
    example: "A change takes effect when its vote ends, and never earlier.",
    pattern: "a [rule] change takes effect when its vote ends [and never earlier]",
    says: "An adopted proposal changes the rules at the close of its vote, and nothing that came before.",
  },
  mutable: {
    example: "A new rule is mutable.",
    pattern: "[a] new rules? (is|are) mutable",
    says: "A new rule is mutable, unless a sentence says that it is not.",
  },
  class: {
    example: "An immutable rule cannot be amended or repealed until it is transmuted.",
    pattern:
      "an immutable rule (cannot|may not) be amended or repealed [(until|unless) it is [first] transmuted]",
    says: 'A proposal can amend or repeal an immutable rule only once "Transmute rule" and its number has made it mutable.',
  },
  self: {
    example: "A rule may apply to itself.",
    pattern: "a rule (may|can) (apply|refer) to itself",
    says: "A rule can change itself, or the rules on changing rules.",
  },
  conflict: {
    example: "Whatever loses a conflict between rules has no effect.",
    pattern: "whatever loses a conflict [between rules] has no effect",
    says: "A sentence that a stronger rule contradicts is shown as overridden, and not enforced.",
  },
});

export const rulebookMechanic: Mechanic = {
  name: "The rules themselves",
  clauses: [
    gameNaming,
    timeUnit,
    precedence,
    supremacy,
    deference,
    immutability,
    immutableFirst,
    renumbering,
    ruleLimit,
    soleGoal,
    sunset,
    commencement,
    givens,
  ],
  exports: {
    occasions: [ruleChange],
    sorts: [ruleSort],
    facts: ruleFacts,
    acts: ruleActs,
    figures: [
      {
        name: "rules",
        says: "the number of rules",
        counted: "rule in force",
        of: (game) => game.get(ruleset).rules.filter(({ number }) => number !== null).length,
      },
    ],
  },
  events: [
    gameFounded,
    ruleChanged,
    dateReached,
    clauseFailed,
    fallbacksChanged,
    numbersReserved,
    historyImported,
    timePassed,
    deadlineSetAside,
    appointmentMissed,
    ...windowEvents,
  ],
  windows: [sunsetWindow],
  reactions: [upon(ruleChanged, catchUpWithCalendar)],
  hooks: [
    ...settingHooks,
    upkeepHook({ after: [ruleChanged], run: keepCountdowns }),
    safeguardHook(immutableSafeguard),
    appointmentsHook(nextCommencement),
    agendaHook((game) => list([...sayCountdowns(game), ...sayCommencements(game)])),
  ],
};

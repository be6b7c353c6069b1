import { z } from "zod";
import type { Clause } from "../../engine/law/clause.ts";
import type { Outcome } from "../../engine/law/enactment.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import type { Entry, Law, Provision } from "../../engine/law/law.ts";
import { defineSetting, type Wording } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { quotation } from "../../english/coinage.ts";
import { capitalise } from "../../english/inflection.ts";
import { A_PLAYER, AT_MOST, MAY, MAY_NOT, THEIR } from "../../english/words.ts";
import { EVERYONE, thoseWith } from "../../language/syntax/build.ts";
import { isSame } from "../../language/syntax/union.ts";
import { limit } from "../../world/scene/limits.ts";
import { A_PROPOSAL } from "../adoption/adoption-settings.ts";

export const PROPOSE =
  "(make|submit|put forward) [a|one] proposals?|propose [(a|one) (rule change|change [to the rules])|rule changes]";
const AT_ONCE = "[each] [at (a|any|any one|any given|one|the same) time|at once|simultaneously]";
const ON_TURN = `(on|during) (${THEIR}) [own] turns?`;

const ACTIVE_PLAYERS = thoseWith({ kind: "fact", fact: "active" });

export const proposing = defineSetting({
  name: "proposing",
  slots: { activeOnly: slot.flag("", "active "), onTurn: slot.flag(), who: slot.somePlayers },
  wordings: [
    `{who} ${MAY} (${PROPOSE}) [at any time]`,
    [`only active players ${MAY} (${PROPOSE}) [at any time]`, { activeOnly: true }],
    [`${ON_TURN} {who} ${MAY} (${PROPOSE})`, { onTurn: true }],
    [`{who} ${MAY} [only] (${PROPOSE}) [only] ${ON_TURN}`, { onTurn: true }],
  ],
  means: (values) =>
    isSame(values.who, ACTIVE_PLAYERS) ? { ...values, activeOnly: true, who: undefined } : values,
  examples: [
    "Any active player may make a proposal.",
    "On their turn, a player may make one proposal.",
    "Each player with at least 3 hats may make a proposal.",
  ],
  says(said, { onTurn, who }, law): string {
    const when = onTurn ? " on their own turn, and its result ends the turn" : "";
    if (who)
      return `${capitalise(said.who)} may propose${when}. Others may only if another sentence lets them.`;
    if (onTurn) return "Only the player whose turn it is may propose, and its result ends their turn.";
    const isInReserve = law.get(proposing)?.sentence === null && law.all(proposing).length > 1;
    return `Any ${said.activeOnly}player may propose, ${isInReserve ? "once no rule says who may" : "at any time"}.`;
  },
  per: ["who"],
  isLasting: ({ onTurn }) => onTurn,
  carry: (values) => (values.who ? null : values),
});

type Grant = Provision<z.infer<typeof proposing.schema>>;

/** Any one sentence that lets a player propose is enough. What the bot only assumes gives way to them all. */
export function grantsToPropose(law: Law): Grant[] {
  const stated = law.all(proposing).filter(({ sentence }) => sentence !== null);
  return stated.some(({ value }) => value.who) ? stated : [law.require(proposing)];
}

/** Whether someone with these grants must wait for their turn. A sentence that says so of every player binds them all. */
export function isOnTurnOnly(law: Law, grants: readonly Grant[] = grantsToPropose(law)): boolean {
  return (
    law.require(proposing).value.onTurn || (grants.length > 0 && grants.every(({ value }) => value.onTurn))
  );
}

export const route = defineSetting({
  name: "route",
  slots: {
    to: slot.choice({
      table: [
        `(${A_PLAYER}) (may|can) (place|put) a proposal on the table [by (sending|mailing) (it|the proposal) to the [official] [mailing] list]
          |${A_PROPOSAL} [first] ((goes|go|(is|are) (placed|put)) on the table|(is|are) tabled) [first|when (it is|they are) (made|(mailed|sent|posted) to the [mailing] list)]`,
        "A proposal waits on the table until its vote is started.",
      ],
      vote: [
        `${A_PROPOSAL} (goes|go) (straight|directly|immediately) to [the|a] (vote|voting)
          |voting [on a proposal] (starts|begins|opens) (as soon as|immediately when|when) (it|a proposal|the proposal) is (made|submitted|proposed|posted)`,
        "A proposal's vote opens as soon as it is made.",
      ],
    }),
  },
  wordings: ["{to}"],
  examples: [
    "A proposal goes on the table when it is mailed to the list.",
    "A proposal goes straight to the vote.",
  ],
  says: "{to}",
  carry: (values) => values,
});

const START = "(may|can) (start|open|begin|call) (the|a) vote [on (it|(a|any|their) [tabled] proposal)]";

export const starter = defineSetting({
  name: "starter",
  slots: {
    who: slot.choice({
      proponent: ["[only] (a|the|its) (proponent|proposer|author) [of a proposal]", "Only its proponent"],
      anyone: ["any player|anyone", "Any player"],
    }),
  },
  wordings: [`{who} ${START}`],
  examples: [
    "Only its proponent may start the vote on a proposal.",
    "Any player may start the vote on a proposal.",
  ],
  says: "{who} may start the vote on a tabled proposal.",
  carry: (values) => values,
});

/** The ways to say a limit called `most`, or that there is none. */
function howMany(noun: string): string[] {
  return [`[${AT_MOST}] {most ${noun}}`, `(any number of|unlimited|several|multiple) (${noun})`];
}

const room = slot.orNull(
  slot.count("proposal", "the game needs room for at least one proposal"),
  "any number of proposals",
);

function sayLimit(said: { most: string }, { most }: { most: unknown }): string {
  return most === null ? said.most : `at most ${said.most}`;
}

export const concurrency = defineSetting({
  name: "concurrency",
  slots: { most: room },
  wordings: howMany("proposals?").flatMap((many) => [
    `${many} (may|can) be (in voting|in the voting process|voted on|open for voting|under vote) ${AT_ONCE}`,
    `there (may|can) [only] be ${many} (in voting|open for voting) ${AT_ONCE}`,
  ]),
  examples: [
    "Only one proposal may be in voting at a time.",
    "Any number of proposals may be in voting at once.",
  ],
  says: (said, values) =>
    `There can be ${sayLimit(said, values)} in voting at a time${values.most === null ? "" : "; another waits its turn"}.`,
});

function limitsOn(
  state: string,
  given: { isOfOpen?: true },
): Wording<{ per: "player" | "game"; isOfOpen: true }>[] {
  const noun = `proposals? (${state})|(${state}) proposals?`;
  const ofPlayers = [
    `{who:barred} have {most:more ${noun}} ${AT_ONCE}`,
    ...howMany(noun).map((many) => `{who} (${MAY} [only] have|(is|are) limited to) ${many} ${AT_ONCE}`),
  ];
  return [
    ...ofPlayers.map((wording) => [wording, { ...given, per: "player" }] as const),
    ...howMany("proposals?").map(
      (many) => [`${many} (may|can) be (${state}) ${AT_ONCE}`, { ...given, per: "game" }] as const,
    ),
  ];
}

export const tableLimit = defineSetting({
  name: "table-limit",
  slots: {
    most: room,
    per: slot.choice({ player: ["", "Each player can have"], game: ["", "There can be"] }),
    isOfOpen: slot.optional(
      slot.flag("", "open, on the table or in voting"),
      "on the table; those in voting do not count",
    ),
    who: slot.somePlayers,
  },
  wordings: [
    ...limitsOn("on the table|tabled", {}),
    ...limitsOn("open|pending", { isOfOpen: true }),
    ...howMany("proposals?").map(
      (many) => [`the table (holds|(may|can) hold) ${many} ${AT_ONCE}`, { per: "game" }] as const,
    ),
  ],
  examples: [
    "Each player may have only one proposal on the table at a time.",
    "At most 5 proposals may be on the table at once.",
    "Each player may have at most 3 open proposals.",
  ],
  says: (said, values) =>
    `${values.who ? `${capitalise(said.who)} can have` : said.per} ${sayLimit(said, values)} ${said.isOfOpen}.${values.per === "game" ? " One that has waited there for as long as a vote lasts gives way to a new one." : ""}`,
  per: ["per", "isOfOpen", "who"],
});

/** Any other limit on proposals is a limit like those on other moves. */
export function obstacleToProposing({ value, type }: Entry): string | null {
  if (type !== limit) return null;
  const { who, deed, limit: quota, isOfItems, provided } = limit.schema.parse(value);
  const isOnAll =
    isSame([who, deed], [EVERYONE, { kind: "native", move: "propose" }]) && !isOfItems && !provided;
  return isOnAll && (quota.per === "game" || (quota.times === 0 && !quota.worked))
    ? "the game needs a supply of proposals"
    : null;
}

export const changeLimit = defineSetting({
  name: "change-limit",
  slots: {
    most: slot.orNull(
      slot.count("change", "a proposal needs room for at least one change"),
      "any number of changes",
    ),
  },
  wordings: [
    ...howMany("[rule] changes?").map(
      (many) =>
        `${A_PROPOSAL} [may|can|must] [only] (holds?|contains?|makes?|includes?|consists? of) [exactly] ${many}`,
    ),
    `${A_PROPOSAL} (may|can) (hold|contain) any mix of new rules amendments and repeals`,
  ],
  examples: [
    "A proposal must hold exactly one change.",
    "A proposal may hold any mix of new rules, amendments and repeals.",
  ],
  says: (said, values) => `A proposal may hold ${sayLimit(said, values)}.`,
});

/** What counts against that limit. To transmute a rule and to reword it are two changes, though they are stored as one. */
export function countChanges({ outcome, orders }: { outcome: Outcome; orders: readonly Clause[] }): number {
  const twofold = outcome.revisions.filter(
    ({ rule, previous }) =>
      previous !== null &&
      previous.isImmutable !== rule.isImmutable &&
      (previous.text !== rule.text || previous.title !== rule.title),
  );
  return outcome.revisions.length + twofold.length + orders.length;
}

export const openingWords = defineSetting({
  name: "opening-words",
  slots: { words: slot.plain(z.string(), quotation) },
  wordings: [
    `${A_PROPOSAL} (must|shall|(has|have) to) (begin|start|open) with [the (words?|phrase)] [:] {words}`,
  ],
  examples: ['Every proposal must begin with the words "I propose".'],
  says: 'A proposal is refused unless its body begins with "{words}".',
});

export const proposalGivens = defineGivens("proposal-given", {
  players: {
    example: "Only players may make proposals.",
    pattern: `only players (may|can) (${PROPOSE})|non players (${MAY_NOT}) (${PROPOSE})`,
    says: "A proposal from anyone but a player is refused.",
  },
  names: {
    example: "Each open proposal must have a name of its own.",
    pattern: "(each|every) [open] proposal must have a (name of its own|unique name)",
    says: "A proposal is refused if one that is tabled or in voting has its name.",
  },
  written: {
    example: "A proposal is voted on in the words in which it was written down.",
    pattern: "a proposal is voted on in the words in which it was written down",
    says: "A proposal's text and its reading are fixed when its vote opens.",
  },
  times: {
    example: "Each version of a proposal is recorded with its date and time.",
    pattern: "(each|every) [version of a] proposal is recorded with its (date and time|time)",
    says: "Every version of a proposal is kept, with the time at which it came.",
  },
});

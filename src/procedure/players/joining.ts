import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { played, refused, unclear, type Post, type Verdict } from "../../engine/move.ts";
import { isPlayer, ownerOfName, playerAt, playerJoined } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";
import { tomorrowAt } from "../../engine/time/calendar.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { oneOf, optional, rest } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { sayTimeOfDay, timeOfDay } from "../../english/moments.ts";
import { nameKey } from "../../english/tokens.ts";
import { IS, MAY } from "../../english/words.ts";
import type { Result } from "../ballots/ballot.ts";
import { bar, NEEDS } from "../ballots/bar.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { asTest } from "../ballots/threshold.ts";

const NEWCOMER = "[a|each|every|any] (newcomers?|new players?)";

export const admission = defineSetting({
  name: "admission",
  slots: { bar },
  wordings: [
    `${NEWCOMER} (${IS} (admitted|added)|(may|can) (join|be (admitted|added))|joins?) [[to] the game] {bar:terms}`,
    `(admitting a (newcomer|new player)|joining [the game]|${NEWCOMER}) (${NEEDS}) {bar:support} [to join]`,
    "{bar} [may|can] admits? a (newcomer|new player)",
  ],
  examples: ["A newcomer is admitted by a majority of all players."],
  says: "Someone who asks to join is admitted if {bar} vote for it.",
});

export const openDoor = defineSetting({
  name: "open-door",
  slots: {},
  wordings: [
    `(anyone|anybody|any person|${NEWCOMER}) ${MAY} join [the game] [at any time] [by asking|without a vote]`,
  ],
  examples: ["Anyone may join the game by asking."],
  says: "Anyone who asks to join is admitted, with no vote.",
  excludes: [admission.name],
  isLasting: true,
});

export const joiningTime = defineSetting({
  name: "joining-time",
  slots: { minute: slot.plain(z.int(), timeOfDay, sayTimeOfDay), isUtc: slot.flag("gmt|utc", " GMT") },
  wordings: [
    `${NEWCOMER} (joins?|${IS} added) at {minute} {isUtc} [on] the (day after|next day after) (the|their) vote [ends|closes|to (add|admit) them [took place|ends]]`,
  ],
  examples: ["A newcomer joins at 08:00 GMT on the day after the vote ends."],
  says: "An admitted newcomer joins at {minute}{isUtc} on the day after the vote ends.",
});

interface Applicant {
  address: string;
  /** Null while the vote is open. */
  joinsAt: number | null;
}

export const applicants = defineSlice("applicants", new Map<string, Applicant>());

const name = z.string();

export const applied = applicants.event({
  name: "applied",
  schema: z.object({ name, address: z.string() }),
  apply: (draft, event) => draft.set(event.name, { address: event.address, joinsAt: null }),
  redact: (event) => ({ name: event.name }),
});

export const admitted = applicants.event({
  name: "admitted",
  schema: z.object({ name, joinsAt: z.number() }),
  apply(draft, event) {
    const applicant = draft.get(event.name);
    if (applicant) applicant.joinsAt = event.joinsAt;
  },
});

export const applicationEnded = applicants.event({
  name: "application-ended",
  schema: z.object({ name }),
  apply: (draft, event) => draft.delete(event.name),
});

export const admissions = defineBallotKind({ name: "admission", noun: "Motion", schema: z.object({ name }) });

const NAME = /^\p{L}[\p{L}\p{M}\p{N}' .-]{0,39}$/u;

/** Why a newcomer cannot go by this name, if they cannot. A former player may take theirs back. */
export function nameFault(game: Game, wanted: string, address: string): string | null {
  if (!NAME.test(wanted) || wanted.split(" ").length > 4)
    return "A name is up to four words of letters and digits, and 40 characters.";
  const owner = ownerOfName(game, wanted);
  const isOwn = owner !== undefined && !isPlayer(game, owner.name) && owner.addresses.includes(address);
  const isAwaited = [...game.get(applicants).keys()].some((other) => nameKey(other) === nameKey(wanted));
  return (owner && !isOwn) || isAwaited ? `The name ${wanted} is taken.` : null;
}

export function seatNewcomer(play: Play, player: string, addresses: string[], rule: number | null): void {
  play.record(
    playerJoined,
    { player: ownerOfName(play, player)?.name ?? player, addresses, isFounder: false },
    rule,
  );
  play.postscript({
    subject: `${player} has joined the game`,
    blocks: [`${player} has joined the game, and votes from the next ballot on.`],
  });
}

export function isAdmitted(game: Game, address: string): boolean {
  return [...game.get(applicants).values()].some((one) => one.address === address && one.joinsAt !== null);
}

/** What to tell someone who has asked to join and is not yet playing. Null for anyone else. */
export function sayWait(game: Game, address: string): string | null {
  const own = [...game.get(applicants).values()].find((applicant) => applicant.address === address);
  if (!own) return null;
  return own.joinsAt === null
    ? "You have already asked to join, and the players are still voting. You will hear the result."
    : `You are admitted, and join on ${game.sayTime(own.joinsAt)}. You will get the rules then, and can move from then on.`;
}

const MOST_APPLICANTS = 10;

function apply(play: Play, move: { name: string | undefined }, { address, displayName }: Post): Verdict {
  const written = (move.name ?? displayName).replace(/^"|"$/g, "").trim();
  const wanted = ownerOfName(play, written)?.name ?? written;
  const [rule, open] = [play.law.get(admission), play.law.get(openDoor)];
  if (!rule && !open) return refused("No rule provides for newcomers. A player would have to propose one.");
  if (play.get(applicants).size >= MOST_APPLICANTS)
    return refused(
      `${MOST_APPLICANTS} people are already waiting to join, which is the limit. Ask again in a few days.`,
    );
  const fault = nameFault(play, wanted, address);
  if (fault) return refused(`${fault} Ask again, like this: "I ask to join as Robin."`);
  if (open || !rule) {
    seatNewcomer(play, wanted, [address], open?.rule ?? null);
    return played(`You have joined the game as ${wanted}.`, null);
  }
  play.record(applied, { name: wanted, address });
  const verdict = putMotion(play, admissions, {
    name: `Admit ${wanted}`,
    aliases: [wanted, `admitting ${wanted}`],
    matter: { name: wanted },
    toPass: asTest(play, rule),
    lead: `${wanted} asks to join the game.`,
  });
  return verdict.outcome === "played"
    ? {
        ...verdict,
        receipt: `The players are voting on whether to admit you as ${wanted}. You will hear the result.`,
      }
    : verdict;
}

const ASK = "(ask|want|wish|would like|'d like|apply|request) to (join|play)|join";

const WONDERING = /\b(?:(?:can|could|may) I|love to) (?:join|play)\b/i;
const ASKING = /\b(?:ask|want|wish|like|apply|request) to (?:join|play)\b/i;

/** Null stands for a stranger who only wonders about joining. */
export const join = defineMove<{ name: string | undefined | null }>({
  name: "join",
  wording: {
    whole: ({ player, words }) =>
      player === null && WONDERING.test(words) && !ASKING.test(words) ? { name: null } : null,
    purpose: "ask to join",
    examples: ["I ask to join as Robin."],
    says: around(`(${ASK}) [[in] (the|this) game]`, optional(around("as|under the name", rest))).map(
      (wanted) => ({ name: wanted?.replace(/[ ,]+(please|pls|thanks|thank you)$/i, "") }),
    ),
    resembles: oneOf<unknown>(
      beginning("(ask|want|wish|would like|'d like) to join"),
      phrase`(please|can you) (add me|let me (join|play))`,
    ),
  },
  decide: (_play, _move, { player }) => refused(`You are already playing, as ${player}.`),
  decideForStranger: (play, { name: wanted }, post) =>
    wanted === null
      ? unclear('To join, write "I ask to join as" and the name that you want to go by.')
      : apply(play, { name: wanted }, post),
});

export function decideAdmission(play: Play, { name: wanted }: { name: string }, result: Result): void {
  const address = play.get(applicants).get(wanted)?.address;
  if (address === undefined) return;
  if (result.outcome !== "passed") {
    play.record(applicationEnded, { name: wanted });
    return play.tell(
      { address },
      {
        subject: "Your request to join",
        blocks: [
          isOver(play)
            ? "The game ended before the players had decided."
            : "The players did not vote to admit you. You may ask again.",
        ],
      },
    );
  }
  const time = play.law.get(joiningTime);
  if (!time) return admit(play, wanted, address);
  const joinsAt = tomorrowAt(time.value.minute, play.at, time.value.isUtc ? "UTC" : play.venue.timezone);
  play.record(admitted, { name: wanted, joinsAt }, time.rule);
  play.remark(`${wanted} joins on ${play.sayTime(joinsAt)} (${time.source}).`);
  play.tell(
    { address },
    {
      subject: "You are admitted",
      blocks: [
        `The players have voted to admit you. You join on ${play.sayTime(joinsAt)}, and will get the rules then.`,
      ],
    },
  );
}

function admit(play: Play, wanted: string, address: string): void {
  play.record(applicationEnded, { name: wanted });
  // The organiser may have seated them meanwhile.
  if (!playerAt(play, address) && !nameFault(play, wanted, address))
    seatNewcomer(play, wanted, [address], play.law.get(admission)?.rule ?? null);
}

export function arrivals(game: Game): Appointment[] {
  return [...game.get(applicants)].flatMap(([wanted, { address, joinsAt }]) =>
    joinsAt === null
      ? []
      : [
          {
            at: joinsAt,
            what: `${wanted}'s arrival`,
            run: (play: Play) => admit(play, wanted, address),
            abandon: (play: Play) => play.record(applicationEnded, { name: wanted }),
          },
        ],
  );
}

import { z } from "zod";
import { excerpt, type Block } from "../../engine/document.ts";
import { changeRules, readEdits } from "../../engine/law/enactment.ts";
import { carryOut, readOrders, sayOrder } from "../../engine/law/orders.ts";
import { findRule } from "../../engine/law/rules.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import {
  addressesChanged,
  findPlayer,
  isPlayer,
  ownerOfName,
  playerAt,
  playerNames,
} from "../../engine/roster.ts";
import { shown } from "../../engine/sight.ts";
import { defineEvent } from "../../engine/state.ts";
import { setHoliday, windows } from "../../engine/time/windows.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { joinWords, withFullStop } from "../../english/inflection.ts";
import { tidy } from "../../english/tidy.ts";
import { nameKey } from "../../english/tokens.ts";
import { agenda } from "../ballots/agenda.ts";
import { liveBallots, sayBallot, sayVote, type Vote } from "../ballots/ballot.ts";
import { barToVoting } from "../ballots/vote.ts";
import { aboutVotes, recordVote } from "../ballots/secrecy.ts";
import { sayNames } from "../ballots/wording.ts";
import { setActive } from "../players/activity.ts";
import { nameFault, seatNewcomer } from "../players/joining.ts";
import { ruleInDetail } from "../rulebook/listing.ts";

const player = z.string();
const addresses = z.array(z.string()).min(1);

/** A change that the organiser makes to the game. */
export const interventionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("addresses"), player, addresses }),
  z.object({ kind: z.literal("seat"), player, addresses }),
  z.object({ kind: z.literal("activity"), player, isActive: z.boolean() }),
  z.object({ kind: z.literal("rule"), number: z.int(), text: z.string() }),
  /** `ballot` is a number or a name; `vote` is for, against, abstain or a candidate. */
  z.object({ kind: z.literal("vote"), ballot: z.string(), player, vote: z.string() }),
  z.object({ kind: z.literal("order"), text: z.string() }),
  z.object({ kind: z.literal("holiday"), isHoliday: z.boolean() }),
]);
export type Intervention = z.infer<typeof interventionSchema>;
type Of<Kind> = Extract<Intervention, { kind: Kind }>;

export const intervened = defineEvent({
  name: "organiser-intervened",
  schema: z.object({ what: z.string(), reason: z.string() }),
  news: ({ what, reason }) => withFullStop(`The organiser ${what}: ${reason}`),
});

/** What is about to be done, and the doing of it; or why it cannot be. */
type Plan = { what: string; reading?: string; run(): Block[] | void } | { problem: string };

function addressTaken(play: Play, wanted: readonly string[], owner: string): Plan | null {
  const { bot, list: everyone } = play.venue.addresses;
  const taken = wanted.find(
    (address) =>
      address === bot || address === everyone || (playerAt(play, address)?.name ?? owner) !== owner,
  );
  return taken === undefined
    ? null
    : { problem: `${taken} already belongs to ${playerAt(play, taken)?.name ?? "the bot or the list"}.` };
}

function planSeat(play: Play, { player: name, addresses: onFile }: Of<"seat">): Plan {
  // The organiser can vouch for a former player who writes from a new address.
  const former = ownerOfName(play, name);
  const problem = nameFault(play, name, former?.addresses[0] ?? "");
  if (problem) return { problem };
  return (
    addressTaken(play, onFile, name) ?? {
      what: `seated ${name}`,
      run: () => seatNewcomer(play, name, onFile, null),
    }
  );
}

function planRule(play: Play, { number, text }: Of<"rule">, reason: string): Plan {
  const rule = findRule(play, number);
  const corrected = tidy(text);
  if (!rule) return { problem: `There is no rule ${number} in force.` };
  if (corrected === "" || corrected === rule.text)
    return { problem: `That text is ${corrected === "" ? "empty" : `what rule ${number} already says`}.` };
  const changes = readEdits(play, [{ kind: "amend", rule, title: rule.title, text: corrected }]);
  const prose = changes
    .flatMap((change) => (change.kind === "amend" ? change.wording.sentences : []))
    .filter(({ clauses }) => clauses.length === 0);
  return {
    what: `corrected rule ${number}`,
    reading:
      prose.length === 0
        ? "The bot reads all of it."
        : `The bot does not enforce: ${prose.map((sentence) => `"${sentence.text}"`).join(" ")}`,
    run() {
      const [revision] = changeRules(play, changes, { kind: "correction", reason }, null);
      return [
        { kind: "diff", before: rule.text, after: corrected },
        ...(revision ? ruleInDetail(revision.rule, play.law).slice(2) : []),
      ];
    },
  };
}

function planVote(play: Play, request: Of<"vote">, voter: string): Plan {
  const key = nameKey(request.ballot);
  const ballot =
    liveBallots(play).find(({ number }) => String(number) === key) ??
    liveBallots(play).find(({ name }) => nameKey(name) === key);
  if (!ballot)
    return {
      problem: `No open ballot is "${request.ballot}". A closed one stands, but an order or a rule correction can undo what it did.`,
    };
  const options: Vote[] = [
    ...(ballot.candidates?.map((name): Vote => ({ choice: "candidate", player: name })) ?? [
      { choice: "for" },
      { choice: "against" },
    ]),
    { choice: "abstain" },
  ];
  const label = (vote: Vote): string => ("player" in vote ? vote.player : vote.choice);
  const vote = options.find((option) => nameKey(label(option)) === nameKey(request.vote));
  if (!vote) return { problem: `The vote must be ${joinWords(options.map(label), "or")}.` };
  if (barToVoting(play, ballot, voter))
    return { problem: `${voter} has no vote on ${sayBallot(ballot)} now.` };
  const how = shown(play.law, aboutVotes(play, ballot), `as ${sayVote(vote)}`) ?? "in secret";
  return {
    what: `recorded ${voter}'s vote on ${sayBallot(ballot)} ${how}`,
    run: () => recordVote(play, ballot, voter, vote),
  };
}

function planOrder(play: Play, { text }: Of<"order">): Plan {
  const reading = readOrders(play, tidy(text), vocabularyOf(play));
  if ("problem" in reading) return reading;
  return {
    what: "gave an order",
    reading: reading.orders.map((order) => sayOrder(order, play.law)).join(" "),
    run() {
      play.postscript({ subject: "", blocks: ["The order:", excerpt(tidy(text))] });
      carryOut(play, reading.orders, "the organiser's order");
    },
  };
}

function planHoliday(play: Play, { isHoliday }: Of<"holiday">): Plan {
  if (play.get(windows).isHoliday === isHoliday)
    return { problem: `The game's clock is already ${isHoliday ? "stopped" : "running"}.` };
  return {
    what: `${isHoliday ? "stopped" : "restarted"} the game's clock`,
    run() {
      setHoliday(play, isHoliday);
      return isHoliday
        ? [
            "Moves are still taken. Until it restarts, no deadline falls, nothing scheduled happens, and there is no digest.",
          ]
        : agenda(play);
    },
  };
}

function plan(play: Play, request: Intervention, reason: string): Plan {
  if (request.kind === "seat") return planSeat(play, request);
  if (request.kind === "rule") return planRule(play, request, reason);
  if (request.kind === "order") return planOrder(play, request);
  if (request.kind === "holiday") return planHoliday(play, request);
  const name = ownerOfName(play, request.player)?.name;
  if (name === undefined || !isPlayer(play, name))
    return {
      problem: `There is no player called ${request.player}. The players are ${sayNames(playerNames(play))}.`,
    };
  if (request.kind === "vote") return planVote(play, request, name);
  if (request.kind === "addresses") {
    const change = { player: name, addresses: request.addresses };
    return (
      addressTaken(play, request.addresses, name) ?? {
        what: `changed ${name}'s addresses`,
        run: () => play.record(addressesChanged, change),
      }
    );
  }
  const state = request.isActive ? "active" : "inactive";
  if (findPlayer(play, name)?.isActive === request.isActive)
    return { problem: `${name} is already ${state}.` };
  return { what: `marked ${name} ${state}`, run: () => setActive(play, name, request.isActive, null) };
}

/** A motion to void the win needs its votes and its clock. */
function isOfUseAfterTheEnd(play: Play, { kind }: Intervention): boolean {
  return kind === "addresses" || ((kind === "vote" || kind === "holiday") && liveBallots(play).length > 0);
}

/** Makes the change in public and on the record, or says why it cannot be made. */
export function intervene(
  play: Play,
  request: Intervention,
  reason: string,
): { done: string } | { problem: string } {
  const planned =
    isOver(play) && !isOfUseAfterTheEnd(play, request)
      ? { problem: "The game is over." }
      : plan(play, request, reason);
  if ("problem" in planned) return planned;
  const subject = `The organiser ${planned.what}`;
  play.record(intervened, { what: planned.what, reason });
  play.announce({ subject, blocks: [`${subject}. ${withFullStop(`The reason: ${reason}`)}`] });
  play.postscript({ subject, blocks: planned.run() ?? [] });
  return { done: `${subject}. ${planned.reading ?? ""}`.trim() };
}

/** The move by which a player goes away, and comes back. */

import type { Game } from "../../engine/game.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import { played, refused, type PlayerPost, type Verdict } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { activityChanged, isActive } from "../../engine/roster.ts";
import { endOfTerm, term, termIn, type TermEnd } from "../../engine/time/until.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { oneOf, optional, rest } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { endorsements } from "../ballots/standing.ts";
import { resting, setActive } from "./activity.ts";
import { endAbsence, endorse, endsOnReturn, warnOfRest } from "./endorsing.ts";
import { forgetReturn, returns, returnSet, welcomeBack } from "./returning.ts";

interface Declaration {
  /** One who is "away" rests, unless an endorsement is to vote for them. */
  readonly wanted: "active" | "inactive" | "away";
  /** Its length as it was written, which may be no date at all. */
  readonly words?: string | undefined;
  readonly end?: TermEnd;
}

const AM = "(am|'m)";
const BECOME = `${AM} [now|going|becoming]|become|go|(declare|mark|set|make|put) (me|myself) [down] [as|to]|(set|change) my status to`;
const REST = `rest|${AM} [now] resting|(take|${AM} taking) a (rest|break)|${AM} on a break`;
const AWAY = `(${AM} [now|going|going to be]|(will|'ll) be) (away|on (holiday|vacation))`;

const outright = phrase`${BECOME} ${choice({ active: "active [again]", inactive: "inactive" })} ${optional(
  phrase`now|(as of|from|effective|starting) (now|today|immediately)`,
)} ${optional(phrase`${choice({ for: "for", until: "until|till|til", while: "while" })} ${rest}`)}`.map(
  ([wanted, , length]) => ({ wanted, words: length?.join(" ") }),
);

/** With no date, these are only talk. */
const informal = oneOf<Declaration>(
  around(REST, term).map((end) => ({ wanted: "inactive", end })),
  around(AWAY, term).map((end) => ({ wanted: "away", end })),
);

const NO_END = 'A rest can end on any day in the coming year. For one with no end, write "I am inactive."';

function sayNoEnd(words: string | undefined, opposite: string): string[] {
  return words === undefined
    ? []
    : [`The bot has set no end to that. When it is time, write "I am ${opposite}."`];
}

export function isAwayButVoting(game: Game, player: string): boolean {
  return isActive(game, player) && (game.get(returns).has(player) || endsOnReturn(game, player));
}

/** It needs no rule, or repealing one could leave a game with nobody to vote. */
function comeBack(play: Play, { words }: Declaration, { player }: PlayerPost): Verdict {
  if (isAwayButVoting(play, player)) {
    const ended = endsOnReturn(play, player) ? " Your standing endorsement has ended." : "";
    const missed = welcomeBack(play, player, () => endAbsence(play, player));
    return played(`Welcome back.${ended}`, `${player} is back.`, undefined, missed);
  }
  if (isActive(play, player)) {
    const hasJustWoken = play.events.some((event) => event.type === activityChanged.name);
    return hasJustWoken ? { outcome: "ignored" } : refused("You are already active.");
  }
  const rule = settingsFor(play, resting, player)[0]?.rule ?? null;
  const missed = welcomeBack(play, player, () => setActive(play, player, true, rule));
  const advice = [...sayNoEnd(words, "inactive"), ...missed];
  return played(
    "You are now active. That counts from the next ballot.",
    `${player} is now active.`,
    undefined,
    advice,
  );
}

function stayVoter(play: Play, player: string, end: number): Verdict {
  play.record(returnSet, { player, at: end });
  const state = `away until ${play.sayTime(end)}`;
  return played(
    `You are ${state}. You stay active, so that your endorsement can vote for you.`,
    `${player} is ${state}, and stays a voter.`,
  );
}

function goAway(play: Play, move: Declaration, { player, moves = [] }: PlayerPost): Verdict {
  if (isOver(play)) return refused(`${sayOutcome(play)} No more moves can be made.`);
  const end = move.end ? endOfTerm(play, move.end) : termIn(play, move.words ?? "")?.endsAt;
  if (end === null) return refused(NO_END);
  const isEndorsing = moves.includes(endorse) || play.get(endorsements).has(player);
  if (move.wanted === "away" && end !== undefined && isEndorsing && isActive(play, player))
    return stayVoter(play, player, end);
  const [rule] = settingsFor(play, resting, player);
  if (!rule)
    return refused(
      `No rule lets ${play.law.all(resting).length > 0 ? "you" : "a player"} become inactive. You can abstain, or have your vote follow another's: "While I am away, I endorse <player>."`,
    );
  const isOnlyAway =
    move.wanted === "away" && (isActive(play, player) || play.get(returns).get(player)?.isOnlyAway);
  if (isActive(play, player)) setActive(play, player, false, rule.rule);
  else if (end === undefined) return refused("You are already inactive.");
  if (end === undefined) forgetReturn(play, { player });
  else play.record(returnSet, { player, at: end, ...(isOnlyAway && { isOnlyAway }) });
  const state = end === undefined ? "inactive" : `inactive until ${play.sayTime(end)}`;
  return played(
    `You are now ${state}. That counts from the next ballot.`,
    `${player} is now ${state}.`,
    undefined,
    [...(end === undefined ? sayNoEnd(move.words, "active") : []), ...warnOfRest(play, player)],
  );
}

export const declareActivity = defineMove<Declaration>({
  name: "activity",
  wording: {
    purpose: "take a rest, or come back",
    examples: ["I am inactive.", "I am active."],
    usage: ({ law }) =>
      law.all(resting)[0] ? ["I am inactive.", "I rest until Friday.", "I am active."] : [],
    says: oneOf<Declaration>(outright, informal),
    isEveryday: true,
    resembles: beginning("(am|'m) [now|going] inactive"),
  },
  // Only the active can vote to void a win.
  outlastsGame: () => true,
  decide: (play, move, post) => (move.wanted === "active" ? comeBack : goAway)(play, move, post),
});

/** Leaving, withdrawing and ending a standing endorsement. What one does on a ballot is in ballots/. */

import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { cameWhileHeld, played, refused } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { activityChanged, isActive, isPlayer } from "../../engine/roster.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { endOfTerm, term, type TermEnd } from "../../engine/time/until.ts";
import { afterI, defineMove } from "../../engine/wording.ts";
import { oneOf, optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { player as aPlayer } from "../../language/terms.ts";
import { admit, nativeAttempt } from "../../world/restrictions/gate.ts";
import { isOpen, liveBallots } from "../ballots/ballot.ts";
import { takeBackStandingVotes } from "../ballots/following.ts";
import { endorsementEnded, endorsementGiven, endorsements, type Endorsement } from "../ballots/standing.ts";
import { vote } from "../ballots/vote.ts";
import { canBeKeptAway, COMING_BACK, forgetReturn, returns, returnSet, welcomeBack } from "./returning.ts";

const HOW_TO_WITHDRAW = 'write "I withdraw my endorsement."';

export function sayEndorsement(game: Game, { leader, until }: Omit<Endorsement, "since" | "except">): string {
  return `with ${leader} ${until === null ? "while away" : `until ${game.sayTime(until)}`}`;
}

/** For a player who both rests and endorses, and may think that their vote still counts. */
export function warnOfRest(game: Game, player: string): Block[] {
  const standing = game.get(endorsements).get(player);
  return standing && !isActive(game, player)
    ? [
        `While you are inactive you are left out of any new ballot that is for the active players, and an endorsement cannot vote where you cannot. To stay a voter, write "I am active. I vote with ${standing.leader} while I am away."`,
      ]
    : [];
}

/** Being away makes a voter of one who endorses, whichever they say first. To the rules, that is becoming active. */
function restoreVoter(play: Play, player: string): { told: Block[]; news: string } {
  const back = play.get(returns).get(player);
  if (!back?.isOnlyAway || isActive(play, player)) return { told: [], news: "" };
  const bar = play.tentatively(
    () => (canBeKeptAway(play) ? admit(play, nativeAttempt(player, COMING_BACK), undefined) : null),
    (verdict) => verdict === null,
  );
  if (bar) return { told: "reason" in bar ? [`You stay inactive. ${bar.reason}`] : [], news: "" };
  play.record(activityChanged, { player, isActive: true, isStillAway: true });
  play.record(returnSet, { player, at: back.at });
  const state = `away until ${play.sayTime(back.at)}`;
  return {
    told: [
      `You are still ${state}, but active from the next ballot, so that your endorsement can vote for you.`,
    ],
    news: ` ${player} is still ${state}, but is a voter again.`,
  };
}

const WHILE_AWAY = `(while|whilst|when|as long as) i (am|'m) (away|gone|absent|resting|inactive|on (holiday|vacation))
  |in my absence|until i (return|(am|'m|get|come) back)|until further notice|from now on`;

const leader = around("endorse|(vote|(am|'m) voting) (with|as|like)", aPlayer, "['s votes?|does]");
const span = oneOf<{ end?: TermEnd }>(
  phrase`${WHILE_AWAY}`.as({}),
  around(`[${WHILE_AWAY}]`, term).map((end) => ({ end })),
);

export const endorse = defineMove<{ whom: string; end?: TermEnd }>({
  name: "standing-endorsement",
  wording: {
    purpose: "have your vote follow another's while you are away",
    examples: ["While I am away, I endorse Bo.", "I vote with Bo until 27 January."],
    usage: () => ["While I am away, I endorse <player>.", "I vote with <player> until Friday."],
    says: phrase`${leader} ${span}`.map(([whom, length]) => ({ whom, ...length })),
    bare: phrase`${span} ${afterI(leader)}`.map(([length, whom]) => ({ whom, ...length })),
  },
  decide(play, { whom, end }, post) {
    const { player, moves = [] } = post;
    if (whom === player) return refused("You cannot endorse yourself. Name another player.");
    if (!isPlayer(play, whom)) return refused(`${whom} is not playing. Name a present player.`);
    const until = end ? endOfTerm(play, end) : null;
    if (end && until === null) return refused("An endorsement can end on any day in the coming year.");
    if (cameWhileHeld(post, play.get(endorsements).get(player)?.since ?? 0))
      return refused("While this mail was held you left another endorsement, so this one is out of date.");
    // Following could close a ballot before the player's own vote, later in this mail, was played.
    const open = liveBallots(play).filter(isOpen);
    const except = moves.includes(vote) ? open.map(({ id }) => id) : [];
    takeBackStandingVotes(play, player);
    play.record(endorsementGiven, { player, leader: whom, until, except });
    const terms = sayEndorsement(play, { leader: whom, until });
    const start = except.length > 0 ? "from the next ballot" : "on open ballots too";
    const { told, news } = restoreVoter(play, player);
    return played(`You vote ${terms}, ${start}.`, `${player} votes ${terms}.${news}`, undefined, [
      ...told,
      ...warnOfRest(play, player),
      `Your vote is cast once ${whom} has voted, and your own vote replaces it until the ballot closes. It does not apply to a secret ballot, a proposal or motion of your own, a vote about you, or an election in which you run.`,
      `${until === null ? 'It ends when you come back, as with "I am active." ' : ""}To stop it sooner, ${HOW_TO_WITHDRAW}`,
    ]);
  },
});

function revoke(play: Play, player: string): void {
  takeBackStandingVotes(play, player);
  if (play.get(endorsements).has(player)) play.record(endorsementEnded, { player });
}

export const withdrawEndorsement = defineMove({
  name: "withdraw-endorsement",
  wording: {
    purpose: "stop following another's vote",
    examples: ["I withdraw my endorsement."],
    says: oneOf(
      around(
        "(withdraw|retract|revoke|cancel|end|take back) my [standing] endorsement",
        optional(around("of", aPlayer)),
      ),
      around("(stop|cease) (endorsing|voting with)|no longer (endorse|vote with)", aPlayer),
    ).map((whom) => ({ whom })),
  },
  decide(play, { whom }, { player }) {
    const standing = play.get(endorsements).get(player);
    if (!standing)
      return refused("You have no standing endorsement. To change your vote on a ballot, vote on it again.");
    if (whom !== undefined && whom !== standing.leader)
      return refused(`You endorse ${standing.leader}, and not ${whom}. To stop that, ${HOW_TO_WITHDRAW}`);
    revoke(play, player);
    return played(
      `You no longer vote with ${standing.leader}. Any vote that this cast on an open ballot is taken back.`,
      `${player} no longer votes with ${standing.leader}.`,
    );
  },
});

export function endsOnReturn(game: Game, player: string): boolean {
  return game.get(endorsements).get(player)?.until === null;
}

/** The votes that have been cast stand, as they do when an endorsement reaches its date. */
export function endAbsence(play: Play, player: string): void {
  forgetReturn(play, { player });
  if (endsOnReturn(play, player)) play.record(endorsementEnded, { player });
}

export function endOnLeaving(play: Play, { player: leaver }: { player: string }): void {
  revoke(play, leaver);
  for (const [player, standing] of play.get(endorsements)) {
    if (standing.leader !== leaver) continue;
    revoke(play, player);
    const blocks = [`${leaver} has left the game, so your vote no longer follows theirs.`];
    play.tell({ player }, { subject: "Your endorsement has ended", blocks });
  }
}

export function endsOfEndorsements(game: Game): Appointment[] {
  return [...game.get(endorsements)].flatMap(([player, { leader: whom, until }]) => {
    if (until === null) return [];
    const end = (play: Play): void => play.record(endorsementEnded, { player });
    const run = (play: Play): void => {
      // One who is still away gets their letter when they are back.
      if (!isActive(play, player) || play.get(returns).has(player)) return end(play);
      const blocks = [
        `Your vote no longer follows ${whom}'s.`,
        ...welcomeBack(play, player, () => end(play)),
      ];
      play.tell({ player }, { subject: "Welcome back", blocks });
    };
    return [{ at: until, what: `the end of ${player}'s endorsement`, abandon: end, run }];
  });
}

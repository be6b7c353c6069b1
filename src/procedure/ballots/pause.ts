import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, played, refused, TALK } from "../../engine/move.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { defineMove } from "../../engine/wording.ts";
import { oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { ballotPaused, findBallot, isOpen, sayBallot, topicOf, type Ballot } from "./ballot.ts";
import { isPaused, PAUSE, review, sayDeadline, voting } from "./lifecycle.ts";
import { pauseTime, pausing, timeAllowed } from "./settings.ts";
import { resolveTarget, target, type Target } from "./targets.ts";
import { isWayOut } from "./way-out.ts";

export const pauseWindow: WindowType = defineWindow({
  name: "pause",
  expire(play, key) {
    const ballot = findBallot(play, Number(key));
    if (ballot) resume(play, ballot);
  },
  abandon: (play, key) => voting.restart(play, key, PAUSE),
});

function resume(play: Play, { id }: Ballot): void {
  pauseWindow.close(play, String(id));
  voting.restart(play, String(id), PAUSE);
  review(play, id);
}

function command(word: string): Parser<{ target: Target }> {
  const ofVote = optional(
    oneOf(around("[[the] (vote|voting) on]", target), phrase`[the] (vote|voting)`.as({ target: null })),
  );
  return around(
    word,
    ofVote.map((named) => named ?? { target: null }),
  ).where(
    (named) => named.target === null || !("name" in named.target) || !/^vot(e|ing)$/i.test(named.target.name),
  );
}

function usage(example: string): (game: Game) => string[] {
  return (game) => (game.law.all(pausing)[0] ? [example] : []);
}

export const pause = defineMove({
  name: "pause",
  wording: {
    purpose: "stop the clock of a vote",
    examples: ["Pause!"],
    usage: usage("Pause!"),
    says: command("pause"),
    bare: phrase`pause`.as<{ target: Target }>({ target: null }),
  },
  decide(play, move, post) {
    const [rule] = settingsFor(play, pausing, post.player);
    if (!rule)
      return refused(`No rule lets ${play.law.all(pausing).length > 0 ? "you" : "players"} pause a vote.`);
    const ballot = resolveTarget(play, move.target, post, isOpen);
    if (isVerdict(ballot)) return ballot;
    if (isWayOut(ballot)) return refused(`No rule can pause the vote on ${sayBallot(ballot)}.`);
    const key = String(ballot.id);
    if (!voting.find(play, key)) return refused(`No vote is running on ${sayBallot(ballot)}.`);
    if (isPaused(play, ballot)) return refused(`The vote on ${sayBallot(ballot)} is already paused.`);
    if (ballot.pausers.includes(post.player))
      return refused(`You have already paused ${sayBallot(ballot)} once.`, rule);
    play.record(ballotPaused, { id: ballot.id, player: post.player }, rule.rule);
    voting.stop(play, key, PAUSE);
    pauseWindow.open(play, key, timeAllowed(play, pauseTime));
    const until = `Votes are still taken, and the clock restarts ${pauseWindow.sayDeadline(play, key)}.`;
    return played(
      `You paused ${sayBallot(ballot)}. ${until}`,
      `${post.player} paused ${sayBallot(ballot)}. ${until}`,
      topicOf(ballot),
    );
  },
});

export const unpause = defineMove({
  name: "unpause",
  wording: {
    purpose: "restart it",
    examples: ["Unpause"],
    usage: usage("Unpause"),
    says: command("unpause"),
    bare: phrase`unpause`.as<{ target: Target }>({ target: null }),
  },
  decide(play, move, post) {
    const ballot = resolveTarget(play, move.target, post, (candidate) => isPaused(play, candidate));
    if (isVerdict(ballot)) return play.law.all(pausing)[0] ? ballot : TALK;
    if (!isPaused(play, ballot)) return refused(`The vote on ${sayBallot(ballot)} is not paused.`);
    resume(play, ballot);
    const rest = findBallot(play, ballot.id) ? ` Vote ${sayDeadline(play, ballot)}.` : "";
    return played(
      `You unpaused ${sayBallot(ballot)}.${rest}`,
      `${post.player} unpaused ${sayBallot(ballot)}.${rest}`,
      topicOf(ballot),
    );
  },
});

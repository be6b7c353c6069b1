import { excerpt, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isActive, isPlayer } from "../../engine/roster.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { shorten } from "../../english/inflection.ts";
import type { Result } from "../ballots/ballot.ts";
import { timeAllowed } from "../ballots/settings.ts";
import { payStake } from "../../world/holdings/payments.ts";
import { beforeTheTurn } from "../positions/clauses.ts";
import { holderOf, seat, type SeatChange } from "../../world/state/seats.ts";
import { successors } from "../positions/succession.ts";
import { fee, judging, judgingTime, overruling } from "./clauses.ts";
import {
  caseClosed,
  docket,
  judgeAssigned,
  overrules,
  rulingOverruled,
  topicOfCase,
  type Case,
} from "./docket.ts";

export function findCase(game: Game, number: number | string): Case | undefined {
  return game.get(docket).open.get(Number(number));
}

export function about(open: Case, blocks: Notice["blocks"]): Notice {
  return {
    topic: topicOfCase(open),
    subject: `Judgement ${open.number}: ${shorten(open.question, 60)}`,
    blocks,
  };
}

function callToJudge(game: Game, open: Case): string {
  return `${open.judges.at(-1)}, reply with "I judge:" and your ruling ${deliberating.sayDeadline(game, String(open.number))}.`;
}

export const deliberating: WindowType = defineWindow({
  name: "deliberating",
  expire(play, key) {
    const open = findCase(play, key);
    if (open) assign(play, open, `${open.judges.at(-1)} has not answered in time.`);
  },
  remind(play, key) {
    const open = findCase(play, key);
    const player = open?.judges.at(-1);
    if (open && player)
      play.tell(
        { player },
        {
          topic: topicOfCase(open),
          subject: `Reminder of judgement ${open.number}: ${shorten(open.question, 60)}`,
          blocks: [
            `${open.asker} is waiting for your judgement on this:`,
            excerpt(open.question),
            callToJudge(play, open),
          ],
        },
      );
  },
});

export const appealing: WindowType = defineWindow({
  name: "appealing",
  expire: (play, key) => closeIfFinal(play, Number(key)),
});

function close(play: Play, open: Case, outcome: "stands" | "lapsed"): void {
  const payee = outcome === "stands" ? open.judges.at(-1) : open.asker;
  const reason = `${outcome === "stands" ? "fee" : "fee returned"} for judgement ${open.number}`;
  deliberating.close(play, String(open.number));
  appealing.close(play, String(open.number));
  play.record(caseClosed, { number: open.number, outcome });
  if (payee === undefined) return;
  for (const part of [open.fee ?? [], open.moreFees ?? []].flat())
    payStake(play, open.asker, payee, part, { reason, rule: play.law.get(fee)?.rule ?? null });
}

export function closeIfFinal(play: Play, number: number): void {
  const open = findCase(play, number);
  const isContested = overrules.live(play).some(({ matter }) => matter.number === number);
  if (open && open.ruling !== null && !isContested && !appealing.find(play, String(number)))
    close(play, open, "stands");
}

/** The holder of the title, or else the next in line who has not yet had the question. */
export function nextJudge(
  game: Game,
  { position, asker, judges }: Pick<Case, "position" | "asker" | "judges">,
): string | undefined {
  return [holderOf(game, position), ...successors(game, position)].find(
    (name): name is string => name !== null && name !== asker && !judges.includes(name),
  );
}

export function assign(play: Play, open: Case, lead: string): void {
  const judge = nextJudge(play, open);
  if (judge === undefined) {
    play.announce(
      about(open, [`${lead} Nobody is left to judge it, so the question lapses.`, excerpt(open.question)]),
    );
    return close(play, open, "lapsed");
  }
  play.record(judgeAssigned, { number: open.number, judge }, play.law.get(judging)?.rule ?? null);
  const window = deliberating.open(play, String(open.number), timeAllowed(play, judgingTime));
  const assigned = { ...open, judges: [...open.judges, judge] };
  play.announce({
    ...about(open, [lead, excerpt(open.question), callToJudge(play, assigned)]),
    windows: [window],
  });
}

export function decideOverrule(play: Play, { number }: { number: number }, { outcome }: Result): void {
  const open = findCase(play, number);
  const judge = open?.judges.at(-1);
  if (!open || judge === undefined || outcome !== "passed") return closeIfFinal(play, number);
  const rule = play.law.get(overruling)?.rule ?? null;
  appealing.close(play, String(number));
  play.record(rulingOverruled, { number, judge }, rule);
}

/** A question outlasts the title's rotation, but not its judge's giving it up or being stripped of it. */
export function relieveJudge(play: Play, { position, previous, how }: SeatChange): void {
  if (previous === null || !isPlayer(play, previous)) return;
  const isResting = how === "rotation" && !isActive(play, previous);
  if (how !== "resignation" && how !== "removal" && !isResting) return;
  for (const open of play.get(docket).open.values()) {
    const isTheirs = open.position === position && open.judges.at(-1) === previous;
    if (isTheirs && deliberating.find(play, String(open.number)))
      assign(play, open, `${previous} is no longer the ${position}, so the question passes on.`);
  }
}

/** At the game's end a ruling stands, and the fee for an unanswered question goes back. */
export function clearDocket(play: Play): void {
  for (const open of play.get(docket).open.values())
    close(play, open, open.ruling === null ? "lapsed" : "stands");
}

/** Finds a judge for each question that has lost its own, once the title has found its new holder. */
export function keepDocket(play: Play): void {
  for (const open of play.get(docket).open.values()) {
    const judge = open.judges.at(-1) ?? "";
    if (open.ruling !== null) continue;
    const wasOverruled = !deliberating.find(play, String(open.number));
    // The title goes only now, so that a rule which fines its holder for being overruled still finds them.
    if (
      wasOverruled &&
      holderOf(play, open.position) === judge &&
      !play.law.get(beforeTheTurn, open.position)
    )
      seat(play, open.position, null, "removal", play.law.get(overruling)?.rule ?? null);
    if (!play.law.get(judging) || !isPlayer(play, open.asker)) {
      play.announce(
        about(open, [
          `The question lapses, since ${isPlayer(play, open.asker) ? "no rule now provides for judgements" : `${open.asker} has left the game`}.`,
        ]),
      );
      close(play, open, "lapsed");
    } else if (!isPlayer(play, judge))
      assign(play, open, `${judge} has left the game, so the question passes on.`);
    else if (wasOverruled) assign(play, open, `${judge} was overruled, so the question passes on.`);
  }
}

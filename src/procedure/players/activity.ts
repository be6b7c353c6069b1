import { z } from "zod";
import type { Act } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { played, type Verdict } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { activityChanged, isActive } from "../../engine/roster.ts";
import { defineSlice, isEvent } from "../../engine/state.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { DAY } from "../../english/durations.ts";
import { quantity } from "../../english/inflection.ts";
import { type Parser } from "../../english/parser.ts";
import { around, choice } from "../../english/phrase.ts";
import { MAY } from "../../english/words.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { keptSilent, type CountedVote } from "../ballots/ballot.ts";
import { endAbsence, endsOnReturn } from "./endorsing.ts";
import { canBeKeptAway, COMING_BACK, forgetReturn, returns, welcomeBack } from "./returning.ts";
import { isForbidden } from "../../world/restrictions/gate.ts";

export const resting = defineSetting({
  name: "resting",
  slots: { who: slot.somePlayers },
  wordings: [
    `{who} ${MAY} (declare (themselves|themself)|become|go) [active or] inactive [or active] [at any time]`,
  ],
  examples: ["A player may declare themselves active or inactive."],
  says: '{who} may rest by writing "I am inactive.", and come back with "I am active."; it counts from the next ballot.',
  per: ["who"],
});

const IN_A_ROW = "([proposal] votes?|proposals?) in a row|consecutive ([proposal] votes|proposals)";

export const absenceLimit = defineSetting({
  name: "absence-limit",
  slots: {
    who: slot.somePlayers,
    votes: slot.count("proposal vote", "a player has to miss at least one vote"),
  },
  wordings: [
    `{who} who (miss|misses|(fails?|neglects?) to vote on|(does|do) not vote on) {votes ${IN_A_ROW}} (becomes?|(is|are) (made|marked)) inactive [until their next move]`,
  ],
  examples: ["A player who misses 3 proposal votes in a row becomes inactive until their next move."],
  says: "{who} who lets {votes} in a row run out on them becomes inactive, after a warning, until their next move.",
  per: ["who"],
});

/** How many votes in a row each absent player has missed. */
const absences = defineSlice("absences", new Map<string, { missed: number; at: number }>());

export const absenceCounted = absences.event({
  name: "absence-counted",
  schema: z.object({ player: z.string(), missed: z.int() }),
  apply: (draft, { player, missed }, at) =>
    missed === 0 ? draft.delete(player) : draft.set(player, { missed, at }),
});

export function forgetAbsences(play: Play, { player }: { player: string }): void {
  if (play.get(absences).has(player)) play.record(absenceCounted, { player, missed: 0 });
}

export function setActive(play: Play, player: string, becomesActive: boolean, rule: number | null): void {
  forgetAbsences(play, { player });
  play.record(activityChanged, { player, isActive: becomesActive }, rule);
}

export const becoming: Parser<Particulars> = around(
  "becomes?|goes|go",
  choice({ active: "active [again]", inactive: "inactive" }),
).map((detail) => ({ detail }));

export const changingActivity: Act = {
  name: "activity",
  examples: ["Every Monday, each player who has not voted in the last 7 days becomes inactive."],
  does: becoming,
  says: ({ detail }) => `becomes ${detail}`,
  run(play, player, { detail }, { rule, source }) {
    const becomesActive = detail === "active";
    // No rule undoes "I am active." as it is said, or a game could be left with nobody to vote.
    const hasJustReturned = play.events.some(
      (event) => isEvent(activityChanged, event) && event.data.player === player && event.data.isActive,
    );
    if (isActive(play, player) === becomesActive || hasJustReturned) return;
    setActive(play, player, becomesActive, rule);
    play.remark(`${player} is now ${detail}, which counts from the next ballot (${source}).`);
  },
};

function isKeptAway(game: Game, player: string): boolean {
  return canBeKeptAway(game) && isForbidden(game, player, COMING_BACK);
}

export function endsOfRests(game: Game): Appointment[] {
  return [...game.get(returns)].map(([player, { at }]) => ({
    at,
    what: `${player}'s return`,
    abandon: (play) => forgetReturn(play, { player }),
    run(play) {
      if (isActive(play, player)) {
        const ended = endsOnReturn(play, player) ? ", and so is your standing endorsement" : "";
        const missed = welcomeBack(play, player, () => endAbsence(play, player));
        const blocks = [`Your time away is over${ended}.`, ...missed];
        return play.tell({ player }, { subject: "Welcome back", blocks });
      }
      if (isKeptAway(play, player)) {
        forgetReturn(play, { player });
        return play.tell(
          { player },
          {
            subject: "You are still inactive",
            blocks: [
              'Your rest is over, but a rule forbids you to become active. When it allows, write "I am active."',
            ],
          },
        );
      }
      const missed = welcomeBack(play, player, () => {
        forgetReturn(play, { player });
        setActive(play, player, true, play.law.all(resting)[0]?.rule ?? null);
      });
      play.announce({
        subject: `${player} is active again`,
        blocks: [`${player}'s rest is over, as they asked. That counts from the next ballot.`],
      });
      const blocks = ["You are active again, and vote from the next ballot on.", ...missed];
      play.tell({ player }, { subject: "Welcome back", blocks });
    },
  }));
}

const TIME_TO_ANSWER = DAY;

/** A vote that closed early was missed by nobody. */
export function countAbsences(
  play: Play,
  { votes, timedOut }: { votes: readonly CountedVote[]; timedOut: boolean },
): void {
  for (const vote of votes) {
    const { player, wasSilent } = vote;
    const [limit] = settingsFor(play, absenceLimit, player);
    if (!wasSilent) forgetAbsences(play, { player });
    if (!limit || !keptSilent(vote, timedOut) || !isActive(play, player)) continue;
    const last = play.get(absences).get(player);
    const missed = (last?.missed ?? 0) + 1;
    // Votes that run side by side end together, and a warning is no use without time to answer it.
    if (last && missed >= limit.value.votes && play.at < last.at + TIME_TO_ANSWER) continue;
    const soFar = `You have missed ${quantity(missed, "proposal vote")} in a row`;
    play.record(absenceCounted, { player, missed }, limit.rule);
    if (missed >= limit.value.votes) {
      play.record(activityChanged, { player, isActive: false }, limit.rule);
      play.remark(
        `${player} has missed ${quantity(missed, "vote")} in a row, and is inactive until their next move (${limit.source}).`,
      );
      play.tell(
        { player },
        {
          subject: "You are now inactive",
          blocks: [
            `${soFar}, so the game will not wait for you (${limit.source}). Any move brings you back, such as "I am active."`,
          ],
        },
      );
    } else if (missed === limit.value.votes - 1) {
      play.tell(
        { player },
        {
          subject: "One more missed vote makes you inactive",
          blocks: [
            `${soFar}. If you miss the next, you become inactive (${limit.source}). ABSTAIN counts as voting.`,
          ],
        },
      );
    }
  }
}

/** Only those who dozed off wake by moving; one who chose to rest has to say so. */
export function wake(play: Play, player: string): Verdict | null {
  if (isActive(play, player) || !play.get(absences).has(player) || isKeptAway(play, player)) return null;
  const rule = settingsFor(play, absenceLimit, player)[0]?.rule ?? null;
  const missed = welcomeBack(play, player, () => setActive(play, player, true, rule));
  return played(
    "Welcome back: you are active again, and vote from the next ballot on.",
    null,
    undefined,
    missed,
  );
}

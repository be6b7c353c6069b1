/** What a way-out motion does if it is carried. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import { clauseSchema } from "../../engine/law/clause.ts";
import { enactOutcome, foresee, outcomeOf, type Outcome, type Revision } from "../../engine/law/enactment.ts";
import { carryOut } from "../../engine/law/orders.ts";
import {
  fallbackSchema,
  findRule,
  originOf,
  ruleChanged,
  ruleSchema,
  ruleset,
  wordingSchema,
} from "../../engine/law/rules.ts";
import type { Rule } from "../../engine/law/rules.ts";
import { isOver, winVoided } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { defineEvent } from "../../engine/state.ts";
import { giveBackTime } from "../../engine/time/windows.ts";
import { joinWords } from "../../english/inflection.ts";
import { topicOf, type Result } from "../ballots/ballot.ts";
import { barThoseAtGoal } from "../../world/goals/voided-wins.ts";
import { sayRevisions } from "../proposals/lifecycle.ts";

export const remedySchema = z.object({
  /** The numbers of the proposals that it voids. */
  adoptions: z.array(z.int()),
  /** When the game ended, if it voids that. */
  endedAt: z.number().nullable(),
  /** What each rule is to be; null for repealed. It holds whatever befalls the rule during the vote, or that would be a way to dodge it. */
  settings: z.array(z.object({ number: z.int(), rule: ruleSchema.nullable() })),
  enactments: z.array(wordingSchema),
  fallbacks: z.array(fallbackSchema),
  orders: z.array(clauseSchema),
});
export type Remedy = z.infer<typeof remedySchema>;

export const adoptionVoided = defineEvent({
  name: "adoption-voided",
  schema: z.object({ proposal: z.int(), motion: z.int() }),
  key: ({ proposal }) => proposal,
  news: ({ proposal, motion }) => `The adoption of proposal #${proposal} was voided by motion #${motion}.`,
});

export function readsAlike(one: Rule | null, other: Rule | null): boolean {
  return one?.text === other?.text && one?.title === other?.title && one?.isImmutable === other?.isImmutable;
}

function revisionsFor(game: Game, { number, rule }: Remedy["settings"][number]): Revision[] {
  const previous = findRule(game, number) ?? null;
  if (readsAlike(rule, previous)) return [];
  if (!rule) return previous ? [{ change: "repealed", rule: previous, previous }] : [];
  if (previous) {
    // A number is never taken back.
    const numbers = { number: previous.number, ...(previous.formerly && { formerly: previous.formerly }) };
    return [{ change: "amended", rule: { ...rule, ...numbers, version: previous.version + 1 }, previous }];
  }
  // A version is found by its place in the rule's history, where the repeal has a place too.
  const [repeal] = backwards(game, ruleChanged, originOf(game, number));
  return [
    { change: "enacted", rule: { ...rule, version: (repeal?.data.rule ?? rule).version + 2 }, previous },
  ];
}

export function foreseeRemedy(game: Game, { settings, enactments, fallbacks }: Remedy): Outcome {
  const fresh = enactments.map((wording) => ({ kind: "enact" as const, wording }));
  const revisions = settings.flatMap((setting) => revisionsFor(game, setting));
  return outcomeOf(game, [...revisions, ...foresee(game, fresh, null).revisions], fallbacks);
}

export function applyRemedy(play: Play, remedy: Remedy, result: Result): void {
  const motion = result.number ?? 0;
  const notice = { topic: topicOf(result), subject: `Result of #${motion}: ${result.name}` };
  const say = (line: string): void => play.postscript({ ...notice, blocks: [line] });
  const endedAt = isOver(play) ? remedy.endedAt : null;
  if (endedAt !== null) {
    play.record(winVoided, { motion });
    giveBackTime(play, endedAt);
    say('The win is void, and the game goes on. Write "status" to see what is open.');
  }
  for (const proposal of remedy.adoptions) {
    play.record(adoptionVoided, { proposal, motion });
    say(`The adoption of proposal #${proposal} is void.`);
  }
  const outcome = foreseeRemedy(play, remedy);
  const { nextNumber } = play.get(ruleset);
  enactOutcome(play, outcome, { kind: "correction", reason: result.name, motion }, null);
  play.postscript({ ...notice, blocks: sayRevisions(outcome.revisions, nextNumber) });
  carryOut(play, remedy.orders, `motion #${motion}`);
  const barred = endedAt === null || isOver(play) ? [] : barThoseAtGoal(play);
  if (barred.length > 0)
    say(
      `The goal is still met by ${joinWords(barred)}, who can win only by falling short of it and reaching it anew.`,
    );
}

import { z } from "zod";
import { defineSlice } from "../../engine/state.ts";
import { defineBallotKind } from "../ballots/kind.ts";
import { sumSchema, type Sum } from "../../world/state/sums.ts";

/** The filling of one vacancy, or an election that a rule has called. */
interface Race {
  /** Whether each player who has answered in this round is running. */
  answers: Map<string, boolean>;
  emptyRounds: number;
  bonus: Sum[];
  /** A rule called it, so it goes on although the position is held. */
  isCalled: boolean;
}

export const races = defineSlice("races", new Map<string, Race>());

const position = z.string();

export const roundOpened = races.event({
  name: "nominations-opened",
  schema: z.object({
    position,
    wasEmpty: z.boolean(),
    bonus: z.array(sumSchema),
    isCalled: z.literal(true).optional(),
  }),
  apply(draft, event) {
    const emptyRounds = (draft.get(event.position)?.emptyRounds ?? 0) + Number(event.wasEmpty);
    draft.set(event.position, {
      answers: new Map(),
      emptyRounds,
      bonus: event.bonus,
      isCalled: event.isCalled ?? false,
    });
  },
  news: (event) => (event.wasEmpty ? `Nobody ran for ${event.position}, so nominations opened again.` : null),
});

export const nominationAnswered = races.event({
  name: "nomination-answered",
  schema: z.object({ position, player: z.string(), isRunning: z.boolean() }),
  apply: (draft, event) => draft.get(event.position)?.answers.set(event.player, event.isRunning),
});

export const raceEnded = races.event({
  name: "race-ended",
  schema: z.object({ position }),
  apply: (draft, event) => draft.delete(event.position),
});

export const elections = defineBallotKind({
  name: "election",
  noun: "Election",
  schema: z.object({ position }),
});
export const confirmations = defineBallotKind({
  name: "confirmation",
  noun: "Confirming vote",
  schema: z.object({ position, player: z.string() }),
});

export function topicOfRace(name: string): string {
  return `nominations:${name}`;
}

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { defineSlice } from "../../engine/state.ts";
import { capitalise } from "../../english/inflection.ts";
import { lineSchema, sayLine } from "./ledger.ts";
import type { Sum } from "./sums.ts";

export const fundDefinition = defineStatement("fund", {
  isDefinition: true,
  examples: ["There is a fund called the Poor Box."],
  note: () => "It starts empty, and never goes into debt.",
});

export function sayHolder({
  fund,
  label = `the ${fund}`,
}: {
  fund: string;
  label?: string | undefined;
}): string {
  return capitalise(label);
}

/** By fund, then by resource. A thing holds as a fund does, under its id. */
export const funds = defineSlice("funds", new Map<string, Map<string, number>>());

export const fundChanged = funds.event({
  name: "fund-changed",
  schema: lineSchema.omit({ player: true, isOpening: true }).extend({
    fund: z.string(),
    /** What the holder was called, if it is a thing. */
    label: z.string().optional(),
    isSecret: z.boolean().optional(),
  }),
  apply(draft, { fund, resource, balance }) {
    draft.set(fund, (draft.get(fund) ?? new Map<string, number>()).set(resource, balance));
  },
  news: (line) => sayLine({ ...line, player: sayHolder(line) }),
  about: ({ fund }) => ({ holder: fund }),
});

export function fundBalance(game: Game, fund: string, resource: string): number {
  return game.get(funds).get(fund)?.get(resource) ?? 0;
}

/** What a fund has or has had. */
export function holdingsOfFund(game: Game, fund: string): Sum[] {
  return [...(game.get(funds).get(fund) ?? [])].map(([resource, count]) => ({ resource, count }));
}

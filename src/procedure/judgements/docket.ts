import { z } from "zod";
import { defineSlice } from "../../engine/state.ts";
import { shorten } from "../../english/inflection.ts";
import { defineBallotKind } from "../ballots/kind.ts";
import { sumSchema } from "../../world/state/sums.ts";

const number = z.int();
const questionSchema = z.object({
  number,
  asker: z.string(),
  question: z.string(),
  position: z.string(),
  fee: sumSchema.nullable(),
  /** The rest of a fee that is a list. */
  moreFees: z.array(sumSchema).optional(),
});

export interface Case extends z.infer<typeof questionSchema> {
  /** Everyone who has had the question; the last has it now. */
  judges: string[];
  ruling: string | null;
}

export const docket = defineSlice("judgements", { open: new Map<number, Case>(), nextNumber: 1 });

export const judgementAsked = docket.event({
  name: "judgement-asked",
  schema: questionSchema,
  apply(draft, question) {
    draft.open.set(question.number, { ...question, judges: [], ruling: null });
    draft.nextNumber = question.number + 1;
  },
  key: (event) => event.number,
  news: ({ asker, number: numeral, question }) =>
    `${asker} asked for judgement ${numeral}: ${shorten(question, 200)}`,
});

export const judgeAssigned = docket.event({
  name: "judge-assigned",
  schema: z.object({ number, judge: z.string() }),
  apply(draft, event) {
    const open = draft.open.get(event.number);
    if (open) Object.assign(open, { judges: [...open.judges, event.judge], ruling: null });
  },
  key: (event) => event.number,
});

export const rulingGiven = docket.event({
  name: "ruling-given",
  schema: z.object({ number, judge: z.string(), asker: z.string(), ruling: z.string() }),
  apply(draft, event) {
    const open = draft.open.get(event.number);
    if (open) open.ruling = event.ruling;
  },
  key: (event) => event.number,
  news: ({ judge, number: numeral, ruling }) => `${judge} gave judgement ${numeral}: ${shorten(ruling, 200)}`,
});

export const rulingOverruled = docket.event({
  name: "ruling-overruled",
  schema: z.object({ number, judge: z.string() }),
  apply(draft, event) {
    const open = draft.open.get(event.number);
    if (open) open.ruling = null;
  },
  key: (event) => event.number,
});

export const caseClosed = docket.event({
  name: "case-closed",
  schema: z.object({ number, outcome: z.enum(["stands", "lapsed"]) }),
  apply: (draft, event) => draft.open.delete(event.number),
  key: (event) => event.number,
});

export const overrules = defineBallotKind({ name: "overrule", noun: "Motion", schema: z.object({ number }) });

export function topicOfCase(open: { number: number }): string {
  return `judgement:${open.number}`;
}

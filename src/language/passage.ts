/** Joins a sentence and those that carry it on into one program. */

import { checkOrder, type Draft } from "./check/statements.ts";
import type { Vocabulary } from "../english/vocabulary.ts";
import type { Heading } from "./grammar/index.ts";
import { THEY } from "./grammar/parts.ts";
import type { Sequel } from "./grammar/sequels.ts";
import { triggered } from "./grammar/triggers.ts";
import type { Natives } from "./natives.ts";
import { about, ACTION, allOf, denied, isAmong, negated, thoseWith, together } from "./syntax/build.ts";
import type { Outcome, Step } from "./syntax/effects.ts";
import type { Condition, Description } from "./syntax/expressions.ts";
import type { Statement } from "./syntax/statements.ts";
import { sortsIn } from "./syntax/things.ts";

export interface Passage {
  /** The permission that the steps follow from, if they do. */
  readonly leading: Draft | null;
  readonly draft: Draft;
  /** The outcomes so far, if a draw has been opened. */
  readonly draw: Outcome[] | null;
  /** The steps so far under "Otherwise:", if that has been opened. */
  readonly fallback?: Step[] | undefined;
  /** The "if" of its heading, which covers all its steps. */
  readonly guard?: Condition | undefined;
  /** It opens with a delay, which covers all that follows. */
  readonly isDelayed: boolean;
}

/** Where a sequel stands. */
export type Place = "new item" | "same item" | "paragraph";

export function begin(draft: Draft): Passage {
  const [first, second] = draft.statement.kind === "trigger" ? draft.statement.steps : [];
  return { leading: null, draft, draw: null, isDelayed: first?.kind === "later" && !second };
}

export function beginList({ opening, guard, isDraw }: Heading): Passage {
  return { ...begin(triggered(opening, [])), guard, draw: isDraw ? [] : null };
}

function withSteps(
  { draft, isDelayed }: Passage,
  change: (steps: Step[]) => Step[] | string,
): Draft | string {
  const { statement } = draft;
  if (statement.kind !== "trigger") return "there are no steps before it";
  const [first] = statement.steps;
  const delayed = isDelayed && first?.kind === "later" ? first : null;
  const steps = change(delayed?.steps ?? statement.steps);
  if (typeof steps === "string") return steps;
  return { ...draft, statement: { ...statement, steps: delayed ? [{ ...delayed, steps }] : steps } };
}

function closed(passage: Passage, outcomes: Outcome[] | null = passage.draw): Passage {
  const { fallback } = passage;
  if (fallback) {
    const whole = withSteps(passage, (steps) => withOtherwise(steps, fallback));
    return typeof whole === "string" ? passage : { ...passage, draft: whole, fallback: undefined };
  }
  const draft = outcomes
    ? withSteps(passage, (steps) => [...steps, { kind: "chance", outcomes }])
    : passage.draft;
  return typeof draft === "string" ? passage : { ...passage, draft, draw: null };
}

function guarded(passage: Passage): Draft {
  const { guard: condition, draft } = passage;
  const whole = condition && withSteps(passage, (steps) => [{ kind: "if", condition, steps, otherwise: [] }]);
  return typeof whole === "object" ? whole : draft;
}

/** `isWhole` is false while more may come, so that a draw's odds need not yet add up. */
export function draftsOf(passage: Passage, isWhole: boolean): Draft[] {
  const nothing: Outcome = { odds: null, steps: [] };
  const sofar = passage.draw && [
    nothing,
    nothing,
    ...passage.draw.map(({ steps }) => ({ odds: null, steps })),
  ];
  return [passage.leading ?? [], guarded(closed(passage, isWhole ? passage.draw : sofar))].flat();
}

/** Steps that follow a permission are what the action does. */
function asTrigger(passage: Passage): Passage {
  const { statement, mentions } = passage.draft;
  if (statement.kind !== "action") return passage;
  const [sort] = sortsIn(statement.slots);
  const cue = {
    kind: "occasion",
    occasion: ACTION,
    particulars: { action: statement.name, ...(sort !== undefined && { sort }) },
    provided: null,
  } as const;
  const draft: Draft = {
    statement: { kind: "trigger", cue, steps: [] },
    mentions: { ...mentions, hasActor: true, isOfMove: true },
  };
  return { leading: passage.draft, draft, draw: null, isDelayed: false };
}

function appended(before: Step[], more: Step[], place: Place): Step[] | string {
  const isUnsure =
    place !== "new item" && ["if", "ask"].includes(before.at(-1)?.kind ?? "") && more[0]?.kind !== "if";
  return isUnsure
    ? 'it is not clear whether the "if" before it covers it too; put each step in a list'
    : [...before, ...more];
}

function withOtherwise(before: Step[], otherwise: Step[]): Step[] | string {
  const [earlier, last] = [before.at(-2), before.at(-1)];
  if (last?.kind === "proviso")
    return before.with(-1, { kind: "if", condition: last.condition, steps: [last.step], otherwise });
  if (last?.kind !== "if" && last?.kind !== "ask") return 'no "if" comes just before it';
  if (earlier?.kind === "if" && earlier.otherwise.length === 0)
    return 'it could answer one "if" or several; begin the later ones "Otherwise, if"';
  if (last.kind === "ask" && last.steps.length === 0) return before.with(-1, { ...last, steps: otherwise });
  const chained = last.otherwise.length > 0 ? withOtherwise(last.otherwise, otherwise) : otherwise;
  return typeof chained === "string" ? chained : before.with(-1, { ...last, otherwise: chained });
}

function exempting(statement: Statement, who: Description): Statement | null {
  const isOutside = negated(isAmong(who));
  if (statement.kind === "trigger") {
    const [step, second] = statement.steps;
    return step?.kind === "do" && !second
      ? { ...statement, steps: [{ kind: "proviso", step, condition: about(THEY, isOutside) }] }
      : null;
  }
  const isNarrowable = "who" in statement && statement.kind !== "title" && statement.who.kind === "those";
  return isNarrowable && statement.who.kind === "those"
    ? { ...statement, who: thoseWith(allOf([statement.who.trait, isOutside])) }
    : null;
}

function unless(statement: Statement, condition: Condition): Statement | null {
  if (statement.kind === "trigger")
    return {
      ...statement,
      steps: [{ kind: "if", condition: denied(condition), steps: statement.steps, otherwise: [] }],
    };
  return "provided" in statement
    ? { ...statement, provided: together([statement.provided, denied(condition)]) }
    : null;
}

function inDraw(passage: Passage, draw: Outcome[], sequel: Sequel, place: Place): Passage | string | null {
  const last = draw.at(-1);
  if (sequel.kind === "outcome") return { ...passage, draw: [...draw, sequel.outcome] };
  if (sequel.kind !== "steps" && sequel.kind !== "otherwise") return null;
  if (place === "new item")
    return sequel.kind === "steps" && !last?.odds
      ? { ...passage, draw: [...draw, { odds: null, steps: sequel.steps }] }
      : null;
  if (!last) return "the outcomes must be set out as a list";
  const steps =
    sequel.kind === "steps"
      ? appended(last.steps, sequel.steps, place)
      : withOtherwise(last.steps, sequel.steps);
  return typeof steps === "string" ? steps : { ...passage, draw: draw.with(-1, { ...last, steps }) };
}

/** All that is left of the list belongs under "Otherwise:". */
function inFallback(passage: Passage, before: Step[], sequel: Sequel, place: Place): Passage | string {
  if (sequel.kind !== "steps" && sequel.kind !== "otherwise")
    return 'a list under "Otherwise:" cannot hold another list';
  const fallback =
    sequel.kind === "steps" ? appended(before, sequel.steps, place) : withOtherwise(before, sequel.steps);
  return typeof fallback === "string" ? fallback : { ...passage, fallback };
}

/** The passage with one more sentence, or why that cannot follow it. */
export function extended(before: Passage, sequel: Sequel, place: Place): Passage | string {
  if (before.fallback && place !== "paragraph") return inFallback(before, before.fallback, sequel, place);
  const drawn = before.draw && inDraw(before, before.draw, sequel, place);
  if (drawn) return drawn;
  const passage = closed(before);
  const changed = (change: (steps: Step[]) => Step[] | string): Passage | string => {
    const acting = asTrigger(passage);
    const draft = withSteps(acting, change);
    return typeof draft === "string" ? draft : { ...acting, draft };
  };
  const excepted = (statement: Statement | null): Passage | string =>
    statement && !passage.leading
      ? { ...passage, draft: { ...passage.draft, statement } }
      : "it is not clear what it is an exception to";
  switch (sequel.kind) {
    case "steps":
      return changed((steps) => appended(steps, sequel.steps, place));
    case "otherwise":
      return changed((steps) => withOtherwise(steps, sequel.steps));
    case "fallback": {
      const tried = changed((steps) => withOtherwise(steps, []));
      return typeof tried === "string" ? tried : { ...passage, fallback: [] };
    }
    case "draw": {
      const opened = changed((steps) => steps);
      return typeof opened === "string" ? opened : { ...opened, draw: [] };
    }
    case "outcome":
      return 'odds belong under "one of these happens at random:"';
    case "exempt":
      return excepted(exempting(passage.draft.statement, sequel.who));
    case "unless":
      return excepted(unless(passage.draft.statement, sequel.condition));
  }
}

/** Outside a list, steps carry on the sentence before only if they show that they do, as by "then" or "they". */
export function refersBack(sequel: Sequel, natives: Natives, vocabulary: Vocabulary): boolean {
  if (sequel.kind !== "steps" || sequel.isMarked || sequel.steps[0]?.kind === "roll") return true;
  return checkOrder(sequel.steps, natives, vocabulary).findings.problems.length > 0;
}

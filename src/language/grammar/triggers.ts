import { oneOf, optional, type Parser, type Sentence } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { recurrence, type Recurrence } from "../../english/recurrence.ts";
import { IS, MAY, SHALL, THEIR } from "../../english/words.ts";
import type { Branching, Circumstance } from "../alternatives.ts";
import { NO_MENTIONS, type Draft } from "../check/statements.ts";
import { EVERYONE, SELF } from "../syntax/build.ts";
import { doing, type Amount, type Effect, type Step } from "../syntax/effects.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import type { Amounts } from "./amounts.ts";
import { WHEN, WHENEVER, type Cues } from "./cues.ts";
import type { Effects } from "./effects.ts";
import type { Expressions } from "./expressions.ts";
import type { Happening } from "./happenings.ts";
import { provided, type Steps } from "./steps.ts";
import { GAINS, withSubject } from "./wording.ts";

/** A cue with its delay, if it has one. */
export interface Opening extends Circumstance {
  readonly delay?: Extract<Step, { kind: "later" }>["delay"];
}

export function triggered({ cue, mentions, delay, alternatives }: Opening, steps: Step[]): Branching {
  return {
    statement: { kind: "trigger", cue, steps: delay ? [{ kind: "later", delay, steps }] : steps },
    mentions,
    ...(alternatives?.length && { alternatives }),
  };
}

function scheduled(when: Recurrence): Opening {
  return { cue: { kind: "schedule", when }, mentions: NO_MENTIONS, actor: null };
}

function isWeekly({ cue }: Opening): boolean {
  return cue.kind === "schedule" && "every" in cue.when && cue.when.every === "week";
}

/** What may stand at the head of a sentence, before its steps. */
export function openingGrammar({ wait }: Expressions, cues: Cues): Parser<Opening> {
  return oneOf<Opening>(
    around(WHEN, cues.event),
    around(WHENEVER, cues.state),
    around(WHEN, cues.would, "[instead]"),
    phrase`${wait} after ${cues.event}`.map(([delay, circumstance]) => ({ ...circumstance, delay })),
    cues.phrase,
    recurrence.map(scheduled),
  ).shared();
}

/** A pronoun before the player whom it means is not read. */
function hasOwnSubject(step: Step): boolean {
  if (step.kind === "each") return step.who.kind !== "pronoun";
  return step.kind === "do" && step.effects.every(({ who }) => who.kind !== "pronoun");
}

interface Parts extends Amounts, Effects, Steps {
  readonly cues: Cues;
  readonly opening: Parser<Opening>;
}

export function triggerGrammar(
  words: Expressions,
  { cues, opening, amount, amounts, predicates, plain, steps }: Parts,
): Parser<Draft> {
  const proviso = optional(words.proviso);
  const own = (circumstance: Circumstance | null, what: Effect[], condition?: Condition): Draft | null =>
    circumstance?.actor
      ? triggered(circumstance, [provided(doing(withSubject(circumstance.actor, what)), condition)])
      : null;
  const priced = (
    happening: Happening,
    kind: "gain" | "lose",
    prices: readonly Amount[],
    sentence: Sentence,
    who: Description = EVERYONE,
  ): Draft | null =>
    own(
      cues.bind(happening, who, sentence),
      prices.map((price) => ({ kind, who: SELF, amount: price })),
    );
  const anyone = oneOf(words.anyone, words.indefinite).shared();
  const anyAuthor = oneOf(
    anyone.where(({ kind }) => kind !== "role"),
    phrase`(a|the) (proponent|proposer|author) [of a proposal]|proponents|proposers|authors`.as(EVERYONE),
  ).shared();
  const often = around("", recurrence, `[for (${THEIR}) (services|work|trouble)]`).map(scheduled);

  return oneOf<Draft>(
    phrase`${opening} [then|:] ${steps}`.map(([first, then]) => triggered(first, then)),
    phrase`(${WHEN}) ${cues.would} [then] ${steps} instead`.map(([first, then]) => triggered(first, then)),
    phrase`${plain.where(hasOwnSubject)} ${oneOf(opening, often)} ${proviso}`.map(([step, last, condition]) =>
      // In "weekly on Wednesday", the day is part of the schedule.
      condition?.kind === "weekday" && isWeekly(last) ? null : triggered(last, [provided(step, condition)]),
    ),
    phrase`${oneOf(around("if", words.condition), around("while|as long as", words.condition))} [then] ${plain} ${often}`.map(
      ([condition, step, last]) => triggered(last, [{ kind: "if", condition, steps: [step], otherwise: [] }]),
    ),
    phrase`${words.some} ${SHALL} (${GAINS}) a ${recurrence} (salary|wage|stipend|allowance|income|bonus) of ${amount}`.map(
      ([who, when, pay]) => triggered(scheduled(when), [doing([{ kind: "gain", who, amount: pay }])]),
    ),
    phrase`${cues.actor} ${predicates} ${proviso}`.map(([circumstance, what, condition]) =>
      own(circumstance, what, condition),
    ),
    phrase`${cues.actor} ${predicates} ${words.wait} later`.map(([circumstance, what, delay]) =>
      circumstance.actor
        ? triggered({ ...circumstance, delay }, [doing(withSubject(circumstance.actor, what))])
        : null,
    ),
    phrase`${anyAuthor} ${predicates} ${cues.theirs} ${proviso}`.map(
      ([who, what, happening, condition], sentence) =>
        own(cues.bind(happening, who, sentence), what, condition),
    ),
    phrase`(at|on) ${cues.by("theirMoment")} ${anyone} ${predicates} ${proviso}`.map(
      ([happening, who, what, condition], sentence) =>
        own(cues.bind(happening, who, sentence), what, condition),
    ),
    phrase`${cues.by("doing")} ${choice({ gain: "earns|pays|is worth|gives|scores|gets", lose: "costs" })} [a player|the player|you|its (proponent|proposer|author)|the (proponent|proposer)] ${amounts}`.map(
      ([happening, kind, price], sentence) => priced(happening, kind, price, sentence),
    ),
    phrase`the ${choice({ gain: "reward|prize|bonus", lose: "penalty|fine|fee|cost" })} (for|of) ${cues.by("doing")} is ${amounts}`.map(
      ([kind, happening, price], sentence) => priced(happening, kind, price, sentence),
    ),
    phrase`${amount} ${choice({ gain: `${IS} (given|awarded|paid) to`, lose: `${IS} (taken|deducted) from` })} ${cues.actor}`.map(
      ([price, kind, circumstance]) => own(circumstance, [{ kind, who: SELF, amount: price }]),
    ),
    phrase`it costs ${amounts} to ${cues.by("does")}`.map(([price, happening], sentence) =>
      priced(happening, "lose", price, sentence),
    ),
    phrase`${anyAuthor} ${MAY} ${cues.by("mayDo")} ((at|for) a (cost|price|fee) of|with a penalty of|for) ${amounts}`.map(
      ([who, happening, price], sentence) => priced(happening, "lose", price, sentence, who),
    ),
  );
}

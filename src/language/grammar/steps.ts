import { newName } from "../../english/coinage.ts";
import { dice } from "../../english/dice.ts";
import { mark, share } from "../../english/numbers.ts";
import { comma, flag, later, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { period } from "../../english/periods.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { denied, literal, thoseWith } from "../syntax/build.ts";
import { doing, type Effect, type Outcome, type Poll, type Step } from "../syntax/effects.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import { hasKind, hasPart } from "../syntax/union.ts";
import type { Amounts } from "./amounts.ts";
import type { Effects } from "./effects.ts";
import type { Expressions } from "./expressions.ts";
import { alias } from "./mentions.ts";
import { bracketed, isThings, IT } from "./parts.ts";
import { ITS_OWNER } from "./wording.ts";

export const AT_RANDOM =
  "(one of (these|the following) [things] happens (at random|randomly)|one of (these|the following) is (drawn|picked|chosen) at random) [:]";
export const OTHERWISE = "otherwise|else|if not";

const YIELDS = "pays?|yields?|earns?|gives?|makes?|produces?";

const reply = choice({
  agree: "agrees?|accepts?|consents?|says? yes",
  object: "objects?|refuses?|says? no",
  answer: "answers?|replies|reply",
});

const option = around("[a|an|the]", newName).shared();
const options = oneOf(
  phrase`[either|one of|between|from] ${listOf(option, oneOf<unknown>(comma, phrase`or`))} or ${option}`,
  phrase`(one of|between|from) ${listOf(option, comma)} and ${option}`,
).map(([first, last]) => [...first, last]);

/** Whether it yields something that the next step may test. */
function yields(step: Step | undefined): boolean {
  return step?.kind === "do"
    ? step.effects.some(({ kind }) => kind === "take" || kind === "make")
    : step?.kind === "choose";
}

function testsYield([step]: readonly Step[]): boolean {
  if (step?.kind !== "if") return false;
  return hasKind(step.condition, "that") || hasKind(step.condition, "chosen") || hasPart(step.condition, IT);
}

export interface Steps {
  /** Effects with no condition. */
  readonly plain: Parser<Step>;
  /** One step or more, in one sentence. */
  readonly steps: Parser<Step[]>;
  /** "50%: Nothing happens". */
  readonly outcome: Parser<Outcome>;
}

export function provided(step: Step, condition: Condition | undefined): Step {
  return condition ? { kind: "proviso", step, condition } : step;
}

export function stepGrammar(words: Expressions, { effects }: Effects, { amounts }: Amounts): Steps {
  const inner = later(() => steps);
  const things = words.some.where(isThings);
  const plain = oneOf(
    phrase`${flag(phrase`simultaneously`)} ${effects} ${flag(phrase`simultaneously|at the same time`)}`.map(
      ([before, all, after]): Step => ({ kind: "do", effects: all, isSimultaneous: before || after }),
    ),
    phrase`nothing [else] happens`.as(doing([] satisfies Effect[])),
    oneOf(
      phrase`${things} (${YIELDS}) its (owner|keeper|holder) ${amounts}`,
      phrase`${things} (${YIELDS}) ${amounts} (to|for) its (owner|keeper|holder)`,
    ).map(([who, all]): Step => ({
      kind: "each",
      who,
      steps: [doing(all.map((amount) => ({ kind: "gain", who: ITS_OWNER, amount })))],
    })),
  ).shared();
  const outcome = phrase`${optional(around("", share, "[chance] (:|-|–|—)"))} ${inner}`.map(
    ([odds, then]): Outcome => ({ odds: odds ?? null, steps: then }),
  );
  const alternative = around(`[;] (${OTHERWISE})`, inner);
  const asked = oneOf<[Poll["quantity"], Description]>(
    oneOf(words.one, words.universal, around("every one of", words.some)).map((who) => ["every", who]),
    around("(most|a majority|more than half) of", words.some).map((who) => ["most", who]),
    oneOf(around("any [one] of", words.some), words.indefinite).map((who) => ["some", who]),
  );

  const looped = oneOf<[Description, string | undefined]>(
    phrase`(each|every) ${words.singular} ${alias}`.map(([{ trait }, name]) => [thoseWith(trait), name]),
    around("each|every", words.namedWithin).map(([{ trait }, name]) => [thoseWith(trait), name]),
    phrase`each of ${words.one} ${alias}`,
  );

  /** Each kind's wording. An open one runs on to the end of its sentence or bracket. */
  const wordings: Record<Step["kind"], { closed?: Parser<Step>; open?: Parser<Step> }> = {
    do: { closed: plain },
    roll: {
      closed: oneOf(
        around("[they|you|that player|the bot] rolls?", dice),
        around("", dice, "(is|are) rolled"),
      ).map((rolled): Step => ({ kind: "roll", dice: rolled })),
    },
    proviso: {
      closed: phrase`${plain} ${words.proviso}`.map(([step, condition]) => provided(step, condition)),
    },
    chance: {
      closed: around(AT_RANDOM, bracketed(listOf(outcome, phrase`; or`))).map((outcomes): Step => ({
        kind: "chance",
        outcomes,
      })),
    },
    if: {
      open: phrase`${oneOf(around("if", words.condition), around("unless", words.condition).map(denied))} [then|:] ${inner} ${optional(alternative)}`.map(
        ([condition, then, otherwise]): Step => ({
          kind: "if",
          condition,
          steps: then,
          otherwise: otherwise ?? [],
        }),
      ),
    },
    later: {
      closed: phrase`${plain} ${words.wait} later`.map(([step, delay]): Step => ({
        kind: "later",
        delay,
        steps: [step],
      })),
      open: phrase`${oneOf(around("", words.wait, "later"), around("after", words.wait))} ${flag(phrase`counted afresh each time`)} ${inner}`.map(
        ([delay, restarts, then]): Step => ({
          kind: "later",
          delay,
          steps: then,
          ...(restarts && { restarts }),
        }),
      ),
    },
    ask: {
      open: phrase`${choice({ if: "if", unless: "unless" })} ${asked} ${reply} within ${period} [then|:] ${inner} ${optional(alternative)}`.map(
        ([word, [quantity, who], how, within, then, otherwise = []]): Step => ({
          kind: "ask",
          who,
          poll: { quantity, reply: how, within },
          ...(word === "if" ? { steps: then, otherwise } : { steps: otherwise, otherwise: then }),
        }),
      ),
    },
    choose: {
      closed: phrase`${words.one} [must|shall] (chooses?|picks?) ${options} within ${period}`.map(
        ([who, all, within]): Step => ({ kind: "choose", who, options: all, within }),
      ),
    },
    repeat: {
      open: phrase`(repeat [this|the following]|do (this|the following)) ${oneOf(
        around("", words.value, "times|time"),
        phrase`twice`.as(literal(2)),
      )} [:] ${inner}`.map(([times, then]): Step => ({ kind: "repeat", times, steps: then })),
    },
    each: {
      open: phrase`for ${looped} [:] ${inner}`.map(([[who, name], then]): Step => ({
        kind: "each",
        who,
        steps: then,
        ...(name && { alias: name }),
      })),
    },
  };
  const anyOf = (form: "closed" | "open"): Parser<Step[]> =>
    oneOf(...Object.values(wordings).flatMap((wording) => wording[form] ?? [])).map((step) => [step]);
  const closed = oneOf(anyOf("closed"), bracketed(inner)).shared();
  const rolled = closed.where(([first, second]) => first?.kind === "roll" && !second);
  const steps: Parser<Step[]> = oneOf(
    closed,
    anyOf("open"),
    phrase`${closed} ${oneOf<unknown>(phrase`${mark(";")} [then]`, phrase`[and] then`)} ${inner}`.map(
      ([first, , more]) => [...first, ...more],
    ),
    phrase`${closed.where((all) => yields(all.at(-1)))} and ${inner.where(testsYield)}`.map((both) =>
      both.flat(),
    ),
    phrase`${rolled} ${oneOf<unknown>(phrase`and|:`, comma)} ${inner}`.map(([first, , more]) => [
      ...first,
      ...more,
    ]),
  )
    .shared()
    .labelled("what happens");
  return { plain, steps, outcome };
}

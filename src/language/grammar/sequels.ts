/** What can only follow an earlier sentence of its rule. */

import { oneOf, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { denied } from "../syntax/build.ts";
import type { Outcome, Step } from "../syntax/effects.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import type { Expressions } from "./expressions.ts";
import { AT_RANDOM, OTHERWISE, type Steps } from "./steps.ts";

export type Sequel =
  /** `isMarked` is for words such as "then" or "when they do", which tie it to what came before. */
  | { kind: "steps"; steps: Step[]; isMarked: boolean }
  | { kind: "otherwise"; steps: Step[] }
  /** "Otherwise:", which opens a list of steps. */
  | { kind: "fallback" }
  /** It opens a list of outcomes. */
  | { kind: "draw" }
  | { kind: "outcome"; outcome: Outcome }
  | { kind: "exempt"; who: Description }
  | { kind: "unless"; condition: Condition };

const HOWEVER = "[however|but]";
const THIS = "(this|that|it) [rule|payment|bonus|penalty]";
const DOES_NOT_APPLY = `${HOWEVER} ${THIS} (does not|doesn't|shall not|will not) (apply|happen)`;
const THEN =
  "[and] then|next|also|finally|after that|(if|when|whenever) (they|a player) (do|does) [so|this]|(if|when) (this|that) happens";

export function sequelGrammar(words: Expressions, { steps, outcome }: Steps): Parser<Sequel> {
  const { some, standing } = words;
  return oneOf<Sequel>(
    steps.map((then) => ({ kind: "steps", steps: then, isMarked: false })),
    around(THEN, steps).map((then) => ({ kind: "steps", steps: then, isMarked: true })),
    around(`(${OTHERWISE}) [:]`, steps).map((then) => ({ kind: "otherwise", steps: then })),
    phrase`(${OTHERWISE}) [do (this|the following)] :`.as({ kind: "fallback" }),
    phrase`[${THEN}] ${AT_RANDOM}`.as({ kind: "draw" }),
    outcome.where(({ odds }) => odds !== null).map((one) => ({ kind: "outcome", outcome: one })),
    oneOf(
      around(`${DOES_NOT_APPLY} to|except [for]|but not`, some),
      around(HOWEVER, some, "((is|are) (exempt|excepted|excluded|left out) [from this]|(miss|misses) out)"),
    ).map((who) => ({ kind: "exempt", who })),
    oneOf(
      around(DOES_NOT_APPLY, standing),
      around(`${HOWEVER} (${THIS} (only (applies|happens)|(applies|happens) only)|only)`, standing).map(
        denied,
      ),
      oneOf(
        around("unless|except (if|when|while)", words.condition),
        around("except|but not", words.occasionally),
      ),
    ).map((condition) => ({ kind: "unless", condition })),
  );
}

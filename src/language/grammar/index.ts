import { flag, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { NO_MENTIONS, type Draft } from "../check/statements.ts";
import type { Natives } from "../natives.ts";
import { denied } from "../syntax/build.ts";
import type { Condition } from "../syntax/expressions.ts";
import { doing, type Step } from "../syntax/effects.ts";
import type { Statement } from "../syntax/statements.ts";
import { amountGrammar, type Amounts } from "./amounts.ts";
import { cueGrammar } from "./cues.ts";
import { definitionGrammar } from "./definitions.ts";
import { effectGrammar } from "./effects.ts";
import { expressionGrammar, type Expressions } from "./expressions.ts";
import { goalGrammar } from "./goals.ts";
import { goodsGrammar } from "./goods.ts";
import { permissionGrammar } from "./permissions.ts";
import { restrictionGrammar } from "./restrictions.ts";
import { sequelGrammar, type Sequel } from "./sequels.ts";
import { AT_RANDOM, stepGrammar } from "./steps.ts";
import { openingGrammar, triggerGrammar, type Opening } from "./triggers.ts";

/** "When a player digs:", which leads into a list of steps or of outcomes. */
export interface Heading {
  readonly opening: Opening;
  /** The "if" that covers the whole list. */
  readonly guard: Condition | undefined;
  readonly isDraw: boolean;
}

export interface Grammar {
  readonly words: Expressions;
  readonly amounts: Amounts;
  readonly statement: Parser<Draft>;
  /** One sentence that makes a statement for each of its deeds. */
  readonly several: Parser<Draft[]>;
  readonly heading: Parser<Heading>;
  readonly sequel: Parser<Sequel>;
  readonly order: Parser<Step>;
}

export function programGrammar(natives: Natives): Grammar {
  const words = expressionGrammar(natives);
  const amounts = amountGrammar(words);
  const effects = effectGrammar(words, amounts);
  const steps = stepGrammar(words, effects, amounts);
  const cues = cueGrammar(words);
  const opening = openingGrammar(words, cues);
  const restrictions = restrictionGrammar(words, amounts);
  const guard = oneOf(around("if", words.condition), around("unless", words.condition).map(denied));
  const drafted = (statement: Statement): Draft => ({ statement, mentions: NO_MENTIONS });
  return {
    words,
    amounts,
    statement: oneOf(
      triggerGrammar(words, { ...amounts, ...effects, ...steps, cues, opening }),
      permissionGrammar(words, amounts),
      oneOf(restrictions.one, definitionGrammar(words), goodsGrammar(words, amounts), goalGrammar(words)).map(
        drafted,
      ),
    ).shared(),
    several: restrictions.several.map((statements) => statements.map(drafted)),
    heading:
      phrase`${opening} ${optional(guard)} [then] [do (this|the following)|(this|the following|these things) happens?] ${flag(phrase`${AT_RANDOM}`)} [:]`.map(
        ([first, condition, isDraw]) => ({
          opening: first,
          guard: condition,
          isDraw,
        }),
      ),
    sequel: sequelGrammar(words, steps),
    order: effects.imperatives.map(doing),
  };
}

import { newName } from "../../english/coinage.ts";
import { signedNumber } from "../../english/numbers.ts";
import { flag, later, listOf, oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import type { Natives } from "../natives.ts";
import {
  about,
  allOf,
  combined,
  denied,
  GAME,
  holdingOf,
  isAmong,
  literal,
  measure,
  negated,
} from "../syntax/build.ts";
import type { Condition, Description, Trait, Value } from "../syntax/expressions.ts";
import type { Member } from "../syntax/union.ts";
import { action, resource } from "../terms.ts";
import type { Descriptions } from "./descriptions.ts";
import { attribute, fund, option as optionOf, optionName, title } from "./names.ts";
import { bracketed, series, THEY, wordsOf } from "./parts.ts";
import { someDays, sometime, until } from "./times.ts";
import { markOf, measuring, NOBODY, type Mark, type Traits } from "./traits.ts";
import { arithmetic, type Values } from "./values.ts";

export interface Conditions {
  readonly condition: Parser<Condition>;
  /** "on Sundays", "on their turn". */
  readonly occasionally: Parser<Condition>;
  /** "if ...", "unless ...", "on Sundays". */
  readonly proviso: Parser<Condition>;
  /** The same, and "while" or "when", for what stands as long as something is so. */
  readonly standing: Parser<Condition>;
  /** "every active player", "at least 3 players": a subject, as a test that all who fit it pass. */
  readonly quantified: Parser<Quantified>;
}

export type Quantified =
  Pick<Member<Condition, "about">, "quantity" | "who"> | { mark: Mark; among: Trait | null };

export function compare(left: Value, { comparison, value }: Mark): Condition {
  return { kind: "compare", left, comparison, right: value };
}

export function saidOf(subject: Quantified, trait: Trait): Condition {
  return "who" in subject
    ? { kind: "about", ...subject, trait }
    : compare({ kind: "count", trait: allOf([subject.among, trait]) }, subject.mark);
}

export function conditionGrammar(
  { facts }: Natives,
  players: Descriptions,
  { predicate }: Traits,
  { value, atom }: Values,
): Conditions {
  const { one, universal, indefinite, none, possessive, singular, plural } = players;
  const whoever =
    (quantity: "every" | "some" | "no") =>
    (who: Description): Quantified => ({ quantity, who });
  const number = signedNumber.map(literal);
  // "3 players" could mean exactly or at least, and a rule had better say which.
  const howMany = markOf(number).map((mark, { text }) =>
    mark.comparison !== "exactly" || /\bexactly\b/i.test(text) ? mark : null,
  );
  const anyKind = oneOf(singular, plural);
  const quantified = oneOf<Quantified>(
    universal.map(whoever("every")),
    none.map(whoever("no")),
    phrase`${howMany} ${anyKind}`.map(([mark, { trait }]) => ({ mark, among: trait })),
  ).shared();
  const subject = oneOf(
    quantified,
    one.map(whoever("every")),
    oneOf(indefinite, players.either).map(whoever("some")),
  );
  const not = flag(phrase`not`);
  const maybeNot = (isDenied: boolean, condition: Condition): Condition =>
    isDenied ? denied(condition) : condition;
  const counting = (trait: Trait | null, isAny: boolean): Condition =>
    compare(
      { kind: "count", trait },
      isAny ? { comparison: "at least", value: literal(1) } : { comparison: "at most", value: literal(0) },
    );
  const office = oneOf<Description>(
    title.map((name) => ({ kind: "holder", title: name })),
    attribute("game", "player").map((name) => ({ kind: "linked", owner: GAME, attribute: name })),
  );
  const inFund = oneOf(howMany, phrase`no`.as<Mark>({ comparison: "at most", value: literal(0) }));

  const phase = optionOf("game").map((now): Condition => ({ kind: "option", ...now }));

  const simple = oneOf<Condition>(
    phrase`${subject} ${predicate}`.map(([who, trait]) => saidOf(who, trait)),
    phrase`${value} ${measuring(value)}`.map(([left, mark]) => compare(left, mark)),
    phrase`${value} (is|are) not ${markOf(value)}`.map(([left, mark]) => denied(compare(left, mark))),
    phrase`${value} (is|are) ${not} (a multiple of|divisible by) ${atom}`.map(([left, isDenied, right]) =>
      maybeNot(
        isDenied,
        compare(arithmetic(left, "modulo", right), { comparison: "exactly", value: literal(0) }),
      ),
    ),
    phrase`it is ${not} ${phase}`.map(([isDenied, when]) => maybeNot(isDenied, when)),
    phrase`${value} is between ${number} and ${number}`.map(([left, low, high]) =>
      combined("all", [
        compare(left, { comparison: "at least", value: low }),
        compare(left, { comparison: "at most", value: high }),
      ]),
    ),
    phrase`${value} is ${number} or ${listOf(number, phrase`or`)}`.map(([left, first, others]) => {
      const is = (right: Value): Condition => compare(left, { comparison: "exactly", value: right });
      return combined("any", [is(first), ...others.map(is)]);
    }),
    phrase`${possessive} ${attribute("player", "choice")} is ${not} [a|an] ${optionName}`.map(
      ([who, name, isDenied, option]) => {
        const trait: Trait = { kind: "option", attribute: name, option };
        return about(who, isDenied ? negated(trait) : trait);
      },
    ),
    phrase`${possessive} ${attribute("player", "player")} is ${not} ${NOBODY}`.map(
      ([who, name, isDenied, nobody]) => {
        const trait: Trait = { kind: "link", attribute: name, who: nobody };
        return about(who, isDenied ? negated(trait) : trait);
      },
    ),
    phrase`the ${attribute("game", "choice")} is ${not} ${optionName}`.map(([name, isDenied, option]) =>
      maybeNot(isDenied, { kind: "option", attribute: name, option }),
    ),
    phrase`(the choice is|they (chose|choose)) ${not} ${oneOf(action.option, newName)}`.map(
      ([isDenied, option]) => maybeNot(isDenied, { kind: "chosen", option }),
    ),
    phrase`(it|today) is ${not} ${oneOf(someDays, sometime)}`.map(([isDenied, when]) =>
      maybeNot(isDenied, when),
    ),
    phrase`there (is|are) ${choice({ some: "a|an", none: "no" })} ${oneOf(
      office.map((who) => ({ trait: isAmong(who) })),
      anyKind,
    )}`.map(([quantity, { trait }]) => counting(trait, quantity === "some")),
    phrase`there (is|are) ${howMany} ${anyKind}`.map(([mark, { trait }]) =>
      compare({ kind: "count", trait }, mark),
    ),
    oneOf(
      phrase`${fund} (has|holds|contains) ${inFund} ${resource}`,
      phrase`there (is|are) ${inFund} ${resource} in ${fund}`.map(
        ([mark, name, where]) => [where, mark, name] as const,
      ),
    ).map(([where, mark, name]) => compare(measure(where, holdingOf(name)), mark)),
    around("it is not so that", bracketed(later(() => condition))).map(denied),
    bracketed(later(() => condition)),
  );
  const condition: Parser<Condition> = around("[either|both]", series(simple, combined))
    .shared()
    .labelled("a condition");

  const occasion = oneOf(
    around("on|at", someDays),
    sometime,
    around("(during|in|at) [the]", phase),
    wordsOf(
      facts,
      ({ during }) => during,
      ({ name }) => about(THEY, { kind: "fact", fact: name }),
    ),
  );
  const proviso = oneOf(
    around("if|(provided|providing) [that]|(as|so) long as", condition),
    around("unless|except (if|when|while)", condition).map(denied),
    occasion,
    around("except|but not", occasion).map(denied),
  ).shared();
  return {
    condition,
    occasionally: occasion,
    proviso,
    standing: oneOf(proviso, around("while|when|whenever", condition), until).shared(),
    quantified,
  };
}

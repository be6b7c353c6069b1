import { wholeNumber } from "../../language/numbers.ts";
import { oneOf, optional, type Parser } from "../../language/parser.ts";
import { around, phrase } from "../../language/phrase.ts";
import { THEIR, THEY } from "../../language/words.ts";
import { about, allOf, DOER, holds, inRole, isAmong, literal, together } from "../syntax/build.ts";
import type { Condition, Trait } from "../syntax/expressions.ts";
import type { Statement } from "../syntax/statements.ts";
import { LEVEL } from "../terms.ts";
import { WHEN } from "./cues.ts";
import type { Expressions } from "./expressions.ts";
import { gauge } from "./names.ts";
import { WINS } from "./wording.ts";

const REACH =
  "reach|reaches|has|have|gets? [to]|holds?|owns?|accumulates?|collects?|amass|amasses|hits?|attains?|obtains?|acquires?|scores?|achieves?|earns?|possess|possesses";
const ENDS = "(the|this) game [shall|will] (ends?|is over|is won)";
const FIRST = "[the] first [player|person|one]";
const THEY_WIN = `(${THEY}|that player) ${WINS}`;

export function goalGrammar(words: Expressions): Parser<Statement> {
  const mark = oneOf(
    words.holdings,
    around("level", wholeNumber).map((level) => holds("at least", level, LEVEL)),
  ).shared();
  const reaches = oneOf(
    around(`[first] (${REACH})`, mark, "[first]"),
    words.predicate,
    around("be|becomes?", words.complement),
  ).shared();
  const whoseReach = phrase`${gauge} (reach|reaches) ${wholeNumber}`.map(([by, many]): Trait => ({
    kind: "has",
    gauge: by,
    comparison: "at least",
    value: literal(many),
  }));
  const anyone = oneOf(words.indefinite, phrase`one player`.as({ kind: "those", trait: null } as const));
  const someone = oneOf(phrase`${anyone} ${reaches}`, phrase`${anyone} 's ${whoseReach}`).map(
    ([who, trait]) => allOf([who.kind === "those" ? who.trait : isAmong(who), trait]),
  );
  const ofWinner = (trait: Trait): Condition => about(inRole(DOER), trait);
  const winner = oneOf<Trait>(
    around(`${FIRST} (to|who)|(a|any) player who|anyone who|whoever`, reaches),
    around(`${FIRST} (to|with)`, mark, "[first]"),
    around(`(${FIRST}|(a|any) player) whose`, whoseReach),
    words.indefinite.map((who) => (who.kind === "those" ? who.trait : null)),
  );

  return oneOf<Condition>(
    phrase`${winner} ${WINS} ${optional(words.proviso)}`.map(([trait, condition]) =>
      together([ofWinner(trait), condition]),
    ),
    around("the winner is|the game is won by", winner).map(ofWinner),
    around(WHEN, someone, `[then] ([${ENDS} and] ${THEY_WIN}|${ENDS})`).map(ofWinner),
    around(`${ENDS} (${WHEN})`, someone, `[(and|;) ${THEY_WIN}]`).map(ofWinner),
    around(
      "((a|any|one) player|someone|somebody|anyone|you) wins? [the game]",
      oneOf(
        around(`(${WHEN}) (${THEY})`, reaches).map(ofWinner),
        around(`(${WHEN}) (${THEIR})`, whoseReach).map(ofWinner),
        around("(by|on|upon) (reaching|having|getting|collecting|accumulating|holding|owning)", mark).map(
          ofWinner,
        ),
        around(WHEN, words.condition),
      ),
    ),
  ).map((condition) => ({ kind: "goal", condition }));
}

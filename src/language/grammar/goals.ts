import { wholeNumber } from "../../english/numbers.ts";
import { oneOf, optional, type Parser, type Sentence } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { THEIR, THEY } from "../../english/words.ts";
import {
  about,
  allOf,
  DOER,
  holds,
  inRole,
  isAmong,
  joined,
  literal,
  thoseWith,
  together,
} from "../syntax/build.ts";
import type { Condition, Trait } from "../syntax/expressions.ts";
import type { Statement } from "../syntax/statements.ts";
import { inside, ofSort, ownedBy, sortIn } from "../syntax/things.ts";
import { LEVEL, natureOf, sort } from "../terms.ts";
import { WHEN } from "./cues.ts";
import type { Expressions } from "./expressions.ts";
import { gauge } from "./names.ts";
import { WINS } from "./wording.ts";

const REACH =
  "reach|reaches|has|have|gets? [to]|holds?|owns?|accumulates?|collects?|amass|amasses|hits?|attains?|obtains?|acquires?|scores?|achieves?|earns?|possess|possesses";
const ENDS = "(the|this) game [shall|will] (ends?|is over|is won)";
const FIRST = "[the] first [player|person|one]";
const THEY_WIN = `(${THEY}|that (player|team)|its (members|owner)) ${WINS}`;

/** A team's win is its members', and a thing's is its owner's. */
function ofWinner(trait: Trait, { vocabulary }: Sentence): Condition {
  const [doer, nature] = [inRole(DOER), natureOf(vocabulary, sortIn(trait) ?? "")];
  if (nature === "thing")
    return { kind: "about", quantity: "some", who: thoseWith(trait), trait: ownedBy(doer) };
  return about(doer, nature === "team" ? inside(thoseWith(trait)) : trait);
}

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
  const winner = oneOf<Trait>(
    around(`${FIRST} (to|who)|(a|any) player who|anyone who|whoever`, reaches),
    around(`${FIRST} (to|with)`, mark, "[first]"),
    around(`(${FIRST}|(a|any) player) whose`, whoseReach),
    oneOf(
      phrase`[the] first ${sort.one} (to|that|which) ${reaches}`,
      phrase`[the] first ${sort.one} (to|with) ${mark}`,
      phrase`[the] first ${sort.one} whose ${whoseReach}`,
      phrase`(a|an|any) ${sort.one} (that|which) (reaches|collects|earns) ${mark}`,
    ).map(([name, trait]) => joined("all", [ofSort(name), trait])),
    words.indefinite.map((who) => (who.kind === "those" ? who.trait : null)),
  );

  return oneOf<Condition>(
    phrase`${winner} ${WINS} ${optional(words.proviso)}`.map(([trait, condition], sentence) =>
      together([ofWinner(trait, sentence), condition]),
    ),
    phrase`(a|an|any) ${sort.one} wins [the game] (${WHEN}) it ${reaches}`.map(([name, trait], sentence) =>
      ofWinner(joined("all", [ofSort(name), trait]), sentence),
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

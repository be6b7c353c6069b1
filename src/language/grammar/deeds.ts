/** The moves that a sentence forbids or limits. */

import { plural, singular, withArticle } from "../../english/inflection.ts";
import { count } from "../../english/numbers.ts";
import {
  comma,
  listOf,
  oneOf,
  optional,
  Parser,
  tentative,
  token,
  type Sentence,
} from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import { mayBeMover } from "../check/moves.ts";
import { byName, type Natives } from "../natives.ts";
import { about, DOER, EVERYONE, inRole, isAmong, negated, TARGETS, together } from "../syntax/build.ts";
import type { Condition, Party } from "../syntax/expressions.ts";
import type { Deed } from "../syntax/statements.ts";
import { beyondSort, sortOf } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { action, natureOf, slotsOf } from "../terms.ts";
import type { Expressions } from "./expressions.ts";
import { mentionGrammar, targetGrammar } from "./mentions.ts";
import { fund, goodsName } from "./names.ts";
import { wordsOf } from "./parts.ts";
import { changeGrammar, GIVE, nativeGrammar } from "./permissions.ts";

/** A deed, and what its wording adds to it, as the option in "paint another player Red". */
export interface Doing {
  deed: Deed;
  provided: Condition | null;
}

function narrowing(who: Party | undefined): Party | null {
  return who && !isSame(who, EVERYONE) ? who : null;
}

export function deedGrammar(words: Expressions): { base: Parser<Doing>; gerund: Parser<Doing> } {
  const { deeds } = words.natives;
  const native = ({ name }: { name: string }): Deed => ({ kind: "native", move: name });
  const plainly = (deed: Deed): Doing => ({ deed, provided: null });
  const goods = oneOf<{ resource: string | null }>(
    around(`[a|an|any|${THEIR}]`, goodsName).map((name) => ({ resource: name })),
    phrase`[anything|things]`.as({ resource: null }),
  );
  const recipient = oneOf<Party>(targetGrammar(words), fund);
  const trades = (buy: string, sell: string, give: string): Parser<Deed> =>
    oneOf<Deed>(
      // A thing is bought by an action of its own.
      phrase`${choice({ buy, sell })} ${goods}`.map(([direction, what], { vocabulary }) =>
        natureOf(vocabulary, what.resource ?? "") ? null : { kind: "trade", direction, ...what },
      ),
      phrase`(${give}) [away] ${goods} [away] ${optional(around("to", recipient))}`.map(([what, to]) => ({
        kind: "give",
        ...what,
        to: narrowing(to),
      })),
      // In "give ships", the ships are what is given.
      phrase`(${give}) ${recipient} ${goods}`
        .where(([to, what]) => what.resource !== null || sortOf(to) === undefined)
        .map(([to, what]) => ({
          kind: "give",
          ...what,
          to: narrowing(to),
        })),
    );
  const mentions = mentionGrammar(words);
  const acts = (verb: Parser<string>): Parser<Doing> =>
    phrase`${verb} ${mentions}`.map(([name, mentioned], { vocabulary }): Doing | null => {
      const slots = slotsOf(vocabulary, name);
      const [target, ...others] = mentioned.flatMap((one) => ("who" in one ? [one.who] : []));
      const fits = mentioned.every(
        (one) =>
          one.kind !== "link" || slots.some((slot) => slot.kind === "words" && slot.words === one.words),
      );
      if (!fits || others.some((who) => !isSame(beyondSort(who), EVERYONE))) return null;
      return {
        deed: { kind: "act", action: name, target: target && !isSame(target, EVERYONE) ? target : null },
        provided: together([
          ...mentioned.map((one): Condition | null =>
            one.kind === "option" ? { kind: "chosen", option: one.option } : null,
          ),
          ...mentioned
            .filter((one) => one.kind === "player")
            .map(({ isOther }, index) =>
              isOther && mayBeMover(slots, index)
                ? about(inRole(TARGETS[index] ?? ""), negated(isAmong(inRole(DOER))))
                : null,
            ),
        ]),
      };
    });
  return {
    base: oneOf(
      oneOf(
        nativeGrammar(words).map(({ move, target }): Deed => ({
          kind: "native",
          move,
          ...(target && { target }),
        })),
        trades("buy|purchase", "sell", GIVE),
      ).map(plainly),
      changeGrammar(words).map(({ attribute, provided }): Doing => ({
        deed: { kind: "change", attribute },
        provided,
      })),
      acts(action.do),
    )
      .shared()
      .labelled("a move"),
    gerund: oneOf(
      oneOf(
        wordsOf(deeds, ({ doing }) => doing, native),
        trades("buying|purchasing", "selling", "giving|donating"),
      ).map(plainly),
      acts(action.doing),
    ).shared(),
  };
}

/** "make at most 2 proposals": a move whose name ends in a noun, with that counted. */
export function countedGrammar(
  { natives }: Expressions,
  bound: string,
): Parser<{ deed: Deed; times: number }> {
  const word = token((one) => one);
  return phrase`${tentative(phrase`${word} (${bound})`)} ${count} ${word}`.map(
    ([[verb], times, noun], { vocabulary }) => {
      const isIt = (name: string): boolean => {
        const last = name.split(" ").at(-1) ?? "";
        const isNamed = [last, withArticle(last)].some((object) => name === `${verb} ${object}`);
        return isNamed && [last, plural(last), singular(last)].includes(noun);
      };
      const move = natives.deeds.find(({ says }) => isIt(says))?.name;
      // To roll 2 dice is one move.
      if (move !== undefined) return noun === "dice" ? null : { deed: { kind: "native", move }, times };
      const name = vocabulary.namesOf("action").find(isIt);
      return name === undefined ? null : { deed: { kind: "act", action: name, target: null }, times };
    },
  );
}

/** The deed of a bare verb, with the object of the last in its list. Null if that may be its own, and does not fit. */
function sharingObject(bare: Doing, { deed: last, provided }: Doing): Doing | null {
  const { deed } = bare;
  const goods = "resource" in last ? last.resource : null;
  const whom = objectOf(last);
  if (provided) return null;
  if (deed.kind === "give") return { ...bare, deed: { ...deed, resource: goods, to: whom } };
  if (deed.kind === "trade") return whom ? null : { ...bare, deed: { ...deed, resource: goods } };
  if (!whom) return bare;
  return deed.kind === "change" || deed.kind === "gain" || whom.kind === "fund"
    ? null
    : { ...bare, deed: { ...deed, target: whom } };
}

/** Whether the words for a deed are a verb alone, which could have taken an object. */
function isVerbAlone(deed: Deed, words: number, { deeds }: Natives, { vocabulary }: Sentence): boolean {
  if (deed.kind === "native") return !deed.target && byName(deeds, deed.move).link !== undefined;
  if (deed.kind !== "act") return deed.kind !== "change" && words === 1;
  return (
    words === deed.action.split(" ").length &&
    slotsOf(vocabulary, deed.action).some(({ kind }) => kind !== "new")
  );
}

function objectOf(deed: Deed): Party | null {
  if (deed.kind === "give") return deed.to;
  return "target" in deed ? (deed.target ?? null) : null;
}

/** "dance or sing". In "buy or sell hats", both verbs have the object. */
export function alternatives({ natives }: Expressions, one: Parser<Doing>): Parser<Doing[]> {
  const item = new Parser<{ doing: Doing; isBare: boolean }>(
    (sentence, at) =>
      one.run(sentence, at).map(({ value: doing, end }) => {
        return { value: { doing, isBare: isVerbAlone(doing.deed, end - at, natives, sentence) }, end };
      }),
    one.opening,
  ).shared();
  return phrase`${listOf(item, oneOf<unknown>(comma, phrase`or|nor`))} (or|nor) ${one}`.map(
    ([firsts, last]) => {
      const all = firsts.flatMap(({ doing, isBare }, index) => {
        const next = firsts.slice(index).find((other) => !other.isBare)?.doing ?? last;
        return (isBare ? sharingObject(doing, next) : doing) ?? [];
      });
      return all.length === firsts.length ? [...all, last] : null;
    },
  );
}

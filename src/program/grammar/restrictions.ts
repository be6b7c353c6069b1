import { allowance, span } from "../../language/allowance.ts";
import { count, signedNumber, times } from "../../language/numbers.ts";
import { oneOf, optional, type Parser } from "../../language/parser.ts";
import { around, choice, phrase } from "../../language/phrase.ts";
import { AT_MOST, MAY, MAY_NOT, THEIR } from "../../language/words.ts";
import { byName } from "../natives.ts";
import { denied, EVERYONE, isAmong, literal, negated, thoseWith, together } from "../syntax/build.ts";
import type { Condition, Description, Party } from "../syntax/expressions.ts";
import type { Deed, Statement } from "../syntax/statements.ts";
import { beyondSort } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { action, natureOf, resource, slotsOf, sort } from "../terms.ts";
import type { Amounts } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { mentionGrammar, targetGrammar } from "./mentions.ts";
import { anyAttribute, fund, goodsName } from "./names.ts";
import { wordsOf } from "./parts.ts";
import { changeGrammar, GIVE, holderGrammar, nativeGrammar, type Holder } from "./permissions.ts";

const NEVER = `${MAY_NOT}|(may|can|must|shall) never|(is|are) (forbidden|prohibited|banned|barred) to|(may|can) no longer`;
const HOLD = "[ever] (hold|have|own|possess)";

/** A deed, and what its wording adds to it, as the option in "paint another player Red". */
interface Doing {
  deed: Deed;
  provided: Condition | null;
}

function narrowing(who: Party | undefined): Party | null {
  return who && !isSame(who, EVERYONE) ? who : null;
}

function deedGrammar(words: Expressions): { base: Parser<Doing>; gerund: Parser<Doing> } {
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
      phrase`(${give}) ${recipient} ${goods}`.map(([to, what]) => ({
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
        provided: together(
          mentioned.map((one) => (one.kind === "option" ? { kind: "chosen", option: one.option } : null)),
        ),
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

export function restrictionGrammar(words: Expressions, { price }: Amounts): Parser<Statement> {
  const { base, gerund } = deedGrammar(words);
  const holder = holderGrammar(words);
  const when = optional(words.standing);
  const anyone: Holder = { who: EVERYONE, provided: null, alias: null };
  const barred = oneOf<Holder>(
    around("", holder, NEVER),
    phrase`${when} ${words.none} (may|can|shall|(is|are) allowed to)`.map(([provided, who]) => ({
      ...anyone,
      who,
      provided: provided ?? null,
    })),
    phrase`it is (forbidden|not allowed|illegal) to`.as(anyone),
  ).shared();
  const allowed = around("", holder, MAY).shared();
  const forbid = ({ who, provided }: Holder, doing: Doing, condition?: Condition): Statement => ({
    kind: "prohibition",
    who,
    deed: doing.deed,
    provided: together([provided, doing.provided, condition]),
  });
  const allBut = (who: Description): Holder => ({ ...anyone, who: thoseWith(negated(isAmong(who))) });
  const only = around("only", words.standing);

  const prohibitions = oneOf<Statement>(
    phrase`${barred} ${base} ${when}`.map(([subject, doing, condition]) => forbid(subject, doing, condition)),
    oneOf(phrase`${allowed} ${base} ${only}`, phrase`${allowed} only ${base} ${words.standing}`).map(
      ([subject, doing, condition]) => forbid(subject, doing, denied(condition)),
    ),
    phrase`only ${words.anyone.where((who) => !isSame(who, EVERYONE))} ${MAY} ${base}`.map(([who, doing]) =>
      forbid(allBut(who), doing),
    ),
    phrase`${gerund} is (forbidden|prohibited|banned|not (allowed|permitted)) ${when}`.map(
      ([doing, condition]) => forbid(anyone, doing, condition),
    ),
    oneOf(
      phrase`${gerund} is (allowed|permitted) ${only}`,
      phrase`${gerund} is only (allowed|permitted) ${words.standing}`,
    ).map(([doing, condition]) => forbid(anyone, doing, denied(condition))),
  );

  const isPlain = ({ provided }: Holder | Doing): boolean => provided === null;
  // Of a move that needs a permission, "may ... once a day" is that permission.
  const isFree = (stated: Deed): boolean =>
    stated.kind === "trade" ||
    (stated.kind === "native" && !byName(words.natives.deeds, stated.move).isPower);
  const [always, never, deed] = [allowed.where(isPlain), barred.where(isPlain), base.where(isPlain)];
  const goods = phrase`${choice({ buy: "buy|purchase", sell: "sell", give: "give [away]" })} ${choice({ most: AT_MOST, more: "more than" })} ${count} ${resource} ${span}`;
  const limits = oneOf<Statement>(
    oneOf(
      phrase`${always} [only] ${deed.where((one) => isFree(one.deed))} ${allowance}`,
      phrase`${never} ${deed} ${phrase`more than ${times} ${span}`.map(([most, per]) => ({ times: most, per }))}`,
    ).map(([{ who }, doing, limit]) => ({ kind: "limit", who, deed: doing.deed, limit, isOfItems: false })),
    oneOf(
      phrase`${always} ${goods.where(([, word]) => word === "most")}`,
      phrase`${never} ${goods.where(([, word]) => word === "more")}`,
    ).map(([{ who }, [verb, , most, name, per]]) => ({
      kind: "limit",
      who,
      deed:
        verb === "give"
          ? { kind: "give", resource: name, to: null }
          : { kind: "trade", direction: verb, resource: name },
      limit: { times: most, per },
      isOfItems: true,
    })),
  );

  const caps = oneOf<Statement>(
    oneOf(
      phrase`${never} ${HOLD} more than ${price} [at (a|any|one) time|at once]`,
      phrase`${always} (${HOLD} (${AT_MOST})|only ${HOLD} [${AT_MOST}]) ${price} [at (a|any|one) time|at once]`,
    ).map(([{ who }, cap]) => ({ kind: "cap", who, resource: cap.resource, most: cap.value })),
    phrase`${never} ${HOLD} more ${resource} than ${words.value}`.map(([{ who }, name, value]) => ({
      kind: "cap",
      who,
      resource: name,
      most: value,
    })),
    phrase`${fund} ((${NEVER}) hold more than|(may|can) hold (${AT_MOST})|holds at most) ${price}`.map(
      ([who, cap]) => ({
        kind: "cap",
        who,
        resource: cap.resource,
        most: cap.value,
      }),
    ),
    phrase`a player's ${resource} (${NEVER}) (exceed|go above) ${signedNumber}`.map(([name, mark]) => ({
      kind: "cap",
      who: EVERYONE,
      resource: name,
      most: literal(mark),
    })),
    phrase`${oneOf<unknown>(phrase`the|a player's`, around("a|an", sort.one, "'s"))} ${anyAttribute} (${NEVER}|never) ${choice({ above: "exceeds?|(go|goes|rises?|be) (above|over|more than)", below: "(go|goes|falls?|drops?|be) (below|under|less than)" })} ${signedNumber}`.map(
      ([, name, side, mark]) => ({ kind: "bound", attribute: name, side, mark }),
    ),
  );
  return oneOf(prohibitions, limits, caps);
}

/** What players start with, and names for several goods at once. */

import { count } from "../../english/numbers.ts";
import { listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { EVERYONE, literal } from "../syntax/build.ts";
import type { Value } from "../syntax/expressions.ts";
import { partsOf, type Price, type Statement } from "../syntax/statements.ts";
import { isSame } from "../syntax/union.ts";
import { resource } from "../terms.ts";
import type { Amounts } from "./amounts.ts";
import { onCondition } from "./caps.ts";
import type { Expressions } from "./expressions.ts";
import { coined, ownable } from "./names.ts";
import { holderGrammar, priceList } from "./permissions.ts";
import { diceValue } from "./values.ts";

/** "Tea and silk are worthless" says something of them, and "Tea and silk are currencies" is said elsewhere. */
const NO_GROUP =
  /(able|ible|less|ed|ing|ful|ous|ive|al|ic|ant|ent|ary|ly)$|^(secret|public|private|hidden|free|rare|scarce|cheap|dear|good|bad|fun|void|safe|unique|separate|distinct|worth|currenc(y|ies)|resources?|items?|tokens?|things?|objects?)\b/i;

const members = listOf(around("[a|an]", oneOf(resource, ownable)), and);
const groupName = coined("group");

export function goodsGrammar(words: Expressions, amounts: Amounts): Parser<Statement> {
  const many = oneOf<Value>(count.map(literal), diceValue);
  const given = oneOf<{ goods: Price; isOfThings: boolean }>(
    priceList(amounts).map((goods) => ({ goods, isOfThings: false })),
    oneOf<[Value, string]>(
      phrase`${many} ${ownable}`,
      phrase`${ownable} equal to ${words.value}`.map(([name, value]) => [value, name]),
    ).map(([value, name]) => ({
      goods: { resource: name, value },
      isOfThings: true,
    })),
  );
  return oneOf<Statement>(
    phrase`${holderGrammar(words)} (starts?|begins?) [out|off|the game] with ${given} [each] ${optional(words.standing)}`.map(
      ([{ who, provided }, what, condition]) => {
        // The same for all is a starting amount, which a holding is reset to.
        const isFixed = partsOf(what.goods).every(({ value }) => value.kind === "number");
        return isFixed && isSame(who, EVERYONE) && !provided && !condition
          ? null
          : { kind: "start", who, ...what, ...onCondition(provided, condition) };
      },
    ),
    oneOf(
      phrase`${members.where(({ length }) => length > 1)} are [both|all] ${groupName.where((name) => !NO_GROUP.test(name))}`,
      phrase`${members} (counts? as|are (kinds|types|sorts) of) ${groupName}`,
    ).map(([all, name]) => ({ kind: "group", name, members: all })),
  );
}

import { newName, quotation } from "../../english/coinage.ts";
import { signedNumber } from "../../english/numbers.ts";
import { listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { CALLED, THERE_IS } from "../../english/words.ts";
import { about, DOER, inRole } from "../syntax/build.ts";
import type { Shape, Statement } from "../syntax/statements.ts";
import { sortIn, sortOf, THING, thingIn, withoutSort } from "../syntax/things.ts";
import { attributeIn, player, sort } from "../terms.ts";
import { options } from "./actions.ts";
import type { Expressions } from "./expressions.ts";
import { coined, namedThing, stateWord } from "./names.ts";
import { nativeSort } from "./things.ts";

const STARTS =
  "[and|which|that] [it] (starts|begins|starting|is initially|initially|at first) [out] [as|at|on]";

const shape = oneOf<Shape>(
  phrase`a [whole] number ${optional(around(STARTS, signedNumber))}`.map(([start]) => ({
    kind: "number",
    start: start ?? 0,
  })),
  phrase`${options} ${optional(around(`${STARTS} [a|an]`, newName))}`.map(([all, start]) => ({
    kind: "choice",
    options: all,
    start: all.find((option) => option.toLowerCase() === start?.toLowerCase()) ?? start ?? null,
  })),
  phrase`(a|another) player ${optional(around(STARTS, oneOf(player, phrase`nobody|no one`.as(""))))}`.map(
    ([start]) => ({ kind: "player", start: start || null }),
  ),
  phrase`(a|an) ${sort.one} ${optional(
    around(
      STARTS,
      oneOf(
        namedThing.map(({ name }) => name),
        phrase`nothing`.as(""),
      ),
    ),
  )}`.map(([of, start]) => ({ kind: "thing", sort: of, start: start || null })),
  phrase`[some] text ${optional(around(STARTS, quotation))}`.map(([start]) => ({
    kind: "text",
    start: start ?? null,
  })),
).labelled('"a number", "a player", "text" or "one of" a list');

function isCapitalised(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

export function definitionGrammar(words: Expressions): Parser<Statement> {
  const { natives } = words;
  const anyOfSort = oneOf(
    around("a|an|any|each|every", oneOf(sort.one, nativeSort(natives))),
    around("[all]", oneOf(sort.many, nativeSort(natives, "s"))),
  ).shared();
  const bearer = oneOf(phrase`(each|every) player|everyone|everybody|[all] players`.as("player"), anyOfSort);
  const owner = around("", oneOf(bearer, phrase`(the|this) game`.as("game")), "has|have");
  const described = oneOf<Shape>(
    around("(which|that) is|:", shape),
    around(STARTS, signedNumber).map((start) => ({ kind: "number", start })),
  );
  const attributeName = coined("attribute");
  const statusName = oneOf(coined("status"), stateWord);
  const properStatus = statusName.where(isCapitalised);
  const titleName = coined("title", "position").where(isCapitalised);
  const titled = words.subject.where(({ kind }) => kind === "ranked");
  // Only a ranking takes over a position, and only a contest goes without "called": "Bo is the Judge" appoints.
  const newTitle = titleName.map((name, { vocabulary }) =>
    vocabulary.lookUp("position", name) ? null : name,
  );
  const earliest = words.subject.where(({ kind }) => kind === "ordered");
  const styled = words.subject.where(
    (who) =>
      ["those", "named", "holder", "linked", "ordered"].includes(who.kind) && sortOf(who) === undefined,
  );

  return oneOf<Statement>(
    phrase`${owner} [a|an] ${attributeName} ${described}`.map(([whose, name, its]) => ({
      kind: "attribute",
      name,
      owner: whose,
      shape: its,
    })),
    phrase`${bearer} (starts?|begins?) [out] (at|in|on) ${namedThing}`.map(
      ([whose, where], { vocabulary }) =>
        attributeIn(vocabulary, where.sort, whose)
          ? {
              kind: "attribute",
              name: where.sort,
              owner: whose,
              shape: { kind: "thing", sort: where.sort, start: where.name },
            }
          : null,
    ),
    around(`the phases are|(${THERE_IS}|there are) phases ${CALLED}`, listOf(newName, and)).map((phases) => ({
      kind: "attribute",
      name: "Phase",
      owner: "game",
      shape: { kind: "choice", options: phases, start: phases[0] ?? null },
    })),
    phrase`${anyOfSort} can be ${properStatus}`.map(([of, name]) => ({
      kind: "status",
      name,
      condition: null,
      sort: of,
    })),
    phrase`${anyOfSort} (is|are) ${properStatus} ${words.standing}`.map(([of, name, condition]) => ({
      kind: "status",
      name,
      condition,
      sort: of,
    })),
    phrase`${THERE_IS} a (number|counter) ${CALLED} [the] ${attributeName} ${optional(around(STARTS, signedNumber))}`.map(
      ([name, start]) => ({
        kind: "attribute",
        name,
        owner: "game",
        shape: { kind: "number", start: start ?? 0 },
      }),
    ),
    oneOf(
      around("(a|any) player can be|players can be", statusName),
      around("((a|any) player|players) may be", properStatus),
      around(`(${THERE_IS}) a [new] status ${CALLED}`, statusName),
    ).map((name) => ({ kind: "status", name, condition: null })),
    phrase`(a player is|players are) ${statusName} ${words.standing}`.map(([name, condition]) => ({
      kind: "status",
      name,
      condition,
    })),
    phrase`${oneOf(words.indefinite, words.subject)} (is|are) [(called|said to be|entitled to be called) [a|an]] ${properStatus}`.map(
      ([who, name]) => {
        const trait = who.kind === "those" ? who.trait : null;
        const [of, rest] = [sortIn(trait), withoutSort(trait)];
        if (of === undefined) return trait && { kind: "status", name, condition: about(inRole(DOER), trait) };
        return rest && { kind: "status", name, condition: about(thingIn(THING, of), rest), sort: of };
      },
    ),
    oneOf(
      phrase`${titled} (is|are) [called|known as] the ${titleName}`,
      phrase`${earliest} (is|are) the ${newTitle}`,
      phrase`${styled} (is|are) (called|known as) the ${newTitle}`,
      phrase`the ${newTitle} is [whoever is] ${earliest}`.map(([name, who]) => [who, name] as const),
      phrase`the ${titleName} is [whoever is] ${titled}`.map(([name, who]) => [who, name] as const),
    ).map(([who, name]) => ({ kind: "title", name, who })),
    around(`(${THERE_IS}) a [new] [common|shared] (fund|pool|pot) ${CALLED} [the]`, coined("fund")).map(
      (name) => ({ kind: "fund", name }),
    ),
    around("the", coined("fund"), "is a [common|shared] (fund|pool)").map((name) => ({ kind: "fund", name })),
  );
}

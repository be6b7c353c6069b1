import { newName, quotation } from "../../language/coinage.ts";
import { signedNumber } from "../../language/numbers.ts";
import { oneOf, optional, type Parser } from "../../language/parser.ts";
import { around, choice, phrase } from "../../language/phrase.ts";
import { CALLED, THERE_IS } from "../../language/words.ts";
import { about, DOER, inRole } from "../syntax/build.ts";
import type { Shape, Statement } from "../syntax/statements.ts";
import { player } from "../terms.ts";
import { options } from "./actions.ts";
import type { Expressions } from "./expressions.ts";
import { coined } from "./names.ts";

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
  phrase`[some] text ${optional(around(STARTS, quotation))}`.map(([start]) => ({
    kind: "text",
    start: start ?? null,
  })),
).labelled('"a number", "a player", "text" or "one of" a list');

function isCapitalised(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

export function definitionGrammar(words: Expressions): Parser<Statement> {
  const owner = choice({
    player: "((each|every) player|everyone|everybody|[all] players) (has|have)",
    game: "(the|this) game has",
  });
  const described = oneOf<Shape>(
    around("(which|that) is|:", shape),
    around(STARTS, signedNumber).map((start) => ({ kind: "number", start })),
  );
  const attributeName = coined("attribute");
  const statusName = coined("status");
  const properStatus = statusName.where(isCapitalised);
  const titleName = coined("title", "position").where(isCapitalised);
  const titled = words.subject.where(({ kind }) => kind === "ranked");

  return oneOf<Statement>(
    phrase`${owner} [a|an] ${attributeName} ${described}`.map(([whose, name, its]) => ({
      kind: "attribute",
      name,
      owner: whose,
      shape: its,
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
    phrase`${oneOf(words.indefinite, words.subject)} (is|are) [called|said to be] ${properStatus}`.map(
      ([who, name]) => {
        const trait = who.kind === "players" ? who.trait : null;
        return trait && { kind: "status", name, condition: about(inRole(DOER), trait) };
      },
    ),
    oneOf(
      phrase`${titled} (is|are) [called|known as] the ${titleName}`,
      phrase`the ${titleName} is [whoever is] ${titled}`.map(([name, who]) => [who, name] as const),
    ).map(([who, name]) => ({ kind: "title", name, who })),
    around(`(${THERE_IS}) a [new] [common|shared] (fund|pool|pot) ${CALLED} [the]`, coined("fund")).map(
      (name) => ({ kind: "fund", name }),
    ),
    around("the", coined("fund"), "is a [common|shared] (fund|pool)").map((name) => ({ kind: "fund", name })),
  );
}

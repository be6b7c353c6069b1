/** Effects that change nothing, but make something known. */

import { quotation } from "../../english/coinage.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";
import { GAME, SELF } from "../syntax/build.ts";
import type { Effect, Message, Result } from "../syntax/effects.ts";
import type { Description, Game } from "../syntax/expressions.ts";
import { action } from "../terms.ts";
import type { Expressions } from "./expressions.ts";
import { attribute } from "./names.ts";
import type { Wording } from "./wording.ts";

export const result: Parser<Result> = choice({
  succeeds: "succeeds|is successful",
  fails: "fails|is unsuccessful|does not succeed",
});

/** "raid" or "raiding", for one use of an action. */
export const attempt: Parser<string> = around("", oneOf(action.do, action.doing), "[attempt]").shared();

export function ofTidings({ some, possessive, value }: Expressions): Record<"tell" | "conclude", Wording> {
  const worded = (owner: "player" | "game"): Parser<string> =>
    oneOf(attribute(owner, "choice"), attribute(owner, "text"), attribute(owner, "player"));
  const message = oneOf<Message>(
    around("[:]", quotation).map((text) => ({ kind: "text", text })),
    value.map((number) => ({ kind: "number", value: number })),
    around("the names? of", some).map((who) => ({ kind: "names", who })),
    oneOf<[Description | Game, string]>(
      phrase`${possessive} ${worded("player")}`,
      phrase`the ${worded("player")} of ${some}`.map(([name, who]) => [who, name]),
      around("the", worded("game")).map((name) => [GAME, name]),
    ).map(([owner, name]) => ({ kind: "held", owner, attribute: name })),
  )
    .shared()
    .labelled("words in quotes, or a number or an attribute to tell");
  const telling = (who: Description | Game, what: Message): Effect[] => [
    { kind: "tell", who, message: what },
  ];
  return {
    tell: {
      predicates: [around(`${IS} [privately|secretly] told`, message).map((what) => telling(SELF, what))],
      clauses: [
        around("the bot (announces|says|reveals|publishes)", message).map((what) => telling(GAME, what)),
        phrase`the bot [privately|secretly] tells ${some} ${message}`.map(([who, what]) =>
          telling(who, what),
        ),
      ],
      imperatives: [around("announce", message).map((what) => telling(GAME, what))],
    },
    conclude: {
      clauses: [
        phrase`${oneOf(around("the|that|their", attempt), phrase`it`.as(""))} ${result}`.map(
          ([name, how]) => [{ kind: "conclude", who: GAME, action: name, result: how }],
        ),
      ],
    },
  };
}

/** The players and things that a sentence names after a verb: "robs another player (the victim)". */

import { listOf, named, oneOf, optional, type Parser } from "../../language/parser.ts";
import { around, phrase } from "../../language/phrase.ts";
import type { Description, Trait } from "../syntax/expressions.ts";
import { isSame } from "../syntax/union.ts";
import { OTHER } from "./descriptions.ts";
import { allOf, EVERYONE, playersWith } from "../syntax/build.ts";
import { action, resource } from "../terms.ts";
import type { Expressions } from "./expressions.ts";
import { bracketed } from "./parts.ts";

export type Mention =
  | { kind: "player"; who: Description; alias: string | null }
  | { kind: "link"; words: string }
  | { kind: "option"; option: string }
  /** A slot spoken of in general, which narrows nothing. */
  | { kind: "anything" };

export const alias: Parser<string | undefined> = optional(bracketed(around("the", named("alias"))));

export const SOME_TEXT = "some text|a (message|quotation)|some words";

/** The player to whom a move is done. */
export function targetGrammar({ singular, plural, indefinite, one }: Expressions): Parser<Description> {
  // A target is never the one who acts, so "other" adds nothing.
  const described = ({ trait }: { trait: Trait | null }): Description =>
    playersWith(
      allOf((trait?.kind === "all" ? trait.traits : [trait]).filter((part) => !isSame(part, OTHER))),
    );
  return oneOf(
    phrase`each other|one another|others|(someone|anyone|somebody|anybody) else`.as(EVERYONE),
    oneOf(around("another|any|one|a|an", singular), around("[any]", plural)).map(described),
    indefinite.map((who) => (who.kind === "players" ? described(who) : who)),
    one.where(({ kind }) => kind !== "pronoun" && kind !== "random"),
  ).shared();
}

export function mentionGrammar(words: Expressions): Parser<Mention[]> {
  const links = [...new Set(words.natives.occasions.flatMap((occasion) => occasion.links ?? []))];
  const mention = oneOf<Mention>(
    phrase`${targetGrammar(words)} ${alias}`.map(([who, name]) => ({
      kind: "player",
      who,
      alias: name ?? null,
    })),
    oneOf(action.link, ...links.map((link) => phrase`${link}`.as(link))).map((link) => ({
      kind: "link",
      words: link,
    })),
    action.option.map((option) => ({ kind: "option", option })),
    oneOf<unknown>(
      around("[(an|any) amount of|(a|any) number of|some]", resource),
      phrase`an amount|a number|something|anything|${SOME_TEXT}`,
    ).as({ kind: "anything" }),
  ).shared();
  return optional(listOf(mention, phrase``))
    .map((all) => all ?? [])
    .shared();
}

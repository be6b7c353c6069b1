import type { Game } from "../../engine/game.ts";
import { ruleName, titleOf } from "../../engine/law/titles.ts";
import { roster } from "../../engine/roster.ts";
import { plural, singular } from "../../english/inflection.ts";
import { someOf } from "./outcome.ts";

/** Whether it is the name of a player, past or present. */
export function isPerson(game: Game, subject: string): boolean {
  const { players, former } = game.get(roster);
  return [players, former].some((some) => some.some(({ name }) => name === subject));
}

function wordsOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

function isNamedIn(text: string, title: string): boolean {
  const name = wordsOf(title).replace(/^(the|an?) /, "");
  const said = ` ${wordsOf(text)} `;
  return name !== "" && [name, singular(name), plural(name)].some((form) => said.includes(` ${form} `));
}

/** Cites the rules whose titles the text does not already have. A title may itself hold commas and "and". */
export function withCitation(game: Game, text: string, rules: Iterable<number>): string {
  const cited = [...rules]
    .map((number) => ({ number, title: titleOf(game, number) }))
    .filter(({ title }) => title === null || !isNamedIn(text, title));
  if (cited.length === 0) return text;
  if (cited.length > 1 && cited.every(({ title }) => title === null))
    return `${text} (rules ${someOf(cited.map(({ number }) => String(number)))})`;
  const names = new Set(cited.map(({ number }) => ruleName(game, number)));
  return `${text} (${someOf([...names], (some) => some.join("; "))})`;
}

/** Adds its title to the first mention of a rule by number. */
export function withTitle(game: Game, text: string): string {
  return text.replace(/\brule (\d+)/, (mention, number: string) => {
    const title = titleOf(game, Number(number));
    return title === null ? mention : `${mention} (${title})`;
  });
}

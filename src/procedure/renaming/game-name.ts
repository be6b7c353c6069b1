import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { lifetime } from "../../engine/lifetime.ts";
import { newName } from "../../english/coinage.ts";
import { flag } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";

const GAME = "(this|the|our) (game|nomic)";
const name = phrase`${flag(phrase`the`)} ${newName}`.map(([hasArticle, coined]) =>
  hasArticle ? `The ${coined}` : coined,
);

export const gameNaming = defineSetting({
  name: "game-name",
  slots: { name: slot.plain(z.string(), name) },
  wordings: [
    `${GAME} (is|shall|will) [now|hereby|henceforth|officially] [be] (called|named|renamed [to]|known as|titled) {name}`,
    `(the [official] name of ${GAME}|${GAME} 's [official] name) (is|shall be) [now] {name}`,
  ],
  examples: ["This game is called Harbour Nomic.", 'The name of the game is "Hats & Ladders".'],
  says: 'The game goes by the name "{name}".',
  isLasting: true,
});

export function gameName(game: Game): string {
  return game.law.get(gameNaming)?.value.name ?? game.get(lifetime).title;
}

/** Every name that the founding or a rule gives the game, whether or not it holds. */
export function gameNamesIn(game: Game): string[] {
  const given = game.law.entries.flatMap(({ type, value }) =>
    type === gameNaming ? gameNaming.schema.parse(value).name : [],
  );
  return [game.get(lifetime).title, ...given];
}

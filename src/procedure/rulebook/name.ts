import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause } from "../../engine/law/law.ts";
import { lifetime } from "../../engine/lifetime.ts";
import { newName } from "../../english/coinage.ts";
import { flag, oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";

const GAME = "(this|the|our) (game|nomic)";
const name = phrase`${flag(phrase`the`)} ${newName}`.map(([hasArticle, coined]) =>
  hasArticle ? `The ${coined}` : coined,
);

export const gameNaming = defineClause({
  name: "game-name",
  schema: z.object({ name: z.string() }),
  examples: ["This game is called Harbour Nomic.", 'The name of the game is "Hats & Ladders".'],
  reads: oneOf(
    phrase`${GAME} (is|shall|will) [now|hereby|henceforth|officially] [be] (called|named|renamed [to]|known as|titled) ${name}`,
    phrase`(the [official] name of ${GAME}|${GAME} 's [official] name) (is|shall be) [now] ${name}`,
  ).map(([coined]) => ({ name: coined })),
  says: (game) => `The game goes by the name "${game.name}".`,
  key: soleKey,
});

export function gameName(game: Game): string {
  return game.law.get(gameNaming)?.value.name ?? game.get(lifetime).title;
}

/** The rule language and a game's names as one text, for a player to read or to hand to an assistant. */

import type { Game } from "../engine/game.ts";
import { playerNames } from "../engine/roster.ts";
import { cookbookFor } from "./cookbook.ts";
import { manualOf } from "./manual/manual.ts";
import { gameName } from "../procedure/renaming/game-name.ts";

const KINDS = {
  resource: "Currencies",
  position: "Positions",
  title: "Titles",
  attribute: "Attributes",
  status: "Statuses",
  fund: "Funds",
  action: "Invented moves",
  sort: "Kinds of thing",
  thing: "Things, teams and places",
  unit: "Units of time",
} as const;

/** What is the same for every game comes first, so that a model's server can cache it. */
export function languageText(game: Game): string {
  const { law, registry } = game;
  const names = Object.entries(KINDS).flatMap(([kind, label]) => {
    const defined = [...new Set(law.vocabulary.namesOf(kind))];
    return defined.length === 0 ? [] : `${label}: ${defined.join(", ")}`;
  });
  return `${[
    manualOf(registry),
    `# The names in ${gameName(game)}`,
    [`Players: ${playerNames(game).join(", ")}`, ...names].join("\n"),
    "# Whole proposals",
    ...cookbookFor(game).map(({ title, text }) => `${title}:\n${text}`),
  ].join("\n\n")}\n`;
}

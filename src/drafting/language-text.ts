/** The rule language and a game's names as one text, for a player to read or to hand to an assistant. */

import type { Game } from "../engine/game.ts";
import { mechanicsOf } from "../engine/mechanic.ts";
import { playerNames } from "../engine/roster.ts";
import { cookbookFor } from "./cookbook.ts";
import { gameName } from "../procedure/rulebook/name.ts";

const HOW_TO_WRITE = `A proposal is the text of a new rule, or changes such as: Amend rule 5 by replacing "old" with "new". Repeal rule 5.
The bot enforces a sentence only if it reads all of it, in one way. Any other sentence binds the players alone.
- Say one thing a sentence. Put reasons in [square brackets], in a paragraph of their own.
- Define a name before you use it. A name of more than two words needs capitals.
- A trigger says when, who and what: "Every Friday, each player gains 2 hats."
- Any verb can be a move: "A player may dig once a day for 2 hats." It does only what a trigger attaches to it.
- Steps go in a list under a line that ends in a colon: an effect, "Roll 1d6.", "If ..., ...", "Otherwise, ...", "For each player: ...", "After 2 days, ...".
- Where "they" could be two players, name them in brackets: "a player (the thief)".
- To beat an older rule, add: "This rule takes precedence over rule 5."

These parts fit wherever their kind does:
When: every day | every Friday | at the end of each month | every 6 hours | whenever a proposal passes | whenever a player's hats reach 12 | three days after a player buys a hat
Who: each active player | each player except Bo | each player with at least 3 hats | the player with the most hats | a random player | each player who has not voted in the last 7 days
What: Bo gains 2 hats | Bo loses all of their hats | Bo pays 1 hat to Cy | Bo's hats are set to 0 | Bo becomes Cursed for 2 days | Bo wins the game
How much: 3 hats | 2d6+1 hats | 10% of their hats | 2 hats for each active player | hats equal to twice the number of rules
If: Bo has more than 20 hats | no player is Cursed | it is Sunday | Bo is Cursed and has a hat`;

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

export function languageText(game: Game): string {
  const { law, registry } = game;
  const names = Object.entries(KINDS).flatMap(([kind, label]) => {
    const defined = [...new Set(law.vocabulary.namesOf(kind))];
    return defined.length === 0 ? [] : `${label}: ${defined.join(", ")}`;
  });
  const forms = mechanicsOf(registry).flatMap(({ name, clauses = [] }) => {
    const examples = clauses.flatMap((type) => (type.name.endsWith("given") ? [] : type.examples));
    return examples.length === 0 ? [] : `${name}: ${examples.join(" ")}`;
  });
  return `${[
    `# Writing rules for ${gameName(game)}`,
    HOW_TO_WRITE,
    "# This game's names",
    [`Players: ${playerNames(game).join(", ")}`, ...names].join("\n"),
    "# Sentences that the bot reads",
    "The names in these are made up. Use this game's, or define your own.",
    ...forms,
    "# Whole proposals",
    ...cookbookFor(game).map(({ title, text }) => `${title}:\n${text}`),
  ].join("\n\n")}\n`;
}

/** The way from a draft that the bot cannot read to one that it can. */

import { aside, excerpt, heading, list, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { clausesOf } from "../engine/law/forms.ts";
import { phrasebookOf } from "../engine/law/phrasebook.ts";
import { withPlayers } from "../engine/vocabulary.ts";
import { moniesIn } from "../english/everyday.ts";
import { plural } from "../english/inflection.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import type { Origin } from "../procedure/proposals/preview.ts";
import { likest, recipesLike } from "./cookbook.ts";
import { freshSentences, isEnforcedInFull } from "./fresh-sentences.ts";
import { showOffer } from "./offer.ts";
import { offersFor, suggestionsFor } from "./suggestions.ts";

const MOST_EXAMPLES = 5;
const MOST_IN_A_LETTER = 2;
const MOST_RECIPES = 2;

/** Sentences that show how the parts fit together, beside each mechanic's own examples. */
const MODELS = [
  "Every week, each player who has not voted in the last 7 days loses 2 points.",
  "Every Monday, each player with fewer than 10 points has their points set to 10.",
  "Every day, each player gains 1 point for every 10 points they have.",
  "Every day, each player gains points equal to the smaller of 2% of their points and 10.",
  "Every day, each player except the player with the most points pays 1 point to the player with the fewest points.",
  "Whenever a player's points reach 50, they gain 5 points.",
  "Whenever a player gives points to another player, if the amount is 20 or more, the giver gains 2 points.",
  "Whenever a player votes against a proposal, they lose 1 point.",
  "If every player votes for a proposal, each player gains 2 points.",
  "Every 30 days, the player with the most points wins.",
  "Whenever a player joins the game, they gain 5 points.",
  "A player is Wealthy while they have at least 50 points.",
  "A player may make a proposal only if they have at least 1 point.",
  "A player who has at least 100 points and is active wins.",
  "At the end of each day, the first player to vote today gains 1 point.",
];

/** The bot's examples in this game's names. Any that speaks of what the game lacks is not read, and so is left out. */
function examplesLike(game: Game, text: string): string[] {
  const { law, registry } = game;
  const names = withPlayers(law.vocabulary, game);
  const [[money = "point"], [position = "Treasurer"]] = [moniesIn(names), law.namesOf("position")];
  const inTerms = (example: string): string =>
    example
      .replace(/\b(?:Doubloon|point)(s?)\b/g, (_, many: string) => (many ? plural(money) : money))
      .replaceAll("Treasurer", () => position);
  const examples = [
    ...MODELS,
    ...clausesOf(registry).all.flatMap((type) => (type.name.endsWith("given") ? [] : type.examples)),
  ];
  // With one currency for two, an example would be nonsense.
  const apt = examples.filter((example) => !(/Doubloon/.test(example) && /point/.test(example)));
  return likest(text, apt, (example) => [[example.replace(/\b(players?|points?|Doubloons?)\b/g, ""), 1]], 0.6)
    .slice(0, 3 * MOST_EXAMPLES)
    .map(inTerms)
    .filter((example) => phrasebookOf(registry).read(example, names).length > 0)
    .slice(0, MOST_EXAMPLES);
}

/** A wording that would run, and what it would mean and do. */
export function offerOf(game: Game, draft: Draft, origin: Origin): Block[] {
  const [best] = offersFor(game, draft, origin.text);
  return best ? showOffer(game, best, origin) : [];
}

/** The sentences that are unread, if no repair suits them. */
function beyondRepair(game: Game, draft: Draft, body: string): string {
  if (isEnforcedInFull(draft) || draft.problems.length > 0 || suggestionsFor(game, draft, body).length > 0)
    return "";
  return draft.outcome.revisions
    .flatMap(freshSentences)
    .flatMap(({ text, clauses }) => (clauses.length === 0 ? text : []))
    .join(" ");
}

function showExamples(examples: readonly string[]): Block[] {
  return examples.length > 0 ? ["The bot enforces sentences like these:", ...list(examples)] : [];
}

/** For a proposal that no repair suits: as many sentences like it that do run as a short letter has room for. */
export function modelsFor(game: Game, draft: Draft, body: string): Block[] {
  const text = beyondRepair(game, draft, body);
  if (text === "") return [];
  return [
    heading("To make it run"),
    'Say one thing a sentence, plainly. For whole proposals to copy, mail the bot "cookbook".',
    ...showExamples(examplesLike(game, text).slice(0, MOST_IN_A_LETTER)),
  ];
}

/** The same at length, and with whole proposals. */
export function lessonFor(game: Game, draft: Draft, body: string): Block[] {
  const text = beyondRepair(game, draft, body);
  if (text === "") return [];
  const [examples, recipes] = [examplesLike(game, text), recipesLike(game, text, MOST_RECIPES)];
  return [
    heading("To make it run"),
    'Say one thing a sentence, and put reasons in [square brackets], in a paragraph of their own. Allow a new move with "A player may ...", and say what it does with "Whenever a player ..., ...". Define a new thing to count with "There is a currency called the ...".',
    ...showExamples(examples),
    ...recipes.flatMap(({ title, text: whole }) => [
      `"${title}" is a whole proposal that runs:`,
      excerpt(whole),
    ]),
    aside('For more, mail the bot "cookbook".'),
  ];
}

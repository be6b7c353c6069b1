/** All that the bot has to say of a draft, which is the same by mail, on the site and on the command line. */

import type { Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { compile } from "../procedure/proposals/compile.ts";
import { DraftPreview } from "./preview.ts";
import { lessonFor } from "./advice.ts";
import { findingsOn, type Findings } from "./findings.ts";
import type { Offer } from "./offer.ts";
import { offersFor, suggestionsFor } from "./suggestions.ts";
import { accountsOf, type Account } from "./coverage.ts";

export interface Report extends Findings {
  readonly sentences: readonly Account[];
  readonly suggestions: readonly string[];
  /** The suggestions, each with how it differs from the draft. */
  readonly offers: readonly Offer[];
  /** Why it cannot go to a vote. */
  readonly problems: readonly string[];
}

export function reportOn(game: Game, text: string, author: string): Report {
  const draft = compile(game, text, author);
  return {
    sentences: accountsOf(draft),
    suggestions: suggestionsFor(game, draft, text),
    offers: offersFor(game, draft, text),
    problems: draft.problems,
    ...findingsOn(game, draft, { text, proponent: author }),
  };
}

/** `how` says how to take up a suggestion. With none, the caller shows the suggestions in its own way. */
export function fullPreview(game: Game, text: string, author: string, how?: string): Block[] {
  const draft = compile(game, text, author);
  return [
    ...new DraftPreview(game, draft, { text, proponent: author }).inFull(how),
    ...lessonFor(game, draft, text),
  ];
}

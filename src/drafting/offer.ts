/** A wording that the drafter found for a player's words, and how it is put to them. */

import { excerpt, heading, list, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { sayOrder } from "../engine/law/orders.ts";
import { shorten } from "../english/inflection.ts";
import { compile, type Draft } from "../procedure/proposals/compile.ts";
import type { Origin } from "../procedure/proposals/preview.ts";
import { findingsOn } from "./findings.ts";
import { exchangeIn } from "./vetting/sides.ts";
import type { Answer } from "./vetting/vet.ts";

export interface Offer extends Answer {
  /** Names and conditions that were added or lost, as the bot found them, in words for the player. */
  readonly differences: readonly string[];
}

/** The model's own account of why no part of a draft can run. */
export interface Declined {
  readonly whyNot: readonly string[];
}

function under(lead: string, items: readonly string[]): Block[] {
  return items.length > 0 ? [lead, ...list(items)] : [];
}

export function showWhyNot(whyNot: readonly string[]): Block[] {
  return under("The drafter, a language model, found no wording that would run. It says:", whyNot);
}

/** What the bot would take a wording to mean, for which nothing has to be run. `draft` is that wording, compiled. */
export function showMeaning(game: Game, draft: Draft, { leftOut, differences }: Offer): Block[] {
  const { fresh, gone } = exchangeIn(draft);
  const stopped = gone.flatMap(({ clauses }) => clauses.map((clause) => game.law.says(clause)));
  const prose = fresh.flatMap(({ text: words, clauses }) =>
    clauses.length > 0 ? [] : `"${shorten(words, 100)}"`,
  );
  const meanings = [
    ...fresh.flatMap(({ clauses }) => clauses.map((clause) => draft.law.says(clause))),
    ...draft.orders.map((order) => `Once, on adoption: ${sayOrder(order, draft.law)}`),
  ];
  return [
    ...under("The bot would take it to mean:", meanings),
    ...under("It would stop enforcing:", stopped),
    ...under("It would leave to the players:", prose),
    ...under("The drafter says that it left out:", leftOut),
    ...under("It differs from your words:", differences),
  ];
}

/** The reading and the cautions are the bot's own, and owe nothing to the model. */
export function showOffer(game: Game, offer: Offer, origin: Origin): Block[] {
  const { text } = offer;
  const draft = compile(game, text, origin.proponent);
  const { cautions, outlook } = findingsOn(game, draft, { ...origin, text });
  return [
    heading("A wording that would run"),
    excerpt(text),
    ...showMeaning(game, draft, offer),
    ...under("Take care with it:", cautions),
    ...under("As things stand:", outlook),
  ];
}

/** What the bot offers, with no model, for a draft that would not run as it is. */

import type { Game } from "../engine/game.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import { isEnforcedInFull, isRuleAlready, newlyWorded, wouldRun } from "./fresh-sentences.ts";
import { offersByIntent } from "./intents/index.ts";
import type { Offer } from "./offer.ts";
import { isTalk, mend, unreadIn, type Mended } from "./repair/mend.ts";
import { prevailing } from "./repair/prevail.ts";

/** Half of a rule is another rule, so only talk may be left as prose. */
function runsButForTalk(draft: Draft): boolean {
  const talk = unreadIn(draft).filter(isTalk);
  return (
    draft.problems.length === 0 &&
    newlyWorded(draft).every((sentence) => wouldRun(sentence, draft) || talk.includes(sentence.text))
  );
}

function asOffer({ text, draft, differences }: Mended): Offer {
  const prose = unreadIn(draft).map((sentence) => `This stays as prose, and would not run: "${sentence}"`);
  return { text, leftOut: [], differences: [...differences, ...prose] };
}

function repaired(game: Game, draft: Draft, body: string): Offer[] {
  const mended = mend(game, draft, body.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim());
  if (runsButForTalk(mended.draft)) return mended.draft === draft ? [] : [asOffer(mended)];
  if (isRuleAlready(mended.draft)) return [];
  for (const stronger of prevailing(game, mended))
    if (runsButForTalk(stronger.draft)) return [asOffer(stronger)];
  return [];
}

function searchFor(_draft: Draft): { found?: Offer[] } {
  return {};
}

/** Best first. Empty if the draft needs none, or if no small repair makes all that binds in it run. */
export function offersFor(game: Game, draft: Draft, body: string): Offer[] {
  const done = game.registry.recall(searchFor, draft);
  return (done.found ??=
    offersByIntent(game, draft, body) ?? (isEnforcedInFull(draft) ? [] : repaired(game, draft, body)));
}

export function suggestionsFor(game: Game, draft: Draft, body: string): string[] {
  return offersFor(game, draft, body).map(({ text }) => text);
}

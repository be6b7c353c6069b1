/** Who may propose, and what. */

import type { Game } from "../../engine/game.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { isActive } from "../../engine/roster.ts";
import { joinWords } from "../../english/inflection.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { isHolder } from "../../world/scene/holders.ts";
import { classBan, fits } from "../adoption/classes.ts";
import type { Draft } from "./compile.ts";
import type { Proposal } from "../table/proposal.ts";
import { grantsToPropose, isOnTurnOnly } from "./table-settings.ts";
import { freeze } from "./tabling.ts";

function ownGrants(game: Game, player: string): ReturnType<typeof grantsToPropose> {
  return grantsToPropose(game.law).filter(({ value }) => !value.who || isHolder(game, player, value.who));
}

export function mustAwaitTurn(game: Game, player: string): boolean {
  return isOnTurnOnly(game.law, ownGrants(game, player));
}

export function faultInProponent(game: Game, player: string): Verdict | null {
  const [grants, own] = [grantsToPropose(game.law), ownGrants(game, player)];
  if (own.length === 0) {
    const who = grants.flatMap(({ value }) => (value.who ? sayAnyOf(value.who, voiceOf(game.law)) : []));
    return refused(`Only ${joinWords(who, "or")} may propose.`, grants[0]);
  }
  return own.every(({ value }) => value.activeOnly) && !isActive(game, player)
    ? refused('Only active players may propose. Write "I am active." first.', own[0])
    : null;
}

/** For a version that has just been recorded. */
export function faultInClass(play: Play, { number, proponent }: Proposal, draft: Draft): Verdict | null {
  const bans = play.law.all(classBan).filter(({ value }) => isHolder(play, proponent, value.who));
  if (bans.length === 0) return null;
  const ban = play.tentatively(
    () => {
      freeze(play, number, draft);
      return bans.find(({ value }) => fits(play, number, value.which));
    },
    () => false,
  );
  return ban ? refused(`You may not make ${sayAnyOf(ban.value.which, voiceOf(play.law))}.`, ban) : null;
}

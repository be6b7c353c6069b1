/** Procedure says when a draft is shown, and drafting says what is shown of it. */

import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import type { Draft } from "./compile.ts";

/** Where a draft comes from. */
export interface Origin {
  readonly text: string;
  /** Anyone who is no player stands for the player on turn, or else the first. */
  readonly proponent: string;
  /** Of the proposal that it is, or that it would revise. */
  readonly number?: number;
  /** It is part of a motion, so nothing that hangs on a proposal's vote follows from it. */
  readonly isMotion?: boolean;
  /** Its cautions, where they are known to stand, so that it need not be tried again for them. */
  readonly cautions?: readonly string[];
}

/** What a proponent can do next, in words for them. */
export interface Choices {
  /** How to take up a better wording, if there is one. */
  readonly takeUp: string;
  /** How to go on with their own. */
  readonly goOn: readonly string[];
}

/** One draft, as each of its readers is shown it. Nothing is worked out until it is asked for, or twice. */
export interface Preview {
  /** All that it would change, and all that the bot would make of it. */
  inFull(): Block[];
  /** What there is to take care over, the worst first. */
  cautions(): readonly string[];
  /** What a vote needs: the changes, how much would run, and the cautions. */
  forVoters(): Block[];
  /** The same without the changes, for those who were `told` the cautions on the last version. */
  forVotersAgain(told: readonly string[]): Block[];
  /** The verdict, what to do about it, and why. */
  forProponent(choices: Choices): Block[];
}

export const previewHook = defineHook<(game: Game, draft: Draft, origin: Origin) => Preview>();

export function previewOf(game: Game, draft: Draft, origin: Origin): Preview {
  const [make] = game.registry.at(previewHook);
  if (!make) throw new Error("No mechanic previews drafts");
  return make(game, draft, origin);
}

export function preview(game: Game, draft: Draft, origin: Origin): Block[] {
  return previewOf(game, draft, origin).inFull();
}

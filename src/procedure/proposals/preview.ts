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
}

/** `how` says how to take up a better wording. Without it, none is offered. */
export interface Preview {
  /** What the draft would change, and what the bot would make of it. */
  forAll(how?: string): Block[];
  /** Empty if the bot would enforce all of it. */
  forProponent(how: string): Block[];
}

export const previewHook = defineHook<(game: Game, draft: Draft, origin: Origin) => Preview>();

export function previewOf(game: Game, draft: Draft, origin: Origin): Preview {
  const [make] = game.registry.at(previewHook);
  if (!make) throw new Error("No mechanic previews drafts");
  return make(game, draft, origin);
}

export function preview(game: Game, draft: Draft, origin: Origin): Block[] {
  return previewOf(game, draft, origin).forAll();
}

import { z } from "zod";
import type { Entry } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";
import { endlessness } from "./endlessness.ts";

const claimSchema = z.object({ player: z.string(), rule: z.int().nullable(), reason: z.string() });

/** Wins that steps have awarded, which are looked at once the game is at rest. */
export const claims = defineSlice<z.infer<typeof claimSchema>[]>("claims", []);

export const winClaimed = claims.event({
  name: "win-claimed",
  schema: claimSchema,
  apply: (draft, claim) => draft.push(claim),
});
export const claimsSettled = claims.event({
  name: "claims-settled",
  schema: z.object({}),
  apply: (draft) => draft.splice(0),
});

export function claimWin(
  play: Play,
  player: string,
  entry: Entry | null,
  why: { rule: number | null; reason: string; cause?: string },
): void {
  const endless = play.law.get(endlessness);
  if (endless && entry && play.law.outranks(endless, entry))
    play.remark(`${player} would win under ${why.reason}, but the game never ends (${endless.source}).`);
  else
    play.record(
      winClaimed,
      { player, rule: why.rule, reason: `So says ${why.reason}${why.cause ? `, ${why.cause}` : ""}.` },
      why.rule,
    );
}

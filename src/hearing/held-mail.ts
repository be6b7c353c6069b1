/** What the game knows of mail that waits for its author to say that it is theirs. */

import { z } from "zod";
import type { Game } from "../engine/game.ts";
import type { Play } from "../engine/play.ts";
import { sealed } from "../engine/sight.ts";
import { defineSlice } from "../engine/state.ts";

const heldSchema = z.object({
  mail: z.int(),
  player: z.string(),
  since: z.number(),
  /** What its moves are about. */
  topics: z.array(z.string()),
});
type HeldMail = z.infer<typeof heldSchema> & { releasedAt?: number };

const heldMail = defineSlice("holds", { open: new Array<HeldMail>() });

export const mailHeld = heldMail.event({
  name: "mail-held",
  schema: heldSchema,
  apply: (draft, hold) => void draft.open.push(hold),
  unsealed: sealed,
});

/** Each goes on holding its topics open until it has been played. */
export const mailReleased = heldMail.event({
  name: "mail-released",
  schema: z.object({ mails: z.array(z.int()) }),
  apply(draft, { mails }, at) {
    for (const hold of draft.open) if (mails.includes(hold.mail)) hold.releasedAt = at;
  },
  unsealed: sealed,
});

export const holdEnded = heldMail.event({
  name: "hold-ended",
  schema: z.object({ mail: z.int() }),
  apply(draft, { mail }) {
    draft.open = draft.open.filter((hold) => hold.mail !== mail);
  },
  unsealed: sealed,
});

export function findHeldMail(game: Game, mail: number): HeldMail | undefined {
  return game.get(heldMail).open.find((hold) => hold.mail === mail);
}

export function endHold(play: Play, mail: number): void {
  if (findHeldMail(play, mail)) play.record(holdEnded, { mail });
}

export function heldMailAbout(game: Game, topic: string): HeldMail[] {
  return game.get(heldMail).open.filter(({ topics }) => topics.includes(topic));
}

/** What the game knows of mail that waits for its author to say that it is theirs. */

import { z } from "zod";
import type { Game } from "../engine/game.ts";
import type { Play } from "../engine/play.ts";
import { sealed } from "../engine/sight.ts";
import { defineSlice } from "../engine/state.ts";
import type { Post } from "../engine/move.ts";

const holdSchema = z.object({
  mail: z.int(),
  player: z.string(),
  since: z.number(),
  /** What its moves are about. */
  topics: z.array(z.string()),
});
type Hold = z.infer<typeof holdSchema> & { releasedAt?: number };

const holds = defineSlice("holds", { open: new Array<Hold>() });

export const mailHeld = holds.event({
  name: "mail-held",
  schema: holdSchema,
  apply: (draft, hold) => void draft.open.push(hold),
  unsealed: sealed,
});

/** Each goes on holding its topics open until it has been played. */
export const mailReleased = holds.event({
  name: "mail-released",
  schema: z.object({ mails: z.array(z.int()) }),
  apply(draft, { mails }, at) {
    for (const hold of draft.open) if (mails.includes(hold.mail)) hold.releasedAt = at;
  },
  unsealed: sealed,
});

export const holdEnded = holds.event({
  name: "hold-ended",
  schema: z.object({ mail: z.int() }),
  apply(draft, { mail }) {
    draft.open = draft.open.filter((hold) => hold.mail !== mail);
  },
  unsealed: sealed,
});

export function holdOn(game: Game, mail: number): Hold | undefined {
  return game.get(holds).open.find((hold) => hold.mail === mail);
}

export function endHold(play: Play, mail: number): void {
  if (holdOn(play, mail)) play.record(holdEnded, { mail });
}

export function holdsAbout(game: Game, topic: string): Hold[] {
  return game.get(holds).open.filter(({ topics }) => topics.includes(topic));
}

/** Whether a change came while this mail was held, other than by the earlier mails that were released with it. */
export function cameWhileHeld({ held }: Post, changedAt: number): boolean {
  return held !== null && changedAt > held.since && changedAt !== held.releasedAt;
}

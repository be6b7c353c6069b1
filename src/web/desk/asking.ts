/** The drafting page's one request that costs something: a wording from the drafter. */

import { DeskBusy, type Desk } from "../../desk/desk.ts";
import type { Reading } from "../../desk/jobs.ts";
import type { Drafter } from "../../drafter/drafter.ts";
import { isSameKey } from "../keys.ts";
import type { Answer } from "../parts/drafter.tsx";
import type { Visit } from "../visit.ts";

export interface SiteDrafter {
  readonly drafter: Drafter;
  /** Takes one draft from the day's budget, if there is one left. */
  readonly spend: (player: string) => boolean;
  /** Who a visitor without a link counts as. Only the sandbox has one, since anyone there may play as anyone. */
  readonly guest?: string;
}

interface Question {
  readonly name: string;
  readonly reading: Reading | undefined;
  /** As the form gave it. */
  readonly pass: string;
  readonly signal: AbortSignal;
}

export async function askDrafter(
  { drafter, spend }: SiteDrafter,
  desk: Desk,
  { game, asker }: Visit,
  { name, reading, pass, signal }: Question,
): Promise<Answer> {
  if (!asker || !isSameKey(pass, asker.pass)) return { kind: "forbidden" };
  if (!reading?.fallsShort) return { kind: "unasked" };
  const author = asker.player;
  if (!spend(author)) return { kind: "spent" };
  const offer = await drafter.draft(game, { name, text: reading.body, author }, signal);
  if (offer && "whyNot" in offer) return { kind: "declined", ...offer };
  try {
    const blocks = offer && (await desk.do(game, { kind: "offer", offer, author }));
    return offer && blocks ? { kind: "offer", text: offer.text, blocks } : { kind: "nothing" };
  } catch (error) {
    if (error instanceof DeskBusy) return { kind: "nothing" };
    throw error;
  }
}

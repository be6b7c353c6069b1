/** A refusal that meets every recipient alike is about the account, whatever its words. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { blamesRecipientOrLetter, gistOf } from "../../mail/transport/account-refusals.ts";
import { defineFact } from "../../store/facts.ts";
import type { Store } from "../../store/store.ts";
import { holdAgain } from "./calls.ts";

const runSchema = z.object({
  gist: z.string(),
  reply: z.string(),
  since: z.number(),
  /** The first two, since that is enough to tell. */
  addresses: z.array(z.string()),
  /** The letters that failed before it could be told. */
  failed: z.array(z.int()),
});
type Run = z.infer<typeof runSchema>;

/** The like refusals since the server last took a letter. */
const RUN = defineFact("run-of-refusals", runSchema.nullable());

/** The refusal that every letter is meeting, if there is one. */
export function blanketRefusal({ facts }: Store): Pick<Run, "reply" | "since"> | null {
  const run = facts.get(RUN);
  return run && run.addresses.length > 1 ? run : null;
}

export function noteAcceptance({ facts }: Store): void {
  if (facts.get(RUN)) facts.set(RUN, null);
}

/** Says whether the account is to blame, and if so puts back the letters that were taken to have failed. */
export function weighRefusals(
  store: Store,
  game: Game,
  letter: number,
  refusals: readonly { address: string; reason: string }[],
  now: number,
): boolean {
  const { facts, outbox } = store;
  const vague = refusals.filter(({ reason }) => !blamesRecipientOrLetter(reason));
  const reply = vague.at(-1)?.reason;
  if (reply === undefined) return false;
  const [gist, last] = [gistOf(reply), facts.get(RUN)];
  const run = last?.gist === gist ? last : { gist, reply, since: now, addresses: [], failed: [] };
  const alike = vague.filter(({ reason }) => gistOf(reason) === gist).map(({ address }) => address);
  const addresses = [...new Set([...run.addresses, ...alike])].slice(0, 2);
  const isBlanket = addresses.length > 1;
  facts.set(RUN, { ...run, addresses, failed: isBlanket ? [] : [...run.failed, letter] });
  for (const id of isBlanket ? run.failed : []) {
    const earlier = outbox.get(id);
    if (earlier?.status !== "failed") continue;
    outbox.update(id, { status: "queued" });
    holdAgain(store, game, earlier);
  }
  return isBlanket;
}

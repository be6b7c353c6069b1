import { z } from "zod";
import { endHold } from "../hearing/held-mail.ts";
import { forwardingAddresses } from "../engine/roster.ts";
import { windows } from "../engine/time/windows.ts";
import { joinWords } from "../english/inflection.ts";
import { intervene, interventionSchema } from "../procedure/organiser/interventions.ts";
import { isStorageFault } from "../store/store-error.ts";
import { openTopicsOf } from "./intake/held-mail.ts";
import type { Keeper } from "./keeper.ts";

const requestSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("intervene"), intervention: interventionSchema, reason: z.string() }),
  z.object({ kind: z.literal("retry-mail"), id: z.int() }),
  z.object({ kind: z.literal("retry-letter"), id: z.int() }),
  z.object({ kind: z.literal("dismiss-mail"), id: z.int() }),
  z.object({ kind: z.literal("dismiss-letter"), id: z.int() }),
]);
export type Request = z.infer<typeof requestSchema>;

export const resultSchema = z.union([z.object({ done: z.string() }), z.object({ problem: z.string() })]);
type Result = z.infer<typeof resultSchema>;

function retryMail({ store, game }: Keeper, id: number): Result {
  const outcome = store.inbox.get(id)?.outcome;
  if (outcome !== "held" && outcome !== "failed")
    return { problem: `Mail ${id} is neither held nor failed. See "nomicbot admin list".` };
  store.inbox.requeue(id, openTopicsOf(game));
  return { done: `Mail ${id} will be played again.` };
}

function retryLetter({ store, game }: Keeper, id: number): Result {
  const letter = store.outbox.get(id);
  if (!letter || letter.status === "sent")
    return { problem: `Letter ${id} is neither waiting nor failed. See "nomicbot admin list".` };
  const recipients = forwardingAddresses(game, letter.recipients, letter.queuedAt);
  store.outbox.update(id, { status: "queued", tries: 0, nextTryAt: 0, recipients });
  return { done: `Letter ${id} will be sent again, to ${joinWords(recipients)}.` };
}

function dismissMail(keeper: Keeper, id: number): Result {
  const { inbox } = keeper.store;
  const { outcome, isBounce, messageId } = inbox.get(id) ?? {};
  if (outcome !== "held" && outcome !== "failed" && !isBounce)
    return { problem: `Mail ${id} is not held, failed or bounced. See "nomicbot admin list".` };
  inbox.dispose(id, { outcome: "ignored", reason: "The organiser dismissed it.", messageId });
  // A held vote keeps its ballot open.
  if (keeper.foundedAt !== null) keeper.decide(keeper.game.state.time, (play) => endHold(play, id));
  return { done: `Mail ${id} is dismissed, and will not be played.` };
}

function dismissLetter({ store: { outbox } }: Keeper, id: number): Result {
  if ((outbox.get(id)?.status ?? "sent") === "sent")
    return { problem: `Letter ${id} is neither waiting nor failed. See "nomicbot admin list".` };
  outbox.markSent(id);
  const rest = outbox.isAwaited(id)
    ? " What it announced stays open, and the next digest tells the players."
    : "";
  return { done: `Letter ${id} is dismissed, and will not be sent.${rest}` };
}

function carryOut(keeper: Keeper, request: Request, horizon: number): Result {
  if (request.kind === "retry-mail") return retryMail(keeper, request.id);
  if (request.kind === "retry-letter") return retryLetter(keeper, request.id);
  if (request.kind === "dismiss-mail") return dismissMail(keeper, request.id);
  if (request.kind === "dismiss-letter") return dismissLetter(keeper, request.id);
  if (keeper.foundedAt === null)
    return { problem: "The game has not begun. Until it does, edit the config." };
  // While the clock is stopped no deadline can fall, so the present needs no evidence.
  const at = keeper.game.get(windows).isHoliday ? keeper.time.now(horizon) : horizon;
  return keeper.decide(at, (play) => intervene(play, request.intervention, request.reason));
}

/**
 * Plays the organiser's waiting requests, and says whether there were any. `horizon` is the time up to which
 * all mail has been played and all deadlines fired; 0 if that is not known.
 */
export function playRequests(keeper: Keeper, horizon: number): boolean {
  const { requests } = keeper.store;
  let hasPlayed = false;
  for (let next = requests.next(); next; next = requests.next()) {
    const { id, request } = next;
    hasPlayed = true;
    try {
      keeper.atomically(() => requests.finish(id, carryOut(keeper, requestSchema.parse(request), horizon)));
    } catch (error) {
      if (isStorageFault(error)) throw error;
      requests.finish(id, {
        problem: `The bot could not carry that out: ${error instanceof Error ? error.message : String(error)}`,
      });
    }
  }
  return hasPlayed;
}

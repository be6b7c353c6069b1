/** Where the bot is the list, talk that might be a secret is passed on only once its author says so. */

import { z } from "zod";
import { aside, type Notice } from "../../engine/document.ts";
import type { PostResult } from "../../hearing/play-post.ts";
import { defineFact } from "../../store/facts.ts";
import type { Disposal } from "../../store/inbox.ts";
import { consentIn } from "./consent.ts";
import type { Delivery } from "./delivery.ts";
import { passOn, sayingOf } from "./spread.ts";

const TOPIC = "withheld:";
const MOST_KEPT = 10;

function withheldFrom(player: string) {
  const saying = z.object({ topic: z.string(), subject: z.string(), words: z.string() });
  return defineFact(`withheld ${player}`, z.array(saying));
}

/** The mail's one private letter, with word of anything that the others have not been sent. */
export function replyWithholding(delivery: Delivery, result: PostResult): Notice | null {
  const { keeper, post, stored, message } = delivery;
  const { reply, mightBeSecret, isPrivate, isOnlyMoves } = result;
  if (result.draft) return reply;
  if (keeper.config.site.list !== null || post.player === null || !(mightBeSecret || isPrivate)) return reply;
  if (reply) {
    const note = aside("Your mail might give away a secret, so the other players have not been sent it.");
    return mightBeSecret && !isOnlyMoves ? { ...reply, blocks: [...reply.blocks, note] } : reply;
  }
  const [{ facts }, fact, topic] = [keeper.store, withheldFrom(post.player), `${TOPIC}${stored.id}`];
  facts.set(
    fact,
    [...(facts.get(fact) ?? []), { topic, ...sayingOf(post.player, message) }].slice(-MOST_KEPT),
  );
  return {
    subject: "Your mail was not passed on",
    topic,
    blocks: [
      "The bot found no move in it, and it might give away a secret. If it is only talk, reply yes, and your own words will go to the other players.",
      'If you meant a move, it has not been made. Write "help" to see how to put it.',
    ],
  };
}

/** Deals with a yes or a no to that letter, or returns null for any other mail. */
export function hearLeaveToPassOn(delivery: Delivery): Disposal | null {
  const { keeper, post, message } = delivery;
  const { player, topic } = post;
  const consent = topic?.startsWith(TOPIC) ? consentIn(post) : null;
  if (player === null || consent === null) return null;
  const [{ facts }, fact] = [keeper.store, withheldFrom(player)];
  const kept = facts.get(fact) ?? [];
  const saying = consent === "yes" ? kept.find((one) => one.topic === topic) : undefined;
  facts.set(
    fact,
    kept.filter((one) => one.topic !== topic),
  );
  if (saying) passOn(delivery, player, saying, { topic: null, isWhole: false });
  const reason = saying ? "Your words have gone to the other players." : "Nothing more has been passed on.";
  delivery.answer({ subject: "About your mail", blocks: [reason] });
  return { outcome: "answered", reason, duplicateKey: message.duplicateKey, author: player };
}

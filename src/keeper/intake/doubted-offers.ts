/** While a game is rebuilt from its mailbox, finds the replies whose "Use that." may have meant words that are lost. */

import type { Post } from "../../engine/move.ts";
import { table } from "../../procedure/table/proposal.ts";
import { standInsSince } from "../../procedure/table/stand-in.ts";
import { isLetterId } from "../lost-letters.ts";
import type { Delivery } from "./delivery.ts";
import { type KeptOffer, nameInSubject } from "./kept-offers.ts";

/** The drafter's letters are not written again, and a reply may have dropped the tag from its subject. */
function mayAnswerDrafter({ keeper: { store, config }, message }: Delivery): boolean {
  const [letter = ""] = message.thread;
  return config.drafter !== null && isLetterId(letter, config.site) && !store.threads.nearest([letter]);
}

/** Where a lost wording may have been adopted, the rules are not those by which the lost bot made and judged its offers. */
function mayLackRules({ play }: Delivery, since: number): boolean {
  return standInsSince(play, since).some(({ number }) => !play.get(table).live.has(number));
}

export function withOfferDoubted(delivery: Delivery, post: Post, offer: KeptOffer | "lost" | null): Post {
  const { recovery } = delivery.keeper;
  // Nobody was told of a later mail, so nobody has voted on what it took up.
  if (!recovery?.traces || delivery.play.at > recovery.traces.toldUntil) return post;
  if (offer === "lost") return { ...post, doubtedOffer: { name: nameInSubject(post.subject) } };
  const isInDoubt = (offer === null && mayAnswerDrafter(delivery)) || mayLackRules(delivery, recovery.from);
  return isInDoubt ? { ...post, doubtedOffer: { name: offer?.name ?? nameInSubject(post.subject) } } : post;
}

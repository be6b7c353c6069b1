/** While a game is rebuilt from its mailbox, finds the replies whose "Use that." may have meant words that are lost. */

import { backwards } from "../../engine/history.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import type { Post } from "../../engine/move.ts";
import { proposalEnded, table } from "../../procedure/table/proposal.ts";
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

/** An offer is made as soon as the mail comes that its letter answers. Infinity if the reply does not name that mail. */
function timeOfOffer({ keeper: { store }, stored, message }: Delivery, since: number): number {
  const [, asking] = message.thread;
  if (asking === undefined) return Infinity;
  let mail = store.inbox.get(stored.id - 1);
  while (mail && mail.receivedAt > since && mail.messageId !== asking) mail = store.inbox.get(mail.id - 1);
  return Math.max(since, mail?.receivedAt ?? since);
}

function isStale(delivery: Delivery, since: number): boolean {
  const [{ play }, madeAt] = [delivery, timeOfOffer(delivery, since)];
  const [change] = backwards(play, ruleChanged);
  const adoptions = standInsSince(play, since)
    .flatMap(({ number }) => [...backwards(play, proposalEnded, number)])
    .filter(({ data }) => data.outcome === "passed");
  return [change, ...adoptions].some((event) => event !== undefined && event.at > madeAt);
}

export function withOfferDoubted(delivery: Delivery, post: Post, offer: KeptOffer | "lost" | null): Post {
  const { recovery } = delivery.keeper;
  // Nobody was told of a later mail, so nobody has voted on what it took up.
  if (!recovery?.traces || delivery.play.at > recovery.traces.toldUntil) return post;
  const isInDoubt =
    offer === "lost" ||
    (offer === null && mayAnswerDrafter(delivery)) ||
    mayLackRules(delivery, recovery.from);
  if (!isInDoubt) return post;
  const name = offer === null || offer === "lost" ? nameInSubject(post.subject) : offer.name;
  return { ...post, doubtedOffer: { name, isStale: name !== null && isStale(delivery, recovery.from) } };
}

/**
 * The wordings that each player has been offered. They are no events, so no page or export has them.
 * A letter's subject names its offer, which holds even where a provider replaces Message-IDs.
 */

import { hash } from "node:crypto";
import { z } from "zod";
import { subjectFor } from "../../drafting/letter.ts";
import type { Notice } from "../../engine/document.ts";
import { shorten } from "../../english/inflection.ts";
import { defineFact, type Facts } from "../../store/facts.ts";
import type { Delivery } from "./delivery.ts";

/** For an offer that is about no proposal yet. Only a letter with a topic has its subject remembered. */
export const OFFER_TOPIC = "offer";
const MOST_KEPT = 30;
const LONGEST_TITLE = 160;
const WORDING_FOR = "A wording for ";
const NAMELESS = "your draft";
const TAG = /\(offer ([\da-f]{6})\)\s*$/;

const keptSchema = z.object({
  tag: z.string(),
  name: z.string(),
  text: z.string(),
  basis: z.string().nullable(),
  rules: z.string(),
  /** The player's own words, from which it was made. */
  original: z.string(),
});
export type KeptOffer = z.infer<typeof keptSchema>;

function offersTo(player: string) {
  return defineFact(`offers ${player}`, z.array(keptSchema));
}

export function titleFor(name: string): string {
  return `${WORDING_FOR}${name || NAMELESS}`;
}

/** The name of the proposal that an offer's letter was about, if a reply has kept its subject. */
export function nameInSubject(subject: string): string | null {
  const lead = [WORDING_FOR, subjectFor("")].find((words) => subject.startsWith(words));
  const name = lead === undefined ? "" : subject.slice(lead.length).replace(TAG, "").trim();
  return name === "" || name === NAMELESS ? null : name;
}

export function subjectOfOffer(title: string, tag: string): Notice["subject"] {
  return `${shorten(title, LONGEST_TITLE)} (offer ${tag})`;
}

/** Gives its tag, which comes of its content, so that a restored game cannot give an old tag to another wording. */
export function keepOffer(facts: Facts, player: string, offer: Omit<KeptOffer, "tag">): string {
  const tag = hash("sha256", JSON.stringify(offer)).slice(0, 6);
  const others = (facts.get(offersTo(player)) ?? []).filter((one) => one.tag !== tag);
  facts.set(offersTo(player), [...others, { ...offer, tag }].slice(-MOST_KEPT));
  return tag;
}

/** Null unless the subject is that of an offer's letter. */
export function offerUnder(facts: Facts, player: string, subject: string): KeptOffer | "lost" | null {
  const tag = TAG.exec(subject)?.[1];
  if (tag === undefined) return null;
  return facts.get(offersTo(player))?.find((one) => one.tag === tag) ?? "lost";
}

/** Null unless it is a player's reply to an offer's letter. */
export function offerAnsweredBy({ keeper: { store }, post, message }: Delivery): KeptOffer | "lost" | null {
  if (post.player === null || !post.isReply) return null;
  const above = post.topic === null ? null : store.threads.nearest(message.thread)?.subject;
  return (
    offerUnder(store.facts, post.player, post.subject) ?? offerUnder(store.facts, post.player, above ?? "")
  );
}

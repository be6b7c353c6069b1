/** A wish may be a rule or only an opinion, so it is never read as a rule. This says it as one, to be offered. */

import { reworded, type Rewording } from "../../english/everyday.ts";
import { thirdPerson } from "../../english/inflection.ts";

const FRAMES: readonly Rewording[] = [
  [/^(?:I (?:think|say|reckon|propose|suggest)(?: that)?|how about|what if|maybe),? (.*?)\??$/i, "$1"],
  [/^(?:(?:can|could|shall) we|let'?s|we should) make it so(?: that)? (.*?)\??$/i, "$1"],
  [/^(?:let'?s|let us|we should) (?=(?:give|take|set|reset|appoint)\b)/i, ""],
  [/\bshould(?: not|n'?t) be (?:able|allowed) to\b/gi, "cannot"],
  [/\bshould be (?:able|allowed) to\b/gi, "can"],
  [/\bshould (?:have|need) to\b/gi, "should"],
];

/** With the word before it, which the verb has to agree with. "Should not" forbids, and is left as it is. */
const SHOULD = /(\S+) (?:should|ought to) (all |each )?(?!not\b|never\b)(\p{L}+)/giu;

function agreeing(subject: string, verb: string): string {
  const isPlural = /^(you|we|they|people|\p{L}+[^s]s)$/iu.test(subject);
  if (verb === "be") return isPlural ? "are" : "is";
  if (isPlural) return verb;
  return verb === "have" ? "has" : thirdPerson(verb);
}

export function asRule(wish: string): string {
  return reworded(wish, FRAMES).replace(
    SHOULD,
    (_, subject: string, all: string | undefined, verb: string) =>
      `${subject} ${all ?? ""}${agreeing(subject, verb.toLowerCase())}`,
  );
}

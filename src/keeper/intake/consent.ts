/** Reading the answer to a question whose yes must be beyond doubt. An autoresponder gives neither a yes nor a no. */

import { isCourtesy } from "../../english/courtesy.ts";
import type { Post } from "../../engine/move.ts";

const YES =
  /^(?:(?:yes|yeah|yep|yup|aye)\b|(?:y|ok|okay|sure|of course|confirm(?:ed)?|i (?:did|do|confirm)|👍)(?:,? yes)?[.!\s]*$|(?:(?:that|it|this) (?:was|is)|that's|it's) (?:me|mine)\b|(?:of course,? )?i (?:sent|wrote) (?:it|that|this|them)\b)/iu;
const NO =
  /^(?:no|nope|nah)\b[^\p{L}]*(?:$|(?:i|it|that|this|not|thanks)\b)|(?:\bnot|n't) (?:me|mine|send|write)\b|\bnever (?:sent|wrote)\b|\bforge(?:d|ry)\b|\bsomeone else (?:sent|wrote)\b/iu;
const RESERVATION = /\b(?:not?|never|but|except|only)\b|n't\b|\?/i;

export function consentIn({ words, player, displayName }: Post): "yes" | "no" | null {
  const [said = ""] = words
    .split(/\n\s*\n/, 5)
    .map((paragraph) =>
      paragraph
        .split("\n")
        .filter((line) => !isCourtesy(line.trim(), [player ?? "", displayName]))
        .join(" ")
        .replace(/^[\s*_"]+/, ""),
    )
    .filter((paragraph) => paragraph !== "");
  if (YES.test(said)) return RESERVATION.test(said) ? null : "yes";
  return NO.test(said) ? "no" : null;
}

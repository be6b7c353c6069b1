/** A permission and what comes of using it, said in one breath: "You can nap once a day and you get 1 point." */

const PERMISSION = String.raw`^(.*\b(?:can|may) .+?)`;
const GAIN = "get|gain|earn|receive";
const JOINT = "(?:,? and(?: then)?|,? but|,)";

const BY_SUBJECT = new RegExp(`${PERMISSION}${JOINT} ((?:you|they) (?:${GAIN}|lose|pay) .+)$`, "i");
const BY_PAYMENT = new RegExp(
  `${PERMISSION}(?:${JOINT} it|,? which) (?:(?:gives|gets|earns) you|pays(?: you)?) (.+)$`,
  "i",
);
const BY_PURPOSE = new RegExp(`${PERMISSION},? (?:to|and) (?:${GAIN})s? (.+)$`, "i");
/** Without a limit or a price before it, "to get" may belong to the verb, as in "try to get". */
const HAS_TERMS = /\d|\b(once|twice|times|daily|weekly)\b/i;
const THEFT = /^(.*\b(?:can|may) steal) (\d+(?:d\d+)? \p{L}+) (from .+)$/iu;

/** The same as two sentences, if it has that shape. `isAimed` says whether a permission's move is done to a player. */
export function asTwoSentences(
  text: string,
  isAimed: (permission: string) => boolean,
): [permission: string, consequence: string] | undefined {
  const [, thief, loot, victim] = THEFT.exec(text) ?? [];
  if (thief) return [`${thief} ${victim}`, `the target pays ${loot} to you`];

  const [, allowed, effect] = BY_SUBJECT.exec(text) ?? [];
  if (allowed && effect) {
    if (!/\bthey\b/i.test(effect) || !isAimed(allowed)) return [allowed, effect];
    // Beside "you", "they" can only be the other player. Beside "a player" it could be either.
    return /\byou (can|may)\b/i.test(allowed)
      ? [allowed, effect.replace(/\bthey\b/gi, "the target")]
      : undefined;
  }

  const purpose = BY_PURPOSE.exec(text);
  const [, earner, sum] =
    BY_PAYMENT.exec(text) ?? (HAS_TERMS.test(purpose?.[1] ?? "") ? purpose : null) ?? [];
  return earner && sum ? [earner, `you gain ${sum}`] : undefined;
}

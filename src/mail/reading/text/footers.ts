import { isRule } from "./lines.ts";
import { type Place, standsApart } from "./places.ts";

/** An address or a page that list software keeps for leaving, which reads the same in every language. */
const CONTROL = String.raw`[-+](?:unsubscribe|leave|request|off)@|\bsympa@|/(?:listinfo|sympa/(?:auto_)?sig\w{1,9})/`;
const WAY_OUT = new RegExp(
  String.raw`${CONTROL}|unsubscribe\b.{0,200}(?:@|https?:)|mailing list.{0,99}(?:@|https?:)`,
  "i",
);
/** No pattern here may open with a wildcard, which would reach from the author's last line into the footer. */
const FIRST_WORDS =
  /^(?:you (?:received?|are receiving) this (?:message|e-?mail) (?:because|as a subscriber)|to unsubscribe from this |(?:to unsubscribe\b|unsubscribe:).{0,200}(?:@|https?:)|\S{1,60} mailing list (?:-- )?\S{1,64}@|groups\.io links)/i;
const LABELLED_CONTROL = new RegExp(String.raw`^[^.:]{1,60}: \S{0,99}(?:${CONTROL})`, "i");
const ENDS_IN_LINK = /(?:@|https?:)\S{1,300}$/;
/** People rule off their text with a few dashes, and programs with a line of them. */
const SHORTEST_PROGRAM_RULE = 20;
const MARK = "--|_{40,99}|(?:-=){10,20}-";
const MARK_LINE = new RegExp(`^(?:${MARK}) ?\n`);
const MARK_ENDING_TEXT = new RegExp(
  String.raw`(?<=[^\s>*_=-] ?)(?:${MARK}) ?(?=\n(.{1,200}(?:\n.{1,200}){0,4}))`,
  "g",
);
const MARK_BEFORE_TEXT = /(?:(?<![>-] ?)-- |^_{40,99} ?)(?=(\p{L}.{1,300}))/gmu;

/** A soft line break, in flowed or quoted-printable text, runs the author's last line into an appended footer. */
export function withFootersApart(text: string): string {
  if (!/--|_{40}|-=-=/.test(text)) return text;
  return text
    .replace(MARK_ENDING_TEXT, (mark: string, below: string) =>
      // The author's own dash may end the line above a whole footer.
      WAY_OUT.test(below) && !MARK_LINE.test(below) ? `\n${mark}` : mark,
    )
    .replace(MARK_BEFORE_TEXT, (mark: string, beside: string) => {
      const isFooter =
        mark === "-- " ? FIRST_WORDS.test(beside) || LABELLED_CONTROL.test(beside) : WAY_OUT.test(beside);
      return isFooter ? `\n${mark}\n` : mark;
    });
}

export function beginsFooter(place: Place): boolean {
  const { text, passage, isUnderRule, isNearEnd } = place;
  if (FIRST_WORDS.test(passage) && standsApart(place)) return true;
  if (isRule(text)) return text.length >= SHORTEST_PROGRAM_RULE && WAY_OUT.test(passage) && isNearEnd();
  if (isUnderRule) return WAY_OUT.test(text) && isNearEnd();
  return (
    LABELLED_CONTROL.test(text) && ENDS_IN_LINK.test(passage) && place.mayBegin && place.isInLastParagraph()
  );
}

const GREETING =
  /^(hi|hello|hey|hiya|dear|greetings|(good )?(morning|afternoon|evening)|all|folks|everyone)\b( [\p{L}]{1,15}){0,3}[,.!:]?$/iu;
const FAREWELL =
  /^(thanks|thank you|many thanks|thx|cheers|regards|(best|kind|warm) (regards|wishes)|best|yours|sincerely|love|ta)([,.! ]+[\p{L}]+)?[,.!]*$/iu;
const SIDE = /\b(FOR|against|AGAINST|PRESENT|three|aye)\b|^all (for|in)\b/i;
const LONGEST_COURTESY = 80;

export function isGreeting(line: string): boolean {
  return line.length <= LONGEST_COURTESY && GREETING.test(line) && !SIDE.test(line);
}

/** A greeting, a farewell, a divider or one of the author's `names`. */
export function isCourtesy(sentence: string, names: readonly string[]): boolean {
  if (sentence.length > LONGEST_COURTESY) return false;
  const signature = sentence.replace(/^[-–—~/\s]+|( x+)?[.\s]*$/g, "").toLowerCase();
  return (
    isGreeting(sentence) ||
    (FAREWELL.test(sentence) && !SIDE.test(sentence)) ||
    !/[\p{L}\p{N}👍👎✅❌]/u.test(sentence) ||
    names.some((name) =>
      [name, name.split(" ")[0], name.charAt(0)].some((form) => form?.toLowerCase() === signature),
    )
  );
}

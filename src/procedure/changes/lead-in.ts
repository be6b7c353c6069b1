/** What may stand before a change, and between its heading and its text. */

import { words, type Scanner } from "./scanner.ts";

export const MARKER = String.raw`(?:[-*•]|\(?(?:\d{1,2}(?:\.\d{1,2}|[a-z])?|[a-z]|[ivx]{2,4})[.)]|\d\.\d)`;
export const LEAD_IN = String.raw`(?:(?:and|then|also),? ){0,2}(?:${MARKER} )?(?:(?:also|then|and|next|finally|first|second|third|please|so|further|furthermore|lastly|additionally|just|simply|hereby),? ){0,2}
  (?:(?:(?:I (?:hereby |also |therefore )?(?:propose|move|suggest|would like|want)|I'd like|(?:my )?proposal is|this proposal (?:would|will))(?: to| that we| we| that|:)?|let'?s|let us|we should|(?:be it )?(?:resolved|enacted),? that|proposal:) )?(?:by )?`;
export const LEADING = words(LEAD_IN);

const MORE_HEADING = /[ \t]*[(a-z][^\n"{:.]{0,60}:/y;

/** Whether a heading that was read as far as `link` goes on to a colon, in words that would be taken for its text. */
export function isUnfinished(scanner: Scanner, link: string): boolean {
  return !/(:|\bthat)\s*$/i.test(link) && scanner.sees(MORE_HEADING);
}

/** How a file marks its rules as immutable: one by one, or under a caption. */

import type { Entry } from "./formats/format.ts";
import type { Line } from "./lines.ts";

const CAPTION =
  /^[#*_\s]*(?:(?:[IVX]+|[A-Z]|(?:Part|Section) \w+)[.:)]? )?(?:the )?(?:initial )?(im)?mutable(?: rules)?(?: \([^()]*\))?[:*_#\s]*$/i;
const MARK = /[([](im)?mutable[)\]]/i;
const OPENING_MARK = new RegExp(`^${MARK.source}`, "i");
const TITLE = /^(im)?mutable$/i;

/** `above` are the lines since the last header, and `section` is what an earlier caption said. */
export function sectionAfter(above: readonly Line[], section: boolean | undefined): boolean | undefined {
  const caption = above.map(({ text }) => CAPTION.exec(text)).findLast((found) => found !== null);
  return caption ? caption[1] !== undefined : section;
}

export function markOn(header: Line, { title, text }: Entry): boolean | undefined {
  const opensText = header.text.includes(text.slice(0, 20));
  const found =
    OPENING_MARK.exec(text) ?? TITLE.exec(title ?? "") ?? (opensText ? null : MARK.exec(header.text));
  return found ? found[1] !== undefined : undefined;
}

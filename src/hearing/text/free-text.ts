/** The text that a move such as a ruling carries, as its author set it out. */

import { escapeRegExp, withoutBullet } from "../../english/sentences.ts";
import type { LineReader, Part } from "./outline.ts";

export function rejoin(parts: readonly Part[], before?: Part): string {
  return parts
    .map(({ text, marker, paragraph }, index) => {
      const isNewParagraph = paragraph !== (parts[index - 1] ?? before)?.paragraph;
      const gap = isNewParagraph ? "\n\n" : marker === "" ? " " : "\n";
      return `${gap}${marker === "" ? "" : `${marker} `}${text}`;
    })
    .join("");
}

const LONGEST_LANDMARK = 1000;

/** Where a sentence stands in a mail, however it was wrapped, outside any quote. */
function locate(mail: string, { text }: Part): RegExpExecArray | null {
  if (text.length > LONGEST_LANDMARK) return null;
  const words = text
    .split(/\s+/)
    .map(escapeRegExp)
    .join(String.raw`\s+`);
  return new RegExp(`${words}(?<!^>.*)`, "m").exec(mail);
}

/** All that stands between two sentences, what it quotes included. A quote that ends it is the mail being answered. */
export function textBetween(
  body: string,
  from: Part,
  to: Part | undefined,
  reader: LineReader,
): string | null {
  const start = locate(body, from);
  const after = start && body.slice(start.index + start[0].length);
  const end = after !== null && to ? locate(after, to)?.index : after?.length;
  if (after === null || end === undefined) return null;
  const lines = after.slice(0, end).split("\n");
  const last = lines.findLastIndex((line) => !line.startsWith(">") && !reader.isCourtesy(line.trim()));
  const standsAlone = (line: string = ""): boolean => line === "" || line.startsWith(">");
  return lines
    .slice(0, last + 1)
    .map((line, index) => {
      const above = lines[index - 1];
      if (above === undefined) return line;
      const isWrapped = !standsAlone(above) && !standsAlone(line) && line === withoutBullet(line);
      return `${isWrapped ? " " : "\n"}${line}`;
    })
    .join("");
}

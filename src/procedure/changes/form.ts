/** The fields with which players of other games head a proposal: "Title:", "Co-authors:", "Text:". */

import type { Scanner } from "./scanner.ts";

const FIELD = String.raw`[ \t]*[*_]{0,2}(?:(?:proposal )?(?:title|name|id|number)|(?:co-?)?authors?(?:\(s\))?|proposer|proponent|adoption index|ai|power|chamber|class)[*_]{0,2}[ \t]*[:=].*(?:\n|$)`;
const OTHER_FIELD = String.raw`[ \t]*[\w-]{1,20}(?: [\w-]{1,20})?:.*\n`;
const TEXT = String.raw`[ \t]*[*_]{0,2}(?:(?:proposal|full) )?(?:text|body)[*_]{0,2}[ \t]*:[*_]{0,2}`;
const GAP = String.raw`(?:[ \t]*\n){0,3}`;

const FORM = new RegExp(
  String.raw`\s{0,200}?((?:${FIELD}(?:(?:${OTHER_FIELD}){1,3}?(?=${FIELD}|${TEXT}))??${GAP}(?=${FIELD}|${TEXT})){0,12}(?:${FIELD}${GAP})?)(${TEXT})?`,
  "iy",
);
const SEVERAL_FIELDS = new RegExp(String.raw`\s{0,200}?${FIELD}${GAP}(?:${FIELD}|${TEXT})`, "iy");
const TITLE = /^\W*(?:proposal )?(?:title|name)[*_]*\s*[:=][*_]*\s*"?(.*?)"?$/i;

interface Form {
  readonly title: string | null;
  /** The fields that are filled in and mean nothing here. */
  readonly others: string[];
}

export function seesForm(scanner: Scanner): boolean {
  return scanner.sees(SEVERAL_FIELDS);
}

/** Takes the fields, up to the proposal's text. One field alone is a form only if it is the title or the text. */
export function readForm(scanner: Scanner): Form | null {
  return scanner.attempt(() => {
    scanner.take(/\s*/y);
    const [, fields = "", text] = scanner.take(FORM) ?? [];
    const lines = fields.split("\n").flatMap((line) => line.trim() || []);
    const title = lines.map((line) => TITLE.exec(line)?.[1]).find(Boolean) ?? null;
    if (text === undefined && lines.length < 2 && !/^\W*title/i.test(fields)) return null;
    return {
      title,
      others: lines.filter((line) => !TITLE.test(line) && !/[:=]\W*(none|n\/a)?\W*$/i.test(line)),
    };
  });
}

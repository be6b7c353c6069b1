import type { Instruction } from "./instruction.ts";
import type { Scanner } from "./scanner.ts";

const NAME = String.raw`["“'‘]([^"“”]{1,60}?)[.,]?["”'’]`;
const WHAT = String.raw`(?:the\s+(?:(?:currency|resource|attribute|status|kind\s+of\s+thing|fund|position|title|move|action)\s+)?)?`;
const EVERYWHERE = String.raw`(?:(?:in|throughout|across)\s+(?:all\s+(?:(?:of\s+)?the\s+)?rules|every\s+rule|the\s+(?:rules|ruleset))|everywhere)`;
const RENAME = new RegExp(
  String.raw`\s*(?:[-*•] |\d{1,2}[.)] )?(?:(?:also|then|and),? )?rename\s+${WHAT}${NAME}\s+(?:to|as)\s+(?:the\s+)?${NAME},?\s+${EVERYWHERE}(?:\.(?=\s|$)|(?=[ \t]*(?:\n\s*\n|\s*$)))`,
  "iy",
);

/** `Rename "Ore" to "Spice" in all rules.` */
export function readRenaming(scanner: Scanner): Instruction[] | null {
  const [, from, to] = scanner.take(RENAME) ?? [];
  if (from === undefined || to === undefined) return null;
  const bare = (name: string): string => name.trim().replace(/\s+/g, " ").replace(/^the /i, "");
  return [{ kind: "rename", from: bare(from), to: bare(to) }];
}

import type { Block } from "../../engine/document.ts";
import { onceForRules } from "./once.ts";
import { wordDiff, type Piece } from "./word-diff.ts";

const WIDTH = 72;

function wrap(text: string, first: string = "", others: string = first): string {
  const lines: string[] = [];
  for (const line of text.split("\n")) {
    let current = "";
    for (const word of line.split(" ")) {
      const indent = lines.length === 0 ? first : others;
      if (current !== "" && indent.length + current.length + word.length >= WIDTH) {
        lines.push(indent + current);
        current = word;
      } else current = current === "" ? word : `${current} ${word}`;
    }
    lines.push(current === "" ? "" : (lines.length === 0 ? first : others) + current);
  }
  return lines.join("\n");
}

function marked({ kind, text }: Piece): string {
  if (kind === "same") return text;
  return text.replace(/^(\s*)(.*\S)/s, kind === "added" ? "$1[+$2+]" : "$1[-$2-]");
}

export function isNumberColumn(rows: readonly (readonly string[])[], column: number): boolean {
  return rows.every((row) => /^-?[\d,]+$/.test(row[column] ?? ""));
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const all = [header, ...rows];
  const columns = header.map((_, column) => ({
    width: Math.max(...all.map((row) => row[column]?.length ?? 0)),
    isNumber: isNumberColumn(rows, column),
  }));
  return all
    .map((row) => {
      const cells = columns.map(({ width, isNumber }, column) =>
        isNumber ? (row[column] ?? "").padStart(width) : (row[column] ?? "").padEnd(width),
      );
      const last = row.at(-1) ?? "";
      if (last === "" || columns.at(-1)?.isNumber) return `  ${cells.join("  ")}`.trimEnd();
      const lead = ["", ...cells.slice(0, -1), ""].join("  ");
      return wrap(last, lead, " ".repeat(lead.length));
    })
    .join("\n");
}

function write(block: Block): string {
  if (typeof block === "string") return wrap(block);
  switch (block.kind) {
    case "heading":
      return wrap(`== ${block.text} ==`);
    case "list":
      return block.items.map((item) => wrap(item, "* ", "  ")).join("\n");
    case "excerpt":
      return wrap(block.text, "    ");
    case "rule":
      return `${block.label}\n${wrap(block.text, "    ")}`;
    case "diff":
      return wrap(wordDiff(block.before, block.after).map(marked).join(""), "    ");
    case "table":
      return table(block.header, block.rows);
    case "link":
      return `${block.label}:\n${block.url}`;
    case "aside":
      return wrap(block.text);
    case "replies":
      return "";
  }
}

const writeOnce = onceForRules(write);

/** Plain text that is complete by itself. */
export function renderText(blocks: readonly Block[]): string {
  return `${blocks
    .map((block) => writeOnce(block))
    .filter((text) => text !== "")
    .join("\n\n")}\n`;
}

import { quantity, shorten } from "../../english/inflection.ts";
import { locate, unitsOf, type Passage, type Range } from "./passages.ts";

export type TextEdit = { text: string; asParagraph?: boolean; asItem?: boolean; within?: Passage } & (
  | { kind: "rewrite" | "append" | "prepend" }
  | { kind: "replace" | "insert-before" | "insert-after"; passage: Passage }
);

type Edited = { text: string } | { problem: string };

const LONGEST_SEARCH = 10_000;

/** Joins pieces with one space, except before punctuation. */
function glue(left: string, right: string, asParagraph: boolean = false): string {
  if (asParagraph) return `${left}\n\n${right}`;
  const [before, after] = [left.replace(/ +$/, ""), right.replace(/^ +/, "")];
  const isTight = before === "" || after === "" || /[\n(]$/.test(before) || /^[.,;:!?)\n]/.test(after);
  return isTight ? before + after : `${before} ${after}`;
}

/** Words that carry a sentence on go inside its full stop. */
function appended(text: string, addition: string, asParagraph: boolean): string {
  if (asParagraph || !text.endsWith(".") || !/^(, )?\p{Ll}/u.test(addition))
    return glue(text, addition, asParagraph);
  return glue(text.slice(0, -1), /[.!?]$/.test(addition) ? addition : `${addition}.`);
}

const ITEM_MARKER = /^(?:[-*+•]|\(?\w{1,3}[.)]) /;

/** An item that comes without a marker takes the bullet of its neighbour, or the next number. */
function marked(item: string, neighbour: string): string {
  if (ITEM_MARKER.test(item)) return item;
  const marker = ITEM_MARKER.exec(neighbour)?.[0] ?? "- ";
  const next = marker.replace(/\d+|\b[a-y]\b/i, (last) =>
    /\d/.test(last) ? String(Number(last) + 1) : String.fromCharCode(last.charCodeAt(0) + 1),
  );
  return next + item;
}

/** It ends the rule's list, wherever that stands. */
function withItem(rule: string, item: string): string {
  const { start, end } = unitsOf(rule, "item").at(-1) ?? { start: rule.length, end: rule.length };
  return `${rule.slice(0, end)}\n${marked(item, rule.slice(start, end))}${rule.slice(end)}`;
}

function replacement(edit: Extract<TextEdit, { passage: Passage }>, found: string): string {
  const text = edit.text.trim();
  if (edit.kind === "replace") return text;
  const { passage } = edit;
  const asParagraph = edit.asParagraph ?? (passage.kind !== "words" && passage.unit === "paragraph");
  if (edit.asItem || (passage.kind !== "words" && passage.unit === "item")) {
    const item = edit.asItem ? marked(text, /^[-*+•] /.test(found) ? found : "") : text;
    return (edit.kind === "insert-before" ? [item, found] : [found, item]).join("\n");
  }
  return edit.kind === "insert-before" ? glue(text, found, asParagraph) : glue(found, text, asParagraph);
}

function whyNotFound(rule: string, passage: Passage, found: number, ruleName: string): string {
  if (passage.kind === "position")
    return `There is no such ${passage.unit} in ${ruleName}, which has ${quantity(unitsOf(rule, passage.unit).length, passage.unit)}.`;
  const quoted = `"${shorten(passage.find, 80)}"`;
  if (found > 1)
    return `${quoted} is in ${ruleName} ${found} times. Quote more of the words around it, or write "each instance of".`;
  const often = passage.kind === "words" && typeof passage.which === "number" ? " that many times" : "";
  return `${quoted} is not in ${ruleName}${often}, which reads: "${shorten(rule, 600)}" Quote its exact words.`;
}

function rangesFor(rule: string, passage: Passage, ruleName: string): Range[] | { problem: string } {
  if ("find" in passage && (passage.find.trim() === "" || passage.find.length > LONGEST_SEARCH))
    return {
      problem: `The text to look for in ${ruleName} must be from 1 to 10,000 characters long. To rewrite it, use: Amend ${ruleName} to read as follows:`,
    };
  const found = locate(rule, passage);
  const isEach = passage.kind === "words" && passage.which === "each";
  return found.length === 1 || (found.length > 1 && isEach)
    ? found
    : { problem: whyNotFound(rule, passage, found.length, ruleName) };
}

/** After a sentence has been added or taken away, "the second sentence" could mean two things. */
export function hasShifted(before: string, now: string, edit: TextEdit): boolean {
  const passage = edit.within ?? ("passage" in edit ? edit.passage : undefined);
  if (
    passage?.kind !== "position" ||
    unitsOf(before, passage.unit).length === unitsOf(now, passage.unit).length
  )
    return false;
  const [old, fresh] = [before, now].map((text) =>
    locate(text, passage)
      .map(({ start, end }) => text.slice(start, end))
      .join(""),
  );
  return old !== "" && old !== fresh;
}

export function applyEdit(rule: string, edit: TextEdit, ruleName: string, longest: number): Edited {
  const { within, ...inner } = edit;
  if (within) {
    const found = rangesFor(rule, within, ruleName);
    if ("problem" in found) return found;
    const { start, end } = found[0] ?? { start: 0, end: 0 };
    const edited = applyEdit(rule.slice(start, end), inner, `that part of ${ruleName}`, longest);
    return "problem" in edited ? edited : { text: rule.slice(0, start) + edited.text + rule.slice(end) };
  }
  if (!("passage" in edit)) {
    if (edit.kind === "rewrite") return { text: edit.text };
    const [text, asParagraph] = [edit.text.trim(), edit.asParagraph ?? false];
    if (edit.asItem) return { text: withItem(rule, text) };
    return {
      text: edit.kind === "append" ? appended(rule, text, asParagraph) : glue(text, rule, asParagraph),
    };
  }
  const found = rangesFor(rule, edit.passage, ruleName);
  if ("problem" in found) return found;
  if (rule.length + found.length * edit.text.length > longest)
    return { problem: `That would make ${ruleName} longer than the limit of ${longest} characters.` };
  const pieces = found.map(
    ({ start, end }, index) =>
      rule.slice(found[index - 1]?.end ?? 0, start) + replacement(edit, rule.slice(start, end)),
  );
  const edited = pieces.join("") + rule.slice(found.at(-1)?.end);
  return {
    text:
      edit.kind === "replace" && /^\s*([.,;]|$)/.test(edit.text)
        ? edited.replace(/ +(?=[.,;:!?](\s|$))/g, "")
        : edited,
  };
}

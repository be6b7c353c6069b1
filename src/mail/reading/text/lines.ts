/** A line of a mail's text, and what the passes over it have found it to be. */
export interface Line {
  /** Without trailing space, so that a blank line is "". */
  readonly text: string;
  /**
   * - `own`: the author's words.
   * - `quote`: perhaps another's words, but perhaps part of a text that the author is putting forward.
   * - `old mail`: certainly a mail that is being answered or forwarded.
   * - `boilerplate`: a signature, sign-off, tagline, banner or footer.
   */
  role: "own" | "quote" | "old mail" | "boilerplate";
  /** Part of a sign-off or of what trails it, such as a postscript. */
  isInSignOff: boolean;
}

/** Bounds the memory that one mail can take. A text cut here is far past any limit on a proposal. */
const MOST_LINES = 200_000;
/** Outlook writes each address out a second time as a link. */
const MAILTO_LINK = /<mailto:(?<=\S<mailto:)[^<>\s]{1,200}>/g;
/** `>`, a bar, or initials before `>` as Emacs writes them. */
const QUOTE_MARK = /^(?:[>|＞│]|\p{L}{1,12}>(?: |$))/u;

export function splitLines(text: string): Line[] {
  return text
    .replace(MAILTO_LINK, "")
    .split("\n", MOST_LINES)
    .map((line) => ({ text: line.trimEnd(), role: "own", isInSignOff: false }));
}

/** The lines that are kept, with one blank line for each gap. */
export function joinLines(lines: readonly Line[], isKept: (line: Line) => boolean): string {
  const kept: string[] = [];
  for (const line of lines) {
    const text = isKept(line) ? line.text : "";
    if (text !== "" || kept.at(-1)) kept.push(text);
  }
  return kept.join("\n").trimEnd();
}

export function isQuoted({ role }: Line): boolean {
  return role === "quote" || role === "old mail";
}

export function hasQuoteMark(text: string): boolean {
  return text.startsWith(">") || QUOTE_MARK.test(text.trimStart());
}

/** A `quote` without a mark may yet be the author's text, with the author's signature under it. */
export function mayBeOwn(line: Line | undefined): boolean {
  return line?.role === "own" || (line?.role === "quote" && !hasQuoteMark(line.text));
}

/** A line's text without its indent, or "" beyond either end of the mail. */
export function textAt(lines: readonly Line[], index: number): string {
  return lines[index]?.text.trimStart() ?? "";
}

/** The first line from `index` on that is not blank, or the number of lines. */
export function skipBlanks(lines: readonly Line[], index: number): number {
  let next = index;
  while (lines[next]?.text === "") next += 1;
  return next;
}

/** The last line before `index` that is not blank, or -1. */
export function previousText(lines: readonly Line[], index: number): number {
  let previous = index - 1;
  while (lines[previous]?.text === "") previous -= 1;
  return previous;
}

export function mark(lines: readonly Line[], start: number, end: number, role: Line["role"]): void {
  for (const line of lines.slice(start, end)) line.role = role;
}

/** Gives a horizontal rule the role of what it sets off from the author's words. */
export function markRuleAbove(lines: readonly Line[], index: number, role: Line["role"]): void {
  const above = lines[previousText(lines, index)];
  if (above?.role === "own" && isRule(above.text)) above.role = role;
}

/** The line that opens a signature, which Gmail may write in bold. */
export function isSignatureMark(text: string): boolean {
  return /^(?:--|\*-- ?\*)$/.test(text);
}

export function isRule(text: string): boolean {
  return /^[-_=*~—─]{3,200}$/.test(text.trimStart());
}

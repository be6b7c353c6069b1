/** Reads a proposal's body from left to right. Its patterns take any white space, so wrapping does not matter. */
export class Scanner {
  readonly text: string;
  at: number;

  constructor(text: string, at: number = 0) {
    this.text = text;
    this.at = at;
  }

  /** Takes what a pattern made by `words` matches here, if anything. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** Reads something, or else nothing at all. */
  attempt<T>(read: () => T | null): T | null {
    const start = this.at;
    const found = read();
    if (found === null) this.at = start;
    return found;
  }

  /** Takes lines that are set off by `>`, or between two rules of dashes, without those marks. */
  takeBlock(): string | null {
    const marked = this.take(MARKED_LINES)?.[0];
    return marked?.replace(/^[ \t]*> ?/gm, "") ?? this.take(FENCED_LINES)?.[2] ?? null;
  }

  /** Takes text in quotes or braces, which may hold more of the same. */
  takeQuoted(): string | null {
    const start = this.at;
    const opener = this.take(OPENER)?.[1];
    const close = opener === undefined ? -1 : findCloser(this.text, this.at, opener);
    if (opener === undefined || close === -1) {
      this.at = start;
      return null;
    }
    const inner = this.text.slice(this.at, close);
    this.at = close + opener.length;
    return inner;
  }
}

/** A pattern for `Scanner`, in which a space stands for any white space. Leading space is skipped. */
export function words(source: string): RegExp {
  return new RegExp(`\\s{0,200}(?:${source.replace(/\s*\n\s*/g, "").replaceAll(" ", "\\s{1,200}")})`, "iy");
}

const MARKED_LINES = /[ \t]*(?:\s{0,200}\n[ \t]*>.*)+/y;
const FENCED_LINES =
  /\s{0,200}\n[ \t]*([-=~*])\1{2,80}[ \t]*\n([^]{1,20000}?)\n[ \t]*\1{3,81}[ \t]*(?=\n|$)/y;
const OPENER = words(String.raw`("""|\x60{3}|\{{1,3}|"|'|«)`);

function findCloser(text: string, from: number, opener: string): number {
  if (opener === '"' || opener === "'") return findClosingQuote(text, from, opener);
  if (opener === "«") return text.indexOf("»", from);
  if (opener !== "{") return text.indexOf(opener.replaceAll("{", "}"), from);
  let depth = 1;
  for (let index = from; index < text.length; index++) {
    depth += Number(text[index] === "{") - Number(text[index] === "}");
    if (depth === 0) return index;
  }
  return -1;
}

/** A straight quote opens if it has space before it and a word after, and closes if no word follows. */
function findClosingQuote(text: string, from: number, quote: string): number {
  let depth = 1;
  for (let index = text.indexOf(quote, from); index !== -1; index = text.indexOf(quote, index + 1)) {
    const isBeforeWord = /[\p{L}\p{N}]/u.test(text[index + 1] ?? "");
    if (isBeforeWord && (index === from || /[\s(]/.test(text[index - 1] ?? ""))) depth += 1;
    else if (!isBeforeWord && --depth === 0) return index;
  }
  return -1;
}

import { Closers } from "./closers.ts";

/** Reads a proposal's body from left to right. Its patterns take any white space, so wrapping does not matter. */
export class Scanner {
  readonly text: string;
  at: number;
  readonly #closers: Closers;

  constructor(text: string, at: number = 0, closers: Closers = new Closers(text)) {
    this.text = text;
    this.at = at;
    this.#closers = closers;
  }

  /** Another scanner of the same text. */
  from(at: number): Scanner {
    return new Scanner(this.text, at, this.#closers);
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

  /** Takes what stands by itself in quotes, in braces or between two rules of dashes. */
  takeWrapped(): string | null {
    return this.attempt(() => {
      const inner = this.takeQuoted() ?? this.take(FENCED_LINES)?.[2] ?? null;
      return this.take(/\.?[ \t]*(?=\n|$)/y) && inner;
    });
  }

  /** The text from here on. */
  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Takes text in quotes or braces, which may hold more of the same. */
  takeQuoted(): string | null {
    const start = this.at;
    const opener = this.take(OPENER)?.[1];
    const close = opener === undefined ? -1 : this.#closers.of(opener, this.at);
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
  /\s{0,200}(?<=^|\n)[ \t]*([-=~*/])\1{2,80}[ \t]*\n([^]{1,20000}?)\n[ \t]*\1{3,81}[ \t]*(?=\n|$)/y;
const OPENER = words(String.raw`("""|\x60{3}|\{{1,3}|"|'|«)`);

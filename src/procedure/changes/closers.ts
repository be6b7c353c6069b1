/** What a mark does to the depth of quotation. */
type Nesting = (text: string, at: number) => "opens" | "closes" | null;

const startsWord = (text: string, at: number): boolean => /[\p{L}\p{N}]/u.test(text[at] ?? "");

/** A straight quote opens if it has space before it and a word after, and closes if no word follows. */
function straight(quote: string): Nesting {
  return (text, at) => {
    if (text[at] !== quote) return null;
    if (!startsWord(text, at + 1)) return "closes";
    return /[\s(]/.test(text[at - 1] ?? "") ? "opens" : null;
  };
}

const braces: Nesting = (text, at) => {
  if (text[at] === "{") return "opens";
  return text[at] === "}" ? "closes" : null;
};

const NESTINGS: Readonly<Record<string, Nesting>> = { '"': straight('"'), "'": straight("'"), "{": braces };

/** For each place in a text, the first closing mark that nothing from there on has opened. */
function unopenedMarks(text: string, nesting: Nesting): Int32Array {
  const marks = new Int32Array(text.length);
  const waiting: number[] = [];
  for (let at = text.length - 1; at >= 0; at--) {
    const effect = nesting(text, at);
    if (effect === "closes") waiting.push(at);
    else if (effect === "opens") waiting.pop();
    marks[at] = waiting.at(-1) ?? -1;
  }
  return marks;
}

/** Where a text's quotations end. They are paired in one pass, since searching from each open one is quadratic. */
export class Closers {
  readonly #text: string;
  readonly #marks = new Map<string, Int32Array>();

  constructor(text: string) {
    this.#text = text;
  }

  /** The end of a quotation whose inside starts at `from`, or -1. */
  of(opener: string, from: number): number {
    const nesting = NESTINGS[opener];
    if (!nesting) return this.#text.indexOf(opener.replaceAll("{", "}").replace("«", "»"), from);
    const marks = this.#marks.get(opener) ?? unopenedMarks(this.#text, nesting);
    this.#marks.set(opener, marks);
    const startsWithQuotation = this.#text[from] === opener && startsWord(this.#text, from + 1);
    if (!startsWithQuotation) return marks[from] ?? -1;
    const innerEnd = marks[from + 1] ?? -1;
    return innerEnd === -1 ? -1 : (marks[innerEnd + 1] ?? -1);
  }
}

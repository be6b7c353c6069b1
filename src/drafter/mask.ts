import { escapeRegExp } from "../english/sentences.ts";

const PRIVATE = [
  // A link may have its key anywhere in it.
  String.raw`(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?')\]]`,
  String.raw`[\p{L}\p{N}][\p{L}\p{N}.!#$%&'*+/=?^_~-]{0,63}@[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*`,
  String.raw`\b(?:key|token|secret|password)=[\w%~-]+`,
  // The shape of a site's key, the dice's seed and most providers' keys.
  String.raw`\b[\da-f]{24,}\b`,
  String.raw`(?<![\w-])(?=[\w-]{0,40}\d)[\w-]{32,}`,
];
const WORD = /[\p{L}\p{N}]{3,}/gu;
/** Ollama's users are told to give "ollama" as a key, and others give "none". Those are words, and no secrets. */
const SHORTEST_KEY = 8;

/** Swaps addresses, links and keys for stand-ins and back, so that an offer can keep what the model never saw. */
export class Mask {
  readonly #pattern: RegExp;
  readonly #hidden: string[] = [];

  constructor(apiKey: string | null) {
    const own = apiKey !== null && apiKey.length >= SHORTEST_KEY ? [escapeRegExp(apiKey)] : [];
    this.#pattern = new RegExp([...PRIVATE, ...own].join("|"), "giu");
  }

  hide(text: string): string {
    return text.replace(this.#pattern, (found) => {
      if (!this.#hidden.includes(found)) this.#hidden.push(found);
      return `HIDDEN_${this.#hidden.indexOf(found) + 1}`;
    });
  }

  /** The checker quotes single words, and cuts its quotations short. A word that the model has `seen` gives nothing away. */
  hideScraps(text: string, seen: string): string {
    const known = new Set(seen.toLowerCase().match(WORD));
    return this.hide(text).replace(WORD, (word) => {
      const scrap = word.toLowerCase();
      const isOfHidden = this.#hidden.some((whole) => whole.toLowerCase().includes(scrap));
      return isOfHidden && !known.has(scrap) ? "(hidden)" : word;
    });
  }

  reveal(text: string): string {
    return text.replace(
      /HIDDEN_(\d+)/g,
      (standIn, number: string) => this.#hidden[Number(number) - 1] ?? standIn,
    );
  }
}

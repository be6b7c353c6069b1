/** A text as a run of clauses, each of which a repair has to account for. */

import type { Bench } from "./bench.ts";

export interface Piece {
  /** What joins it to the one before: "." for a new sentence, and otherwise such as ",", "and" or ":". */
  readonly link: string;
  readonly text: string;
  /** With its link, as it was written. */
  readonly written: string;
}

const BREAK =
  /((?:[.!?]+(?:\s+|$)|\n+)|[,;:]\s+(?:(?:and|but|so|then|which) )?|\s+[-–—]\s+|\s+(?:and then|and|but|so that|so|since|because|cos|just for)\s+|\s*[()]\s*)/i;

export function piecesOf(text: string): Piece[] {
  const parts = text.split(BREAK);
  const pieces: Piece[] = [];
  let gap = ".";
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 1) gap += part;
    else if (part.trim() !== "") {
      const word = /\p{L}[\p{L} ]*\p{L}/u.exec(gap)?.[0].toLowerCase();
      const link = /[.!?\n]/.test(gap) ? "." : (word ?? gap.trim().charAt(0));
      pieces.push({ link, text: part.trim(), written: `${gap}${part}` });
      gap = "";
    }
  }
  return pieces;
}

export function joined([first, ...others]: readonly Piece[]): string {
  const text = `${first?.text ?? ""}${others.map(({ written }) => written).join("")}`.trim();
  return text.lastIndexOf("(") > text.lastIndexOf(")") ? `${text})` : text;
}

const REASON = /^(so|so that|since|because|cos|just for)$/;
const CHAT =
  /^(sorry|please|thanks|lol|haha|ok|okay|obviously|thoughts|what do you think|simple|fair is fair|easy|no (point|excuses)|let'?s keep|(that|it|this)('?s| is| would| should| will| might) (be |just |only )*(fair|fun|mean|nice|good|silly|simple|help|keep|make|stop|encourage)|to (keep|make (it|things)|encourage|stop|reward)|otherwise \w+ will|(does not|doesn't|no) matter (which way|how)|either way|anything over that|not just one|(that|it)'?s just|at least (you|they)|(he|she|they) knows?|petty|harsh|just because|to get (them|us|things) going|(even if|whether) it (flops|fails|passes|works))\b|\b(I|my|I'm)\b/i;
const BINDING =
  /\d|\b(if|unless|only|except|until|when|whenever|once|twice|each|every|per|max|limit|gets?|gains?|loses?|pays?|costs?|wins?|may|must|want|like|able)\b/i;

/** A reason or an aside. It has no amount and no terms in it, so the rule means as much without it. */
export function isAside({ link, text }: Piece, bench: Bench): boolean {
  if (REASON.test(link))
    return !/\d|^(long|far) as\b|\b(if|unless|only|except|gets?|gains?|loses?|pays?|wins?)\b/i.test(text);
  const terms = text.replace(/^(even if|whether) it\b/i, "");
  return CHAT.test(text) && !BINDING.test(terms) && !bench.pattern("\\b§").test(text);
}

/** A few words that head a text, such as "Tax time." or "Shop idea -". */
export function isHeading(piece: Piece, next: Piece | undefined): boolean {
  return (
    next !== undefined &&
    /^[.:–—-]$/.test(next.link) &&
    /^\p{L}[\p{L}' ]{1,30}$/u.test(piece.text) &&
    piece.text.split(" ").length <= 3 &&
    !BINDING.test(piece.text) &&
    !/\b(no|not|never|\w+days?|weekends?|players?|you|we|example|joke)\b|n't/i.test(
      piece.text.replace(/payday/i, ""),
    )
  );
}

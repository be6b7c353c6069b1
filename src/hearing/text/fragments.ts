/** A clause of a sentence, or whatever else stands between its commas, dashes and conjunctions. */
export interface Fragment {
  /** What joins it to the one before, in lower case: ",", "-", ", but", "if". */
  readonly link: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const MARK = String.raw`,(?!\d{3})|[;()[\]–—…|]|:(?!\d\d)|\.{2,}| [-/=\uFFFD]+>? |-{2,}>?|- |→`;
const CONJUNCTION = String.raw`\b(?:and|or|but|so|then|therefore|hence|plus|because|cos|coz|cuz|bc|b/c|since|as long as|as|(?:even |al)?though|despite|with|(?:only |even )?if|unless|provided|providing|assuming|when|once|until|except)\b`;
const QUOTATION = String.raw`"[^"]{0,300}"`;
const BREAK = new RegExp(`${QUOTATION}|(${MARK}|${CONJUNCTION})`, "gi");

/** A quotation is never cut, since its words are not the author's own. */
export function fragmentsOf(sentence: string): Fragment[] {
  const fragments: Fragment[] = [];
  let [start, links]: [number, string[]] = [0, []];
  const close = (end: number): void => {
    const text = sentence.slice(start, end).trim();
    if (!/[^\s.!?*_]/.test(text)) return;
    fragments.push({ link: links.join(" "), text, start, end });
    links = [];
  };
  for (const { 1: link, index } of sentence.matchAll(BREAK)) {
    if (link === undefined) continue;
    close(index);
    links.push(
      link
        .trim()
        .toLowerCase()
        .replace(/^[-–—=→\uFFFD]+>?$/, "-"),
    );
    start = index + link.length;
  }
  close(sentence.length);
  return fragments;
}

export function withLink({ link, text }: Pick<Fragment, "link" | "text">): string {
  return `${link} ${text}`.replace(/^[^\p{L}\p{N}#+]+ /u, "").trim();
}

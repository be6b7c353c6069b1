import type { CompletionSource } from "@codemirror/autocomplete";

interface Completions {
  readonly options: readonly { word: string; kind?: string }[];
  readonly others: readonly string[];
}

const WORD = /[\p{L}]*/u;
const MOST_BOOST = 99;

/** Asks the bot once for each word, and narrows its answer as the word is typed. */
export function nextWords(url: string): CompletionSource {
  return async (context) => {
    const from = context.matchBefore(WORD)?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    if (!context.explicit && from === context.pos && !/[^.!?\s] $/.test(before)) return null;
    if (/\d$/.test(before)) return null;
    const response = await fetch(url, { method: "POST", body: new URLSearchParams({ before }) }).catch(
      () => null,
    );
    if (!response?.ok) return null;
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- it is the site's own answer
    const { options, others }: Completions = await response.json();
    const section = others.length > 0 ? { name: `Or type ${others.slice(0, 2).join(", or ")}` } : undefined;
    return {
      from,
      validFor: /^\p{L}*$/u,
      options: options.map(({ word, kind }, rank) => ({
        label: word,
        boost: MOST_BOOST - rank,
        ...(kind && { detail: kind }),
        ...(section && { section }),
      })),
    };
  };
}

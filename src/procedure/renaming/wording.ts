/** Puts a new name for an old one in English text, in whatever form the old one stands. */

import type { Renaming } from "../../engine/law/renaming.ts";
import { capitalise, plural, withArticle } from "../../english/inflection.ts";
import { tokenize } from "../../english/tokens.ts";
import { Vocabulary, type Name } from "../../english/vocabulary.ts";
import { spell } from "../../language/terms.ts";

/** Each form of the old name, under the same form of the new one. */
function formsOf({ kind, from, to }: Renaming): Name[] {
  const form = (name: string, spellings: readonly string[]): Name => ({ kind: "form", name, spellings });
  if (kind !== "action") {
    const spellings = spell({ kind: "resource", name: from }).flatMap((one) => one.spellings);
    return [form(to, [from]), form(plural(to), spellings)];
  }
  const fresh = spell({ kind, name: to, slots: [] });
  return spell({ kind, name: from, slots: [] }).map(({ spellings }, place) =>
    form(fresh[place]?.spellings[0] ?? to, spellings),
  );
}

function inCaseOf(found: string, name: string, from: string): string {
  const isCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
  if (isCapital(found)) return capitalise(name);
  return isCapital(from) ? name.toLowerCase() : name;
}

/** Longer names that have the old one in them, as "Iron Ore" has "Ore", are `spared`. */
export function reworder(renaming: Renaming, spared: readonly string[]): (text: string) => string {
  const names = new Vocabulary([
    ...formsOf(renaming),
    ...spared.map((name) => ({ kind: "spared", name, spellings: [name, plural(name)] })),
  ]);
  return (text) => {
    const tokens = tokenize(text);
    let [result, done] = ["", 0];
    for (let at = 0; at < tokens.length;) {
      const [form] = names.match("form", tokens, at);
      const longer = Math.max(0, ...names.match("spared", tokens, at).map(({ end }) => end));
      if (!form || longer > form.end) {
        at = Math.max(at + 1, longer);
        continue;
      }
      const [start, end] = [tokens[at]?.start ?? 0, tokens[form.end - 1]?.end ?? 0];
      const name = inCaseOf(text.slice(start, end), form.value, renaming.from);
      const article = withArticle(name).startsWith("an ") ? "$1n$2" : "$1$2";
      result += text.slice(done, start).replace(/(?<![\p{L}'])(a)n?(\s+)$/iu, article) + name;
      [done, at] = [end, form.end];
    }
    return result + text.slice(done);
  };
}

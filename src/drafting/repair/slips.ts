/** Words that are one keystroke from a word that the bot knows. */

import { distance } from "fastest-levenshtein";
import { clausesOf } from "../../engine/law/forms.ts";
import { perRegistry, type Registry } from "../../engine/registry.ts";
import { isFunctionWord } from "../../english/coinage.ts";
import { plural } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";

interface Slip {
  readonly written: string;
  readonly right: string;
  /** A short word may well be meant as it stands: "prays" is one letter from "pays". */
  readonly isLikely: boolean;
}

const NAMED = ["resource", "player", "position", "status", "attribute", "fund"];
const EVERYDAY = "everyone everybody whenever gets receive receives".split(" ");
const SHORTEST_LIKELY = 6;

const commonWords = perRegistry((registry) => {
  const examples = clausesOf(registry).all.flatMap((type) => type.examples);
  return new Set([...(examples.join(" ").match(/\b\p{Ll}{3,}/gu) ?? []), ...EVERYDAY]);
});

/** The first letter must stand, since that is where opposites differ: "active" is no slip for "inactive". */
function isSlipFor(word: string, right: string): boolean {
  if (word[0] !== right[0]) return false;
  const at = word.split("").findIndex((letter, index) => letter !== right[index]);
  const swapped = `${word.slice(0, at)}${word.charAt(at + 1)}${word.charAt(at)}${word.slice(at + 2)}`;
  return distance(word, right) === 1 || swapped === right;
}

/** A word that is as near to two others is left alone, unless just one of them is a name in this game. */
export function slipsIn(text: string, registry: Registry, vocabulary: Vocabulary): Slip[] {
  const names = NAMED.flatMap((kind) => vocabulary.namesOf(kind).flatMap((name) => [name, plural(name)]));
  const common = commonWords(registry);
  return [...new Set(text.match(/\p{L}{4,}/gu))].flatMap((written) => {
    const word = written.toLowerCase();
    const isCommon = [word, `${word}s`, word.replace(/s$/, "")].some((form) => common.has(form));
    if (isCommon || isFunctionWord(word) || vocabulary.spellingsFrom(word).length > 0) return [];
    const nearNames = names.filter((name) => isSlipFor(word, name.toLowerCase()));
    const near = nearNames.length > 0 ? nearNames : [...common].filter((one) => isSlipFor(word, one));
    // "Hatz" is as near to "hat" as to "hats", which are one word.
    const [right, another] = new Set(
      near.filter((one) => plural(one) === one || !near.includes(plural(one))),
    );
    return right === undefined || another !== undefined
      ? []
      : [{ written, right, isLikely: nearNames.length > 0 || word.length >= SHORTEST_LIKELY }];
  });
}

export function respelt(text: string, slips: readonly Slip[]): string {
  return text.replace(/\p{L}+/gu, (word) => slips.find(({ written }) => written === word)?.right ?? word);
}

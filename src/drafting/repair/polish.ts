import { reworded, type Rewording } from "../../english/everyday.ts";
import { capitalise, plural, singular, withArticle } from "../../english/inflection.ts";
import type { Bench } from "./bench.ts";

const VERB = "(get|gain|lose|pay|earn|receive|start|take|cost|need|last|become|win)";

const AGREEMENT: readonly Rewording[] = [
  [new RegExp(String.raw`\b(you|they|players) ${VERB}s\b`, "gi"), "$1 $2"],
  [
    new RegExp(
      String.raw`(?<!and )\b(each player|a player|everyone|everybody|the (?:mover|target|giver|proponent|newcomer)|The \p{Lu}\p{L}+) ${VERB}\b`,
      "gu",
    ),
    "$1 $2s",
  ],
  [new RegExp(String.raw`^(Each player|A player|Everyone|Everybody|Voting) ${VERB}\b`, "g"), "$1 $2s"],
  [/\b(you|they) has\b/gi, "$1 have"],
];

/** The grammar forgives slips of agreement, but a rule that players will read should have none. */
export function polished(sentence: string, bench: Bench): string {
  const asNamed = (word: string): string => bench.vocabulary.lookUp("resource", word) ?? singular(word);
  return reworded(sentence, AGREEMENT)
    .replace(/\b(mon|tues|wednes|thurs|fri|satur|sun)day/g, capitalise)
    .replace(bench.pattern(String.raw`\b(\d+|an?|each|many) (§)`, "gi"), (_, count: string, word: string) => {
      if (/^an?$/.test(count)) return withArticle(asNamed(word));
      return `${count} ${/^(1|an?|each)$/i.test(count) ? asNamed(word) : plural(asNamed(word))}`;
    });
}

import { explain, sayFallbacks, type Explanation } from "../../engine/law/explain.ts";
import type { Law } from "../../engine/law/law.ts";
import { shownTitle, type Rule } from "../../engine/law/rules.ts";

export interface RuleJson {
  number: number | null;
  title: string | null;
  text: string;
  creator: string | null;
  immutable: boolean;
  /** The numbers that it has had before. */
  formerly: number[];
  sentences: (Explanation & { enforced: boolean })[];
}

export interface RulesJson {
  rules: RuleJson[];
  /** What the bot goes by although no rule says it. */
  assumed: string[];
}

export function rulesJson(rules: readonly Rule[], law: Law): RulesJson {
  return {
    rules: rules.map(({ number, text, creator, formerly = [], sentences, ...titled }) => ({
      number,
      title: shownTitle(titled),
      text,
      creator,
      immutable: law.isImmutable(number),
      formerly,
      sentences: sentences
        .map((sentence) => explain(sentence, law))
        .map((sentence) => ({ ...sentence, enforced: sentence.status === "enforced" })),
    })),
    assumed: sayFallbacks(law),
  };
}

import { loadCharter } from "../../config/charter.ts";
import { whyProse } from "../../drafting/coverage.ts";
import { commentIn } from "../../drafting/fresh-sentences.ts";
import type { Block } from "../../engine/document.ts";
import type { Law } from "../../engine/law/law.ts";
import type { Rule } from "../../engine/law/rules.ts";
import { quantity } from "../../english/inflection.ts";
import { adviceOn } from "../../procedure/organiser/founding.ts";
import { fallbackWarning, ruleInDetail } from "../../procedure/rulebook/listing.ts";
import { rulesJson } from "../../reports/views/rules.ts";
import { printBlocks, printJson } from "../output.ts";

function withReasons(rule: Rule, law: Law): Block[] {
  const comment = commentIn(rule);
  return ruleInDetail(rule, law, (sentence) =>
    comment.has(sentence) ? null : whyProse(sentence, { law, vocabulary: law.vocabulary }),
  );
}

export function rules(source: string, { json }: { json?: boolean }): void {
  const charter = loadCharter(source);
  const { file, rules: inForce, law } = charter;
  const view = rulesJson(inForce, law);
  if (json) return printJson(view);
  const sentences = view.rules.flatMap((rule) => rule.sentences);
  const versions = file.rules.flatMap((rule) => rule.versions).filter(({ change }) => change !== "repealed");
  printBlocks([
    ...inForce.flatMap((rule) => withReasons(rule, law)),
    ...fallbackWarning(law),
    `${quantity(inForce.length, "rule")} in force, from ${quantity(versions.length, "version")} in all. The bot enforces ${sentences.filter(({ enforced }) => enforced).length} of their ${quantity(sentences.length, "sentence")}.`,
    ...adviceOn(charter),
  ]);
}

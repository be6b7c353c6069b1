/** Rules as things that the rule language can look at and change. */

import { excerpt } from "../../engine/document.ts";
import { plainly, type Act, type Fact, type NativeSort } from "../../engine/exports.ts";
import type { Authority } from "../../engine/law/clause.ts";
import { changeRules, foresee, readEdits, type Edit } from "../../engine/law/enactment.ts";
import {
  findRule,
  firstNumberOf,
  ruleset,
  sayCause,
  sayRule,
  type Cause,
  type Rule,
} from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { quotation } from "../../english/coinage.ts";
import { withFullStop } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";
import { Failure } from "../../language/run/scene.ts";
import { numberOfId, THIS_RULE } from "../../language/syntax/things.ts";
import { applyEdit } from "../changes/text-edits.ts";
import { barsTo } from "./entrenchment.ts";

export const ruleSort: NativeSort = {
  name: THIS_RULE.sort,
  prefix: "rule ",
  all: (game) => game.get(ruleset).rules.flatMap((rule) => firstNumberOf(rule) ?? []),
  find(game, number) {
    const rule = findRule(game, number);
    return (
      rule && {
        number: firstNumberOf(rule) ?? number,
        label: `rule ${rule.number}`,
        text: rule.text,
        owner: rule.creator,
      }
    );
  },
};

export const ruleFacts: readonly Fact[] = [
  {
    name: "unamended",
    of: ruleSort.name,
    says: "unamended",
    isAdjective: true,
    holds: (game, id) => findRule(game, numberOfId(id))?.version === 1,
  },
  {
    name: "immutable",
    of: ruleSort.name,
    says: "immutable",
    isAdjective: true,
    opposite: "mutable",
    holds: (game, id) => game.law.isImmutable(findRule(game, numberOfId(id))?.number ?? NaN),
  },
];

/** A step is held to the same limits as a proposal, except that an immutable rule may change itself. */
function change(play: Play, id: string, by: Authority, edit: (rule: Rule) => Edit): void {
  const rule = findRule(play, numberOfId(id));
  if (!rule) return;
  const changes = readEdits(play, [edit(rule)]);
  const isOwn = by.rule === rule.number;
  const [bar] = isOwn ? [] : barsTo(play, foresee(play, changes, null));
  if (bar) return play.remark(`Under ${by.source}, rule ${rule.number} would change, but it cannot. ${bar}`);
  const cause: Cause = isOwn ? { kind: "expiry" } : { kind: "rule", source: by.source };
  const [revision] = changeRules(play, changes, cause, by.rule);
  const isGone = revision?.change === "repealed";
  play.postscript({
    subject: `Rule ${rule.number} is ${revision?.change}`,
    blocks: [
      `${sayRule(rule)} is ${revision?.change} ${sayCause(cause)}. It ${isGone ? "read" : "now reads"}:`,
      excerpt(revision?.rule.text ?? ""),
    ],
  });
}

function amended(play: Play, rule: Rule, [first = "", second]: readonly string[]): string {
  if (second === undefined) return withFullStop(first);
  const edit = {
    kind: "replace",
    passage: { kind: "words", find: first, which: "sole" },
    text: second,
  } as const;
  const result = applyEdit(rule.text, edit, `rule ${rule.number}`, play.venue.limits.proposalCharacters);
  if ("problem" in result) throw new Failure(`"${first}" is not in rule ${rule.number} exactly once`);
  return result.text;
}

export const ruleActs: readonly Act[] = [
  {
    name: "repeal",
    of: ruleSort.name,
    examples: ["Whenever the Tide reaches 9, rule 9 is repealed."],
    does: plainly(`${IS} repealed|lapses`),
    says: () => "is repealed",
    run: (play, id, _particulars, by) => change(play, id, by, (rule) => ({ kind: "repeal", rule })),
  },
  {
    name: "amend",
    of: ruleSort.name,
    examples: ['Whenever the Tide reaches 9, this rule is amended to read "Be kind."'],
    does: around(
      `${IS} amended`,
      oneOf<string[]>(
        around("to read [:]", quotation).map((text) => [text]),
        phrase`by replacing ${quotation} with ${quotation}`,
      ),
    ).map((details) => ({ details })),
    says: ({ details: [first, second] = [] }) =>
      second === undefined
        ? `is amended to read "${first}"`
        : `is amended by replacing "${first}" with "${second}"`,
    run: (play, id, { details = [] }, by) =>
      change(play, id, by, (rule) => ({
        kind: "amend",
        rule,
        title: rule.title,
        text: amended(play, rule, details),
      })),
  },
];

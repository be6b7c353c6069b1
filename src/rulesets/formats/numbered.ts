import { runsOn, WRAPPED_LENGTH, type Line } from "../lines.ts";
import { RulesetProblem } from "../problem.ts";
import { readBoldNumber } from "./bold-number.ts";
import { paragraphHeader, type Format, type Header } from "./format.ts";

const NUMBERED = /^(\d{1,9})\\?[.)](?: |$|(?=\p{Lu}))(.*)/u;
/** What stands over a list of players. */
const ROLL_CAPTION = /\b(?:players?|participants|members|roster|scores|scoreboard)\b/i;

type Candidate = {
  line: Line;
  previous: Line | undefined;
  number: number;
  words: string;
  isBold: boolean;
  /** The line is the header of another format's entry, so its number is beyond doubt. */
  isSettled: boolean;
};

/** A numbered list: `12. Text` or `**12** Text`. */
export const numbered: Format = {
  recognises: (line) => readNumber(line) !== null,
  findHeaders: (lines) => findNumberedRules(lines, new Map()),
};

/**
 * Tells the numbers that start rules from those that start an item within a rule or a wrapped line.
 * `settled` gives the rule number of each line that is known to be a header of another kind.
 */
export function findNumberedRules(lines: readonly Line[], settled: ReadonlyMap<Line, number>): Header[] {
  const candidates = withoutRollOfPlayers(findCandidates(lines, settled), lines);
  const taken = new Set(settled.values());
  const headers: Header[] = [];
  let rule: Candidate | undefined;
  let item: Candidate | undefined;

  for (const [index, candidate] of candidates.entries()) {
    if (rule !== undefined && !candidate.isSettled) {
      const next = candidates[index + 1];
      const couldBeNextRule = candidate.number === rule.number + 1 && !taken.has(candidate.number);
      if (continuesList(candidate, item) || opensList(candidate, rule)) {
        const isSetLikeRule = candidate.isBold === rule.isBold;
        if (isSetLikeRule && couldBeNextRule && next?.number !== candidate.number)
          throw itemOrRule(candidate);
        item = candidate;
        continue;
      }
      if (isWrappedLine(candidate, rule, next, taken)) continue;
    }
    rule = candidate;
    item = undefined;
    if (!candidate.isSettled) headers.push(paragraphHeader(candidate));
  }
  return headers;
}

export function readNumber({ text }: Line): Pick<Candidate, "number" | "words" | "isBold"> | null {
  const bold = readBoldNumber(text);
  if (bold !== null) return { ...bold, isBold: true };
  const [, number, words = ""] = NUMBERED.exec(text) ?? [];
  return number === undefined ? null : { number: Number(number), words, isBold: false };
}

function findCandidates(lines: readonly Line[], settled: ReadonlyMap<Line, number>): Candidate[] {
  return lines.flatMap((line, index): Candidate[] => {
    const previous = lines[index - 1];
    const known = settled.get(line);
    if (known !== undefined)
      return [{ line, previous, number: known, words: "", isBold: false, isSettled: true }];
    const start = readNumber(line);
    // One space is how " 9." lines up with "10."; more makes a list within a rule.
    if (start === null || line.indent > 1) return [];
    return [{ line, previous, ...start, isSettled: false }];
  });
}

/** A list of names above the rules is part of the file's heading. The rules do not carry on its numbering. */
function withoutRollOfPlayers(candidates: Candidate[], lines: readonly Line[]): Candidate[] {
  const length = candidates.findIndex(
    ({ number, isBold, isSettled }, index) => isBold || isSettled || number !== index + 1,
  );
  const roll = candidates.slice(0, Math.max(length, 0));
  const [first] = roll;
  const firstRule = candidates[length];
  if (first === undefined || firstRule === undefined || firstRule.number === length + 1) return candidates;

  const caption = lines.slice(0, first.line.number - 1).findLast(({ text }) => /\p{L}/u.test(text));
  const between = lines.slice(roll.at(-1)?.line.number, firstRule.line.number - 1);
  const isRoll =
    ROLL_CAPTION.test(caption?.text ?? "") &&
    roll.every(({ words }) => !/\p{L}{2}[.:!?]$/u.test(words)) &&
    (firstRule.isBold || between.some(({ text }) => text !== ""));
  return isRoll ? candidates.slice(length) : candidates;
}

function continuesList({ number, isBold }: Candidate, item: Candidate | undefined): boolean {
  return item !== undefined && number === item.number + 1 && isBold === item.isBold;
}

function opensList({ number, isBold, previous }: Candidate, rule: Candidate): boolean {
  if (number !== 1) return false;
  if (rule.isBold && !isBold) return true;
  if (rule.isSettled) return rule.number > 0 || previous?.text.endsWith(":") === true;
  return rule.words.endsWith(":") || previous?.text.endsWith(":") === true;
}

function isWrappedLine(
  candidate: Candidate,
  rule: Candidate,
  next: Candidate | undefined,
  taken: ReadonlySet<number>,
): boolean {
  const { line, previous, number, words } = candidate;
  if (!runsOn(previous)) return false;
  if (taken.has(number)) return true;
  const nextRuleIsStillToCome = next?.number === rule.number + 1;
  if (number === rule.number + 1 && !nextRuleIsStillToCome) return false;
  if (words === "") return true;
  if (previous.text.length < WRAPPED_LENGTH || number === rule.number) return false;
  if (number < rule.number || nextRuleIsStillToCome) return true;
  throw new RulesetProblem(
    line.number,
    `"${number}." could start rule ${number} or finish the sentence above. ` +
      "Put a blank line before it if it starts a rule, or indent it by four spaces if not.",
  );
}

function itemOrRule({ line, number }: Candidate): RulesetProblem {
  return new RulesetProblem(
    line.number,
    `"${number}." could start rule ${number} or continue the list above. ` +
      "Indent the items of that list by four spaces.",
  );
}

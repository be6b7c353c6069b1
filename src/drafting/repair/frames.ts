/** A move or an occasion and what follows from it, gathered clause by clause from the way that people describe one. */

import { isFunctionWord } from "../../english/coinage.ts";
import { sayDice } from "../../english/dice.ts";
import { reworded } from "../../english/everyday.ts";
import { capitalise, gerunds, thirdPerson } from "../../english/inflection.ts";
import type { Bench } from "./bench.ts";
import { NUMBER, SUM } from "./idioms.ts";

interface Terms {
  readonly cost?: string;
  readonly limit?: string;
  readonly condition?: string;
}

interface Action extends Terms {
  readonly who: string;
  /** Such as "salute another player". */
  readonly deed: string;
}

export interface Frame {
  /** The move that it allows, or else the words of its occasion. */
  readonly cue: Action | string;
  readonly steps: readonly string[];
}

const r = String.raw;
const LIMIT = r`(?:but )?(?:(?:only works|only|max(?:imum)?|limit(?:ed to)?|up to|at most|no more than) )*(once|twice|${NUMBER} (?:times?|go(?:es)?|tries|\w+s)|(?<=(?:max|limit|only) )(?:\d+|one|two|three)) ((?:an?|per|each|every) (?:day|week|month|hour|game|\d+ (?:hours|days)))(?: (?:max|tops|only|at most))?`;
/** These move holdings or end the game, which a move that was only named after them would not do. */
export const BUILT_IN =
  /^(buy|sell|give|pay|get|gain|lose|win|take|swap|trade|exchange|borrow|lend|bet|have|hold|own|be|become|vote|propose|make|spend|earn|donate|print|change|double|cash|turn|let|let's|lets|add|roll|cost|choose|pick|need|keep)\b/i;

function isVerb(word: string): boolean {
  return (
    /^\p{L}{2,20}$/u.test(word) &&
    !isFunctionWord(word.toLowerCase()) &&
    !BUILT_IN.test(word) &&
    !/[^s]s$/.test(word)
  );
}

/** Takes a cost, a limit and a condition out of some words. */
function termsIn(words: string, bench: Bench): Terms & { rest: string } {
  let rest = words;
  const take = (source: string): string[] => {
    const found = bench.pattern(source).exec(rest);
    if (found)
      rest = rest
        .replace(found[0], " ")
        .replace(/ +/g, " ")
        .replace(/^[ ,]+|[ ,]+$/g, "");
    return found?.slice(1) ?? [];
  };
  const [times, period] = take(r`\b(?!${SUM})${LIMIT}`);
  const [cost] = take(
    r`(?:\bfor |^(?:it |this |each \w+ )?costs? (?:you |me )?|^(?:you )?pay (?=${SUM}$)|^(?=${SUM} (?:an?|per) (?!day|week)\w+$))(${SUM})(?: (?:each time|each|(?:an?|per) (?!day|week)\w+))?(?= |,|$)`,
  );
  const [condition] = take(r`\b(?:(?:but )?only if|if|as long as) ((?:you|they) (?:have|are) .+)$`);
  const count = times?.replace(/ .*/, "").replace(/^(an?|one|1)$/i, "once") ?? "";
  return {
    rest,
    ...(cost && { cost }),
    ...(period && {
      limit: `${/^(once|twice)$/i.test(count) ? count.toLowerCase() : `${count} times`} ${period}`,
    }),
    ...(condition && { condition: condition.replace(/^you/i, "they") }),
  };
}

function hasTarget({ cue }: Frame): boolean {
  return typeof cue !== "string" && /\banother player\b|\bthe [A-Z]/.test(cue.deed);
}

const ORDINAL_FACE = "one two three four five six".split(" ");

function faces(said: string): string {
  const text = said.replace(/\b(one|two|three|four|five|six)\b/gi, (word) =>
    String(ORDINAL_FACE.indexOf(word.toLowerCase()) + 1),
  );
  const sides = text
    .replace(/^heads$/i, "1")
    .replace(/^tails$/i, "2")
    .replace(/\ban? /g, "");
  return sides
    .replace(/^(\d+) ?(?:-|to) ?(\d+)$/, "between $1 and $2")
    .replace(/(?: or (?:higher|better|above|over)|\+)$/, " or more")
    .replace(/ or (?:lower|under|below)$/, " or less");
}

/** "You get 2 shells", with each player named as the rule will know them. */
function effectIn(words: string, frame: Frame, bench: Bench): string {
  const [mover, movers] = hasTarget(frame) ? ["the mover", "their"] : ["they", "their"];
  const idioms: readonly (readonly [string, string])[] = [
    [
      r`^(?:it |this |that |each time,? )?(?:gives?|gets?|earns?|pays?|wins?) you\b|^(?:it |this |that )?(?:pays|gains(?= ${SUM}))|^to (?:get|gain)\b|^each time,? you (?:get|gain)s?`,
      "you gain",
    ],
    [r`^(?:it )?costs? (?:you )?(?=half|\d+%)`, "you lose "],
    [r`^(?:it |to )?makes? (them|.+?) (lose|gain|pay)\b`, "$1 $2"],
    [r`^(?:it |to )?gives? them\b`, "they gain"],
    [r`^(?:to )?(?=(?:get|gain|lose|pay|take|steal|become)s?\b)`, "you "],
    [r`\byou (?:get|gain)s? nothing$|^nothing$`, "nothing happens"],
    [
      r`\byou (?:take|steal)s? (?:(${NUMBER}) of their (§)|(${SUM})(?: (?:from|off) them)?)$`,
      "the target pays $1 $2$3 to you",
    ],
    [r`\byou both\b`, "you and the target each"],
    ...(hasTarget(frame) ? ([[r`\b(?:they|them|that player)\b`, "the target"]] as const) : []),
    [r`\bbetween (\d+) and (\d+) (§)`, "$1..$2 $3"],
    [r`\byou are (the \w+)(?: now)?$`, "you become $1"],
    [r`\bthat (?:many|much)$`, "that many ¤"],
    [r`\byou\b`, mover],
    [r`\byour\b`, movers],
  ];
  return reworded(
    words,
    idioms.map(([from, to]) => [bench.pattern(from, "gi"), to.replace("¤", bench.money)]),
  )
    .replace(/ +/g, " ")
    .replace(/(\d+)\.\.(\d+)/, (_, low: string, high: string) =>
      sayDice({ count: 1, sides: Number(high) - Number(low) + 1, plus: Number(low) - 1 }),
    );
}

const FACES = r`((?:an? )?(?:\d+|${ORDINAL_FACE.join("|")})(?: ?(?:-|to|or) ?(?:an? )?\d+| or (?:more|less|higher|lower|better|above|over|under|below)|\+)?|heads|tails)`;

function stepsIn(words: string, frame: Frame, bench: Bench): string[] {
  const match = (source: string): string[] | undefined => bench.pattern(source).exec(words)?.slice(1);
  const effect = (text: string = ""): string => effectIn(text, frame, bench);
  const roll = match(r`^(?:let'?s |you |to |we )?roll (?:an? )?(die|dice|\d*d\d+|(?:two|three|\d) dice)$`);
  if (roll) return [`Roll ${roll[0]?.replace(/^d(?=\d)/i, "1d").replace(/^(die|dice)$/i, "1d6")}`];
  if (match(r`^(?:you |to )?(?:flip|toss) a coin$`)) return ["Roll 1d2"];
  const chance = match(
    r`^(?:there(?:'s| is) |you have )?(?:an? )?(?:(\d+)%|(\d+) in (\d+)) chance (?:that |to |of )?(.+)$`,
  );
  if (chance) {
    const [percent, some = percent, all = "100", what = ""] = chance;
    const won = what
      .replace(/^(winning|getting|finding|gaining|win|find)\b/i, "get")
      .replace(/^losing\b/i, "lose");
    return [
      `Roll 1d${all}`,
      `If the roll is ${some} or less, ${effect(/^get \d+$/.test(won) ? `${won} ${bench.money}` : won)}`,
    ];
  }
  const hasRolled = frame.steps.some((step) => step.startsWith("Roll"));
  const branch =
    hasRolled &&
    match(
      r`^(?:on |if (?:it'?s|it is|it lands(?: on)?|it comes up|you (?:get|roll|gains?)|the roll is) )?${FACES}(?: §)?[,:]? (?!§)(.+)$`,
    );
  if (branch) return [`If the roll is ${faces(branch[0] ?? "")}, ${effect(branch[1])}`];
  const otherwise = match(r`^(?:otherwise|else|if not|anything else|on anything else),? (.+)$`);
  if (otherwise) return [`Otherwise, ${effect(otherwise[0])}`];
  const delay = match(r`^(${NUMBER} (?:hour|day|week)s?) later,? (.+)$`);
  return [delay ? `After ${delay[0]}, ${effect(delay[1])}` : effect(words)];
}

/** The frame with one more clause in it. What "and" joins to a branch is part of that branch. */
export function extended(frame: Frame, said: string, link: string, bench: Bench): Frame | undefined {
  const { cue, steps } = frame;
  const ownNames = typeof cue === "string" ? [] : gerunds(cue.deed.replace(/ .*/, ""));
  const words = said.replace(/^\p{L}+/u, (word) => (ownNames.includes(word.toLowerCase()) ? "it" : word));
  const { rest, ...terms } = termsIn(words, bench);
  if (typeof cue !== "string" && rest === "")
    return Object.keys(terms).some((term) => term in cue) ? undefined : { cue: { ...cue, ...terms }, steps };
  const more = stepsIn(words, frame, bench);
  const [last = "", first = ""] = [steps.at(-1), more[0]];
  const isInBranch = /^(If|Otherwise|After)\b/.test(last) && !/^(If|Otherwise|Roll)\b/.test(first);
  if (isInBranch) return link === "and" ? { cue, steps: steps.with(-1, `${last} and ${first}`) } : undefined;
  return { cue, steps: [...steps, ...more] };
}

/** Whether adding a clause to a frame would make a condition govern words that it was not written with. */
export function movesCondition(
  { cue, steps }: Frame,
  longer: Frame,
  { link, text }: { link: string; text: string },
  isLaterSentence: boolean,
): boolean {
  // An "if" ends with its sentence, unless what follows reads its roll or is its "otherwise".
  if (link === "." && typeof cue === "string" && /\b(if|unless)\b/i.test(cue))
    return !steps.some((step) => step.startsWith("Roll")) && !longer.steps.at(-1)?.startsWith("Otherwise");
  if (typeof cue === "string" || typeof longer.cue === "string" || longer.cue.condition === cue.condition)
    return false;
  // ", and if ..." opens a statement of its own.
  return isLaterSentence || (/^if\b/i.test(text) && !/^[,(]$/.test(link));
}

function stemOf(gerund: string): string {
  const root = gerund.toLowerCase().replace(/ing$/, "");
  const stems = [
    ...(/(.)\1$/.test(root) && !/(ll|ss|zz|ff)$/.test(root) ? [root.slice(0, -1)] : []),
    ...(/([^aeiou][aeiou][^aeiouwxy]|[^aeiou][cvz]|[^aeiourl][ls]|rs|[^n]g)$/.test(root) ? [`${root}e`] : []),
    root,
  ];
  return stems.find((stem) => gerunds(stem).includes(gerund.toLowerCase())) ?? root;
}

/** The frame of a move that these words allow: "you can dig once a day", "Digging costs 2 shells", "Dig for 2 shells". */
export function actionIn(words: string, isNamed: boolean, bench: Bench): Frame | undefined {
  const [, fined, amount] =
    bench
      .pattern(r`^(.*\b(?:fine|charge|tax) (?:any player|a player|someone|anyone|another player)) (${SUM})$`)
      .exec(words) ?? [];
  if (fined !== undefined) return actionIn(`${fined} to make them lose ${amount}`, isNamed, bench);
  const paid = bench.pattern(r`\b(?:pay|spend) (${SUM}) to (\w.*)$`).exec(words);
  const said = paid
    ? `${words.slice(0, paid.index)}${paid[2]?.replace(/^(.+?)((?: to .*)?)$/, `$1 for ${paid[1]}$2`)}`
    : words;
  const [, head = said, sequel] =
    /^(.+?) ((?:to|costs?|earns?|gains|gives?|gets?|pays?|makes?) (?:get|gain|make|take|steal|you|them|me|\d|an? ).*)$/i.exec(
      said,
    ) ?? [];
  const { rest, ...terms } = termsIn(head, bench);
  // A roll that is the whole move needs a name, since "I roll" only rolls.
  const [, dice] = /^(?:you|a player|players) (?:can|may) (roll (?:an? |two )?\S+)$/i.exec(rest) ?? [];
  if (dice !== undefined)
    return extended({ cue: { who: "a player", deed: "gamble", ...terms }, steps: [] }, dice, "", bench);
  const [, who = "a player", allowed] =
    /^(?:you|we|a player|players|anyone|everyone|each player|(the \p{L}+)) (?:can|may) (?:also |now )?(?:try to |attempt to )?(.+)$/iu.exec(
      rest,
    ) ?? [];
  const [, gerund, object = ""] = /^(\p{L}{2,}ing)\b(.*)$/iu.exec(rest) ?? [];
  // Words about a move that the game has would only make a second, poorer one of the same name.
  if (
    gerund &&
    bench.vocabulary.spellingsFrom(gerund.toLowerCase()).some(({ kind }) => kind.startsWith("action"))
  )
    return undefined;
  const isBidding = Object.keys(terms).length > 0 || isNamed;
  const phrase =
    allowed ??
    (gerund && (sequel ?? isBidding)
      ? `${stemOf(gerund)}${object}`
      : isBidding || /\b(someone|somebody|a player)$/.test(rest)
        ? rest.replace(/^you /i, "")
        : "");
  const [verb = "", ...others] = phrase
    .replace(/ is (free|limited)$/, "")
    .replace(/\b(someone|somebody|anyone|anybody|any player|a player|other players)\b/i, "another player")
    .split(" ");
  if (!isVerb(verb.replace("-", "")) || others.length > 5 || others.some((word) => /\d/.test(word)))
    return undefined;
  // To eat a cookie is to have one fewer, which only a cost would see to.
  const [, goods] = bench.pattern(r`^(?:an?|one) (§)$`).exec(others.join(" ")) ?? [];
  if (goods !== undefined && terms.cost !== undefined) return undefined;
  const deed = [verb.toLowerCase(), ...(goods === undefined ? others : [])].join(" ").replace(/,$/, "");
  const frame = {
    cue: { who, deed, ...terms, ...(goods !== undefined && { cost: `1 ${goods}` }) },
    steps: [],
  };
  return sequel === undefined ? frame : extended(frame, sequel, "", bench);
}

export function isFinished({ cue, steps }: Frame): boolean {
  const last = steps.at(-1);
  return last === undefined ? typeof cue !== "string" : !last.startsWith("Roll");
}

export function written(frame: Frame): string {
  const { cue, steps } = frame;
  const [only, second] = steps;
  const then =
    second === undefined
      ? `, ${only?.replace(/^(If|After)/, (word) => word.toLowerCase())}.`
      : `:\n${steps.map((step) => `- ${capitalise(step)}.`).join("\n")}`;
  if (typeof cue === "string") return `${capitalise(cue)}${then}`;
  const { who, deed, cost, limit, condition } = cue;
  const terms = [limit && ` ${limit}`, cost && ` for ${cost}`, condition && `, if ${condition}`].join("");
  const permission = `${capitalise(who)} may ${deed}${terms}.`;
  const mover = hasTarget(frame) && steps.some((step) => step.includes("the mover")) ? " (the mover)" : "";
  return only === undefined
    ? permission
    : `${permission} Whenever a player${mover} ${deed.replace(/^\S+/, thirdPerson)}${then}`;
}

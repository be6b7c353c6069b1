/** Everyday ways to say what the grammar has other words for. Each means just the same, so a rule may be read by it. */

import { plural } from "./inflection.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type Rewording = readonly [from: RegExp, to: string];

const OPENINGS: readonly Rewording[] = [
  [/^(?:(?:new )?rule(?: idea)?|(?:my )?proposal)(?: #?\d{1,4})? ?[:–—-] /i, ""],
  [/^(?:(?:ok|okay|so|right|alright),? ){1,2}/i, ""],
  [
    /^(?:I (?:hereby )?(?:propose|suggest|move)(?: that|:)?|let'?s (?:say|agree|make it so)(?: that)?|let us (?:say|agree) that) /i,
    "",
  ],
  [/^let'?s (?:all|each) /i, "each player "],
  [
    /^(?:let'?s|let us|we) (?:add|have|make|create|introduce|start) (an?) (?:new |second |third )?(?=currency|resource|fund|position)/i,
    "there is $1 ",
  ],
  [
    /^let'?s (?:give|pay) (everyone|everybody|each player|every player|each of us|ourselves) (?=.*\b(?:each|every|a|per|daily|weekly)\b)/i,
    "each player gets ",
  ],
  [/^let'?s make (voting|votes) last /i, "voting lasts "],
];

const CONTRACTIONS: readonly Rewording[] = [
  [/\b(you|they|we)(?:'ve| have) got\b/gi, "$1 have"],
  [/\b(who|whoever)(?:'s| has) got\b/gi, "$1 has"],
  [/\b(you|they|we)'re\b/gi, "$1 are"],
  [/\b(you|they|we)'ve\b/gi, "$1 have"],
  [/\b(you|they|we|it)'ll\b/gi, "$1 will"],
  [/\b(it|who|whoever)'s (?=an? |the |not |richest|poorest|\p{L}+day\b)/giu, "$1 is "],
  [/\bcan'?t\b/gi, "cannot"],
  [/\b(do|does|is|are|has|have)n'?t\b/gi, "$1 not"],
];

const PEOPLE: readonly Rewording[] = [
  [/\b(?:each(?: one)?|every one) of us\b|\bwe (?:all|each)\b|^all of us\b/gi, "each player"],
  [/^((?:[^,]{1,60},? )?)we (?=(?:get|gain|receive|earn|lose|start)\b)/i, "$1each player "],
  [
    /^you (?=(?:get|gain|receive|earn|lose)\b(?!.*\b(?:if|when|whenever|time|unless|for)\b))/i,
    "each player ",
  ],
  [/^you (cannot|can|may)\b(.*)\byour own\b/i, "a player $1$2their own"],
  [/\bcan never\b/gi, "cannot"],
  [/^we (?=can|may)/i, "a player "],
  [/\b(?:each|every) person\b/gi, "each player"],
  [/\b(the|a|any|another|first|last) person\b/gi, "$1 player"],
  [/\bpeople\b/gi, "players"],
  [/\b(?:some|any)(?:one|body) else\b/gi, "another player"],
  [/\b(each player\b.*)\bour\b/gi, "$1their"],
];

const TIMES: readonly Rewording[] = [
  [/\b(?:every|each) (?:night|evening)\b(?! at)/gi, "at the end of each day"],
  [/\beveryday\b/gi, "every day"],
  [/,? (?:from now on|from here on|going forward|please)(?=[.!]*$)/i, ""],
];

const SCHEDULE = String.raw`(?:every|each) (?:day|week|month|\p{L}+day)|on \p{L}+days|at the (?:start|end) of (?:each|every|the) (?:day|week|month)`;

/** Whole constructions, put in the order in which the grammar has them. */
const CONSTRUCTIONS: readonly Rewording[] = [
  [/\b(?:automatically|instantly) /gi, ""],
  [/\b(costs? \d+ \p{L}+) (?:each|apiece)(?=[.!]*$)/iu, "$1"],
  [/% interest on (?=their|your)/gi, "% of "],
  [/\b((?:can|may) [^,]+?)(?:,? and|,? but|,) it costs (?:you )?(?=\d)/i, "$1 for "],
  [
    /^(?:new players|newcomers) ((?:get|gain|receive) .+?) when they join(?: the game)?[.!]*$/i,
    "whenever a player joins the game, they $1",
  ],
  [
    /^(?:you|players) (?:need|must have) (?:at least )?(\d+ (?!votes?\b)\p{L}+) to (?!win\b)(.+?)[.!]*$/iu,
    "a player may $2 only if they have at least $1",
  ],
  [
    /^(?:(?:nobody|no one|no player) (?:can|may)|(?:you|players) cannot) go (?:below|under) (\d+|zero) (\p{L}+)/iu,
    "a player's $2 cannot go below $1",
  ],
  [/^[Ii]f you have ([^,]+?),? you are (?:an? )?(\p{Lu}\p{Ll}+)[.!]*$/u, "a player is $2 while they have $1"],
  [new RegExp(`^if you have ([^,]+?) (${SCHEDULE}),? (?:then )?you `, "iu"), "$2, each player who has $1 "],
  [
    new RegExp(
      `^((?:whoever|the player who) has [^,]+?) (${SCHEDULE}),? (?=gets|gains|loses|pays|wins)`,
      "iu",
    ),
    "$2, $1 ",
  ],
];

export function reworded(text: string, rewordings: readonly Rewording[]): string {
  return rewordings.reduce((words, [from, to]) => words.replace(from, to), text);
}

/** What "the richest" has most of. */
function rankingsBy(money: string): Rewording[] {
  return Object.entries({ "richest|wealthiest": "most", poorest: "fewest" }).map(([rank, degree]) => [
    new RegExp(
      String.raw`\b(?:(?:whoever|the player who) is (?:the )?|the )(?:${rank})(?: (?:player|person|one|of us))?\b`,
      "gi",
    ),
    `the player with the ${degree} ${plural(money).replaceAll("$", "$$$$")}`,
  ]);
}

/** The currencies that could be a game's money. Points are its score, unless there is nothing else. */
export function moniesIn(vocabulary: Vocabulary): string[] {
  const all = [...new Set(vocabulary.namesOf("resource"))];
  const monies = all.filter((name) => !/^(point|level)$/i.test(name));
  return monies.length > 0 ? monies : all.filter((name) => !/^level$/i.test(name));
}

export function inPlainWords(text: string, vocabulary: Vocabulary): string {
  const [money, another] = /richest|wealthiest|poorest/i.test(text) ? moniesIn(vocabulary) : [];
  const rankings = money !== undefined && another === undefined ? rankingsBy(money) : [];
  return reworded(text, [...OPENINGS, ...CONTRACTIONS, ...PEOPLE, ...TIMES, ...CONSTRUCTIONS, ...rankings]);
}

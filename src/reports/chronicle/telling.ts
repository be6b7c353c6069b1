/** The sentence for an episode, or for a series: who did what, the roll, what came of it, and the rule. */

import type { Game } from "../../engine/game.ts";
import { ruleName } from "../../engine/law/titles.ts";
import { playerNames } from "../../engine/roster.ts";
import { capitalise, joinWords, quantity, shorten } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import type { Episode } from "./episodes.ts";
import type { Deed, Revision } from "./facts.ts";
import { withCitation, withTitle } from "./names.ts";
import { sayFaces, someOf, times } from "./outcome.ts";
import type { Series } from "./series.ts";

const MOST_QUOTED = 2;
const LONGEST_QUOTATION = 300;

/** "raided Bo, rolled a 5, and took 4 ore". */
function inTurn(parts: readonly string[]): string {
  return parts.length > 2 ? `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}` : joinWords(parts);
}

function sentence(game: Game, clauses: readonly string[], rules: Iterable<number>): string[] {
  if (clauses.length === 0) return [];
  const [first = "", ...rest] = clauses;
  // A player's name keeps its own spelling.
  const opening = playerNames(game).some((name) => first.startsWith(name)) ? first : capitalise(first);
  return [`${withCitation(game, [opening, ...rest].join("; "), rules)}.`];
}

function sayRolls({ rolls }: Episode, withAmounts: boolean): string[] {
  const told = rolls.filter(({ use }) => (use === "amount" ? withAmounts : use !== "pick"));
  return told.length > 0 ? [`rolled ${someOf(told.map(({ faces }) => sayFaces(faces)))}`] : [];
}

function sayPrice({ price }: Episode): string {
  const sums = price.flatMap(({ change }) =>
    change.is === "sum" ? [quantity(-change.count, change.resource)] : [],
  );
  return sums.length > 0 ? ` for ${joinWords(sums)}` : "";
}

function sayMove(game: Game, series: Series, deed: Deed): string[] {
  const { first, count, actors, isUniform } = series;
  const did = isUniform ? `${deed.did}${sayPrice(first)}` : (deed.habit ?? deed.did);
  const outcome = isUniform ? series.outcome : series.wholeOutcome;
  if (actors.size > 1) {
    const who = someOf([...actors].map(([name, made]) => (made > 1 ? `${name} (${times(made)})` : name)));
    return [
      `${who} ${count === actors.size ? "each " : ""}${did}`,
      ...outcome.netted().say(null, undefined, playerNames(game)).others,
    ];
  }
  const target = deed.targets?.[0];
  const { own, others, ofTarget } = outcome.say(deed.actor, target, playerNames(game));
  const deeds = count > 1 ? [`${did} ${times(count)}`] : [did, ...sayRolls(first, true)];
  const head = `${deed.actor} ${inTurn([...deeds, ...own])}`;
  if (ofTarget === undefined || !head.endsWith(` ${target}`)) return [head, ...others];
  return [`${head}, who ${ofTarget}`, ...others.filter((clause) => clause !== `${target} ${ofTarget}`)];
}

/** For what a rule does with no move behind it, or after a deed that has a sentence of its own. */
function sayFiring(game: Game, { first, count, outcome, kind }: Series): string[] {
  const [head, ...rest] = outcome.say(null, undefined, playerNames(game)).others;
  const [rolled] = sayRolls(first, false);
  if (rolled === undefined) {
    if (head === undefined)
      return first.deed || first.effects.some(({ change }) => change.is === "words")
        ? []
        : ["gains and losses cancelled out"];
    return [
      count > 1 && kind !== "routine" && kind !== "people"
        ? `over ${sayNumber(count)} occasions, ${head}`
        : head,
      ...rest,
    ];
  }
  const roll = `the bot ${count > 1 ? `rolled ${times(count)}` : rolled}`;
  if (head !== undefined) return [`${roll}, and ${head}`, ...rest];
  return [first.effects.length > 0 ? roll : `${roll}, to no visible effect`];
}

function sayRevisions(game: Game, { deed, revisions }: Episode): string[] {
  const hows = [...new Set(revisions.map(({ how }) => how))];
  const groups = hows.map((how) => [how, revisions.filter((one) => one.how === how)] as const);
  const names = (some: readonly Revision[]): string => someOf(some.map(({ name }) => name));
  if (deed)
    return groups.length > 0 ? [`It ${inTurn(groups.map(([how, some]) => `${how} ${names(some)}`))}.`] : [];
  const changes = groups.map(([how, some]) => `${names(some)} ${some.length > 1 ? "were" : "was"} ${how}`);
  return revisions[0] ? [`${capitalise(inTurn(changes))} ${withTitle(game, revisions[0].by)}.`] : [];
}

/** They are given as the rule's words, and never as the bot's own. */
function sayAnnouncements(game: Game, { effects }: Episode): string[] {
  const lines = effects.flatMap(({ change, rule }) =>
    change.is === "words"
      ? [
          `${capitalise(rule === null ? "a proposal" : ruleName(game, rule))} announced: ${shorten(change.words, LONGEST_QUOTATION)}`,
        ]
      : [],
  );
  return [...new Set(lines)].slice(0, MOST_QUOTED);
}

function sayStory(game: Game, series: Series): string[] {
  const { first, count, rules } = series;
  const { deed, revisions } = first;
  if (!deed)
    return revisions.length > 0
      ? sayRevisions(game, first)
      : sentence(game, sayFiring(game, series), series.kind === "people" ? [] : rules);
  if (deed.actor !== null && !deed.isWhole) return sentence(game, sayMove(game, series, deed), rules);
  return [
    deed.did.replace(/^the /, "The "),
    ...(count > 1 ? [`That happened ${times(count)}.`] : []),
    ...sayRevisions(game, first),
    ...sentence(game, sayFiring(game, series), rules),
  ];
}

export function tell(game: Game, series: Series): string {
  return [...sayStory(game, series), ...sayAnnouncements(game, series.last)].join(" ");
}

import { excerpt } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isVerdict, played, refused, unclear, type Post, type Verdict } from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { joinWords } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { oneOf, optional, Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { settingIn } from "../../world/scene/settings.ts";
import { putMotion } from "../ballots/kind.ts";
import { timeAllowed } from "../ballots/settings.ts";
import { charge } from "../../world/holdings/payments.ts";
import { holderOf } from "../../world/state/seats.ts";
import { asTest } from "../ballots/threshold.ts";
import { fee, JUDGEMENT, judging, overruling, overrulingTime } from "./clauses.ts";
import {
  caseClosed,
  docket,
  judgementAsked,
  overrules,
  rulingGiven,
  topicOfCase,
  type Case,
} from "./docket.ts";
import { about, appealing, assign, closeIfFinal, deliberating, findCase, nextJudge } from "./lifecycle.ts";
import { accountOf } from "../../language/run/scene.ts";
import { saySum } from "../../world/state/sums.ts";

const LONGEST_TEXT = 5000;
const usage =
  (example: string) =>
  (game: Game): string[] =>
    game.law.get(judging) ? [example] : [];

function faultInText(text: string, what: string): Verdict | null {
  if (/^[.!\s]*$/.test(text)) return refused(`Put the ${what} after the colon.`);
  return text.length > LONGEST_TEXT
    ? refused(`A ${what} may have at most ${LONGEST_TEXT} characters.`)
    : null;
}

function notOpen(game: Game, number: number): Verdict {
  const [closed] = game.venue.archive.find(caseClosed, { key: number });
  if (!closed) return refused(`There is no judgement ${number}.`);
  return closed.data.outcome === "lapsed"
    ? refused(`Judgement ${number} lapsed with no ruling.`)
    : tooLate(game, number);
}

function tooLate(game: Game, number: number): Verdict {
  return refused(
    `Judgement ${number} stands, and the time to contest it has passed.`,
    game.law.get(overrulingTime),
  );
}

/** The case that a move is about: the one that it numbers, else its thread's, else the only likely one. */
function caseFor(
  game: Game,
  number: number | undefined,
  post: Post,
  likely: (open: Case) => boolean,
): Case | Verdict {
  const meant =
    number ??
    /^judgement:(\d+)$/.exec(post.topic ?? "")?.[1] ??
    /^(?:Reminder of )?Judgement (\d+):/i.exec(post.subject)?.[1];
  if (meant !== undefined) return findCase(game, meant) ?? notOpen(game, Number(meant));
  const all = [...game.get(docket).open.values()];
  // With only one case open, the move is about that one, and its refusal can say what is wrong.
  const candidates = all.length === 1 ? all : all.filter(likely);
  const [only, another] = candidates;
  if (!only) return refused("No judgement is open for that.");
  return another
    ? unclear(
        `Say which judgement you mean: ${joinWords(
          candidates.map((open) => open.number),
          "or",
        )}.`,
      )
    : only;
}

const asking = (question: string): { question: string } => ({ question });

export const ask = defineMove({
  name: "ask-judgement",
  wording: {
    purpose: "ask what a rule means",
    examples: ["I ask for a judgement: Does a hat count as clothing?"],
    usage: usage("I ask for a judgement: <question>"),
    opens:
      phrase`(ask [for]|call for|request|invoke|submit|file|initiate|call) [a] (${JUDGEMENT}|cfj) [on (this|the following|the) [question|statement]] (:|-|.|on|about|regarding|as to)`.as(
        asking,
      ),
    heads: phrase`(cfj|(call|request) for (${JUDGEMENT})|(${JUDGEMENT}) request) (:|-|–|—)`.as(asking),
    extent: "onward",
    resembles: beginning(`(ask [for]|call for|request|need|want) [a] (${JUDGEMENT})`),
  },
  decide(play, { question }, { player: asker }) {
    const [rule, price] = [play.law.get(judging), settingIn(play, fee, asker)];
    if (!rule)
      return refused('No rule provides for judgements. You can put it to the players: "I move that ..."');
    const { position } = rule.value;
    if (holderOf(play, position) === asker)
      return refused(`The ${position} may not ask for a judgement.`, rule);
    if (!nextJudge(play, { position, asker, judges: [] })) return refused("There is nobody to judge it.");
    const fault = faultInText(question, "question");
    if (fault) return fault;
    const parts = price?.value.price ?? [];
    const [first = null, ...moreFees] = parts;
    const asked = {
      number: play.get(docket).nextNumber,
      asker,
      question,
      position,
      fee: first,
      ...(moreFees.length > 0 && { moreFees }),
    };
    play.record(judgementAsked, asked, rule.rule);
    assign(play, { ...asked, judges: [], ruling: null }, `${asker} asks for a judgement:`);
    const grounds = { reason: `fee for judgement ${asked.number}`, rule: price?.rule ?? null };
    if (!parts.every((part) => charge(play, accountOf(asker), part, grounds)))
      return refused(`You cannot pay the fee of ${joinWords(parts.map(saySum))}.`, price);
    return played(
      `Your question is with ${findCase(play, asked.number)?.judges.at(-1)}, as judgement ${asked.number}.`,
      null,
      topicOfCase(asked),
    );
  },
});

const numbered = optional(around(`[on|in] [${JUDGEMENT}|question|cfj|case] [#|number]`, digits));
const theCase = oneOf(
  numbered,
  phrase`[on] (this|it|(this|the|that) (question|case|statement))`.as(undefined),
);
const COLON = ":|-|–|—|as follows [:|.]";
/** A word that is a verdict by itself, which stays in the ruling. */
const verdictAhead = new Parser<true>(({ tokens }, at) =>
  /^(true|false|yes|no|undecided|undecidable|irrelevant|dismiss)$/.test(tokens[at]?.word ?? "")
    ? [{ value: true, end: at }]
    : [],
);
/** As in "TRUE. A fez is worn on the head." */
const shoutedVerdict = new Parser<true>(({ text }, at) =>
  at === 0 && /^(TRUE|FALSE)\s*($|[.!:,;–—-])/.test(text) ? [{ value: true, end: 0 }] : [],
);
const ruled =
  ([number]: [number | undefined, ...unknown[]]) =>
  (ruling: string) => ({ number, ruling });

export function isWith({ ruling, judges }: Case, player: string | null): boolean {
  return ruling === null && judges.at(-1) === player;
}

export const judge = defineMove<{ number: number | undefined; ruling: string }>({
  name: "judge",
  wording: {
    purpose: "answer, if the question is with you",
    examples: ["I judge: It does."],
    usage: usage("I judge: <ruling>"),
    opens: oneOf<[number | undefined, ...unknown[]]>(
      phrase`(judge|rule) ${theCase} (that|${COLON})`,
      phrase`(judge|rule|find) ${theCase} [to be|as] ${verdictAhead}`,
      phrase`(deliver|give|issue) (my|the following) (${JUDGEMENT}) ${numbered} (${COLON})`,
    ).map(ruled),
    heads: oneOf(
      phrase`[here is|here's|[please] record] [my|the] [official|final] (${JUDGEMENT}|verdict) ${numbered} (${COLON})`,
      phrase`my (${JUDGEMENT}|verdict) ${numbered} is [that|${COLON}]`,
      phrase`${JUDGEMENT}`.map((_, { text }): [undefined] | null =>
        /^\p{Lu}+$/u.test(text) ? [undefined] : null,
      ),
      shoutedVerdict.map((): [undefined] => [undefined]),
    ).map(ruled),
    extent: "around",
    resembles: oneOf<unknown>(beginning("judge"), phrase`my (${JUDGEMENT}) :`),
  },
  decide(play, { number, ruling }, post) {
    const open = caseFor(play, number, post, (candidate) => isWith(candidate, post.player));
    if (isVerdict(open)) return open;
    if (open.ruling !== null) return refused(`Judgement ${open.number} has been given already.`);
    if (open.judges.at(-1) !== post.player)
      return refused(`Judgement ${open.number} is with ${open.judges.at(-1)}.`, play.law.get(judging));
    const fault = faultInText(ruling, "ruling");
    if (fault) return fault;
    const key = String(open.number);
    deliberating.close(play, key);
    play.record(
      rulingGiven,
      { number: open.number, judge: post.player, asker: open.asker, ruling },
      play.law.get(judging)?.rule ?? null,
    );
    const windows = play.law.get(overruling)
      ? [appealing.open(play, key, timeAllowed(play, overrulingTime))]
      : [];
    const appeal = windows.map(
      () =>
        `To contest it, reply ${appealing.sayDeadline(play, key)} with "I move to overrule judgement ${key}."`,
    );
    play.announce({
      ...about(open, [
        `${post.player} judges:`,
        excerpt(ruling),
        `${open.asker} had asked:`,
        excerpt(open.question),
        ...appeal,
      ]),
      windows,
    });
    closeIfFinal(play, open.number);
    return played(`Your ruling is recorded as judgement ${key}.`, null, topicOfCase(open));
  },
});

export const moveToOverrule = defineMove({
  name: "overrule",
  wording: {
    purpose: "contest a ruling",
    examples: ["I move to overrule judgement 3."],
    usage: (game) => (game.law.get(overruling) ? ["I move to overrule judgement <number>."] : []),
    says: phrase`move (to|that we) (overrule|overturn) [it|(the|this|that) (${JUDGEMENT}|judge)] ${numbered}`.map(
      ([number]) => ({ number }),
    ),
    resembles: beginning("[move to] overrule"),
  },
  decide(play, { number }, post) {
    const rule = play.law.get(overruling);
    if (!rule) return refused("No rule lets a judgement be overruled.");
    const open = caseFor(play, number, post, ({ ruling }) => ruling !== null);
    if (isVerdict(open)) return open;
    if (open.ruling === null) return refused(`Judgement ${open.number} has not been given yet.`);
    if (!appealing.find(play, String(open.number))) return tooLate(play, open.number);
    return putMotion(play, overrules, {
      name: `Overrule judgement ${open.number}`,
      mover: post.player,
      party: open.judges.at(-1) ?? null,
      matter: { number: open.number },
      toPass: asTest(play, rule),
      lead: `${post.player} moves to overrule judgement ${open.number}, by ${open.judges.at(-1)}.`,
      about: ["The question:", excerpt(open.question), "The ruling:", excerpt(open.ruling)],
    });
  },
});

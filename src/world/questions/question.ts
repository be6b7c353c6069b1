/** A question that a rule puts to some players, and on whose answer it acts. */

import { z } from "zod";
import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import { workPeriod } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { isPlayer } from "../../engine/roster.ts";
import { isSecret, sealed, shown, sightOf } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { statedMark } from "../../engine/subject.ts";
import { fromNow } from "../../engine/time/beats.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { capitalise, joinWords, shorten } from "../../english/inflection.ts";
import { saySteps } from "../../language/print/steps.ts";
import { Failure, type Bindings } from "../../language/run/scene.ts";
import { pollSchema, stepsSchema, type Poll, type Step } from "../../language/syntax/effects.ts";
import { namingVoice } from "../scene/rights.ts";
import { deferredSchema } from "../state/deferred.ts";

export const MOST_QUESTIONS = 1000;
const YES_OR_NO = ["yes", "no"];

const questionSchema = deferredSchema.extend({
  number: z.int(),
  asked: z.array(z.string()),
  poll: pollSchema,
  otherwise: stepsSchema,
  /** It takes one of these, in place of yes or no. */
  options: z.array(z.string()).optional(),
  /** It is put to each in private, and answered so. */
  isSecret: z.boolean(),
});

interface Question extends z.infer<typeof questionSchema> {
  readonly answers: ReadonlyMap<string, boolean>;
  readonly chosen?: string | undefined;
}

export const questions = defineSlice("questions", { open: new Map<number, Question>(), nextNumber: 1 });

export const questionPut = questions.event({
  name: "question-put",
  schema: questionSchema,
  apply(draft, question) {
    draft.open.set(question.number, { ...question, answers: new Map() });
    draft.nextNumber = question.number + 1;
  },
  unsealed: sealed,
});

export const questionAnswered = questions.event({
  name: "question-answered",
  schema: z.object({
    number: z.int(),
    player: z.string(),
    isYes: z.boolean(),
    option: z.string().optional(),
    isSecret: statedMark,
  }),
  apply(draft, { number, player, isYes, option }) {
    const question = draft.open.get(number);
    question?.answers.set(player, isYes);
    if (question && option !== undefined) question.chosen = option;
  },
  about: ({ number }, game) => game.get(questions).open.get(number) ?? [],
});

/** With the steps that follow from how it ended. */
export const questionClosed = questions.event({
  name: "question-closed",
  schema: deferredSchema.extend({ number: z.int() }),
  apply: (draft, { number }) => draft.open.delete(number),
  unsealed: sealed,
});

export function topicOfQuestion({ number }: Pick<Question, "number">): string {
  return `question:${number}`;
}

/** "yes or no", "Swords or Pistols". */
export function sayAnswers({ options }: Pick<Question, "options">): string {
  return joinWords(options ?? YES_OR_NO, "or");
}

export function yetToAnswer(game: Game, { asked, answers }: Question): string[] {
  return asked.filter((player) => isPlayer(game, player) && !answers.has(player));
}

/** Whether enough have replied as the rule asks; null while that is in doubt. */
export function isAgreed(game: Game, question: Question): boolean | null {
  const { poll, answers } = question;
  const waiting = yetToAnswer(game, question).length;
  const all = answers.size + waiting;
  const fitting = [...answers.values()].filter(
    (isYes) => poll.reply === "answer" || isYes === (poll.reply === "agree"),
  );
  const needed = Math.max(1, { every: all, most: Math.floor(all / 2) + 1, some: 1 }[poll.quantity]);
  if (fitting.length >= needed) return true;
  return fitting.length + waiting < needed ? false : null;
}

/** `asked` is left out where they may not be named. */
function sayNeeded({ quantity, reply }: Poll, asked: readonly string[] | undefined): string {
  const verb = { agree: "say yes", object: "say no", answer: "answer" }[reply];
  if (asked?.length === 1) return `${asked[0]} ${verb.replace(/^\S+/, "$&s")}`;
  return `${{ every: "all", most: "most", some: "any" }[quantity]} of ${asked ? "them" : "those asked"} ${verb}`;
}

export function closeQuestion(play: Play, question: Question, isMet: boolean): void {
  const { number, identity, poll, asked, options, chosen } = question;
  const bindings = chosen === undefined ? question.bindings : { ...question.bindings, options: [chosen] };
  const needed = sayNeeded(poll, shown(play.law, question, asked));
  const ending = options
    ? `${chosen ?? "Nothing"} was chosen`
    : `The rule asked that ${needed}, which ${isMet ? "happened" : "did not happen"}`;
  const line = `Question ${number} is closed. ${ending}.`;
  play.notify(sightOf(play, question, asked), {
    topic: topicOfQuestion(question),
    subject: `Question ${number} is closed`,
    blocks: [line],
  });
  asking.close(play, String(number));
  const steps = isMet ? question.steps : question.otherwise;
  play.record(questionClosed, { number, identity, steps, bindings, cause: `when question ${number} closes` });
}

export const asking: WindowType = defineWindow({
  name: "question",
  expire(play, key) {
    const question = play.get(questions).open.get(Number(key));
    if (question) closeQuestion(play, question, false);
  },
  subject: (_game, key) => `question ${key}`,
});

export function putQuestion(
  play: Play,
  entry: Entry,
  players: readonly string[],
  { poll, steps, otherwise, options }: Pick<Question, "poll" | "steps" | "otherwise" | "options">,
  { bindings, cause }: { bindings: Bindings; cause: string },
): void {
  const { open, nextNumber: number } = play.get(questions);
  if (open.size >= MOST_QUESTIONS)
    throw new Failure(
      `${MOST_QUESTIONS.toLocaleString("en")} questions are already open, which is the limit`,
    );
  const question = {
    number,
    identity: entry.identity,
    asked: [...players],
    poll,
    steps,
    otherwise,
    ...(options && { options }),
    bindings,
    cause,
    isSecret: isSecret(play.law, entry),
  };
  play.record(questionPut, question, entry.rule);
  const window = asking.open(play, String(number), fromNow(play, workPeriod(poll.within, play.law)));
  // A secret question names nobody, not even the others who are asked.
  const named = shown(play.law, question, players);
  const voice = namingVoice(play, named ? bindings : { roles: {} });
  const sayOutcome = (some: readonly Step[]): string => saySteps(some, voice) || "nothing happens";
  const subject = `Question ${number}, under ${entry.source}`;
  const words = options ?? YES_OR_NO;
  const answer = (word: string): string => `I say ${word} to question ${number}.`;
  const reply = (word: string) => ({
    label: capitalise(word),
    subject: `Re: ${subject}`,
    body: answer(word),
    isPrivate: !named,
  });
  const blocks: Block[] = [
    `${capitalise(entry.source)} has a question for ${named ? `${joinWords(named)}, ${shorten(cause, 200)}` : "you"}.`,
    options
      ? `Choose ${sayAnswers(question)}. Then ${sayOutcome(steps)}. If time runs out, the rule goes on with nothing chosen.`
      : `If ${sayNeeded(poll, named)}, ${sayOutcome(steps)}. Otherwise, ${sayOutcome(otherwise)}.`,
    `Reply ${asking.sayDeadline(play, String(number))} with ${joinWords(
      words.map((word) => `"${answer(word)}"`),
      "or",
    )}`,
    { kind: "replies", replies: words.map(reply) },
  ];
  play.notify(sightOf(play, question, players), {
    topic: topicOfQuestion(question),
    subject,
    blocks,
    windows: [window],
  });
}

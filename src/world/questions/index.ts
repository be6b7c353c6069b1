import type { Game } from "../../engine/game.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, type Play } from "../../engine/play.ts";
import { maySee, SECRET_TOPIC, shown } from "../../engine/sight.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { played, refused, type Post } from "../../engine/move.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { playerLeft } from "../../engine/roster.ts";
import { quotation } from "../../english/coinage.ts";
import { joinWords, shorten } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { anyText, oneOf } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { nameKey } from "../../english/tokens.ts";
import {
  asking,
  closeQuestion,
  questionAnswered,
  questionClosed,
  questionPut,
  questions,
  sayAnswers,
  topicOfQuestion,
  isAgreed,
  yetToAnswer,
} from "./question.ts";

const YES = /^(yes( please)?|aye|I (agree|accept|consent|say yes))\W*$/i;
const NO = /^(no( thanks)?|nay|I (object|refuse|decline|disagree|say no))\W*$/i;

export function questionInThread({ topic, subject, isReply }: Post): number | undefined {
  const found =
    /^question:(\d+)$/.exec(topic ?? "") ?? (isReply ? /^Question (\d{1,9})\b/.exec(subject) : null);
  return found ? Number(found[1]) : undefined;
}

const number = around("question [#]", digits);
/** Only the question knows what it offers, so any few words are heard. */
const word = oneOf(
  quotation,
  anyText.where((text) => text.length <= 60 && !/^["'“‘]|[,;]|\bquestion\b/i.test(text)),
);
const CHOOSING = /^I (choose|pick|say) /i;

function optionIn(options: readonly string[], words: string): string | undefined {
  const key = nameKey(words.replace(CHOOSING, "").replace(/^["“]|["”.!]+$/g, ""));
  return options.find((option) => nameKey(option) === key);
}

/** The answer, if a line is nothing else. */
function replyIn(line: string, options: readonly string[] | undefined): string | undefined {
  if (options) return optionIn(options, line);
  if (YES.test(line)) return "yes";
  return NO.test(line) ? "no" : undefined;
}

const answer = defineMove<{ number: number; reply: string }>({
  name: "answer",
  wording: {
    purpose: "answer a question that a rule has put to you",
    examples: ["I say yes to question 3."],
    rank: "optional",
    usage: (game) =>
      [
        ...new Set(
          [...game.get(questions).open.values()].flatMap(({ options }) =>
            options ? ["<choice>"] : ["yes", "no"],
          ),
        ),
      ].map((reply) => `I say ${reply} to question <number>.`),
    says: oneOf(
      phrase`(say|answer) ${word} (to|on) ${number}`,
      phrase`(choose|pick) ${word} (for|in|on) ${number}`,
      phrase`${choice({ yes: "(agree|consent) (to|with|on)|accept", no: "object to|refuse|decline" })} ${number}`,
    ).map(([reply, which]) => ({ number: which, reply })),
    resembles: beginning("(say|answer) (yes|no)"),
    whole(post, game) {
      const which = questionInThread(post);
      const options = game.get(questions).open.get(which ?? 0)?.options;
      const lines =
        which === undefined || post.words.length > 200
          ? []
          : post.words.split("\n").map((line) => line.trim());
      const [only = "", second] = lines.filter(
        (line) =>
          replyIn(line, options) !== undefined ||
          (line !== "" && !isCourtesy(line, [post.player ?? "", post.displayName])),
      );
      const reply = second ? undefined : replyIn(only, options);
      return which !== undefined && reply !== undefined ? { number: which, reply } : null;
    },
  },
  about: (game, move, { player }) =>
    [...game.get(questions).open.values()].filter((one) =>
      move ? one.number === move.number : one.asked.includes(player ?? ""),
    ),
  decide(play, { number: which, reply }, { player }) {
    const question = play.get(questions).open.get(which);
    if (!question?.asked.includes(player)) return refused(`There is no open question ${which} for you.`);
    const { options } = question;
    const said = replyIn(reply, options);
    if (said === undefined) return refused(`Question ${which} takes ${sayAnswers(question)}.`);
    const isYes = options !== undefined || said === "yes";
    play.record(questionAnswered, { number: which, player, isYes, ...(options && { option: said }) });
    const what = `${said} to question ${which}.`;
    return played(
      `You said ${what}`,
      `${player} says ${what}`,
      shown(play.law, question, topicOfQuestion(question)) ?? SECRET_TOPIC,
    );
  },
});

function review(play: Play): void {
  for (const question of play.get(questions).open.values()) {
    const isOrphan = !play.law.entries.some(({ identity }) => identity === question.identity);
    const isMet = isOrphan ? false : isAgreed(play, question);
    if (isMet !== null) closeQuestion(play, question, isMet);
  }
}

function sayOpen(game: Game): string[] {
  return [...game.get(questions).open.values()]
    .filter((one) => maySee(game, null, one))
    .map(
      (one) =>
        `Question ${one.number}, ${shorten(one.cause, 100)}: ${joinWords(yetToAnswer(game, one))} to say ${sayAnswers(one)} ${asking.sayDeadline(game, String(one.number))}.`,
    );
}

export const questionsMechanic: Mechanic = {
  name: "Questions that rules ask",
  exports: {
    deeds: [{ name: "answer", says: "answer a question", pattern: "answer questions", moves: [answer] }],
  },
  moves: [answer],
  events: [questionPut, questionAnswered, questionClosed],
  windows: [asking],
  reactions: [on(questionAnswered, review), on(playerLeft, review), on(ruleChanged, review)],
  hooks: [
    dutiesHook((game, player) =>
      [...game.get(questions).open.values()].flatMap((one) =>
        yetToAnswer(game, one).includes(player)
          ? [
              `Say ${sayAnswers(one)} to question ${one.number} ${asking.sayDeadline(game, String(one.number))}.`,
            ]
          : [],
      ),
    ),
    agendaHook((game) => sayOpen(game).map((line) => calling(line))),
  ],
};

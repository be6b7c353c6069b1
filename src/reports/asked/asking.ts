/** How a question to the bot is told from a question to the other players. */

import type { Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isCourtesy } from "../../hearing/courtesy.ts";
import { answered, defineMove, refused, type MoveType, type Post, type Verdict } from "../../engine/move.ts";
import { isSecretGame, secrecy } from "./secrecy.ts";

const LONGEST_QUESTION = 200;
const INQUIRY =
  /\?\W*$|\b(whats?|which|who|how|when|where|show|tell|send|list|remind|give|check|need|want|like to (know|see))\b|^\W*(is|are|do|did|have|has|can|could)\b/i;
const TO_THE_BOT = /^\W*((hey|hi|dear|ok) )?@?(nomic)?bot\b/i;

function linesOf({ words, player, displayName }: Post): string[] {
  if (words.length > LONGEST_QUESTION) return [];
  const lines = words.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !isCourtesy(line, [player ?? "", displayName]));
}

/** The question, if it is all that the author wrote, or the subject of a mail that says little else. */
function asked(pattern: RegExp, post: Post): RegExpExecArray | null {
  const { subject, isReply, words } = post;
  const [only = "", second] = linesOf(post);
  const inBody = second === undefined ? pattern.exec(only) : null;
  if (inBody || isReply) return inBody;
  const isDiscussion =
    words.length > LONGEST_QUESTION ||
    /\bI (hereby )?(vote|ask|move|start|withdraw|judge|rule)\b|\b(FOR|AGAINST|ABSTAIN)\b/.test(words);
  return isDiscussion ? null : pattern.exec(subject);
}

function numberIn(found: RegExpExecArray): number {
  return Number(found.slice(1).find((group) => /^\d+$/.test(group ?? "")) ?? 0);
}

interface Question {
  readonly name: string;
  readonly purpose: string;
  readonly example: string;
  /** The whole of a mail that asks it. */
  readonly pattern: string;
  /** What a question in a player's own words has in it, if it is this one. */
  readonly about?: (game: Game) => RegExp;
  /** Its `pattern` is also the subject of other mail, so it counts only in the body. */
  readonly isForBodyOnly?: boolean;
  readonly answer: (game: Game, number: number, player: string | null) => Notice | Verdict;
  readonly forStrangers?: Notice;
}

function answerTo({ answer }: Question, game: Game, number: number, { player }: Post): Verdict {
  const given = answer(game, number, player);
  return "outcome" in given ? given : answered(given);
}

/** Of two that fit a sentence, the earlier answers it. */
export function defineQuestions(questions: readonly Question[]): MoveType<number>[] {
  return questions.map((question) => {
    const pattern = new RegExp(
      String.raw`^["*]?(?:please,? )?(?:(?:show|send|list|get)(?: me)? )?(?:the |my )?(?:${question.pattern})(?:,? (?:please|pls))?[.?!"*]{0,3}$`,
      "i",
    );
    return defineMove({
      name: question.name,
      purpose: question.purpose,
      examples: [question.example],
      isQuestion: true,
      isPrivate: true,
      yieldsToMoves: true,
      whole(post) {
        const found = asked(pattern, question.isForBodyOnly ? { ...post, isReply: true } : post);
        return found && numberIn(found);
      },
      overhear({ game, post, talk, finds }) {
        const { bot, list } = game.world.addresses;
        const isForBot = (!post.isPublic && bot !== list) || TO_THE_BOT.test(post.words);
        if (post.player === null) return [];
        return talk.slice(0, 10).flatMap(({ text, isBesideMove }) => {
          // Among moves, a sentence that would be a question by itself is one still.
          const stock = finds.length > 0 && !isBesideMove ? pattern.exec(text) : null;
          if (stock) return [answerTo(question, game, numberIn(stock), post)];
          const isInquiry =
            (isForBot || TO_THE_BOT.test(text)) && text.length <= LONGEST_QUESTION && INQUIRY.test(text);
          const first = isInquiry ? questions.find(({ about }) => about?.(game).test(text)) : undefined;
          const found = first === question ? question.about?.(game).exec(text) : undefined;
          return found ? [answerTo(question, game, numberIn(found), post)] : [];
        });
      },
      decide: (game, number, post) => answerTo(question, game, number, post),
      decideForStranger(game, number, post) {
        if (question.forStrangers) return answered(question.forStrangers);
        return isSecretGame(game)
          ? refused(
              'This game is shown to its players only. To join, write "I ask to join as" and a name.',
              game.law.get(secrecy),
            )
          : answerTo(question, game, number, post);
      },
    });
  });
}

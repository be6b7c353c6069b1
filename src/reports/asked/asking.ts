/** How an inquiry to the bot is told from a question to the other players. */

import type { Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Offering } from "../../engine/hooks.ts";
import { defineMove, type MoveEntry } from "../../engine/wording.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { answered, refused, type Post, type Verdict } from "../../engine/move.ts";
import { overhearHook, type Overhearer } from "../../hearing/finds/doubt.ts";
import { sayWait } from "../../procedure/players/joining.ts";
import { isSecretGame, secrecy } from "./secrecy.ts";

const LONGEST_INQUIRY = 200;
const INQUIRY =
  /\?\W*$|\b(whats?|which|who|how|when|where|show|tell|send|list|remind|give|search|find|catch|fill|check|need|want|like to (know|see))\b|^\W*(is|are|do|did|have|has|can|could)\b/i;
const TO_THE_BOT = /^\W*((hey|hi|dear|ok) )?@?(nomic)?bot\b/i;

function linesOf({ words, player, displayName }: Post): string[] {
  if (words.length > LONGEST_INQUIRY) return [];
  const lines = words.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !isCourtesy(line, [player ?? "", displayName]));
}

/** The inquiry, if it is all that the author wrote, or the subject of a mail that says little else. */
function asked(pattern: RegExp, post: Post): RegExpExecArray | null {
  const { subject, isReply, words } = post;
  const [only = "", second] = linesOf(post);
  const inBody = second === undefined ? pattern.exec(only) : null;
  if (inBody || isReply) return inBody;
  const isDiscussion =
    words.length > LONGEST_INQUIRY ||
    /\bI (hereby )?(vote|ask|move|start|withdraw|judge|rule)\b|\b(FOR|AGAINST|ABSTAIN)\b/.test(words);
  return isDiscussion ? null : pattern.exec(subject);
}

/** What an inquiry names: a number, or what a pattern's group `search` holds. */
interface Named {
  readonly number: number;
  readonly search: string;
}

function namedIn(found: RegExpExecArray): Named {
  const number = Number(found.slice(1).find((group) => /^\d+$/.test(group ?? "")) ?? 0);
  return { number, search: found.groups?.["search"]?.trim() ?? "" };
}

interface Inquiry {
  readonly name: string;
  readonly purpose: string;
  readonly example: string;
  /** The whole of a mail that asks it. */
  readonly pattern: string;
  /** What an inquiry in a player's own words has in it, if it is this one. */
  readonly about: (game: Game) => RegExp;
  /** Its `pattern` is also the subject of other mail, so there it counts only if the body is empty. */
  readonly isForBodyOnly?: boolean;
  readonly answer: (game: Game, number: number, player: string | null, search: string) => Notice | Verdict;
  readonly forStrangers?: Notice;
}

function answerTo({ answer }: Inquiry, game: Game, { number, search }: Named, { player }: Post): Verdict {
  const given = answer(game, number, player, search);
  return "outcome" in given ? given : answered(given);
}

function wholeOf({ pattern }: Inquiry): RegExp {
  return new RegExp(
    String.raw`^["*]?(?:please,? )?(?:(?:show|send|list|get)(?: me)? )?(?:the |my )?(?:${pattern})(?:,? (?:please|pls))?[.?!"*]{0,3}$`,
    "i",
  );
}

function asMove(inquiry: Inquiry): MoveEntry<Named> {
  const pattern = wholeOf(inquiry);
  return defineMove({
    name: inquiry.name,
    wording: {
      purpose: inquiry.purpose,
      examples: [inquiry.example],
      isPrivate: true,
      rank: "weak",
      whole(post) {
        const ignoresSubject = inquiry.isForBodyOnly && post.words.trim() !== "";
        const found = asked(pattern, ignoresSubject ? { ...post, isReply: true } : post);
        return found && namedIn(found);
      },
    },
    isInquiry: true,
    decide: (game, named, post) => answerTo(inquiry, game, named, post),
    decideForStranger(game, named, post) {
      const wait = sayWait(game, post.address);
      if (wait !== null && (inquiry.forStrangers || isSecretGame(game)))
        return answered({ subject: "Your request to join", blocks: [wait] });
      if (inquiry.forStrangers) return answered(inquiry.forStrangers);
      return isSecretGame(game)
        ? refused(
            'This game is shown to its players only. To join, write "I ask to join as" and a name.',
            game.law.get(secrecy),
          )
        : answerTo(inquiry, game, named, post);
    },
  });
}

/** Of two that fit a sentence, the earlier answers it. */
function overhearing(inquiry: Inquiry, inquiries: readonly Inquiry[]): Overhearer {
  const pattern = wholeOf(inquiry);
  return ({ game, post, talk, finds }) => {
    const { bot, list } = game.venue.addresses;
    const isForBot = (!post.isPublic && bot !== list) || TO_THE_BOT.test(post.words);
    if (post.player === null) return [];
    return talk.slice(0, 10).flatMap(({ text, isBesideMove }) => {
      // Among moves, a sentence that would be an inquiry by itself is one still.
      const stock = finds.length > 0 && !isBesideMove ? pattern.exec(text) : null;
      if (stock) return [answerTo(inquiry, game, namedIn(stock), post)];
      const isAsking =
        (isForBot || TO_THE_BOT.test(text)) && text.length <= LONGEST_INQUIRY && INQUIRY.test(text);
      const first = isAsking ? inquiries.find(({ about }) => about(game).test(text)) : undefined;
      const found = first === inquiry ? inquiry.about(game).exec(text) : undefined;
      return found ? [answerTo(inquiry, game, namedIn(found), post)] : [];
    });
  };
}

export function defineInquiries(inquiries: readonly Inquiry[]): { moves: MoveEntry[]; hooks: Offering[] } {
  return {
    moves: inquiries.map(asMove),
    hooks: inquiries.map((inquiry) => overhearHook(overhearing(inquiry, inquiries))),
  };
}

import { excerpt, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { topicsOpenIn } from "../../engine/post/guesses.ts";
import { shorten } from "../../language/inflection.ts";
import type { Message } from "../../mail/types.ts";

const TOKEN = /\bconfirm-[0-9a-f]{20}\b/i;
const DISOWNING =
  /\b(?:not|never|forge[dr]?|forgery|fake[dr]?|spoof(?:ed)?|someone else|(?:was|did|is|do)n'?t)\b|^\W*(?:no|nope|nah)\b|\?/i;

export function tokenFor(game: Game, mailId: number): string {
  return `confirm-${game.world.secret(`hold ${mailId}`).slice(0, 20)}`;
}

export function tokenIn({ subject, ownWords }: Message): string | undefined {
  return (TOKEN.exec(subject) ?? TOKEN.exec(ownWords))?.[0].toLowerCase();
}

/** Replies such as "That was not me" and "What is this?" bear the token too, and must release nothing. */
export function disowns({ ownWords }: Message): boolean {
  return DISOWNING.test(ownWords.slice(0, 500));
}

export function askToConfirm(message: Message, token: string, isSecret: boolean): Notice {
  const quoted = isSecret
    ? []
    : [
        "It said:",
        excerpt(`Subject: ${shorten(message.subject, 200)}\n\n${shorten(message.ownWords, 1000)}`),
      ];
  return {
    subject: `Did you send this? ${token}`,
    blocks: [
      `A mail in your name is being held, and has not been played. ${message.doubt}`,
      "If you sent it, reply to this letter with a plain yes, and leave the subject as it is. If you did not, do nothing.",
      ...quoted,
    ],
  };
}

export const DISOWNED: Notice = {
  subject: "The held mail will not be played",
  blocks: [
    "Your reply seems to deny or to question it, so it counts for nothing. If it was yours after all, send it again, and answer the bot's question with a plain yes.",
  ],
};

export const SPENT_TOKEN: Notice = {
  subject: "Nothing is waiting for that confirmation",
  blocks: [
    "Its code is unknown or has been used, so nothing in your mail was played. To make a move, write a new mail.",
  ],
};

export function floodNotice(limit: number): Notice {
  return {
    subject: "Your mail is being held",
    blocks: [
      `You have sent more than ${limit} mails within an hour, which is the limit. The rest are held and not played, with no further notice. Send again what matters once the hour has passed.`,
    ],
  };
}

/** What a held mail keeps of the game as it was when the mail came. */
export function openTopicsOf(game: Game): string {
  return JSON.stringify(topicsOpenIn(game));
}

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { played } from "../../engine/move.ts";
import { defineMove } from "../../engine/wording.ts";
import { guessing, unsure, type Overhearer } from "../../hearing/finds/doubt.ts";
import { countWords } from "../../hearing/text/markers.ts";
import { defineSlice } from "../../engine/state.ts";
import { oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";

const sparing = defineSlice("less-mail", { players: new Set<string>() });

export const mailChosen = sparing.event({
  name: "mail-chosen",
  schema: z.object({ player: z.string(), wantsLess: z.boolean() }),
  apply: (draft, choice) =>
    choice.wantsLess ? draft.players.add(choice.player) : draft.players.delete(choice.player),
});

export function wantsLess(game: Game, player: string): boolean {
  return game.get(sparing).players.has(player);
}

const amount = oneOf(
  phrase`(less|fewer) (mail|mails|email|emails|letters)`.map(() => ({ isLess: true })),
  phrase`no [more] receipts`.map(() => ({ isLess: true })),
  phrase`(all|more) [my|the] (mail|mails|email|emails|letters) [again]`.map(() => ({ isLess: false })),
);

const PLEA =
  /\b(less|fewer|too (much|many)|stop)\b.{0,15}\b(e?mails?|receipts)\b|\b(just|only) get\b.{0,15}\bdigest\b|^unsubscribe\b/i;
const MOST_WORDS_IN_A_PLEA = 15;

export const overhearPlea: Overhearer = ({ game, post, talk }) =>
  post.player !== null &&
  !wantsLess(game, post.player) &&
  countWords(post.words) <= MOST_WORDS_IN_A_PLEA &&
  talk.some(({ text }) => PLEA.test(text))
    ? [unsure("That may be a request for less mail.", guessing("Send me less mail.", post))]
    : [];

export const chooseMail = defineMove({
  name: "choose-mail",
  wording: {
    purpose: "get less mail, or all of it again",
    examples: ["Send me less mail.", "Send me all mail."],
    says: phrase`(want|prefer|request) ${amount} [please]`.map(([wish]) => wish),
    bare: phrase`[please] [send me] ${amount} [please]`.map(([wish]) => wish),
  },
  decide(play, { isLess }, { player }) {
    play.record(mailChosen, { player, wantsLess: isLess });
    if (!isLess) return played("You will get all of the game's mail, and a receipt for every move.", null);
    const { bot, list } = play.venue.addresses;
    const talk =
      bot === list
        ? "The others' talk will come gathered, every six hours."
        : "What comes through the list is set at the list.";
    return played(`You will get no more receipts for moves that are played. ${talk}`, null, undefined, [
      'Without receipts, you will not notice if a mail of yours is lost or misread, or if someone makes a move in your name. Check with "status". Refusals, questions, calls to vote, results and the digest still come.',
      'To undo this, write "Send me all mail."',
    ]);
  },
});

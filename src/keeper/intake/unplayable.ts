import type { Notice } from "../../engine/document.ts";
import type { Play } from "../../engine/play.ts";
import { playerAt } from "../../engine/roster.ts";
import { MINUTE } from "../../english/durations.ts";
import type { Message, Reading } from "../../mail/types.ts";
import type { Disposal } from "../../store/inbox.ts";
import type { Keeper } from "../keeper.ts";

/** At most once a minute, since such mail has passed no check for copies, forgery or floods. */
function tellPlayer(
  keeper: Keeper,
  play: Play,
  address: string,
  messageId: string | null,
  notice: Notice,
): void {
  if (playerAt(play, address) && keeper.store.facts.claimNotice(`unplayable ${address}`, play.at, MINUTE))
    keeper.postroom.answer(play, address, notice, { messageId, thread: [] });
}

export function disposeOfUnreadable(
  keeper: Keeper,
  play: Play,
  { messageId, sender, reason }: Extract<Reading, { kind: "unreadable" }>,
): Disposal {
  if (sender === null) return { outcome: "failed", reason };
  tellPlayer(keeper, play, sender, messageId, {
    subject: "Your mail could not be read",
    blocks: [reason, "Nothing in it was played. Send it again as plain text, with no attachments."],
  });
  return { outcome: "refused", reason };
}

/** Tells a player that their mail made the bot fail, lest they think that their move was made. */
export function apologise(keeper: Keeper, play: Play, { author, messageId }: Message): void {
  tellPlayer(keeper, play, author.address, messageId, {
    subject: "Your mail could not be played",
    blocks: [
      "A fault in the bot kept it from playing your mail, and nothing in it has counted. The mail is kept for the organiser. If it cannot wait, send it again in other words.",
    ],
  });
}

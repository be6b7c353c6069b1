import { DAY } from "../english/durations.ts";
import { quantity } from "../english/inflection.ts";
import { capOf } from "../config/providers.ts";
import type { Config } from "../config/schema.ts";
import { GATHER_FOR } from "../keeper/outbox/gathering.ts";
import type { Finding } from "./finding.ts";

const PROPOSALS = 3;
const CHATS_EACH = 2;

/** A proposal is announced, called and decided. It, its call and each vote get a receipt. */
function busyDay(players: number, hasList: boolean): number {
  const [posts, receipts] = [PROPOSALS * 3 + 1, PROPOSALS * (players + 2)];
  if (hasList) return posts + receipts;
  return (posts + DAY / GATHER_FOR) * players + receipts + CHATS_EACH * players * (players - 1);
}

/** Sets a busy day's mail beside the provider's cap. */
export function examineVolume(config: Config, players: number): Finding {
  const [name, cap, volume] = ["Volume", capOf(config), busyDay(players, config.site.list !== null)];
  const estimate = `A busy day (${quantity(players, "player")}, ${PROPOSALS} proposals, ${CHATS_EACH} chat mails each) takes about ${volume} recipients.`;
  if (cap === null)
    return {
      name,
      status: "ok",
      message: `${estimate} If your provider has a daily cap, set limits.recipientsPerDay.`,
    };
  return volume <= cap
    ? { name, status: "ok", message: `${estimate} The bot keeps within ${cap}.` }
    : {
        name,
        status: "warning",
        message: `${estimate} The cap is ${cap}, so talk will be gathered and some letters will wait. A mailing list, or a mailbox with a higher cap, would avoid that.`,
      };
}

import type { Config } from "../config/schema.ts";
import { knownServer } from "../keeper/trust.ts";
import { parseHead } from "../mail/reading/mime.ts";
import { resultsFieldsOf, resultsOf } from "../mail/reading/auth-results.ts";
import { serverBehind } from "../mail/reading/verifiers.ts";
import type { Site } from "../mail/types.ts";
import type { Finding } from "./finding.ts";

const ASKED = 'asked "Did you send this?", and must reply yes';
const TO_BELIEVE = "Among friends, trust: { strict: false } spares them that, and believes any From.";

/** Whether players will have to confirm their moves. */
export function sayWhoIsAsked({ site: { strict, list } }: Pick<Config, "site">): string {
  if (!strict)
    return "Players will not be asked to confirm their moves, so anyone can move in a player's name.";
  const unsigned = `A player whose provider does not sign its mail is ${ASKED}.`;
  if (list === null || list.endsWith("@googlegroups.com"))
    return `Players at mainstream providers will not be asked to confirm their moves. ${unsigned} ${TO_BELIEVE}`;
  return `Players at mainstream providers will not be asked to confirm a reply to the bot's posts, which also goes straight to the bot. For mail to the list alone they will be ${ASKED}, unless the list signs what it sends and records who sent it. ${unsigned} ${TO_BELIEVE}`;
}

/** Reads the verdict on the mailbox's newest mail, as the bot would. */
export async function examineTrust(
  site: Site,
  newest: Buffer | null,
  imapHost?: string,
): Promise<Omit<Finding, "name">> {
  const [server, who] = [knownServer(site, imapHost), sayWhoIsAsked({ site })];
  if (server === null) return { status: "ok", message: who };
  const resultsFields = resultsFieldsOf((await parseHead(newest ?? Buffer.alloc(0))).headers);
  const seen = resultsFields[0] && serverBehind(resultsFields[0].name);
  if (seen !== undefined && seen !== serverBehind(server)) {
    const message = `The bot believes ${server}, but the newest mail was checked by ${seen}. Set trust.server to whichever is your provider's. ${who}`;
    return { status: "warning", message };
  }
  const dmarc = resultsOf(resultsFields, server).find(({ method }) => method === "dmarc");
  const said = dmarc ? ` Of the newest it said dmarc=${dmarc.result}.` : "";
  return { status: "ok", message: `${who} The bot believes what ${server} says of who wrote a mail.${said}` };
}

import { parseHead } from "../mail/reading/mime.ts";
import { judgeOf, verdictOf } from "../mail/reading/verdict.ts";
import { serverBehind } from "../mail/reading/verifiers.ts";
import type { Site } from "../mail/types.ts";
import type { Finding } from "./finding.ts";

const HOW_TO_LEARN = "Send the bot a mail from another provider and check again";

/** Reads the verdict on the mailbox's newest mail, as the bot would. */
export async function checkTrust(
  { trustedServer }: Site,
  newest: Buffer | null,
): Promise<Omit<Finding, "name">> {
  const { headers } = await parseHead(newest ?? Buffer.alloc(0));
  const seen = judgeOf(headers);
  if (trustedServer === null) {
    const advice =
      seen === null
        ? `${HOW_TO_LEARN}, to learn what to set it to.`
        : `The newest mail was checked by ${seen}. If that is your provider's server, add trust: { server: ${seen} }`;
    return { status: "warning", message: `trust.server is not set, so a forged From is believed. ${advice}` };
  }
  if (seen !== null && seen !== serverBehind(trustedServer)) {
    const message = `trust.server is ${trustedServer}, but the newest mail was checked by ${seen}. Set it to whichever is your provider's.`;
    return { status: "warning", message };
  }
  const dmarc = verdictOf(headers, trustedServer).find(({ method }) => method === "dmarc");
  return dmarc
    ? {
        status: "ok",
        message: `The bot believes what ${trustedServer} says of who wrote a mail. Of the newest it said dmarc=${dmarc.result}.`,
      }
    : {
        status: "warning",
        message: `The bot found no DMARC verdict from ${trustedServer} on the newest mail, so it cannot tell that forgery would be seen. ${HOW_TO_LEARN}.`,
      };
}

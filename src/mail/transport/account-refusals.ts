/** Replies to RCPT or DATA that blame the bot's account, and would meet any other letter too. */

/** 5.4.5 is congestion (RFC 3463), which Gmail sends for its cap. Others must say that it is the sending that is limited. */
const QUOTA_SPENT =
  /^\d{3}[ -]5\.4\.5\b|OutboundSpam|(?:send(?:ing|er)|submission|outbound|outgoing|relay|daily|hourly|per (?:day|hour))(?:\W*\w+){0,2}?\W*(?:limit|quota)|(?:limit|quota)(?: \w+){0,3} (?:sending|per (?:day|hour))/i;

/** x.1.7 and x.1.8 are about the sender's address, and 5.7.7xx are Microsoft's blocks on a sender. */
const ACCOUNT_BARRED =
  /^(?:421|530)\b|^\d{3}[ -](?:[45]\.1\.[78]|5\.7\.7\d\d)\b|(?:sender address|client host|helo command) rejected|authentication required|SendAsDenied|(?:your|sender'?s?|sending) (?:account|mailbox)(?: \w+){0,3} (?:blocked|suspended|disabled|locked)/i;

/** No such address, a full or closed mailbox, or too large a letter (RFC 3463). */
const ONE_RECIPIENT_OR_LETTER = /^\d{3}[ -][45]\.(?:1\.(?:[1236]|10)|2\.[123]|3\.4)\b/;
const NO_SUCH_ADDRESS = /^\d{3}[ -]5\.1\.[123]\b/;

/** Servers echo the address that they refuse, whole or in part, and anyone can choose the words in theirs. */
function withoutAddresses(reply: string, recipients: readonly string[]): string {
  const parts = new Set(recipients.flatMap((address) => address.toLowerCase().split("@")));
  return reply
    .replace(/"[^"]{0,200}"@/g, "@")
    .replace(/[^\s<>()[\]:;,"']+/g, (word) =>
      word.includes("@") || (/\D\D/.test(word) && parts.has(word.toLowerCase().replace(/\.+$/, "")))
        ? ""
        : word,
    );
}

export function saysQuotaIsSpent(reply: string): boolean {
  return QUOTA_SPENT.test(withoutAddresses(reply, []));
}

export function blamesAccount(reply: string, recipients: readonly string[] = []): boolean {
  const words = withoutAddresses(reply, recipients);
  return !NO_SUCH_ADDRESS.test(reply) && (QUOTA_SPENT.test(words) || ACCOUNT_BARRED.test(words));
}

/** Also true of a reason that is no server's reply. */
export function blamesRecipientOrLetter(reply: string): boolean {
  return !/^\d{3}/.test(reply) || ONE_RECIPIENT_OR_LETTER.test(reply);
}

/** Equal for like replies, whose words may hold addresses, times and queue numbers. */
export function gistOf(reply: string): string {
  return /^\d{3}(?:[ -]\d\.\d+\.\d+)?/.exec(reply)?.[0] ?? reply;
}

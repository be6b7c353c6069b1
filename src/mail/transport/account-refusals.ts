/** Replies to RCPT or DATA that blame the bot's account, and would meet any other letter too. */

/** 5.4.5 is congestion (RFC 3463), which Gmail sends for its cap. Others must say that it is the sending that is limited. */
const QUOTA_SPENT =
  /^\d{3}[ -]5\.4\.5\b|OutboundSpam|(?:send(?:ing|er)|submission|outbound|outgoing|relay|daily|hourly|per (?:day|hour))(?:\W*\w+){0,2}?\W*(?:limit|quota)|(?:limit|quota)(?: \w+){0,3} (?:sending|per (?:day|hour))/i;

/** x.1.7 and x.1.8 are about the sender's address, and 5.7.7xx are Microsoft's blocks on a sender. */
const ACCOUNT_BARRED =
  /^(?:421|530)\b|^\d{3}[ -](?:[45]\.1\.[78]|5\.7\.7\d\d)\b|(?:sender address|client host|helo command) rejected|authentication required|SendAsDenied|(?:your|sender'?s?|sending) (?:account|mailbox)(?: \w+){0,3} (?:blocked|suspended|disabled|locked)/i;

export function saysQuotaIsSpent(reply: string): boolean {
  return QUOTA_SPENT.test(reply);
}

export function blamesAccount(reply: string): boolean {
  return saysQuotaIsSpent(reply) || ACCOUNT_BARRED.test(reply);
}

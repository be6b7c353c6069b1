import MailComposer from "nodemailer/lib/mail-composer";

const SHORT_LINES = /^(?:[ -~]{1,76}(?:\n+|$))+$/;
const ADDRESS = /^[a-z]+@[a-z.]+$/;
const ID = /^<[\w.@-]{1,60}>$/;

/** Whether there is nothing in a mail to encode, quote or fold. */
function isPlain({ from, to, subject, text, messageId, date, inReplyTo, references, ...others }) {
  const fields = [
    [from?.name, /^\w{1,20}$/],
    [from?.address, ADDRESS],
    [to, ADDRESS],
    [subject, /^\w[\w :#]{0,60}\w$/],
    [text, SHORT_LINES],
    [messageId, ID],
    [inReplyTo ?? messageId, ID],
  ];
  return (
    date instanceof Date &&
    references === inReplyTo &&
    Object.keys(others).length === 0 &&
    fields.every(([value, pattern]) => typeof value === "string" && pattern.test(value))
  );
}

/** Takes nodemailer's fields. The tests send tens of thousands of plain mails, which are spelt out here as it would. */
export async function mime(fields) {
  if (!isPlain(fields)) return new MailComposer(fields).compile().build();
  const { from, to, subject, text, messageId, date, inReplyTo } = fields;
  const lines = [
    `From: ${from.name} <${from.address}>`,
    `To: ${to}`,
    ...(inReplyTo ? [`In-Reply-To: ${inReplyTo}`, `References: ${inReplyTo}`] : []),
    `Subject: ${subject}`,
    `Message-ID: ${messageId}`,
    `Date: ${date.toUTCString().replace("GMT", "+0000")}`,
    "Content-Transfer-Encoding: 7bit",
    "MIME-Version: 1.0",
    "Content-Type: text/plain; charset=utf-8",
    "",
    text,
  ];
  return Buffer.from(lines.join("\r\n") + (text.endsWith("\n") ? "" : "\r\n"));
}

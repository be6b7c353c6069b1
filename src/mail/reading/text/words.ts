import type { Message } from "../../types.ts";
import type { Mailbox } from "../headers.ts";
import type { Mail } from "../mime.ts";
import { normalise } from "../normalise.ts";
import { markBoilerplate } from "./boilerplate.ts";
import { withFootersApart } from "./footers.ts";
import { withDividersApart } from "./header-blocks.ts";
import { htmlToPlain } from "./html.ts";
import { type Line, hasQuoteMark, isQuoted, joinLines, splitLines } from "./lines.ts";
import { markQuotes, markTrailingQuote } from "./quotes.ts";
import { markSignOffs } from "./sign-offs.ts";

type Words = Pick<Message, "ownWords" | "stretches" | "body">;

interface Setting {
  author: Mailbox;
  /** The mail answers another, so what looks like an old mail in it probably is one. */
  isInThread: boolean;
}

/** Signs that the client's plain part lost something that its HTML kept. */
const LOSSES: readonly ((mail: Mail) => boolean)[] = [
  ({ plain, html }) => !/^>/m.test(plain) && /<blockquote|yahoo_quoted/i.test(html),
  ({ plain, html }) => /gmail_signature|id="?Signature/.test(html) && !/^--\s?$/m.test(plain),
  ({ html }) => /<(?:s|strike|del)[\s>]|line-through/i.test(html),
  // Samsung's client drops every line break, so that its tagline runs into the author's last word.
  ({ plain }) =>
    /[\p{L}\p{N}.!?](?:Sent from|Envoyé d|Enviado d|Inviato d|Von meinem|Verzonden van)/u.test(plain),
  // Outlook doubles every line break, so that lines look like paragraphs.
  ({ plain }) => /\n\n[ \u00A0]\n\n/.test(plain),
];

/** What clients write in the plain part for an element of the HTML. */
const STAND_INS: readonly (readonly [written: RegExp, element: RegExp])[] = [
  [/\*[^*]{1,2000}\*/, /<(?:b|strong|i|em|h\d)[\s>]|font-(?:weight|style)/i],
  [/(?<!\S)([/_])\S[^/_]{0,2000}\1(?!\w)/, /<(?:i|em|u)[\s>]/i],
  [/\[(?:image|cid):|<#/, /<img/i],
];
/** Enough of a text's start to tell it from another. */
const OPENING = 20;

/** What the author wrote. HTML is converted only when the plain part will not do. */
export function readWords(mail: Mail, setting: Setting): Words {
  if (mail.html === "") return readText(mail.plain, setting);
  const plain = LOSSES.some((isLost) => isLost(mail)) ? null : readText(mail.plain, setting);
  const readHtml = (): Words => readText(htmlToPlain(mail.html), setting);
  if (!plain?.ownWords) return readHtml();

  const { ownWords } = plain;
  const hasStandIns = STAND_INS.some(
    ([written, element]) => written.test(ownWords) && element.test(mail.html),
  );
  const [firstLine = ""] = ownWords.slice(0, OPENING).split("\n", 1);
  if (!hasStandIns && mail.html.includes(firstLine)) return plain;
  // A plain part that says something else, such as that there is no plain text, is no version of the mail.
  const html = readHtml();
  const isCleaner = hasStandIns || openingOf(html) !== openingOf(plain);
  return isCleaner && html.ownWords ? html : plain;
}

function openingOf({ ownWords }: Words): string {
  return ownWords.replace(/\P{L}+/gu, "").slice(0, OPENING);
}

/** What a new mail of these words would propose. */
export function readTyped(text: string, name: string): string {
  return readText(text, { author: { name, address: "" }, isInThread: false }).body;
}

function readText(text: string, { author, isInThread }: Setting): Words {
  const lines = splitLines(withDividersApart(withFootersApart(withoutArmour(normalise(text)))));
  markQuotes(lines);
  markBoilerplate(lines);
  markSignOffs(lines, author);
  if (isInThread) markTrailingQuote(lines);
  // The two readings err in opposite directions: a vote must not come from a quote, nor a proposal lose a line.
  return {
    ownWords: joinLines(lines, isOwn),
    stretches: stretchesOf(lines),
    body: joinLines(lines, belongsInBody),
  };
}

function isOwn({ role }: Line): boolean {
  return role === "own";
}

function stretchesOf(lines: readonly Line[]): Words["stretches"] {
  const runs: { quoted: Line[]; own: Line[] }[] = [];
  for (const line of lines) {
    const isQuote = isQuoted(line) && line.text !== "";
    const last = runs.at(-1);
    const run = last && !(isQuote && last.own.length > 0) ? last : { quoted: [], own: [] };
    if (run !== last) runs.push(run);
    if (isQuote) run.quoted.push(line);
    else if (run.own.length > 0 || (isOwn(line) && line.text !== "")) run.own.push(line);
  }
  const last = runs.at(-1);
  const below = last?.own.length === 0 ? quoteIn(last.quoted) : "";
  return runs
    .filter(({ own }) => own.length > 0)
    .map(({ quoted, own }, index, { length }) => ({
      quote: quoteIn(quoted),
      words: joinLines(own, isOwn),
      ...(index === length - 1 && below !== "" && { below }),
    }));
}

function quoteIn(lines: readonly Line[]): string {
  return lines.flatMap(({ text }) => (hasQuoteMark(text) ? text.replace(/^[\s>|]+/, "") : [])).join("\n");
}

function belongsInBody({ role, isInSignOff }: Line): boolean {
  return role !== "old mail" && role !== "boilerplate" && !isInSignOff;
}

/** The text inside an inline PGP signature (RFC 9580, section 7). */
function withoutArmour(text: string): string {
  if (!text.includes("-----BEGIN PGP SIGNED MESSAGE-----")) return text;
  return text
    .replace(/^-----BEGIN PGP SIGNED MESSAGE-----\n(?:\w{1,20}: .*\n){0,5}/m, "")
    .replace(/^- (?=-|From )/gm, "");
}

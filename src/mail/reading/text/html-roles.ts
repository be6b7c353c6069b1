import type { Tag } from "./html-events.ts";

/** What an element means for the text. `old mail` marks a start only: Outlook does not enclose its quote. */
export type HtmlRole = "hidden" | "old mail" | "quote" | "paragraph" | "block" | "inline";

const HIDDEN_TAGS = new Set(["head", "script", "style", "template", "title", "xml", "s", "strike", "del"]);
const PARAGRAPH_TAGS = new Set(["p", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "table"]);
const BLOCK_TAGS = new Set(
  "address article body center dd div dl dt footer header hr html li ol pre section tr ul".split(" "),
);

// Outlook on the web adds "x_" to the classes and ids of the mail that it quotes.
const SIGNATURE =
  /(?:^| )(?:gmail_signature(?:_prefix)?|moz-signature|signature|ms-outlook-mobile-signature|protonmail_signature_block|composer_signature)(?: |$)/;
/** The id of the banner that Avast and AVG add in webmail. */
const SCANNER_BANNER = "dab4fad8-2dd7-40bb-a1b8-4e2aa1f9fdf2";
const OLD_MAIL =
  /(?:^| )(?:divrplyfwdmsg|olk_src_body_section|stopspelling|mail-editor-reference-message-container|moz-forward-container|zwchr|zmail_extra|originalmessage)(?: |$)/;
const QUOTE = /yahoo_quoted|(?:^| )(?:quoted-text|elided-text|plainmail-quote)(?: |$)/;
/** Text that is struck out is text that its author does not mean. */
const INVISIBLE = /display: ?none|text-decoration[a-z-]{0,9}:[^;]{0,30}line-through/;
const LEFT_BAR = /border-left: ?(?:[1-9]|solid|#)/;
const NO_MARGIN = /margin(?:-bottom)?: ?0(?:[a-z]{2})? ?(?:;|$)/;
/** How Gmail and Apple Mail write the author's own indented text. */
const INDENT = /margin: ?0(?:px)? 0(?:px)? 0(?:px)? 40px; ?border: ?(?:none|medium)/;

export function isList(name: string): boolean {
  return name === "ol" || name === "ul";
}

export function roleOf({ name, attributes }: Tag, isInList: boolean): HtmlRole {
  if (HIDDEN_TAGS.has(name)) return "hidden";
  const labels = `${attributes.get("class") ?? ""} ${attributes.get("id") ?? ""}`.toLowerCase();
  const style = attributes.get("style")?.toLowerCase() ?? "";

  if (SIGNATURE.test(labels) || labels.includes(SCANNER_BANNER) || INVISIBLE.test(style)) return "hidden";
  if (OLD_MAIL.test(labels)) return "old mail";
  if (name === "blockquote" && !INDENT.test(style)) return "quote";
  if (QUOTE.test(labels) || (name === "div" && LEFT_BAR.test(style))) return "quote";
  // Outlook writes each line as a paragraph without margins, and a blank line as an empty one.
  if (name === "p" && (labels.includes("mso") || NO_MARGIN.test(style))) return "block";
  // A list is set off like a paragraph, unless it is nested in another.
  if (PARAGRAPH_TAGS.has(name) || (isList(name) && !isInList)) return "paragraph";
  return BLOCK_TAGS.has(name) ? "block" : "inline";
}

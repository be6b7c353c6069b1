import type { Introduction } from "./attributions.ts";
import { type Line, hasQuoteMark, skipBlanks, textAt } from "./lines.ts";

type Field = "from" | "date" | "to" | "subject";

const LABELS: readonly (readonly [Field, string])[] = [
  [
    "from",
    "from|von|de|da|van|från|fra|frá|od|lähettäjä|feladó|kimden|gönderen|de la|от|от кого|від|από|מאת|发件人|寄件者|差出人|보낸 사람",
  ],
  [
    "date",
    "date|sent|datum|gesendet|envoyé|enviado|enviado el|enviada|enviada em|fecha|data|inviato|verzonden",
  ],
  ["date", "skickat|sendt|dato|wysłano|odesláno|lähetetty|elküldve|gönderildi|tarih|trimis|отправлено|дата"],
  ["date", "надіслано|στάλθηκε|נשלח|发送时间|日期|时间|寄件日期|送信日時|日付|보낸 날짜"],
  [
    "to",
    "to|cc|reply-to|an|à|a|para|aan|till|til|do|komu|vastaanottaja|címzett|kime|кому|προς|אל|收件人|收件者|宛先|받는 사람",
  ],
  [
    "subject",
    "subject|betreff|objet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat|předmět|aihe|tárgy|konu",
  ],
  ["subject", "subiect|тема|θέμα|נושא|主题|主旨|件名|제목"],
];
const FIELDS = new Map(LABELS.flatMap(([field, labels]) => labels.split("|").map((label) => [label, field])));
const LABELLED = /^\*{0,2}(\p{L}[\p{L}\p{M} -]{0,19}?) ?\*{0,2}[:：]/u;
const STAMP = /\d:\d\d|(?:19|20)\d\d/;
const CLOCK = /\d[:.h]\d\d/;
const FULL_STAMP = /(?:19|20)\d\d.{0,20}\d[:.h]\d\d/;
const MOST_LINES = 14;

const OLD_MAIL = [
  "original (?:message|e-?mail)|forwarded (?:message|by .{1,99})|reply message|message (?:d'origine|original|transféré)",
  "(?:ursprüngliche|weitergeleitete) nachricht|original-?nachricht|mensaje (?:original|reenviado)",
  "mensagem (?:original|encaminhada)|messaggio (?:originale|inoltrato)|(?:oorspronkelijk|doorgestuurd) bericht",
  "(?:ursprungligt|vidarebefordrat) meddelande|originalmeddelande|oprindelig meddelelse|opprinnelig melding",
  "alkuperäinen viesti|(?:wiadomość oryginalna|oryginalna wiadomość)|původní (?:zpráva|e-mail)|original",
  "(?:исходное|пересылаемое|пересланное) сообщение|原始邮件|转发的?邮件|原始郵件|元のメッセージ|転送メッセージ",
].join("|");
const DIVIDER = new RegExp(
  String.raw`^\*?[-_=‐]{2,60} ?(?:${OLD_MAIL})(?: from .{1,200})? ?[-_=‐]{2,60}`,
  "i",
);
const ANY_DIVIDER = /^\*?[-_=‐]{3,60} ?\p{L}(?:[^-_=\n]|-\p{L}){2,60} ?[-_=‐]{3,60}/u;
const ADDRESS_FIELD = String.raw`\*{0,2}\p{L}[\p{L}\p{M} -]{0,19}?\*{0,2}[:：][^@\n:]{0,100}@`;
const LABELLED_ADDRESS = new RegExp(`^${ADDRESS_FIELD}`, "u");
/** Yahoo's plain part has all of its fields on one line. */
const RUN_TOGETHER = new RegExp(String.raw`^${ADDRESS_FIELD}[^\s>]{1,100}> ?${ADDRESS_FIELD}.*[:：]`, "u");
const LONGEST_FIELDS = 600;
const GLUED_DIVIDER = new RegExp(
  String.raw`-{5}(?<=[^\s>*|-] ?-{5})-{0,20} ?(?:(?:${OLD_MAIL}) ?-{5}|[^-\n]{3,60}-{5,25} ?(?=${ADDRESS_FIELD}))`,
  "giu",
);
const FORWARD_NOTICE =
  /^(?:begin forwarded message|anfang der weitergeleiteten nachricht|début du message (?:transféré|réexpédié)|inicio del mensaje reenviado|inizio messaggio inoltrato|begin doorgestuurd bericht) ?:$/i;

/** What stands for an old mail's start where only the markup of an HTML mail shows it. */
export const OLD_MAIL_DIVIDER = "-----Original Message-----";

/** Samsung's client runs the author's last line into the divider. */
export function withDividersApart(text: string): string {
  return text.includes("-----") ? text.replace(/^.+/gm, setDividerApart) : text;
}

function setDividerApart(line: string): string {
  return hasQuoteMark(line) ? line : line.replace(GLUED_DIVIDER, "\n$&");
}

/** The divider or the From/Sent/To/Subject block that begins at a line. */
export function headerBlockAt(lines: readonly Line[], start: number): Introduction | null {
  const first = textAt(lines, start);
  if (DIVIDER.test(first) || FORWARD_NOTICE.test(first)) return { end: start + 1, isCertain: true };
  if (ANY_DIVIDER.test(first)) return dividerAt(lines, start);
  const label = labelOf(first);
  if (label === undefined) return null;
  if (RUN_TOGETHER.test(first.slice(0, LONGEST_FIELDS))) return { end: start + 1, isCertain: true };
  const known = FIELDS.has(label) ? knownBlockAt(lines, start) : null;
  return known?.isCertain ? known : (foreignBlockAt(lines, start, FIELDS.has(label)) ?? known);
}

/** In any language, it is some words between dashes, and then a labelled address or a mail's fields in any order. */
function dividerAt(lines: readonly Line[], start: number): Introduction | null {
  const beside = textAt(lines, start).replace(ANY_DIVIDER, "").trim();
  const below = skipBlanks(lines, start + 1);
  if (LABELLED_ADDRESS.test(beside || textAt(lines, below))) return { end: start + 1, isCertain: true };
  const kinds = new Set(fieldsAt(lines, below).flatMap((text) => FIELDS.get(labelOf(text) ?? "") ?? []));
  return foreignBlockAt(lines, below, true) ?? (kinds.size >= 2 ? { end: below, isCertain: false } : null);
}

function knownBlockAt(lines: readonly Line[], start: number): Introduction | null {
  const values = new Map<Field, string>();
  let end = start;
  // Fields may be wrapped or double-spaced, so two lines between them do not end the block.
  for (let index = start; index < start + MOST_LINES && index <= end + 2; index += 1) {
    const text = textAt(lines, index);
    const label = labelOf(text);
    const field = label === undefined ? undefined : FIELDS.get(label);
    if (field && !values.has(field)) values.set(field, text);
    if (field || text.includes("@")) end = index + 1;
  }
  // Three fields will do even if the label of From is not a listed one.
  const from = values.get("from");
  const isBlock = values.size >= 3 || (from !== undefined && (values.size === 2 || from.includes("@")));
  if (!isBlock) return null;
  return { end, isCertain: values.size >= 3 && STAMP.test(values.get("date") ?? "") };
}

/**
 * In a language that is not listed, a block is still labelled lines that hold a time and an address. Unless something
 * else shows where it starts, the sender must come first, since the line above may be the author's "Hats: FOR".
 */
function foreignBlockAt(lines: readonly Line[], start: number, isStartKnown: boolean): Introduction | null {
  const second = textAt(lines, start + 1);
  const isAboveDate = FULL_STAMP.test(second) && !second.includes("@") && !FIELDS.has(labelOf(second) ?? "");
  if (!isStartKnown && !isAboveDate && !textAt(lines, start).includes("@")) return null;
  const fields = fieldsAt(lines, start);
  if (fields.length < 3) return null;
  const end = start + fields.length;
  const has = (sign: RegExp): boolean => fields.some((text) => sign.test(text));
  if (has(/\w@\w/) && has(CLOCK)) return { end, isCertain: true };
  // Outlook gives names without addresses, and so might a form in a proposal.
  return fields.length > 3 && has(FULL_STAMP) ? { end, isCertain: false } : null;
}

/** A run of labelled lines, any of which may be wrapped once. */
function fieldsAt(lines: readonly Line[], start: number): string[] {
  const isLabelled = (index: number): boolean => LABELLED.test(textAt(lines, index));
  const fields: string[] = [];
  for (let index = start; index < start + MOST_LINES; index += 1) {
    const text = textAt(lines, index);
    const isWrapped = index > start && text !== "" && isLabelled(index + 1);
    if (!isLabelled(index) && !isWrapped) break;
    fields.push(text.slice(0, LONGEST_FIELDS));
  }
  return fields;
}

function labelOf(text: string): string | undefined {
  return LABELLED.exec(text)?.[1]?.toLowerCase();
}

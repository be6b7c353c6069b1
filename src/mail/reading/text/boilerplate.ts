import { type Line, isRule, mark, markRuleAbove, mayBeOwn, previousText, textAt } from "./lines.ts";

/** A line that may begin something that the author did not type. */
interface Place {
  text: string;
  /** This line and the next few of its paragraph, unwrapped. */
  passage: string;
  /** It begins a paragraph, or follows a rule or a quote. */
  isOpening: boolean;
  isUnderRule: boolean;
  endsParagraph: boolean;
}

interface Boilerplate {
  name: string;
  /** A `tail` runs to the next quote. So does a `notice`, but one above the author's words is one paragraph. */
  extent: "line" | "banner" | "notice" | "tail";
  begins(place: Place): boolean;
}

const SENT =
  "sent|envoyé|enviado|inviato|verzonden|verstuurd|skickat|sendt|wysłan[eo]|odesláno|lähetetty|gesendet|отправлено|надіслано";
const BY_MEANS_OF =
  "from|with|via|using|by|on|de|depuis|avec|à partir|desde|do|da|dal|con|vanaf|van|met|från|fra|z|ze|von|mit|с|со|из|з|minun";
const TAGLINE_SHAPE = new RegExp(
  `^[(<*_ -]{0,3}(?:(?:${SENT}) (?:securely )?(?:${BY_MEANS_OF}) |(?:get|obtenir|télécharger|obtener|obter|scarica) \\[?outlook|from my |outlook (?:for|für|voor) )` +
    "|^(?:von mein|diese nachricht wurde|mit ).*(?:gesendet|versendet)\\.?$|^(?:從我的|从我的|发自我的)|から送信$|에서 보냄$|from mobile$",
  "i",
);
const DEVICE =
  /phone|ipad|ipod|android|galaxy|samsung|huawei|blackberry|mobil|móvil|celular|outlook|windows|yahoo|gmail|proton|tablet|\bmail (?:for|app)|airmail|fastmail|k-9|mailbox|sparrow|superhuman|^(?:sent from my|envoyé de mon|von meinem) [^.]{1,40}$/i;
/** Any mail app's name, where nothing else is on the line. */
const PRODUCT =
  /^\W{0,3}Sent (?:with|via|using|from) \[?\p{Lu}[\p{L}\p{N}.]{1,20}(?: \p{Lu}\p{L}{1,20}){0,2}\]?(?: ?[<(]https?:\S{1,99})?\W{0,3}$/u;
const BANNER =
  /^[[*!⚠ ]{0,9}(?:(?:caution|warning|attention|achtung|notice|external)\b.{0,80}(?:(?:outside|außerhalb) (?:of )?(?:the|your|our|der) (?:organi[sz]ation|company|university|network)|(?:originated|sent|came|is) from outside|external (?:e-?mail|sender|source))|this (?:e-?mail|message) (?:originated|was sent|came|is) from (?:outside|an external)|(?:you|some people who received this message) don't often get e-?mail from|external(?: e-?mail| sender)?[\]*!:. ]{0,9}(?:$|[-:] |use caution|do not))/i;
const BANNER_WORDS =
  /\b(?:links?|attachments?|sender|phishing|suspicious|organi[sz]ation|learn why)\b|https?:/i;
const ABOUT_THIS_MAIL =
  /^[*_ ]{0,3}(?:confidential|disclaimer|legal|important|notice|privileged|(?:the (?:information|contents?) .{0,30})?this (?:electronic )?(?:e-?mail|message|communication|transmission)|diese e-?mail|ce (?:message|courriel)|este (?:mensaje|correo)|if you (?:are not|have received))/i;
const LEGALESE =
  /intended (?:recipient|addressee|(?:solely|only|exclusively) for)|received this .{0,30}(?:in error|by mistake)|(?:is|are|be|contains?) (?:strictly )?(?:confidential|privileged) (?:and|or|information)|attachments? .{0,40}confidential|(?:checked|scanned) for viruses|vertrauliche|confidentiel|confidencial/i;
const FOOTER =
  /^(?:you (?:received|are receiving) this (?:message|e-?mail) because|to unsubscribe from this |to unsubscribe\b.{0,200}(?:@|https?:)|.{0,60} mailing list (?:-- )?\S{1,64}@|[^.]{0,60}: <?\S{1,64}[-+](?:unsubscribe|leave)@)/i;
const RULED_FOOTER = /unsubscribe|listinfo|mailing list.{0,99}(?:@|https?:)|groups\.io links/i;
const PASSAGE_LINES = 5;
const PASSAGE_LENGTH = 600;

const BOILERPLATE: readonly Boilerplate[] = [
  {
    name: "signature",
    extent: "tail",
    begins: ({ text }) => text === "--" || text === "-----BEGIN PGP SIGNATURE-----" || text === "ᐧ",
  },
  {
    name: "list footer",
    extent: "tail",
    begins: ({ passage, isOpening, isUnderRule }) =>
      (isOpening && FOOTER.test(passage)) || (isUnderRule && RULED_FOOTER.test(passage)),
  },
  {
    name: "tagline",
    extent: "line",
    begins: ({ text, isOpening, endsParagraph }) =>
      (isOpening || (endsParagraph && !/^\p{Ll}/u.test(text))) &&
      text.length < 120 &&
      !/\b(?:is|are|must|may|shall|counts?)\b/.test(text) &&
      TAGLINE_SHAPE.test(text) &&
      (DEVICE.test(text) || PRODUCT.test(text)),
  },
  {
    name: "external-mail banner",
    extent: "banner",
    begins: ({ text, passage, isOpening }) => isOpening && (BANNER.test(text) || BANNER.test(passage)),
  },
  {
    name: "disclaimer",
    extent: "notice",
    begins: ({ passage, isOpening }) => isOpening && ABOUT_THIS_MAIL.test(passage) && LEGALESE.test(passage),
  },
];

/** Finds what clients, companies and lists add to a mail. */
export function markBoilerplate(lines: readonly Line[]): void {
  let hasWords = false;
  let index = 0;
  while (index < lines.length) {
    const place = placeAt(lines, index);
    const found = place && BOILERPLATE.find((each) => each.begins(place));
    if (!found) {
      hasWords ||= place !== null && !isRule(place.text);
      index += 1;
      continue;
    }
    const end = endOf(found.extent, lines, index, hasWords);
    markRuleAbove(lines, index, "boilerplate");
    mark(lines, index, end, "boilerplate");
    index = end;
  }
}

function placeAt(lines: readonly Line[], index: number): Place | null {
  if (!isCandidate(lines, index)) return null;
  const text = textAt(lines, index).slice(0, PASSAGE_LENGTH);
  const isUnderRule = isRule(textAt(lines, previousText(lines, index)));
  const isOpening = isUnderRule || !isCandidate(lines, index - 1);
  let passage = text;
  for (
    let next = index + 1;
    isOpening && next < index + PASSAGE_LINES && isCandidate(lines, next);
    next += 1
  ) {
    passage += ` ${textAt(lines, next).slice(0, PASSAGE_LENGTH)}`;
  }
  return { text, passage, isOpening, isUnderRule, endsParagraph: !isCandidate(lines, index + 1) };
}

function isCandidate(lines: readonly Line[], index: number): boolean {
  return mayBeOwn(lines[index]) && textAt(lines, index) !== "";
}

function endOf(
  extent: Boilerplate["extent"],
  lines: readonly Line[],
  start: number,
  hasWords: boolean,
): number {
  const continues = (index: number): boolean => {
    if (extent === "line") return false;
    if (extent === "banner") return isCandidate(lines, index) && continuesBanner(lines, index);
    if (extent === "notice" && !hasWords) return isCandidate(lines, index);
    return lines[index]?.text === "" || isCandidate(lines, index);
  };
  let end = start + 1;
  while (continues(end)) end += 1;
  return isRule(textAt(lines, end)) && isCandidate(lines, end) ? end + 1 : end;
}

/** Gateways do not always leave a blank line between their banner and the author's first words. */
function continuesBanner(lines: readonly Line[], index: number): boolean {
  const above = textAt(lines, index - 1);
  const text = textAt(lines, index);
  const isWrapped = /^\p{Ll}/u.test(text) && !/[.!\]>*]/.test(above.slice(-1));
  return isWrapped || BANNER_WORDS.test(text);
}

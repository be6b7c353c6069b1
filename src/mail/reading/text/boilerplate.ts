import { beginsFooter } from "./footers.ts";
import { type Line, isRule, isSignatureMark, mark, markRuleAbove, textAt } from "./lines.ts";
import { type Place, isCandidate, placeAt, standsApart } from "./places.ts";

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
  /\b(?:links?|attachments?|sender|phishing|suspicious|organi[sz]ation|learn why|virus database)\b|https?:|^www\.|^<#/i;
const ABOUT_THIS_MAIL =
  /^[*_ ]{0,3}(?:confidential|disclaimer|legal|important|notice|privileged|(?:the (?:information|contents?) .{0,30})?this (?:electronic )?(?:e-?mail|message|communication|transmission)|diese e-?mail|ce (?:message|courriel)|este (?:mensaje|correo)|if you (?:are not|have received))/i;
const LEGALESE =
  /intended (?:recipient|addressee|(?:solely|only|exclusively) for)|received this .{0,30}(?:in error|by mistake)|(?:is|are|be|contains?) (?:strictly )?(?:confidential|privileged) (?:and|or|information)|attachments? .{0,40}confidential|(?:checked|scanned) for viruses|vertrauliche|confidentiel|confidencial/i;
const SCANNERS =
  "avast|avg|avira|eset|clamav|mailscanner|sophos|symantec|norton|mcafee|kaspersky|bitdefender|mimecast|barracuda|trend ?micro|proofpoint";
const SCANNER = new RegExp(String.raw`\b(?:${SCANNERS})\b`, "i");
/** A scanner's name may be a word or a player's, so it needs a second sign. */
const SCANNER_SIGN = new RegExp(
  String.raw`anti-?vir|(?:scanned|checked) (?:by|for|with)|(?:[vw]irus|viren).{0,30}www\.|^<?(?:https?://)?www\.(?:${SCANNERS})\.\S*$`,
  "i",
);
const SCANNED =
  /^(?:this (?:e-?mail|message) (?:has been|was|is) (?:scanned by |(?:(?:scanned|checked) for .{0,20}|free (?:from|of) )(?:virus|malware))|scanned (?:by|with) [^.]{0,40}anti-?virus|no virus(?:es)? (?:were )?found in this|virus-free\.)/i;
/** The marks of inline PGP, of a tracking pixel in Gmail, and of groups.io's footer in HTML. */
const OTHER_MARKS = new Set(["-----BEGIN PGP SIGNATURE-----", "ᐧ", "_._,_._,_"]);
/** How people open a line, and no banner does. */
const PERSONAL = /^(?:I\b|(?:FOR|AGAINST)\b|#?\d)|: (?:I|FOR|AGAINST)\b/;
const NARROWEST_WRAP = 30;

const BOILERPLATE: readonly Boilerplate[] = [
  {
    name: "signature",
    extent: "tail",
    begins: ({ text }) => isSignatureMark(text) || OTHER_MARKS.has(text),
  },
  {
    name: "list footer",
    extent: "tail",
    begins: beginsFooter,
  },
  {
    name: "tagline",
    extent: "line",
    begins: ({ text, isOpening, mayBegin, endsParagraph }) =>
      (isOpening || (endsParagraph && mayBegin)) &&
      text.length < 120 &&
      !/\b(?:is|are|must|may|shall|counts?)\b/.test(text) &&
      TAGLINE_SHAPE.test(text) &&
      (DEVICE.test(text) || PRODUCT.test(text)),
  },
  {
    name: "external-mail banner",
    extent: "banner",
    begins: ({ text, passage, isOpening }) =>
      isOpening && (BANNER.test(text) || (!PERSONAL.test(text) && BANNER.test(passage))),
  },
  {
    name: "virus scanner's banner",
    extent: "banner",
    begins: ({ text, passage, mayBegin }) =>
      (mayBegin && SCANNED.test(passage)) ||
      (SCANNER.test(text) && SCANNER_SIGN.test(text) && !PERSONAL.test(text)),
  },
  {
    name: "disclaimer",
    extent: "notice",
    begins: (place) =>
      ABOUT_THIS_MAIL.test(place.passage) &&
      LEGALESE.test(place.passage) &&
      !PERSONAL.test(place.text) &&
      standsApart(place),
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
    // What has a mark of its own leaves the author's closing rule alone.
    if (!isRule(place.text) && !isSignatureMark(place.text)) markRuleAbove(lines, index, "boilerplate");
    mark(lines, index, end, "boilerplate");
    index = end;
  }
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
    if (extent === "notice" && !hasWords)
      return isCandidate(lines, index) && !PERSONAL.test(textAt(lines, index));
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
  const isWrapped =
    above.length >= NARROWEST_WRAP && /^\p{Ll}/u.test(text) && !/[.!\]>*]/.test(above.slice(-1));
  return isWrapped || (BANNER_WORDS.test(text) && !PERSONAL.test(text));
}

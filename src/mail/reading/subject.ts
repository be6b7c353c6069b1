import { splitAddress } from "./headers.ts";

interface Subject {
  /** Without reply marks, forward marks and list tags. */
  subject: string;
  /** It bore a reply mark or a forward mark. */
  isReply: boolean;
  isForward: boolean;
}

const REPLY_WORDS =
  "re|aw|antw|antwort|sv|vs|odp|res|rif|r|ref|réf|rép|ynt|vá|atb|отв|ответ|απ|σχετ|השב|回复|回覆|答复|返信|답장|회신";
const FORWARD_WORDS = "fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|ilt|пересл|πρθ|转发|轉寄|転送|전달";
const COUNT = String.raw`(?: ?[[(]\d{1,4}[\])]|[\^*]\d{1,4})?`;
const REPLY_MARK = new RegExp(`^(?:${REPLY_WORDS})${COUNT} ?[:：] ?`, "i");
const FORWARD_MARK = new RegExp(`^(?:${FORWARD_WORDS})${COUNT} ?[:：] ?`, "i");
const ENCLOSED_FORWARD = /^\[fwd?:|\(fwd\)$/i;
const ENCLOSED_TAG =
  /^(?:\[[^\]]{0,80}\]|【[^】]{0,80}】|[*({]{1,5} ?(?:spam|external|ext)\?? ?[*)}]{1,5}):? ?/i;
const TRAILING_TAG = / ?(?:\[(?:external|ext|spam)\]|\(fwd\))$/i;
const BARE_TAG = /^([A-Z][A-Z-]{1,19}): ?/;
const WELL_KNOWN_TAGS = new Set(["BUS", "DIS", "OFF", "EXT", "EXTERNAL", "SPAM"]);
/** Short words in capitals with which people, not lists, begin a subject. */
const NEVER_TAGS = new Set(["VOTE", "RULE", "HELP"]);
const LONGEST_UNKNOWN_TAG = 4;
const LABEL_OR_TAG = /^(?:\[|\p{L}{1,20}(?: \p{L}{1,20})?:)/u;

/** Peels off what clients, lists and gateways put before a subject, in whatever order they did. */
export function readSubject(full: string, list: string | null): Subject {
  let subject = full.replace(TRAILING_TAG, "");
  let isForward = ENCLOSED_FORWARD.test(full);
  let isReply = false;
  for (;;) {
    const reply = REPLY_MARK.exec(subject)?.[0];
    const forward = FORWARD_MARK.exec(subject)?.[0];
    const prefix = reply ?? forward ?? ENCLOSED_TAG.exec(subject)?.[0] ?? bareTag(subject, list);
    if (prefix === undefined) return { subject, isReply: isReply || isForward, isForward };
    isReply ||= reply !== undefined;
    isForward ||= forward !== undefined;
    subject = subject.slice(prefix.length);
  }
}

/** "NOM: Proposal: Hats" has a tag and "HATS: FOR" has none: an unknown tag needs another label after it. */
function bareTag(subject: string, list: string | null): string | undefined {
  const [prefix, tag] = BARE_TAG.exec(subject) ?? [];
  if (prefix === undefined || tag === undefined || NEVER_TAGS.has(tag)) return undefined;
  const isTag =
    WELL_KNOWN_TAGS.has(tag) ||
    (list !== null && tag.toLowerCase() === splitAddress(list).local) ||
    (tag.length <= LONGEST_UNKNOWN_TAG && LABEL_OR_TAG.test(subject.slice(prefix.length)));
  return isTag ? prefix : undefined;
}

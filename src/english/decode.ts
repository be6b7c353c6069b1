import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { splitLines } from "./tidy.ts";

/** A decoder writes U+FFFD for bytes that it cannot read. NUL comes of UTF-16 with no mark, or of binary data. */
const NOT_TEXT = /[\0\uFFFD]/;
const HOW_TO_SAVE =
  'This is not UTF-8 text. Save the file as plain text in UTF-8 (in Notepad, "Save as" and then "Encoding"), ' +
  'and retype any character that shows as "\uFFFD".';

/** The text of a file in UTF-8, or in UTF-16 with its byte-order mark. For any other, where it fails and the fix. */
export function decodeText(bytes: Uint8Array): { text: string } | { line: number; problem: string } {
  const text = legacyHookDecode(bytes);
  const fault = text.search(NOT_TEXT);
  return fault === -1 ? { text } : { line: splitLines(text.slice(0, fault)).length, problem: HOW_TO_SAVE };
}

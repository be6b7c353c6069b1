import { decodeText } from "../language/decode.ts";
import { splitLines } from "../language/tidy.ts";
import { RulesetProblem } from "./problem.ts";

const DOCUMENT_SIGNATURE = /^(?:%PDF-|\{\\rtf|<(?:!doctype|html|\?xml))/i;

/** The text of a ruleset file. Documents and other binary files are refused. */
export function decode(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (DOCUMENT_SIGNATURE.test(text)) {
    throw new RulesetProblem(null, "This is not a plain text file. Save the rules as plain text, in UTF-8.");
  }
  const binaryLine = splitLines(text).findIndex((line) => line.includes("\0")) + 1;
  if (binaryLine > 0) {
    throw new RulesetProblem(
      binaryLine,
      "This holds binary data (a NUL). Save the rules as plain text, in UTF-8.",
    );
  }
  return text;
}

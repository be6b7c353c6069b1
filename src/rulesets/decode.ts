import { decodeText } from "../english/decode.ts";
import { RulesetProblem } from "./problem.ts";

const DOCUMENT_SIGNATURE = /^(?:%PDF-|\{\\rtf|<(?:!doctype|html|\?xml))/i;

/** The text of a file of rules. Documents and other encodings are refused. */
export function decode(bytes: Uint8Array): string {
  const decoded = decodeText(bytes);
  if ("problem" in decoded) throw new RulesetProblem(decoded.line, decoded.problem);
  if (DOCUMENT_SIGNATURE.test(decoded.text)) {
    throw new RulesetProblem(null, "This is not a plain text file. Save the rules as plain text, in UTF-8.");
  }
  return decoded.text;
}

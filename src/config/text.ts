import { readFileSync } from "node:fs";
import { decodeText } from "../english/decode.ts";
import { UserError } from "./user-error.ts";

const READ_FAULTS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read by this user",
};

/** Reads a text file. `complain` words the error for one that cannot be opened, given the fault. */
export function readText(path: string, complain: (fault: string) => string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown fault";
    throw new UserError(complain(READ_FAULTS[code] ?? `cannot be read (${code})`));
  }
  const decoded = decodeText(bytes);
  if ("problem" in decoded) throw new UserError(`${path}, line ${decoded.line}: ${decoded.problem}`);
  return decoded.text.replace(/\r\n?/g, "\n");
}

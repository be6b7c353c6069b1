import { readFileSync } from "node:fs";
import { decodeText } from "../language/decode.ts";
import { UserError } from "./user-error.ts";

const READ_FAULTS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read by this user",
};

/** Reads a text file as any editor saves it. `complain` words the error, given the fault. */
export function readText(path: string, complain: (fault: string) => string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown fault";
    throw new UserError(complain(READ_FAULTS[code] ?? `cannot be read (${code})`));
  }
  return decodeText(bytes).replace(/\r\n?/g, "\n");
}

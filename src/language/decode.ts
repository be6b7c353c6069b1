import iconv from "iconv-lite";
import { detect } from "jschardet";

const ENCODINGS = ["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1252"];

/** The text of a file as any editor saves it. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? "utf-8");
}

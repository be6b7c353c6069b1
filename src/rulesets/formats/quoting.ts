import { tidyLine } from "../../english/tidy.ts";

/** A name or title as a JSON string, for one that would not read back the same if it were written bare. */
export function quote(value: string): string {
  const quoted = JSON.stringify(value);
  return survivesTidying(quoted) ? quoted : quoted.replace(/[^ -~]|(?<= ) /g, escapeCodeUnit);
}

export function unquote(written: string): string {
  if (!written.startsWith('"')) return written;
  try {
    const value: unknown = JSON.parse(written);
    return typeof value === "string" ? value : written;
  } catch {
    // Written by a person, and merely begins with a quotation.
    return written;
  }
}

export function canBeBare(value: string): boolean {
  return value !== "" && !value.startsWith('"') && survivesTidying(value);
}

function survivesTidying(value: string): boolean {
  return tidyLine(value) === value && !/\p{Surrogate}/u.test(value);
}

function escapeCodeUnit(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

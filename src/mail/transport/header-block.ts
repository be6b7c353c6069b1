import mailsplit, { type HeaderLine } from "@zone-eu/mailsplit";

interface HeaderField {
  /** In lower case. */
  name: string;
  /** Unfolded, and not decoded. */
  value: string;
  /** The field as it was written, one character a byte. */
  source: string;
}

/** Parts a mail's headers from its body and decodes neither, for those who must keep the bytes. */
export function splitMail(raw: Buffer): { fields: HeaderField[]; body: Buffer } {
  const text = raw.toString("latin1");
  const blankLine = /(?:^|\r?\n)\r?\n/.exec(text);
  // Some servers take a lone CR for the end of a line, and would find a field in the rest.
  const head = text.slice(0, blankLine?.index).replace(/\r(?!\n)/g, " ");
  const fields = new mailsplit.Headers(Buffer.from(head, "latin1"))
    .getList()
    .filter(({ key }) => key !== "")
    .map(toField);
  return {
    fields,
    body: raw.subarray(blankLine === null ? raw.length : blankLine.index + blankLine[0].length),
  };
}

/** The value of the topmost field with this name, or "" if there is none. */
export function headerValue(fields: HeaderField[], name: string): string {
  return fields.find((field) => field.name === name.toLowerCase())?.value ?? "";
}

function toField({ key, line }: HeaderLine): HeaderField {
  const value = line.slice(line.indexOf(":") + 1).replaceAll("\r\n", "");
  return { name: key, value: value.trim(), source: line };
}

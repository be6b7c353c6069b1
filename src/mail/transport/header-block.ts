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
  const fields = text
    .slice(0, blankLine?.index)
    .replace(/\r(?!\n)/g, " ")
    .split(/\r?\n(?![ \t])/)
    .filter((source) => source.includes(":"))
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

function toField(source: string): HeaderField {
  const colon = source.indexOf(":");
  const lines = source.split(/\r?\n/);
  return {
    name: source.slice(0, colon).trim().toLowerCase(),
    value: lines
      .join("")
      .slice(colon + 1)
      .trim(),
    source: lines.join("\r\n"),
  };
}

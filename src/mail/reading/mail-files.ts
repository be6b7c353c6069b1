import { closeSync, openSync, readFileSync, readSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { headerValue, splitMail } from "../transport/header-block.ts";
import { timeOfDateHeader, timeOfSeparator } from "./mail-times.ts";

export interface MailFile {
  /** The file's path, followed by "#2" for the second mail of an mbox. */
  source: string;
  raw: Buffer;
  /** The mbox separator's time, else the Date header's. */
  time: number | null;
}

const CHUNK_BYTES = 64 * 1024;
/** As its three UTF-8 bytes. Files are read as Latin-1, which keeps every byte as it is. */
const BYTE_ORDER_MARK = /^\u00EF\u00BB\u00BF/;
const SEPARATOR = /^From \S.{0,200} \d\d?:\d\d/;
const MAIL_EXTENSION = /\.(?:eml|mbox)$/i;
const FIELD = /^[!-9;-~]{1,80}:/;

/** The mails in .eml files, mbox files and folders of them, one at a time. Every path is checked first. */
export function readMailFiles(paths: string[]): Iterable<MailFile> {
  const files = paths.flatMap(filesAt);
  return {
    *[Symbol.iterator]() {
      for (const file of files) yield* mailsIn(file);
    },
  };
}

function filesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    throw new Error(
      `There is no file or folder at ${path}. Name an .eml file, an mbox file or a folder of them.`,
    );
  }
  if (!stats.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .toSorted()
    .map((name) => join(path, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile() && isMail(file));
}

/** Maildirs and list archives name their files freely, so a file without a mail's extension is judged by its start. */
function isMail(file: string): boolean {
  if (MAIL_EXTENSION.test(file)) return true;
  const start = startOf(file);
  const { fields } = splitMail(Buffer.from(start, "latin1"));
  return isMbox(start) || (FIELD.test(start) && headerValue(fields, "From").includes("@"));
}

function isMbox(start: string): boolean {
  return start.trimStart().startsWith("From ");
}

function* mailsIn(file: string): Generator<MailFile> {
  if (isMbox(startOf(file))) yield* mailsInMbox(file);
  else yield toMail(file, readFileSync(file, "latin1").replace(BYTE_ORDER_MARK, ""), null);
}

function* mailsInMbox(file: string): Generator<MailFile> {
  let count = 0;
  let separator: string | null = null;
  let lines: string[] = [];
  const finish = (finished: string): MailFile => {
    count += 1;
    const text = lines.join("").replace(/(?<=\n)\r?\n$/, "");
    return toMail(`${file}#${count}`, text, timeOfSeparator(finished));
  };

  for (const line of linesOf(file)) {
    if (separator === null) {
      if (line.trim() !== "") separator = line;
    } else if (isSeparator(line, lines.at(-1))) {
      yield finish(separator);
      separator = line;
      lines = [];
    } else {
      lines.push(line.replace(/^>(?=>*From )/, ""));
    }
  }
  if (separator !== null) yield finish(separator);
}

/** Not every writer escapes "From " in a body, so a separator must also look like one. */
function isSeparator(line: string, above: string | undefined): boolean {
  if (!line.startsWith("From ")) return false;
  if (SEPARATOR.test(line) && timeOfSeparator(line) !== null) return true;
  return above?.trim() === "" && /^From (?:\S+@\S+|-|MAILER-DAEMON)\s*$/.test(line.slice(0, 300));
}

function toMail(source: string, text: string, time: number | null): MailFile {
  const raw = Buffer.from(text.replace(/\r?\n/g, "\r\n"), "latin1");
  return { source, raw, time: time ?? timeOfDateHeader(headerValue(splitMail(raw).fields, "Date")) };
}

function startOf(file: string): string {
  const [first = ""] = chunksOf(file);
  return first;
}

/** Each line with its ending. */
function* linesOf(file: string): Generator<string> {
  let unfinished = "";
  for (const chunk of chunksOf(file)) {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
      yield unfinished + chunk.slice(start, end + 1);
      unfinished = "";
      start = end + 1;
    }
    unfinished += chunk.slice(start);
  }
  if (unfinished !== "") yield unfinished;
}

function* chunksOf(file: string): Generator<string> {
  const descriptor = openSync(file, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const next = (): string => buffer.toString("latin1", 0, readSync(descriptor, buffer));
  try {
    for (let chunk = next().replace(BYTE_ORDER_MARK, ""); chunk !== ""; chunk = next()) yield chunk;
  } finally {
    closeSync(descriptor);
  }
}

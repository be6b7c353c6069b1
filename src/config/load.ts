import { resolve } from "node:path";
import type { z } from "zod";
import { UserError } from "./user-error.ts";
import { findConflicts, type Problem } from "./conflicts.ts";
import { type KeyPath, parseConfigText } from "./document.ts";
import { type Config, configSchema } from "./schema.ts";
import { readText } from "./text.ts";

/** `shownPath` stops short of a key that may be part of a password. */
type Report = Problem & { shownPath?: KeyPath };

const SECRET_KEYS = new Set<PropertyKey | undefined>(["imap", "smtp", "heartbeat", "drafter"]);

/**
 * Reads a config file, or throws a UserError with a line for each mistake.
 * It reads no variable and no secret: `imapSettings` and `smtpSettings` do, for the commands that connect.
 */
export function loadConfig(path: string): Config {
  const text = readText(path, (fault) => `The config file ${path} ${fault}. "nomicbot init" writes one.`);
  return parseConfig(text, path);
}

/** Reads the text of a config as if it were the file at `path`. */
export function parseConfig(text: string, path: string): Config {
  const document = parseConfigText(text, path);
  const result = configSchema(resolve(path)).safeParse(document.data ?? {});
  const reports: Report[] = result.success ? findConflicts(result.data) : result.error.issues.map(toReport);
  if (result.success && reports.length === 0) return result.data;

  const lines = reports
    .map((report) => ({ ...report, line: document.lineOf(report.path) }))
    .sort((a, b) => a.line - b.line)
    .map((report) => `${path}:${report.line}: ${keyName(report.shownPath ?? report.path)} ${report.message}`);
  throw new UserError(lines.join("\n"));
}

function toReport(issue: z.core.$ZodIssue): Report {
  const { path, message } = issue;
  const { found, hideKey }: { found?: string; hideKey?: boolean } =
    (issue.code === "custom" && issue.params) || {};
  if (hideKey === true) return { path, message, shownPath: path.slice(0, -1) };
  const mayBeSecret = SECRET_KEYS.has(path[0]);
  return {
    path,
    message: found === undefined || mayBeSecret ? message : `${message} It is ${JSON.stringify(found)}.`,
  };
}

function keyName(path: KeyPath): string {
  // The last index may be of a list that was written as a single value.
  const named = typeof path.at(-1) === "number" && path.length > 2 ? path.slice(0, -1) : path;
  const steps = named.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").slice(1) || "the file";
}

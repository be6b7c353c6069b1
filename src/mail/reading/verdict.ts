import { type Headers, splitAddress } from "./headers.ts";
import { serverBehind, writtenBy } from "./verifiers.ts";

/** One method's finding in an Authentication-Results field (RFC 8601). */
interface Finding {
  method: string;
  result: string;
  /** The domain that was tested, or null if the server does not say. */
  domain: string | null;
}

/** What the trusted server found. Empty if it left no word. */
export type Verdict = readonly Finding[];

const DOMAIN_PROPERTIES: ReadonlyMap<string, readonly string[]> = new Map([
  ["spf", ["smtp.mailfrom"]],
  ["dkim", ["header.d", "header.i"]],
  ["dmarc", ["header.from"]],
]);

function fieldsOf(headers: Headers): { name: string; findings: Finding[] }[] {
  return headers.all("authentication-results").map((field) => {
    const clauses = withoutFreeText(field.toLowerCase()).split(";");
    const [first = ""] = (clauses[0] ?? "").trim().split(" ");
    return { name: first.includes("=") ? "" : first, findings: clauses.flatMap(readFinding) };
  });
}

/** Each method's findings come from the topmost field that reports on it, since a forger can only write below. */
export function verdictOf(headers: Headers, server: string | null): Verdict {
  if (server === null) return [];
  return writtenBy(server, fieldsOf(headers)).reduce<Verdict>(
    (above, { findings }) => [
      ...above,
      ...findings.filter(({ method }) => above.every((other) => other.method !== method)),
    ],
    [],
  );
}

/** The server that judged a mail last, as `trust.server` would name it. */
export function judgeOf(headers: Headers): string | null {
  const [topmost] = fieldsOf(headers);
  return topmost ? serverBehind(topmost.name) : null;
}

export function passesSpfOrDkim(verdict: Verdict, domain: string): boolean {
  return verdict.some((each) => each.method !== "dmarc" && each.result === "pass" && each.domain === domain);
}

/** A null domain asks for a pass that names none, which can only be about the From field as it arrived. */
export function passesDmarc(verdict: Verdict, domain: string | null): boolean {
  return verdict.some((each) => each.method === "dmarc" && each.result === "pass" && each.domain === domain);
}

export function failsDmarc(verdict: Verdict): boolean {
  return verdict.some((each) => each.method === "dmarc" && each.result === "fail");
}

function readFinding(clause: string): Finding[] {
  const [outcome = "", ...properties] = clause
    .trim()
    .replace(/ = ?|= /g, "=")
    .split(" ");
  const [method = "", result = ""] = outcome.split("=");
  const names = DOMAIN_PROPERTIES.get(method);
  if (!names) return [];
  const property = names.map((name) => properties.find((each) => each.startsWith(`${name}=`))).find(Boolean);
  const domain =
    property === undefined ? null : splitAddress(property.slice(property.indexOf("=") + 1)).domain;
  return [{ method, result, domain }];
}

/** Drops comments and disarms quoted strings: both repeat the sender's words, which may imitate a finding. */
function withoutFreeText(field: string): string {
  let kept = "";
  let commentDepth = 0;
  let isQuoted = false;
  for (const [piece] of field.matchAll(/\\.?|["()]|[^"()\\]+/g)) {
    if (piece === '"' && commentDepth === 0) isQuoted = !isQuoted;
    else if (isQuoted) kept += piece.replace(/[; =]/g, "_");
    else if (piece === "(") commentDepth += 1;
    else if (piece === ")") commentDepth = Math.max(commentDepth - 1, 0);
    else if (commentDepth === 0) kept += piece;
  }
  return kept;
}

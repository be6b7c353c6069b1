/** Reading what servers have found of a mail's senders (RFC 8601). */

import { type Headers, splitAddress } from "./headers.ts";
import { writtenBy } from "./verifiers.ts";

/** One method's finding. */
interface Finding {
  method: string;
  result: string;
  /** The address or domain that was tested, or null if the server does not say. */
  identity: string | null;
}

/** What one server found. Empty if it left no word. */
export type AuthResults = readonly Finding[];

/** A field such as Authentication-Results. */
export interface ResultsField {
  /** The server that it claims to be from. */
  readonly name: string;
  readonly findings: AuthResults;
}

const IDENTITIES: ReadonlyMap<string, readonly string[]> = new Map([
  ["spf", ["smtp.mailfrom"]],
  ["dkim", ["header.d", "header.i"]],
  ["dmarc", ["header.from"]],
  ["arc", []],
]);

export function readResultsField(field: string): ResultsField {
  const clauses = withoutFreeText(field.toLowerCase()).split(";");
  const [first = ""] = (clauses[0] ?? "").trim().split(" ");
  return { name: first.includes("=") ? "" : first, findings: clauses.flatMap(readFinding) };
}

/** Topmost first. */
export function resultsFieldsOf(headers: Headers): ResultsField[] {
  return headers.all("authentication-results").map(readResultsField);
}

/** Each method's findings come from the topmost field that reports on it, since a forger can only write below. */
export function resultsOf(resultsFields: readonly ResultsField[], server: string | null): AuthResults {
  if (server === null) return [];
  return writtenBy(server, resultsFields).reduce<AuthResults>(
    (above, { findings }) => [
      ...above,
      ...findings.filter(({ method }) => above.every((other) => other.method !== method)),
    ],
    [],
  );
}

export function says(results: AuthResults, method: string, result: string): boolean {
  return results.some((each) => each.method === method && each.result === result);
}

/** A null domain asks for a pass that names none. */
export function passes(results: AuthResults, method: string, domain: string | null): boolean {
  return results.some(
    ({ identity, ...each }) =>
      each.method === method &&
      each.result === "pass" &&
      (identity === null ? null : splitAddress(identity).domain) === domain,
  );
}

/** The return path that SPF was tried on, or its domain. */
export function senderIn(results: AuthResults): string | null {
  return results.find(({ method }) => method === "spf")?.identity ?? null;
}

function readFinding(clause: string): Finding[] {
  const [outcome = "", ...properties] = clause
    .trim()
    .replace(/ = ?|= /g, "=")
    .split(" ");
  const [method = "", result = ""] = outcome.split("=");
  const names = IDENTITIES.get(method);
  if (!names) return [];
  const property = names.map((name) => properties.find((each) => each.startsWith(`${name}=`))).find(Boolean);
  return [{ method, result, identity: property?.slice(property.indexOf("=") + 1) ?? null }];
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

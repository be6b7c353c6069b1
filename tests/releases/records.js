// What the recording scripts and the tests both need, so that they play by the same code.
// The scripts run under plain Node, so the helpers in this folder import the build.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
const BOT = "bot@example.org";
const LIST = "game@lists.example.org";
export const SERVER = "mx.example.org";

export const RELEASES = fileURLToPath(new URL("../fixtures/releases", import.meta.url));
export const RECORDS = fileURLToPath(new URL("../fixtures/continuations", import.meta.url));

/** Whether a release's records must be upgraded. Any other's are compared as they stand. */
export const hasOlderShapes = (version) => ["0.1.0", "0.2.0"].includes(version);

export const addressOf = (name) => `${name.toLowerCase()}@example.org`;

/** `seats` gives each founder's positions. */
export function configOf(ruleset, seats, starts) {
  const players = Object.entries(seats).map(([name, positions]) => ({
    name,
    email: addressOf(name),
    positions,
  }));
  return { ruleset, starts: new Date(starts).toISOString(), address: BOT, list: LIST, players };
}

/** `dmarc` is the verdict of the bot's server, if it gave one. */
export function mimeOf({ at, from, subject, text, isPrivate, dmarc }) {
  const lines = [
    ...(dmarc ? [`Authentication-Results: ${SERVER}; dmarc=${dmarc} header.from=example.org`] : []),
    `From: ${from} <${addressOf(from)}>`,
    `To: ${isPrivate ? BOT : LIST}`,
    `Subject: ${subject}`,
    `Date: ${new Date(at).toUTCString()}`,
    `Message-ID: <${Date.parse(at)}@example.org>`,
  ];
  return Buffer.from([...lines, "", ...text.split("\n"), ""].join("\r\n"));
}

export function readLines(path) {
  return readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function asLines(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export function numbered(rules) {
  return rules.map((text, index) => `${index + 1}. ${text}\n`).join("");
}

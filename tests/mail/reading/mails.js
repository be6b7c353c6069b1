import { readFileSync, readdirSync } from "node:fs";
import { expect } from "vitest";
import { doubtAbout } from "../../../src/mail/reading/proof.ts";
import { readMail } from "../../../src/mail/reading/read-mail.ts";

export const SITE = {
  address: "bot@example.org",
  list: "game@lists.example.org",
  trustedServer: null,
  strict: false,
};
const LIMITS = { mailBytes: 25_000_000, mimeDepth: 20, mimeParts: 1000 };

/** A mail from Ada to the bot. A field set to null is left out, and one set to an array is repeated. */
export function mail(fields = {}, body = "FOR") {
  const all = { From: "Ada Lovelace <ada@example.org>", To: SITE.address, Subject: "Hats", ...fields };
  const head = Object.entries(all).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => `${name}: ${value}`),
  );
  return Buffer.from(`${head.join("\r\n")}\r\n\r\n${body}`);
}

/** A message comes with the `doubt` that its credentials leave. */
export async function read(raw, site = {}, limits = {}) {
  const reading = await readMail(raw, { ...SITE, ...site }, { ...LIMITS, ...limits });
  if (reading.kind !== "message") return reading;
  const doubt = doubtAbout(reading.message.credentials, { ...SITE, ...site }, { doesListJudge: true });
  return { ...reading, message: { ...reading.message, doubt } };
}

export async function messageOf(raw, site = {}) {
  const reading = await read(raw, site);
  expect(reading).toMatchObject({ kind: "message" });
  return reading.message;
}

/** The name and the bytes of each mail in a folder of fixtures. */
export function fixtures(folder) {
  const url = new URL(`../../fixtures/mail/${folder}/`, import.meta.url);
  return readdirSync(url).map((name) => [name, readFileSync(new URL(name, url))]);
}

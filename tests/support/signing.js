// Domains that sign their mail, and a name server's answers about them. Nothing is looked up outside.
import { generateKeyPairSync } from "node:crypto";
import dns from "node:dns";
import { sealMessage } from "mailauth/lib/arc/index.js";
import { dkimSign } from "mailauth/lib/dkim/sign.js";
import { onTestFinished, vi } from "vitest";

const pair = generateKeyPairSync("rsa", { modulusLength: 1024 });
const privateKey = pair.privateKey.export({ type: "pkcs8", format: "pem" });
const record = `v=DKIM1; k=rsa; p=${pair.publicKey.export({ type: "spki", format: "der" }).toString("base64")}`;

export function publishKeys(...domains) {
  const spy = vi.spyOn(dns.promises, "resolveTxt").mockImplementation(async (name) => {
    if (domains.some((domain) => name === `s._domainkey.${domain}`)) return [[record]];
    throw Object.assign(new Error("No such name"), { code: "ENOTFOUND" });
  });
  onTestFinished(() => spy.mockRestore());
}

export async function signed(raw, signingDomain, options = {}) {
  const { signatures } = await dkimSign(raw, {
    signatureData: [{ signingDomain, selector: "s", privateKey, ...options }],
  });
  return Buffer.concat([Buffer.from(signatures), raw]);
}

export async function sealed(raw, signingDomain, authResults) {
  const seal = await sealMessage(raw, { signingDomain, selector: "s", privateKey, authResults, cv: "none" });
  return Buffer.concat([seal, raw]);
}

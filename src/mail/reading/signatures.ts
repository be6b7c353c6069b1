/** The bot's own check of a mail's DKIM signatures and ARC seals. */

import dns from "node:dns";
import type { Headers } from "./headers.ts";

export interface Signatures {
  /** The domains whose signatures hold. */
  readonly signers: readonly string[];
  readonly areSealsWhole: boolean;
}

export const UNSIGNED: Signatures = { signers: [], areSealsWhole: false };

/** For all of a mail's look-ups together. A name server that is slower leaves the mail unproved, and no worse. */
const PATIENCE_MS = 5000;
const MOST_LOOKUPS = 10;
/** It leaves the end of the body unsigned, where anyone could add a move. */
const PARTIAL = /(?:^|;)\s*l\s*=/i;

function rationedResolver(): (name: string) => Promise<string[][]> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let left = MOST_LOOKUPS;
  return (name) =>
    new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error("The look-up was given up."));
      if (signal.aborted || left-- <= 0) return giveUp();
      signal.addEventListener("abort", giveUp);
      dns.promises.resolveTxt(name).then(resolve, reject);
    });
}

export async function checkSignatures(raw: Buffer, headers: Headers): Promise<Signatures> {
  const fields = [...headers.all("dkim-signature"), ...headers.all("arc-message-signature")];
  if (fields.length === 0 || fields.some((field) => PARTIAL.test(field))) return UNSIGNED;
  // Most games never need these, and they are large.
  const [{ dkimVerify }, { arc }] = await Promise.all([
    import("mailauth/lib/dkim/verify.js"),
    import("mailauth/lib/arc/index.js"),
  ]);
  const resolver = rationedResolver();
  const { results, arc: seals } = await dkimVerify(raw, { resolver });
  const chain = seals?.chain ? await arc({ ...seals, chain: seals.chain }, { resolver }) : null;
  return {
    signers: results.flatMap(({ status, signingDomain }) =>
      status.result === "pass" ? signingDomain.toLowerCase() : [],
    ),
    areSealsWhole: chain?.status.result === "pass",
  };
}

import { createHash, createHmac } from "node:crypto";

const WORD_RANGE = 2 ** 32;

export function fingerprint(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/**
 * The faces of a numbered roll. Each die takes the first four bytes of HMAC-SHA256(secret, "roll:die:try"),
 * and tries again where using them would favour the low faces.
 */
export function facesOf(secret: string, roll: number, count: number, sides: number): number[] {
  const fairRange = WORD_RANGE - (WORD_RANGE % sides);
  return Array.from({ length: count }, (_, index) => {
    for (let attempt = 1; ; attempt++) {
      const word = createHmac("sha256", secret)
        .update(`${roll}:${index + 1}:${attempt}`)
        .digest()
        .readUInt32BE();
      if (word < fairRange) return (word % sides) + 1;
    }
  });
}

import { DEFAULT_LIMITS } from "../../config/schema.ts";
import { headerValue, splitMail } from "../../mail/transport/header-block.ts";
import { readProof } from "../../world/dice/proof.ts";
import { openMailFiles, textOfMail } from "../mail.ts";
import type { Link } from "./chain.ts";

function nextHashIn(text: string): string | null {
  const flat = text.replace(/^[> ]+/gm, "").replace(/\s+/g, " ");
  const afterProof = [...flat.matchAll(/beforehand: \w{64} Next hash: (\w{64})/g)].at(-1);
  return (afterProof ?? [...flat.matchAll(/Next hash: (\w{64})/g)].at(-1))?.[1] ?? null;
}

/** The links in saved letters: .eml files, mbox files, folders, or text pasted into a file. */
export async function linksInLetters(paths: string[]): Promise<Link[]> {
  const letters: { source: string; text: string }[] = [];
  for (const { source, raw } of openMailFiles(paths)) {
    const { fields } = splitMail(raw);
    const text = headerValue(fields, "Content-Type") ? await textOfMail(raw, DEFAULT_LIMITS) : raw.toString();
    // A long digest comes in parts, and its dice may straddle two.
    const isSequel = Number(/\(part[ _](\d+)[ _]of[ _]\d+\)/.exec(headerValue(fields, "Subject"))?.[1]) > 1;
    const previous = letters.at(-1);
    if (isSequel && previous) previous.text += `\n${text}`;
    else letters.push({ source, text });
  }
  return letters.map(({ source, text }) => ({ source, proof: readProof(text), nextHash: nextHashIn(text) }));
}

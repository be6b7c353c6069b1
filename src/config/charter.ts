import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dateAt } from "../engine/law/commencement.ts";
import { registry } from "../mechanics/registry.ts";
import { packageFile } from "../package-files.ts";
import { readCharter, seatingProblem, type Charter } from "../procedure/organiser/founding.ts";
import { readRuleset } from "../rulesets/read.ts";
import { SHIPPED_RULESETS, type Config } from "./schema.ts";
import { UserError } from "./user-error.ts";

function hash(value: string | Buffer): string {
  return createHash("sha256").update(value).digest("hex");
}

function readBytes(source: string): Buffer {
  try {
    return readFileSync(SHIPPED_RULESETS.includes(source) ? packageFile(`config/${source}.txt`) : source);
  } catch (error) {
    const why =
      error instanceof Error && "code" in error && error.code === "ENOENT"
        ? "does not exist"
        : "cannot be read as a file";
    throw new UserError(
      `The ruleset ${source} ${why}. A ruleset is ${SHIPPED_RULESETS.join(", ")}, or the path of a text file of rules.`,
    );
  }
}

/** A new game's rules are read when the bot starts, to refuse bad ones at once, and again at the founding. */
let lastRead: { key: string; charter: WeakRef<Charter> } | undefined;

/** Reads a shipped ruleset by name, or a file by path. */
export function loadCharter(source: string, players: readonly string[] = []): Charter {
  const [bytes, today] = [readBytes(source), dateAt(Date.now(), "local")];
  const key = JSON.stringify([hash(bytes), players, today]);
  const known = lastRead?.key === key ? lastRead.charter.deref() : undefined;
  if (known) return known;
  const reading = readRuleset(bytes);
  if (!reading.ok)
    throw new UserError(
      `${source}${reading.line === null ? "" : `, line ${reading.line}`}: ${reading.problem}`,
    );
  const charter = readCharter(registry, reading.ruleset, players, today);
  lastRead = { key, charter: new WeakRef(charter) };
  return charter;
}

/** The config's ruleset, checked against its players. */
export function charterFor({ path, ruleset, players }: Config): Charter {
  const charter = loadCharter(
    ruleset,
    players.map(({ name }) => name),
  );
  const problem = seatingProblem(charter, players);
  if (problem) throw new UserError(`${path}: in "players", ${problem}`);
  return charter;
}

/** The keys that matter only at the founding, as hashes, to notice when one is edited later. */
export function foundingKeys({ ruleset, starts, players }: Config): Record<string, string> {
  let rules = ruleset;
  try {
    if (!SHIPPED_RULESETS.includes(ruleset)) rules = hash(readBytes(ruleset));
  } catch {
    // The game no longer needs the file.
    return { starts: String(starts), players: hash(JSON.stringify(players)) };
  }
  return { ruleset: rules, starts: String(starts), players: hash(JSON.stringify(players)) };
}

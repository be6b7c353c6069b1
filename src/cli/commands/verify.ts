import { loadConfig } from "../../config/load.ts";
import { UserError } from "../../config/user-error.ts";
import { readGame } from "../../keeper/venue.ts";
import { quantity } from "../../english/inflection.ts";
import { sayRoll } from "../../world/dice/proof.ts";
import { EXIT } from "../exit.ts";
import { print } from "../output.ts";
import { audit } from "../verify/chain.ts";
import { linksInLetters } from "../verify/letters.ts";
import { linksInLog } from "../verify/log.ts";

export async function verify(
  paths: string[],
  { config, rolls: listsRolls }: { config?: string; rolls?: boolean },
): Promise<void> {
  const letters = await linksInLetters(paths);
  if (paths.length > 0 && letters.every(({ proof }) => proof === null)) {
    throw new UserError(
      'No rolls are revealed in that. Save a digest that has a "Dice" section, as an .eml or as text.',
    );
  }
  const log = config === undefined ? { links: [], unrevealed: 0 } : readGame(loadConfig(config), linksInLog);
  const audits = audit([...letters, ...log.links]);
  for (const { source, summary, faults, rolls } of audits) {
    print(faults.length > 0 ? `FAILED  ${source}: ${faults.join(" ")}\n` : `ok      ${source}: ${summary}\n`);
    if (listsRolls) for (const roll of rolls) print(`        ${sayRoll(roll)}\n`);
  }
  if (log.unrevealed > 0)
    print(
      `Not yet checked: ${quantity(log.unrevealed, "roll")}, whose secret the next digest will reveal.\n`,
    );
  else if (audits.length === 0) print("No dice have been rolled.\n");
  if (audits.some(({ faults }) => faults.length > 0)) process.exitCode = EXIT.failed;
}

import { loadConfig } from "../../config/load.ts";
import { restoreGame } from "../../keeper/restoring.ts";
import { print } from "../output.ts";

export function restore(backup: string | undefined, options: { config: string }): void {
  const config = loadConfig(options.config);
  const { chosen, source, isWhole, setAsideIn } = restoreGame(config, {
    backup,
    now: Date.now(),
    onDamaged: (path) => print(`Passed over ${path}, which is damaged.\n`),
  });
  const lines = [
    `Restored ${config.database} from ${chosen.path}.`,
    source.path !== chosen.path && `What has happened since was taken from ${source.path}.`,
    setAsideIn !== null && `The files that were there are now in ${setAsideIn}.`,
    isWhole
      ? 'Everything that the players were told stands. Go on with "nomicbot run".'
      : `There is no record after ${new Date(source.at).toISOString()}. "nomicbot run" will rebuild the rest from the mailbox, and tell the players. It cannot rebuild what "nomicbot admin" did since then, or mail that has left the mailbox.`,
  ];
  print(`${lines.filter(Boolean).join("\n")}\n`);
}

import { examineAlerts } from "../../checkup/alerts.ts";
import { examineConnections } from "../../checkup/connections.ts";
import { examineDrafter } from "../../checkup/drafter.ts";
import type { Finding } from "../../checkup/finding.ts";
import { examineGame } from "../../checkup/game.ts";
import { examineWebsite } from "../../checkup/website.ts";
import { loadConfig } from "../../config/load.ts";
import { quantity } from "../../english/inflection.ts";
import { EXIT } from "../exit.ts";
import { print } from "../output.ts";

const LABELS = { ok: "ok", warning: "warning", failed: "FAILED" };

export async function check({
  config: path,
  probe = false,
}: {
  config: string;
  probe?: boolean;
}): Promise<void> {
  const config = loadConfig(path);
  let failures = 0;
  const report = ({ name, status, message }: Finding): void => {
    if (status === "failed") failures += 1;
    print(`${LABELS[status].padEnd(9)}${name}: ${message}\n`);
  };

  report({ name: "Config", status: "ok", message: `${path} is well formed.` });
  for (const finding of examineGame(config)) report(finding);
  report(examineAlerts(config));
  if (config.web) report(await examineWebsite(config.web));
  const drafter = await examineDrafter(config);
  if (drafter) report(drafter);
  for await (const finding of examineConnections(config, { probe })) report(finding);

  print(failures === 0 ? "\nReady to run.\n" : `\n${quantity(failures, "check")} failed.\n`);
  if (failures > 0) process.exitCode = EXIT.failed;
}

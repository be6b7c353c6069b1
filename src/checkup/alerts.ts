import type { Config } from "../config/schema.ts";
import type { Finding } from "./finding.ts";

const SET_ALERTS = 'Set "alerts" to your own address';
const SET_HEARTBEAT = '"heartbeat" to the URL of a monitor, such as Healthchecks or Uptime Kuma';

/** Says who would hear of trouble. It does not fetch the heartbeat, which would vouch for a bot that may be down. */
export function examineAlerts({ alerts, heartbeat, site }: Config): Finding {
  const finding = (status: Finding["status"], message: string): Finding => ({
    name: "Alerts",
    status,
    message,
  });
  if (alerts === site.address)
    return finding("warning", `Alerts go to the bot itself, where nobody would read them. ${SET_ALERTS}.`);
  if (heartbeat === null) {
    return alerts === null
      ? finding("warning", `Nobody would hear of trouble. ${SET_ALERTS}, and ${SET_HEARTBEAT}.`)
      : finding(
          "warning",
          `${alerts} is told of trouble, but nobody would hear if the bot stopped or could not send mail. Set ${SET_HEARTBEAT}.`,
        );
  }
  const monitor = `The monitor at ${new URL(heartbeat).host} notices if the bot stops or fails`;
  return alerts === null
    ? finding("warning", `${monitor}, but nobody would hear of a lost letter or a held post. ${SET_ALERTS}.`)
    : finding("ok", `${monitor}, and ${alerts} is told of other trouble.`);
}

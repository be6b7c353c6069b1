import { Courier } from "../mail/transport/courier.ts";
import { Mailbox } from "../mail/transport/mailbox.ts";
import type { ServerSettings } from "../mail/transport/settings.ts";
import { TransportError } from "../mail/transport/transport-error.ts";
import { providerOfHost } from "../config/providers.ts";
import type { Config } from "../config/schema.ts";
import { imapSettings, smtpSettings } from "../config/settings.ts";
import { UserError } from "../config/user-error.ts";
import type { Finding } from "./finding.ts";
import { sendProbe } from "./probe.ts";
import { examineTrust } from "./trust.ts";

interface CheckupOptions {
  /** Also send a mail through the list, which every member will get, and wait for it. */
  probe: boolean;
  probeTimeoutMs?: number;
  /** How long a server may stay silent. */
  timeoutMs?: number;
  env?: NodeJS.ProcessEnv;
}

/** Someone is watching, so this is shorter than a running bot's patience. */
const TIMEOUT_MS = 30_000;
const PROBE_TIMEOUT_MS = 120_000;

/** The checks need only headers, so any mail of some size counts as too large to download. */
const DOWNLOAD_BYTES = 20_000;

/** Tries the config's servers, and yields each finding as soon as it is known. It changes nothing in the mailbox. */
export async function* examineConnections(config: Config, options: CheckupOptions): AsyncIterable<Finding> {
  const { env, timeoutMs = TIMEOUT_MS, probeTimeoutMs = PROBE_TIMEOUT_MS } = options;
  const news = new EventTarget();
  const onNews = (): void => void news.dispatchEvent(new Event("news"));
  const open: { mailbox?: Mailbox; courier?: Courier } = {};
  let newestHeaders: Buffer | null = null;
  try {
    const imap = await attempt("IMAP", config.imap?.host, async () => {
      const settings = imapSettings(config, env);
      open.mailbox = new Mailbox(settings, { maxBytes: DOWNLOAD_BYTES, onNews, now: Date.now, timeoutMs });
      newestHeaders = (await open.mailbox.peek()).headers;
      return { status: "ok", message: `${reached(settings)}, and opened ${settings.mailbox}.` };
    });
    yield imap;

    const smtp = await attempt("SMTP", config.smtp?.host, async () => {
      const settings = smtpSettings(config, env);
      open.courier = new Courier(settings, { timeoutMs });
      await open.courier.verify();
      return { status: "ok", message: `${reached(settings)}.` };
    });
    yield smtp;

    yield { name: "Trust", ...(await examineTrust(config.site, newestHeaders, config.imap?.host)) };

    if (!options.probe) return;
    const { mailbox, courier } = open;
    yield mailbox && courier && imap.status === "ok" && smtp.status === "ok"
      ? await attempt("Probe", undefined, () => sendProbe(config, { mailbox, courier, news }, probeTimeoutMs))
      : { name: "Probe", status: "failed", message: "Not sent. Put IMAP and SMTP right first." };
  } finally {
    open.mailbox?.close();
    open.courier?.close();
  }
}

async function attempt(
  name: string,
  host: string | undefined,
  check: () => Promise<Omit<Finding, "name">>,
): Promise<Finding> {
  try {
    return { name, ...(await check()) };
  } catch (error) {
    if (!(error instanceof TransportError || error instanceof UserError)) throw error;
    const isLogin = error instanceof TransportError && error.kind === "login";
    const hint = isLogin ? providerOfHost(host ?? "")?.loginHint : undefined;
    return {
      name,
      status: "failed",
      message: hint === undefined ? error.message : `${error.message} ${hint}`,
    };
  }
}

function reached({ host, port, login }: ServerSettings): string {
  return login === null ? `Connected to ${host}:${port}` : `Logged in to ${host}:${port} as ${login.user}`;
}

import { saysQuotaIsSpent } from "./account-refusals.ts";
import { type Protocol, type ServerSettings, USUAL_PORTS } from "./settings.ts";
import { type FaultKind, TransportError } from "./transport-error.ts";

/** What Node, imapflow and nodemailer add to their errors. */
interface LibraryError extends Error {
  code?: string;
  originalCode?: string;
  response?: unknown;
  responseText?: string;
  responseCode?: number;
  authenticationFailed?: boolean;
  tlsFailed?: boolean;
}

/** The first match wins: a bad certificate is also a failure of TLS, and either ends the connection. */
const SYMPTOMS: [FaultKind, RegExp][] = [
  ["timeout", /TIMEOUT|ETIMEDOUT/],
  ["certificate", /CERT|UNABLE_TO_VERIFY|self.signed certificate/],
  ["tls", /ERR_SSL|ETLS|\bEPROTO\b|SSL routines|STARTTLS/],
  ["unreachable", /ECONN|ENOTFOUND|EAI_AGAIN|EDNS|UNREACH|EPIPE|ESOCKET|NoConnection|Closed/],
  ["login", /EAUTH|ENOAUTH|Client host rejected: Access denied/],
];

/** Microsoft's answer, at login or to any command after it, when the token is good but does not open this mailbox. */
export function refusesImap(reply: string): boolean {
  return /authenticated but not connected/i.test(reply);
}

/** Turns whatever a mail library threw into an error that says what to do. */
export function diagnose(thrown: unknown, protocol: Protocol, server: ServerSettings): TransportError {
  if (thrown instanceof TransportError) return thrown;
  const error: LibraryError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const kind = classify(error);
  const where = `${protocol.toUpperCase()} server ${server.host}:${server.port}`;
  const detail = withoutPassword(detailOf(error), server);
  if (refusesImap(detail))
    return new TransportError(
      "login",
      `The ${where} took the login but will not open the mailbox (${detail}). Turn IMAP on for that mailbox, and check that imap.user is its main address and that the account which ran "nomicbot authorize" owns it or has full access. If all that is so, Microsoft is throttling it, which passes.`,
    );
  return new TransportError(kind, explain(kind, `${where} (${detail})`, protocol, server));
}

function classify(error: LibraryError): FaultKind {
  const reply = typeof error.response === "string" ? error.response : error.message;
  if (saysQuotaIsSpent(reply)) return "quota";
  const symptoms = `${error.code} ${error.originalCode} ${error.message}`;
  const kind = SYMPTOMS.find(([, pattern]) => pattern.test(symptoms))?.[0];
  if (kind !== undefined) return kind;
  if (error.tlsFailed === true) return "tls";
  if (error.authenticationFailed === true || error.responseCode === 530) return "login";
  return error.responseCode === 421 ? "unreachable" : "other";
}

function detailOf(error: LibraryError): string {
  // OpenSSL's own message is a path into its source code.
  const opensslReason = /SSL routines:[^:]*:([^:]+)/.exec(error.message)?.[1];
  const detail = opensslReason ?? error.responseText ?? (error.message || error.code || error.name);
  return detail.replace(/\s+/g, " ").trim();
}

/** Some servers quote back the command that they refuse. */
function withoutPassword(text: string, { login }: ServerSettings): string {
  if (login === null || !("password" in login)) return text;
  const saslPlain = Buffer.from(`\0${login.user}\0${login.password}`).toString("base64");
  return text.replaceAll(saslPlain, "***").replaceAll(login.password, "***");
}

function explain(kind: FaultKind, where: string, protocol: Protocol, server: ServerSettings): string {
  const { implicit, starttls } = USUAL_PORTS[protocol];
  const tlsAdvice = `Check that ${protocol}.tls suits the port: usually implicit for ${implicit}, starttls for ${starttls}.`;
  switch (kind) {
    case "login":
      return `Could not log in to the ${where}. ${loginAdvice(protocol, server)}`;
    case "certificate":
      return (
        `Could not trust the certificate of the ${where}. Check that ${protocol}.host is the name on it ` +
        `and that it has not expired. If it is self-signed or from a private authority, set ${protocol}.caFile.`
      );
    case "tls":
      return `Could not agree on TLS with the ${where}. ${tlsAdvice}`;
    case "timeout":
      return `No answer in time from the ${where}. It may be busy, or behind a firewall. ${tlsAdvice}`;
    case "unreachable":
      return `No connection to the ${where}. If this lasts, check ${protocol}.host, ${protocol}.port and the network.`;
    case "quota":
      return `The mailbox may send no more for now, says the ${where}. Letters wait, in order, until it may. If this happens again, set limits.recipientsPerDay to less than it allows.`;
    case "mailbox":
    case "other":
      if (where.includes("Invalid greeting"))
        return `Something else answers in place of the ${where}. Check ${protocol}.port.`;
      return `Refused by the ${where}. If this lasts, check that the account is in order and may use the bot's address.`;
  }
}

function loginAdvice(protocol: Protocol, { login }: ServerSettings): string {
  if (login === null) return `Set ${protocol}.user and ${protocol}.password.`;
  return "password" in login
    ? `Check ${protocol}.user and the password. Many providers want an app password, not the account's own.`
    : `Run "nomicbot authorize" and sign in as ${login.user}, and check that the account may use ${protocol.toUpperCase()}.`;
}

import { z } from "zod";
import { DEFAULT_TIMEOUT_MS, type OAuth2Client } from "../settings.ts";
import { TransportError } from "../transport-error.ts";
import type { Tokens } from "./token-file.ts";

export type Grant =
  | { grant_type: "refresh_token"; refresh_token: string }
  | { grant_type: "authorization_code"; code: string; code_verifier: string; redirect_uri: string };

const granted = z.object({
  access_token: z.string(),
  refresh_token: z.string().optional(),
  expires_in: z.coerce.number().default(3600),
});

const refused = z.object({ error: z.string(), error_description: z.string().optional() });

/** Trades a grant for tokens (RFC 6749, sections 4.1.3 and 6). */
export async function requestTokens(client: OAuth2Client, grant: Grant): Promise<Tokens> {
  const { status, answer } = await post(client, grant);
  const tokens = granted.safeParse(answer).data;
  if (tokens === undefined) throw refusal(client, grant, status, answer);

  // Microsoft sends a new refresh token each time; with Google the old one stays good.
  const refreshToken = tokens.refresh_token ?? ("refresh_token" in grant ? grant.refresh_token : undefined);
  if (refreshToken === undefined) {
    throw new TransportError(
      "login",
      "The provider granted no refresh token. Add offline_access to oauth2.scope.",
    );
  }
  return { refreshToken, accessToken: tokens.access_token, expiresAt: Date.now() + tokens.expires_in * 1000 };
}

async function post(client: OAuth2Client, grant: Grant): Promise<{ status: number; answer: unknown }> {
  const body = new URLSearchParams({ ...grant, client_id: client.clientId });
  if (client.clientSecret !== null) body.set("client_secret", client.clientSecret);
  const signal = AbortSignal.timeout(DEFAULT_TIMEOUT_MS);
  try {
    // To follow a redirect would hand the secrets to whoever it names.
    const response = await fetch(client.tokenUrl, { method: "POST", body, signal, redirect: "manual" });
    return { status: response.status, answer: await response.json().catch(() => null) };
  } catch {
    throw new TransportError(
      signal.aborted ? "timeout" : "unreachable",
      `No answer from the OAuth2 server ${client.tokenUrl}. If this lasts, check the network.`,
    );
  }
}

function refusal(client: OAuth2Client, grant: Grant, status: number, answer: unknown): TransportError {
  const reply = refused.safeParse(answer).data;
  if (reply === undefined || status === 429 || status >= 500) {
    return new TransportError(
      "unreachable",
      `The OAuth2 server ${client.tokenUrl} gave no token (HTTP ${status}). If this lasts, check its address.`,
    );
  }
  const secrets = [client.clientSecret, "code" in grant ? grant.code : grant.refresh_token];
  const detail = secrets.reduce<string>(
    (text, secret) => (secret === null ? text : text.replaceAll(secret, "***")),
    reply.error_description?.split(/\r?\n/)[0] ?? reply.error,
  );
  return new TransportError(
    "login",
    `The OAuth2 server refused the bot (${detail}). ${adviceOn(reply.error, detail)}`,
  );
}

/** `error` is one of RFC 6749's codes. */
export function adviceOn(error: string, detail: string): string {
  if (detail.includes("AADSTS50194"))
    return 'The client is registered for one organisation: set oauth2.tenant to its ID or domain, and run "nomicbot authorize" again.';
  if (error.includes("client")) return "Check oauth2.clientId and oauth2.clientSecret.";
  return error === "invalid_grant"
    ? 'The grant has expired or been revoked: run "nomicbot authorize" again.'
    : 'Check the oauth2 settings against docs/oauth2.md, and run "nomicbot authorize" again.';
}

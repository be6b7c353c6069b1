import { OAuth2Client as Library, OAuth2HttpError, type OAuth2Token } from "@badgateway/oauth2-client";
import { z } from "zod";
import { DEFAULT_TIMEOUT_MS, type OAuth2Client } from "../settings.ts";
import { TransportError } from "../transport-error.ts";
import type { Tokens } from "./token-file.ts";

type Grant = { refreshToken: string } | { code: string; codeVerifier: string; redirectUri: string };

const USUAL_LIFETIME_MS = 3_600_000;

const refused = z.object({ error: z.string(), error_description: z.string().optional() });

export function libraryFor({ clientId, clientSecret, authorizationUrl, tokenUrl }: OAuth2Client): Library {
  return new Library({
    clientId,
    ...(clientSecret !== null && { clientSecret }),
    authorizationEndpoint: authorizationUrl,
    tokenEndpoint: tokenUrl,
    authenticationMethod: "client_secret_post",
    fetch(url, request) {
      const signal = AbortSignal.timeout(DEFAULT_TIMEOUT_MS);
      // To follow a redirect would hand the secrets to whoever it names.
      return fetch(url, { ...request, signal, redirect: "manual" }).catch(() => {
        throw new TransportError(
          signal.aborted ? "timeout" : "unreachable",
          `No answer from the OAuth2 server ${tokenUrl}. If this lasts, check the network.`,
        );
      });
    },
  });
}

/** Trades a grant for tokens. */
export async function requestTokens(client: OAuth2Client, grant: Grant): Promise<Tokens> {
  const library = libraryFor(client);
  const request: Promise<OAuth2Token> =
    "code" in grant
      ? library.authorizationCode.getToken(grant)
      : library.refreshToken({ ...grant, accessToken: "", expiresAt: null });
  const { accessToken, refreshToken, expiresAt } = await request.catch((error: unknown) => {
    throw error instanceof TransportError ? error : refusal(client, grant, error);
  });
  if (refreshToken === null)
    throw new TransportError(
      "login",
      "The provider granted no refresh token. Add offline_access to oauth2.scope.",
    );
  return { refreshToken, accessToken, expiresAt: expiresAt ?? Date.now() + USUAL_LIFETIME_MS };
}

function refusal(client: OAuth2Client, grant: Grant, error: unknown): TransportError {
  const answer = error instanceof OAuth2HttpError ? error : undefined;
  const reply = refused.safeParse(answer?.parsedBody).data;
  const status = answer?.httpCode ?? 200;
  if (reply === undefined || status === 429 || status >= 500)
    return new TransportError(
      "unreachable",
      `The OAuth2 server ${client.tokenUrl} gave no token (HTTP ${status}). If this lasts, check its address.`,
    );
  const secrets = [client.clientSecret, "code" in grant ? grant.code : grant.refreshToken];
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

import type { OAuth2Client } from "../settings.ts";
import { TransportError } from "../transport-error.ts";
import { requestTokens } from "./token-endpoint.ts";
import { readTokens, type Tokens, writeTokens } from "./token-file.ts";

/** A token must outlast the login that it is fetched for. */
const EXPIRY_MARGIN_MS = 60_000;

/** The latest work on each token file. IMAP and SMTP take turns, or both could spend one single-use refresh token. */
const turns = new Map<string, Promise<unknown>>();

/**
 * An access token that is good now, refreshed if need be or if `renew` is set.
 * The file is read each time, so a running bot picks up a new authorization.
 */
export async function accessToken(
  client: OAuth2Client,
  { renew = false }: { renew?: boolean } = {},
): Promise<{ token: string; expiresAt: number }> {
  const takeTurn = (): Promise<Tokens> => currentTokens(client, renew);
  const turn = (turns.get(client.tokenFile) ?? Promise.resolve()).then(takeTurn, takeTurn);
  turns.set(client.tokenFile, turn);
  const tokens = await turn;
  return { token: tokens.accessToken, expiresAt: tokens.expiresAt };
}

/** A provider may revoke a token before it expires, so a refused login gets one more try, with a new token. */
export async function renewingIfRefused<T>(
  client: OAuth2Client,
  logIn: () => Promise<T>,
  isRefusal: (error: unknown) => boolean,
): Promise<T> {
  try {
    return await logIn();
  } catch (error) {
    // A TransportError is about getting the token, not about using it.
    if (error instanceof TransportError || !isRefusal(error)) throw error;
    await accessToken(client, { renew: true });
    return logIn();
  }
}

async function currentTokens(client: OAuth2Client, renew: boolean): Promise<Tokens> {
  const stored = await readTokens(client.tokenFile);
  if (!renew && stored.expiresAt - Date.now() > EXPIRY_MARGIN_MS) return stored;
  const fresh = await requestTokens(client, { refreshToken: stored.refreshToken });
  await writeTokens(client.tokenFile, fresh);
  return fresh;
}

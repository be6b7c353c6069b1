import { createHash, randomBytes } from "node:crypto";
import type { OAuth2Client } from "../settings.ts";
import { TransportError } from "../transport-error.ts";
import { adviceOn, requestTokens } from "./token-endpoint.ts";
import { writeTokens } from "./token-file.ts";

/** One attempt to get a first token, by a loopback redirect with PKCE (RFC 8252 and 7636). */
export class Authorization {
  /** Where the account's owner signs in. */
  readonly url: string;
  readonly #client: OAuth2Client;
  readonly #redirectUri: string;
  readonly #state = randomBytes(16).toString("base64url");
  readonly #verifier = randomBytes(32).toString("base64url");

  constructor(client: OAuth2Client, user: string, redirectPort: number) {
    this.#client = client;
    this.#redirectUri = `http://${client.redirectHost}:${redirectPort}`;
    const url = new URL(client.authorizationUrl);
    const parameters = {
      ...client.authorizationParameters,
      response_type: "code",
      client_id: client.clientId,
      redirect_uri: this.#redirectUri,
      scope: client.scope,
      login_hint: user,
      state: this.#state,
      code_challenge: createHash("sha256").update(this.#verifier).digest("base64url"),
      code_challenge_method: "S256",
    };
    for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
    this.url = url.href;
  }

  /** The provider's answer in the address that the browser was sent to, or null if it answers some other attempt. */
  answerIn(address: string): URLSearchParams | null {
    const answer = new URLSearchParams(/\?([^#\s"'>]*)/.exec(address)?.[1]);
    return answer.get("state") === this.#state && (answer.has("code") || answer.has("error")) ? answer : null;
  }

  /** Trades the answer for tokens, and saves them. */
  async finish(answer: URLSearchParams): Promise<void> {
    const code = answer.get("code");
    if (code === null) {
      const reason = answer.get("error_description") ?? answer.get("error");
      const error = answer.get("error") ?? "";
      const advice = error === "access_denied" ? "Try again, and allow it." : adviceOn(error, reason ?? "");
      throw new TransportError("login", `Access was not granted (${reason}). ${advice}`);
    }
    const tokens = await requestTokens(this.#client, {
      grant_type: "authorization_code",
      code,
      code_verifier: this.#verifier,
      redirect_uri: this.#redirectUri,
    });
    await writeTokens(this.#client.tokenFile, tokens);
  }
}

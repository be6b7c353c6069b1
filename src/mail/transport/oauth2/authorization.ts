import { randomUUID } from "node:crypto";
import { generateCodeVerifier } from "@badgateway/oauth2-client";
import type { OAuth2Client } from "../settings.ts";
import { TransportError } from "../transport-error.ts";
import { adviceOn, libraryFor, requestTokens } from "./token-endpoint.ts";
import { writeTokens } from "./token-file.ts";

interface Attempt {
  redirectUri: string;
  state: string;
  codeVerifier: string;
}

/** One attempt to get a first token, by a loopback redirect with PKCE (RFC 8252 and 7636). */
export class Authorization {
  /** Where the account's owner signs in. */
  readonly url: string;
  readonly #client: OAuth2Client;
  readonly #attempt: Attempt;

  private constructor(client: OAuth2Client, attempt: Attempt, url: string) {
    this.#client = client;
    this.#attempt = attempt;
    this.url = url;
  }

  static async begin(client: OAuth2Client, user: string, redirectPort: number): Promise<Authorization> {
    const attempt = {
      redirectUri: `http://${client.redirectHost}:${redirectPort}`,
      state: randomUUID(),
      codeVerifier: await generateCodeVerifier(),
    };
    const url = await libraryFor(client).authorizationCode.getAuthorizeUri({
      ...attempt,
      scope: [client.scope],
      extraParams: { ...client.authorizationParameters, login_hint: user },
    });
    return new Authorization(client, attempt, url);
  }

  /** The provider's answer in the address that the browser was sent to, or null if it answers some other attempt. */
  answerIn(address: string): URLSearchParams | null {
    const answer = new URLSearchParams(/\?([^#\s"'>]*)/.exec(address)?.[1]);
    return answer.get("state") === this.#attempt.state && (answer.has("code") || answer.has("error"))
      ? answer
      : null;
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
    const tokens = await requestTokens(this.#client, { ...this.#attempt, code });
    await writeTokens(this.#client.tokenFile, tokens);
  }
}

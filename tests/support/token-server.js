import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** An OAuth2 provider on a free loopback port, whose user always consents. The caller closes it. */
export async function startTokenServer({ rotates = true, lifetimeSeconds = 3600 } = {}) {
  const server = new TestTokenServer(rotates, lifetimeSeconds);
  await server.up();
  return server;
}

class TestTokenServer {
  clientId = "nomic-client";
  clientSecret = "client-hush";
  /** The only tokens that are good now. Overwrite one to revoke it. */
  accessToken = randomUUID();
  refreshToken = randomUUID();
  /** The grant_type of each request for a token. */
  grants = [];
  #consents = new Map();
  #http = createServer((request, response) => void this.#answer(request, response));

  constructor(rotates, lifetimeSeconds) {
    this.rotates = rotates;
    this.lifetimeSeconds = lifetimeSeconds;
  }

  /** For a config file's `oauth2` key. */
  get config() {
    const { clientId, clientSecret, url } = this;
    return {
      clientId,
      clientSecret,
      authorizationUrl: `${url}/authorize`,
      tokenUrl: `${url}/token`,
      scope: "mail",
    };
  }

  async up() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#http.address().port}`;
  }

  async close() {
    this.#http.closeAllConnections();
    await new Promise((resolve) => this.#http.close(resolve));
  }

  async #answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    if (pathname === "/authorize") {
      response.writeHead(302, { Location: this.#consent(Object.fromEntries(searchParams)) }).end();
      return;
    }
    const answer = this.#grant(Object.fromEntries(new URLSearchParams(await text(request))));
    response.writeHead(answer.error ? 400 : 200, { "Content-Type": "application/json" });
    response.end(JSON.stringify(answer));
  }

  #consent(query) {
    const code = randomUUID();
    this.#consents.set(code, query);
    return `${query.redirect_uri}/?${new URLSearchParams({ code, state: query.state })}`;
  }

  #grant(form) {
    this.grants.push(form.grant_type);
    if (form.client_id !== this.clientId || form.client_secret !== this.clientSecret)
      return { error: "invalid_client" };
    if (this.isSingleTenant)
      return {
        error: "invalid_request",
        error_description: "AADSTS50194: The application is not multi-tenant.",
      };
    const isRefresh = form.grant_type === "refresh_token";
    if (isRefresh ? form.refresh_token !== this.refreshToken : !this.#spendCode(form)) {
      return {
        error: "invalid_grant",
        error_description: `Unknown grant ${form.refresh_token ?? form.code}`,
      };
    }
    this.accessToken = randomUUID();
    const answer = { token_type: "Bearer", access_token: this.accessToken, expires_in: this.lifetimeSeconds };
    if (isRefresh && !this.rotates) return answer;
    this.refreshToken = randomUUID();
    return { ...answer, refresh_token: this.refreshToken };
  }

  #spendCode({ code, code_verifier, redirect_uri }) {
    const consent = this.#consents.get(code);
    this.#consents.delete(code);
    const challenge = createHash("sha256").update(code_verifier).digest("base64url");
    return consent?.code_challenge === challenge && consent.redirect_uri === redirect_uri;
  }
}

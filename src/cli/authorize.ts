import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createInterface, type Interface } from "node:readline";
import type { Config } from "../config/schema.ts";
import { oauth2Logins } from "../config/settings.ts";
import { UserError } from "../config/user-error.ts";
import { Authorization } from "../mail/transport/oauth2/authorization.ts";
import type { OAuth2Client } from "../mail/transport/settings.ts";
import { TransportError } from "../mail/transport/transport-error.ts";

interface AuthorizeIo {
  stdin: NodeJS.ReadableStream;
  stdout: { write(text: string): unknown };
  env?: NodeJS.ProcessEnv;
}

/** `nomicbot authorize`: gets the first OAuth2 token for each token file in the config. */
export async function authorize(config: Config, io: AuthorizeIo): Promise<void> {
  const logins = oauth2Logins(config, io.env);
  if (logins.length === 0) {
    throw new UserError(
      `${config.path}: neither imap nor smtp has an oauth2 section, so there is nothing to authorize.`,
    );
  }
  const terminal = createInterface({ input: io.stdin });
  try {
    for (const { user, oauth2 } of logins) await signIn(user, oauth2, terminal, io.stdout);
  } catch (error) {
    throw error instanceof TransportError ? new UserError(error.message) : error;
  } finally {
    terminal.close();
  }
}

async function signIn(
  user: string,
  client: OAuth2Client,
  terminal: Interface,
  out: AuthorizeIo["stdout"],
): Promise<void> {
  const listener = createServer();
  try {
    const attempt = await Authorization.begin(client, user, await listenOnLoopback(listener));
    const answer = Promise.race([redirected(attempt, listener), pasted(attempt, terminal, out)]);
    out.write(
      `Open this address in a browser, and sign in as ${user}:\n\n${attempt.url}\n\n` +
        "If the browser is on another machine, it will end on a page that cannot load.\n" +
        "Copy that page's address and paste it here.\n",
    );
    await attempt.finish(await answer);
    out.write(`Authorized. The token is in ${client.tokenFile}; keep it as secret as a password.\n`);
  } finally {
    terminal.removeAllListeners("line");
    listener.close();
    listener.closeAllConnections();
  }
}

async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("A TCP listener has no port");
  return address.port;
}

function redirected(attempt: Authorization, listener: Server): Promise<URLSearchParams> {
  return new Promise((resolve) => {
    listener.on("request", (request, response) => {
      const answer = attempt.answerIn(request.url ?? "");
      response.writeHead(answer === null ? 404 : 200, { "Content-Type": "text/plain; charset=utf-8" });
      if (answer === null) response.end("This is not the answer that nomicbot is waiting for.\n");
      else response.end("You can close this page and go back to the terminal.\n", () => resolve(answer));
    });
  });
}

function pasted(
  attempt: Authorization,
  terminal: Interface,
  out: AuthorizeIo["stdout"],
): Promise<URLSearchParams> {
  return new Promise((resolve) => {
    terminal.on("line", (line) => {
      const answer = attempt.answerIn(line);
      if (answer !== null) resolve(answer);
      else if (line.trim() !== "")
        out.write("That is not the end of this sign-in. Paste the whole address.\n");
    });
  });
}

import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { GameName } from "./cast.ts";
import { listen, LOOPBACK } from "./listen.ts";
import { SITE } from "./page/paths.ts";
import { createPage } from "./page/routes.tsx";
import type { Surroundings } from "./sample-game.ts";
import { Sandbox } from "./sandbox.ts";

const USUAL_PORTS = { page: 8525, smtp: 2525 };

interface SandboxOptions extends Omit<Surroundings, "siteUrl"> {
  game: GameName;
  /** Where to listen, if they are free. */
  ports?: typeof USUAL_PORTS;
}

interface RunningSandbox {
  readonly sandbox: Sandbox;
  readonly url: string;
  readonly close: () => Promise<void>;
}

/** Resolves once the opening has been played and the page is up. */
export async function startSandbox({
  game,
  ports = USUAL_PORTS,
  ...surroundings
}: SandboxOptions): Promise<RunningSandbox> {
  // The opening's letters link to the site, so its port must be known first.
  const server = createServer();
  const url = `http://${LOOPBACK}:${await listen(server, ports.page)}`;
  let sandbox: Sandbox | undefined;
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await sandbox?.close();
  };
  try {
    sandbox = new Sandbox(game, { ...surroundings, siteUrl: url + SITE });
    const answer = getRequestListener(createPage(sandbox, surroundings.log).fetch);
    server.on("request", (request, response) => void answer(request, response));
    await sandbox.open(ports.smtp);
    return { sandbox, url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

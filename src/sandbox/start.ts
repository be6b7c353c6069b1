import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { GameName } from "./cast.ts";
import { listen, LOOPBACK } from "./listen.ts";
import { createPage } from "./page/routes.tsx";
import type { Surroundings } from "./sample-game.ts";
import { Sandbox } from "./sandbox.ts";

const USUAL_PORTS = { page: 8525, smtp: 2525 };

interface SandboxOptions extends Surroundings {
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
  const sandbox = new Sandbox(game, surroundings);
  const answer = getRequestListener(createPage(sandbox, surroundings.log).fetch);
  const server = createServer((request, response) => void answer(request, response));
  const close = (): Promise<void> => {
    server.close().closeAllConnections();
    return sandbox.close();
  };
  try {
    await sandbox.open(ports.smtp);
    return { sandbox, url: `http://${LOOPBACK}:${await listen(server, ports.page)}`, close };
  } catch (error) {
    await close();
    throw error;
  }
}

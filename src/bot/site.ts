import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { sharedDesk } from "../desk/desk.ts";
import { drafterSettings } from "../config/drafter.ts";
import { Drafter } from "../drafter/drafter.ts";
import { spendDraft } from "../keeper/drafter-budget.ts";
import type { SiteDrafter } from "../web/desk/asking.ts";
import { createSite } from "../web/site.tsx";
import type { Config } from "../config/schema.ts";
import { healthOf } from "../keeper/health.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { UserError } from "../config/user-error.ts";

type Listener = Pick<NonNullable<Config["web"]>, "host" | "port">;

function explain(error: unknown, { host, port }: Listener): UserError {
  const code = error instanceof Error && "code" in error ? String(error.code) : String(error);
  const lead = `The website cannot listen on port ${port} of ${host}`;
  if (code === "EADDRINUSE")
    return new UserError(`${lead}: it is in use. Stop what is using it, or change "web.port" in the config.`);
  if (code === "EACCES")
    return new UserError(`${lead}: this user may not. Set "web.port" in the config to 1024 or more.`);
  return new UserError(`${lead} (${code}). Set "web.host" in the config to one of this machine's addresses.`);
}

/** The game's drafter, on the budget that its mail also draws on. */
export function siteDrafter(keeper: Keeper, log: Logger): SiteDrafter | null {
  const settings = drafterSettings(keeper.config);
  return (
    settings && {
      drafter: new Drafter(settings, sharedDesk, log),
      spend: (player) => spendDraft(keeper, player),
    }
  );
}

/** Serves the game's pages until it is closed. */
export async function serveSite(
  keeper: Keeper,
  listener: Listener,
  log: Logger,
): Promise<{ close(): Promise<void> }> {
  const drafting = siteDrafter(keeper, log);
  const site = createSite(
    { game: () => keeper.game, health: () => healthOf(keeper.store, Date.now()) },
    { drafting: () => drafting },
  );
  site.onError((error, context) => {
    log.error({ err: error, path: context.req.path }, "A page failed");
    return context.text("This page could not be made. The game is not affected.", 500);
  });
  // The mail libraries share the globals that the adapter would otherwise replace.
  const answer = getRequestListener(site.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void answer(request, response));
  try {
    await once(server.listen(listener.port, listener.host), "listening");
  } catch (error) {
    throw explain(error, listener);
  }
  server.on("error", (error) => log.error({ err: error }, "The website could not take a connection"));
  log.info({ host: listener.host, port: listener.port }, "Serving the website");
  return {
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await Promise.all([closed, sharedDesk.close()]);
    },
  };
}

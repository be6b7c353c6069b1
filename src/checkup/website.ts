import { once } from "node:events";
import { createServer } from "node:net";
import type { WebConfig } from "../config/schema.ts";
import type { Finding } from "./finding.ts";

/** Only a warning, since the port may be this very game's. */
export async function examineWebsite({ host, port }: WebConfig): Promise<Finding> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
    server.close();
    return { name: "Website", status: "ok", message: `It can listen on port ${port} of ${host}.` };
  } catch (error) {
    const cause = error instanceof Error && "code" in error ? String(error.code) : String(error);
    const message = `It cannot listen on port ${port} of ${host} (${cause}). Unless this game's bot is running there, change web.port or web.host.`;
    return { name: "Website", status: "warning", message };
  }
}

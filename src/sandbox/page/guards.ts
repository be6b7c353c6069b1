import type { MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { bodyLimit } from "hono/body-limit";
import { DEFAULT_LIMITS } from "../../config/schema.ts";
import { LOOPBACK } from "../listen.ts";

const OWN_HOSTS = [LOOPBACK, "localhost"];

/** Another site can point a name of its own at loopback, and would then count as the same origin. */
const ownHostOnly: MiddlewareHandler = async (c, next) =>
  OWN_HOSTS.includes(new URL(c.req.url).hostname)
    ? next()
    : c.text(`The sandbox answers only at ${OWN_HOSTS.join(" and ")}.`, 403);

/** A browser always says where a form comes from. A request that does not say is from a program on this machine. */
const ownFormsOnly: MiddlewareHandler = async (c, next) => {
  const [site, origin] = [c.req.header("sec-fetch-site"), c.req.header("origin")];
  const isOwn =
    site === undefined ? [undefined, new URL(c.req.url).origin].includes(origin) : site === "same-origin";
  return isOwn || ["GET", "HEAD"].includes(c.req.method)
    ? next()
    : c.text("The sandbox takes forms only from its own pages.", 403);
};

export const guards: MiddlewareHandler = every(
  ownHostOnly,
  ownFormsOnly,
  bodyLimit({
    maxSize: DEFAULT_LIMITS.mailBytes / 10,
    onError: (c) => c.text("That is too long for the sandbox's form. Go back and shorten it.", 413),
  }),
);

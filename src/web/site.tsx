import { Hono, type Context, type MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import type { Child } from "hono/jsx";
import type { Game } from "../engine/game.ts";
import { lifetime } from "../engine/lifetime.ts";
import { isSecretGame } from "../reports/asked/secrecy.ts";
import { languageText } from "../drafting/language-text.ts";
import { maskedGame } from "../reports/views/masking.ts";
import { statusJson } from "../reports/views/status.ts";
import { assets } from "./assets/index.ts";
import { sharedDesk, type Desk } from "../desk/desk.ts";
import type { SiteDrafter } from "./desk/asking.ts";
import { draftRoutes } from "./desk/routes.tsx";
import { atomFeed, FEED_TYPE } from "./feed.ts";
import { formPass, isFeedKey, playerWithKey, rememberedKey, rememberKey } from "./keys.ts";
import { lockedPage, missingPage, unfoundedPage } from "./pages/notices.tsx";
import { CONTENT_POLICY, renderPage } from "./parts/layout.tsx";
import { FEED_FILE } from "./paths.ts";
import { pageFor } from "./routes.ts";
import type { Visit } from "./visit.ts";

interface SiteSource {
  game(): Game;
  health(): { faults: string[]; warnings: string[] };
}

interface SiteOptions {
  /** The path that every route begins with, such as "/game". Mount the site itself at "/". */
  base?: string;
  /** Shows the game to anyone, even while its rules are secret. */
  isOpen?: boolean;
  /** Goes at the top of every page. */
  toolbar?: Child;
  /** Stands for "mailto:" in the links that compose a mail. */
  composer?: string;
  desk?: Desk;
  /** Asked at each visit, since the sandbox changes its game. */
  drafting?: () => SiteDrafter | null;
  now?: () => number;
}

const HEADERS = {
  "Content-Security-Policy": `${CONTENT_POLICY}; frame-ancestors 'self'`,
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "private, no-cache",
};

/** The game's pages. Nothing here can change the game. */
export function createSite(
  source: SiteSource,
  {
    base = "",
    isOpen = false,
    toolbar,
    composer,
    desk = sharedDesk,
    drafting = () => null,
    now = Date.now,
  }: SiteOptions = {},
): Hono {
  const root = base.replace(/\/$/, "");
  const visitOf = (context: Context): Visit => {
    const game = source.game();
    const key = rememberedKey(context, game);
    const viewer = key === "" ? undefined : playerWithKey(game, key);
    const drafter = drafting();
    const player = viewer ?? drafter?.guest;
    return {
      game: maskedGame(game),
      path: context.req.path.slice(root.length + 1),
      query: context.req.query(),
      viewer,
      ...(drafter && { asker: player === undefined ? null : { player, pass: formPass(game, player) } }),
      toolbar,
      composer,
    };
  };

  const admit: MiddlewareHandler = async (context, next) => {
    const game = source.game();
    if (game.get(lifetime).foundedAt === null)
      return context.html(renderPage(visitOf(context), unfoundedPage(), { isBare: true }), 503);
    const key = context.req.query("key");
    const isFeed = context.req.path === `${root}/${FEED_FILE}`;
    if (key !== undefined && isFeed && isFeedKey(game, key)) return next();
    if (key !== undefined && playerWithKey(game, key) !== undefined) {
      // A program that fetches the JSON or the feed may keep no cookies.
      if (isFeed || context.req.path === `${root}/status.json`) return next();
      rememberKey(context, game, key);
      return context.redirect(withoutKey(context.req.url), 303);
    }
    if (isOpen || !isSecretGame(game) || playerWithKey(game, rememberedKey(context, game)) !== undefined)
      return next();
    return context.html(renderPage(visitOf(context), lockedPage(), { isBare: true }), 403);
  };

  const site = new Hono();
  site.use(`${root}/*`, async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  });
  // Relative links need the final slash.
  if (root !== "")
    site.get(root, (context) =>
      context.redirect(`./${root.split("/").at(-1)}/${new URL(context.req.url).search}`),
    );

  // Anyone may ask, and a fault's text can name hosts and accounts.
  site.get(`${root}/health`, (context) => {
    const { faults, warnings } = source.health();
    const ok = faults.length === 0;
    return context.json({ ok, faults: faults.length, warnings: warnings.length }, ok ? 200 : 503);
  });
  for (const { path, type, content } of assets()) {
    site.get(`${root}/${path}`, etag(), (context) => context.body(content, 200, { "Content-Type": type }));
  }

  site.use(`${root}/*`, admit);
  site.get(`${root}/status.json`, (context) => context.json(statusJson(visitOf(context).game)));
  site.get(`${root}/${FEED_FILE}`, etag(), (context) => {
    const { game } = visitOf(context);
    const feed = atomFeed(game, (path) => `${game.venue.siteUrl ?? "."}/${path}`);
    return context.body(feed, 200, { "Content-Type": `${FEED_TYPE}; charset=utf-8` });
  });
  site.get(`${root}/language.txt`, (context) => context.text(languageText(visitOf(context).game)));
  site.route(`${root}/draft`, draftRoutes(desk, drafting, visitOf, now));
  site.get(`${root}/*`, (context) => {
    const visit = visitOf(context);
    if (/^[\w/-]+\/$/.test(visit.path) && !visit.path.startsWith("/"))
      return context.redirect(`../${visit.path.split("/").at(-2)}${new URL(context.req.url).search}`);
    const page = pageFor(visit);
    return context.html(renderPage(visit, page ?? missingPage()), page ? 200 : 404);
  });
  return site;
}

/** Relative, since a proxy may have changed the rest of the path. */
function withoutKey(address: string): string {
  const url = new URL(address);
  url.searchParams.delete("key");
  return `./${url.pathname.split("/").at(-1)}${url.search}`;
}

import { Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { z } from "zod";
import { createSite } from "../../web/site.tsx";
import { useVisit } from "../../web/visit.ts";
import { ALICE } from "../cast.ts";
import type { Sandbox } from "../sandbox.ts";
import { SITE, STYLESHEET, writePath } from "./paths.ts";
import { Toolbar } from "./toolbar.tsx";

function SiteToolbar({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  return (
    <>
      <link rel="stylesheet" href={STYLESHEET} />
      <Toolbar sample={sandbox.sample} path={`${SITE}/${useVisit().path}`} />
    </>
  );
}

const editorPreview = z.looseObject({ html: z.string() });

/** A player's quotation marks are escaped, so this finds only the site's own links. */
function ledToCompose(html: string): string {
  return html.replaceAll('href="mailto:', `href="${writePath(ALICE)}`);
}

/** The site that a real game has, with the toolbar above it and its mailto: links led to the compose form. */
export function gameSite(sandbox: Sandbox): Hono {
  const site = createSite(
    { game: () => sandbox.sample.game, health: () => ({ faults: [], warnings: [] }) },
    {
      base: SITE,
      isOpen: true,
      drafting: () => sandbox.sample.drafting,
      toolbar: <SiteToolbar sandbox={sandbox} />,
    },
  );
  return new Hono()
    .use(`${SITE}/*`, async (c, next) => {
      await next();
      const type = c.res.headers.get("content-type") ?? "";
      if (type.startsWith("text/html")) c.res = new Response(ledToCompose(await c.res.text()), c.res);
      else if (type.startsWith("application/json") && c.req.path === `${SITE}/draft`) {
        const preview = editorPreview.parse(await c.res.json());
        c.res = Response.json({ ...preview, html: ledToCompose(preview.html) }, c.res);
      }
    })
    .route("/", site);
}

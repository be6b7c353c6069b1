import type { Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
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

/** The site that a real game has, with the toolbar above it and its mailto: links led to the compose form. */
export function gameSite(sandbox: Sandbox): Hono {
  return createSite(
    { game: () => sandbox.sample.game, health: () => ({ faults: [], warnings: [] }) },
    {
      base: SITE,
      isOpen: true,
      composer: writePath(ALICE),
      drafting: () => sandbox.sample.drafting,
      toolbar: <SiteToolbar sandbox={sandbox} />,
    },
  );
}

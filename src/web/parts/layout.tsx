import type { FC } from "hono/jsx";
import { markup } from "../../reports/letters/markup.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { hasWorld } from "../../reports/views/world.ts";
import { FEED_TYPE } from "../feed.ts";
import {
  useFileUrl,
  useIsLive,
  usePageUrl,
  useVisit,
  VisitContext,
  type Page,
  type Visit,
} from "../visit.ts";
import { useFeedUrl } from "./feed-url.ts";

export const CONTENT_POLICY =
  "default-src 'none'; style-src 'self'; script-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'";

const SECTIONS = {
  rules: "Rules",
  proposals: "Proposals",
  history: "History",
  graveyard: "Graveyard",
  players: "Players",
  world: "World",
  ledger: "Ledger",
  judgements: "Judgements",
  draft: "Draft",
  cookbook: "Cookbook",
};

const Masthead: FC = () => {
  const { game, path } = useVisit();
  const isLive = useIsLive();
  const sections = Object.entries(SECTIONS).filter(([section]) =>
    section === "world" ? hasWorld(game) : isLive || section !== "draft",
  );
  return (
    <header class="masthead">
      <a class="name" href={usePageUrl("")}>
        {gameName(game)}
      </a>
      <nav aria-label="Sections">
        {sections.map(([section, label]) => (
          <a href={usePageUrl(section)} aria-current={path.startsWith(section) ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
};

const Footer: FC = () => {
  const { game } = useVisit();
  return (
    <footer>
      {!useIsLive() && `A copy of the game as of ${game.sayDate(game.state.time)}. `}
      Played by mail, and kept by nomicbot. <a href={useFileUrl("status.json")}>The game as JSON</a>
      {!useIsLive() && [
        " · ",
        <a href={useFileUrl("ruleset.txt")}>The rules as text</a>,
        " · ",
        <a href={useFileUrl("graveyard.txt")}>The graveyard as text</a>,
      ]}
    </footer>
  );
};

const Document: FC<{ page: Page; isBare: boolean }> = ({ page, isBare }) => {
  const { game, path, toolbar } = useVisit();
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        {!useIsLive() && <meta http-equiv="Content-Security-Policy" content={CONTENT_POLICY} />}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{isBare || path === "" ? page.title : `${page.title} · ${gameName(game)}`}</title>
        <link rel="stylesheet" href={useFileUrl("assets/site.css")} />
        <link rel="icon" href={useFileUrl("assets/icon.svg")} />
        {!isBare && <link rel="alternate" type={FEED_TYPE} title={gameName(game)} href={useFeedUrl()} />}
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to the content
        </a>
        {toolbar}
        <div class="sheet">
          {!isBare && <Masthead />}
          <main id="main">{page.body}</main>
          {!isBare && <Footer />}
        </div>
      </body>
    </html>
  );
};

export function renderFragment(visit: Visit, body: Page["body"]): string {
  return markup(<VisitContext.Provider value={visit}>{body}</VisitContext.Provider>);
}

/** A bare page says nothing of the game, not even its name. */
export function renderPage(visit: Visit, page: Page, { isBare = false }: { isBare?: boolean } = {}): string {
  return `<!doctype html>${renderFragment(visit, <Document page={page} isBare={isBare} />)}`;
}

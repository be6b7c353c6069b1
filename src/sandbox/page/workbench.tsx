import type { JSX } from "hono/jsx/jsx-runtime";
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { sayOutcome, isOver } from "../../engine/lifetime.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { statusJson } from "../../reports/views/status.ts";
import { quantity } from "../../english/inflection.ts";
import { LIST } from "../cast.ts";
import type { Delivered } from "../mailboxes.ts";
import type { SampleGame } from "../sample-game.ts";
import { suggestionsFor } from "../suggestions.ts";
import { Suggestions } from "./compose.tsx";
import { InboxList, type Seat } from "./mail-view.tsx";
import { inboxPath, SITE, STYLESHEET, writePath } from "./paths.ts";
import { Toolbar } from "./toolbar.tsx";

function Standings({ sample }: { sample: SampleGame }): JSX.Element {
  const { players, turn } = statusJson(sample.game);
  return (
    <dl>
      {players.map(({ name, holdings }) => (
        <div>
          <dt>
            {name} {name === turn && <small>(on turn)</small>}
          </dt>
          <dd>
            {Object.entries(holdings)
              .flatMap(([resource, many]) => (many === 0 ? [] : quantity(many, resource)))
              .join(", ") || "nothing yet"}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface WorkbenchProps extends Seat {
  title: string;
  /** The mails that are being read. */
  shown?: readonly Delivered[];
  lead?: string;
  children?: Child;
}

/** The sandbox's one page: an inbox, what is being read or written, and what to try next. */
export function Workbench({
  sample,
  viewer,
  title,
  shown = [],
  lead,
  children,
}: WorkbenchProps): JSX.Element {
  const { game } = sample;
  sample.mailboxes.markRead(shown, viewer);
  return (
    <>
      {raw("<!doctype html>")}
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${title} · nomicbot sandbox`}</title>
          <link rel="icon" href={`${SITE}/assets/icon.svg`} />
          <link rel="stylesheet" href={`${SITE}/assets/site.css`} />
          <link rel="stylesheet" href={STYLESHEET} />
        </head>
        <body>
          <a class="skip" href="#reading">
            Skip to the mail
          </a>
          <Toolbar sample={sample} path={inboxPath(viewer)} />
          <div class="sandbox-desk">
            <header>
              <h1>{gameName(game)}</h1>
              <nav aria-label="Inboxes">
                <span class="label">Inbox of</span>
                {sample.people.map((person) => (
                  <a
                    href={inboxPath(person)}
                    aria-current={person.address === viewer.address ? "page" : undefined}
                  >
                    {person.name}
                  </a>
                ))}
              </nav>
              <a class="to-next" href="#next">
                Try next ↓
              </a>
              {lead && <p>{lead}</p>}
            </header>
            <aside id="next" class="sandbox-next" aria-label="Suggested moves">
              <h2 class="label">Try next</h2>
              {isOver(game) && <p>{sayOutcome(game)}</p>}
              <Suggestions suggestions={suggestionsFor(sample, viewer)} />
              <a class="button" href={`${writePath(viewer)}${LIST}`}>
                Write your own mail
              </a>
            </aside>
            <main id="reading">{children}</main>
            <aside class="sandbox-standings" aria-label="Standings">
              <h2 class="label">Standings</h2>
              <Standings sample={sample} />
              <a href={`${SITE}/rules`}>See the rules as they stand</a>
            </aside>
            <nav class="sandbox-inbox" aria-label="Mail">
              <h2 class="label">{viewer.name}’s mail</h2>
              <InboxList sample={sample} viewer={viewer} shown={shown} />
            </nav>
          </div>
        </body>
      </html>
    </>
  );
}

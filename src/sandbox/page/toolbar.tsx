import { randomUUID } from "node:crypto";
import type { JSX } from "hono/jsx/jsx-runtime";
import { nextOnCalendar } from "../../engine/time/calendar.ts";
import { DAY, HOUR } from "../../english/durations.ts";
import { GAMES } from "../cast.ts";
import type { SampleGame } from "../sample-game.ts";
import { SITE } from "./paths.ts";

export const SKIPS = {
  hour: ({ now }: SampleGame): number => now + HOUR,
  // As far as the next day's digest, which is the first to show that day's pay.
  day: ({ now, game }: SampleGame): number => {
    const next = (minute: number, after: number): number =>
      nextOnCalendar({ every: "day", minute }, after, game);
    return Math.max(now + DAY, next(game.venue.digest.minute, next(0, now) - 1));
  },
  deadline: ({ now, nextDeadline }: SampleGame): number => nextDeadline ?? now,
};

/** `path` is the page that it stands on, to come back to. */
export function Toolbar({ sample, path }: { sample: SampleGame; path: string }): JSX.Element {
  const { game, now, nextDeadline } = sample;
  const isOnSite = path.startsWith(SITE);
  return (
    <section class="sandbox-bar" aria-label="Sandbox">
      <nav aria-label="Sandbox views">
        <strong>Sandbox</strong>
        <a href="/" aria-current={isOnSite ? undefined : "true"}>
          Mail
        </a>
        <a href={`${SITE}/`} aria-current={isOnSite ? "true" : undefined}>
          Website
        </a>
      </nav>
      <details>
        <summary>New game</summary>
        <form method="post" action="/restart" aria-label="New game">
          <span>Throw this game away, and start:</span>
          {GAMES.map((name) => (
            <button name="game" value={name}>
              {name}
            </button>
          ))}
        </form>
      </details>
      <form method="post" action="/skip" aria-label="Skip ahead">
        <input type="hidden" name="back" value={path} />
        <input type="hidden" name="once" value={randomUUID()} />
        <time datetime={new Date(now).toISOString()}>{game.sayTime(now)}</time>
        <button name="by" value="hour">
          +1 hour
        </button>
        <button name="by" value="day">
          +1 day
        </button>
        <button
          name="by"
          value="deadline"
          disabled={nextDeadline === null}
          title={nextDeadline === null ? undefined : game.sayTime(nextDeadline)}
        >
          Next deadline
        </button>
      </form>
    </section>
  );
}

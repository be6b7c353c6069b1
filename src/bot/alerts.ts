import { z } from "zod";
import { list } from "../engine/document.ts";
import { DAY, HOUR } from "../english/durations.ts";
import { gameName } from "../procedure/renaming/game-name.ts";
import { defineFact } from "../store/facts.ts";
import { healthOf } from "../keeper/health.ts";
import type { Keeper } from "../keeper/keeper.ts";

const FAULTY_SINCE = defineFact("faulty-since", z.number().nullable());
/** Most faults of a server pass by themselves. */
const PATIENCE = HOUR;

/** Writes to the organiser of a fault that lasts, once a day, and of each kind of warning, once a week. */
export function alertOrganiser(keeper: Keeper, now: number): void {
  const { config, store, foundedAt } = keeper;
  const address = config.alerts;
  if (address === null || foundedAt === null) return;
  const { faults, warnings } = healthOf(store, now);
  keeper.atomically(() => {
    const since = faults.length > 0 ? Math.min(now, store.facts.get(FAULTY_SINCE) ?? now) : null;
    store.facts.set(FAULTY_SINCE, since);
    const isNews = (line: string, gap: number): boolean =>
      store.facts.claimNotice(`alert ${line.replace(/\(.*\)|\d+ ?\w*/g, "")}`, now, gap);
    const lines = [
      ...faults.filter((fault) => since !== null && now - since >= PATIENCE && isNews(fault, DAY)),
      ...warnings.filter((warning) => isNews(warning, 7 * DAY)),
    ];
    if (lines.length === 0) return;
    keeper.decide(keeper.game.state.time, (play) =>
      play.tell(
        { address },
        {
          subject: `${gameName(play)}: the bot needs a look`,
          blocks: [
            `On ${play.sayTime(now)}, the bot found this:`,
            ...list(lines),
            'To see whether it still holds, run "nomicbot status --health".',
          ],
        },
      ),
    );
  });
}

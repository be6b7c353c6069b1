import { loadConfig } from "../../config/load.ts";
import { readGame } from "../../keeper/venue.ts";
import type { Game } from "../../engine/game.ts";
import { inPublic } from "../../engine/sight.ts";
import { isSecretGame } from "../../reports/asked/secrecy.ts";
import type { Store } from "../../store/store.ts";
import { mask } from "../../reports/views/masking.ts";
import { siteFiles, type SiteFile } from "../../web/static-site.ts";
import { writeExport } from "../export-folder.ts";

const EVENTS_AT_A_TIME = 1000;

/** In pieces, since an old game's log need not fit in memory. */
function* eventLog({ registry }: Game, store: Store): Generator<SiteFile> {
  let lines: string[] = [];
  // Numbered afresh, since a gap would show how many events are secret.
  let seq = 0;
  for (const event of store.events.after(0)) {
    const [shown] = inPublic(registry, [event]);
    if (!shown) continue;
    const { at, type, rule, data } = shown;
    const published = registry.events.get(type).redact?.(data) ?? data;
    lines.push(
      `${JSON.stringify({ seq: ++seq, at: new Date(at), type, rule, data: mask(published, registry) })}\n`,
    );
    if (lines.length < EVENTS_AT_A_TIME) continue;
    yield { path: "events.jsonl", content: lines.join("") };
    lines = [];
  }
  yield { path: "events.jsonl", content: lines.join("") };
}

export function exportGame(folder: string, { config }: { config: string }): void {
  readGame(loadConfig(config), (game, store) => {
    const count = writeExport(folder, [siteFiles(game), eventLog(game, store)]);
    process.stdout.write(`Wrote ${count} files to ${folder}. Open index.html there to see the site.\n`);
    if (isSecretGame(game))
      process.stderr.write(
        "nomicbot: this game's rules are secret from non-players, and these files have no lock. Do not publish them.\n",
      );
  });
}

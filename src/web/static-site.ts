import type { Game } from "../engine/game.ts";
import { writeRuleset } from "../rulesets/write.ts";
import { languageText } from "../drafting/language-text.ts";
import { maskedGame } from "../reports/views/masking.ts";
import { rulesetFiles } from "../reports/views/ruleset-files.ts";
import { statusJson } from "../reports/views/status.ts";
import { assets } from "./assets/index.ts";
import { atomFeed } from "./feed.ts";
import { missingPage } from "./pages/notices.tsx";
import { renderPage } from "./parts/layout.tsx";
import { FEED_FILE } from "./paths.ts";
import { pageFor } from "./routes.ts";
import { fileOf, type Visit } from "./visit.ts";

export interface SiteFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** The site as files: the front page, and all that can be reached from it. */
export function* siteFiles(unmasked: Game): Generator<SiteFile> {
  const game = maskedGame(unmasked);
  const paths = new Set([""]);
  for (const path of paths) {
    const visit: Visit = { game, path, query: {}, onLink: (linked) => paths.add(linked) };
    yield { path: fileOf(path), content: renderPage(visit, pageFor(visit) ?? missingPage()) };
  }
  yield { path: FEED_FILE, content: atomFeed(game, fileOf) };
  yield* assets();
  const { inForce, graveyard } = rulesetFiles(game);
  yield { path: "ruleset.txt", content: writeRuleset(inForce) };
  yield { path: "graveyard.txt", content: writeRuleset(graveyard) };
  yield { path: "language.txt", content: languageText(game) };
  yield { path: "status.json", content: `${JSON.stringify(statusJson(game), null, 2)}\n` };
}

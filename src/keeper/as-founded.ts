import { Game } from "../engine/game.ts";
import { listedArchive } from "../engine/listed-archive.ts";
import { Play } from "../engine/play.ts";
import { BEFORE_FOUNDING } from "../engine/state.ts";
import type { Venue } from "../engine/venue.ts";
import { fingerprint } from "../world/dice/fairness.ts";
import { found } from "../procedure/organiser/founding.ts";
import { registry } from "../mechanics/registry.ts";
import { loadCharter } from "../config/charter.ts";
import { DEFAULT_LIMITS } from "../config/schema.ts";

const SAMPLE_PLAYERS = ["Ada", "Bo", "Cy"];

/** A ruleset's game at its founding, between sample players. It has no database and no mailbox. */
export function asFounded(ruleset: string, at: number): Game {
  const venue: Venue = {
    archive: listedArchive([]),
    secret: fingerprint,
    timezone: "UTC",
    digest: { minute: 0, skipQuietDays: true, hasRulesDaily: false },
    limits: DEFAULT_LIMITS,
    addresses: { bot: "the bot", list: "the list" },
    siteUrl: null,
  };
  const play = new Play({ registry, venue, state: BEFORE_FOUNDING }, { at, now: at });
  const founders = SAMPLE_PLAYERS.map((name) => ({ name, emails: [], positions: [] }));
  found(play, loadCharter(ruleset, SAMPLE_PLAYERS), founders);
  play.settle();
  return new Game(registry, { ...venue, archive: listedArchive(play.events) }, play.state);
}

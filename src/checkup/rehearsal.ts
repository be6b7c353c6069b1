import { explain, sayFallbacks } from "../engine/law/explain.ts";
import { ruleset } from "../engine/law/rules.ts";
import type { Game } from "../engine/game.ts";
import { adviceOn } from "../procedure/organiser/founding.ts";
import { holderOf } from "../world/state/seats.ts";
import { registry } from "../mechanics/registry.ts";
import { isSecretGame } from "../reports/asked/secrecy.ts";
import { gameName } from "../procedure/renaming/game-name.ts";
import { IN_MEMORY, Store } from "../store/store.ts";
import type { Config } from "../config/schema.ts";
import { Keeper, REPLAYED } from "../keeper/keeper.ts";

/** What an organiser should know of a game's rules. */
export interface Outline {
  name: string;
  rules: number;
  sentences: number;
  enforced: number;
  /** What the bot goes by where the rules are silent. */
  assumptions: string[];
  advice: string[];
  vacancies: string[];
  isSecret: boolean;
}

export function outlineOf(game: Game): Outline {
  const { law } = game;
  const { rules } = game.get(ruleset);
  const sentences = rules.flatMap((rule) => rule.sentences);
  return {
    name: gameName(game),
    rules: rules.length,
    sentences: sentences.length,
    enforced: sentences.filter((sentence) => explain(sentence, law).status === "enforced").length,
    assumptions: sayFallbacks(law),
    advice: adviceOn({ rules }),
    vacancies: law.namesOf("position").filter((position) => holderOf(game, position) === null),
    isSecret: isSecretGame(game),
  };
}

/** Founds the config's game in memory, to see how it would begin. */
export function rehearseFounding(config: Config): Outline {
  const store = Store.openToWrite(IN_MEMORY, registry);
  try {
    const keeper = new Keeper(config, store, REPLAYED);
    keeper.found(config.starts ?? Date.now());
    return outlineOf(keeper.game);
  } finally {
    store.close();
  }
}

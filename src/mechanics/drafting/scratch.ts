/** A copy of the game in which a draft has been adopted. It has other dice and no secrets, and nothing of it is kept. */

import { Game } from "../../engine/game.ts";
import { changeRules } from "../../engine/law/enactment.ts";
import { carryOut } from "../../engine/law/orders.ts";
import { listedArchive } from "../../engine/listed-archive.ts";
import { Play } from "../../engine/play.ts";
import { publicGame } from "../../engine/sight.ts";
import type { GameEvent, State } from "../../engine/state.ts";
import { fingerprint } from "../dice/fairness.ts";
import type { Draft } from "../proposals/compile.ts";
import { secret } from "../secrets/sight.ts";

/** Only what is named here is copied, so open votes, sealed bids and throws are not, nor is any slice that is added later. */
const PUBLIC_SLICES =
  "lifetime roster ruleset holdings funds revenue positions grid notes digest dice successes rounds-won barred-from-winning endowments".split(
    " ",
  );
/** These are public only while no rule makes a secret. A draft can say anything, and so could ask about one. */
const PUBLIC_BUT_FOR_SECRETS = ["attributes", "things", "allowances"];

export function hasSecrets({ law }: Game): boolean {
  return law.all(secret).length > 0;
}

export function publicState(game: Game): State {
  const kept = new Set([...PUBLIC_SLICES, ...(hasSecrets(game) ? [] : PUBLIC_BUT_FOR_SECRETS)]);
  const slices = Object.entries(game.state.slices).filter(
    ([name]) => kept.has(name) && !(name === "endowments" && hasSecrets(game)),
  );
  return { time: game.time, slices: Object.fromEntries(slices) };
}

export class Scratch {
  #game: Game;
  readonly #events: GameEvent[] = [];

  constructor(real: Game) {
    const { registry, world } = publicGame(real);
    const archive = listedArchive(this.#events, world.archive);
    this.#game = new Game(
      registry,
      { ...world, archive, siteUrl: null, secret: (label) => fingerprint(`trial ${label}`) },
      publicState(real),
    );
  }

  get game(): Game {
    return this.#game;
  }

  decide<T>(at: number, act: (play: Play) => T): { result: T; play: Play } {
    const play = new Play(this.#game, { at, now: at });
    const result = act(play);
    play.settle();
    this.#events.push(...play.events);
    this.#game = new Game(play.registry, play.world, { ...play.state, time: play.at });
    return { result, play };
  }

  adopt({ changes, orders }: Draft, proponent: string): Play {
    return this.decide(this.#game.time, (play) => {
      changeRules(play, changes, { kind: "proposal", number: 0, name: "the draft", by: proponent }, null);
      play.settle();
      carryOut(play, orders, "the draft");
    }).play;
  }
}

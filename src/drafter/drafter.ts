import type { Logger } from "pino";
import type { DrafterSettings } from "../config/drafter.ts";
import type { Desk } from "../desk/desk.ts";
import type { Offer } from "../drafting/offer.ts";
import type { Game } from "../engine/game.ts";
import { complete } from "./client.ts";

export interface Request {
  name: string;
  text: string;
  author: string;
  earlier?: { offer: string; change: string };
}

/** Make one with `drafterSettings(config)`. */
export class Drafter {
  readonly #settings: DrafterSettings;

  constructor(settings: DrafterSettings, _desk: Desk, _log: Logger) {
    this.#settings = settings;
  }

  /** Never throws. Null if the model is slow, down or talking nonsense, or if no answer passes. */
  draft(_game: Game, _request: Request, _signal?: AbortSignal): Promise<Offer | null> {
    return Promise.resolve(null);
  }

  /** One tiny request. Gives what is wrong, with the fix, or null. */
  probe(): Promise<string | null> {
    const signal = AbortSignal.timeout(this.#settings.timeout);
    return complete(this.#settings, [{ role: "user", content: 'Say "ready".' }], signal).then(
      () => null,
      (fault: Error) => fault.message,
    );
  }
}

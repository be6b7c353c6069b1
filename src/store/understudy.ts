import type { Database } from "better-sqlite3";
import { forgetChangesBefore, serialOf, watchChanges } from "./change-log.ts";
import { writeMark } from "./mark.ts";
import { Standby } from "./standby.ts";

/** Keeps a live game's mark and its standby level with it. */
export class Understudy {
  readonly #game: Database;
  readonly #path: string | null;
  #standby: Standby | null = null;
  #serial = 0;

  /** With no `path` there is only the mark. */
  constructor(game: Database, path: string | null) {
    this.#game = game;
    this.#path = path;
    // A game that is watched and has no mark is taken for a copy.
    if (serialOf(game) === 0) writeMark(game.name, 0);
    watchChanges(game);
  }

  /** The mark moves on even if the standby cannot, which shows that it has fallen behind. */
  catchUp(): void {
    const [game, path, serial] = [this.#game, this.#path, serialOf(this.#game)];
    if (serial === this.#serial) return;
    try {
      if (path !== null) {
        this.#standby ??= Standby.resume(game, path) ?? Standby.create(game, path);
        this.#standby.catchUp();
      }
      this.#serial = serial;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      writeMark(game.name, serial);
      forgetChangesBefore(game, serial);
    }
  }

  /** Replaces the standby, and with it any damage that has gone unseen. */
  renew(): void {
    this.close();
    if (this.#path !== null) this.#standby = Standby.create(this.#game, this.#path);
  }

  close(): void {
    this.#standby?.close();
    this.#standby = null;
  }
}

import { hash } from "node:crypto";
import type { Game } from "../../engine/game.ts";
import { unmarked, withMark } from "../../mail/keys.ts";

/** Makes the Message-IDs of a game's letters, which nobody can foresee, and knows those that are keys. */
export class MessageIds {
  #secret: string | undefined;

  /** That of a letter with a `soleRecipient` is a key. */
  make(game: Game & { readonly now: number }, letter: number, soleRecipient: string | null): string {
    // Led by its number, it goes at the end of the index of threads, which is the cheap place.
    const unique = `${letter.toString(36).padStart(6, "0")}.${this.#unguessable(game, `${letter} ${game.now}`)}`;
    const domain = game.venue.addresses.bot.split("@").at(-1);
    return `<${soleRecipient === null ? unique : this.#marked(game, unique, soleRecipient)}@${domain}>`;
  }

  /** It needs no record of the letter, and so holds for one that a restored game has forgotten. */
  wasSentTo(game: Game, messageId: string, address: string): boolean {
    const unique = unmarked(messageId);
    return unique !== undefined && messageId.startsWith(`<${this.#marked(game, unique, address)}@`);
  }

  #marked(game: Game, unique: string, address: string): string {
    return withMark(unique, this.#unguessable(game, `key ${unique} ${address}`));
  }

  /** One secret serves all letters, since deriving one costs several times as much as a hash. */
  #unguessable(game: Game, label: string): string {
    this.#secret ??= game.venue.secret("letters");
    return hash("sha256", `${this.#secret} ${label}`).slice(0, 24);
  }
}

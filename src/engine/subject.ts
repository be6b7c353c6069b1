/** What an event, a move, a value or some words are about. From that alone, sight.ts decides who is shown them. */

import { z } from "zod";

/** A record that says whether it was a secret when it was made. It stays one, whatever the rules come to say. */
export interface Marked {
  readonly isSecret?: boolean | undefined;
}

/** The mark of an event that is stored with one either way. */
export const statedMark = z.boolean().default(false).optional();

/** A thing, or one attribute or status of a player, of a thing or (with null) of the game. */
interface Possession {
  readonly holder: string | null;
  readonly name?: string;
}

/** A sentence or an order, by the names that it looks at or changes. */
interface Workings {
  readonly uses: readonly { readonly name: string }[];
}

/** A string is the name of an attribute, a status, a sort or an action. A list is a secret if any part of it is. */
export type Subject = string | Possession | Workings | Marked | Subject[];

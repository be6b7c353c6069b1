/** Where two states of a game differ. A change copies only what leads to it, so all else is passed over by identity. */

import { roster } from "../../engine/roster.ts";
import type { State } from "../../engine/state.ts";
import { attributes, type Holder } from "../state/attributes.ts";
import { funds } from "../state/funds.ts";
import { holdings } from "../state/ledger.ts";
import { seats } from "../state/seats.ts";
import { things } from "../state/things.ts";

export interface Differences {
  /** Whose holding, attribute or status differs, by its name. */
  readonly holders: ReadonlyMap<string, readonly Holder[]>;
  /** Those of which a thing has been made or destroyed. */
  readonly sorts: readonly string[];
  readonly positions: readonly string[];
  readonly isOfRoster: boolean;
}

type Table<K, V> = ReadonlyMap<K, V> | undefined;

function differingKeys<K, V>(before: Table<K, V>, after: Table<K, V>): K[] {
  if (before === after) return [];
  const keys: K[] = [];
  for (const [key, value] of after ?? []) if (before?.get(key) !== value) keys.push(key);
  for (const key of before?.keys() ?? []) if (!after?.has(key)) keys.push(key);
  return keys;
}

export function differencesBetween(before: State, after: State): Differences {
  const holders = new Map<string, Holder[]>();
  type Accounts = Table<Holder, ReadonlyMap<string, unknown>>;
  const compare = (old: Accounts, now: Accounts): void => {
    for (const holder of differingKeys(old, now))
      for (const name of differingKeys(old?.get(holder), now?.get(holder)))
        if (!holders.get(name)?.push(holder)) holders.set(name, [holder]);
  };
  compare(holdings.of(before).balances, holdings.of(after).balances);
  compare(funds.of(before), funds.of(after));
  const [oldPages, pages] = [attributes.of(before).values, attributes.of(after).values];
  for (const page of differingKeys(oldPages, pages)) compare(oldPages.get(page), pages.get(page));
  return {
    holders,
    sorts: differingKeys(things.of(before).shelves, things.of(after).shelves),
    positions: differingKeys(seats.of(before), seats.of(after)),
    isOfRoster: roster.of(before) !== roster.of(after),
  };
}

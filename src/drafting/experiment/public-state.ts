/** What anyone may know of the game. A draft can say anything, and so could ask about whatever else was copied. */

import type { Game } from "../../engine/game.ts";
import { isSecret, maySee } from "../../engine/sight.ts";
import { defineSlice, type State } from "../../engine/state.ts";
import { windows } from "../../engine/time/windows.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { ballots, isOpen } from "../../procedure/ballots/ballot.ts";
import { secretVoting } from "../../procedure/ballots/secrecy.ts";
import { keepsSecrets } from "../../world/secrets/sight.ts";
import { attributes, secretChanged, shapeOf, type Holder } from "../../world/state/attributes.ts";
import { nativeSortOf, things } from "../../world/state/things.ts";

/** Only what is named is copied, so deals, bids and throws are not, nor is any slice that is added later. */
const PUBLIC =
  "lifetime roster ruleset holdings revenue positions grid notes digest dice successes rounds-won barred-from-winning proposals turns races judgements absences returns funds attributes things endowments renamings commencements";
/** These do not say which of their entries came of a secret. */
const PUBLIC_BUT_FOR_SECRETS = "allowances watches timers unconfirmed-adjustments beats";
const PUBLIC_WINDOWS = new Set(["voting", "turn", "nominations"]);

/** Their mechanics keep these to themselves. */
const funds = defineSlice("funds", new Map<string, unknown>());
const endowments = defineSlice("endowments", new Set<string>());

function only<K, V>(map: ReadonlyMap<K, V>, isKept: (key: K, value: V) => boolean): Map<K, V> {
  return new Map([...map].filter(([key, value]) => isKept(key, value)));
}

/** Maps within a map. One that is left empty goes, since its being there would tell of a secret. */
function pruned<K, V extends { size: number }>(
  map: ReadonlyMap<K, V>,
  prune: (key: K, value: V) => V,
): Map<K, V> {
  const all = new Map([...map].map(([key, value]) => [key, prune(key, value)]));
  return only(all, (_, { size }) => size > 0);
}

/** What a repeal has set aside goes too, since it may have been a secret. */
function withoutSecrets(game: Game, state: State): State {
  const { law } = game;
  const isOpenSort = (sort: string | undefined): boolean =>
    sort === undefined ||
    ((law.defines("sort", sort) || nativeSortOf(game, sort) !== undefined) && !isSecret(law, sort));
  const isShown = (member: unknown): boolean => typeof member !== "string" || isOpenSort(sortOfId(member));
  const isPublic = (holder: Holder, name: string): boolean =>
    isShown(holder) &&
    !isSecret(law, name) &&
    (name === OWNER || law.defines("conferred", name) || shapeOf(game, holder, name) !== undefined);

  const { values, ends } = game.get(attributes);
  const { shelves: allShelves, named, declared } = game.get(things);
  const shelves = only(allShelves, isOpenSort);
  const hiddenSorts = law.namesOf("sort").filter((sort) => !isOpenSort(sort));
  const pages = [...shelves.values()].flatMap((shelf) => [...shelf.pages.values()]);
  let kept = attributes.supposing(state, {
    values: pruned(values, (_, page) =>
      pruned(page, (holder, own) => only(own, (name, value) => isPublic(holder, name) && isShown(value))),
    ),
    ends: only(ends, (_, { holder, name }) => isPublic(holder, name)),
  });
  kept = things.supposing(kept, {
    shelves,
    count: pages.reduce((sum, { size }) => sum + size, 0),
    named: only(
      new Map([...named].map(([name, ids]) => [name, ids.filter(isShown)])),
      (_, ids) => ids.length > 0,
    ),
    declared: new Set(
      [...declared].filter((one) => [...shelves.keys()].some((sort) => one.startsWith(`${sort} `))),
    ),
  });
  kept = funds.supposing(kept, only(game.get(funds), isShown));
  const isOfHidden = (gift: string): boolean =>
    hiddenSorts.some((sort) => gift.endsWith(`,${JSON.stringify(sort)}]`));
  return endowments.supposing(kept, new Set([...game.get(endowments)].filter((gift) => !isOfHidden(gift))));
}

function withOpenBusiness(game: Game, state: State): State {
  const [votes, clocks] = [game.get(ballots), game.get(windows)];
  const live = new Map(
    [...votes.live].map(([id, ballot]) => [
      id,
      isOpen(ballot) && maySee(game, null, ballot.procedure) ? ballot : { ...ballot, votes: new Map() },
    ]),
  );
  const open = only(clocks.open, (_, { type }) => PUBLIC_WINDOWS.has(type));
  return windows.supposing(ballots.supposing(state, { ...votes, live }), { ...clocks, open });
}

/** Plain data, which can be sent to another thread. Secret values and things are as if they had never been set or made. */
export function publicState(game: Game): State {
  const isVeiled = keepsSecrets(game.law) || game.venue.archive.count(secretChanged) > 0;
  const isAllKnown = !isVeiled && !game.law.get(secretVoting);
  const kept = new Set([...PUBLIC.split(" "), ...(isAllKnown ? PUBLIC_BUT_FOR_SECRETS.split(" ") : [])]);
  const slices = Object.entries(game.state.slices).filter(([name]) => kept.has(name));
  const state = withOpenBusiness(game, { time: game.time, slices: Object.fromEntries(slices) });
  return isVeiled ? withoutSecrets(game, state) : state;
}

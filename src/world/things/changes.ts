import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import { sightOf } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { capitalise } from "../../english/inflection.ts";
import { accountOf, Failure, type Held } from "../../language/run/scene.ts";
import { OWNER, sortOfId, thingId } from "../../language/syntax/things.ts";
import { attributeIn } from "../../language/terms.ts";
import { openAttributesOf, setAttribute } from "../attributes/changes.ts";
import { attributesDropped } from "../state/attributes.ts";
import { withCause, type Grounds } from "../state/ledger.ts";
import { roomFor } from "../holdings/caps.ts";
import { hasOwnStart } from "../holdings/starts.ts";
import { declaration, endowment } from "../state/sorts.ts";
import {
  exists,
  labelOf,
  MOST_THINGS,
  thingDestroyed,
  thingMade,
  things,
  thingsNamed,
  widerThan,
} from "../state/things.ts";

interface Making {
  readonly sort: string;
  readonly owner?: string | null;
  readonly name?: string | null;
  readonly isDeclared?: boolean;
}

export function makeThing(
  play: Play,
  { sort, owner = null, name = null, isDeclared = false }: Making,
  grounds: Grounds,
): string {
  const { count, shelves } = play.get(things);
  if (count >= MOST_THINGS)
    throw new Failure(`there are ${MOST_THINGS.toLocaleString("en")} things already, which is the limit`);
  const number = (shelves.get(sort)?.made ?? 0) + 1;
  const id = thingId(sort, number);
  const what = name === null ? `${sort} ${number}` : `the ${sort} ${name}`;
  const line = owner === null ? `${capitalise(what)} is made` : `${owner} gains ${what}`;
  const news = isDeclared ? null : withCause(`${line} (${grounds.reason}).`, grounds.cause);
  play.record(thingMade, { id, name, isDeclared, news, ...widerThan(play, sort) }, grounds.rule);
  setAttribute(play, id, OWNER, owner, { ...grounds, isOpening: true });
  if (!isDeclared) openAttributesOf(play, id);
  if (news) play.disclose(sightOf(play, { holder: id }), news);
  return id;
}

export function destroyThing(play: Play, id: string, { reason, rule, cause }: Grounds): void {
  if (!exists(play, id)) return;
  const sight = sightOf(play, { holder: id });
  const news = withCause(`${capitalise(labelOf(play, id))} is destroyed (${reason}).`, cause);
  play.record(thingDestroyed, { id, news, ...widerThan(play, sortOfId(id)) }, rule);
  play.record(attributesDropped, { thing: id });
  play.disclose(sight, news);
}

/** All are made before any is given its values, since those may name one another. */
function makeDeclared(play: Play): void {
  const made = play.law.all(declaration).flatMap(({ value: { sort, copies, rows }, rule, source }) =>
    rows.flatMap(({ name, values }) => {
      const grounds = { reason: `to start with, ${source}`, rule, isOpening: true };
      const length = play.get(things).declared.has(`${sort} ${name}`) ? 0 : copies;
      return Array.from({ length }, () => ({
        id: makeThing(play, { sort, name, isDeclared: true }, grounds),
        sort,
        values,
        grounds,
      }));
    }),
  );
  for (const { id, sort, values, grounds } of made) {
    openAttributesOf(play, id);
    for (const [name, start] of values) {
      const isThing = attributeIn(play.law.vocabulary, name, sort)?.shape.kind === "thing";
      const held: Held = isThing ? (thingsNamed(play, String(start))[0] ?? null) : start;
      setAttribute(play, id, name, held, grounds);
    }
  }
}

const endowed = defineSlice("endowments", new Set<string>());

export const playerEndowed = endowed.event({
  name: "player-endowed",
  schema: z.object({ player: z.string(), sort: z.string() }),
  apply: (draft, { player, sort }) => draft.add(JSON.stringify([player, sort])),
});

/** `what` is a sort, or the key of a start. */
export function isEndowed(play: Play, player: string, what: string): boolean {
  return play.get(endowed).has(JSON.stringify([player, what]));
}

function endow(play: Play): void {
  for (const { value, rule, source } of play.law.all(endowment)) {
    const { sort, count } = value;
    for (const owner of playerNames(play)) {
      if (isEndowed(play, owner, sort)) continue;
      play.record(playerEndowed, { player: owner, sort }, rule);
      const room = hasOwnStart(play, owner, sort) ? 0 : roomFor(play, accountOf(owner), sort)?.room;
      for (let made = 0; made < Math.min(count, room ?? count); made++)
        makeThing(play, { sort, owner }, { reason: source, rule });
    }
  }
}

/** Makes what the rules say that there is. */
export function furnish(play: Play): void {
  for (const work of [makeDeclared, endow]) {
    const failure = play.whole(() => work(play));
    if (failure) play.remark(`Some things that the rules call for were not made, since ${failure.message}.`);
  }
}

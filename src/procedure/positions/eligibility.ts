/** Who may not hold a position, and for how long anyone may. */

import { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { type WorkedPeriod, sayWorked } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { endOf } from "../../engine/time/beats.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { DAY, HOUR } from "../../english/durations.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { AT_MOST, MAY, MAY_NOT, A_PLAYER } from "../../english/words.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import type { Description } from "../../language/syntax/expressions.ts";
import { isHolder } from "../../world/scene/holders.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import {
  holderOf,
  positionsOf,
  seat,
  seatChanged,
  seats,
  termEnded,
  type SeatChange,
} from "../../world/state/seats.ts";
import { THE_POSITION } from "./clauses.ts";

const BE = "[also] (be|become|hold|serve as)";
const AT_ONCE = "[at (a|any|one|the same) time|at once]";

export const disqualification = defineSetting({
  name: "disqualification",
  slots: { who: slot.players, position: slot.position },
  wordings: [
    `{who:barred} ${BE} ${THE_POSITION} ${AT_ONCE}`,
    `((no player|nobody|no one) (may|can|shall)|(${A_PLAYER}) (${MAY_NOT})) ${BE} both {who} and ${THE_POSITION} ${AT_ONCE}`,
  ],
  examples: ["The Treasurer may not be the Referee.", "Cursed players may not be the Treasurer."],
  says: "{who} may not be the {position}. No player can take a position that would break this, and one who comes to break it stops being the {position}.",
  per: ["who", "position"],
});

export const positionLimit = defineSetting({
  name: "position-limit",
  slots: { who: slot.somePlayers, most: slot.count("position") },
  wordings: [
    `{who:barred} (hold|have) {most:more positions?|offices?} ${AT_ONCE}`,
    `{who} ${MAY} ((hold|have) (${AT_MOST})|only (hold|have)) {most positions?|offices?} ${AT_ONCE}`,
  ],
  examples: ["No player may hold more than 2 positions."],
  says: "{who} may hold at most {most}. What is held already stays.",
  per: ["who"],
});

const IN_A_ROW = "in a row|at a (time|stretch)|running|consecutively";

export const termLimit = defineSetting({
  name: "term-limit",
  slots: {
    who: slot.somePlayers,
    position: slot.position,
    length: slot.period({
      range: [HOUR, 3650 * DAY, "a term is from an hour to ten years"],
      isPatient: true,
    }),
  },
  wordings: [
    `{who:barred} ${BE} ${THE_POSITION} for (more|longer) than {length} (${IN_A_ROW})`,
    `{who} ${MAY} ${BE} ${THE_POSITION} for (${AT_MOST}) {length} (${IN_A_ROW})`,
  ],
  examples: ["No player may be the Treasurer for more than 8 weeks in a row."],
  says: ({ who, position, length }, values) =>
    `${values.who ? `${capitalise(who)} who` : "Whoever"} has been the ${position} for ${length} in a row stops, and cannot return until another has held it or as long again has passed.`,
  per: ["position", "who"],
});

function brokenBy(game: Game, player: string): Provision<{ who: Description; position: string }>[] {
  return game.law
    .all(disqualification)
    .filter(({ value }) => holderOf(game, value.position) === player && isHolder(game, player, value.who));
}

/** Why the player cannot take the position, as a clause that names its rule. */
export function barTo(game: Game, position: string, player: string): string | null {
  const { law } = game;
  const previous = holderOf(game, position);
  if (previous === player) return null;
  const [term, spent] = [termOf(game, position, player), game.get(seats).get(position)?.spent];
  if (term && spent?.player === player && game.time < endOf(game, term.value.length, spent.at))
    return `${player} has just served a full term (${term.source})`;
  const limit = settingsFor(game, positionLimit, player).find(
    ({ value }) => positionsOf(game, player).length >= value.most,
  );
  if (limit) return `${player} may hold at most ${quantity(limit.value.most, "position")} (${limit.source})`;
  if (law.all(disqualification).length === 0) return null;
  const change = { position, holder: player, previous, how: "rule" } as const;
  const supposed = new Game(game.registry, game.venue, seatChanged.evolve(game.state, change, game.time));
  // Taking the seat may itself end what bars them, as when being Retired means no longer holding it.
  const ban =
    law
      .all(disqualification)
      .find(({ value }) => value.position === position && isHolder(game, player, value.who)) ??
    brokenBy(supposed, player)[0];
  return ban
    ? `${sayAnyOf(ban.value.who, voiceOf(law))} may not be the ${ban.value.position} (${ban.source})`
    : null;
}

/** Seats the player, or says why not. */
export function seatIfEligible(
  play: Play,
  position: string,
  player: string,
  how: SeatChange["how"],
  rule: number | null,
): void {
  const bar = barTo(play, position, player);
  if (bar) play.remark(`${player} does not become the ${position}, since ${bar}.`);
  else seat(play, position, player, how, rule);
}

export function unseatDisqualified(play: Play): void {
  for (const { value, rule } of play.law.all(disqualification)) {
    const holder = holderOf(play, value.position);
    if (holder !== null && isHolder(play, holder, value.who)) seat(play, value.position, null, "rule", rule);
  }
}

function termOf(
  game: Game,
  position: string,
  player: string,
): Provision<{ length: WorkedPeriod }> | undefined {
  return settingsFor(game, termLimit, player).find(({ value }) => value.position === position);
}

export function endsOfTerms(game: Game): Appointment[] {
  return [...game.get(seats)].flatMap(([position, { holder: player, since }]): Appointment[] => {
    const term = player !== null && termOf(game, position, player);
    if (!term) return [];
    const { value, rule, source } = term;
    const run = (play: Play): void => {
      play.announce({
        subject: `${player}'s term as ${position} is over`,
        blocks: [
          `${player} may not be the ${position} for more than ${sayWorked(value.length)} in a row (${source}).`,
        ],
      });
      seat(play, position, null, "rule", rule);
      play.record(termEnded, { position, player }, rule);
    };
    return [{ at: endOf(game, value.length, since), what: `the end of a term as ${position}`, run }];
  });
}

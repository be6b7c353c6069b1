import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { player } from "../../language/terms.ts";
import { played, refused, unclear, type Verdict } from "../../engine/move.ts";
import { joinWords } from "../../english/inflection.ts";
import { oneOf, optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { asTest } from "../ballots/threshold.ts";
import { appointment, fixedHolder, mandate, removal, resigning, thePosition } from "./clauses.ts";
import { barTo } from "./eligibility.ts";
import { holderOf, positionsOf, seat } from "../../world/state/seats.ts";

const seatingSchema = z.object({ position: z.string(), player: z.string() });

export const appointments = defineBallotKind({ name: "appointment", noun: "Motion", schema: seatingSchema });
export const removals = defineBallotKind({ name: "removal", noun: "Motion", schema: seatingSchema });

function heldByRule(game: Game, position: string): Verdict | null {
  const fixed = game.law.get(fixedHolder, position);
  if (!fixed || holderOf(game, position) !== fixed.value.player) return null;
  return refused(
    `A rule makes ${fixed.value.player} the ${position}. It takes a proposal to change that.`,
    fixed,
  );
}

export const moveToAppoint = defineMove({
  name: "appoint",
  wording: {
    purpose: "move to appoint a player",
    examples: ["I move to appoint Bo as Treasurer."],
    usage: ({ law }) =>
      [...law.all(appointment), ...law.all(mandate)]
        .slice(0, 1)
        .map(({ value }) => `I move to appoint <player> as ${value.position}.`),
    says: oneOf(
      phrase`move (to|that we) (appoint|make|elect) ${oneOf(player, phrase`myself|me`.as(""))} [as|to] ${thePosition}`,
      phrase`move that ${player} be (appointed|made) [as] ${thePosition}`,
    ).map(([who, position]) => ({ position, player: who })),
    resembles: beginning("move to appoint|appoint"),
  },
  decide(play, { position, player: named }, { player: mover }) {
    const who = named || mover;
    const rule = play.law.get(appointment, position) ?? play.law.get(mandate, position);
    if (!rule)
      return refused(
        `No rule lets a motion appoint the ${position}. A proposal can, with the order "Appoint ${who} as ${position}."`,
      );
    if (holderOf(play, position) === who) return refused(`${who} is already the ${position}.`);
    const bar = barTo(play, position, who);
    if (bar) return refused(`${who} cannot be the ${position}, since ${bar}.`);
    const motion = {
      name: `Appoint ${who} as ${position}`,
      aliases: [`${who} as ${position}`],
      mover,
      party: who,
      matter: { position, player: who },
    };
    return (
      heldByRule(play, position) ??
      putMotion(play, appointments, {
        ...motion,
        toPass: asTest(play, rule),
        lead: `${mover} moves to appoint ${who} as ${position}.`,
      })
    );
  },
});

export const moveToRemove = defineMove({
  name: "remove",
  wording: {
    purpose: "move to remove a holder",
    examples: ["I move to remove Bo as Treasurer."],
    usage: ({ law }) =>
      law.all(removal).length > 0
        ? law
            .namesOf("position")
            .slice(0, 1)
            .map((name) => `I move to remove <player> as ${name}.`)
        : [],
    says: phrase`move (to|that we) remove ${optional(around("", player, "as|from"))} ${thePosition}`.map(
      ([who, position]) => ({ position, who }),
    ),
    resembles: beginning("move to remove"),
  },
  decide(play, { position, who }, { player: mover }) {
    const rule = play.law.get(removal, position) ?? play.law.get(removal);
    const holder = holderOf(play, position);
    if (!rule) return refused(`No rule lets a motion remove the ${position}.`);
    if (holder === null || (who ?? holder) !== holder)
      return refused(`${holder ?? "Nobody"} is the ${position}${who === undefined ? "" : `, not ${who}`}.`);
    const motion = {
      name: `Remove ${holder} as ${position}`,
      mover,
      party: holder,
      matter: { position, player: holder },
    };
    return (
      heldByRule(play, position) ??
      putMotion(play, removals, {
        ...motion,
        toPass: asTest(play, rule),
        lead: `${mover} moves to remove ${holder} as ${position}.`,
      })
    );
  },
});

export const resign = defineMove({
  name: "resign",
  wording: {
    purpose: "give up a position",
    examples: ["I resign as Treasurer."],
    usage: ({ law }) =>
      law.all(resigning)[0] && law.namesOf("position").length > 0 ? ["I resign as <position>."] : [],
    says: oneOf<{ position: string | undefined }>(
      around(
        "(resign|step down|stand down|(am|'m) (resigning|stepping down)) [as|from|my (position|post) as]|vacate",
        thePosition,
      ).map((position) => ({ position })),
      phrase`resign [[from] my (position|post)]`.as({ position: undefined }),
    ),
    resembles: beginning("(resign|step down|(am|'m) (resigning|stepping down)) (as|from)"),
  },
  decide(play, move, { player: holder }) {
    const [rule] = settingsFor(play, resigning, holder);
    if (!rule)
      return refused(`No rule lets ${play.law.all(resigning).length > 0 ? "you" : "a holder"} resign.`);
    const held = positionsOf(play, holder);
    const position = move.position ?? (held.length === 1 ? held[0] : undefined);
    if (position === undefined) {
      const options = held.map((name) => `"I resign as ${name}."`);
      return unclear(`Say what you are giving up: ${joinWords([...options, '"I leave the game."'], "or")}`);
    }
    if (!held.includes(position)) return refused(`You are not the ${position}.`);
    const bar = heldByRule(play, position);
    if (bar) return bar;
    seat(play, position, null, "resignation", rule.rule);
    return played(`You have resigned as ${position}.`, `${holder} resigns as ${position}.`);
  },
});

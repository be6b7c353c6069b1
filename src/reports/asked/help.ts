import { aside, excerpt, heading, list, type Block, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { mechanicsOf } from "../../engine/mechanic.ts";
import { playerNames } from "../../engine/roster.ts";
import { guideLine, usageOf } from "../../engine/wording.ts";
import { joinWords } from "../../english/inflection.ts";
import { agenda } from "../../procedure/ballots/agenda.ts";
import { sayNames } from "../../procedure/ballots/wording.ts";
import { positionsOf } from "../../world/state/seats.ts";
import { isOnTurnOnly, route } from "../../procedure/proposals/table-settings.ts";
import { fallbackWarning, rulesInForce } from "../../procedure/rulebook/listing.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { siteLink } from "./secrecy.ts";

function firstSteps(game: Game): Block[] {
  const { law, venue } = game;
  const currency = law.namesOf("resource")[0];
  const sample =
    currency === undefined
      ? "There is a currency called the Doubloon."
      : `Each player gains 1 ${currency} every Friday.`;
  const when = isOnTurnOnly(law) ? "On your turn, mail" : "Mail";
  const then =
    law.require(route).value.to === "table"
      ? 'The bot tells you in private how much of it would run. When you are ready, reply "I start the vote."'
      : "The bot shows what would change, and the vote opens at once.";
  return [
    heading("To propose"),
    `${when} ${venue.addresses.list} something like this:`,
    excerpt(`Subject: Proposal: Payday\n\nCreate a new rule with the following text:\n${sample}`),
    `You can also write: Amend rule 1 by replacing "old words" with "new words". Or: Repeal rule 1. ${then}`,
    heading("To vote"),
    "Reply to the proposal with FOR, AGAINST or ABSTAIN. You get a private receipt for every move.",
  ];
}

function seating(game: Game, player: string): Block[] {
  const others = playerNames(game).filter((name) => name !== player);
  const held = positionsOf(game, player).map((position) => `the ${position}`);
  return others.length === 0
    ? []
    : [`You are playing with ${sayNames(others)}.${held.length > 0 ? ` You are ${joinWords(held)}.` : ""}`];
}

const DRAFTER =
  "If the bot cannot run all of a proposal or draft of yours, it asks a language model for a wording that would run, and offers you that in private. So your drafts, your replies to its offers, the players' names and the rules are sent to that model. Addresses and the game's secrets are not. Nothing changes unless you take the offer.";

export function welcome(game: Game, player: string): Notice {
  const name = gameName(game);
  return {
    subject: `Welcome to ${name}`,
    blocks: [
      `Welcome to ${name}, ${player}. This is Nomic, the game in which a move changes the rules. The bot enforces the rules that it can read, so when you amend one, the bot changes with it.`,
      ...seating(game, player),
      ...firstSteps(game),
      ...(game.venue.hasDrafter ? [DRAFTER] : []),
      heading("To ask"),
      `Mail ${game.venue.addresses.bot} just "help", "status", "rules" or "rule 1". "cookbook" gets you proposals to copy and change.`,
      ...siteLink(game, player),
      heading("Open now"),
      ...agenda(game),
      heading("The rules"),
      ...rulesInForce(game),
      ...fallbackWarning(game.law),
    ],
  };
}

/** Made from the moves' own entries, and only those that the rules now provide for. */
export function help(game: Game, player: string): Notice {
  const moves = mechanicsOf(game.registry).flatMap(({ name, moves: types = [] }) => {
    const lines = types.flatMap((type) => {
      const guide = type.wording.guide?.(game);
      if (guide) return guide.map(guideLine);
      const usage = usageOf(type, game).slice(0, 4);
      return usage.length > 0
        ? [`To ${type.wording.purpose}:\n${usage.map((example) => `"${example}"`).join("  ")}`]
        : [];
    });
    return lines.length > 0 ? [heading(name), ...list(lines)] : [];
  });
  return {
    subject: `How to play ${gameName(game)}`,
    blocks: [
      ...firstSteps(game),
      ...moves,
      aside("The bot enforces plainly worded sentences. The others bind the players, but not the bot."),
      ...siteLink(game, player),
    ],
  };
}

export const HELP_FOR_STRANGERS: Notice = {
  subject: "About this game of Nomic",
  blocks: [
    "This address runs a game of Nomic, in which players change the rules by mail. Yours is not the address of a player.",
    'To play, reply with "I ask to join as" and the name that you want to go by. If you already play, write from the address that the bot has on file.',
  ],
};

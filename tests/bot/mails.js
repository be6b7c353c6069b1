import { addressOf, LIST, newGame, playedOnce } from "../support/game.js";

export const SERVER = "mx.example.org";

const judged = (findings) => ({ "Authentication-Results": `${SERVER}; ${findings}` });

/** Nodemailer's fields for mail that the bot's server has judged. */
export const FORGED = { headers: judged("dmarc=fail header.from=example.org") };
export const GENUINE = { headers: judged("dmarc=pass header.from=example.org") };

/** The fields of a post whose From the list has rewritten. */
export function rewritten(name, findings = "spf=pass smtp.mailfrom=lists.example.org") {
  return {
    from: { name: `${name} via Game`, address: LIST },
    replyTo: { name, address: addressOf(name) },
    headers: { "Return-Path": "<game-bounces@lists.example.org>", ...judged(findings) },
  };
}

/** A game whose vote on Ada's Hats is open, and the proposal's mail. Takes what `newGame` takes. */
export const gameInVoting = playedOnce(async (options) => {
  const game = newGame(options);
  const hats = await game.mail("Ada", "Proposal: Hats", "Everyone wears a hat.", GENUINE);
  await game.reply("Ada", hats, "I start the vote.", GENUINE);
  return { game, hats };
});

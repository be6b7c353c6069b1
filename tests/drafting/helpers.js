import { expect } from "vitest";
import { reportOn } from "../../src/drafting/report.ts";
import { newGame } from "../support/game.js";

const RULES = `1. Any player may make a proposal. A proposal goes on the table when it is made. A proponent may revise their proposal.
2. A proposal passes if it has more votes for than against. Voting lasts 2 days. When two rules conflict, the older rule wins.
3. There is a currency called the Nog. Each player starts with 20 Nogs. Each player starts with 0 points. There is a position called the Banker.`;

export function smallGame(options = {}) {
  return newGame({
    rules: RULES,
    players: { Ada: [], Bo: ["Banker"], Cy: [] },
    limits: { mailsPerHour: 1000 },
    ...options,
  });
}

export const report = (game, text) => reportOn(game.keeper.game, text, "Ada");

/** What the bot would enforce, which has to be all of it. */
export function meaningOf(game, text) {
  const { sentences, problems } = report(game, text);
  expect([...problems, ...sentences.filter(({ enforced }) => !enforced)]).toEqual([]);
  return sentences.map(({ meaning }) => meaning).join(" ");
}

export async function drafted(game, text, name = "Ada") {
  return (await game.whisper(name, text, "Draft: Idea")).receipt;
}

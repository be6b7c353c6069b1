// The game in which the tests of mail are set, and what came of a mail from Bo in it.
import { compile } from "../../src/procedure/proposals/compile.ts";
import { BOT, DAY, newGame, playedOnce } from "../support/game.js";

const RULES = `
1. Any player may make a proposal. A proposal goes on the table when it is made. Voting lasts 3 days. A proposal passes if a majority of the players vote for it. A proponent may withdraw their proposal.
2. There is a currency called the Nog. Each player starts with 50 Nogs. Players may give Nogs to each other.
3. A player may buy a Sword for 5 Nogs. A player may buy a Shield for 3 Nogs. A player may buy a Potion for 2 Nogs.
4. There is a position called the Referee. Any other player may ask the Referee for a judgement. A player may declare themselves active or inactive.
5 - Initial Rule
Title: Hats
Players wear red hats on Fridays.
6 - Initial Rule
Title: Tea
Tea is served at four. It is always hot.

Biscuits are optional.
7 - Initial Rule
Title: Manners
Players say please. Players say thank you. Nobody shouts.
8. The sky is green.
9. Cats are welcome.
`;

const SEATS = { Ada: [], Bo: ["Referee"], Cy: [], Di: [], Eve: [] };

/** #1 Hats, #2 Boots and #3 Capes are open, Bo's #4 Picnic is tabled, and judgement 1 is with Bo. */
export const busyGame = playedOnce(async () => {
  const game = newGame({ rules: RULES, players: SEATS });
  const threads = {};
  for (const [name, by] of [
    ["Hats", "Ada"],
    ["Boots", "Ada"],
    ["Capes", "Cy"],
  ])
    threads[name] = await game.putToVote(by, "Be kind.", name);
  threads.Picnic = await game.propose("Bo", "Be merry.", "Picnic");
  [threads.judgement] = (await game.say("Cy", "I ask for a judgement: Is a fez a hat?")).announcements;
  threads.digest = game.wait(DAY).find(({ kind }) => kind === "digest");
  return { game, threads };
});

const SIDES = { for: "FOR", against: "AGAINST", abstain: "PRESENT" };

function movesIn({ type, data }) {
  if (type === "vote-cast")
    return `vote ${data.id} ${SIDES[data.vote.choice] ?? data.vote.choice}${data.vote.on ? " if" : ""}`;
  if (type === "traded") return `${data.direction} ${data.goods.count} ${data.goods.resource}`;
  if (type === "given") return `give ${data.to} ${data.gift.count}`;
  if (type === "dice-rolled") return `roll ${data.faces.length}d${data.sides}`;
  if (type === "ballot-opened") return `start ${data.id}`;
  if (type === "ballot-closed" && data.outcome === "withdrawn") return `withdraw ${data.id}`;
  if (type === "ballot-raised") return data.noun === "Proposal" ? "propose" : "motion";
  return (
    {
      "activity-changed": "inactive",
      "ruling-given": "judge",
      "judgement-asked": "ask",
      "player-left": "leave",
    }[type] ?? []
  );
}

/** Sends a mail, and adds the moves that it made and the question that it was asked. */
export async function observe(game, send) {
  const before = game.events().length;
  const mail = await send();
  const events = game.events().slice(before);
  const question = /Did you mean (.*)\? Reply yes\./.exec(mail.receipt ?? "")?.[1];
  return { ...mail, events, moves: events.flatMap(movesIn), question };
}

export async function fromBo(body, { thread = null, subject = "A move", to = "list", earlier } = {}) {
  const { game, threads } = await busyGame();
  if (earlier) await game.reply("Bo", threads[thread] ?? threads.Hats, earlier);
  const fields = to === "bot" ? { to: BOT } : {};
  const send = () =>
    thread ? game.reply("Bo", threads[thread], body, fields) : game.mail("Bo", subject, body, fields);
  return { game, threads, ...(await observe(game, send)) };
}

/** The rules as a proposal would leave them, by number, "new" and "title 7"; or why it cannot go to a vote. */
export function changesBy(game, body) {
  const { problems, outcome } = compile(game.keeper.game, body, "Bo");
  if (problems.length > 0) return { problems };
  const changes = {};
  for (const { change, rule, previous } of outcome.revisions) {
    if (change === "enacted") changes.new = [...(changes.new ?? []), rule.text];
    else if (change === "repealed") changes[rule.number] = null;
    else {
      if (rule.text !== previous.text) changes[rule.number] = rule.text;
      if (rule.title !== previous.title) changes[`title ${rule.number}`] = rule.title;
    }
  }
  return changes;
}

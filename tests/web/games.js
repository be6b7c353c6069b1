// Games with something to show on every page.
import { createSite } from "../../src/web/site.tsx";
import { world } from "../language/world.js";
import { desk, DAY, newGame, savedGame } from "../support/game.js";

export const MARKUP = `<img src=x onerror=alert(1)></textarea></title><script>alert(2)</script>`;

export function siteOf(game, options, health = { faults: [], warnings: [] }) {
  return createSite({ game: () => game.keeper.game, health: () => health }, { desk, ...options });
}

async function must(move) {
  const { outcome, reason } = await move;
  if (outcome !== "played") throw new Error(`The move was not played: ${reason}`);
}

async function judge(game, question, ruling) {
  const { name } = game.status().players.find(({ positions }) => positions.includes("Rule Judge"));
  await must(game.say(name === "Bo" ? "Ada" : "Bo", `I ask for a judgement: ${question}`));
  await must(game.say(name, `I judge: ${ruling}`));
}

/** Rule 79 is made and amended, rule 7 is repealed, and proposal 5 is in voting. */
export const playedGame = savedGame(async (options) => {
  const game = newGame(options);
  const carry = async (player, name, text, vote = "FOR") => {
    await game.vote(await game.putToVote(player, text, name), { Ada: "FOR", Bo: vote, Cy: vote });
    game.wait(DAY);
  };
  await carry(
    "Ada",
    "Hats",
    "Title: Hats\nEach player gains 5 Noggins every day. Hats are worn at every meal under rule 7. A Noggle is 24 hours.",
  );
  await carry("Bo", "Better hats", 'Amend rule 79 by replacing "5 Noggins" with "30 Noggins".');
  await carry("Cy", "Split the bill", "Repeal rule 7.");
  await carry("Ada", "Ada is right", "Ada is always right.", "AGAINST");
  await judge(
    game,
    "Is a beret a hat, within the meaning of rule 79?",
    "It is, if it is worn with conviction.",
  );
  await must(game.say("Bo", "I move to (1, 0, 0)."));
  await must(game.say("Cy", "I move to (0, 0, 1)."));
  const open = await game.putToVote(
    "Cy",
    'Amend rule 62 by replacing "2 Nogs at the start of each day" with "1 Nog every Monday".',
    "A thriftier bank",
  );
  await game.vote(open, { Cy: "FOR", Bo: "AGAINST" });
  return game;
});

/** A game in which `text` is written wherever a player can write. */
export const gameFullOf = savedGame(async (text, options) => {
  const game = newGame(options);
  const votes = { Ada: "FOR", Bo: "FOR", Cy: "FOR" };
  await game.vote(await game.putToVote("Ada", `Title: ${text}\nWrite ${text} on hats.`, text), votes);
  await game.adopt(`Amend rule 79 to read: Paint ${text.replace("example", "elsewhere")} on coats.`);
  await game.adopt(`Whisper ${text} at dawn.`);
  await game.adopt("Repeal rule 80.");
  game.wait(DAY);
  await judge(game, `Is ${text} a hat?`, `Only ${text} is.`);
  await must(game.say("Bo", `I adjust Ada by 1 Nog: ${text}`));
  await must(game.say("Bo", `I record motto for Ada: ${text}`));
  await must(game.say("Cy", `I move that we sing ${text}`));
  await game.putToVote("Bo", `Shout ${text} at dusk.`, `More ${text}`);
  game.wait(DAY);
  return game;
});

/** Follows every link that `isFollowed` from a first address, and returns each response's status and text by its path. */
export async function crawl(site, first = "/", isFollowed = () => true) {
  const pages = new Map();
  const queue = new Set([new URL(first, "http://localhost").href]);
  for (const url of queue) {
    const response = await site.request(url);
    const text = await response.text();
    pages.set(url.replace("http://localhost", ""), { status: response.status, text });
    for (const [, link] of text.matchAll(/<(?:a|link|script|form) [^>]*?(?:href|src|action)="([^"#]+)/g)) {
      if (!link.startsWith("mailto:") && isFollowed(link)) queue.add(new URL(link, url).href);
    }
  }
  return pages;
}

/** Ships, places, teams, an auction, an offer, and a secret of Ada's. `text` is written wherever it can be. */
export const inventedGame = savedGame(async (text = "Onward") => {
  const game = await world(
    [
      `A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 3. Each ship has a Motto, which is text.
A player may build a ship. A player may paint a ship with some text. Whenever a player paints a ship, its Motto becomes the text.`,
      `There are places called the Quay, the Dunes, the Lighthouse, the Salt Marsh and the Reef. Every player starts at the Quay.
The Quay is next to the Dunes and the Lighthouse. The Dunes are next to the Reef and the Salt Marsh. The Lighthouse is next to the Reef.
A player may travel to a neighbouring place. There are teams called Port and Starboard. A player may join a team.`,
      `Each player has a Password, which is text. A player's Password is secret. A player may change their Password.
There is a fund called the Poor Box. A player can be Cursed. The game has a Tide, which is a number.
Players may make deals. Every day, 1 relic is auctioned for shells for 2 days.`,
    ],
    { shell: [5, 9, 2, 0] },
  );
  game.wait(DAY);
  await must(
    game.say(
      "Bo",
      `I build a ship named Wren. I paint Wren with "${text}". I travel to the Dunes. I join Port. I bid 2 shells.`,
    ),
  );
  await must(game.say("Cy", "I build a ship. I offer Bo 2 shells for Wren."));
  await must(game.whisper("Ada", 'I change my Password to "swordfish".'));
  return game;
});

import { simpleParser } from "mailparser";
import { describe, expect, test } from "vitest";
import { mimeOf } from "../../src/keeper/outbox/mime.ts";
import { playerWithKey } from "../../src/web/keys.ts";
import { BOT, DAY, HOUR, newGame } from "../support/game.js";

const WEB = { web: { url: "https://nomic.example.org" } };

/** Every letter that anyone but Bo has been sent, whole and decoded, once all that is gathered has gone. */
async function shownToOthers({ keeper: { store, config } }, first = 1) {
  const shown = [];
  for (let id = first; id < store.outbox.nextId(); id++) {
    const letter = store.outbox.get(id);
    if (letter.recipients.every((address) => address === "bo@example.org")) continue;
    const { headerLines, text, html } = await simpleParser(await mimeOf(letter, config, store));
    shown.push(...headerLines.map(({ line }) => line), text, html);
  }
  return shown.join("\n");
}

function welcomed(options) {
  const game = newGame({ ...WEB, ...options });
  const [welcome] = game.inbox("Bo");
  const key = /key=(\w+)/.exec(welcome.plain)[1];
  return { game, welcome, key, quote: welcome.plain.replace(/^/gm, "> ") };
}

describe("a player's keys", () => {
  test.each([
    ["quoted", ({ game, welcome, quote }) => game.reply("Bo", welcome, `Hi all\n\n${quote}`)],
    ["quoted with no thread", ({ game, quote }) => game.mail("Bo", "Hello", `Hi all\n\n${quote}`)],
    [
      "in HTML",
      ({ game, key }) =>
        game.mail("Bo", "Hello", "Hi all", {
          html: `<p>Hi all</p><a href="https://x.example/?key=${key}"></a>`,
        }),
    ],
    [
      "pasted and wrapped",
      ({ game, key }) => game.say("Bo", `Hi all, see ?key=${key.slice(0, 9)}\n${key.slice(9)}`),
    ],
    ["in a proposal", ({ game, quote }) => game.propose("Bo", `Hi all.\n\n${quote}`)],
  ])("are not passed on when %s, though the words are", async (_, send) => {
    const scene = welcomed({ list: undefined });
    const { game, key, welcome } = scene;
    await send(scene);
    const shown = await shownToOthers(game);
    expect(shown).toContain("Hi all");
    expect(shown).not.toContain(key.slice(9));
    expect(shown).not.toContain(welcome.messageId);
    expect(playerWithKey(game.keeper.game, key)).toBe("Bo");
  });

  test.each([
    ["the list", {}, {}],
    ["another player", { list: undefined }, { cc: "cy@example.org" }],
  ])("are replaced once %s has seen them", async (_, options, fields) => {
    const { game, welcome, key, quote } = welcomed(options);
    await game.reply("Bo", welcome, `Hi all\n\n${quote}`, fields);
    const fresh = /key=(\w+)/.exec(game.letter(/has been replaced/).plain)[1];
    expect([key, fresh].map((one) => playerWithKey(game.keeper.game, one))).toEqual([undefined, "Bo"]);
  });
});

describe("with no list, what might be a secret", () => {
  async function secretGame() {
    const game = newGame({ list: undefined });
    await game.adopt(
      "A player may poison another player. Poisoning is secret. Hats are a resource. Every Wednesday, 1 hat is auctioned for Nogs, by sealed bids, for 2 days.",
    );
    game.wait(DAY);
    expect(game.letter(/Auction/).text).toMatch(/sealed/i);
    return game;
  }

  test.each([
    ["My bid is 44 Nogs.", "44"],
    ["I bid 42 Nogs in auction 2.", "42"],
    ["Put me down for forty-four.", "forty"],
    ["I roll 1d6. And 47 from me for the hat.", "47"],
    ["I posion Ada.", "posion"],
    ["I slip Ada some arsenic.", "arsenic"],
    ["Thanks for the arsenic.", "arsenic", "Re: For your eyes only"],
  ])("is not passed on: %s", async (words, secret, subject) => {
    const game = await secretGame();
    const first = game.keeper.store.outbox.nextId();
    const { answer } = await game.whisper("Bo", words, subject);
    game.wait(7 * HOUR);
    expect(await shownToOthers(game, first)).not.toMatch(new RegExp(`[ >]${secret}\\b`));
    expect(answer.to).toEqual(["bo@example.org"]);
  });

  test("goes to the others once its author says so, and other talk goes at once", async () => {
    const game = await secretGame();
    expect((await game.say("Bo", "Good luck, all.")).letters).toMatchObject([{ kind: "relay" }]);
    const { answer } = await game.mail("Bo", "Pizza", "Pizza is at 7 tonight.");
    const { letters } = await game.reply("Bo", answer, "Yes", { to: BOT });
    expect(letters[0]).toMatchObject({
      to: ["ada@example.org", "cy@example.org"],
      subject: "Pizza",
      text: "Pizza is at 7 tonight.",
    });
  });
});

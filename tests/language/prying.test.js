// A refusal tells no more than the move would have.
import { describe, expect, test } from "vitest";
import { changeRules, readEdits } from "../../src/engine/law/enactment.ts";
import { all, asRules, deal, emptyWorld, plays, world } from "./world.js";

const SECRETS = `Each player has a Side, which is one of Loyal or Traitor, and starts as Loyal. A player may change their Side.
Each player has a Guess, which is a number. A player may change their Guess.
A player is Suspect while their Side is Traitor. A card is a kind of thing. Each card has a Power, which is a number.`;
const SECRECY = "A player's Side is secret. A player's Guess is secret. Cards are secret.";
const ARREST = "A player may arrest another player once a day, for 1 shell.";
const standing = (game) => game.status().rules.at(-1).sentences.at(-1);
const published = (game) => game.letters.filter(({ kind }) => ["announcement", "digest"].includes(kind));

test.each([
  "A player may not arrest a Traitor.",
  "A player may not arrest a Suspect player.",
  "A player may arrest another player only if that player is not a Traitor.",
  "A player may stab another player if that player is a Traitor.",
  "A player may stab a Traitor.",
  "A player may rob another player if that player has at least 1 card.",
  "A player may tax another player for shells equal to that player's Guess.",
  "A player may not give shells to a Traitor.",
  "Traitors may not vote on proposals.",
  "Traitors have an extra vote on proposals.",
  "Traitors may not hold more than 3 hats.",
  "Traitors may not gain more than 3 hats a day.",
  "No two players may have the same Guess.",
  "While Bo is a Traitor, voting lasts 1 day.",
])("%s is enforced only until there is a secret for it to give away", async (text) => {
  const game = await world([SECRETS, ARREST, text]);
  await game.adopt(SECRECY);
  expect(game.rule(6).sentences).toMatchObject([
    { status: "impossible", reason: expect.stringContaining("depends on a secret") },
  ]);
});

test.each([
  "Traitors may stab another player.",
  "Traitors may not arrest another player.",
  "A player may pray for shells equal to their Guess.",
  "A player may burn a card that they own.",
  "A player may boast if they have at least 2 cards.",
  "Traitors may not make proposals.",
  "Traitors may not win.",
])("%s is enforced, since a player knows their own secrets", async (text) => {
  const game = emptyWorld();
  await game.adopt(asRules([SECRETS, SECRECY, ARREST, text]));
  expect(standing(game).status).toBe("enforced");
});

test.each([
  "Whenever a player arrests another player, Ada's Guess becomes 10 divided by the target's Guess.",
  "Whenever a player arrests another player, if the target is a Suspect player, Ada gains hats equal to 10 divided by Di's relics.",
  "Every day, Ada's Guess becomes 10 divided by Bo's Guess.",
])("a failure that turns on a secret refuses nothing, and is not announced: %s", async (text) => {
  const game = await world([SECRETS, SECRECY, ARREST, text], { shell: [0, 0, 5, 0] });
  await game.whisper("Bo", "I change my Side to Traitor.");
  await plays(game, "Cy", "I arrest Bo.");
  await game.wait(25 * 3_600_000);
  expect(all(game, "shell")).toEqual([0, 0, 4, 0]);
  expect(JSON.stringify(published(game))).not.toContain("could not carry out");
});

test("a move is as secret as what it turns out to be about", async () => {
  const game = await world([
    "A guild is a kind of team. A player may found a guild. A player may join a guild. A player's guild is secret.",
  ]);
  await game.whisper("Ada", "I found a guild named Owls.");
  expect((await game.say("Bo", "I join Owls.")).receipt).toContain("the list has seen it");
  expect((await game.whisper("Bo", "I join Owls.")).receipt).toContain("You joined Owls");
  expect(JSON.stringify(published(game))).not.toContain("Bo joins");
});

test("raising an open bid is news, though a sealed auction is open too", async () => {
  const game = await world(
    [
      "Every day, 1 relic is auctioned for shells, by sealed bids, for 20 hours.",
      "Every day, 1 hat is auctioned for shells, for 20 hours.",
    ],
    { shell: [0, 9, 0, 0] },
  );
  await game.wait(25 * 3_600_000);
  await game.whisper("Bo", "I bid 2 shells for the hat.");
  await game.whisper("Bo", "I raise my bid to 3 shells.");
  expect((await game.whisper("Bo", "I bid 4 shells for the relic.")).receipt).toContain("You bid 4 shells");
  const news = JSON.stringify(published(game));
  expect(news).toContain("Bo bids 3 shells");
  expect(news).not.toContain("4 shells");
});

test("an offer of a secret thing is between the two, whether it is taken or not", async () => {
  const game = await world([SECRETS, SECRECY, "Each player starts with 1 card. Players may make deals."], {
    shell: [0, 0, 5, 0],
  });
  const toldTo = (name) => JSON.stringify(game.letters.filter(({ to }) => String(to).includes(name)));
  for (const [number, verb] of ["decline", "accept"].entries()) {
    await game.whisper("Bo", "I offer Cy my card for 1 shell.");
    await game.whisper("Cy", `I ${verb} offer ${number + 1}.`);
  }
  expect(all(game, "shell")).toEqual([0, 1, 4, 0]);
  expect(toldTo("cy@")).toContain("Offer 1: Bo offers Cy");
  expect(toldTo("bo@")).toContain("Offer 1 is declined by Cy");
  expect(toldTo("bo@")).toContain("Cy accepts Bo's offer 2");
  await game.wait(25 * 3_600_000);
  expect(JSON.stringify(published(game))).not.toMatch(/Offer \d|accepts/);
});

describe("with a secret that release 0.2.0 stored", () => {
  async function stored(text) {
    const game = emptyWorld();
    await deal(game, { shell: [0, 0, 5, 0] });
    game.keeper.decide(game.now, (play) => {
      const read = readEdits(play, [
        { kind: "enact", title: null, text: `${SECRETS}\n${SECRECY}\n\n${text}` },
      ]);
      const changes = JSON.parse(JSON.stringify(read).replaceAll('"isGuarded":true', '"isGuarded":false'));
      changeRules(play, changes, { kind: "correction", reason: "a test" }, null);
    });
    await game.whisper("Ada", "I change my Side to Traitor.");
    return game;
  }

  test.each([
    `${ARREST} A player may not arrest a Traitor.`,
    "A player may arrest another player once a day, for 1 shell, if that player is not a Traitor.",
  ])("a rule stands, and an attempt that it stops costs what the move would: %s", async (text) => {
    const game = await stored(`${text}\n\nWhenever a player arrests another player, Cy gains 1 hat.`);
    expect((await game.whisper("Cy", "I arrest Ada.")).receipt).toContain("rule 4 stopped it");
    expect([all(game, "shell")[2], all(game, "hat")[2]]).toEqual([4, 0]);
    const again = async (name) => (await game.say("Cy", `I arrest ${name}.`)).receipt.replaceAll(name, "");
    expect(await again("Ada")).toContain("only once a day");
    expect(await again("Ada")).toBe(await again("Bo"));
    await game.wait(25 * 3_600_000);
    expect(JSON.stringify(published(game))).toContain("Cy tries to arrest Ada");
    await plays(game, "Cy", "I arrest Bo.");
    expect(all(game, "hat")[2]).toBe(1);
  });
});

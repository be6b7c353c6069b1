// Wordings that were taken in a sense that their writers did not mean, or warned of without cause.
import { describe, expect, test } from "vitest";
import { drafted, meaningOf, report, smallGame } from "../drafting/helpers.js";
import { all, plays, refusal, shells, world } from "./world.js";

const unread = (text) => report(smallGame(), text).sentences.filter(({ enforced }) => !enforced);

describe('"them" in a sentence about a move with a target', () => {
  const MASTER = "Each player has a Master, which is a player. A ship is a kind of thing.";

  test.each([
    "A player may enslave another player, if the number of players whose Master is them is 0.",
    "A player may enslave another player, if no player has them as their Master.",
    "A player may enslave another player, if the number of ships owned by them is 0.",
  ])("is not guessed at in %j", (text) => {
    expect(unread(`${MASTER} ${text}`)).toMatchObject([
      { text, reason: expect.stringContaining('"them" could mean either of two players') },
    ]);
  });

  test("is the one of the two whom the clause is not about", async () => {
    const game = await world(
      [
        "A player may bully another player, if they have more shells than them.",
        "A player may beg another player, if that player has more shells than them.",
      ],
      { shell: [0, 5, 1, 0] },
    );
    await plays(game, "Bo", "I bully Cy.");
    expect(await refusal(game, "Cy", "I bully Bo.")).toContain("rule 4");
    await plays(game, "Cy", "I beg Bo.");
    expect(await refusal(game, "Bo", "I beg Cy.")).toContain("rule 5");
  });

  test("gives way to a name in brackets", async () => {
    const game = await world([
      `${MASTER} A player (the buyer) may enslave another player, if the number of players whose Master is the buyer is 0.`,
      "Whenever a player (the buyer) enslaves another player (the victim), the victim's Master becomes the buyer.",
    ]);
    await plays(game, "Bo", "I enslave Cy.");
    expect(await refusal(game, "Bo", "I enslave Ada.")).toContain("rule 4");
  });
});

describe('"a player" as the object of a move', () => {
  test("may be the mover, place by place", async () => {
    const game = await world(["A player may dispatch a player with another player."]);
    expect(game.rule(4).sentences[0].meaning).toContain("dispatch a player with another player");
    await plays(game, "Bo", "I dispatch Bo with Cy.");
    expect(await refusal(game, "Bo", "I dispatch Cy with Bo.")).toContain("<player> with <another player>");
    expect(await refusal(game, "Bo", "I dispatch Cy with Cy.")).toContain("twice");
  });

  test.each(["any other player", "anyone else", "other players", "someone"])(
    "but %j may not",
    async (whom) => {
      expect(await refusal(await world([`A player may hug ${whom}.`]), "Bo", "I hug Bo.")).toContain(
        "another player",
      );
    },
  );

  test('and "another player" in a cue or a ban still leaves the mover out', async () => {
    const game = await world([
      "A player may bless any player.",
      "Whenever a player blesses a player, the target gains 1 shell.",
      "Whenever a player blesses another player, the target gains 1 hat.",
      "The Captain may not bless another player.",
    ]);
    await plays(game, "Ada", "I bless Ada.");
    await refusal(game, "Ada", "I bless Bo.");
    await plays(game, "Bo", "I bless Cy.");
    expect(shells(game)).toEqual([1, 0, 1, 0]);
    expect(all(game, "hat")).toEqual([0, 0, 1, 0]);
  });
});

describe("an unread limit on buying", () => {
  const SHOP = "A player may buy a Voucher for 10 Nogs.";
  const VOTES = "A player may buy extra votes for 1 Voucher each.";
  const stopped = (limit) =>
    unread(`${SHOP} ${VOTES} ${limit}`)
      .map(({ text }) => text)
      .slice(0, -1);

  test.each([
    ["A player may buy at most 2 extra votes on each proposal.", [VOTES]],
    ["A player may not buy Vouchers in anger.", [SHOP, VOTES]],
    ["A player may buy at most 2 items in a good mood.", [SHOP, VOTES]],
  ])("stops only what it may bear on: %j", (limit, expected) => {
    expect(stopped(limit)).toEqual(expected);
  });
});

test.each([
  ["Every day, the Takings pays all of its Nogs to the Bank.", /Takings pays .* to the Bank/],
  ["Every day, each player pays 2 Nogs to the Bank.", /pays 2 Nogs to the Bank/],
  ["Every day, each player gains 2 Nogs from the Bank.", /the Bank pays 2 Nogs|2 Nogs from the Bank/],
])("a fund called the Bank is the bank of %j", (text, meaning) => {
  const funds = "There is a fund called the Takings. There is a fund called the Bank.";
  expect(meaningOf(smallGame(), `${funds} ${text}`)).toMatch(meaning);
});

test("a choice among an attribute's values is a choice, and players can be matched by it", async () => {
  const game = await world([
    "Each player has a Word, which is one of Moon, Tree, River, Mask or Key.",
    "A player may guess one of Moon, Tree, River, Mask or Key. Whenever a player guesses, their Word becomes the choice.",
    "A player may tally. Whenever a player tallies, each player who has the same Word as the Captain gains 1 shell.",
    "Whenever a player tallies, each player whose Word is not the Captain's Word gains 1 hat.",
  ]);
  await plays(game, "Di", "I tally.");
  expect(shells(game)).toEqual([0, 0, 0, 0]);
  for (const [name, word] of Object.entries({ Ada: "Moon", Bo: "Moon", Cy: "Key" }))
    await plays(game, name, `I guess ${word}.`);
  await plays(game, "Di", "I tally.");
  expect(shells(game)).toEqual([1, 1, 0, 0]);
  expect(all(game, "hat")).toEqual([1, 1, 2, 2]);
});

const TICKETS = `A ticket is a kind of thing. A ticket can be Fresh.
A player may draw. Whenever a player draws, they gain a Fresh ticket.`;

test("things of one status can be counted", async () => {
  const game = await world([
    TICKETS,
    "A player may forage. Whenever a player forages, they gain a ticket.",
    "A player may boast, if they own at least 2 Fresh tickets.",
  ]);
  await plays(game, "Cy", "I draw.");
  await plays(game, "Bo", "I draw. I forage.");
  expect(await refusal(game, "Bo", "I boast.")).toContain("Fresh tickets");
  await plays(game, "Bo", "I draw.");
  await plays(game, "Bo", "I boast.");
});

test("a comparison with another's secret is not enforced in a permission", () => {
  const text = "A player may boast, if they have the same Word as the Banker.";
  expect(unread(`Each player has a Word, which is text. A player's Word is secret. ${text}`)).toMatchObject([
    { text, reason: expect.stringContaining("depends on a secret") },
  ]);
});

test.each(["that proposal's", "its"])("a withdrawal has its proposal, as %j", async (whose) => {
  const game = await world([
    `A proponent may withdraw their proposal. Whenever a proposal is withdrawn, ${whose} owner gains 3 shells.`,
  ]);
  await game.putToVote("Bo", "Be kind.");
  await plays(game, "Bo", "I withdraw my proposal.");
  expect(shells(game)).toEqual([0, 3, 0, 0]);
});

test("a move named with one of the game's own words is told why it is unread", () => {
  expect(unread("A player may claim victory.")[0].reason).toContain('its own use for "victory"');
});

describe("a caution", () => {
  const FINE = "There is a currency called the gem. Every Sunday, each player loses 10 gems.";

  test.each([
    [TICKETS, "No rule makes anyone"],
    [FINE, "could never happen"],
    [
      "A player can be Done. Being Done is secret. A player may rest, if they are not Done.",
      "depends on a secret",
    ],
  ])("is not given without cause: %j", async (text, caution) => {
    expect(unread(text)).toEqual([]);
    expect((await drafted(smallGame(), text)).replaceAll(/\s+/g, " ")).not.toContain(caution);
  });

  test("is given where something waits on what can only be lost", async () => {
    const receipt = await drafted(smallGame(), `${FINE} The first player to reach 5 gems wins.`);
    expect(receipt.replaceAll(/\s+/g, " ")).toContain("could never happen");
  });
});

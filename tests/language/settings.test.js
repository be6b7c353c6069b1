// Settings are rows with typed slots. The first tests are made from the registry, so a new row is covered by being added.
import { describe, expect, test } from "vitest";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { isSetting, partsOfWording } from "../../src/engine/law/setting.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { upgradeAllowanceKey, upgradeClause } from "../../src/upgrade/clauses.ts";
import { limit } from "../../src/world/scene/limits.ts";
import { law, vocabulary } from "../phrasebook/vocabulary.js";
import { DAY, HOUR } from "../support/game.js";
import { all, asRules, CURSED, emptyWorld, GROUND, PLAYERS, plays, refusal, TIDE, world } from "./world.js";

const rows = clausesOf(registry).all.filter(isSetting);
const read = (text) => phrasebookOf(registry).readSentence(text, vocabulary);

/** For each type of slot: how to find its phrase in an example, and others to put there. */
const PHRASES = {
  count: [
    /(?<!\bat )\b(\d+|1d6|one|two|an(?= extra))\b|(twice)/,
    ["(the Tide)$2", "(the number of players plus 1)$2"],
  ],
  period: [
    /\d+ (minutes|hours|days|weeks)/,
    ["2 Noggles", "2 turns", "2 rounds", "2 votes", "as many days as the Tide"],
  ],
  price: [/\d+ points/, ["2 points and 1 Doubloon", "points equal to the Tide"]],
  bar: [
    /\b(of (the other|all|the)( other)?( active)?) players/,
    ["of the Cursed players", "of the players with a hat"],
  ],
  description: [
    /^(an?y?( active)? player|each player|no player|the holder of a position|the Treasurer|the player with the most hats|Tinkers)\b/i,
    ["Each Baker", "Each player who owns a ship"],
  ],
};

function variantsOf(row) {
  return Object.entries(row.slots).flatMap(([name, { type }]) => {
    if (!(type in PHRASES) || name === "which") return [];
    const [pattern, phrases] = PHRASES[type];
    const example = row.examples.find((text) => pattern.test(text)) ?? "";
    const fitted = (phrase) => (example.startsWith("No ") ? phrase.replace("Each", "No") : phrase);
    return phrases.map((phrase) => [
      row.name,
      name,
      example.replace(pattern, fitted(phrase)).replace(")twice", ") times"),
    ]);
  });
}

test("every wording names only its row's slots, and has no alternative that leaves one out", () => {
  for (const { wordings, slots } of rows)
    for (const [pattern] of wordings.map((wording) => [wording].flat())) {
      const { texts, gaps } = partsOfWording(pattern);
      expect(Object.keys(slots), pattern).toEqual(expect.arrayContaining(gaps.map(({ name }) => name)));
      let outermost = texts.join(" ");
      while (/[([]/.test(outermost)) outermost = outermost.replace(/[([][^()[\]]*[)\]]/g, "");
      if (gaps.length > 0) expect(outermost, pattern).not.toContain("|");
    }
});

test("each slot takes each phrase of its type, or says why that means nothing", () => {
  const unread = rows.flatMap(variantsOf).flatMap(([name, slot, text]) => {
    const { clauses, problem } = read(text);
    if (clauses[0]?.type !== name) return [`${name}: ${problem ?? `"${text}" is not read`}`];
    expect(clauses[0].data[slot], text).toBeDefined();
    expect(law.says(clauses[0]), text).not.toMatch(/undefined|null|\[object/);
    return [];
  });
  const inVotes =
    "a vote cannot be timed in votes, which could be those cast or those held; give turns, rounds or days";
  const inTurns =
    "no other turn begins during a turn, so one cannot be timed in turns or rounds; give hours or days";
  const ballots = [
    "voting-time",
    "motion-time",
    "pause-time",
    "unopposed",
    "nomination-time",
    "election-time",
  ];
  expect(new Set(unread)).toEqual(
    new Set([...ballots.map((name) => `${name}: ${inVotes}`), `turn-time: ${inTurns}`]),
  );
});

test("each row takes a condition, unless it is about the rules themselves or only says what is so anyway", () => {
  for (const { name, examples } of rows.filter(({ mayVary }) => mayVary !== false)) {
    const { clauses } = read(`If the Tide is 3 or more, ${examples[0].replace(/ while .*/, ".")}`);
    expect(
      clauses.map(({ when, data }) => (when ?? data.provided)?.kind),
      name,
    ).toEqual(["compare"]);
  }
});

const TURNS = "Players take turns in the seating order. A player may pass their turn.";
const NEW_RULE = asRules(["Be kind."]);

/** A game with these rules from its founding, in place of the usual time for a vote. */
function founded(rules) {
  const texts = [...GROUND.map((text) => text.replace("Voting lasts 2 days. ", "")), ...rules];
  const game = emptyWorld({ rules: texts.map((text, index) => `${index + 1}. ${text}`).join("\n") });
  const sentences = game.status().rules.flatMap((rule) => rule.sentences);
  expect(sentences.filter(({ status }) => status !== "enforced")).toEqual([]);
  return game;
}

async function passTurns(game, turns) {
  for (let turn = 0; turn < turns; turn++) {
    await game.wait(HOUR);
    await plays(game, game.status().turn, "I pass.");
  }
  await game.wait(HOUR);
}

describe("a period in turns or rounds", () => {
  test("ends a vote, and the silent are reminded with a turn to go", async () => {
    const game = founded([TURNS, "Voting lasts 2 turns."]);
    const proposed = await game.propose("Cy", NEW_RULE, "Kindness");
    expect(proposed.receipt).toContain("within 2 turns, and by Tue 20 Jan");
    await plays(game, "Cy", "I vote for Kindness.");
    await passTurns(game, 1);
    expect(game.proposal("Kindness").status).toBe("voting");
    expect(game.letter(/Reminder to vote/).text).toContain("within 1 turn");
    await passTurns(game, 1);
    expect(game.proposal("Kindness").status).toBe("accepted");
  });

  test("cannot hold up a turn that waits for the vote", async () => {
    const game = founded([TURNS, "Voting lasts 2 turns."]);
    await game.propose("Ada", NEW_RULE, "Kindness");
    await plays(game, "Ada", "I vote for Kindness.");
    await game.wait(13 * DAY);
    expect(game.status().turn).toBe("Ada");
    await game.wait(DAY + HOUR);
    expect([game.proposal("Kindness").status, game.status().turn]).toEqual(["accepted", "Bo"]);
  });

  test("ends a term of office, and bars its holder for as long again", async () => {
    const game = founded([
      TURNS,
      "No player may be the Captain for more than 2 turns in a row.",
      "A player may mutiny. Whenever a player mutinies, they become the Captain.",
    ]);
    await passTurns(game, 1);
    expect(game.player("Ada").positions).toEqual(["Captain"]);
    await passTurns(game, 1);
    await plays(game, "Ada", "I mutiny.");
    expect(game.player("Ada").positions).toEqual([]);
    await passTurns(game, 2);
    await plays(game, "Ada", "I mutiny.");
    expect(game.player("Ada").positions).toEqual(["Captain"]);
  });

  test("lets a tabled proposal lapse", async () => {
    const game = founded([
      TURNS,
      "A proposal goes on the table. A proposal that has been on the table for 2 rounds lapses.",
    ]);
    await passTurns(game, 1);
    await game.propose("Ada", NEW_RULE, "Kindness");
    await passTurns(game, 6);
    expect(game.proposal("Kindness").status).toBe("tabled");
    await passTurns(game, 1);
    expect(game.proposal("Kindness").status).toBe("lapsed");
  });
});

describe("a setting that is worked out", () => {
  const hoursToVote = async (game, name) => {
    await game.propose("Ada", NEW_RULE, name);
    return Math.round((Date.parse(game.proposal(name).closesAt) - game.now) / HOUR);
  };
  const setTide = (game, tide) => plays(game, "Ada", `I set the Tide to ${tide}: a test.`);

  test("follows the game, keeps to its range, and falls back when it comes to nothing", async () => {
    const game = founded([TIDE, "Voting lasts (1200 divided by the Tide) days."]);
    expect(await hoursToVote(game, "By nothing")).toBe(72);
    await setTide(game, 600);
    expect(await hoursToVote(game, "Plain")).toBe(48);
    await setTide(game, 1);
    expect(await hoursToVote(game, "Long")).toBe(90 * 24);
    await setTide(game, -5);
    expect(await hoursToVote(game, "Short")).toBe(24);
  });

  test("leaves a fallback when the name that it rests on is repealed", async () => {
    const game = founded([TIDE, "Voting lasts as many days as the Tide."]);
    await game.adopt("Repeal rule 4.");
    expect(await hoursToVote(game, "After")).toBe(72);
  });

  test("always leaves room for one proposal", async () => {
    const game = founded([TIDE, "Each player may have as many open proposals as the Tide."]);
    expect((await game.propose("Bo", NEW_RULE, "First")).outcome).toBe("played");
    expect(await refusal(game, "Bo", NEW_RULE, "Proposal: Second")).toContain("Already open: proposal #1");
    await setTide(game, 2);
    expect((await game.propose("Bo", NEW_RULE, "Second")).outcome).toBe("played");
  });

  test("may be the number of votes that it takes", async () => {
    const game = founded([TIDE, "A motion passes if as many players as the Tide vote for it."]);
    await setTide(game, 3);
    await plays(game, "Bo", "I move that we sing.");
    expect(game.letter(/sing/).text).toMatch(/at least\s+3\s+players/);
  });

  test("cannot rest on a secret", async () => {
    const game = emptyWorld();
    await game.adopt(
      asRules([`${TIDE} The Tide is secret.`, "The fee for a judgement is shells equal to the Tide."]),
    );
    expect(game.rule(5).sentences).toMatchObject([
      { status: "impossible", reason: expect.stringContaining("depends on a secret") },
    ]);
  });
});

test("a fee that is a list is paid whole or not at all, and goes to the judge", async () => {
  const game = await world(
    [
      "Any other player may ask the Captain for a judgement. The fee for a judgement is 2 shells and 1 hat.",
      "A player's hats cannot go below 0.",
    ],
    { shell: [0, 5, 5, 0], hat: [0, 1, 0, 0] },
  );
  expect(await refusal(game, "Cy", "I ask for a judgement: Why?")).toContain("the fee of 2 shells and 1 hat");
  await plays(game, "Bo", "I ask for a judgement: Why?");
  await plays(game, "Ada", "I judge: Because.");
  expect([all(game, "shell"), all(game, "hat")]).toEqual([
    [2, 3, 5, 0],
    [1, 0, 0, 0],
  ]);
});

test("a setting for some players is for them alone, and stands in place of the one for all", async () => {
  const game = await world([
    "A vote cannot be changed. The Captain may change their vote at most once.",
    "The Captain may pause a vote.",
  ]);
  await game.propose("Bo", NEW_RULE, "Kindness");
  for (const voter of ["Ada", "Bo"]) await plays(game, voter, "I vote for Kindness.");
  await plays(game, "Ada", "I vote against Kindness.");
  expect(await refusal(game, "Bo", "I vote against Kindness.")).toContain("may not change your vote");
  expect(await refusal(game, "Bo", "Pause!")).toContain("No rule lets you pause");
  await plays(game, "Ada", "Pause!");
});

test("any ballot may count only some players' votes, and counts all while there are none", async () => {
  const game = await world([CURSED, "A violation is found by all of the Cursed players."]);
  const found = () => game.events().filter(({ type }) => type === "violation-found").length;
  const accuse = async (accused, number, voters) => {
    await plays(game, "Ada", `I accuse ${accused} of violating rule 1.`);
    for (const voter of PLAYERS)
      await game.say(voter, `I vote ${voters.includes(voter) ? "for" : "against"} #${number}.`);
  };
  await accuse("Bo", 2, ["Cy"]);
  expect(found()).toBe(0);
  await game.adopt("Make Cy Cursed.");
  await accuse("Di", 4, ["Cy"]);
  expect(found()).toBe(1);
});

test("a floor may be any number, and what it keeps cannot be spent", async () => {
  const game = await world(
    [
      "A player's shells cannot go below 3. A player's seals cannot go below -2.",
      "A player may dance for 3 shells. A player may fall. Whenever a player falls, they lose 9 shells and 9 seals.",
    ],
    { shell: [0, 5, 6, 0] },
  );
  expect(await refusal(game, "Bo", "I dance.")).toContain("you have 5 shells and must keep 3");
  await plays(game, "Cy", "I dance.");
  await plays(game, "Bo", "I fall.");
  expect([all(game, "shell"), all(game, "seal")]).toEqual([
    [0, 3, 3, 0],
    [0, -2, 0, 0],
  ]);
});

test("a limit on a gain may be worked out for each player", async () => {
  const game = await world(
    [
      "A player may dig. Whenever a player digs, they gain 5 shells.",
      "Nobody may gain more shells a day than they have hats.",
    ],
    { hat: [0, 2, 7, 0] },
  );
  for (const player of ["Bo", "Cy", "Cy"]) await plays(game, player, "I dig.");
  expect(all(game, "shell")).toEqual([0, 2, 7, 0]);
});

test("a limit on proposals has one program, however it is worded", () => {
  const [first, ...others] = [
    "Each player may make at most 2 proposals a day.",
    "A player may submit 2 proposals a day.",
    "A player may propose twice a day.",
    "No player may make proposals more than twice a day.",
  ].map((text) => read(text).clauses);
  expect(first).toMatchObject([{ type: "limit-statement" }]);
  for (const clauses of others) expect(clauses).toEqual(first);
});

test("a stored limit on proposing still holds beside a stored rate, and keeps its count", () => {
  const [stated] = read("No player may make proposals more than 5 times a week.").clauses;
  const rate = { type: "proposal-rate", data: { times: 2, per: "day" } };
  const [before, after, ofRate] = [stated, upgradeClause(stated), upgradeClause(rate)].map(({ data }) =>
    limit.key(data),
  );
  expect(after).not.toBe(ofRate);
  expect(upgradeAllowanceKey(`Bo: limit ${before}`)).toBe(`Bo: limit ${after}`);
});

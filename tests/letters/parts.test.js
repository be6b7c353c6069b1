import { describe, expect, it } from "vitest";
import { layOut } from "../../src/reports/letters/parts.ts";
import { composeMail } from "../../src/mail/transport/compose.ts";
import { BOT, DAY, LIST } from "../support/game.js";
import { playedGame } from "../web/games.js";

const ADDRESSES = { bot: BOT, list: LIST };

async function sizeOf(part) {
  const mime = await composeMail({
    ...part,
    messageId: "<part@example.org>",
    date: 0,
    from: { name: "Galactic Nog Nomic", address: BOT },
    to: [LIST],
    replyTo: LIST,
    thread: ["<first@example.org>", "<latest@example.org>"],
    isAnswer: false,
    asList: null,
  });
  return mime.length;
}

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const rule = (text, number = 1) => ({ kind: "rule", label: `Rule ${number}`, text });

/** Each holds "Q" a known number of times, so that a loss shows. */
const LETTERS = {
  "300 rules": [300, many(300, (number) => rule(`Q ${"Hats are worn at meals. ".repeat(10)}`, number))],
  "one huge rule": [9000, [rule("Q wears hats. ".repeat(9000))]],
  "Japanese with no spaces": [5000, [rule("Q帽子をかぶる。".repeat(5000))]],
  "emoji and accents": [5000, [rule("Q🎩🎩é".repeat(5000))]],
  "text that HTML escapes": [5000, [rule(`Q<&"'=>\n`.repeat(5000))]],
  "a huge diff": [1, [{ kind: "diff", before: "old ".repeat(9000), after: `${"new ".repeat(9000)}Q` }]],
  "a long table": [
    900,
    [{ kind: "table", header: ["Who", "Hats"], rows: many(900, (n) => [`Qé${n}`, `${n}`]) }],
  ],
  "a long list": [3000, [{ kind: "list", items: many(3000, () => "Q gains a hat.") }]],
  "a button for each of 300 candidates": [
    1,
    [
      "Q",
      {
        kind: "replies",
        replies: many(300, (n) => ({
          label: `Zoë ${n}`,
          subject: "Re: Election",
          body: `I vote for Zoë ${n} as Treasurer.`,
        })),
      },
    ],
  ],
};

describe.each([38_000, 15_000, 4000])("within %i bytes", (limit) => {
  it.each(Object.keys(LETTERS))("%s fits, and nothing is lost", async (name) => {
    const [marks, blocks] = LETTERS[name];
    const parts = layOut("Le résumé du jour", blocks, ADDRESSES, limit);
    expect(Math.max(...(await Promise.all(parts.map(sizeOf))))).toBeLessThanOrEqual(limit);
    expect(parts.flatMap(({ text }) => text.match(/Q/g) ?? [])).toHaveLength(marks);
    expect(parts.every(({ text }) => text.isWellFormed() && text.trim() !== "")).toBe(true);
  });
});

describe("parts", () => {
  it("are numbered", () => {
    const parts = layOut("Digest", LETTERS["300 rules"][1], ADDRESSES, 38_000);
    expect(parts.at(-1).subject).toBe(`Digest (part ${parts.length} of ${parts.length})`);
  });

  it("do not end with a heading", () => {
    const blocks = many(60, (n) => [
      { kind: "heading", text: `Section ${n}` },
      "Hats are worn. ".repeat(60),
    ]).flat();
    for (const { text } of layOut("Digest", blocks, ADDRESSES, 38_000)) expect(text).toMatch(/worn\.\s*$/);
  });

  it("are not needed for a busy day's digest of the nog game", async () => {
    const game = await playedGame();
    game.wait(DAY);
    const { subject, plain, html } = game.letter(/digest/);
    expect(subject).not.toContain("part");
    expect(await sizeOf({ subject, text: plain, html })).toBeLessThan(38_000);
  });
});

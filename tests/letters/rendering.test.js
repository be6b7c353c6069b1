import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { renderHtml } from "../../src/reports/letters/html.tsx";
import { mailto } from "../../src/reports/letters/mailto.ts";
import { renderText } from "../../src/reports/letters/text.ts";
import { wordDiff } from "../../src/reports/letters/word-diff.ts";

const ADDRESSES = { bot: "bot+nomic@example.org", list: "game@example.org" };

describe("plain text", () => {
  it("aligns numbers on the right", () => {
    const rows = [
      ["Ada", "5"],
      ["Bo", "-1,200"],
    ];
    expect(renderText([{ kind: "table", header: ["Player", "Hats"], rows }])).toBe(
      "  Player    Hats\n  Ada          5\n  Bo      -1,200\n",
    );
  });

  it("marks a diff", () => {
    expect(renderText([{ kind: "diff", before: "Wear one hat.", after: "Wear two coats." }])).toContain(
      "Wear [-one hat-][+two coats+].",
    );
  });
});

describe("HTML", () => {
  it("keeps line breaks and parts its buttons without a stylesheet", () => {
    const replies = ["For", "Against"].map((label) => ({ label, subject: "Vote", body: label }));
    const html = renderHtml(
      "Vote",
      [
        { kind: "excerpt", text: "a\nb" },
        { kind: "replies", replies },
      ],
      ADDRESSES,
    );
    expect(html).toContain("a<br/>b");
    expect(html.replace(/<[^>]+>/g, "")).toMatch(/For\s\|\sAgainst/);
  });

  it("has its subject for a title, as text", () => {
    expect(renderHtml("</title><b>", [], ADDRESSES)).toContain("<title>&lt;/title&gt;&lt;b&gt;</title>");
  });

  it("keeps its lines short enough for SMTP", () => {
    const lines = renderHtml("Hats & ".repeat(500), ["Hats are worn. ".repeat(1000)], ADDRESSES).split("\n");
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(998);
  });
});

describe("a mailto link", () => {
  it("lets no text add a field", () => {
    expect(mailto({ subject: "a&cc=b\nc", body: "d\ne", isPrivate: true }, ADDRESSES)).toBe(
      "mailto:bot%2Bnomic@example.org?subject=a%26cc%3Db%20c&body=d%0D%0Ae",
    );
  });
});

describe("a word diff", () => {
  it("holds both texts whole", () => {
    const text = fc.string({ unit: fc.constantFrom("hat", "é", " ", ".", "\n", "🎩") });
    const without = (pieces, unwanted) =>
      pieces.flatMap((piece) => (piece.kind === unwanted ? [] : [piece.text])).join("");
    fc.assert(
      fc.property(text, text, (before, after) => {
        const pieces = wordDiff(before, after);
        expect([without(pieces, "added"), without(pieces, "removed")]).toEqual([before, after]);
      }),
    );
  });
});

import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { DAY, newGame } from "../support/game.js";
import { crawl, playedGame, siteOf } from "./games.js";

const OPEN = { isOpen: true };

async function html(game, path, init) {
  return (await siteOf(game, OPEN).request(path, init)).text();
}

/** What a reader sees. */
function wordsIn(page) {
  return page
    .replace(/<\/?(a|span|bdi|time)\b[^>]*>/g, "")
    .replace(/<[^>]+>/g, " ")
    .replaceAll("&#39;", "'")
    .replaceAll("&quot;", '"')
    .replace(/\s+/g, " ");
}

async function words(game, path) {
  return wordsIn(await html(game, path));
}

async function playedPage(path) {
  return html(await playedGame(), path);
}

function form(fields) {
  return { method: "POST", body: new URLSearchParams(fields) };
}

describe("the rules", () => {
  it("marks what is enforced, flags what is overridden, and links references", async () => {
    const page = await playedPage("/rules");
    expect(page).toMatch(/class="enforced"[^>]*>Each player gains 30 Noggins every day\.<\/span> Hats are/);
    expect(page).toMatch(/A Noggle is 24 hours\.<\/span> <span class="flag">overridden/);
    expect(page).toContain('under <a href="rules/7">rule 7</a>');
  });

  it("flags a sentence whose currency has gone", async () => {
    const game = newGame({
      rules: "1. There is a currency called the Bean.\n\n2. Each player gains 1 Bean every day.",
    });
    await game.adopt("Repeal rule 1.");
    expect(await words(game, "/rules/2")).toContain('Dormant, since no rule defines "Bean"');
  });

  it("links each rule in a list, and no number that is not a rule's", async () => {
    const game = newGame({ rules: "1. See rules 1, 2 and 9.\n\n2. Under rule 1, 2 hats suffice." });
    const page = await html(game, "/rules");
    expect(page).toContain('<a href="rules/1">rules 1</a>, <a href="rules/2">2</a> and 9');
    expect(page).toContain('<a href="rules/1">rule 1</a>, 2 hats');
  });

  it("finds the rules that have every word", async () => {
    const page = await playedPage("/rules?q=MEAL+hats");
    expect(page.match(/id="rule-\d+"/g)).toEqual(['id="rule-79"']);
  });

  it("shows the rules as they stood at the end of a day", async () => {
    const page = wordsIn(await playedPage("/rules?on=2026-01-06"));
    expect(page).toContain("gains 5 Noggins every day");
    expect(page).toContain("settles the bill");
    expect(wordsIn(await playedPage("/rules?on=2020-01-01"))).toContain("No rule was in force.");
    expect(wordsIn(await playedPage("/rules?on=soon"))).toContain("That is not a date");
  });

  it("shows each version as a diff, with its proposal and votes", async () => {
    expect(await playedPage("/rules/79")).toContain("<del>5</del><ins>30</ins>");
    expect(wordsIn(await playedPage("/rules/79"))).toMatch(
      /Amended by Bo's proposal #2 .* For 3 Ada, Bo and Cy/,
    );
  });

  it("buries repealed rules, whether they went in this game or before it", async () => {
    const game = newGame({
      rules:
        "1 - Initial Rule\nHats.\n\n2 - Initial Rule\nCoats.\n\n2 - Repealed by Di\nCoats.\n\n900000000 - Initial Rule\nBoots.",
    });
    await game.adopt("Repeal rule 1.");
    const page = await words(game, "/graveyard");
    expect(page).toMatch(/Rule 2 Coats\. Repealed by Di\..* Rule 1 Hats\. Repealed by Ada's proposal #1/);
    expect(page).not.toContain("Boots");
  });
});

describe("ballots", () => {
  it("shows the tally and the deadline, with a link that casts a vote", async () => {
    const game = await playedGame();
    expect(await words(game, "/proposals/5")).toMatch(/Mon 12 Jan.* For 1 Cy Against 1 Bo Yet to vote 1 Ada/);
    const [, link] = /href="(mailto:[^"]+)">For</.exec(await html(game, "/proposals/5"));
    const { searchParams } = new URL(link.replaceAll("&amp;", "&"));
    await game.mail("Ada", searchParams.get("subject"), searchParams.get("body"));
    expect(game.proposal().status).toBe("accepted");
  });

  it("shows an old proposal against the rule as it then was, and names the rule that it made", async () => {
    expect(await playedPage("/proposals/2")).toContain("<del>5</del><ins>30</ins>");
    expect(wordsIn(await playedPage("/proposals/1"))).toContain("It made rule 79.");
  });

  it("shows an election", async () => {
    const game = newGame();
    await game.say("Bo", "I resign as Banker.");
    await game.say("Ada", "I run for Banker.");
    await game.say("Cy", "I run for Banker.");
    await game.say("Bo", "I do not run for Banker.");
    await game.say("Bo", "I vote for Cy as Banker.");
    const [, path] = /href="(ballots\/\d+)"/.exec(await html(game, "/proposals"));
    expect(await words(game, `/${path}`)).toMatch(/Election.* Cy 1 Bo Yet to vote 2/);
  });
});

describe("the records", () => {
  it("shows positions, the chart, the grid and judgements", async () => {
    const game = await playedGame();
    const players = await words(game, "/players");
    expect(players).toContain("Banker Bo 6 Jan 2026");
    expect(players).toContain(`Bo ${game.holdings("Bo").Nog} Cy`);
    expect(players).toContain("Bo (1, 0, 0) Cy (0, 0, 1)");
    expect(await words(game, "/judgements")).toMatch(/Is a beret a hat.* worn with conviction/);
  });

  it("pages the ledger, with each line once", async () => {
    const game = newGame({
      rules: "1. There is a currency called the Bean. Each player gains 1 Bean every day.",
    });
    game.wait(50 * DAY);
    const lines = async (path) => (await words(game, path)).match(/\+1 Bean/g).length;
    expect([await lines("/ledger"), await lines("/ledger/page/2")]).toEqual([100, 50]);
    expect(await html(game, "/ledger/page/2")).not.toContain("Older");
  });

  it("reads no more of the archive as the game ages", async () => {
    const game = newGame({
      rules: "1. There is a currency called the Bean. Each player gains 1 Bean every hour.",
    });
    const { events } = game.keeper.store;
    const find = events.find.bind(events);
    let read = 0;
    events.find = (...query) => {
      const found = find(...query);
      read += found.length;
      return found;
    };
    const costs = async () => {
      game.wait(14 * DAY);
      const counts = [];
      for (const path of ["/", "/rules", "/rules/1", "/players", "/ledger", "/graveyard", "/history"]) {
        read = 0;
        await html(game, path);
        counts.push(read);
      }
      return counts;
    };
    expect(await costs()).toEqual(await costs());
  });
});

describe("the drafting page", () => {
  it("previews a draft, and composes a mail that proposes it", async () => {
    const game = newGame();
    const text = "Each player gains 3 Nogs every Monday.\r\nHats & coats count 100%.";
    const page = await html(game, "/draft", form({ name: "Pay & play", text }));
    expect(page).toContain("The bot would enforce");
    const { searchParams } = new URL(/href="(mailto:[^"]+)"/.exec(page)[1].replaceAll("&amp;", "&"));
    await game.mail("Ada", searchParams.get("subject"), searchParams.get("body"));
    expect(game.proposal()).toMatchObject({ name: "Pay & play", text: text.replace("\r", "") });
  });

  it("does not offer to send what cannot go to a vote", async () => {
    const page = await html(newGame(), "/draft", form({ name: "Oops", text: "Repeal rule 999." }));
    expect(page).toContain("There is no rule 999");
    expect(page).not.toContain("mailto:");
  });

  it("keeps a long text without previewing it, and refuses a huge one", async () => {
    const game = newGame();
    const text = "Hats. ".repeat(2000);
    const page = await html(game, "/draft", form({ text }));
    expect(page).toContain("previews up to");
    expect(page).toContain(text);
    expect((await siteOf(game, OPEN).request("/draft", form({ text: text.repeat(20) }))).status).toBe(413);
  });
});

describe("addresses of pages", () => {
  const broken = (pages) => [...pages].filter(([, { status }]) => status !== 200).map(([path]) => path);

  it("has no broken link under a base, and leaves the rest of its host alone", async () => {
    const site = siteOf(await playedGame(), { ...OPEN, base: "/game", toolbar: "A toolbar" });
    const host = new Hono().route("/", site).get("/inbox", (context) => context.text("The inbox"));
    const pages = await crawl(host, "/game/");
    expect(broken(pages)).toEqual([]);
    expect(pages.get("/game/rules/79").text).toContain("A toolbar");
    expect((await host.request("/game")).headers.get("location")).toBe("./game/");
    expect((await host.request("/inbox")).headers.has("content-security-policy")).toBe(false);
  });

  it("has no broken link behind a proxy that strips a path", async () => {
    const proxy = new Hono().mount("/a/b", siteOf(newGame({ ruleset: "classic" })).fetch);
    const pages = await crawl(proxy, "/a/b/");
    expect(pages.has("/a/b/rules/1")).toBe(true);
    expect(broken(pages)).toEqual([]);
  });

  it("answers 404 to what is not there", async () => {
    const site = siteOf(newGame(), OPEN);
    const paths = [
      "/rules/18",
      "/rules/x",
      "/proposals/1",
      "/ledger/page/0",
      "/ledger/page/9",
      "/players/%ff",
    ];
    for (const path of paths) expect((await site.request(path)).status, path).toBe(404);
  });
});

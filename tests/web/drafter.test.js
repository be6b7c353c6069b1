import { expect, onTestFinished, test } from "vitest";
import { drafterSettings } from "../../src/config/drafter.ts";
import { Drafter } from "../../src/drafter/drafter.ts";
import { spendDraft } from "../../src/keeper/drafter-budget.ts";
import { smallGame } from "../drafting/helpers.js";
import { desk, silentLog, withDrafter } from "../support/game.js";
import { fenced, startModel } from "../support/model-server.js";
import { MARKUP, siteOf } from "./games.js";

const OWN = "Come sunup, 6 Nogs rain down on all and sundry, bar the Banker.";
const WORDING = "Every day, each player gains 6 Nogs.";

async function siteWith(answers, settings) {
  const model = await startModel(answers);
  onTestFinished(() => model.close());
  const game = withDrafter(smallGame({ web: { port: 8080, url: "https://nomic.example.org" } }), {
    url: model.url,
    model: "small",
    ...settings,
  });
  const drafter = new Drafter(drafterSettings(game.keeper.config), desk, silentLog);
  const site = siteOf(game, {
    drafting: () => ({ drafter, spend: (player) => spendDraft(game.keeper, player) }),
  });
  const posting = (headers) => async (form) => {
    const body = new URLSearchParams({ text: OWN, ...form });
    return (await site.request("/draft", { method: "POST", body, headers })).text();
  };
  /** As the page tells a stranger to. */
  async function arrive(player) {
    const [link] = /\/\?key=\w+/.exec((await game.whisper(player, "link")).receipt);
    const [cookie] = (await site.request(link)).headers.get("set-cookie").split(";");
    const post = posting({ cookie });
    const [, pass] = /name="ask" value="(\w+)"/.exec(await post());
    return { post, pass, ask: (form) => post({ ask: pass, ...form }) };
  }
  return { requests: model.requests, stranger: posting({}), arrive };
}

test("a plain form gets the whole offer, with the player's text untouched until they take it", async () => {
  const { arrive, requests } = await siteWith([fenced(WORDING, `the rain ${MARKUP}`)]);
  const { post, ask } = await arrive("Ada");
  await post({ live: "json" });
  expect(requests).toEqual([]);
  const page = await ask();
  expect(page).toContain(`${OWN}</textarea>`);
  expect(page).toMatch(
    /take it to mean[^]*6 Nogs[^]*left out[^]*the rain[^]*differs[^]*Banker[^]*Use the drafter/,
  );
  expect(page).not.toContain("<img");
  const [, use] = /name="use" value="([^"]*)"/.exec(page);
  expect(await post({ use })).toContain(`${WORDING}</textarea>`);
});

test("neither a stranger nor another site's form can spend the budget", async () => {
  const { arrive, stranger, requests } = await siteWith([fenced(WORDING)], { perDay: 1 });
  const [ada, bo] = [await arrive("Ada"), await arrive("Bo")];
  expect(await stranger()).toMatch(/^(?![^]*name="ask")[^]*mail the bot the word &quot;link/);
  for (const page of [
    await stranger({ ask: ada.pass }),
    await ada.post({ ask: "" }),
    await ada.post({ ask: bo.pass }),
  ])
    expect(page).toContain("The drafter was not asked");
  expect(requests).toEqual([]);
  expect(await ada.ask()).toContain("Use the drafter");
});

test("a draft that runs costs nothing, and a player's budget is their own", async () => {
  const { arrive, requests } = await siteWith([fenced(WORDING)], { perPlayerPerDay: 1 });
  const [ada, bo] = [await arrive("Ada"), await arrive("Bo")];
  expect(await ada.ask({ text: WORDING })).not.toContain('name="ask"');
  expect(requests).toEqual([]);
  expect(await ada.ask()).toContain("Use the drafter");
  expect(await ada.ask()).toContain("all that it may for today");
  expect(await bo.ask()).toContain("Use the drafter");
});

test.each([[{ status: 500 }], ["Lovely weather!"]])(
  "when the model answers %j, the preview is the usual one",
  async (answer) => {
    const { post, ask } = await (await siteWith([answer])).arrive("Ada");
    const usual = JSON.parse(await post({ live: "json" }));
    expect(JSON.parse(await ask({ live: "json" }))).toEqual({
      ...usual,
      answer: expect.stringContaining("no wording to offer"),
    });
  },
);

test("the model's reason why nothing can run is shown", async () => {
  const { ask } = await (await siteWith([fenced("", "The bot cannot see the sun.")])).arrive("Ada");
  expect(JSON.parse(await ask({ live: "json" })).answer).toContain("cannot see the sun");
});

test("an offer made without a model lists its differences", async () => {
  const body = new URLSearchParams({ text: "Everyone gets 2 Acorns a day." });
  const response = await siteOf(smallGame()).request("/draft", { method: "POST", body });
  expect(await response.text()).toMatch(/It differs from your words[^]*It adds[^]*Use this wording/);
});

test("a game with no drafter says nothing of one", async () => {
  const body = new URLSearchParams({ text: OWN, ask: "" });
  const response = await siteOf(smallGame()).request("/draft", { method: "POST", body });
  expect(await response.text()).toMatch(/^(?![^]*drafter)[^]*Come sunup/);
});

import { createSite } from "../dist/web/site.js";
import { Desk } from "../dist/desk/desk.js";
import { cookbookFor } from "../dist/drafting/cookbook.js";
import { BenchGame, figure, inTurns, timed } from "./harness.js";
import { LARGE_GAME } from "./workload.js";

const DRAFT_LENGTH = 2000;
/** Two drafts of this many push every earlier sentence out of the bot's memory. */
const FILLER_SENTENCES = 800;
const LOOSE = [
  "you can nap once a day and it pays 6 nogs.",
  "if you don't vote on something you get fined 3 Nogs.",
];

/** Through the site and its thread, as a browser asks. As one types, a sentence changes. In a pasted draft, all are new to the bot. */
export async function* drafting() {
  const { game } = new BenchGame(LARGE_GAME).keeper;
  const desk = new Desk();
  let [count, clock] = [0, 0];
  const site = createSite({ game: () => game }, { isOpen: true, desk, now: () => (clock += 1000) });
  const post = (path, form) => () =>
    timed(async () => {
      const response = await site.request(path, { method: "POST", body: new URLSearchParams(form()) });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      if ((await response.json()).sentences?.length === 0) throw new Error("The draft was not read");
    });
  const paragraphs = [...LOOSE, ...cookbookFor(game).map(({ text }) => text)];
  const upTo = paragraphs.findIndex((_, at) => paragraphs.slice(0, at).join("\n\n").length >= DRAFT_LENGTH);
  const text = () =>
    `Every day, each player gains ${++count} Nogs.\n\n${paragraphs.slice(0, upTo).join("\n\n")}`;
  const [completions, preview] = await inTurns(
    41,
    post("/draft/next", () => ({
      before: `${text()}\n\nWhenever a player votes, each player with more than 3 Nogs `,
    })),
    post("/draft", () => ({ text: text(), live: "json" })),
  );
  const filler = () => Array.from({ length: FILLER_SENTENCES }, () => `Z ${++count}.`).join(" ");
  const fill = post("/draft", () => ({ text: filler(), live: "json" }));
  const [, , pasted] = await inTurns(
    41,
    fill,
    fill,
    post("/draft", () => ({ text: text(), live: "json" })),
  );
  await desk.close();
  yield figure(
    "Completions at the end of a 2,000-character draft, with 300 rules",
    completions,
    "the limit",
    30,
    "ms",
    1,
  );
  yield figure(
    "The preview of that draft, after a change to one sentence",
    preview,
    "the limit",
    150,
    "ms",
    1,
  );
  yield figure("The same, pasted whole", pasted, "the limit", 150, "ms", 1);
}

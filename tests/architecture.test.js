// Holds docs/architecture.md to the code, and runs its example as it is written there.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { newGame } from "./support/game.js";

const inRepository = (path) => new URL(`../${path}`, import.meta.url);
const page = readFileSync(inRepository("docs/architecture.md"), "utf8");

async function exampleUnder(heading) {
  const { code } = transformSync(/```ts\n(.*?)```/s.exec(page.slice(page.indexOf(heading)))[1], {
    loader: "ts",
    format: "cjs",
  });
  const imported = new Map();
  for (const [, name] of code.matchAll(/require\("(.*)"\)/g))
    imported.set(
      name,
      await import(name.replace(/^\.\.\/\.\.\/(.*)\.ts$/, `${inRepository("dist").pathname}/$1.js`)),
    );
  const module = {};
  // oxlint-disable-next-line typescript/no-implied-eval -- the page's own code is what is tested
  new Function("module", "require", code)(module, (name) => imported.get(name));
  return module.exports;
}

test("the example adds a move that a rule can count and reward", async () => {
  const { knockingMechanic } = await exampleUnder("## Adding a mechanic");
  const game = newGame({ mechanics: [knockingMechanic] });
  await game.adopt("Whenever a player knocks, they gain Nogs equal to 7 times the number of knocks.");
  const before = game.holdings("Cy").Nog ?? 0;
  await game.say("Bo", "I knock.");
  expect((await game.say("Cy", "I knock on the table.")).receipt).toContain("You knocked.");
  expect(game.holdings("Cy").Nog).toBe(before + 14);
  expect((await game.whisper("Cy", "help")).receipt).toContain("To knock on the table");
});

test("the example of a setting reads what the page says that it does", async () => {
  const { knockLimit } = await exampleUnder("## Adding a setting");
  const game = newGame({ mechanics: [{ name: "Knocking", clauses: [knockLimit] }] });
  const [, sentence] = /It now reads "(.*?)"/.exec(page);
  await game.adopt(`A player can be Cursed. The game has a Tide, which is a number. ${sentence}`);
  expect(game.status().rules.at(-1).sentences.at(-1)).toMatchObject({
    status: "enforced",
    meaning: expect.stringContaining("A Cursed player may give as many knocks as the Tide"),
  });
});

test("every path that it gives from a top folder exists", () => {
  const tops = readdirSync(inRepository("src")).join("|");
  const paths = [...page.matchAll(new RegExp(`\`((?:${tops}|tests|scripts)/[\\w./-]*)\``, "g"))].map(
    ([, path]) => path,
  );
  expect(paths.length).toBeGreaterThan(30);
  const missing = paths.filter((path) => ![path, `src/${path}`].some((one) => existsSync(inRepository(one))));
  expect(missing).toEqual([]);
});

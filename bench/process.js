// Does one job in a process of its own, says so, and lives until its input ends.
const [job, path, days] = process.argv.slice(2);

const REQUIRED_PACKAGES = [
  "nodemailer",
  "imapflow",
  "mailparser",
  "better-sqlite3",
  "drizzle-orm",
  "drizzle-orm/better-sqlite3",
  "pino",
  "zod",
];

const JOBS = {
  packages: () => Promise.all(REQUIRED_PACKAGES.map((name) => import(name))),
  async start() {
    const [{ Bot }, { loadConfig }, { createLog }] = await Promise.all([
      import("../dist/bot/bot.js"),
      import("../dist/config/load.js"),
      import("../dist/cli/log.js"),
    ]);
    const bot = new Bot(loadConfig(path), { log: createLog("warn") });
    if (bot.keeper.nextDeadline() === null) throw new Error("The game did not load");
    // The next start is then one after a clean stop.
    bot.keeper.store.close();
  },
  async outage() {
    const [{ BenchGame }, { FOUNDING }] = await Promise.all([
      import("./harness.js"),
      import("./workload.js"),
    ]);
    new BenchGame({}, path).keeper.advanceTo(FOUNDING + days * 86_400_000);
    console.log(process.resourceUsage().maxRSS / 1024);
  },
  async play() {
    const [{ BenchGame }, { LARGE_GAME, OLD_AGE }] = await Promise.all([
      import("./harness.js"),
      import("./workload.js"),
      import("../dist/bot/bot.js"),
    ]);
    const game = new BenchGame(LARGE_GAME, path);
    await game.age(OLD_AGE);
    return game;
  },
};

globalThis.kept = await JOBS[job]();
console.log("done");
process.stdin.resume();
process.once("SIGTERM", () => process.exit());

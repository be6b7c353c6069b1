import { existsSync } from "node:fs";
import { Command, Option } from "commander";
import { PROVIDERS } from "../config/providers.ts";
import { packageVersion } from "../package-files.ts";
import { defineAdmin } from "./admin/define.ts";
import { command, configOption, DEFAULT_CONFIG } from "./define.ts";
import { reportFailure } from "./exit.ts";

const EPILOGUE = `
With no command, it runs the game in ./${DEFAULT_CONFIG}, or the sandbox if there is none.

Examples:
  nomicbot sandbox
  nomicbot init && nomicbot check && nomicbot run
  nomicbot admin --help

Exit codes: 0 done, 1 not done (the message says why), 2 a mistake in the command line, 70 a bug.`;

const DRAFTER_URL = [
  "--drafter-url <url>",
  "a language model's server, which is sent drafts and rules, and suggests wordings",
] as const;
const DRAFTER_MODEL = ["--drafter-model <name>", "the model to ask there"] as const;

function defineSettingUp(program: Command): void {
  program.commandsGroup("Setting up:");

  command(
    program,
    "sandbox",
    "try a game with sample players, with no account and no network",
    "sandbox",
    "sandbox --game classic",
    "sandbox --drafter-url http://127.0.0.1:11434/v1 --drafter-model NAME",
  )
    .addOption(
      new Option("--game <name>", "the game to open with")
        .choices(["nog", "classic", "suber"])
        .default("nog"),
    )
    .option(...DRAFTER_URL)
    .option(...DRAFTER_MODEL)
    .addOption(
      new Option("--drafter-api-key <key>", "its key, or '${NAME}' for a variable that holds it").conflicts(
        "drafterApiKeyFile",
      ),
    )
    .option("--drafter-api-key-file <file>", "read its key from this file")
    .action(async (options) => (await import("./commands/sandbox.ts")).sandbox(options));

  command(
    program,
    "init",
    "write a config, asking for whatever the flags leave out",
    "init",
    'init --address our.nomic@fastmail.com --player "Ada <ada@example.org>" --player "Bo <bo@example.org>"',
  )
    .addOption(configOption())
    .option("--ruleset <name>", "nog (the default), classic, suber or a ruleset file")
    .option("--address <address>", "the bot's own address")
    .option("--list <address>", "the mailing list; without one, the bot's mailbox is the list")
    .option(
      "--player <player>",
      '"Name <address>", once for each, in seating order',
      (player, earlier?: string[]) => [...(earlier ?? []), player],
    )
    .option("--timezone <zone>", "such as Europe/London; this machine's by default")
    .addOption(
      new Option("--provider <name>", "who hosts the bot's mailbox, if its address does not show")
        .choices(PROVIDERS.map(({ id }) => id))
        .conflicts(["imap", "smtp"]),
    )
    .option("--imap <host[:port]>", "the IMAP server of any other provider")
    .option("--smtp <host[:port]>", "the SMTP server of any other provider")
    .option("--password-file <file>", "read the password from this file, not from $MAIL_PASSWORD")
    .option("--client-id <id>", "the OAuth2 client, for a provider that takes no password")
    .option("--tenant <id>", "the Microsoft 365 organisation that the client is registered for")
    .option("--alerts <address>", "your own address, to be told when the bot is in trouble")
    .option("--heartbeat <url>", "a monitor's URL, to be fetched while the bot is healthy")
    .option("--believe-from", "among friends: take each mail's From on trust, and never ask for proof")
    .option(...DRAFTER_URL)
    .option(...DRAFTER_MODEL)
    .option("--drafter-api-key-file <file>", "read its key from this file, not from $DRAFTER_KEY")
    .addOption(new Option("--drafter-keyless", "its server needs no key").conflicts("drafterApiKeyFile"))
    .action(async (options) => (await import("./commands/init.ts")).init(options));

  command(program, "authorize", "sign in to get the first OAuth2 token", "authorize --config game.yaml")
    .addOption(configOption())
    .action(async (options) => (await import("./commands/authorize.ts")).authorize(options));

  command(
    program,
    "check",
    "try the config, the ruleset, the mail servers and the drafter",
    "check",
    "check --probe",
  )
    .addOption(configOption())
    .option("--probe", "also send a mail through the list, and wait for it to come back")
    .action(async (options) => (await import("./commands/check.ts")).check(options));
}

function defineRunning(program: Command): void {
  program.commandsGroup("Running a game:");

  command(program, "run", "run the game", "run --config game.yaml", "run --config game.yaml --once")
    .addOption(configOption())
    .option("--once", "read, play, send and exit, for cron")
    .option("--new-game", "found a game even beside the backups or the mail of a lost one")
    .action(async (options) => (await import("./commands/run.ts")).run(options));

  command(
    program,
    "status",
    "show the game as it stands",
    "status --config game.yaml --json",
    "status --health",
  )
    .addOption(configOption())
    .option("--json", "print one JSON object")
    .addOption(
      new Option("--health", "say only whether the bot is working, and exit with 1 if not").conflicts("json"),
    )
    .action(async (options) => (await import("./commands/status.ts")).status(options));

  defineAdmin(program);

  command(
    program,
    "backup <path>",
    "copy the game, even while it runs, to a new file or into a folder",
    "backup before-the-move.sqlite",
    "backup backups/",
  )
    .addOption(configOption())
    .action(async (path, options) => (await import("./commands/backup.ts")).backup(path, options));

  command(
    program,
    "restore [backup]",
    "bring back a lost or damaged game, from the newest good backup if none is named",
    "restore",
    "restore before-the-move.sqlite",
  )
    .addOption(configOption())
    .action(async (path, options) => (await import("./commands/restore.ts")).restore(path, options));

  command(
    program,
    "export <folder>",
    "write the website, the ruleset and the event log as files",
    "export site --config game.yaml",
  )
    .addOption(configOption())
    .action(async (folder, options) => (await import("./commands/export.ts")).exportGame(folder, options));
}

function defineExamining(program: Command): void {
  program.commandsGroup("Looking closer:");

  command(
    program,
    "rules <file>",
    "show what the bot would enforce of a ruleset file, or of nog, classic or suber",
    "rules nog",
    "rules our-rules.txt --json",
  )
    .option("--json", "print one JSON object")
    .action(async (file, options) => (await import("./commands/rules.ts")).rules(file, options));

  command(
    program,
    "draft <file>",
    "preview a proposal's body, from a file or from - for standard input",
    "draft idea.txt --config game.yaml",
    "draft - --ruleset classic --json",
  )
    .option("--config <file>", `against this game as it stands; ./${DEFAULT_CONFIG} by default`)
    .addOption(
      new Option("--ruleset <name>", "against nog, classic, suber or a ruleset file, as founded").conflicts(
        "config",
      ),
    )
    .option("--json", "print one JSON object")
    .action(async (file, options) => (await import("./commands/draft.ts")).draft(file, options));

  command(
    program,
    "replay <mail...>",
    "play .eml files, folders or mbox files into a scratch game, with no network",
    "replay archive.mbox --config game.yaml --outbox letters",
  )
    .addOption(configOption())
    .option("--until <time>", "stop at this time, firing the deadlines up to it")
    .option("--outbox <folder>", "write each letter there as an .eml")
    .option("--seed <text>", "the seed of the dice")
    .option("--db <file>", "keep the game in this file, which must not be a live game's")
    .option("--json", "print one JSON object")
    .action(async (paths, options) => (await import("./commands/replay.ts")).replay(paths, options));

  command(
    program,
    "verify [digest...]",
    "check the dice in saved digests, or in a game's whole log",
    "verify monday.eml tuesday.eml",
    "verify --config game.yaml",
  )
    .option("--config <file>", "check every roll of this game")
    .option("--rolls", "list each roll")
    .action(async (paths, options: { config?: string; rolls?: boolean }, self: Command) => {
      if (paths.length === 0 && options.config === undefined)
        self.error("error: name a saved digest, or a game with --config");
      await (await import("./commands/verify.ts")).verify(paths, options);
    });
}

/** Each command is loaded only when it runs, so that none pays for the others' libraries. */
export function createProgram(): Command {
  const program = new Command("nomicbot")
    .description("Runs Nomic on a mailing list, and enforces the rules' own English sentences.")
    .version(packageVersion())
    .helpCommand(true)
    .showHelpAfterError('Try "nomicbot --help".')
    .addHelpText("after", EPILOGUE)
    .exitOverride();
  defineSettingUp(program);
  defineRunning(program);
  defineExamining(program);
  return program;
}

/** Runs a command line, and sets the exit code. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const bare = existsSync(DEFAULT_CONFIG) ? "run" : "sandbox";
  try {
    await createProgram().parseAsync(args.length > 0 ? args : [bare], { from: "user" });
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
}

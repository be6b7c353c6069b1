import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { examineAlerts } from "../../checkup/alerts.ts";
import { type Outline, rehearseFounding } from "../../checkup/rehearsal.ts";
import { sayWhoIsAsked } from "../../checkup/trust.ts";
import { parseConfig } from "../../config/load.ts";
import { SHIPPED_RULESETS, type Config, type FoundingPlayer } from "../../config/schema.ts";
import { UserError } from "../../config/user-error.ts";
import { joinWords } from "../../english/inflection.ts";
import { DEFAULT_CONFIG } from "../define.ts";
import { type Answers, type Flags, gatherAnswers } from "../init/answers.ts";
import { DRAFTER_NOTE, DRAFTER_VARIABLE } from "../init/drafter.ts";
import { Interview } from "../init/interview.ts";
import { configText, PASSWORD_VARIABLE, SECRECY_ADVICE, SECRECY_NOTE } from "../init/template.ts";
import { print } from "../output.ts";

/** Paths are typed from the working folder, and a config's start from its own. */
function rebased(answers: Answers, config: string): Answers {
  const rebase = (path: string): string =>
    isAbsolute(path) || path.startsWith("~/") ? path : relative(dirname(config), path);
  const { ruleset, login, drafter } = answers;
  return {
    ...answers,
    ruleset: SHIPPED_RULESETS.includes(ruleset) ? ruleset : rebase(ruleset),
    login:
      "passwordFile" in login && login.passwordFile !== null
        ? { passwordFile: rebase(login.passwordFile) }
        : login,
    drafter: drafter?.key?.file ? { ...drafter, key: { file: rebase(drafter.key.file) } } : drafter,
  };
}

function dealRound(players: FoundingPlayer[], positions: string[]): FoundingPlayer[] {
  return players.map((player, seat) => ({
    ...player,
    positions: positions.filter((_, index) => index % players.length === seat),
  }));
}

function asConfig(text: string, path: string): Config {
  try {
    return parseConfig(text, path);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Lines of a file that was never written would only mislead.
    throw new UserError(`Nothing was written. ${error.message.replace(/^.*?:\d+: /gm, "")}`);
  }
}

function secretStep(secret: string, file: string | null, variable: string): string {
  return file === null
    ? `Put ${secret} in the environment variable ${variable}.`
    : `Put ${secret} in the file "${file}", readable by you alone.`;
}

function nextSteps(path: string, { login, list, address, provider, drafter }: Answers): string[] {
  const invoke = (name: string): string =>
    `nomicbot ${name}${path === DEFAULT_CONFIG ? "" : ` --config ${path}`}`;
  const signIn =
    "clientId" in login
      ? invoke("authorize")
      : secretStep("the mailbox's password", login.passwordFile, PASSWORD_VARIABLE);
  return [
    [signIn, provider?.loginHint ?? []].flat().join("\n     "),
    ...(drafter?.key ? [secretStep("the drafter's key", drafter.key.file, DRAFTER_VARIABLE)] : []),
    ...(list === null ? [] : [`Subscribe ${address} and every player to ${list}.`]),
    invoke("check --probe"),
    invoke("run"),
  ];
}

function report(path: string, answers: Answers, config: Config, { name, isSecret }: Outline): void {
  const holders = config.players.flatMap(({ name: player, positions }) =>
    positions.length > 0 ? [`${player} starts as ${joinWords(positions)}.`] : [],
  );
  const paragraphs = [
    [`Wrote ${path}, for a game of ${name}.`],
    holders.length > 0 ? [...holders, "To change that, edit the file before the first run."] : [],
    isSecret
      ? [
          SECRECY_NOTE,
          answers.list === null ? "With no list, the bot passes mail on to players alone." : SECRECY_ADVICE,
        ]
      : [],
    answers.drafter ? [DRAFTER_NOTE] : [],
    [sayWhoIsAsked(config)],
    [examineAlerts(config).message],
    ["Next:", ...nextSteps(path, answers).map((step, index) => `  ${index + 1}. ${step}`)],
  ];
  print(
    `${paragraphs
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n")}\n`,
  );
}

export async function init({ config: path, ...flags }: Flags & { config: string }): Promise<void> {
  if (existsSync(path))
    throw new UserError(`${path} exists, and init never overwrites. Edit it, or give --config another name.`);
  const interview = new Interview({
    asksEverything: flags.address === undefined || flags.player === undefined,
  });
  const answers = await gatherAnswers(interview, flags).finally(() => interview.close());

  const written = rebased(answers, path);
  const outline = rehearseFounding(asConfig(configText(path, written, false), path));
  const players = dealRound(answers.players, outline.vacancies);
  const text = configText(path, { ...written, players }, outline.isSecret);
  const config = asConfig(text, path);
  const { database } = config;
  if (existsSync(database))
    throw new UserError(
      `${database} exists, and may hold another game. Move it, or give --config another name.`,
    );

  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  report(path, answers, config, outline);
}

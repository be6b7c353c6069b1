import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { inspect } from "node:util";
import { loadConfig } from "../../config/load.ts";
import { asFounded } from "../../keeper/as-founded.ts";
import { UserError } from "../../config/user-error.ts";
import { readGame } from "../../keeper/venue.ts";
import { Game } from "../../engine/game.ts";
import { readTyped } from "../../mail/reading/text/words.ts";
import { fullPreview, reportOn } from "../../drafting/report.ts";
import { trial, withoutSteps } from "../../drafting/experiment/trial.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { tooLong } from "../../procedure/proposals/submission.ts";
import { decode } from "../../rulesets/decode.ts";
import { RulesetProblem } from "../../rulesets/problem.ts";
import { DEFAULT_CONFIG } from "../define.ts";
import { printBlocks, printJson } from "../output.ts";

interface Options {
  config?: string;
  ruleset?: string;
  json?: boolean;
}

async function readDraft(file: string): Promise<string> {
  try {
    return decode(file === "-" ? await buffer(process.stdin) : readFileSync(file));
  } catch (error) {
    if (error instanceof RulesetProblem) {
      const source = file === "-" ? "Standard input" : file;
      throw new UserError(`${source}${error.line === null ? "" : `, line ${error.line}`}: ${error.message}`);
    }
    throw new UserError(
      `${file} cannot be read. Give a text file with a proposal's body in it, or "-" for standard input.`,
    );
  }
}

function logFault(what: string, error: unknown): void {
  process.stderr.write(`${what}: ${inspect(error)}\n`);
}

function show({ registry, venue, state }: Game, typed: string, isJson: boolean): void {
  const game = new Game(registry, { ...venue, logFault }, state);
  const refusal = tooLong(game, typed);
  if (refusal && "reason" in refusal)
    return isJson
      ? printJson({ sentences: [], suggestions: [], problems: [refusal.reason] })
      : printBlocks([refusal.reason]);
  const { text, steps } = withoutSteps(readTyped(typed, "").trim());
  if (isJson) return printJson(reportOn(game, text, ""));
  printBlocks([
    ...fullPreview(game, text, "", "Put it in place of your text to use it."),
    ...(steps === "" ? [] : trial(game, compile(game, text, ""), steps, null)),
  ]);
}

export async function draft(
  file: string,
  { config = DEFAULT_CONFIG, ruleset, json = false }: Options,
): Promise<void> {
  const typed = await readDraft(file);
  if (ruleset === undefined) readGame(loadConfig(config), (game) => show(game, typed, json));
  else show(asFounded(ruleset, Date.now()), typed, json);
}

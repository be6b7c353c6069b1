import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { inspect } from "node:util";
import { drafterSettings } from "../../config/drafter.ts";
import { loadConfig } from "../../config/load.ts";
import type { Config } from "../../config/schema.ts";
import { Desk } from "../../desk/desk.ts";
import { Drafter } from "../../drafter/drafter.ts";
import { isEnforcedInFull } from "../../drafting/fresh-sentences.ts";
import { showOffer, showWhyNot, type Declined, type Offer } from "../../drafting/offer.ts";
import { asFounded } from "../../keeper/as-founded.ts";
import { UserError } from "../../config/user-error.ts";
import { readGameAtLength } from "../../keeper/venue.ts";
import { Game } from "../../engine/game.ts";
import { readTyped } from "../../mail/reading/text/words.ts";
import { fullPreview, reportOn, type Report } from "../../drafting/report.ts";
import { trial, withoutSteps } from "../../drafting/experiment/trial.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { preview } from "../../procedure/proposals/preview.ts";
import { tooLong } from "../../procedure/proposals/submission.ts";
import { decode } from "../../rulesets/decode.ts";
import { RulesetProblem } from "../../rulesets/problem.ts";
import { DEFAULT_CONFIG } from "../define.ts";
import { createLog } from "../log.ts";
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

const HOW_TO_USE = "Put it in place of your text to use it.";

/** With the drafter's key missing, as with its model down, the draft is still previewed. */
async function askDrafter(config: Config, game: Game, text: string): Promise<Offer | Declined | null> {
  const [log, desk] = [createLog(), new Desk()];
  try {
    const settings = drafterSettings(config);
    return settings && (await new Drafter(settings, desk, log).draft(game, { name: "", text, author: "" }));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`The drafter was not asked. ${error.message}`);
    return null;
  } finally {
    await desk.close();
  }
}

function asJson({ offers: [own], ...report }: Report, answer: Offer | Declined | null): object {
  if (answer === null || "whyNot" in answer) return { ...report, offer: own, ...answer };
  return { ...report, suggestions: [...new Set([answer.text, ...report.suggestions])], offer: answer };
}

async function show(
  { registry, venue, state }: Game,
  typed: string,
  isJson: boolean,
  config?: Config,
): Promise<void> {
  const game = new Game(registry, { ...venue, logFault }, state);
  const refusal = tooLong(game, typed);
  if (refusal && "reason" in refusal)
    return isJson
      ? printJson({ sentences: [], suggestions: [], problems: [refusal.reason] })
      : printBlocks([refusal.reason]);
  const { text, steps } = withoutSteps(readTyped(typed, "").trim());
  const compiled = compile(game, text, "");
  const isWhole = isEnforcedInFull(compiled) && compiled.ruleLike.length === 0;
  const answer = config?.drafter && text !== "" && !isWhole ? await askDrafter(config, game, text) : null;
  if (isJson) return printJson(asJson(reportOn(game, text, ""), answer));
  const origin = { text, proponent: "" };
  printBlocks([
    ...(answer && "text" in answer
      ? [...preview(game, compiled, origin), ...showOffer(game, answer, origin), HOW_TO_USE]
      : [...showWhyNot(answer?.whyNot ?? []), ...fullPreview(game, text, "", HOW_TO_USE)]),
    ...(steps === "" ? [] : trial(game, compiled, steps, null)),
  ]);
}

export async function draft(
  file: string,
  { config: path = DEFAULT_CONFIG, ruleset, json = false }: Options,
): Promise<void> {
  const typed = await readDraft(file);
  if (ruleset !== undefined) return show(asFounded(ruleset, Date.now()), typed, json);
  const config = loadConfig(path);
  return readGameAtLength(config, (game) => show(game, typed, json, config));
}

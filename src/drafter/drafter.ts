/** Asks a language model for a wording that runs, and sends it the checker's answers, for a few rounds. */

import type { Logger } from "pino";
import type { DrafterSettings } from "../config/drafter.ts";
import { DeskBusy, type Desk } from "../desk/desk.ts";
import type { Declined, Offer } from "../drafting/offer.ts";
import * as prompt from "../drafting/prompt.ts";
import type { Request } from "../drafting/vetting/sides.ts";
import type { Game } from "../engine/game.ts";
import { complete, ModelFault, type Completion, type Message } from "./client.ts";
import { Mask } from "./mask.ts";

const MOST_ROUNDS = 4;
/** Of a player's words, which bounds what one draft can cost. */
const MOST_CHARACTERS = 8000;
const LONGEST_ANSWER = 2 * MOST_CHARACTERS;

/** What has come of a draft so far. It outlasts a round that fails. */
interface Progress {
  offer: Offer | null;
  declined: Declined | null;
  rounds: number;
  tokensSent: number;
  tokensAnswered: number;
}

/** What comes of one answer. With a `reply`, there is another round. */
interface Outcome {
  readonly offer?: Offer;
  readonly declined?: Declined;
  readonly reply?: string;
}

export class Drafter {
  readonly #settings: DrafterSettings;
  readonly #desk: Desk;
  readonly #log: Logger;

  /** The settings come from `drafterSettings(config)`. */
  constructor(settings: DrafterSettings, desk: Desk, log: Logger) {
    this.#settings = settings;
    this.#desk = desk;
    this.#log = log;
  }

  /** Never throws. Null if the model is slow, down or talking nonsense, or if no answer passes. */
  async draft(game: Game, request: Request, signal?: AbortSignal): Promise<Offer | Declined | null> {
    const progress: Progress = { offer: null, declined: null, rounds: 0, tokensSent: 0, tokensAnswered: 0 };
    if (request.text.length + (request.earlier?.change.length ?? 0) > MOST_CHARACTERS) return null;
    try {
      await this.#inTime((deadline) => this.#converse(game, request, progress, deadline), signal);
    } catch (error) {
      if (error instanceof ModelFault) {
        if (!signal?.aborted) this.#log.warn(`The drafter failed. ${error.message}`);
      } else if (!(error instanceof DeskBusy)) this.#log.error({ err: error }, "The drafter failed");
    }
    const { offer, declined, ...cost } = progress;
    this.#log.info(cost, offer ? "The drafter made an offer" : "The drafter made no offer");
    return offer ?? declined;
  }

  /** One tiny request. Gives what is wrong, with the fix, or null. */
  async probe(): Promise<string | null> {
    const greeting: Message = { role: "user", content: 'Answer with the one word "ready".' };
    try {
      const { text } = await this.#inTime((deadline) => complete(this.#settings, [greeting], deadline));
      return text === ""
        ? "The model's answer was empty. Check that drafter.model names a chat model."
        : null;
    } catch (error) {
      if (error instanceof ModelFault) return error.message;
      throw error;
    }
  }

  /** Node 20 may collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, and it then never fires. */
  async #inTime<T>(act: (deadline: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const clock = new AbortController();
    const timer = setTimeout(() => clock.abort(), this.#settings.timeout);
    try {
      return await act(signal ? AbortSignal.any([clock.signal, signal]) : clock.signal);
    } finally {
      clearTimeout(timer);
    }
  }

  async #converse(game: Game, request: Request, progress: Progress, deadline: AbortSignal): Promise<void> {
    const mask = new Mask(this.#settings.apiKey);
    const messages: Message[] = [];
    const say = (role: Message["role"], text: string): void =>
      void messages.push({ role, content: mask.hide(text) });
    say("system", prompt.briefing(game));
    say("user", prompt.commission(request));
    while (progress.rounds < MOST_ROUNDS) {
      progress.rounds += 1;
      const { text, ending, tokens } = await complete(this.#settings, messages, deadline);
      progress.tokensSent += tokens.sent;
      progress.tokensAnswered += tokens.answered;
      const answer = mask.reveal(text.slice(0, LONGEST_ANSWER));
      const { offer, declined, reply } = await this.#judge(
        game,
        request,
        answer,
        text.length > LONGEST_ANSWER ? "cut off" : ending,
      );
      // Cautions go back only once, since they may be the player's own doing.
      const isSecondOffer = offer !== undefined && progress.offer !== null;
      progress.offer = offer ?? progress.offer;
      progress.declined = declined ?? null;
      if (reply === undefined || isSecondOffer) return;
      // Some servers refuse an empty message.
      say("assistant", answer || "(No answer.)");
      say("user", mask.hideScraps(reply, messages.map(({ content }) => content).join("\n")));
    }
  }

  async #judge(game: Game, request: Request, text: string, ending: Completion["ending"]): Promise<Outcome> {
    if (ending === "refused") return {};
    // What was cut off may be the line that says what was left out.
    if (ending === "cut off") return { reply: prompt.CUT_OFF };
    const answer = prompt.answerIn(text);
    if (answer === null) return { reply: prompt.NOT_IN_FORM };
    if (answer.text === "") return answer.leftOut.length > 0 ? { declined: { whyNot: answer.leftOut } } : {};
    const vetting = await this.#desk.do(game, { kind: "vet", request, answer });
    if (!vetting) return { reply: prompt.sayProblems(["It took too long to read. Use shorter sentences."]) };
    const { problems, differences, cautions } = vetting;
    if (problems.length > 0) return { reply: prompt.sayProblems(problems) };
    const offer = { ...answer, differences };
    return cautions.length > 0 ? { offer, reply: prompt.sayCautions(cautions) } : { offer };
  }
}

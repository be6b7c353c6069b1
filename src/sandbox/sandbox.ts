import { SECOND } from "../english/durations.ts";
import type { GameName } from "./cast.ts";
import { inTurn } from "./in-turn.ts";
import { listen } from "./listen.ts";
import { MailClient, type Draft } from "./mail-client.ts";
import type { Delivered } from "./mailboxes.ts";
import { OPENINGS } from "./opening.ts";
import { SampleGame, type Surroundings } from "./sample-game.ts";
import { createSmtpListener } from "./smtp-listener.ts";

/** One sample game at a time, behind an SMTP port that is the only way to make a move in it. */
export class Sandbox {
  readonly #surroundings: Surroundings;
  readonly #listener = createSmtpListener((arrival) => this.#playing(() => this.#sample.receive(arrival)));
  readonly #playing = inTurn();
  /** Apart from `#playing`, which must stay free to receive what is sent. */
  readonly #sending = inTurn();
  #sample: SampleGame;
  #client: MailClient | undefined;
  #ticker: NodeJS.Timeout | undefined;
  smtpPort = 0;

  constructor(game: GameName, surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#sample = new SampleGame(game, surroundings);
  }

  get sample(): SampleGame {
    return this.#sample;
  }

  /** Listens, plays the opening and starts the clock. */
  async open(port: number): Promise<void> {
    this.smtpPort = await listen(this.#listener.server, port);
    this.#client = new MailClient(this.smtpPort);
    await this.#sending(() => this.#playOpening());
    this.#ticker = setInterval(() => {
      this.#playing(() => this.#sample.catchUp()).catch((err: unknown) =>
        this.#surroundings.log.error({ err }, "A deadline could not be played"),
      );
    }, SECOND);
  }

  /** Throws the game away and opens a new one. */
  restart(game: GameName): Promise<void> {
    return this.#sending(async () => {
      await this.#playing(() => {
        const ended = this.#sample;
        this.#sample = new SampleGame(game, this.#surroundings);
        return ended.close();
      });
      await this.#playOpening();
    });
  }

  /** Resolves to the mail as it was delivered, once the bot has answered it. */
  send(draft: Draft): Promise<Delivered | undefined> {
    return this.#sending(async () => {
      const messageId = await this.#client?.send(draft, this.#sample.now);
      return this.#sample.mailboxes.all.findLast((mail) => mail.messageId === messageId);
    });
  }

  skip(to: (sample: SampleGame) => number): Promise<void> {
    return this.#sending(() => this.#playing(() => this.#sample.skipTo(to(this.#sample))));
  }

  async #playOpening(): Promise<void> {
    for (const draft of OPENINGS[this.#sample.name]) await this.#client?.send(draft, this.#sample.now);
  }

  close(): Promise<void> {
    return this.#sending(async () => {
      clearInterval(this.#ticker);
      this.#client?.close();
      await new Promise<void>((resolve) => this.#listener.close(resolve));
      await this.#playing(() => this.#sample.close());
    });
  }
}

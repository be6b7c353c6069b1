import { createInterface, type Interface } from "node:readline";
import { UserError } from "../../config/user-error.ts";
import { print } from "../output.ts";

interface Question<T> {
  /** The flag that answers it. */
  flag: string;
  text: string;
  /** What an empty answer stands for. A question without one must be answered. */
  fallback?: string;
  /** Piped answers may end before it, and then it takes its fallback. */
  isOptional?: true;
  /** Throws a UserError that says what is wrong with the answer. */
  read: (answer: string) => T;
}

export function refuse(answer: string, expected: string): never {
  throw new UserError(answer === "" ? `Give ${expected}.` : `"${answer}" is not ${expected}.`);
}

/** Gets each answer from its flag, or else from whoever is at the terminal. */
export class Interview {
  readonly #asksEverything: boolean;
  #terminal: { lines: AsyncIterator<string>; prompt: Interface } | null = null;

  constructor({ asksEverything }: { asksEverything: boolean }) {
    this.#asksEverything = asksEverything;
  }

  async answer<T>(question: Question<T>, given: string | undefined): Promise<T> {
    const known = given ?? (this.#asksEverything ? undefined : question.fallback);
    if (known === undefined) return this.ask(question);
    try {
      return question.read(known.trim());
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${question.flag}: ${error.message}`) : error;
    }
  }

  /** Asks until the answer will do. */
  async ask<T>({ flag, text, fallback = "", isOptional, read }: Question<T>): Promise<T> {
    for (;;) {
      const line = await this.#line(`${text}${fallback ? ` [${fallback}]` : ""}: `);
      if (line === null && isOptional && !process.stdin.isTTY) return read(fallback);
      if (line === null)
        throw new UserError(`No answer came, and nothing was written. Answer the question, or give ${flag}.`);
      try {
        return read(line.trim() || fallback);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        print(`  ${error.message}\n`);
      }
    }
  }

  async #line(question: string): Promise<string | null> {
    if (this.#terminal === null) {
      const prompt = createInterface({ input: process.stdin, output: process.stdout });
      // An iterator keeps the lines that come, from a pipe or a paste, before their questions.
      this.#terminal = { prompt, lines: prompt[Symbol.asyncIterator]() };
    }
    const { prompt, lines } = this.#terminal;
    prompt.setPrompt(question);
    print(question);
    const next = await lines.next();
    if (next.done || !process.stdin.isTTY) print("\n");
    return next.done ? null : next.value;
  }

  close(): void {
    this.#terminal?.prompt.close();
  }
}

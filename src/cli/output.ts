import type { Block } from "../engine/document.ts";
import { renderText } from "../reports/letters/text.ts";

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Players' text must not be able to steer a terminal. */
export function print(text: string): void {
  process.stdout.write(text.replace(/[^\P{Cc}\n\t]/gu, ""));
}

export function printBlocks(blocks: readonly Block[]): void {
  print(renderText(blocks));
}

// Mail written and labelled by a language model that had not seen the code. The reader has since been fitted to it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { score } from "./score.js";

const mails = readFileSync(new URL("../fixtures/varied-mail.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(mails)("$body is $verdict", async ({ verdict, ...mail }) => {
  expect((await score(mail)).verdict).toBe(verdict);
});

/** The chat completions protocol, as far as OpenAI, Anthropic, Gemini, Ollama and llama.cpp all agree on it. */

import { setTimeout as pause } from "node:timers/promises";
import { z } from "zod";
import type { DrafterSettings } from "../config/drafter.ts";
import { SECOND } from "../english/durations.ts";
import { shorten } from "../english/inflection.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export interface Completion {
  /** Without the model's thinking. */
  readonly text: string;
  readonly ending: "whole" | "cut off" | "refused";
  /** Zero if the server does not say. */
  readonly tokens: { readonly sent: number; readonly answered: number };
}

/** Says what went wrong and how to mend it. It never holds the key. */
export class ModelFault extends Error {}

const MOST_BYTES = 1_000_000;
const MOST_TRIES = 3;
const USUAL_PAUSE = SECOND;
const LONGEST_PAUSE = 20 * SECOND;
const PASSING_TROUBLES = new Set([429, 502, 503, 529]);

const choice = z.object({
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).nullish(),
    refusal: z.string().nullish(),
  }),
  finish_reason: z.string().nullish(),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z
    .object({ prompt_tokens: z.number(), completion_tokens: z.number() })
    .catch({ prompt_tokens: 0, completion_tokens: 0 }),
});

const errorBody = z
  .object({ error: z.union([z.string(), z.object({ message: z.string() }).transform((e) => e.message)]) })
  .transform(({ error }) => error);
/** Gemini puts its error in a list. */
const complaint = z.union([errorBody, z.tuple([errorBody]).transform(([only]) => only)]);

async function jsonOf({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw new ModelFault("The server's answer is over 1 MB. Check drafter.url.");
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

function adviceOn(status: number): string {
  if (status < 400) return "It is a redirect, which is not followed. Set drafter.url to the final address.";
  if (status === 401 || status === 403) return "Check drafter.apiKey.";
  if (status === 404) return "Check drafter.model, and drafter.url, which usually ends in /v1.";
  if (status === 402 || status === 429) return "Check the account's credit and rate limits.";
  return status < 500 ? "Check drafter.model, and the size of its context." : "Try again later.";
}

function faultOf(status: number, body: unknown, apiKey: string | null): ModelFault {
  // A server that refuses a key may quote part of it, and any may echo the whole.
  const said = status === 401 || status === 403 ? undefined : complaint.safeParse(body).data;
  const safe = apiKey === null ? said : said?.replaceAll(apiKey, "[key]");
  const quoted = safe ? ` (${JSON.stringify(shorten(safe, 200))})` : "";
  return new ModelFault(`The server answered ${status}${quoted}. ${adviceOn(status)}`);
}

/** Some templates open the thought themselves, so that only its end is seen. */
function withoutThinking(text: string): string {
  return text.replace(/^[^]*<\/(?:think|thinking|thought)>|^\s*<(?:think|thinking|thought)>[^]*/, "").trim();
}

function endingOf({ message, finish_reason: reason }: z.output<typeof choice>): Completion["ending"] {
  if (message.refusal || reason === "content_filter" || reason === "refusal") return "refused";
  return reason === "length" ? "cut off" : "whole";
}

function completionIn(body: unknown): Completion {
  const { data } = completion.safeParse(body);
  if (!data)
    throw new ModelFault(
      "The answer is not a chat completion. Check drafter.url, which usually ends in /v1.",
    );
  const [first] = data.choices;
  const content = first.message.content ?? "";
  return {
    text: withoutThinking(typeof content === "string" ? content : content.map(({ text }) => text).join("")),
    ending: endingOf(first),
    tokens: { sent: data.usage.prompt_tokens, answered: data.usage.completion_tokens },
  };
}

function pauseAskedBy({ headers }: Response): number {
  const seconds = Number(headers.get("retry-after") ?? Number.NaN);
  return seconds >= 0 ? seconds * SECOND : USUAL_PAUSE;
}

async function exchange(
  { url, model, apiKey }: DrafterSettings,
  messages: readonly Message[],
  signal: AbortSignal,
): Promise<Completion> {
  for (let tries = 1; ; tries += 1) {
    const response = await fetch(`${url}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      // Reasoning models refuse a temperature, and servers differ on the name of the limit on tokens.
      body: JSON.stringify({ model, messages }),
      redirect: "manual",
      signal,
    });
    const body = await jsonOf(response);
    if (response.ok) return completionIn(body);
    const wait = pauseAskedBy(response);
    if (!PASSING_TROUBLES.has(response.status) || tries === MOST_TRIES || wait > LONGEST_PAUSE)
      throw faultOf(response.status, body, apiKey);
    await pause(wait, undefined, { signal });
  }
}

const networkError = z.object({ cause: z.object({ code: z.string() }) });

/** Throws only a ModelFault. */
export async function complete(
  settings: DrafterSettings,
  messages: readonly Message[],
  signal: AbortSignal,
): Promise<Completion> {
  try {
    return await exchange(settings, messages, signal);
  } catch (error) {
    if (error instanceof ModelFault) throw error;
    if (signal.aborted)
      throw new ModelFault(
        "The model did not answer in time. Raise drafter.timeoutSeconds, or use a faster one.",
      );
    // The error's own message may quote a header.
    const code = networkError.safeParse(error).data?.cause.code ?? "the request failed";
    throw new ModelFault(
      `${settings.url} cannot be reached (${code}). Check drafter.url, and that the server is running.`,
    );
  }
}

import type { Logger } from "pino";
import { SECOND } from "../english/durations.ts";
import { Bell } from "./bell.ts";

/** Within the minute that Uptime Kuma waits by default, and under the five a minute that Healthchecks records. */
const BEAT_EVERY = 30 * SECOND;
const LOOK_EVERY = SECOND;
const PATIENCE = 10 * SECOND;

interface HeartbeatOptions {
  log: Logger;
  everyMs?: number;
  /** How long the monitor may take to answer. */
  timeoutMs?: number;
}

/** Tells a monitor that the bot is well. It is silence that raises the alarm, so this needs no mail. */
export class Heartbeat {
  readonly #url: string;
  readonly #log: Logger;
  readonly #everyMs: number;
  readonly #timeoutMs: number;
  #trouble: string | null = null;

  constructor(url: string, { log, everyMs = BEAT_EVERY, timeoutMs = PATIENCE }: HeartbeatOptions) {
    this.#url = url;
    this.#log = log;
    this.#everyMs = everyMs;
    this.#timeoutMs = timeoutMs;
  }

  /** Beats whenever one is due and the bot is healthy, until the signal. */
  async keepUp(isHealthy: () => boolean, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const isWell = this.#ask(isHealthy);
      if (isWell) await this.beat(signal);
      await new Bell().wait(isWell ? this.#everyMs : Math.min(LOOK_EVERY, this.#everyMs), signal);
    }
  }

  /** A bot that cannot read its own health is not well, and its duties log why. */
  #ask(isHealthy: () => boolean): boolean {
    try {
      return isHealthy();
    } catch {
      return false;
    }
  }

  /** Fetches the URL once. A failure is logged when it begins, and never thrown. */
  async beat(signal?: AbortSignal): Promise<void> {
    const trouble = await this.#fetch(signal);
    if (signal?.aborted || trouble === this.#trouble) return;
    this.#trouble = trouble;
    const monitor = new URL(this.#url).host;
    if (trouble === null) this.#log.info({ monitor }, "The heartbeat is getting through again");
    else this.#log.warn({ monitor }, `The heartbeat failed (${trouble}). Check "heartbeat" in the config`);
  }

  /** Says what went wrong, if anything, in words that cannot hold the URL's secret path. */
  async #fetch(signal?: AbortSignal): Promise<string | null> {
    // AbortSignal.any would leave a record of every beat on the signal, which lasts as long as the bot.
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, this.#timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(this.#url, { signal: request.signal });
      await response.body?.cancel();
      return response.ok ? null : `HTTP ${response.status}`;
    } catch (error) {
      if (request.signal.aborted) return "no answer in time";
      const cause = error instanceof Error ? error.cause : undefined;
      return cause instanceof Error && "code" in cause ? String(cause.code) : "no connection";
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}

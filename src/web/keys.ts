import { createHash, timingSafeEqual } from "node:crypto";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { Game } from "../engine/game.ts";
import { playerNames } from "../engine/roster.ts";
import { siteKey } from "../reports/asked/secrecy.ts";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** It takes as long however nearly right the key is. */
export function isSameKey(given: string, key: string): boolean {
  return timingSafeEqual(digest(given), digest(key));
}

/** It takes as long whoever's key it is. */
export function playerWithKey(game: Game, key: string): string | undefined {
  return playerNames(game).filter((name) => isSameKey(key, siteKey(game, name)))[0];
}

/**
 * A feed reader keeps no cookie, and is often another's server. So it gets a key that opens the feed alone, and lasts
 * as long as the player's own.
 */
export function feedKey(game: Game, player: string): string {
  return game.venue.secret(`feed key ${siteKey(game, player)}`).slice(0, 32);
}

export function isFeedKey(game: Game, key: string): boolean {
  return playerNames(game).filter((name) => isSameKey(key, feedKey(game, name))).length > 0;
}

/**
 * Goes in a player's own forms. Another site may get the browser to send the cookie, but cannot read this. Unlike a
 * check of Origin, it needs nothing of a proxy.
 */
export function formPass(game: Game, player: string): string {
  return game.venue.secret(`form ${siteKey(game, player)}`).slice(0, 32);
}

/** Games that share a host must not share a cookie. */
function cookieName(game: Game): string {
  return `nomicbot-${game.venue.secret("cookie name").slice(0, 8)}`;
}

export function rememberKey(context: Context, game: Game, key: string): void {
  setCookie(context, cookieName(game), key, {
    httpOnly: true,
    sameSite: "Lax",
    secure: game.venue.siteUrl?.startsWith("https:") ?? false,
    maxAge: YEAR_IN_SECONDS,
  });
}

export function rememberedKey(context: Context, game: Game): string {
  return getCookie(context, cookieName(game)) ?? "";
}

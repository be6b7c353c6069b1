/** The week's chronicle as an Atom feed (RFC 4287). It is the same for every reader, and holds no key. */

import { html as xml } from "hono/html";
import type { Game } from "../engine/game.ts";
import { lifetime } from "../engine/lifetime.ts";
import { shorten } from "../english/inflection.ts";
import { gameName } from "../procedure/renaming/game-name.ts";
import { markup } from "../reports/letters/markup.ts";
import { theWeek } from "../reports/views/week.ts";
import { entryPath } from "./paths.ts";

export const FEED_TYPE = "application/atom+xml";

const LONGEST_TITLE = 120;
/** No escape can write these in XML, and one would spoil the whole feed. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** A UUID that is this game's alone, and stays the same wherever the site moves. */
function idOf(game: Game, name: string): string {
  const hex = game.venue.secret(`feed id ${name}`);
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "urn:uuid:$1-$2-8$3-8$4-$5");
}

function stamp(time: number): string {
  return new Date(time).toISOString();
}

/** `game` is masked, and `urlOf` gives a page's address. */
export function atomFeed(game: Game, urlOf: (path: string) => string): string {
  // A day's routine is a running total, and no news.
  const news = theWeek(game)
    .flatMap(({ entries }) => entries.toReversed())
    .filter(({ kind }) => kind !== "routine");
  const entries = news.map(
    (entry) => xml`
  <entry>
    <id>${idOf(game, `entry ${entry.id}`)}</id>
    <title>${shorten(entry.text, LONGEST_TITLE)}</title>
    <updated>${stamp(entry.at)}</updated>
    <link href="${urlOf(entryPath(game, entry) ?? "")}"/>
    <content type="text">${entry.text}</content>
  </entry>`,
  );
  const feed = xml`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>${idOf(game, "feed")}</id>
  <title>${gameName(game)}</title>
  <updated>${stamp(news[0]?.at ?? game.get(lifetime).foundedAt ?? 0)}</updated>
  <author><name>nomicbot</name></author>
  <link href="${urlOf("")}"/>${entries}
</feed>
`;
  return markup(feed).replace(NOT_XML, "\uFFFD");
}

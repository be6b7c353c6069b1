import { escapeRegExp } from "../english/sentences.ts";
import { quantity } from "../english/inflection.ts";
import { renderText } from "../reports/letters/text.ts";
import { ALICE, BOT, LIST, type Person } from "./cast.ts";
import { LOOPBACK } from "./listen.ts";
import type { Delivered } from "./mailboxes.ts";

const WIDTH = 76;
const MOST_LINES = 45;
/** Welcomes and digests end with the whole ruleset. */
const RULESET_HEADING = /^== The rules( in force)? ==$/;

/** The only address in the terminal is the invitation's, so that it is easy to find. */
const SITE_LINK = new RegExp(String.raw`http://${escapeRegExp(LOOPBACK)}:\d+/\S*`, "g");

export const PREFACE = `This is the nomicbot sandbox: a game of Nomic between made-up players, kept
in memory. No mail leaves this machine. Here is the game so far.
`;

function wrap(line: string): string[] {
  return line.length > WIDTH ? renderText([line]).trimEnd().split("\n") : [line];
}

function abridge(text: string): string[] {
  const lines = text.replace(SITE_LINK, "[on the sandbox's page]").split("\n").flatMap(wrap);
  const ruleset = lines.findIndex((line) => RULESET_HEADING.test(line));
  const shown = Math.min(MOST_LINES, ruleset > 0 ? ruleset : Infinity);
  if (lines.length <= shown) return lines;
  return [...lines.slice(0, shown), `[${quantity(lines.length - shown, "more line")} on the sandbox's page]`];
}

/** Turns each mail, in order, into text for a terminal. */
export function transcriber(): (mail: Delivered) => string {
  let previous: Delivered | undefined;
  return (mail) => {
    const { from, to, subject, text, fate } = mail;
    const isRepeat = fate === null && previous?.fate === null && previous.subject === subject;
    previous = mail;
    const route = `-- ${fate ? from.name : "The bot"} to ${{ [LIST]: "the list", [BOT]: "the bot" }[to] ?? to} `;
    const body = isRepeat ? [] : ["", ...abridge(text)];
    const remark = fate?.outcome === "ignored" ? ["", `[The bot ignored this. ${fate.reason}]`] : [];
    const lines = [`Subject: ${subject}`, ...body, ...remark].map((line) => `   ${line}`.trimEnd());
    return `\n${route.padEnd(WIDTH, "-")}\n${lines.join("\n")}\n`;
  };
}

export function drafterNotice(url: string): string {
  return `\nDrafts and rules go to the drafter at ${url}.\n`;
}

export function invitation(url: string, smtpPort: number, players: readonly Person[]): string {
  const addresses = players.map(({ address }) => address);
  return `
${"=".repeat(WIDTH)}
Your move: ${ALICE.name} has the deciding vote.

  In a browser   ${url}
                 Read everyone's inbox, write as anyone, and skip ahead.

  By mail        SMTP at ${LOOPBACK}:${smtpPort}, with no TLS and no password.
                 Write to ${LIST} (the list) or ${BOT}.
                 Vote with "FOR" or "AGAINST" from ${ALICE.address}, or
                 write "I ask to join as <name>." from any other address.
                 Answers show here and on the page.

  The players    ${addresses.join("\n                 ")}

Ctrl-C ends the game, and nothing is kept.
`;
}

// A busy game as raw mail: proposals, starts and votes, the votes being 2-3 KB multipart replies that quote the call.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";

export const FOUNDING = Date.parse("2026-01-06T09:00:00Z");
export const BOT = "bot@example.org";
export const LARGE_GAME = { players: 20, rules: 300 };
/** In mails. */
export const OLD_AGE = Number(process.env.BENCH_MAILS ?? 100_000);
const LIST = "game@lists.example.org";
const FIRST_NEW_RULE = 79;
const SHIPPED_RULES = readFileSync(new URL("../config/nog.txt", import.meta.url), "utf8").replace(
  /^Next rule number.*\n/m,
  "",
);

const nameOf = (seat) => `Player${seat}`;
const addressOf = (seat) => `player${seat}@example.org`;

/** The shipped game, padded with a mix of prose and enforced rules. */
function rulesetOf(size, more) {
  const shipped = SHIPPED_RULES.match(/ - Initial Rule/g).length;
  const padding = Array.from({ length: Math.max(1, size - shipped) }, (_, index) => {
    const text =
      index % 5 === 4
        ? `Whenever a player is elected, they gain ${index} Noggins.`
        : `Custom ${index} of the realm asks all players to greet one another warmly, and to keep the peace at table.`;
    return `${FIRST_NEW_RULE + index} - Initial Rule\n${text}\n`;
  });
  const added = more.map(
    (text, index) => `${FIRST_NEW_RULE + padding.length + index} - Initial Rule\n${text}\n`,
  );
  return [SHIPPED_RULES, ...padding, ...added].join("\n");
}

export function writeConfig(folder, { players, rules = 0, more = [], keys }) {
  const positions = [["Record Keeper"], ["Banker"], ["Head of Building Permits"]];
  const config = {
    ruleset: "rules.txt",
    starts: new Date(FOUNDING).toISOString(),
    address: BOT,
    list: LIST,
    // The workload is unsigned, and would otherwise be held.
    trust: { strict: false },
    players: Array.from({ length: players }, (_, seat) => ({
      name: nameOf(seat),
      email: addressOf(seat),
      positions: positions[seat] ?? [],
    })),
    ...keys,
  };
  writeFileSync(join(folder, "rules.txt"), rulesetOf(rules, more));
  writeFileSync(join(folder, "nomicbot.yaml"), stringify(config));
  return join(folder, "nomicbot.yaml");
}

export function mail({ seat, id, at, subject, parent, words, quoted }) {
  const attribution = `On Tue, 6 Jan 2026 at 09:00, Galactic Nog Nomic <${BOT}> wrote:`;
  const lines = quoted ?? [];
  const text = [words, ...(quoted ? ["", attribution, ...lines.map((line) => `> ${line}`)] : [])];
  const quote = quoted
    ? `<div class="gmail_quote"><div>${attribution.replace("<", "&lt;")}</div><blockquote>${lines.join("<br>\r\n")}</blockquote></div>`
    : "";
  return Buffer.from(
    [
      `Return-Path: <game-bounces@lists.example.org>`,
      `Received: from lists.example.org by mx.example.org with ESMTPS id ${id}; ${new Date(at).toUTCString()}`,
      `From: ${nameOf(seat)} <${addressOf(seat)}>`,
      `To: ${LIST}`,
      `Subject: [game] ${subject}`,
      `Date: ${new Date(at).toUTCString()}`,
      `Message-ID: <${id}@example.org>`,
      ...(parent ? [`In-Reply-To: <${parent}@example.org>`, `References: <${parent}@example.org>`] : []),
      "List-Id: <game.lists.example.org>",
      "Precedence: list",
      "MIME-Version: 1.0",
      'Content-Type: multipart/alternative; boundary="part"',
      "",
      "--part",
      "Content-Type: text/plain; charset=UTF-8",
      "",
      ...text,
      "--part",
      "Content-Type: text/html; charset=UTF-8",
      "",
      `<div dir="ltr">${words}</div>${quote}`,
      "--part--",
      "",
    ].join("\r\n"),
  );
}

const QUOTED = Array.from(
  { length: 12 },
  (_, line) => `Line ${line} of the call to vote, with its diff and the bot's preview of it.`,
);
const VOTES = [
  "FOR",
  "I vote for.",
  "FOR. It is high time that we did this.",
  "Aye",
  "AGAINST. Too costly.",
  "FOR",
];

/** Endless rounds of a proposal, its start, and a vote by every player. Each amends a rule, and passes. */
export function* mails({ players, everyMs = 300_000 }) {
  let at = FOUNDING;
  for (let round = 1; ; round++) {
    const [parent, subject, seat] = [
      `proposal-${round}`,
      `Proposal: Motion number ${round}`,
      round % players,
    ];
    const make = (kind, fields) => ({ kind, receivedAt: (at += everyMs), raw: mail({ at, ...fields }) });
    const words = `Amend rule ${FIRST_NEW_RULE} to read: Whenever a proposal is rejected, the Banker gains ${round} Noggins.`;
    const reply = { subject: `Re: ${subject}`, parent, quoted: QUOTED };
    yield make("proposal", { seat, id: parent, subject, words });
    yield make("start", { ...reply, seat, id: `start-${round}`, words: "I start the vote." });
    for (let voter = 0; voter < players; voter++) {
      yield make("vote", {
        ...reply,
        seat: voter,
        id: `vote-${round}-${voter}`,
        words: VOTES[voter % VOTES.length],
      });
    }
  }
}

export function take(generator, count) {
  return Array.from({ length: count }, () => generator.next().value);
}

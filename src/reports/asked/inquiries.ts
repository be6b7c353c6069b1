import { aside, excerpt, heading, list, section, type Block, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { findRule, sayCause } from "../../engine/law/rules.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { publicGame, SECRET_TOPIC } from "../../engine/sight.ts";
import { capitalise, plural } from "../../english/inflection.ts";
import { escapeRegExp } from "../../english/sentences.ts";
import { agenda } from "../../procedure/ballots/agenda.ts";
import { fallbackWarning, ruleInDetail, rulesInForce } from "../../procedure/rulebook/listing.ts";
import { holdingChanged, sayLine } from "../../world/state/ledger.ts";
import { judgementAsked, rulingGiven, rulingOverruled } from "../../procedure/judgements/docket.ts";
import { findCase } from "../../procedure/judgements/lifecycle.ts";
import { lately } from "../chronicle/lately.ts";
import { defineInquiries } from "./asking.ts";
import { ASKS_WHAT_WAS_MISSED, catchUp, WHAT_WAS_MISSED } from "./catch-up.ts";
import { listJudgements } from "./judgements.ts";
import { latestDeclarations } from "../../world/clerk/index.ts";
import { secretsOf } from "./own-secrets.ts";
import { inventory } from "../../world/in-view/things.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { help, HELP_FOR_STRANGERS } from "./help.ts";
import { historyOf, type Version } from "./history.ts";
import { standings } from "./listings.ts";
import { ownStatus } from "./own-status.ts";
import { hasSecrets, siteLink } from "./secrecy.ts";

function sayVersion(
  game: Game,
  { change, text, by, at, on, cause, note }: Version,
  previous: Version | undefined,
): Block[] {
  const when = at === null ? on : game.sayDate(at);
  const how = cause && cause.kind !== "founding" ? ` ${sayCause(cause)}` : by ? ` by ${by}` : "";
  const title = heading(
    `${change === "initial" ? "A founding rule" : capitalise(change)}${how}${when ? `, ${when}` : ""}`,
  );
  if (change === "repealed") return [title];
  return [
    title,
    ...(note ? [note] : []),
    previous ? { kind: "diff", before: previous.text, after: text } : excerpt(text),
  ];
}

function noSuchRule(number: number): Verdict {
  return refused(`There has never been a rule ${number}. Write "rules" for the list.`);
}

function history(game: Game, number: number): Notice | Verdict {
  const versions = historyOf(game, number);
  if (versions.length === 0) return noSuchRule(number);
  return {
    subject: `The history of rule ${number}`,
    blocks: versions.flatMap((version, index) => sayVersion(game, version, versions[index - 1])),
  };
}

function oneRule(game: Game, number: number): Notice | Verdict {
  const rule = findRule(game, number);
  const more = aside(`For its earlier versions, write "history of rule ${number}".`);
  if (rule)
    return {
      subject: `Rule ${rule.number}`,
      blocks: [
        ...ruleInDetail(rule, game.law),
        ...section("Declared under it", list(latestDeclarations(game, rule))),
        ...(rule.version > 1 ? [more] : []),
      ],
    };
  const last = historyOf(game, number).at(-1);
  return last
    ? {
        subject: `Rule ${number}`,
        blocks: [`Rule ${number} has been repealed. It last read:`, excerpt(last.text), more],
      }
    : noSuchRule(number);
}

function status(game: Game, _number: number, player: string | null): Notice {
  const secrets = player === null ? [] : secretsOf(game, player);
  return {
    subject: `${gameName(game)} as it stands`,
    ...(hasSecrets(game) && { topic: SECRET_TOPIC, wantsPrivateReplies: true }),
    blocks: [
      ...(player === null ? [] : ownStatus(game, player)),
      ...section("For your eyes only", secrets),
      ...section("Open now", agenda(game)),
      ...lately(game),
      heading("Standings"),
      ...standings(game),
      ...inventory(game),
      ...fallbackWarning(game.law),
      ...siteLink(game, player),
    ],
  };
}

const LEDGER_LINES = 30;

function ledger(game: Game, _number: number, player: string | null): Notice {
  const query = { ...(player !== null && { key: player }), newestFirst: true, limit: LEDGER_LINES };
  const lines = publicGame(game).venue.archive.find(holdingChanged, query);
  return {
    subject: player === null ? "The ledger" : "Your ledger",
    blocks: [
      lines.length === 0 ? "There is nothing in it yet." : "The latest lines come first.",
      ...list(lines.map(({ at, data }) => `${game.sayDate(at)}: ${sayLine(data)}`)),
      ...siteLink(game, player),
    ],
  };
}

function judgement(game: Game, number: number): Notice | Verdict {
  const { archive } = game.venue;
  const [asked] = archive.find(judgementAsked, { key: number });
  if (!asked) return refused(`There has never been a judgement ${number}.`);
  const rulings = archive.find(rulingGiven, { key: number });
  const overruled = archive.find(rulingOverruled, { key: number }).length;
  const judge = findCase(game, number)?.judges.at(-1);
  return {
    subject: `What judgement ${number} says`,
    blocks: [
      `${asked.data.asker} asked:`,
      excerpt(asked.data.question),
      ...rulings.flatMap(({ data }, index) => [
        `${data.judge} judged${index < overruled ? ", and was overruled" : ""}:`,
        excerpt(data.ruling),
      ]),
      ...(rulings.length > overruled ? [] : [judge ? `It is with ${judge}.` : "No ruling stands."]),
    ],
  };
}

function aboutState({ law }: Game): RegExp {
  const held = law.namesOf("resource").map((name) => `|${escapeRegExp(name)}|${escapeRegExp(plural(name))}`);
  return new RegExp(
    `\\b(status|standings?|scores?|balances?|holdings|inventory|own|have|open|vot(es?|ed|ing)|proposals?|tabled|tally|deadline|close|turn|winning|players|judge?ments?|who is|who's${held.join("")})\\b`,
    "i",
  );
}

function missed(game: Game, _number: number, player: string | null): Notice | Verdict {
  if (player === null)
    return refused('Only a player can catch up. Write "status" for the game as it stands.');
  return { subject: "What you missed", blocks: catchUp(game, player) };
}

const JUDGEMENTS = "(?:judge?ments|rulings|cfjs)";

export const inquiries = defineInquiries([
  {
    name: "help",
    purpose: "see what you can do",
    example: "help",
    pattern: "help(?: me)?|commands|how (?:do I|to) play",
    about: () =>
      /\b(help|commands|how (do|can) I|what can I|costs?|prices?|shop|for sale|how much (is|are))\b/i,
    answer: (game, _number, player) => help(game, player ?? ""),
    forStrangers: HELP_FOR_STRANGERS,
  },
  {
    name: "catch-up",
    purpose: "see what you have missed",
    example: "What did I miss?",
    pattern: `(?:${WHAT_WAS_MISSED})(?: (?:while I was|since I) [a-z ]{1,20})?`,
    about: () => ASKS_WHAT_WAS_MISSED,
    isForBodyOnly: true,
    answer: missed,
  },
  {
    name: "judgements",
    purpose: "list past judgements, or search them",
    example: "judgements about hats",
    pattern: `(?:search |find )?(?:(?:all|past|of|the) ){0,3}${JUDGEMENTS}(?: (?:about|for|mentioning) (?<search>[^.?!,;]{1,40}?))?`,
    about: () =>
      new RegExp(`\\b${JUDGEMENTS}\\b(?:.{0,20}? (?:about|on|mentioning) (?<search>[^.?!,;]{1,40}))?`, "i"),
    isForBodyOnly: true,
    answer: (game, _number, _player, search) => listJudgements(game, search),
  },
  {
    name: "history",
    purpose: "see how a rule has changed",
    example: "history of rule 11",
    pattern: String.raw`history (?:of |for )?(?:rule )?#?(\d{1,9})|rule #?(\d{1,9}) history`,
    about: () => /\b(?:history|versions)\b.*\brule #?(\d{1,9})\b/i,
    answer: history,
  },
  {
    name: "rule",
    purpose: "see a rule, and what the bot makes of it",
    example: "rule 11",
    pattern: String.raw`rule ?#?(\d{1,9})`,
    about: () => /\b(?:rule ?#?|r)(\d{1,9})\b/i,
    answer: oneRule,
  },
  {
    name: "rules",
    purpose: "get the rules in force",
    example: "rules",
    pattern: "(?:current )?(?:rules|ruleset)",
    about: () => /\b(rules?|rule ?set|rulebook)\b/i,
    answer: (game) => ({
      subject: `The rules of ${gameName(game)}`,
      blocks: [...rulesInForce(game), ...fallbackWarning(game.law)],
    }),
  },
  {
    name: "judgement",
    purpose: "see a judgement",
    example: "judgement 3",
    pattern: String.raw`(?:judge?ment|ruling|cfj) ?#?(\d{1,9})`,
    about: () => /\b(?:judge?ment|ruling|cfj) ?#?(\d{1,9})\b/i,
    isForBodyOnly: true,
    answer: judgement,
  },
  {
    name: "ledger",
    purpose: "see what you have lately gained and lost",
    example: "ledger",
    pattern: "ledger|transactions",
    about: () => /\b(ledger|transactions)\b/i,
    answer: ledger,
  },
  {
    name: "status",
    purpose: "see what is open, the standings and your link to the website",
    example: "status",
    pattern: String.raw`(?:game )?status|standings|scores?|balances?|link|website|how many [a-z ]{1,40} (?:do I have|have I(?: got)?)`,
    about: aboutState,
    answer: status,
  },
]);

import { aside, excerpt, heading, list, section, type Block, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { findRule, sayCause } from "../../engine/law/rules.ts";
import {
  answered,
  defineMove,
  refused,
  type MoveType,
  type Post,
  type Verdict,
} from "../../engine/post/move.ts";
import { isCourtesy } from "../../engine/post/passages.ts";
import { capitalise } from "../../language/inflection.ts";
import { SECRET_TOPIC } from "../../engine/sight.ts";
import { latestDeclarations } from "../clerk/index.ts";
import { secretsOf } from "../secrets/listing.ts";
import { inventory } from "../things/listing.ts";
import { gameName } from "../rulebook/name.ts";
import { help, HELP_FOR_STRANGERS } from "./help.ts";
import { historyOf, type Version } from "./history.ts";
import { agenda, fallbackWarning, ruleInDetail, rulesInForce, standings } from "./listings.ts";
import { hasSecrets, isSecretGame, secrecy, siteLink } from "./secrecy.ts";

const LONGEST_QUESTION = 200;
/** Spares most replies a closer look. */
const QUESTION_WORD = /help|command|play|status|standing|score|link|website|rule|history/i;

/** The question, if it is all that the author wrote, or the subject of a mail that says little else. */
function asked(
  pattern: RegExp,
  { subject, isReply, words, player, displayName }: Post,
): RegExpExecArray | null {
  if (isReply && !QUESTION_WORD.test(words.slice(0, LONGEST_QUESTION))) return null;
  const lines =
    words.length > LONGEST_QUESTION
      ? []
      : words
          .split("\n")
          .map((line) => line.trim())
          .filter((line) => line !== "");
  const said = lines.filter((line) => !isCourtesy(line, [player ?? "", displayName]));
  const inBody = said.length === 1 ? pattern.exec(said[0] ?? "") : null;
  const isDiscussion =
    words.length > LONGEST_QUESTION ||
    /\bI (hereby )?(vote|ask|move|start|withdraw)\b|\b(FOR|AGAINST|ABSTAIN)\b/.test(words);
  return inBody ?? (isReply || isDiscussion ? null : pattern.exec(subject));
}

function defineQuestion(definition: {
  name: string;
  purpose: string;
  example: string;
  pattern: string;
  answer: (game: Game, number: number, player: string | null) => Notice | Verdict;
  forStrangers?: Notice;
}): MoveType<number> {
  const pattern = new RegExp(
    String.raw`^["*]?(?:please,? )?(?:(?:show|send|list|get)(?: me)? )?(?:the )?(?:${definition.pattern})(?:,? please)?[.?!"*]{0,3}$`,
    "i",
  );
  const decide = (game: Game, number: number, post: Post): Verdict => {
    const answer = definition.answer(game, number, post.player);
    return "outcome" in answer ? answer : answered(answer);
  };
  return defineMove({
    name: definition.name,
    purpose: definition.purpose,
    examples: [definition.example],
    isQuestion: true,
    isPrivate: true,
    whole(post) {
      const found = asked(pattern, post);
      return found && Number(found.slice(1).find((group) => group !== undefined) ?? 0);
    },
    decide,
    decideForStranger(game, number, post) {
      if (definition.forStrangers) return answered(definition.forStrangers);
      return isSecretGame(game)
        ? refused(
            'This game is shown to its players only. To join, write "I ask to join as" and a name.',
            game.law.get(secrecy),
          )
        : decide(game, number, post);
    },
  });
}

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
      ...agenda(game),
      ...section("For your eyes only", secrets),
      heading("Standings"),
      ...standings(game),
      ...inventory(game),
      ...fallbackWarning(game.law),
      ...siteLink(game, player),
    ],
  };
}

export const questions: readonly MoveType[] = [
  defineQuestion({
    name: "help",
    purpose: "see what you can do",
    example: "help",
    pattern: "help(?: me)?|commands|how (?:do I|to) play",
    answer: (game, _number, player) => help(game, player ?? ""),
    forStrangers: HELP_FOR_STRANGERS,
  }),
  defineQuestion({
    name: "status",
    purpose: "see what is open, the standings and your link to the website",
    example: "status",
    pattern: "(?:game )?status|standings|scores?|link|website",
    answer: status,
  }),
  defineQuestion({
    name: "rules",
    purpose: "get the rules in force",
    example: "rules",
    pattern: "(?:current )?(?:rules|ruleset)",
    answer: (game) => ({
      subject: `The rules of ${gameName(game)}`,
      blocks: [...rulesInForce(game), ...fallbackWarning(game.law)],
    }),
  }),
  defineQuestion({
    name: "rule",
    purpose: "see a rule, and what the bot makes of it",
    example: "rule 11",
    pattern: String.raw`rule ?#?(\d{1,9})`,
    answer: oneRule,
  }),
  defineQuestion({
    name: "history",
    purpose: "see how a rule has changed",
    example: "history of rule 11",
    pattern: String.raw`history (?:of |for )?(?:rule )?#?(\d{1,9})|rule #?(\d{1,9}) history`,
    answer: history,
  }),
];

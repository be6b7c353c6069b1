import type { Game } from "../../engine/game.ts";
import { Play } from "../../engine/play.ts";
import { isEvent } from "../../engine/state.ts";
import { isVerdict, refused, unclear, type Post, type Verdict } from "../../engine/move.ts";
import { contentWord, isFunctionWord } from "../../english/coinage.ts";
import { capitalise, joinWords, shorten } from "../../english/inflection.ts";
import { digits, mark } from "../../english/numbers.ts";
import { NO_MATCH, noComma, oneOf, optional, Parser, token, type Match } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { nameKey } from "../../english/tokens.ts";
import { player } from "../../language/terms.ts";
import {
  ballotClosed,
  ballotNamed,
  ballotRaised,
  findBallot,
  liveBallots,
  sayBallot,
  sayOutcome,
  topicOf,
} from "./ballot.ts";
import type { Ballot } from "./ballot.ts";
import { voteSubject } from "./wording.ts";

/** What a move says it is about. Null leaves that to the thread. */
export type Target = { number: number; called?: string } | { name: string } | null;

export function namesOf({ name, aliases, candidates }: Ballot): string[] {
  const candidacies = (candidates ?? []).flatMap((who) => [
    who,
    ...["as", "for", "as the"].map((link) => `${who} ${link} ${name}`),
  ]);
  return [name, ...aliases, ...candidacies];
}

/** The name of a live ballot, in any case, spacing or punctuation. */
const knownName = new Parser<string>((sentence, at) => {
  const keys = sentence.vocabulary.keysOf("ballot");
  const matches: Match<string>[] = [];
  let written = "";
  for (const [offset, { word }] of sentence.tokens.slice(at, at + 24).entries()) {
    written += word;
    const name = keys.get(nameKey(written));
    if (name !== undefined) matches.push({ value: name, end: at + offset + 1 });
  }
  return matches;
}).shared();

const NOUN = "proposal|motion|prop|item";
const owner = optional(oneOf<unknown>(phrase`the|my [own]|your`, phrase`${player} 's`));
const numbered = oneOf(
  around(`[${NOUN}] (#|number|no|nr|№)|${NOUN}`, digits),
  token((word) => (/^p\d{1,9}$/.test(word) ? Number(word.slice(1)) : null)),
);
const titled = oneOf(knownName, around('"', knownName, '"'), around("'", knownName, "'"));
const either = oneOf(numbered, digits);

/** As the digest names it, "Proposal #2 (Boots), by Ada", or by any part of that. */
export const knownTarget: Parser<Target> = phrase`${owner} ${oneOf<Target>(
  numbered.map((number) => ({ number })),
  oneOf(
    phrase`${numbered} [:|-|–|—] ${titled}`,
    phrase`${digits} ${noComma} [:|-|–|—] ${titled}`.map(([number, , name]): [number, string] => [
      number,
      name,
    ]),
    phrase`${either} ${mark("(")} ${titled} ${mark(")")}`.map(([number, , name]): [number, string] => [
      number,
      name,
    ]),
    phrase`${titled} ${mark("(")} ${either} ${mark(")")}`.map(([name, , number]): [number, string] => [
      number,
      name,
    ]),
    phrase`${titled} ${noComma} # ${digits}`.map(([name, , number]): [number, string] => [number, name]),
  ).map(([number, called]) => ({ number, called })),
  around(`[(${NOUN}) [:]]`, titled, `[${NOUN}|election|one|idea|rule]`).map((name) => ({ name })),
)} ${optional(around("by", player))}`
  .map(([, named]) => named)
  .shared();

const THIS_ONE = `it|this|that|(this|that|the [above [[-] mentioned]|present|current]|my [own]|your) (${NOUN}|one|idea|rule|change|amendment)|my own`;
const thisOne = oneOf<unknown>(phrase`${THIS_ONE}`, phrase`this ${contentWord} (${NOUN}|idea|rule)`);
const MOST_WORDS_IN_A_NAME = 8;

const lastWords = phrase`please|too|as well|this time|then|though|anyway|again|here|instead|after all`;

/** Words that end a move and name nothing, unless a ballot is called so. */
export const aside = new Parser<unknown>((sentence, at) => {
  const endings = lastWords.run(sentence, at).filter(({ end }) => end === sentence.tokens.length);
  return endings.length > 0 && knownTarget.run(sentence, at).length === 0 ? endings : NO_MATCH;
});

/** A closed ballot's name, or a misspelt one, so that its author can be told which. */
const unknownName = new Parser<Target>((sentence, at) => {
  const words = sentence.tokens.slice(at);
  const isPlain = words.every(
    ({ word, afterComma }) =>
      !afterComma && /^[\p{L}\p{N}]/u.test(word) && (!isFunctionWord(word) || word === "as"),
  );
  if (
    !isPlain ||
    words.length === 0 ||
    words.length > MOST_WORDS_IN_A_NAME ||
    knownTarget.run(sentence, at).length > 0 ||
    aside.run(sentence, at).length > 0
  )
    return NO_MATCH;
  const isOffer = words[0]?.word === "offer" && /^\d/.test(words[1]?.word ?? "");
  if (/^(because|since|as|proposal|motion|myself|\d+|\p{L}{3,}ly)$/u.test(words[0]?.word ?? "") || isOffer)
    return NO_MATCH;
  return [{ value: { name: sentence.slice(at, sentence.tokens.length) }, end: sentence.tokens.length }];
});

/** A ballot, named or pointed at. */
export const target: Parser<{ target: Target }> = oneOf(
  oneOf(knownTarget, unknownName).map((named) => ({ target: named })),
  thisOne.as({ target: null }),
).shared();

function closedBallot(game: Game, id: number): Verdict {
  const justNow = game instanceof Play ? game.events.filter((event) => isEvent(ballotClosed, event)) : [];
  const closed =
    justNow.find(({ data }) => data.id === id) ?? game.venue.archive.find(ballotClosed, { key: id })[0];
  if (!closed) return refused("That ballot has closed.");
  return refused(
    `${capitalise(sayBallot(closed.data))} closed on ${game.sayTime(closed.at)}: ${sayOutcome(closed.data)}.`,
  );
}

function byId(game: Game, id: number): Ballot | Verdict {
  return findBallot(game, id) ?? closedBallot(game, id);
}

function whichOf(candidates: readonly Ballot[]): Verdict {
  const options = joinWords(candidates.map(sayBallot), "or");
  return unclear(
    candidates.length === 0
      ? "Nothing is open for that."
      : `The bot cannot tell what you mean. Name it, or reply to the letter about it: ${options}.`,
  );
}

function byNumber(game: Game, number: number): Ballot | Verdict {
  const live = liveBallots(game).find((ballot) => ballot.number === number);
  const raised = live ?? game.venue.archive.find(ballotRaised, { key: number })[0]?.data;
  return raised
    ? byId(game, raised.id)
    : refused(`There is no proposal or motion #${number}. Write "status" to see what is open.`);
}

function earlierNamesake(game: Game, name: string): number | undefined {
  const namesakes = game.venue.archive.find(ballotNamed, { key: nameKey(name), newestFirst: true, limit: 3 });
  return namesakes.find(({ data }) => !findBallot(game, data.id))?.data.id;
}

function byName(game: Game, name: string, post: Post): Ballot | Verdict {
  const key = nameKey(name);
  const all = liveBallots(game).filter((ballot) => namesOf(ballot).some((known) => nameKey(known) === key));
  const threadId = idInTopic(post.topic);
  const inThread = all.find(({ id }) => id === threadId);
  if (inThread) return inThread;
  const earlier = earlierNamesake(game, name);
  // In the thread of a closed ballot, its name still means that one.
  if (earlier !== undefined && (all.length === 0 || earlier === threadId)) return closedBallot(game, earlier);
  const exact = all.filter((ballot) => nameKey(ballot.name) === key || voteSubject(ballot) === post.subject);
  const [first, second] = exact.length > 0 ? exact : all;
  if (first) return second ? whichOf(all) : first;
  const open = liveBallots(game).map(
    (ballot) => `${sayBallot(ballot)}${ballot.candidates ? ` (${joinWords(ballot.candidates, "or")})` : ""}`,
  );
  return unclear(
    `Nothing open is called "${shorten(name, 60)}".${open.length > 0 ? ` Open now: ${joinWords(open)}.` : ""}`,
  );
}

function byTarget(game: Game, named: NonNullable<Target>, post: Post): Ballot | Verdict {
  if ("name" in named) return byName(game, named.name, post);
  const { number, called } = named;
  const found = byNumber(game, number);
  if (called === undefined || isVerdict(found) || namesOf(found).includes(called)) return found;
  return unclear(`#${number} is ${found.name}, and not ${called}. Say which you mean.`);
}

function idInTopic(topic: string | null): number | undefined {
  const [, id] = /^(?:ballot|tie):(\d+)$/.exec(topic ?? "") ?? [];
  return id === undefined ? undefined : Number(id);
}

const NAMING_SUBJECT =
  /^(?:(?:amended |revised )?proposal|vote|election(?: result)?|reminder(?: to vote)?|accepted|rejected|carried|lapsed)\s*:(.+)$/i;

/** Some clients drop the thread's headers, and some providers replace the bot's Message-ID. */
function bySubject(game: Game, post: Post): Ballot | Verdict | null {
  const [, number] = /^[^:#]{0,40}#(\d{1,9})\b/.exec(post.subject) ?? [];
  if (number) return byNumber(game, Number(number));
  const [, name] = NAMING_SUBJECT.exec(post.subject) ?? [];
  const key = nameKey(name ?? post.subject);
  const live = liveBallots(game).filter((ballot) => nameKey(ballot.name) === key);
  if (name === undefined && live.length === 0) return null;
  const isReused = live.length > 0 && earlierNamesake(game, name ?? post.subject) !== undefined;
  return isReused ? whichOf(live) : byName(game, (name ?? post.subject).trim(), post);
}

/** The ballot that a mail's thread is about; null outside any such thread. */
export function threadBallot(game: Game, post: Post): Ballot | Verdict | null {
  const id = idInTopic(post.topic);
  return id === undefined ? bySubject(game, post) : byId(game, id);
}

/** Whether the author could have known of the ballot when they wrote. */
function wasKnown(ballot: Ballot, post: Post): boolean {
  const { held, answersLetterOf } = post;
  if (!held) return ballot.raisedAt <= (answersLetterOf ?? Infinity);
  const isOwn = ballot.mover === post.player && ballot.raisedAt === held.releasedAt;
  return isOwn || held.openTopics.includes(topicOf(ballot));
}

/** What a move is about: what it names, else its thread, else the only one of `likely`. */
export function resolveTarget(
  game: Game,
  named: Target,
  post: Post,
  likely: (ballot: Ballot) => boolean,
): Ballot | Verdict {
  const found = named ? byTarget(game, named, post) : threadBallot(game, post);
  if (found) {
    const isNewer = "id" in found && post.held !== null && !wasKnown(found, post);
    return isNewer ? refused("What this mail was about closed while it was held.") : found;
  }
  const candidates = liveBallots(game).filter(likely);
  const [only] = candidates;
  const hasOneClosed =
    post.held?.openTopics.some((topic) => !findBallot(game, idInTopic(topic) ?? 0)) ?? false;
  // A thread with a topic is about something else, such as nominations or a judgement.
  const isUnsure = hasOneClosed || post.topic !== null;
  if (only && candidates.length === 1 && wasKnown(only, post) && !isUnsure) return only;
  return whichOf(candidates);
}

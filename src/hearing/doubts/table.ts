/** The one table that decides whether words that read as a move are played, asked about or left as talk. */

import { TAKEN_BACK, TALK, unclear } from "../../engine/move.ts";
import { perRegistry } from "../../engine/registry.ts";
import { vote } from "../../procedure/ballots/vote.ts";
import {
  doubtHook,
  faintly,
  guessing,
  MERE_MENTION,
  only,
  unsure,
  type Doubt,
  type Doubter,
  type Guess,
} from "../finds/doubt.ts";
import { isFindOf, namesAnother, REACH, sequelOf, type Find, type Hearing } from "../finds/find.ts";
import { withLink, type Fragment } from "../text/fragments.ts";
import * as markers from "../text/markers.ts";
import { VOTE_DOUBTS } from "../votes/doubts.ts";
import { guessFor } from "../votes/guess.ts";
import type { WrittenVote } from "../votes/words.ts";
import { PARTICULAR_DOUBTS } from "./particular.ts";

/** A hedge among more words than this qualifies those, and not the move. */
const MOST_WORDS_IN_A_HEDGE = 4;
const NUMBER = /\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|half|double|none)\b/i;

function guessAt(find: Find, hearing: Hearing): Guess | undefined {
  if (isFindOf(vote, find)) return guessFor(hearing.game, find.data, hearing.post);
  // A letter does not repeat a move that is for the bot's eyes only.
  return find.type.wording.isPrivate ? undefined : guessing(find.text, hearing.post);
}

function ask(reason: string, find: Find, hearing: Hearing): Doubt {
  return unsure(reason, guessAt(find, hearing));
}

/** The talk that leads up to a move in its sentence. What comes before a "so" is only its reason. */
function leadIn({ opener, before, link }: Find): Fragment[] {
  if (/\b(so|therefore|hence|but)\b/.test(link)) return [];
  return [...new Set([...opener, ...before])];
}

function isOutright({ mood, isBare }: Find): boolean {
  return mood === "plain" && !isBare;
}

function isPromise({ mood }: Find): boolean {
  return mood === "intended" || mood === "unsure";
}

/** In "I like it and vote FOR", the second verb is as much the author's, and as much of now, as the first. */
function sharesSubject(clause: string): boolean {
  const isUnreal =
    /\b(to|not|never|think|hope|say|would|could|should|will|can|usually|always)\b|n't|'d|'ll/i.test(clause);
  return /^I\b/.test(clause) && markers.countWords(clause) <= 6 && !isUnreal && !markers.hedges(clause);
}

/** It is a clause of something else. */
const isSubordinate: Doubter = ({ link, before, isBare, mood }) => {
  if (/\b(if|unless|when|once|until|provided|providing|assuming|as long as|with|despite|except)$/.test(link))
    return TALK;
  if (before.length === 0) return null;
  if (link === "and" && sharesSubject(before.at(-1)?.text ?? "")) return null;
  const lacksSubject = isBare || mood === "imperative" || mood === "terse";
  return lacksSubject && /^(and|or)( then)?$|\b(as|because|since|or)$/.test(link) ? TALK : null;
};

/** It is part of a question. */
const isAsked: Doubter = (find, hearing) => {
  if (!find.part.text.endsWith("?") || (find.text === find.part.text && !find.isReworded)) return null;
  // In "I ask for a judgement: Is a cap a hat?", the question is the move's own text.
  if (
    (find.type.wording.opens ?? find.type.wording.heads) &&
    find.mood === "plain" &&
    find.text.includes(":")
  )
    return null;
  // In "FOR, who could say no?", the question is what follows.
  if (
    find.after.length > 0 &&
    find.before.length === 0 &&
    !/^(or|and|if)\b|^, or\b/.test(find.after[0]?.link ?? "") &&
    find.mood === "plain"
  )
    return null;
  const isRequest =
    find.mood === "unsure" &&
    /\b(can|could|may|would|will) (i|you)\b/i.test(find.part.text) &&
    find.after.length === 0;
  if (!isRequest)
    return isOutright(find) && find.after.length > 0
      ? ask("Your move is part of a question.", find, hearing)
      : TALK;
  return hearing.post.isPublic || !find.type.wording.isEveryday
    ? faintly("That reads as a question.", guessAt(find, hearing))
    : null;
};

/** It is introduced as another's words, or as an example. */
const isReported: Doubter = (find, hearing) => {
  const lead = find.link.endsWith(":") || !find.isBare ? leadIn(find).at(-1)?.text : undefined;
  const isIntroduced =
    find.link.endsWith(":") ||
    /\b(said|says|wrote|writes?|types?|e\.g\.?|example|instance)$/i.test(lead ?? "");
  // An example is often set off from the unfinished sentence that brings it in.
  const unfinished = /\b(like|as|writes?|types?|says?|example|instance)$/i.exec(
    hearing.parts[find.place - 1]?.text ?? "",
  );
  const introduction = [unfinished ? "example" : find.part.heading, isIntroduced ? (lead ?? "") : ""].join(
    " ",
  );
  if (/^\s*\p{L}+:?\s*$/u.test(introduction) && namesAnother(introduction, hearing) && find.isBare)
    return MERE_MENTION;
  if (!markers.introduces(introduction)) return null;
  return faintly("That may be someone else's move, or an example.", guessAt(find, hearing));
};

/** It has a condition. */
const isConditional: Doubter = (find, hearing) => {
  const [first, second] = find.after;
  const trailing = first && markers.countWords(first.text) <= 2 ? [first, second] : [first];
  const beside = [...leadIn(find), ...trailing].flatMap((one) => (one ? withLink(one) : []));
  const next = hearing.parts[find.place + 1]?.text ?? "";
  // "If it passes, we all win." is a thought of its own; "If Cy agrees." is not.
  const isAfterthought =
    markers.opensCondition(next) &&
    (/^\W*(that is|but only|only|unless|provid|assuming|as long|not )/i.test(next) ||
      (!next.includes(",") && markers.countWords(next) <= 6));
  const isBargain = isPromise(find) && find.before.length > 0 && /\b(and|or|then)$/.test(find.link);
  if (!isBargain && ![find.part.heading, ...beside].some(markers.opensCondition)) {
    return isAfterthought ? TAKEN_BACK : null;
  }
  if (find.mood !== "plain") return MERE_MENTION;
  const reason = "The bot cannot keep to the condition on your move. It can play the move without it.";
  // With no guess to offer, it may be no move at all: "I'm abstaining until March."
  return (find.isReworded || find.isBare) && !guessAt(find, hearing) ? TALK : ask(reason, find, hearing);
};

/** It is hedged, or put off. */
const isHedged: Doubter = (find, hearing) => {
  if (isPromise(find) && markers.hedges(find.part.text)) return TALK;
  const near = [leadIn(find).at(-1)?.text ?? "", find.after[0]?.text ?? "", find.part.heading];
  const isShaky = near.some(
    (text) =>
      markers.countWords(text) <= MOST_WORDS_IN_A_HEDGE && (markers.hedges(text) || markers.defers(text)),
  );
  if (!isShaky) return null;
  return isOutright(find) ? ask("You do not seem sure of that move.", find, hearing) : TALK;
};

/** What follows takes it back. */
const isTakenBack: Doubter = (find, hearing) => {
  const sequel = sequelOf(find, hearing);
  const nearest = sequel.slice(0, find.after.length > 0 ? 2 : 1);
  return nearest.some(markers.repairs) || sequel.some(markers.undoes) ? TAKEN_BACK : null;
};

/** A later move of its kind corrects it. */
const isReplaced: Doubter = (find, { finds, parts }) => {
  // Two votes may well be on two ballots, which their own doubts can tell.
  if (find.type === vote) return null;
  const repeat = finds.find(({ type, place }) => type === find.type && place > find.place);
  if (!repeat || repeat.place > find.place + REACH) return null;
  return parts.slice(find.place + 1, repeat.place + 1).some(({ text }) => markers.rethinks(text))
    ? unclear(
        "One of your moves seems to be corrected by a later one, so it changed nothing. If you meant both, send it again by itself.",
      )
    : null;
};

/** Its sentence goes on in a way that may be more of the move. */
const isPartial: Doubter = (find, hearing) => {
  // A name by itself reads as a vote in an election.
  const name = hearing.finds[hearing.finds.indexOf(find) + 1];
  const isNameNext =
    name?.place === find.place &&
    name.isBare &&
    markers.countWords(name.text) === 1 &&
    namesAnother(name.text, hearing);
  const next = find.after[0] ?? (isNameNext && !find.isBare ? name : undefined);
  if (!next) return null;
  const isClause =
    /^(i|we|shall|will|you|he|she|it|they|that|this|there|let|may|good|thank\w*|please|sorry|here|hope)\b/i.test(
      next.text,
    );
  const isItem =
    /^([-+#]?\d|(an?|one|two|three|another|some|not|each|twice|minus)\b)/i.test(next.text) &&
    markers.countWords(next.text) <= 4;
  const isName = namesAnother(next.text, hearing) && /\d/.test(next.text);
  const goesOn =
    /\b(or|except|plus)$/.test(next.link) ||
    (next.link === "as" && /^(many|much|often)\b/.test(next.text)) ||
    (/\b(and|then)$/.test(next.link) &&
      !isClause &&
      (find.type !== vote || (find.isBare && next.link === "and")));
  const isListed = find.type !== vote && /^(,|with)$/.test(next.link) && (isItem || isName);
  if (!goesOn && !isListed) return null;
  if (!isOutright(find) && hearing.post.isPublic && markers.countWords(next.text) > 4)
    return faintly("The bot could read only a part of that.", guessAt(find, hearing));
  const reason = `The bot cannot read "${withLink(next).slice(0, 80)}", and plays no move in part.`;
  // A guess would offer the very thing that is excepted.
  return next.link.endsWith("except") ? unclear(reason) : ask(reason, find, hearing);
};

/** It is not said outright. */
const isIndirect: Doubter = (find, hearing) => {
  const { mood, type, isReworded } = find;
  const { post, talk } = hearing;
  if (!isReworded || mood === "plain") return null;
  const said = talk.map(({ text }) => text);
  const isAmidTalk = post.isPublic && talk.length > 0;
  const maybe = (reason: string): Doubt =>
    isAmidTalk || (post.isPublic && (mood === "imperative" || mood === "misspelt"))
      ? faintly(reason, guessAt(find, hearing))
      : ask(reason, find, hearing);
  // Much of any prose is a letter or two from some move, or reads as one with an "I" put before it.
  if (mood === "misspelt") {
    const isParticular =
      /^I\b/i.test(find.part.text) && (type.wording.isEveryday === true || /\d/.test(find.text));
    const isAmongMoves = hearing.finds.some((other) => other.mood === "plain" && other.type === type);
    return isAmidTalk && !isParticular && !isAmongMoves
      ? TALK
      : maybe("There seems to be a slip in your move.");
  }
  if (post.isPublic && said.some(markers.disclaims)) return TALK;
  const isOwn = find.link === "and" && sharesSubject(find.before.at(-1)?.text ?? "");
  if (mood === "imperative" && isAmidTalk && !isOwn)
    return talk.some(({ place }) => place === find.place) ? TALK : maybe("That may be advice to others.");
  const isPutOff =
    isPromise(find) && said.some((text) => markers.defers(text) || markers.opensCondition(text));
  const isSure =
    (type.wording.isEveryday === true || !post.isPublic) &&
    !isPutOff &&
    (mood !== "unsure" || !post.isPublic);
  return isSure ? null : maybe("That may be a move, or only a plan.");
};

/** The talk that follows it sounds like a second thought. */
const soundsUndone: Doubter = (find, hearing) => {
  const next = hearing.finds.find(({ place, isBare }) => place > find.place && !isBare)?.place ?? Infinity;
  const sequel = sequelOf(find, hearing).slice(0, next - find.place - Number(find.after.length === 0));
  // A vote can be cast again, and has doubts of its own. Money that has gone stays gone.
  if (sequel.length === 0 || find.type === vote) return null;
  const said = sequel.slice(0, 3).join(" ");
  const isWary = sequel.some(markers.rethinks);
  const isRecounted =
    (isWary && NUMBER.test(said)) || (NUMBER.test(find.text) && sequel.slice(0, 3).some(markers.substitutes));
  return isRecounted ? ask("What follows your move may take it back.", find, hearing) : null;
};

/** Talk leads into it, and the whole sounds like talk. */
const soundsLikeTalk: Doubter = (find, hearing) => {
  const { type, before, link } = find;
  if (before.length === 0 || !hearing.post.isPublic) return null;
  // "One more pun and I leave the game" is a threat.
  const isThreat = !type.wording.isEveryday && link === "and" && !sharesSubject(before.at(-1)?.text ?? "");
  return isThreat ? ask("That might be a move, or only talk.", find, hearing) : null;
};

/** The rows for one type of move come after those that find it not to be said at all. */
const tableOf = perRegistry((registry): readonly Doubter[] => [
  isSubordinate,
  isAsked,
  isReported,
  isConditional,
  isHedged,
  ...VOTE_DOUBTS.map((doubter) => only<WrittenVote>(vote, doubter)),
  ...PARTICULAR_DOUBTS,
  ...registry.at(doubtHook),
  isTakenBack,
  isReplaced,
  isPartial,
  isIndirect,
  soundsUndone,
  soundsLikeTalk,
]);

/** The first that has a doubt decides. */
export function doubtOn(find: Find, hearing: Hearing): Doubt | null {
  if (find.type.isInquiry) return null;
  for (const doubter of tableOf(hearing.game.registry)) {
    const doubt = doubter(find, hearing);
    if (doubt) return doubt;
  }
  return null;
}

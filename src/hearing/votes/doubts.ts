/** The vote's own rows in the table of doubts. */

import { isVerdict, TALK, unclear } from "../../engine/move.ts";
import { ballotFor, voteIn } from "../../procedure/ballots/aim.ts";
import { sayBallot, topicOf } from "../../procedure/ballots/ballot.ts";
import { threadBallot } from "../../procedure/ballots/targets.ts";
import { aboutTalk, faintly, MERE_MENTION, unsure, type Doubt, type Doubter } from "../finds/doubt.ts";
import { namesAnother, sequelOf, type Find, type Hearing } from "../finds/find.ts";
import { awaitedOn } from "../finds/queries.ts";
import * as markers from "../text/markers.ts";
import { guessFor, guessVote } from "./guess.ts";
import { ballotsIn } from "./mentions.ts";
import { sideStatedIn, stancesIn } from "./sides.ts";
import { howElse, isUndecidedOn } from "./talk.ts";
import type { WrittenVote } from "./words.ts";

type Found = Find<WrittenVote>;

function fellowsOf(find: Found, { finds }: Hearing): Found[] {
  return finds.filter((other): other is Found => other !== find && other.type === find.type);
}

function ask(reason: string, { data }: Found, { game, post }: Hearing): Doubt {
  return unsure(reason, guessFor(game, data, post));
}

/** Beside another vote, or in capitals, it is worth a query each time. Otherwise it may be mere talk. */
function perhaps(find: Found, hearing: Hearing): Doubt {
  const { game, post } = hearing;
  const ballot = ballotFor(game, find.data, post);
  if (isVerdict(ballot)) return TALK;
  const query = faintly(howElse(ballot), guessFor(game, find.data, post));
  return isShouted(find) || hearing.finds.length > 1 ? query : aboutTalk(topicOf(ballot), query);
}

function isShouted({ text }: Found): boolean {
  return /\b(FOR|AGAINST|ABSTAIN|PRESENT|YES|NO|AYE|NAY)\b/.test(text);
}

function isWholeSentence({ before, after, opener }: Found): boolean {
  return before.length + after.length + opener.length === 0;
}

function bareNameIn({ isLoose, target }: WrittenVote): string | null {
  return isLoose && target && "name" in target ? target.name : null;
}

/** A name is a vote only by itself, in its election's thread. */
const isName: Doubter<WrittenVote> = (find, hearing) => {
  const { game, post, parts } = hearing;
  const named = bareNameIn(find.data);
  if (named === null || ballotsIn(game, named).length > 0) return null;
  const thread = threadBallot(game, post);
  if (!thread || isVerdict(thread) || !thread.candidates?.includes(named) || !isWholeSentence(find))
    return TALK;
  const isAlone = parts.every((_, place) => hearing.finds.some((one) => one.place === place));
  if (!isAlone || fellowsOf(find, hearing).some(({ data }) => !data.isLoose)) return TALK;
  // The author's own name may be a signature.
  if (named === post.player) return parts.length > 1 ? TALK : perhaps(find, hearing);
  return null;
};

/** It is a count of votes, or another player's. */
const isTally: Doubter<WrittenVote> = (find, hearing) => {
  const { isBare, part, opener, before, after, data, link } = find;
  if (!isBare) return null;
  // A player's name by itself reads as a vote in an election.
  const name = hearing.finds[hearing.finds.indexOf(find) - 1];
  const lead = before.at(-1)?.text ?? (name?.place === find.place ? name.text : "");
  const isLabelled =
    /[:-]$/.test(link) &&
    markers.countWords(lead) <= 3 &&
    namesAnother(lead, hearing) &&
    !/\b(sorry|thanks|hi)\b/i.test(lead);
  const [next] = after;
  const isCounted =
    next !== undefined &&
    /^[:(-]$/.test(next.link) &&
    markers.countWords(next.text) <= 3 &&
    (/^(\d+|none|nobody|me)\b\W*$/i.test(next.text) ||
      (namesAnother(next.text, hearing) && next.link !== "-" && !/\b(sorry|thanks)\b/i.test(next.text)));
  if (isLabelled || isCounted || [part.heading, ...opener.map(({ text }) => text)].some(markers.tallies))
    return MERE_MENTION;
  const isAmongCounts = hearing.talk.some(({ text }) => markers.tallies(text));
  if (!data.isBareNumber)
    return isAmongCounts && /^(me|I|\p{L}+)$/u.test(lead) && /[:-]$/.test(link) ? MERE_MENTION : null;
  if (isAmongCounts || (opener.length > 0 && !link.endsWith(":"))) return MERE_MENTION;
  if (opener.length > 0 && !/\b(vot\w+|ballot|mine|my|me|I)\b/i.test(part.text))
    return perhaps(find, hearing);
  const numbers = [find, ...fellowsOf(find, hearing)]
    .filter(({ place }) => place === find.place)
    .map((one) => JSON.stringify(one.data.target));
  if (new Set(numbers).size < numbers.length) return MERE_MENTION;
  // "2 FOR" and "FOR: 2" are how counts are written too.
  const isLikeCount = /^\d+ \p{L}|^\p{L}+: ?\d+\W*$/u.test(find.text);
  return isLikeCount && threadBallot(hearing.game, hearing.post) ? perhaps(find, hearing) : null;
};

/** Its author has not decided. */
const isUndecided: Doubter<WrittenVote> = (find, hearing) => {
  const ballot = ballotFor(hearing.game, find.data, hearing.post);
  if (isVerdict(ballot) || !isUndecidedOn(ballot, hearing)) return null;
  const isOutright =
    (/\bI (hereby )?(vote|abstain)\b/i.test(find.text) && find.mood === "plain") ||
    (isShouted(find) && isWholeSentence(find) && find.isBare);
  if (!isOutright) return TALK;
  // "I was undecided. FOR." has made up its mind.
  const isSaidAfter = hearing.talk.some(({ text, place }) => place >= find.place && markers.disclaims(text));
  return isSaidAfter && find.data.vote.choice !== "abstain"
    ? ask("Your mail also says that you have not decided.", find, hearing)
    : null;
};

/** A yes or a no is a vote only where it can answer nothing else. */
const isLoose: Doubter<WrittenVote> = (find, hearing) => {
  const { game, post, parts } = hearing;
  const { data, part, after } = find;
  if (!data.isLoose || (bareNameIn(data) !== null && ballotsIn(game, bareNameIn(data) ?? "").length === 0))
    return null;
  const isPresent = data.vote.choice === "abstain";
  if (
    data.target !== null ||
    (isPresent && (isShouted(find) || (find.before.length === 0 && threadBallot(game, post))))
  )
    return isPresent || after.length === 0 || isShouted(find) ? null : perhaps(find, hearing);
  const thread = threadBallot(game, post);
  const fellows = fellowsOf(find, hearing);
  if (!thread || post.player === null) return TALK;
  const firm = fellows.filter((one) => !one.data.isLoose);
  // In "Yes, and against #3 too", the thread's own ballot has only the yes.
  const isBesideOthers = firm.every((one) => ballotFor(game, one.data, post) !== thread);
  if (firm.length > 0)
    return isBesideOthers && firm.some(({ text }) => text === find.text) ? perhaps(find, hearing) : TALK;
  // In "Yes, use that", the yes belongs to the other move.
  if (hearing.finds.some(({ type, place }) => type !== find.type && place === find.place) && !isShouted(find))
    return perhaps(find, hearing);
  if (fellows.some((one) => one.place === find.place && bareNameIn(one.data) !== null)) return MERE_MENTION;
  const seconded = stancesIn(after.map(({ text }) => text).join(", "));
  const isSeconded =
    find.opener.length === 0 &&
    after.length === 1 &&
    seconded.length > 0 &&
    seconded.every(({ side, isDenied }) => side === data.vote.choice && !isDenied);
  if (!isWholeSentence(find) && !isSeconded) return isShouted(find) ? perhaps(find, hearing) : TALK;
  const isAlone =
    parts.every((one) => one === part || /^(so )?sorry\b\W*(\p{L}+\W*)?$/iu.test(one.text)) &&
    !find.isReworded &&
    !part.isAnswer;
  if (isVerdict(thread)) return isAlone ? null : TALK;
  if (isAlone && !awaitedOn(game, topicOf(thread)).includes(post.player)) return null;
  return (part.isAnswer || parts.length > 1) && !isShouted(find) ? TALK : perhaps(find, hearing);
};

/** Its "for" or "against" may be an ordinary word. */
const isPreposition: Doubter<WrittenVote> = (find, hearing) => {
  const { after, text, data, opener, part } = find;
  if (isShouted(find) || /\b(vot(e|ing)|abstain)/i.test(text)) return null;
  // "I'm for it" in the midst of an argument is an opinion, though it may be a vote as well.
  if (!find.isBare) {
    const isOpinion =
      /\bI(?: am|'?m)\b/i.test(text) &&
      (hearing.parts.length > 2 ||
        /\bbut\b/.test(after[0]?.link ?? "") ||
        (data.target === null && !threadBallot(hearing.game, hearing.post)));
    return isOpinion ? perhaps(find, hearing) : null;
  }
  const [next] = after;
  if (!/^\W*(for|against)\b/i.test(text)) return null;
  const above = hearing.parts[find.place - 1];
  const isRunOn =
    /^for\b/.test(part.text) &&
    above?.paragraph === part.paragraph &&
    /\p{L}$/u.test(above.text) &&
    hearing.talk.some((one) => one.part === above);
  if (isRunOn) return TALK;
  if (part.text.endsWith(":") || next?.link === ":")
    return data.target === null && /^against/i.test(text) && hearing.parts.length === 1
      ? perhaps(find, hearing)
      : TALK;
  if (next && /^(with|when|once|as long as|until)$/.test(next.link)) return TALK;
  const isTopic = data.target !== null && /^\W*for\b/i.test(text) && fellowsOf(find, hearing).length === 0;
  if (!isTopic || isWholeSentence(find)) return null;
  return opener.length === 0 && /^(-|\(|(, )?(because|since))$/.test(next?.link ?? "") ? null : TALK;
};

/** As a closed or misspelt ballot's name would be written. */
const TITLE =
  /^(?!(Me|Mine|Verdict|Edit|Update|Correction|Anyway|Conclusion|Answer|So|PS)$)(\p{Lu}\p{L}{1,30} ?){1,3}$/u;

const ONCE = "A vote is cast once, with no number of times.";

/** It is not certain which ballot it is on. */
const isAstray: Doubter<WrittenVote> = (find, hearing) => {
  const { game, post } = hearing;
  const { data } = find;
  if (data.sweep) return unclear("The bot cannot tell which votes you mean by that. Name each one.");
  // What stands before it may be the number of its proposal.
  if (data.isMultiple) return find.before.length > 0 ? unclear(ONCE) : ask(ONCE, find, hearing);
  if (data.rival)
    return ask("The bot cannot be sure which vote that is on. Name it if the guess is wrong.", find, hearing);
  if (
    find.part.isSpliced &&
    data.target !== null &&
    /^(for|against|present|abstain|aye|nay) /i.test(find.part.text)
  )
    return unclear(
      "The bot cannot tell which line each vote goes with. Put each vote on one line with its proposal.",
    );
  const label = find.link === ":" && data.target === null ? (find.before.at(-1)?.text ?? "") : "";
  if (TITLE.test(label) && label !== post.player && ballotsIn(game, label).length === 0) {
    const guess = guessFor(game, { ...data, target: { name: label } }, post);
    return unsure(`Nothing open is called "${label}".`, guess);
  }
  const ballot = ballotFor(game, data, post);
  if (!isVerdict(ballot) || ballot.outcome !== "unclear") return null;
  const isIdiom = data.target !== null && "name" in data.target && !/\bvote\b/i.test(find.part.text);
  return isIdiom || ((find.isReworded || find.before.length > 0) && post.isPublic && hearing.talk.length > 0)
    ? TALK
    : ask(ballot.reason, find, hearing);
};

/** The mail has another vote on its ballot. */
const isContradicted: Doubter<WrittenVote> = (find, hearing) => {
  const { game, post } = hearing;
  const ballot = ballotFor(game, find.data, post);
  if (isVerdict(ballot)) return null;
  const others = fellowsOf(find, hearing).filter(({ data, link }) => {
    const its = ballotFor(game, data, post);
    // In "FOR. Change my vote to against old chap", what seems a name may be only more words.
    const mayBeOn =
      its === ballot || (find.data.target === null && isVerdict(its) && its.outcome === "unclear");
    const isRival =
      (data.isLoose ?? false) === (find.data.isLoose ?? false) &&
      bareNameIn(data) !== post.player &&
      !/\b(if|unless)$/.test(link);
    return (
      mayBeOn &&
      isRival &&
      !data.rival &&
      JSON.stringify(voteIn(ballot, data)) !== JSON.stringify(voteIn(ballot, find.data))
    );
  });
  if (others.length === 0) return null;
  const isMenu =
    find.isBare &&
    others.every(({ place }) => place === find.place) &&
    !isWholeSentence(find) &&
    stancesIn(find.part.text).length > 2;
  return isMenu
    ? TALK
    : ask(
        `Your mail has two different votes on ${sayBallot(ballot)}.`,
        hearing.finds.findLast(
          (one): one is Found => one === find || others.some((other) => other === one),
        ) ?? find,
        hearing,
      );
};

const AFTERTHOUGHT =
  /^\W*(actually|sorry|oops|er+m?|um+|oh|hmm*|no|wait|edit|typo|correction|p\.?s|on (reflection|second)|I mean|make that|change that|that should)\b/i;

/** Whatever its words, the author is thinking again. */
const SECOND_THOUGHT = /^\W*(actually|hmm*|on (reflection|second thoughts?))\b.{0,20}\b(I|me|my)\b/i;

/** What follows it takes another side. */
const changesSides: Doubter<WrittenVote> = (find, hearing) => {
  const { game, post } = hearing;
  const ballot = ballotFor(game, find.data, post);
  if (isVerdict(ballot) || ballot.candidates) return null;
  const elsewhere = fellowsOf(find, hearing).filter(({ data }) => !data.isLoose || data.target !== null);
  const until = elsewhere.find(({ place }) => place > find.place)?.place ?? Infinity;
  const sequel = sequelOf(find, hearing).slice(0, until - find.place - Number(find.after.length === 0));
  const turn = sequel
    .filter(
      (text, index) =>
        !(index === 0 && /^yes[.!]*$/i.test(text)) && ballotsIn(game, text).every((one) => one === ballot),
    )
    .filter(
      (text) =>
        AFTERTHOUGHT.test(text) ||
        (/\bI( am|'m)\b|^\W*(not )?\p{L}+\W*$|, not /iu.test(text) && !namesAnother(text, hearing)),
    )
    .findLast((text) => {
      const last = stancesIn(text).at(-1);
      return last ? (last.side === find.data.vote.choice) === last.isDenied : SECOND_THOUGHT.test(text);
    });
  const side = turn === undefined ? undefined : sideStatedIn(turn);
  const isWithdrawn = sequel.some((text) => /\b(rather not|won't) vote\b(?! (for|against)\b)/i.test(text));
  if (turn === undefined && !isWithdrawn) return null;
  // One who abstains may well say what there is to be said on each side.
  if (find.data.vote.choice === "abstain" && !sequel.some((text) => AFTERTHOUGHT.test(text))) return null;
  return unsure(
    "What follows your vote seems to take it back or to correct it.",
    side && guessVote(ballot, { choice: side }, post),
  );
};

/** Its sentence casts it twice. */
const isRepeated: Doubter<WrittenVote> = (find, hearing) => {
  const { game, post, finds } = hearing;
  const ballot = ballotFor(game, find.data, post);
  const isInItsPlace = (other: Found): boolean =>
    other.place === find.place &&
    !other.data.isLoose &&
    (find.data.isLoose === true || finds.indexOf(other) < finds.indexOf(find)) &&
    other.data.vote.choice === find.data.vote.choice &&
    ballotFor(game, other.data, post) === ballot;
  return !isVerdict(ballot) && fellowsOf(find, hearing).some(isInItsPlace) ? TALK : null;
};

export const VOTE_DOUBTS: readonly Doubter<WrittenVote>[] = [
  isName,
  isRepeated,
  isTally,
  isUndecided,
  isLoose,
  isPreposition,
  isAstray,
  isContradicted,
  changesSides,
];

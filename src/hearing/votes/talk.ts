/** Words that are no vote, but show that one was meant. They are never counted, and all other talk gets silence. */

import type { Game } from "../../engine/game.ts";
import { isVerdict, TALK, unclear, type PlayerPost } from "../../engine/move.ts";
import { joinWords } from "../../english/inflection.ts";
import { ballotFor } from "../../procedure/ballots/aim.ts";
import { isOpen, liveBallots, topicOf, type Ballot, type Vote } from "../../procedure/ballots/ballot.ts";
import { threadBallot } from "../../procedure/ballots/targets.ts";
import { vote as voteMove } from "../../procedure/ballots/vote.ts";
import { waysToVote } from "../../procedure/ballots/wording.ts";
import { aboutTalk, unsure, type Doubt } from "../finds/doubt.ts";
import { isFindOf, type Find, type Hearing, type Utterance } from "../finds/find.ts";
import * as markers from "../text/markers.ts";
import type { Part } from "../text/outline.ts";
import { guessVote } from "./guess.ts";
import { ballotsIn, labelledBy } from "./mentions.ts";
import { sideStatedIn, stancesIn } from "./sides.ts";
import type { WrittenVote } from "./words.ts";

const A_FEW_WORDS = 6;
/** With no side among them, more words than this are a remark. */
const A_WORD_OR_TWO = 3;

/** The verb of a vote in the first person, opening a clause. A verb of opinion has to have the ballot as its object. */
const claimsAVote = markers.marker(
  String.raw`(^\W*|[,;:] |\b(so|and|but) )I( hereby| now| also|'ll| will|'m| am| must)? (vote|voting|abstain|abstaining)\b`,
  String.raw`^\W*(I(('m| am) going to)? |gonna )have to (vote|abstain)\b|^\W*my vote( is\b|:)|\b(has|gets) my vote\b`,
  String.raw`\bI (consent|object|oppose|support|approve|reject)(( to| of)? (it|this( one| proposal)?))?[.!]*$`,
);
const changesAVote = markers.marker(
  String.raw`(^\W*|, |\bI )(change|switch|flip|turn|withdraw|retract) (my vote|mine)\b`,
);
const SAME = /\b(same|ditto|likewise|too|also)( goes)?\b/gi;

export function howElse(ballot: Ballot): string {
  const ways = waysToVote(ballot).map(({ body }) => `"${body}"`);
  return `The bot read no vote on ${ballot.name} in that. To vote, write ${joinWords(ways, "or")}`;
}

/** With no `vote` to offer, it says how to vote. Nothing is asked if that is the player's vote already. */
function askAbout(ballot: Ballot, vote: Vote | undefined, { post }: Hearing): Doubt {
  const isOffered = vote && (!ballot.candidates || vote.choice === "candidate" || vote.choice === "abstain");
  if (!isOffered) return unclear(howElse(ballot));
  const guess = guessVote(ballot, vote, post);
  return guess ? unsure(howElse(ballot), guess) : TALK;
}

function voteStatedIn(text: string): Vote | undefined {
  const choice = sideStatedIn(text);
  return choice && { choice };
}

function isUnsettled(text: string): boolean {
  return (
    text.endsWith("?") ||
    [markers.hedges, markers.defers, markers.disclaims, markers.tallies].some((is) => is(text))
  );
}

/** The ballots that the author says they have yet to decide on. Said of none by name, it is said of all. */
export function isUndecidedOn(ballot: Ballot, { game, talk }: Hearing): boolean {
  return talk.some(({ text }) => {
    const named = ballotsIn(game, text);
    const isOfTheRest = /\b(the (others?|rest)|other (two|ones?|proposals?))\b/i.test(text);
    return markers.disclaims(text) && (named.includes(ballot) || (named.length === 0 && !isOfTheRest));
  });
}

/** The ballots that label a line, as in "2: ..." or "Boots - ...". */
function labelOf({ text, part }: Utterance, game: Game): Ballot[] {
  const [, label = ""] = /^(.{1,80}?)(?::| [-–—] )/.exec(text) ?? [];
  const number = /^\d+$/.test(label) ? label : /\d+/.exec(part.marker)?.[0];
  const isVote = label === number || markers.countWords(text) <= 2;
  return labelledBy(game, number !== undefined && isVote ? `#${number}` : label);
}

/** Whether a line has the shape of a vote: its verb, a side in capitals to begin with, or a side and a ballot. */
function isNearlyAVote(utterance: Utterance, game: Game): boolean {
  const { text, part } = utterance;
  if (changesAVote(text) && !markers.hedges(text)) return true;
  if (isUnsettled(part.text) || markers.opensCondition(text) || markers.introduces(part.heading))
    return false;
  const [first] = stancesIn(text);
  if (claimsAVote(text) || !first?.isFirm) return claimsAVote(text);
  const lead = text.slice(0, first.index);
  if (first.isShouted && (!/\p{L}{2}/u.test(lead) || labelOf(utterance, game).length > 0)) return true;
  return markers.countWords(text) <= A_FEW_WORDS && /^(I )?$/.test(lead) && ballotsIn(game, text).length > 0;
}

/** The lines that were meant as votes, and could not be read. */
export function unreadVotes({ game, talk }: Hearing): Utterance[] {
  return talk.filter((utterance) => isNearlyAVote(utterance, game));
}

/** A line about one ballot, among votes on others, as in "FOR, and the same on Boots." */
function isAmongVotes(utterance: Utterance, game: Game): boolean {
  const { text, isBesideMove } = utterance;
  if (isUnsettled(text)) return false;
  const bare = text.replace(SAME, "").replace(/^not\b/i, "");
  const isLikeLabel = (isBesideMove || bare !== text) && labelledBy(game, bare).length > 0;
  const isSided = sideStatedIn(text) !== undefined && ballotsIn(game, text).length > 0;
  return isLikeLabel || isSided || labelOf(utterance, game).length > 0;
}

function askAboutLines(found: readonly Find<WrittenVote>[], hearing: Hearing): Doubt[] {
  const { game, post, talk } = hearing;
  const thread = threadBallot(game, post);
  const voted = found.map(({ data }) => ballotFor(game, data, post));
  const asked = new Map<Ballot, Doubt>();
  for (const utterance of talk) {
    if (!isNearlyAVote(utterance, game) && !(found.length > 0 && isAmongVotes(utterance, game))) continue;
    const { text, place, part } = utterance;
    const named = [labelOf(utterance, game), ballotsIn(game, text), labelledBy(game, part.heading)];
    const ballots = named.find(({ length }) => length > 0) ?? (thread && !isVerdict(thread) ? [thread] : []);
    const earlier = found.findLast((find) => find.place <= place)?.data.vote;
    const isSame = text.search(SAME) >= 0 && labelledBy(game, text.replace(SAME, "")).length > 0;
    // A long line says more than its side, and may say which ballots it is not for.
    const isSimple = markers.countWords(text) <= A_FEW_WORDS + 2 && !/\b(if|unless|any|except)\b/i.test(text);
    const vote = isSame ? earlier : isSimple ? voteStatedIn(text) : undefined;
    for (const ballot of ballots)
      if (!voted.includes(ballot) && !isUndecidedOn(ballot, hearing))
        asked.set(ballot, askAbout(ballot, vote, hearing));
  }
  return [...asked.values()];
}

function candidateIn(text: string, { candidates }: Ballot, author: string): Vote | undefined {
  const words = text.split(/[^\p{L}\p{N}]+/u);
  const [player, other] = (candidates ?? []).filter((name) =>
    name === author ? /^\W*(me|myself)\b/i.test(text) : words.includes(name),
  );
  return player === undefined || other !== undefined || /\bnot?\b|n't|\bbut\b/i.test(text)
    ? undefined
    : { choice: "candidate", player };
}

/** A reply of a few words from one whose vote is awaited, or who says that they have changed their mind. */
function askAboutReply(hearing: Hearing, player: string): Doubt[] {
  const { game, post, parts, talk } = hearing;
  const ballot = threadBallot(game, post);
  if (!ballot || isVerdict(ballot) || !isOpen(ballot) || ballot.tie) return [];
  const isOpenedWithVote = /^[+-]1(?!\w|[.-]\d)/.test(parts[0]?.text ?? "");
  const said = parts.slice(0, isOpenedWithVote ? 1 : undefined).map(({ text }) => text);
  const text = said.join(" ");
  const isShort = markers.countWords(text) <= A_FEW_WORDS && talk.length >= said.length;
  if (!isShort || said.some(isUnsettled) || markers.hasLink(text)) return [];
  const vote = candidateIn(text, ballot, player) ?? voteStatedIn(text);
  const stances = stancesIn(text);
  const isRethought = /\bchanged my mind\b/i.test(text) || stances.some(({ isFirm }) => isFirm);
  // Words under a quotation answer that, and thanks answer a favour.
  const isOnBallot = ({ quote }: Part): boolean =>
    quote === "" ||
    ballotsIn(game, quote).includes(ballot) ||
    stancesIn(quote).some(({ isShouted }) => isShouted);
  const isToAnother = /^thank/i.test(text) || !parts.every(isOnBallot);
  const isTerse = markers.countWords(text) <= A_WORD_OR_TWO && !isToAnother;
  const mayAnswerIt = vote !== undefined || stances.length > 0 || isTerse;
  if (!isRethought && (!mayAnswerIt || parts.some(({ isAnswer }) => isAnswer))) return [];
  const isAwaited =
    ballot.procedure.electorate.includes(player) && (!ballot.votes.has(player) || isRethought);
  return isAwaited ? [aboutTalk(topicOf(ballot), askAbout(ballot, vote, hearing))] : [];
}

export function overhearVotes(hearing: Hearing): Doubt[] {
  const { game, post, finds } = hearing;
  if (post.player === null || liveBallots(game).length === 0) return [];
  const found = finds.filter((find) => isFindOf(voteMove, find));
  const lines = askAboutLines(found, hearing);
  return lines.length > 0 || finds.length > 0 ? lines : askAboutReply(hearing, post.player);
}

/** A reply that seems empty, or a mail client's recall of a vote, may have been meant as a move. */
export function nudgeVoter(game: Game, post: PlayerPost): Doubt | null {
  const { words, player, subject } = post;
  const [, recalled] = /^(?:recall|rappel|r[üu]ckruf|recuperar)\s?:\s*(?:re:\s*)*(.+)$/i.exec(subject) ?? [];
  if (words !== "" && recalled === undefined) return null;
  const ballot = threadBallot(game, recalled === undefined ? post : { ...post, subject: recalled });
  if (!ballot || isVerdict(ballot) || !isOpen(ballot) || !ballot.procedure.electorate.includes(player))
    return null;
  if (recalled !== undefined && ballot.votes.has(player))
    return unsure(
      "Recalling a mail does not take back the vote in it. Your vote stands until you send another.",
      guessVote(ballot, { choice: "abstain" }, post),
    );
  // Only on the list, where no autoresponder will answer the hint in its turn.
  const hint = "The bot found only quoted text in your reply. If you meant to vote, write above the quote.";
  return words === "" && post.isPublic ? aboutTalk(topicOf(ballot), unclear(hint)) : null;
}

/** Talk that may have been meant as a vote. It is never counted, and never passed over. */

import * as cues from "../../engine/post/cues.ts";
import type { Game } from "../../engine/game.ts";
import { namesAnother } from "../../engine/post/checks.ts";
import {
  faintly,
  isVerdict,
  unclear,
  type Find,
  type Hearing,
  type PlayerPost,
  type Remark,
  type Verdict,
} from "../../engine/post/move.ts";
import { joinWords } from "../../language/inflection.ts";
import { ballotFor } from "./aim.ts";
import { isOpen, liveBallots, type Ballot, type Side, type Vote } from "./ballot.ts";
import { guessVote } from "./guess.ts";
import { leaningOf, opposite, stancesIn, type Leaning } from "./leanings.ts";
import { ballotsIn, mentionsIn } from "./mentions.ts";
import { clueTo } from "./situate.ts";
import { threadBallot } from "./targets.ts";
import type { Voting } from "./vote-words.ts";
import { waysToVote } from "./wording.ts";

const MOST_WORDS_IN_A_CHOICE = 8;

export function howElse({ candidates, ...ballot }: Ballot): string {
  const ways = candidates
    ? joinWords(
        waysToVote({ candidates, ...ballot }).map(({ body }) => `"${body}"`),
        "or",
      )
    : "FOR, AGAINST or ABSTAIN.";
  return `That might be a vote, or only talk. To vote, reply with ${ways}`;
}

const isUnreal = cues.cue(
  String.raw`\b(would(?! like)|wouldn't|could(?!n't care)|should|I'd(?! like| better)|if(?! (I'm|I am) honest)|unless|whether|whoever|were|voted|was|had|did|used to|last (time|week|game|round|year)|means?|counts? as|word|how|why(?! not)|needs?|tends?|always|usually)\b`,
);
const isOfOthers = cues.cue(
  String.raw`\b(he|she|they|people|every(one|body)|some(one|body)|any(one|body)|no(body| one)|those|who|others|players|folks|majority|votes|voters|arguments?|case|reasons?|points?|we(?!'?ll)|your|you(?!('ve| have)? (got|have|won|convinced|persuaded|talked|can (count|put|have))))\b|\b(\d+|one|two|three|four|five) (votes? )?(for|against|present|ayes?|nays?)\b`,
);
const isOwn = cues.cue(String.raw`\b(I|I'm|im|me|my|mine)\b`);

/** The clauses of a remark in which its author speaks for themselves, of now and in earnest. */
function avowedIn({ text, part }: Remark, hearing: Hearing): string[] {
  const isRequest = /^\W*(can|could|would|will) (you|I|the bot)\b|, (can|could|would|will) you\?$/i.test(
    text,
  );
  if ((part.text.endsWith("?") && !isRequest) || cues.reports(part.heading) || cues.tallies(part.heading))
    return [];
  if (cues.opensCondition(text) || cues.opensCondition(part.heading) || cues.tallies(text)) return [];
  return text
    .slice(0, 600)
    .split(/;|,? \b(?:but|so(?! (?:do|am) I)|because|though|although)\b| [-–—] /i)
    .filter((clause) => {
      if (/\bso (do|am) I\b/i.test(clause)) return true;
      if (isRequest) return /\b(me|my|mine)\b/i.test(clause);
      const upTo = clause.slice(0, (stancesIn(clause).at(-1)?.index ?? clause.length) + 12);
      const own = upTo.split(/[,:]/).at(-1) ?? "";
      if (
        cues.hedges(clause) ||
        cues.defers(clause) ||
        isUnreal(own) ||
        /\b(if|unless|until|once|when)\b(?! (I'm|I am) honest)/i.test(clause)
      )
        return false;
      const isTheirs =
        isOfOthers(own) || namesAnother(own, hearing) || (/:/.test(upTo) && namesAnother(upTo, hearing));
      return (
        !isTheirs ||
        /\b(me|my vote|mine|so (do|am) I|as \p{L}+)\b/iu.test(clause) ||
        (isOwn(own) && !isOfOthers(own) && /^\W*I\b(?! (think|hear|see|bet|know|suspect|doubt))/i.test(own))
      );
    });
}

function sideOf(vote: Vote | undefined): Side | undefined {
  return vote && !("player" in vote) ? vote.choice : undefined;
}

function voteMeant(
  leaning: Leaning,
  ballot: Ballot,
  { text, part }: Remark,
  earlier: Side | undefined,
  hearing: Hearing,
): Side | undefined {
  const standing = sideOf(ballot.votes.get(hearing.post.player ?? ""));
  if (leaning === "change") return standing && opposite(standing);
  if (leaning === "some") return standing ? undefined : "for";
  if (leaning !== "same") return leaning;
  const followed = [...ballot.votes].find(([voter]) => !ballot.procedure?.isSecret && text.includes(voter));
  return (
    earlier ??
    sideOf(followed?.[1]) ??
    stancesIn(part.quote.slice(-400)).at(-1)?.side ??
    (standing ? undefined : "for")
  );
}

/** In "for #1 but not #3", the second ballot is most likely meant to get the other side. */
function exceptedIn(
  clause: string,
  remark: Remark,
  earlier: Side | undefined,
  { game }: Hearing,
): Side | undefined {
  const isExcepted = remark.isBesideMove && /^\W*not\b/i.test(clause) && cues.countWords(clause) <= 4;
  return isExcepted && earlier && ballotsIn(game, clause).length > 0 ? opposite(earlier) : undefined;
}

/** What a clause is about: what it names, or what it stands under, or its thread. */
function subjectsOf(clause: string, remark: Remark, hearing: Hearing): readonly Ballot[] {
  const { game, post } = hearing;
  const thread = threadBallot(game, post);
  const named = mentionsIn(game, clause).map(({ ballot }) => ballot);
  if (named.length > 0) return [...new Set(named)];
  if (
    /\b(all (three|four|\d|of them)|the lot|everything|across the board|the rest|the others|other two)\b/i.test(
      clause,
    )
  )
    return liveBallots(game).filter((ballot) => isOpen(ballot) && !ballot.candidates);
  const numbered = liveBallots(game).filter(
    ({ number }) => !thread && new RegExp(`(?<![\\w+-])${number}\\b`).test(clause),
  );
  const inSentence = thread ? [] : ballotsIn(game, remark.text);
  const clue = clueTo({ ...remark, before: [] }, hearing);
  if (clue?.isCertain || numbered.length + inSentence.length > 0)
    return [numbered, inSentence, clue?.ballots ?? []].find(({ length }) => length > 0) ?? [];
  if (thread) return isVerdict(thread) ? [] : [thread];
  return clue?.ballots ?? (post.topic === null ? ballotsIn(game, post.subject) : []);
}

/** The ballots that the author says they have yet to decide on. Said of none by name, it is said of all. */
export function isUndecidedOn(ballot: Ballot, { game, talk }: Hearing): boolean {
  return talk.some(({ text }) => {
    const named = ballotsIn(game, text);
    const isOfTheRest = /\b(the (others?|rest)|other (two|ones?|proposals?))\b/i.test(text);
    return cues.disclaims(text) && (named.includes(ballot) || (named.length === 0 && !isOfTheRest));
  });
}

export function overhearVotes(found: readonly Find<Voting>[], hearing: Hearing): Verdict[] {
  const { game, post, talk } = hearing;
  if (post.player === null || liveBallots(game).length === 0) return [];
  const voted = found.map(({ data }) => ballotFor(game, data, post));
  const heard = new Map<Ballot, Side | undefined>();
  for (const remark of talk.slice(0, 40)) {
    const earlier = sideOf(found.findLast(({ place }) => place <= remark.place)?.data.vote);
    for (const whole of avowedIn(remark, hearing)) {
      const clauses =
        stancesIn(whole).length > 1 && ballotsIn(game, whole).length > 1 ? whole.split(/,| and /) : [whole];
      for (const clause of clauses) {
        const leaning = leaningOf(clause) ?? exceptedIn(clause, remark, earlier, hearing);
        if (!leaning) continue;
        for (const ballot of subjectsOf(clause, remark, hearing)) {
          const isVague = leaning === "change" || leaning === "some" || leaning === "same";
          if (!voted.includes(ballot) && !isUndecidedOn(ballot, hearing) && !(isVague && heard.has(ballot)))
            heard.set(ballot, voteMeant(leaning, ballot, remark, earlier, hearing));
        }
      }
    }
  }
  return [...heard].map(([ballot, side]) => {
    if (ballot.candidates && side !== "abstain") return unclear(howElse(ballot));
    return faintly(howElse(ballot), side && guessVote(ballot, { choice: side }, post));
  });
}

/** A short reply to an election that names a candidate, from one who has yet to vote. */
export function overhearCandidate(found: readonly Find<Voting>[], hearing: Hearing): Verdict[] {
  const { game, post, talk } = hearing;
  const ballot = threadBallot(game, post);
  const isShort = cues.countWords(post.words) <= MOST_WORDS_IN_A_CHOICE && !post.words.includes("?");
  if (!ballot || isVerdict(ballot) || found.length > 0 || !isShort || ballot.votes.has(post.player ?? ""))
    return [];
  const words = talk[0]?.text.split(/[^\p{L}\p{N}]+/u) ?? [];
  const player = ballot.candidates?.find((name) => words.includes(name) && name !== post.player);
  return player === undefined
    ? []
    : [unclear(howElse(ballot), guessVote(ballot, { choice: "candidate", player }, post))];
}

/** A reply that seems empty, or a mail client's recall of a vote, may have been meant as a move. */
export function nudgeVoter(game: Game, post: PlayerPost): Verdict | null {
  const { words, player, subject } = post;
  const [, recalled] = /^(?:recall|rappel|r[üu]ckruf|recuperar)\s?:\s*(?:re:\s*)*(.+)$/i.exec(subject) ?? [];
  if (words !== "" && recalled === undefined) return null;
  const ballot = threadBallot(game, recalled === undefined ? post : { ...post, subject: recalled });
  if (!ballot || isVerdict(ballot) || !isOpen(ballot) || !ballot.procedure.electorate.includes(player))
    return null;
  if (recalled !== undefined && ballot.votes.has(player))
    return unclear(
      "Recalling a mail does not take back the vote in it. Your vote stands until you send another.",
      guessVote(ballot, { choice: "abstain" }, post),
    );
  // Only on the list, where no autoresponder will answer the hint in its turn.
  return words === "" && post.isPublic
    ? unclear("The bot found only quoted text in your reply. If you meant to vote, write above the quote.")
    : null;
}

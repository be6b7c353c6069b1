/** What a vote is on when its own words do not say: its list number, heading, quote or the talk before it. */

import { isVerdict } from "../../engine/move.ts";
import { ballotFor } from "../../procedure/ballots/aim.ts";
import { isOpen, liveBallots, type Ballot } from "../../procedure/ballots/ballot.ts";
import { threadBallot, type Target } from "../../procedure/ballots/targets.ts";
import { isFindOf, type Find, type Hearing } from "../finds/find.ts";
import { withLink, type Fragment } from "../text/fragments.ts";
import { opensCondition, repairs, rethinks, undoes } from "../text/markers.ts";
import { ballotsIn, labelledBy, mentionsIn } from "./mentions.ts";
import { unreadVotes } from "./talk.ts";
import { MYSELF, type WrittenVote } from "./words.ts";

/** Certain, or only a rival to the thread's ballot. */
interface Clue {
  readonly ballots: readonly Ballot[];
  readonly isCertain: boolean;
}

type Finder = (find: Pick<Find, "part" | "place" | "before">, hearing: Hearing) => Clue | undefined;

const COMPARISON = /\b(unlike|than|like|with|to|from|after|and|as|of|beats?|not)\W+(the |\p{L}+'s )?$/iu;

function targetOf({ number, name }: Ballot): Target {
  return number === null ? { name } : { number };
}

function certainly(ballots: readonly Ballot[]): Clue | undefined {
  return ballots.length > 0 ? { ballots, isCertain: true } : undefined;
}

/** Prose that turns to another ballot, and does not just compare the thread's with it. */
function turnsTo(text: string, { game, post }: Hearing): Clue | undefined {
  const thread = threadBallot(game, post);
  const mentions = mentionsIn(game, text).filter(
    ({ index, isPointed }) =>
      !thread || ((isPointed || index === 0) && !COMPARISON.test(text.slice(Math.max(0, index - 30), index))),
  );
  const ballots = [...new Set(mentions.map(({ ballot }) => ballot))];
  if (ballots.length === 0) return undefined;
  if (ballots.length === 1) return { ballots, isCertain: !thread || ballots[0] === thread };
  const last = ballots.filter((ballot) => ballot === mentions.at(-1)?.ballot);
  return thread && !isVerdict(thread) && ballots.includes(thread) && last[0] === thread
    ? certainly(last)
    : { ballots: last, isCertain: false };
}

const inOwnSentence: Finder = ({ before }, hearing) => {
  const [label] = before.map(({ text }) => labelledBy(hearing.game, text)).filter(({ length }) => length > 0);
  const text = before.map(withLink).join(", ");
  const clue = certainly(label ?? []) ?? turnsTo(text, hearing);
  // Among several votes, "Boots are too dear, so AGAINST" is on what it begins with. Alone, it may be on its thread.
  const isSubject =
    mentionsIn(hearing.game, text)[0]?.index === 0 && ballotsIn(hearing.game, text).length === 1;
  return clue && { ...clue, isCertain: clue.isCertain || (isSubject && hearing.finds.length > 1) };
};

const byListNumber: Finder = ({ part }, { game, parts, finds }) => {
  const number = Number(/\d+/.exec(part.marker)?.[0]);
  const ballots = liveBallots(game).filter((ballot) => ballot.number === number);
  const hasVote = (index: number): boolean =>
    finds.some(
      ({ place }) =>
        parts[place]?.paragraph === parts[index]?.paragraph &&
        (place === index ||
          (place > index && parts.slice(index + 1, place + 1).every(({ marker }) => marker === ""))),
    );
  // The numbers of a list of points are not the numbers of proposals.
  const isOfVotes = parts.every(({ marker }, index) => !/\d/.test(marker) || hasVote(index));
  return ballots.length > 0 ? { ballots, isCertain: isOfVotes } : undefined;
};

/** The sentences before it, back to the last move or the top of its stretch. */
const inTalkBefore: Finder = ({ part, place }, hearing) => {
  const { game, parts, finds } = hearing;
  const from = (finds.findLast((find) => find.place < place)?.place ?? -1) + 1;
  const earlier = parts.slice(Math.max(from, place - 8), place).filter(({ quote }) => quote === part.quote);
  for (const { text, paragraph } of earlier.toReversed()) {
    const label =
      certainly(labelledBy(game, text)) ??
      certainly(labelledBy(game, /^[^:–—]{1,80}?(?=:| [-–—] )/.exec(text)?.[0] ?? ""));
    const clue = label ?? turnsTo(text, hearing);
    const isOwnTopic =
      finds.length > 1 && paragraph === part.paragraph && mentionsIn(game, text)[0]?.index === 0;
    if (clue) return { ...clue, isCertain: clue.isCertain || isOwnTopic };
  }
  return undefined;
};

const underHeading: Finder = ({ part }, hearing) =>
  certainly(labelledBy(hearing.game, part.heading)) ?? turnsTo(part.heading, hearing);

const LISTED = /^\W*(proposal|motion)? ?#\d+\b/i;

const underQuote: Finder = ({ part: { quote } }, hearing) => {
  const { game, post } = hearing;
  const lines = quote.split("\n").filter((line) => line.trim() !== "");
  const listed = lines.flatMap((line) =>
    LISTED.test(line) ? ballotsIn(game, line).slice(0, 1) : labelledBy(game, line),
  );
  const thread = threadBallot(game, post);
  if (listed.length > 0 && (lines.length <= 4 || !thread)) {
    return { ballots: listed.slice(-1), isCertain: new Set(listed).size === 1 };
  }
  return thread && !isVerdict(thread) && ballotsIn(game, quote).includes(thread)
    ? undefined
    : turnsTo(quote, hearing);
};

/** The nearest clue to what some words are about. */
function clueTo(find: Parameters<Finder>[0], hearing: Hearing): Clue | undefined {
  const clues = [inOwnSentence, byListNumber, inTalkBefore, underHeading, underQuote];
  let rival: Clue | undefined;
  for (const finder of clues) {
    const clue = finder(find, hearing);
    if (clue?.isCertain && (!rival || rival.ballots[0] === clue.ballots[0])) return clue;
    rival ??= clue;
  }
  return rival;
}

/** The ballots that "both" or "all" stands for. */
function sweptBy(find: Find<WrittenVote>, others: readonly Find<WrittenVote>[], hearing: Hearing): Ballot[] {
  const { game, post } = hearing;
  const { count = null, ownedBy, isRest } = find.data.sweep ?? {};
  const open = liveBallots(game).filter(
    (ballot) =>
      isOpen(ballot) &&
      !ballot.candidates &&
      !ballot.tie &&
      ballot.procedure.electorate.includes(post.player ?? "") &&
      ballot.raisedAt <= (post.held?.since ?? post.answersLetterOf ?? Infinity) &&
      (ownedBy ?? ballot.mover) === ballot.mover,
  );
  const named = others.flatMap(({ data }) => (data.sweep ? [] : ballotFor(game, data, post)));
  // "The rest" is not known while any other vote, or an exception, is unread.
  const isExcepted = hearing.talk.some(({ text }) =>
    /^\W*(except|apart from|other than|but not)\b/i.test(text),
  );
  const isUnplaced = named.some((one) => isVerdict(one) && one.outcome === "unclear");
  if (isExcepted || isUnplaced || unreadVotes(hearing).length > 0) return [];
  const said = [
    ...hearing.parts.slice(0, find.place).map(({ text }) => text),
    ...find.before.map(({ text }) => text),
  ];
  const spokenOf = [said.slice(-3).join(" "), find.part.quote, post.subject].map((text) =>
    ballotsIn(game, text).filter(({ mover }) => (ownedBy ?? mover) === mover),
  );
  // With nothing named beside it, "the rest" is what its author has yet to vote on.
  const isDone = ({ votes }: Ballot): boolean =>
    isRest === true && named.length === 0 && votes.has(post.player ?? "");
  const rest = open.filter((ballot) => !named.includes(ballot) && !isDone(ballot));
  if (count === null) return rest;
  return [...spokenOf, open, rest].find(({ length }) => length === count) ?? [];
}

/** Talk of another ballot neither hedges this vote nor is a part of it. */
function withoutOthers(fragments: readonly Fragment[], own: Ballot, { game }: Hearing): Fragment[] {
  return fragments.filter((fragment) => {
    const text = withLink(fragment);
    const ballots = ballotsIn(game, text);
    const isBinding =
      opensCondition(text) ||
      repairs(text) ||
      undoes(text) ||
      /\b(except|or|not|apart|bar)\b/i.test(text.slice(0, 12));
    return ballots.length === 0 || ballots.includes(own) || isBinding;
  });
}

function aimed(find: Find<WrittenVote>, hearing: Hearing): WrittenVote[] {
  const { data } = find;
  const { target, vote, sweep } = data;
  if (target && "name" in target && target.name === MYSELF)
    return [{ ...data, target: { name: hearing.post.player ?? "" } }];
  // The 2 of "AGAINST * 2" is no proposal.
  if (/^[^*]*\p{L} ?\* ?\d+\W*$/u.test(find.text)) return [{ vote, target: null, isMultiple: true }];
  if (target || sweep) return [data];
  const clue = clueTo(find, hearing);
  const [first] = clue?.ballots ?? [];
  if (
    !clue ||
    !first ||
    (first === threadBallot(hearing.game, hearing.post) && clue.ballots.length === 1) ||
    (first.candidates && vote.choice !== "abstain")
  )
    return [data];
  return clue.isCertain
    ? clue.ballots.map((ballot) => ({ ...data, target: targetOf(ballot) }))
    : [{ ...data, rival: targetOf(first) }];
}

/** A vote that names nothing, after one that does, may be a correction of that one. */
function afterNamedVote(
  { data, place, part }: Find<WrittenVote>,
  others: readonly Find<WrittenVote>[],
  { game, post }: Hearing,
): WrittenVote {
  const rival = others.findLast((other) => other.place <= place && other.data.target && !other.data.isLoose)
    ?.data.target;
  if (!rival || data.target || data.sweep || data.rival) return data;
  const thread = threadBallot(game, post);
  const isOnThread =
    thread && (!rethinks(part.text) || thread === ballotFor(game, { ...data, target: rival }, post));
  return isOnThread ? data : { ...data, rival };
}

export function situate(find: Find<WrittenVote>, hearing: Hearing): Find<WrittenVote>[] {
  const others = hearing.finds.flatMap((one) =>
    one === find || !isFindOf(find.type, one) ? [] : aimed(one, hearing).map((data) => ({ ...one, data })),
  );
  const swept = find.data.sweep ? sweptBy(find, others, hearing) : [];
  const votings =
    swept.length > 0
      ? swept.map((ballot) => ({ vote: find.data.vote, target: targetOf(ballot) }))
      : aimed(find, hearing).map((data) => afterNamedVote({ ...find, data }, others, hearing));
  return votings.map((data) => {
    const ballot = ballotFor(hearing.game, data, hearing.post);
    if (isVerdict(ballot) || swept.length > 0) return { ...find, data };
    return {
      ...find,
      data,
      after: withoutOthers(find.after, ballot, hearing),
      opener: withoutOthers(find.opener, ballot, hearing),
    };
  });
}

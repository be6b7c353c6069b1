import { aside, excerpt, list, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import {
  changeRules,
  foresee,
  outdatedRule,
  type Revision,
  type RuleChange,
} from "../../engine/law/enactment.ts";
import { sayRule, type Rule } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { isActive, playerNames } from "../../engine/roster.ts";
import { SHORTEST_WINDOW } from "../../engine/time/time-limit.ts";
import { joinWords } from "../../language/inflection.ts";
import { isSecretBallot } from "../ballots/secrecy.ts";
import { barsTo, isEntrenching } from "../rulebook/entrenchment.ts";
import { testsFor } from "./change-thresholds.ts";
import { weighing } from "./voting-power.ts";
import { sayBallot, topicOf, type Procedure, type Result, type Test } from "../ballots/ballot.ts";
import { votesNeeded } from "../ballots/bar.ts";
import { asTest } from "../ballots/kind.ts";
import { electorateFor, lapse, openBallot, type Terms } from "../ballots/lifecycle.ts";
import { votingTime } from "../ballots/settings.ts";
import { subjectOf } from "../ballots/wording.ts";
import { settingNow, variantNow } from "../programs/settings.ts";
import { hasNoVote } from "../restrictions/gate.ts";
import { adoption, denial, fewestInFavour, quorum, voters } from "./adoption-settings.ts";
import { compile, type Draft } from "./compile.ts";
import { preview } from "./preview.ts";
import {
  liveProposals,
  proposalEnded,
  proposalFrozen,
  queueChanged,
  table,
  type LiveProposal,
} from "./proposal.ts";
import { concurrency } from "./table-settings.ts";

/** How the rules now have a proposal by this player counted. */
export function proposalTerms(
  game: Game,
  proponent: string,
  deed: "vote-on-proposals" | "vote-on-motions" = "vote-on-proposals",
  ownTest?: Test,
): Omit<Terms, "length"> & Pick<Procedure, "electorate"> {
  const { law } = game;
  const toPass = ownTest ?? asTest(variantNow(game, adoption) ?? law.require(adoption));
  const mayEverVote = (name: string): boolean =>
    name !== proponent || !(toPass.bar.othersOnly || law.get(voters, "proponent"));
  const isBarred = (name: string): boolean => ["vote", deed].some((one) => hasNoVote(game, name, one));
  const electorate = electorateFor(game, toPass, proponent).filter(
    (name) => mayEverVote(name) && !isBarred(name) && (!law.get(voters, "inactive") || isActive(game, name)),
  );
  const [toFail, floor, turnout] = [
    settingNow(game, denial),
    settingNow(game, fewestInFavour),
    settingNow(game, quorum),
  ];
  const mostPossible = playerNames(game).filter(mayEverVote).length;
  return {
    electorate,
    toPass,
    toFail: toFail ? asTest(toFail) : null,
    fewestInFavour: floor
      ? { votes: Math.min(floor.value.votes, mostPossible), rule: floor.rule, source: floor.source }
      : null,
    quorum: turnout
      ? {
          votes: votesNeeded(turnout.value.bar, electorate.length),
          rule: turnout.rule,
          source: turnout.source,
        }
      : null,
  };
}

export function freeze(play: Play, number: number, { changes, orders }: Draft): void {
  play.record(proposalFrozen, { number, changes, orders });
}

/** All that the rules say of this proposal's vote, but its length. */
function termsFor(
  game: Game,
  { proposal, ballot }: LiveProposal,
  { outcome, orders }: Draft,
): Omit<Terms, "length"> {
  const { own, also } = testsFor(game, outcome.revisions, orders.length > 0);
  const terms = proposalTerms(game, proposal.proponent, "vote-on-proposals", own);
  const alsoToPass = also.map((test) => ({
    ...test,
    voters: electorateFor(game, test, proposal.proponent).filter((name) => terms.electorate.includes(name)),
  }));
  return {
    ...terms,
    ...weighing(game, terms.electorate),
    ...(alsoToPass.length > 0 && { alsoToPass }),
    ...(isSecretBallot(game, ballot) && { isSecret: true }),
  };
}

export function openVote(play: Play, { proposal, ballot }: LiveProposal, draft: Draft): void {
  const { length, fromRecording } = (variantNow(play, votingTime) ?? play.law.require(votingTime)).value;
  const spent = fromRecording ? play.at - proposal.recordedAt : 0;
  const terms = {
    ...termsFor(play, { proposal, ballot }, draft),
    length: Math.max(SHORTEST_WINDOW, play.law.lengthOf(length) - spent),
  };
  freeze(play, proposal.number, draft);
  openBallot(
    play,
    ballot,
    terms,
    `The vote on ${proposal.proponent}'s ${sayBallot(ballot)} is open.`,
    preview(play, draft, proposal.text),
  );
}

export function hasRoomInVoting(game: Game): boolean {
  const inVoting = [...game.get(table).live.values()].filter(({ frozen }) => frozen !== null).length;
  return inVoting < (game.law.get(concurrency)?.value.most ?? Infinity);
}

function tellOfProblems(play: Play, { proposal, ballot }: LiveProposal, lead: string, draft: Draft): void {
  const advice: Block[] =
    draft.problems.length > 0 ? [`Mend it under the subject "Amended Proposal: ${proposal.name}".`] : [];
  play.tell(
    { player: proposal.proponent },
    {
      topic: topicOf(ballot),
      subject: subjectOf("Check your proposal", ballot),
      blocks: [lead, ...advice, ...preview(play, draft, proposal.text)],
    },
  );
}

/** Opens the vote that has waited longest, if there is now room for it. */
export function startNextInQueue(play: Play): void {
  const [number] = play.get(table).queue;
  if (number === undefined || !hasRoomInVoting(play)) return;
  const next = liveProposals(play).find(({ proposal }) => proposal.number === number);
  if (!next) return;
  const draft = compile(play, next.proposal.text, next.proposal.proponent);
  if (draft.problems.length === 0) return openVote(play, next, draft);
  play.record(queueChanged, { number, isQueued: false });
  tellOfProblems(
    play,
    next,
    `The vote on your ${sayBallot(next.ballot)} was due to start, but it no longer fits the rules.`,
    draft,
  );
}

/** A rule numbered below `firstNew` that is enacted has been in force before. */
export function sayRevisions(revisions: readonly Revision[], firstNew: number = 0): Block[] {
  const enacted = ({ number }: Rule): string => ((number ?? 0) < firstNew ? "is back in force" : "is new");
  const amended = (rule: Rule, previous: Rule | null): string =>
    joinWords([
      ...(rule.number === previous?.number ? [] : [`is now rule ${rule.number}`]),
      ...(rule.isImmutable === previous?.isImmutable
        ? []
        : [`is now ${rule.isImmutable ? "immutable" : "mutable"}`]),
      rule.text === previous?.text && rule.isImmutable !== previous.isImmutable ? "still reads" : "now reads",
    ]);
  const kept = revisions.filter(({ change }) => change !== "repealed");
  return [
    ...kept.flatMap(({ change, rule, previous }) => [
      `${sayRule(previous ? { ...rule, number: previous.number } : rule)} ${change === "enacted" ? enacted(rule) : amended(rule, previous)}:`,
      excerpt(rule.text),
    ]),
    ...list(
      revisions.flatMap(({ change, rule }) =>
        change === "repealed" ? [`${sayRule(rule)} is repealed.`] : [],
      ),
    ),
  ];
}

/** Why changes that were voted for cannot be made after all. */
function hitchIn(game: Game, changes: readonly RuleChange[]): string | undefined {
  const outdated = outdatedRule(game, changes);
  if (outdated !== undefined)
    return `But rule ${outdated} changed as the vote closed, so the proposal lapses.`;
  const [bar] = isEntrenching(game.law) ? barsTo(game, foresee(game, changes, null)) : [];
  return bar && `But the rules have changed since the vote opened, so the proposal lapses. ${bar}`;
}

/** Makes an accepted proposal's changes. Its orders, and all rewards, follow from the event that ends it. */
export function endProposal(play: Play, result: Result): void {
  const proposal = play.get(table).live.get(result.number ?? 0);
  if (!proposal) return;
  const { number, name, proponent, frozen } = proposal;
  const hitch = frozen && result.outcome === "passed" ? hitchIn(play, frozen.changes) : undefined;
  const adopted = result.outcome === "passed" && hitch === undefined ? frozen : null;
  const notice = { topic: topicOf(result), subject: subjectOf("Result of", result) };
  if (adopted) {
    const cause = { kind: "proposal", number, name, by: proponent } as const;
    play.postscript({
      ...notice,
      blocks: sayRevisions(changeRules(play, adopted.changes, cause, play.law.require(adoption).rule)),
    });
  } else if (hitch !== undefined) play.postscript({ ...notice, blocks: [aside(hitch)] });
  const outcome = hitch === undefined ? result.outcome : "lapsed";
  const { votes, timedOut, id: ballot, order, isSecret } = result;
  play.record(proposalEnded, {
    number,
    ballot,
    proponent,
    outcome,
    votes,
    timedOut,
    order,
    ...(isSecret && { isSecret }),
    wasInVoting: frozen !== null,
    orders: [...(adopted?.orders ?? [])],
  });
}

/** A vote is on exact words, so it cannot outlast them; a tabled proposal can be looked at again. */
export function heedRuleChange(play: Play, changed: number | null): void {
  for (const live of liveProposals(play)) {
    const { proposal, ballot } = live;
    if (changed === null || !proposal.targets.includes(changed)) continue;
    if (proposal.frozen) lapse(play, ballot, `rule ${changed} changed during the vote`);
    else if (!play.letters.some(({ to, topic }) => to !== null && topic === topicOf(ballot))) {
      const lead = `Rule ${changed} has changed under your ${sayBallot(ballot)}, which is still on the table. Here is how it now stands.`;
      tellOfProblems(play, live, lead, compile(play, proposal.text, proposal.proponent));
    }
  }
}

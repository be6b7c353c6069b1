import { aside, excerpt, list, type Block } from "../../engine/document.ts";
import { Game } from "../../engine/game.ts";
import {
  changeRules,
  foresee,
  outdatedRule,
  type Revision,
  type RuleChange,
} from "../../engine/law/enactment.ts";
import { laidOut } from "../../engine/law/lines.ts";
import { sayRule, type Rule } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { markOf } from "../../engine/sight.ts";
import { joinWords } from "../../english/inflection.ts";
import { settingIn } from "../../world/scene/settings.ts";
import { sayBallot, topicOf, type Result } from "../ballots/ballot.ts";
import { lapse } from "../ballots/lifecycle.ts";
import { subjectOf } from "../ballots/wording.ts";
import { barsTo, isEntrenching } from "../rulebook/entrenchment.ts";
import { adoption } from "../adoption/adoption-settings.ts";
import { compile, type Draft } from "./compile.ts";
import { preview, previewOf, type Preview } from "./preview.ts";
import { liveProposals, proposalEnded, queueChanged, table, type LiveProposal } from "../table/proposal.ts";
import { concurrency } from "./table-settings.ts";
import { callVote } from "./tabling.ts";
import { freshCautions, tellVoters } from "./telling.ts";

/** A preview starts from before the vote opens. It is put off only where early votes may leave no call to send. */
function previewForCall(play: Play, { proposal, ballot }: LiveProposal, draft: Draft): Preview {
  const cautions = freshCautions(play, proposal);
  if (cautions) return previewOf(play, draft, { ...proposal, cautions });
  if (ballot.votes.size > 0) {
    const before = new Game(play.registry, play.venue, { ...play.state, time: play.time });
    return previewOf(before, draft, proposal);
  }
  const tried = previewOf(play, draft, proposal);
  tried.cautions();
  return tried;
}

/** Gives the preview that voters were shown, so that nobody need work it out again. */
export function openVote(play: Play, live: LiveProposal, draft: Draft): Preview {
  const shown = previewForCall(play, live, draft);
  callVote(play, live, draft, () => tellVoters(play, live.proposal, shown));
  return shown;
}

export function hasRoomInVoting(game: Game): boolean {
  const inVoting = [...game.get(table).live.values()].filter(({ frozen }) => frozen !== null).length;
  return inVoting < (settingIn(game, concurrency)?.value.most ?? Infinity);
}

function tellOfProblems(play: Play, { proposal, ballot }: LiveProposal, lead: string, draft: Draft): void {
  const advice: Block[] =
    draft.problems.length > 0 ? [`Mend it under the subject "Amended Proposal: ${proposal.name}".`] : [];
  play.tell(
    { player: proposal.proponent },
    {
      topic: topicOf(ballot),
      subject: subjectOf("Check your proposal", ballot),
      blocks: [lead, ...advice, ...preview(play, draft, proposal)],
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
  if (draft.problems.length === 0) return void openVote(play, next, draft);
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
      excerpt(laidOut(rule)),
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
  const { votes, timedOut, id: ballot, order } = result;
  play.record(proposalEnded, {
    number,
    ballot,
    proponent,
    outcome,
    votes,
    timedOut,
    order,
    ...markOf(play.law, result),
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

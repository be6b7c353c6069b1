/** What voters may not expect of a proposal, and that would not show until somebody moved. Both games are public copies. */

import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import { findingsOf, voiceOf } from "../../engine/law/statements.ts";
import { playerNames } from "../../engine/roster.ts";
import { isSecret, shown } from "../../engine/sight.ts";
import { HOUR, sayLength } from "../../english/durations.ts";
import { sayWho } from "../../language/print/expressions.ts";
import { membersOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { keyOfTerm } from "../../language/terms.ts";
import { weighing, weight } from "../../procedure/adoption/voting-power.ts";
import { grantsOf } from "../../procedure/rulebook/grants.ts";
import { permission } from "../../world/actions/deed.ts";
import { secretVoting } from "../../procedure/ballots/secrecy.ts";
import { votingTime, votingPeriod } from "../../procedure/ballots/settings.ts";
import { sayNames } from "../../procedure/ballots/wording.ts";
import { endlessness } from "../../world/goals/endlessness.ts";
import { narrowest } from "../../world/scene/rights.ts";
import { contextOf } from "../../world/scene/scene.ts";
import { workedOut } from "../../world/scene/settings.ts";
import { trigger } from "../../world/scene/trigger.ts";
import { deadLetters } from "./dead-letters.ts";
import { hasPartLike } from "../../language/syntax/union.ts";
import { newness } from "../experiment/experiment.ts";
import { ofAdditions, ofStopped, ofStranded, quoted } from "./overlaps.ts";
import { ofLateWeights } from "./late-weights.ts";
import { ofPayouts } from "./payouts.ts";
import { isForbidden, prohibition, yieldsTo } from "../../world/restrictions/gate.ts";
import { pries } from "../../world/secrets/prying.ts";
import { secret } from "../../world/secrets/sight.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import { openingWords } from "../../procedure/proposals/table-settings.ts";
import { proposalTerms } from "../../procedure/proposals/tabling.ts";

const WAY_OUT = 'The way out would be "I move to correct the game: Void proposal #<number>."';
/** Mail and sleep take longer than this, so a shorter vote is won by whoever happens to be there. */
const SHORTEST_FAIR_VOTE = HOUR;

function hasNoVotes(game: Game): boolean {
  const { electorate } = proposalTerms(game, "");
  return weighing(game, electorate).weights?.of.every(([, votes]) => votes === 0) ?? false;
}

function shortestVote(game: Game): number {
  const variants = workedOut(game, votingTime, game.law.variants(votingTime));
  return Math.min(votingPeriod(game).length, ...variants.map(({ value }) => value.length.length));
}

/** How it could leave the game unable to go on. */
export function dangers(before: Game, after: Game): string[] {
  const found: string[] = [];
  const [length, words] = [shortestVote(after), after.law.get(openingWords)?.value.words];
  if (length < SHORTEST_FAIR_VOTE && length < shortestVote(before))
    found.push(
      `A vote would last only ${sayLength(length)}, so it may be that no later one can be won. ${WAY_OUT}`,
    );
  if (words !== undefined && words !== before.law.get(openingWords)?.value.words)
    found.push(
      `Every proposal that did not begin with "${words}" would be refused. If those words look like a greeting or a signature, the bot leaves them out, and no proposal could be made. ${WAY_OUT}`,
    );
  const { law } = after;
  if (isSecret(law, [...law.all(prohibition), ...law.all(weight)])) return found;
  if (hasNoVotes(after) && !hasNoVotes(before))
    found.push(`As things stand, nobody would have a vote, so no later proposal could pass. ${WAY_OUT}`);
  for (const deed of ["propose", "vote", "vote-on-proposals"]) {
    const isAllBarred = (game: Game): boolean =>
      playerNames(game).every((who) => isForbidden(game, who, deed));
    if (isAllBarred(after) && !isAllBarred(before))
      found.push(`As things stand, nobody could ${deed === "propose" ? deed : "vote"}. ${WAY_OUT}`);
  }
  return found;
}

function ofTriggers(game: Game, isNew: (entry: Entry) => boolean): string[] {
  const { law } = game;
  return law
    .all(trigger)
    .filter(isNew)
    .flatMap((one) => {
      const { rankings, canWin } = findingsOf(one.value, game.registry.natives, law.vocabulary);
      const endless = canWin ? law.get(endlessness) : undefined;
      const ties = (shown(law, one, rankings) ?? []).flatMap((who) => {
        const tied = orElse([], () => membersOf(who, contextOf(game)));
        if (tied.length <= who.places) return [];
        const whom = tied.length === playerNames(game).length ? "everyone" : sayNames(tied);
        return [
          `As things stand, "${sayWho(who, voiceOf(law))}" would be ${whom}, since all who are tied count.`,
        ];
      });
      return [
        ...ties,
        ...(endless && law.outranks(endless, one)
          ? [`Nobody would win by this while the game never ends (${endless.source}).`]
          : []),
      ];
    });
}

function ofProhibitions({ law }: Game, isNew: (entry: Entry) => boolean): string[] {
  return law.all(prohibition).flatMap((ban) =>
    grantsOf(law, ban.value.deed).flatMap((grant) => {
      if (!isNew(ban) && !isNew(grant)) return [];
      const [banned, granted] = [ban, grant].map(quoted);
      if (yieldsTo(law, ban, grant))
        return [`${banned} would give way to ${grant.source}, which says: ${granted}`];
      return isNew(ban) ? [] : [`${granted} would still be subject to ${ban.source}, which says: ${banned}`];
    }),
  );
}

/** Two sentences may allow one move on different terms, and then only one of them is gone by. */
function ofRivalPermissions({ law }: Game, isNew: (entry: Entry) => boolean): string[] {
  const all = law.all(permission);
  return all.filter(isNew).flatMap((fresh) => {
    const rival = all.find((one) => !isNew(one) && one.value.name === fresh.value.name);
    const [chosen] = rival
      ? narrowest(
          law,
          all.filter((one) => one === rival || one === fresh),
        )
      : [];
    if (!rival || chosen !== rival) return [];
    const [unused, used] = [fresh, rival].map(quoted);
    return [
      `${unused} would apply only where ${rival.source} does not allow the move already, so to change its terms, amend that rule. It says: ${used}`,
    ];
  });
}

/** What becomes of that which a repeal leaves with no rule behind it. */
function ofLosses(before: Game, { law }: Game): string[] {
  const kept = new Set(law.terms.map(keyOfTerm));
  const lost = before.law.terms.filter((term) => !kept.has(keyOfTerm(term)));
  return [
    ...lost.flatMap((term) => {
      if (term.kind === "attribute")
        return [`Each ${term.name} would be set aside, and come back as it was if a rule defined it again.`];
      if (term.kind === "thing" && law.defines("sort", term.sort))
        return [
          `${term.name} would be set aside, with what it holds, until a rule named it again. Whoever is in or at it would be back where they start, or nowhere.`,
        ];
      return term.kind === "sort"
        ? [
            `Every ${term.name} would be set aside, with its owner, attributes and holdings, and come back if a rule defined the kind again.`,
          ]
        : [];
    }),
    ...before.law
      .all(secret)
      .flatMap(({ value: { name, kind } }) =>
        !law.get(secret, name) && law.defines(kind, name) && kind !== "action"
          ? [`Each ${name} would be shown to everyone, as it then stood.`]
          : [],
      ),
  ];
}

/** Whether a move is allowed, and who has how many votes, is there for anyone to see. A mover's own secret is safe. */
function ofTelling({ law }: Game, isNew: (entry: Entry) => boolean): string[] {
  return [...law.all(permission), ...law.all(prohibition), ...law.all(weight)]
    .filter((entry) => isNew(entry) && pries(law, entry))
    .map(
      (entry) =>
        `${quoted(entry)} depends on a secret, which a refusal or the list of voters could give away at no cost. To prevent that, allow the move and test the secret in what follows from it.`,
    );
}

function ofSecretVotes({ law }: Game, isNew: (entry: Entry) => boolean): string[] {
  const ballot = law.get(secretVoting);
  if (!ballot || isNew(ballot)) return [];
  const isSide = (part: object): boolean =>
    Object.entries(part).some(
      ([key, name]) =>
        /^(role|occasion)$/.test(key) && /^(proposal-vote-)?(for|against|abstained)$/.test(String(name)),
    );
  return law.entries
    .filter((entry) => isNew(entry) && hasPartLike(entry.value, isSide))
    .map(
      (entry) => `${quoted(entry)} would give away how players voted, which ${ballot.source} keeps secret.`,
    );
}

export function cautions(before: Game, after: Game, draft: Draft): string[] {
  const isNew = newness(before.law, after.law);
  return [
    ...ofSecretVotes(after, isNew),
    ...ofTelling(after, isNew),
    ...ofStranded(before, after),
    ...ofStopped(before, draft),
    ...ofLosses(before, after),
    ...deadLetters(after, isNew, JSON.stringify(draft.orders)),
    ...ofAdditions(before, after, isNew),
    ...ofPayouts(after, isNew),
    ...ofLateWeights(after, isNew),
    ...ofTriggers(after, isNew),
    ...ofProhibitions(after, isNew),
    ...ofRivalPermissions(after, isNew),
    ...after.law.entries.filter(isNew).flatMap((entry) => entry.type.cautions?.(entry, after.law) ?? []),
  ];
}

/** Works out what a way-out motion would do, and who may vote against it without defeating it. */

import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import { isSecondThought } from "../../engine/law/afterthoughts.ts";
import { lawOf } from "../../engine/law/in-force.ts";
import { readOrders } from "../../engine/law/orders.ts";
import { findRule, firstNumberOf, ruleChanged, sayCause, type Rule } from "../../engine/law/rules.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, refused, TAKEN_BACK, type Verdict } from "../../engine/move.ts";
import { withPlayers } from "../../engine/vocabulary.ts";
import { joinWords, shorten } from "../../english/inflection.ts";
import { nameKey } from "../../english/tokens.ts";
import { compile, type Draft } from "../proposals/compile.ts";
import {
  alterationsBy,
  fallbacksDisplacedBy,
  RECENT_DAYS,
  recentAdoptions,
  recentEnding,
  type Adoption,
  type Ending,
} from "./recent.ts";
import { adoptionVoided, foreseeRemedy, readsAlike, type Remedy } from "./remedy.ts";
import type { Request } from "./request.ts";
import { looksLikeVoid, type Target } from "./voids.ts";

interface Voids {
  /** Newest first. */
  readonly adoptions: readonly Adoption[];
  readonly ending: Ending | null;
}

export interface Plan extends Voids {
  readonly remedy: Remedy;
  /** All that it does to the rules, as a proposal's preview takes it. */
  readonly draft: Draft;
  /** Null if it changes rules of its own accord, and so needs everyone. */
  readonly mayDissent: string[] | null;
}

const RECENTLY = `in the last ${RECENT_DAYS} days`;
const OR_AMEND =
  'With every active player\'s vote, such a motion can instead say "Repeal rule <number>." or amend it.';

export function sayAdoption({ number, name }: Adoption): string {
  return `proposal #${number} (${name})`;
}

function findAdoption(
  game: Game,
  recent: readonly Adoption[],
  target: Extract<Target, { kind: "adoption" }>,
): Adoption | Verdict {
  const standing = recent.filter(({ number }) => game.venue.archive.count(adoptionVoided, number) === 0);
  const fits = ({ number, name, proponent }: Adoption): boolean =>
    (target.number ?? number) === number &&
    nameKey(target.name ?? name) === nameKey(name) &&
    (target.proponent ?? proponent) === proponent;
  const [first, second] = standing.filter(fits);
  if (first && second && !target.isLatest)
    return refused(`Say which you mean by its number: ${sayAdoption(first)} or ${sayAdoption(second)}.`);
  if (first) return first;
  const voided = recent.find(fits);
  if (voided) return refused(`The adoption of ${sayAdoption(voided)} is already void.`);
  const choice = joinWords(standing.slice(0, 10).map(sayAdoption), "or");
  return refused(
    `Only a proposal adopted ${RECENTLY} can be voided, and that is not one.${choice && ` You could void ${choice}.`} ${OR_AMEND}`,
  );
}

/** Whether the game ended as the proposal was adopted, or under a rule that it made or changed. */
function restsOn(game: Game, ending: Ending, adoption: Adoption): boolean {
  return (
    ending.at === adoption.at || alterationsBy(game, adoption).some(({ number }) => number === ending.rule)
  );
}

function findVoids(play: Play, targets: readonly Target[]): Voids | Verdict {
  const [recent, ending] = [recentAdoptions(play), recentEnding(play)];
  const chosen = new Set<Adoption>();
  for (const target of targets) {
    if (target.kind === "adoption") {
      const adoption = findAdoption(play, recent, target);
      if (isVerdict(adoption)) return adoption;
      chosen.add(adoption);
    } else if (!ending) {
      return refused(
        isOver(play)
          ? `${sayOutcome(play)} Only a win ${RECENTLY} can be voided.`
          : "The game is not over, so there is no win to void.",
      );
    } else if (target.winners.some((who) => !ending.winners.includes(who))) {
      return refused(`${sayOutcome(play)} To void that, write: "I move to correct the game: Void the win."`);
    }
  }
  const adoptions = recent.filter((adoption) => chosen.has(adoption));
  const isWinVoided =
    ending &&
    (targets.some(({ kind }) => kind === "win") || adoptions.some((one) => restsOn(play, ending, one)));
  return { adoptions, ending: isWinVoided ? ending : null };
}

function changedSince(game: Game, number: number, adoption: Adoption): Verdict {
  const [latest] = backwards(game, ruleChanged, number);
  const how = latest ? `, most lately ${sayCause(latest.data.cause)}` : "";
  return refused(
    `Rule ${number} has been changed since ${sayAdoption(adoption)}${how}, and voiding would lose that. Void the later proposals in the same motion. ${OR_AMEND}`,
  );
}

/** Each rule as it was before the adoptions, which are taken back from the newest. */
function unwind(game: Game, adoptions: readonly Adoption[]): Map<number, Rule | null> | Verdict {
  const rules = new Map<number, Rule | null>();
  for (const adoption of adoptions) {
    for (const { number, before, after } of alterationsBy(game, adoption)) {
      const now = (rules.has(number) ? rules.get(number) : findRule(game, number)) ?? null;
      if (!readsAlike(now, after) && !readsAlike(now, before)) return changedSince(game, number, adoption);
      rules.set(number, before);
    }
  }
  return rules;
}

/** Only those with a stake in every void, or adding one would be a way to silence an objector. */
function dissenters(game: Game, { adoptions, ending }: Voids): string[] {
  const causes = adoptions.filter((adoption) => ending && restsOn(game, ending, adoption));
  const stakes = [
    ...adoptions.map((one) => [one.proponent, ...(ending && causes.includes(one) ? ending.winners : [])]),
    ...(ending ? [[...ending.winners, ...causes.map(({ proponent }) => proponent)]] : []),
  ];
  return [...new Set(stakes.flat())].filter((who) => stakes.every((stake) => stake.includes(who)));
}

function faultInComments({ comments }: Request): Verdict | null {
  const unread = comments.find(looksLikeVoid);
  if (unread === undefined) return comments.some(isSecondThought) ? TAKEN_BACK : null;
  return refused(
    `The bot cannot tell what "${shorten(unread, 200)}" voids. Write, as a sentence of its own and with no condition: "Void proposal #<number>." or "Void the win."`,
  );
}

function withChanges(remedy: Remedy, { changes, outcome, orders }: Draft): Remedy | Verdict {
  const settings = outcome.revisions.flatMap(({ change, rule }) =>
    change === "enacted" || rule.number === null
      ? []
      : [{ number: firstNumberOf(rule) ?? rule.number, rule: change === "repealed" ? null : rule }],
  );
  const twice = settings.find(({ number }) => remedy.settings.some((other) => other.number === number));
  if (twice)
    return refused(`The void already changes rule ${twice.number}. Void it or change it, but not both.`);
  const enactments = changes.flatMap((change) => (change.kind === "enact" ? [change.wording] : []));
  return { ...remedy, settings: [...remedy.settings, ...settings], enactments, orders };
}

export function plan(play: Play, request: Request, mover: string): Plan | Verdict {
  const voids = faultInComments(request) ?? findVoids(play, request.targets);
  if (isVerdict(voids)) return voids;
  const { adoptions, ending } = voids;
  if (isOver(play) && !ending && (request.proposal !== null || request.orders.length > 0))
    return refused(
      `${sayOutcome(play)} Nothing else can be changed unless the motion also says "Void the win."`,
    );
  const restored = unwind(play, adoptions);
  if (isVerdict(restored)) return restored;
  const compiled = compile(play, request.proposal ?? "", mover);
  if (request.proposal !== null && compiled.problems.length > 0) return refused(compiled.problems.join(" "));
  if (compiled.renamed) return refused("A motion cannot rename. Make the renaming a proposal of its own.");

  const voiding: Remedy = {
    adoptions: adoptions.map(({ number }) => number),
    endedAt: ending?.at ?? null,
    settings: [...restored].map(([number, rule]) => ({ number, rule })),
    enactments: [],
    fallbacks: adoptions.toReversed().flatMap((adoption) => fallbacksDisplacedBy(play, adoption)),
    orders: [],
  };
  const remedy = request.proposal === null ? voiding : withChanges(voiding, compiled);
  if (isVerdict(remedy)) return remedy;
  const outcome = foreseeRemedy(play, remedy);
  if (!ending && outcome.revisions.length === 0)
    return refused(
      'Voiding that would change no rule, and it never takes back orders or rewards. Move the orders that would, as in "I move to correct the game: Take <amount> from <player>."',
    );
  const law = lawOf(outcome, play.registry);
  const vocabulary = withPlayers(law.vocabulary, play);
  const hasOwnOrders = request.proposal === null && request.orders.length > 0;
  const reading = hasOwnOrders ? readOrders(play, request.orders.join("\n\n"), vocabulary, law) : remedy;
  if ("problem" in reading) return refused(reading.problem);
  const { orders } = reading;
  return {
    ...voids,
    remedy: { ...remedy, orders },
    draft: { ...compiled, problems: [], strays: [...request.comments], orders, outcome, law, vocabulary },
    mayDissent: compiled.changes.length > 0 ? null : dissenters(play, voids),
  };
}

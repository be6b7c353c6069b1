/** Puts into words how an experiment's two copies came to differ. */

import type { Game } from "../../engine/game.ts";
import { clauseFailed } from "../../engine/law/rules.ts";
import { isOver, lifetime } from "../../engine/lifetime.ts";
import { inPublic } from "../../engine/sight.ts";
import { isEvent, type EventType, type GameEvent } from "../../engine/state.ts";
import { DAY } from "../../english/durations.ts";
import { joinWords, quantity } from "../../english/inflection.ts";
import { isSame } from "../../language/syntax/union.ts";
import { ballotClosed, ballotRaised, sayBallot } from "../../procedure/ballots/ballot.ts";
import { sayNames } from "../../procedure/ballots/wording.ts";
import { diceRolled } from "../../world/dice/cup.ts";
import { roundOpened } from "../../procedure/elections/race.ts";
import { roundWon } from "../../procedure/endings/new-rounds.ts";
import { trigger } from "../../world/scene/trigger.ts";
import { attributeChanged } from "../../world/state/attributes.ts";
import { fundChanged } from "../../world/state/funds.ts";
import { holdingChanged } from "../../world/state/ledger.ts";
import { seatChanged } from "../../world/state/seats.ts";
import { thingDestroyed, thingMade } from "../../world/state/things.ts";
import { gainsIn, sayGains, sayGainsOf, type Gains } from "./changes-seen.ts";
import { newness, WEEK, type Experiment, type Pair, type Run } from "./experiment.ts";
import type { Stance } from "./rehearsal.ts";

const MOST_NEWS = 3;
const WORLD_NEWS = new Set(
  [attributeChanged, thingMade, thingDestroyed, fundChanged, seatChanged].map(({ name }) => name),
);
const WHO: Record<Stance, string> = {
  for: "voted for it",
  against: "voted against it",
  abstain: "abstained",
  silent: "did not vote",
};

function dataOf<T>(type: EventType<T>, { events }: Run): T[] {
  return events.filter((event) => isEvent(type, event)).map(({ data }) => data);
}

/** What is said of the copy on which it was adopted, and not of the other. */
function added({ adopted, rejected }: Pair, say: (run: Run) => string[]): string[] {
  const anyway = new Set(say(rejected));
  return [...new Set(say(adopted))].filter((line) => !anyway.has(line));
}

function newsIn({ after: { registry }, events }: Run): string[] {
  const worldly = events.filter(({ type }) => WORLD_NEWS.has(type));
  return inPublic(registry, worldly).flatMap(
    ({ type, data }) => registry.events.get(type).news?.(data) ?? [],
  );
}

function sayNews(lead: string, pair: Pair): string[] {
  const news = added(pair, newsIn);
  const more = news.length > MOST_NEWS ? [`And ${quantity(news.length - MOST_NEWS, "more change")}.`] : [];
  return news.length > 0 ? [[lead, ...news.slice(0, MOST_NEWS), ...more].join(" ")] : [];
}

function byChance(...runs: Run[]): string {
  const [one = [], other = []] = runs.map((run) =>
    dataOf(diceRolled, run).map(({ purpose, faces }) => [purpose, faces]),
  );
  return isSame(one, other) ? "" : ", with trial dice";
}

function saySpan(length: number): string {
  return length === WEEK ? "a week" : quantity(length / DAY, "day");
}

function sayWinners(game: Game): string {
  return joinWords(game.get(lifetime).winners ?? []) || "nobody";
}

export function endingIn({ vote, later }: Experiment): string[] {
  if (vote && isOver(vote.adopted.after))
    return [
      `As things stand${byChance(vote.adopted)}, adopting this would end the game at once, won by ${sayWinners(vote.adopted.after)}.`,
    ];
  if (later && isOver(later.adopted.after) && !isOver(later.rejected.after))
    return [
      `If nobody moved${byChance(later.adopted)}, this would end the game within ${saySpan(later.length)}, won by ${sayWinners(later.adopted.after)}.`,
    ];
  return [];
}

function upsetsIn(run: Run): string[] {
  return [
    ...dataOf(roundWon, run).map(({ winners }) => `${joinWords(winners)} would win a round.`),
    ...dataOf(clauseFailed, run).map(({ rule, why }) => `Rule ${rule} would fail, since ${why}.`),
    ...dataOf(roundOpened, run).map(({ position }) => `An election for ${position} would open.`),
    ...dataOf(ballotRaised, run).flatMap((one) =>
      one.noun === "Proposal" ? [] : `A vote would open on ${sayBallot(one)}.`,
    ),
    ...dataOf(ballotClosed, run).flatMap((one) =>
      one.outcome === "lapsed" ? `It would make ${sayBallot(one)} lapse.` : [],
    ),
  ];
}

/** A new rule is in force by the time that its own vote is rewarded. */
function ofOwnVote({ start, vote, dissents, yetToVote = [] }: Experiment): string[] {
  if (!vote) return [];
  const { after } = vote.adopted;
  const fresh = after.law.all(trigger).filter(newness(start.law, after.law));
  const rules = new Set(fresh.flatMap(({ rule, value }) => (value.cue.kind === "occasion" ? [rule] : [])));
  const byNewRules = ({ events }: { events: readonly GameEvent[] }): Gains => {
    const own = events
      .filter((event) => isEvent(holdingChanged, event))
      .filter(({ rule }) => rules.has(rule));
    return (player, resource) =>
      own.reduce(
        (sum, { data }) =>
          sum + (data.player === player && data.resource === resource && !data.isOpening ? data.change : 0),
        0,
      );
  };
  const usual = byNewRules(vote.adopted);
  const apart = dissents.flatMap(({ voter, stance, run }) => {
    const fate = sayGainsOf(voter, after, byNewRules(run));
    if (fate === "" || fate === sayGainsOf(voter, after, usual)) return [];
    const who = stance === "silent" ? ` (so far, ${sayNames(yetToVote)})` : "";
    return [`anyone who ${WHO[stance]}${who} would ${fate}`];
  });
  const all = [...sayGains(after, usual), ...apart];
  return all.length > 0 ? [`It would apply to its own vote: ${all.join("; ")}.`] : [];
}

function ofUntried({ stoppedBy, vote, later }: Experiment): string[] {
  if (!stoppedBy) return [];
  const rest = later
    ? `All after the first ${saySpan(later.length).replace(/^(a|1) /, "")}`
    : "All after its adoption";
  const why =
    stoppedBy === "work" ? "It is too much work to try in full" : "The bot met a fault while trying it";
  return [`${why}. ${vote ? rest : "Its adoption, and all after it,"} is left untried.`];
}

/** What was seen that voters may not expect. */
export function surprisesIn(found: Experiment): string[] {
  const { vote, later } = found;
  if (vote && isOver(vote.adopted.after)) return ofOwnVote(found);
  if (vote && !vote.hasPassed)
    return ["As things stand, it would not be adopted even if every voter were for it."];
  return [
    ...ofUntried(found),
    ...[vote, later].flatMap((pair) => (pair ? added(pair, upsetsIn) : [])),
    ...ofOwnVote(found),
  ];
}

function atAdoption(vote: Pair, isMotion: boolean): string[] {
  const [won = "", lost = ""] = [vote.adopted, vote.rejected].map((run) =>
    sayGains(run.after, gainsIn(run)).join("; "),
  );
  const lead = isMotion ? "If it were carried now" : "If everyone voted for it now";
  return [
    ...(won === "" ? [] : [`${lead}${byChance(vote.adopted)}, ${won}.`]),
    ...sayNews(won === "" ? `${lead}:` : "Also:", vote),
    ...(lost === "" || lost === won
      ? []
      : [`If everyone voted against it${byChance(vote.rejected)}, ${lost}.`]),
  ];
}

function afterwards(later: Pair & { length: number }, isScheduled: boolean): string[] {
  const { adopted, rejected, length } = later;
  const [withIt, without] = [gainsIn(adopted), gainsIn(rejected)];
  // One who reaches a cap either way has lost nothing by starting nearer to it.
  const apart = gainsIn({ before: rejected.after, after: adopted.after });
  const more = sayGains(adopted.after, (player, resource) =>
    apart(player, resource) === 0 ? 0 : withIt(player, resource) - without(player, resource),
  );
  const lead = `Over ${saySpan(length)} with no moves${byChance(adopted, rejected)}`;
  const news = sayNews(more.length > 0 ? "Also:" : `${lead}:`, later);
  if (more.length > 0) return [`${lead}, compared with rejecting it, ${more.join("; ")}.`, ...news];
  return news.length === 0 && isScheduled
    ? [`${lead}, it would make no difference to what anyone holds.`]
    : news;
}

/** Who would gain and lose, at its adoption and afterwards. */
export function outlookOf({ start, vote, later }: Experiment, isMotion: boolean): string[] {
  if (!vote?.hasPassed) return [];
  const { law } = vote.adopted.after;
  const isNew = newness(start.law, law);
  const isScheduled = law.all(trigger).some((one) => isNew(one) && one.value.cue.kind === "schedule");
  return [...atAdoption(vote, isMotion), ...(later ? afterwards(later, isScheduled) : [])];
}

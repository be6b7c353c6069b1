/** How ballots, changes of rule, rulings and the players' comings and goings are told. */

import type { Game } from "../../engine/game.ts";
import { ruleChanged, sayCause, sayRule } from "../../engine/law/rules.ts";
import { gameEnded, winVoided } from "../../engine/lifetime.ts";
import { activityChanged, playerJoined, playerLeft } from "../../engine/roster.ts";
import type { EventType, GameEvent } from "../../engine/state.ts";
import { capitalise, joinWords } from "../../english/inflection.ts";
import { ballotClosed, type Result, sayBallot, sayOutcome } from "../../procedure/ballots/ballot.ts";
import { roundWon } from "../../procedure/endings/new-rounds.ts";
import { judgementAsked, rulingGiven, rulingOverruled } from "../../procedure/judgements/docket.ts";
import { turnEnded, turnLost } from "../../procedure/rota/rota.ts";
import { proposalRecorded } from "../../procedure/table/proposal.ts";
import { adoptionVoided } from "../../procedure/way-out/remedy.ts";
import { SEAT } from "./effects.ts";
import { type Deed, type Kind, teller, type Teller } from "./facts.ts";
import { withTitle } from "./names.ts";

function sayTally({ votes }: Result): string {
  const [yes, no] = (["for", "against"] as const).map((side) =>
    votes.reduce((sum, { choice, weight = 1 }) => sum + (choice === side ? weight : 0), 0),
  );
  return yes === 0 && no === 0 ? "" : `, with ${yes} for and ${no} against`;
}

function sayResult(result: Result): string {
  const { mover, number, outcome, candidates, winner } = result;
  const ballot =
    mover !== null && number !== null ? `${mover}'s ${sayBallot(result)}` : capitalise(sayBallot(result));
  if (outcome === "withdrawn") return `${ballot} was withdrawn.`;
  if (outcome === "lapsed") return `${ballot} lapsed${sayTally(result)}.`;
  return `${ballot} ${candidates && winner === null ? "ended" : "was"} ${sayOutcome(result)}${sayTally(result)}.`;
}

/** An event that words its own news. */
function own<T>(type: EventType<T>, kind: Kind, parties: (data: T) => string[] = () => []): Teller {
  return teller(type, (data) => {
    const [did, [actor = null, ...targets]] = [type.news?.(data), parties(data)];
    return did ? { form: "deed", kind, actor, did, isWhole: true, targets } : null;
  });
}

export const PROCEEDINGS: readonly Teller[] = [
  teller(ballotClosed, (result) => ({
    form: "deed",
    kind: "result",
    actor: result.mover,
    did: sayResult(result),
    isWhole: true,
    targets: [result.party, result.winner].filter((name) => name !== null),
    ballot: { id: result.id, number: result.number },
    implies: ({ reason, change }) =>
      reason === SEAT && change.is === "state" && change.subject === result.winner,
  })),
  teller(ruleChanged, ({ change, rule, cause, was, isTransmuted }) => {
    if (cause.kind === "founding") return null;
    const motion = cause.kind === "correction" ? cause.motion : undefined;
    const name = sayRule({ ...rule, number: was ?? rule.number })
      .replace(/^Rule/, "rule")
      .replace(/^Preamble/, "the preamble");
    return {
      form: "revision",
      how: isTransmuted ? `made ${rule.isImmutable ? "immutable" : "mutable"}` : change,
      rule: rule.number,
      name: was === undefined ? name : `${name} as rule ${rule.number}`,
      number: cause.kind === "proposal" ? cause.number : motion,
      by: sayCause(cause),
    };
  }),
  teller(gameEnded, ({ winners }) => ({
    form: "deed",
    kind: "result",
    actor: null,
    did: winners.length > 0 ? `${joinWords(winners)} won the game.` : "The game ended with no winner.",
    targets: winners,
  })),
  teller(rulingOverruled, ({ number, judge }) => ({
    form: "deed",
    kind: "ruling",
    actor: null,
    did: `${judge}'s judgement ${number} was overruled.`,
    targets: [judge],
  })),
  teller(proposalRecorded, (version) => {
    const [did, { proponent: actor, number: tables }] = [proposalRecorded.news?.(version), version];
    return did ? { form: "deed", kind: "move", actor, did, isWhole: true, tables } : null;
  }),
  own(judgementAsked, "ruling", ({ asker }) => [asker]),
  own(rulingGiven, "ruling", ({ judge, asker }) => [judge, asker]),
  own(roundWon, "result"),
  own(winVoided, "result"),
  own(adoptionVoided, "result"),
  own(playerJoined, "people", ({ player }) => [player]),
  own(playerLeft, "people", ({ player }) => [player]),
  own(activityChanged, "people", ({ player }) => [player]),
  own(turnLost, "people", ({ player }) => [player]),
  own(turnEnded, "people", ({ player }) => [player]),
];

/** Any other event is a happening, if its type has news of it. */
export function otherNews({ type, data }: GameEvent, game: Game): Deed | null {
  const news = game.registry.events.get(type).news?.(data);
  if (!news) return null;
  const did = withTitle(game, news);
  return { form: "deed", kind: "happening", actor: null, did, habit: did };
}

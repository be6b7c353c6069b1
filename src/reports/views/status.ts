import type { Game } from "../../engine/game.ts";
import { ruleset } from "../../engine/law/rules.ts";
import { isOver, lifetime } from "../../engine/lifetime.ts";
import { players } from "../../engine/roster.ts";
import { maySee, publicGame } from "../../engine/sight.ts";
import { attributesOf, titlesOf } from "../../world/in-view/attributes.ts";
import { holdingsOfFund } from "../../world/state/funds.ts";
import { isOpen, type Ballot, type CountedVote } from "../../procedure/ballots/ballot.ts";
import { countVotes } from "../../procedure/ballots/count.ts";
import { voting } from "../../procedure/ballots/lifecycle.ts";
import { aboutVotes } from "../../procedure/ballots/secrecy.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { positionsOf } from "../../world/state/seats.ts";
import { liveProposals, proposalEnded, proposalRecorded } from "../../procedure/table/proposal.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { sortsInPlay, thingsOnShow } from "../../world/in-view/things.ts";
import { currentTurn } from "../../procedure/rota/rota.ts";
import { adoptionVoided } from "../../procedure/way-out/remedy.ts";
import { rulesJson, type RulesJson } from "./rules.ts";

interface ProposalJson {
  number: number;
  name: string;
  proponent: string;
  text: string;
  status: "tabled" | "voting" | "accepted" | "rejected" | "lapsed" | "withdrawn";
  /** It was accepted, and a motion has since undone that. */
  voided: boolean;
  votes: Record<string, string>;
  /** Null unless it is in voting, with the clock running. */
  closesAt: string | null;
}

type Attributes = Record<string, number | string | boolean | null>;

/** The public contract: keys may be added, but never renamed or reshaped. */
interface StatusJson extends RulesJson {
  name: string;
  over: boolean;
  winners: string[];
  turn: string | null;
  players: {
    name: string;
    active: boolean;
    positions: string[];
    holdings: Record<string, number>;
    attributes: Attributes;
  }[];
  attributes: Attributes;
  things: {
    kind: string;
    name: string;
    owner: string | null;
    attributes: Attributes;
    holdings: Record<string, number>;
  }[];
  proposals: ProposalJson[];
}

const STATUSES = {
  passed: "accepted",
  failed: "rejected",
  lapsed: "lapsed",
  withdrawn: "withdrawn",
} as const;

function byPlayer(votes: readonly CountedVote[], timedOut: boolean): Record<string, string> {
  return Object.fromEntries(
    votes.flatMap(({ player, choice, wasSilent }) =>
      player === "" || (wasSilent && !timedOut) ? [] : [[player, choice]],
    ),
  );
}

/** An endorsement shows once the player whom it follows has voted. */
function votesSoFar(game: Game, ballot: Ballot): Record<string, string> {
  if (!maySee(game, null, aboutVotes(game, ballot))) return {};
  const given = countVotes({ votes: ballot.votes, procedure: { electorate: [...ballot.votes.keys()] } });
  return byPlayer(
    given.filter(({ endorsed }) => endorsed === undefined || ballot.votes.has(endorsed)),
    false,
  );
}

export function proposalsJson(game: Game): ProposalJson[] {
  const { archive } = publicGame(game).venue;
  const latest = new Map(archive.find(proposalRecorded).map(({ data }) => [data.number, data]));
  const ended = new Map(archive.find(proposalEnded).map(({ data }) => [data.number, data]));
  const live = new Map(liveProposals(game).map(({ proposal, ballot }) => [proposal.number, ballot]));
  const voided = new Set(archive.find(adoptionVoided).map(({ data }) => data.proposal));
  return [...latest.values()].map(({ number, name, proponent, text }) => {
    const [ending, ballot] = [ended.get(number), live.get(number)];
    const window = ballot && voting.find(game, String(ballot.id));
    return {
      number,
      name,
      proponent,
      text,
      status: ending ? STATUSES[ending.outcome] : ballot && isOpen(ballot) ? "voting" : "tabled",
      voided: voided.has(number),
      votes: ballot ? votesSoFar(game, ballot) : byPlayer(ending?.votes ?? [], ending?.timedOut ?? false),
      closesAt: window?.stoppedBy.length === 0 ? new Date(window.closesAt).toISOString() : null,
    };
  });
}

function thingsJson(game: Game): StatusJson["things"] {
  const funds = game.law.namesOf("fund").map((name) => ({
    kind: "fund",
    name,
    owner: null,
    attributes: {},
    holdings: holdingsOfFund(game, name),
  }));
  const things = sortsInPlay(game).flatMap((kind) =>
    thingsOnShow(game, kind).map(({ id: _id, ...thing }) => ({ kind, ...thing })),
  );
  return [...funds, ...things].map((thing) => ({
    ...thing,
    holdings: Object.fromEntries(thing.holdings.map(({ resource, count }) => [resource, count])),
  }));
}

export function playersJson(game: Game): StatusJson["players"] {
  const resources = resourcesInPlay(game);
  return players(game).map(({ name, isActive }) => ({
    name,
    active: isActive,
    positions: [
      ...positionsOf(game, name),
      ...titlesOf(game, name).filter((title) => game.law.defines("position", title)),
    ],
    holdings: Object.fromEntries(resources.map((resource) => [resource, balanceOf(game, name, resource)])),
    attributes: attributesOf(game, name),
  }));
}

export function statusJson(game: Game): StatusJson {
  return {
    name: gameName(game),
    over: isOver(game),
    winners: game.get(lifetime).winners ?? [],
    turn: isOver(game) ? null : (currentTurn(game)?.player ?? null),
    players: playersJson(game),
    attributes: attributesOf(game, null),
    things: thingsJson(game),
    ...rulesJson(game.get(ruleset).rules, game.law),
    proposals: proposalsJson(game),
  };
}

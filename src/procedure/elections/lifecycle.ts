import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { activeNames, isPlayer } from "../../engine/roster.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { joinWords } from "../../english/inflection.ts";
import { settingIn } from "../../world/scene/settings.ts";
import { isOpen, yetToVote, type Result } from "../ballots/ballot.ts";
import { sayBar, votesNeeded } from "../ballots/bar.ts";
import { electorateFor, openBallot, sayDeadline } from "../ballots/lifecycle.ts";
import { timeAllowed } from "../ballots/settings.ts";
import { asTest } from "../ballots/threshold.ts";
import { sayNames } from "../ballots/wording.ts";
import { gain } from "../../world/holdings/payments.ts";
import { saySum, type Sum } from "../../world/state/sums.ts";
import { mandate, positionDefinition } from "../positions/clauses.ts";
import { barTo, seatIfEligible } from "../positions/eligibility.ts";
import { holderOf } from "../../world/state/seats.ts";
import { fillsItself } from "../positions/succession.ts";
import { electing, electionTime, nominationTime, vacancyBonus } from "./clauses.ts";
import { confirmations, elections, raceEnded, races, roundOpened, topicOfRace } from "./race.ts";

export function yetToDeclare(game: Game, position: string): string[] {
  return activeNames(game).filter((name) => !game.get(races).get(position)?.answers.has(name));
}

export function runners(game: Game, position: string): string[] {
  return [...(game.get(races).get(position)?.answers ?? [])].flatMap(([name, runs]) =>
    runs && isPlayer(game, name) && !barTo(game, position, name) ? [name] : [],
  );
}

export function sayBonus(game: Game, position: string): string {
  const bonus = game.get(races).get(position)?.bonus ?? [];
  return bonus.length === 0 ? "" : ` The winner gets a bonus of ${joinWords(bonus.map(saySum))}.`;
}

function callToRun(game: Game, position: string): Block[] {
  const [yes, no] = [`I run for ${position}.`, `I do not run for ${position}.`];
  const subject = `Re: Nominations: ${position}`;
  return [
    `Reply ${nominating.sayDeadline(game, position)} with "${yes}" or "${no}"${sayBonus(game, position)}`,
    {
      kind: "replies",
      replies: [
        { label: "Run", subject, body: yes },
        { label: "Do not run", subject, body: no },
      ],
    },
  ];
}

export const nominating: WindowType = defineWindow({
  name: "nominations",
  expire: closeNominations,
  abandon: (play, position) => openNominations(play, position, false),
  subject: (_game, position) => `the nominations for ${position}`,
  remind(play, position) {
    const blocks = [
      `You have not said whether you run for ${position}. Silence means no.`,
      ...callToRun(play, position),
    ];
    for (const player of yetToDeclare(play, position))
      play.tell(
        { player },
        { topic: topicOfRace(position), subject: `Reminder of nominations: ${position}`, blocks },
      );
  },
});

function withAdded(bonus: readonly Sum[], more: Sum): Sum[] {
  const soFar = bonus.find(({ resource }) => resource === more.resource)?.count ?? 0;
  return [
    ...bonus.filter(({ resource }) => resource !== more.resource),
    { ...more, count: soFar + more.count },
  ];
}

/** A round that follows an empty one is left to the digest, so that a standing vacancy makes no noise. */
function openNominations(play: Play, position: string, wasEmpty: boolean, isCalled = false): void {
  const addition = wasEmpty ? settingIn(play, vacancyBonus) : undefined;
  const bonus = (addition?.value.price ?? []).reduce(withAdded, play.get(races).get(position)?.bonus ?? []);
  play.record(
    roundOpened,
    { position, wasEmpty, bonus, ...(isCalled && { isCalled }) },
    addition?.rule ?? null,
  );
  const window = nominating.open(play, position, timeAllowed(play, nominationTime), {
    isQuiet: wasEmpty,
  });
  if (wasEmpty) return;
  const holder = holderOf(play, position);
  const blocks = [
    holder === null
      ? `The position of ${position} is vacant, and nominations are open.`
      : `An election is held for ${position}, and nominations are open. ${holder} stays until another wins, and may run.`,
    ...callToRun(play, position),
  ];
  play.announce({
    topic: topicOfRace(position),
    subject: `Nominations: ${position}`,
    windows: [window],
    blocks,
  });
}

/** Opens nominations whether or not the position is held, unless a race is on or the rules say who holds it. */
export function callElection(play: Play, position: string): void {
  if (!play.get(races).has(position) && !fillsItself(play, position))
    openNominations(play, position, false, true);
}

/** After a round with no winner. Only a vacancy is tried again. */
function tryAgain(play: Play, position: string, wasEmpty: boolean): void {
  if (!play.get(races).get(position)?.isCalled || needsElection(play, position))
    return openNominations(play, position, wasEmpty);
  const holder = holderOf(play, position);
  play.record(raceEnded, { position });
  play.postscript({
    topic: topicOfRace(position),
    subject: `Nobody is elected ${position}`,
    blocks: [`Nobody is elected ${position}, so ${holder === null ? "it stays vacant" : `${holder} stays`}.`],
  });
}

function install(play: Play, position: string, winner: string): void {
  const bonus = play.get(races).get(position)?.bonus ?? [];
  play.record(raceEnded, { position });
  seatIfEligible(play, position, winner, "election", null);
  for (const part of holderOf(play, position) === winner ? bonus : [])
    gain(play, { kind: "player", player: winner }, part, {
      grounds: {
        reason: `bonus for becoming ${position}`,
        rule: play.law.get(vacancyBonus)?.rule ?? null,
      },
    });
}

/** Seats a winner, or first asks for the mandate that their votes fell short of. */
function crown(play: Play, position: string, winner: string, votes: number): void {
  const rule = play.law.get(mandate, position);
  const toPass = rule && asTest(play, rule);
  // An election's votes do not tell what some of the players want, so a bar of those is always put to them.
  if (
    !toPass ||
    (!toPass.bar.of && votes >= votesNeeded(toPass.bar, electorateFor(play, toPass, winner).length))
  ) {
    if (votes === 0)
      play.announce({
        topic: topicOfRace(position),
        subject: `Elected: ${winner} as ${position}`,
        blocks: [`${winner} was the only one to run for ${position}, and wins.`],
      });
    return install(play, position, winner);
  }
  const ballot = confirmations.raise(play, {
    name: `${winner} as ${position}`,
    aliases: [winner, `${winner} for ${position}`],
    party: winner,
    matter: { position, player: winner },
  });
  const lead = `${winner} ${votes === 0 ? "is the only one to run" : "won the election"} for ${position}, but needs ${sayBar(toPass.bar)} (${toPass.source}). Do you confirm them?`;
  openBallot(play, ballot, { toPass, ...timeAllowed(play, electionTime) }, lead, []);
}

function closeNominations(play: Play, position: string): void {
  nominating.close(play, position);
  const candidates = runners(play, position);
  const [first, second] = candidates;
  if (first === undefined) return tryAgain(play, position, true);
  if (second === undefined) return crown(play, position, first, 0);
  const ballot = elections.raise(play, { name: position, candidates, matter: { position } });
  openBallot(
    play,
    ballot,
    { toPass: null, ...timeAllowed(play, electionTime) },
    `${joinWords(candidates)} run for ${position}.${sayBonus(play, position)}`,
    [],
  );
}

function needsElection(game: Game, position: string): boolean {
  const { law } = game;
  const definitions = law.all(positionDefinition).filter(({ value }) => value.name === position);
  const isAwarded = definitions.every(({ value }) => value.isTitle) && !law.get(mandate, position);
  const isElected =
    definitions.some(({ value }) => value.isElected) || (!isAwarded && law.get(electing) !== undefined);
  return (
    isElected &&
    game.law.defines("position", position) &&
    holderOf(game, position) === null &&
    !fillsItself(game, position)
  );
}

function isRunning(game: Game, position: string): boolean {
  return game.get(races).has(position) && !isOver(game);
}

export function decideElection(
  play: Play,
  { position }: { position: string },
  { winner, votes }: Result,
): void {
  if (!isRunning(play, position)) return;
  if (winner === null) tryAgain(play, position, false);
  else crown(play, position, winner, votes.filter(({ candidate }) => candidate === winner).length);
}

/** Those who had voted for a candidate who leaves need to know that they can vote again. */
export function announceDropout(play: Play, { id, player }: { id: number; player: string }): void {
  for (const { ballot, matter } of elections.live(play)) {
    const wasCandidate = play.get(races).get(matter.position)?.answers.get(player) === true;
    if (ballot.id !== id || !wasCandidate || !isOpen(ballot) || ballot.tie) continue;
    play.postscript({
      subject: `${player} is no longer running for ${matter.position}`,
      blocks: [
        `Votes for ${player} as ${matter.position} no longer count. Yet to vote in that election, ${sayDeadline(play, ballot)}: ${sayNames(yetToVote(ballot))}.`,
      ],
    });
  }
}

export function decideConfirmation(
  play: Play,
  { position, player }: { position: string; player: string },
  { outcome }: Result,
): void {
  if (!isRunning(play, position)) return;
  if (outcome === "passed" && isPlayer(play, player)) install(play, position, player);
  else tryAgain(play, position, false);
}

/** A race whose vote lapsed with the end of the game would otherwise wait for ever once it resumes. */
export function rerunRaces(play: Play): void {
  for (const position of play.get(races).keys())
    if (!nominating.find(play, position)) play.record(raceEnded, { position });
}

/** Starts a race for each vacancy, and ends those that have lost theirs or have nobody left to hear from. */
export function keepRaces(play: Play): void {
  for (const [position, { isCalled }] of play.get(races)) {
    const isDue = isCalled && play.law.defines("position", position) && !fillsItself(play, position);
    if (!isDue && !needsElection(play, position)) {
      nominating.close(play, position);
      play.record(raceEnded, { position });
    } else if (
      nominating.find(play, position) &&
      runners(play, position).length > 0 &&
      yetToDeclare(play, position).length === 0
    ) {
      closeNominations(play, position);
    }
  }
  const noVacancy = ({ position }: { position: string }): string | null =>
    play.get(races).has(position) ? null : `there is no longer a vacancy for ${position}`;
  elections.lapseMoot(play, noVacancy);
  confirmations.lapseMoot(
    play,
    (matter) =>
      noVacancy(matter) ?? (isPlayer(play, matter.player) ? null : `${matter.player} has left the game`),
  );
  for (const position of play.law.namesOf("position")) {
    if (!play.get(races).has(position) && needsElection(play, position))
      openNominations(play, position, false);
  }
}

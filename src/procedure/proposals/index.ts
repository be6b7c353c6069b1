import { list } from "../../engine/document.ts";
import { plainly } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { assumptionsHook, type Law } from "../../engine/law/law.ts";
import { obstacleHook } from "../../engine/law/obstacles.ts";
import { carryOut } from "../../engine/law/orders.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook } from "../../engine/play.ts";
import { agendaHook } from "../../engine/reporting.ts";
import { playerLeft } from "../../engine/roster.ts";
import { appointmentsHook } from "../../engine/time/schedule.ts";
import { capitalise } from "../../english/inflection.ts";
import { THEIR } from "../../english/words.ts";
import { numberOfId } from "../../language/syntax/things.ts";
import { sayBallot } from "../ballots/ballot.ts";
import { lapse } from "../ballots/lifecycle.ts";
import { adoption, denial, fewestInFavour, quorum, voters } from "../adoption/adoption-settings.ts";
import { proposalFacts, proposalSort, voteSort } from "../table/as-things.ts";
import { changeThreshold } from "../adoption/change-thresholds.ts";
import { classBan, classThreshold, unopposed } from "../adoption/classes.ts";
import { endingActs, ownVote, tableDeadlines, tableTime } from "../adoption/early-ends.ts";
import { endProposal, heedRuleChange, startNextInQueue } from "./lifecycle.ts";
import { proposalOccasions, proposalPasts } from "./occasions.ts";
import {
  liveProposals,
  proposalBallots,
  proposalEnded,
  proposalFrozen,
  proposalRecorded,
  queueChanged,
  table,
} from "../table/proposal.ts";
import { propose } from "./propose.ts";
import { revise } from "./revise.ts";
import { freezing, revising, withdrawing } from "./revision-settings.ts";
import { startVote, withdraw } from "./start-withdraw.ts";
import { blocVoting, buyVotes, veto, weight } from "../adoption/voting-power.ts";
import { cautionsTold } from "./telling.ts";
import * as settings from "./table-settings.ts";

function assumptions(law: Law): string[] {
  const speaksOfTable =
    law.get(settings.starter) !== undefined ||
    law.all(settings.tableLimit).some(({ value }) => !value.isOfOpen);
  const route = speaksOfTable
    ? "A proposal goes on the table when it is made."
    : "A proposal goes straight to the vote.";
  return [
    ...(law.get(settings.proposing) ? [] : ["Any player may make a proposal."]),
    ...(law.get(settings.route) ? [] : [route]),
    ...(law.get(adoption) ? [] : ["A proposal passes if more than half of the active players vote for it."]),
  ];
}

function sayTable(game: Game): string[] {
  return liveProposals(game).flatMap(({ proposal, ballot }) => {
    if (proposal.frozen) return [];
    let waitsFor = `waiting for ${proposal.proponent} to ${proposal.hasProblems ? "mend it" : "start the vote"}`;
    if (game.get(table).queue.includes(proposal.number)) waitsFor = "and next in line for a vote";
    return [`${capitalise(sayBallot(ballot))}, by ${proposal.proponent}: on the table, ${waitsFor}.`];
  });
}

export const proposalsMechanic: Mechanic = {
  name: "Proposals",
  clauses: [
    adoption,
    denial,
    fewestInFavour,
    quorum,
    voters,
    changeThreshold,
    classThreshold,
    unopposed,
    classBan,
    tableTime,
    weight,
    blocVoting,
    settings.proposing,
    settings.route,
    settings.starter,
    settings.concurrency,
    settings.tableLimit,

    settings.changeLimit,
    settings.openingWords,
    settings.proposalGivens,
    revising,
    freezing,
    withdrawing,
  ],
  moves: [propose, revise, startVote, withdraw, veto, buyVotes],
  exports: {
    occasions: [...proposalOccasions, ownVote],
    pasts: proposalPasts,
    sorts: [proposalSort, voteSort],
    facts: proposalFacts,
    acts: [
      ...endingActs,
      {
        name: "open-vote",
        of: proposalSort.name,
        examples: ["Every Monday, each tabled proposal goes to the vote."],
        does: plainly("(goes|go) to (the|a) vote"),
        says: () => "goes to the vote",
        run(play, id) {
          const number = numberOfId(id);
          const { live, queue } = play.get(table);
          if (live.get(number)?.frozen === null && !queue.includes(number))
            play.record(queueChanged, { number, isQueued: true });
        },
      },
    ],
    deeds: [
      {
        name: "start-vote",
        says: "start a vote",
        pattern: "start (the vote on a proposal|votes)",
        does: "starts? (a vote|the vote on a proposal)",
        moves: [startVote],
      },
      {
        name: "withdraw",
        says: "withdraw a proposal",
        pattern: "withdraw (proposals|their [own] proposals?)",
        moves: [withdraw],
      },
      {
        name: "veto",
        says: "veto a proposal",
        pattern: "veto (any proposal|proposals)",
        doing: "vetoing",
        isPower: true,
        moves: [],
      },
      {
        name: "buy-votes",
        says: "buy extra votes",
        pattern: "buy (more|additional) votes|buy (extra|more) votes on a proposal",
        isPower: true,
        moves: [],
      },
      {
        name: "propose",
        says: "make proposals",
        pattern: `${settings.PROPOSE}|propose (anything|rules)|(make|submit) any proposals`,
        counted: { verb: "make|submit|put forward", noun: "proposals?" },
        doing: "proposing|making (a proposal|proposals)",
        moves: [propose],
        grant: (law) => law.get(settings.proposing),
      },
      {
        name: "revise",
        says: "revise a proposal",
        does: "revises? (a|their) proposal",
        pattern: `(revise|amend) [${THEIR}] proposals?`,
        moves: [revise],
        grant: (law) => law.get(revising),
      },
      {
        name: "start-vote",
        says: "start a vote",
        pattern: "start (votes|the vote) [on a proposal]",
        moves: [startVote],
        grant: (law) => law.get(settings.starter),
      },
      {
        name: "withdraw",
        says: "withdraw a proposal",
        pattern: `withdraw [${THEIR}] proposals?`,
        moves: [withdraw],
        grant: (law) => law.get(withdrawing),
      },
    ],
    figures: [
      {
        name: "open-proposals",
        says: "the number of open proposals",
        counted: "open proposal",
        of: (game) => game.get(table).live.size,
      },
    ],
  },
  events: [proposalRecorded, queueChanged, proposalFrozen, proposalEnded, cautionsTold],
  reactions: [
    proposalBallots.onClosed((play, _matter, result) => endProposal(play, result)),
    on(proposalEnded, (play, { number, orders }) => carryOut(play, orders, `proposal #${number}`)),
    on(ruleChanged, (play, { rule, was }) => heedRuleChange(play, was ?? rule.number)),
    on(playerLeft, (play, { player }) => {
      for (const { proposal, ballot } of liveProposals(play)) {
        if (proposal.proponent === player) lapse(play, ballot, `${player} has left the game`);
      }
    }),
  ],
  hooks: [
    upkeepHook({ after: [proposalEnded, proposalFrozen, queueChanged, ruleChanged], run: startNextInQueue }),
    assumptionsHook(assumptions),
    obstacleHook(settings.obstacleToProposing),
    appointmentsHook(tableDeadlines),
    agendaHook((game) => list(sayTable(game))),
  ],
};

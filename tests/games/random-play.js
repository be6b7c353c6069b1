// Random games. A step is drawn as plain numbers, and turned into mail by looking at the game as it then stands.
import fc from "fast-check";
import { exportsOf } from "../../src/engine/exports.ts";
import { ordersOf } from "../../src/engine/law/order-type.ts";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { movesOf } from "../../src/engine/wording.ts";
import { isOpen, liveBallots } from "../../src/procedure/ballots/ballot.ts";
import { waysToVote } from "../../src/procedure/ballots/wording.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { HOUR, MINUTE } from "../support/game.js";
import { names } from "./helpers.js";

const examplesOf = (parts) => parts.flatMap(({ examples }) => examples);
const SENTENCES = examplesOf([...clausesOf(registry).all, ...exportsOf(registry).occasions]);
const ORDERS = examplesOf(ordersOf(registry).all);
const MOVES = examplesOf(movesOf(registry).all.map(({ wording }) => wording)).filter(
  (example) => !example.startsWith("Subject:"),
);
const FEWEST_PLAYERS = 2;

export const openBallots = (game) => liveBallots(game.keeper.game).filter(isOpen);

/** Makes choices from a step's numbers, each in turn. */
function chooser(numbers) {
  let next = 0;
  return (options) => options[(numbers[next % numbers.length] + next++) % options.length];
}

/** Puts this game's own names in place of an example's made-up ones. */
function localised(example, { game, pick }) {
  const { law } = game.keeper.game;
  const own = (kind, otherwise) => pick(law.namesOf(kind)) ?? otherwise;
  return example
    .replace(/\b(?:point|Doubloon)(s?)\b/g, (_, plural) => own("resource", "point") + plural)
    .replace(/Treasurer|Referee/g, () => own("position", "Treasurer"))
    .replace(/\b(Ada|Bo)\b/g, () => pick(names(game)))
    .replace(/(?<=judgement )3/, () => pick([1, 2]))
    .replace(/#3|Hats(?=\.$)/, () => `#${pick(liveBallots(game.keeper.game))?.number ?? 1}`);
}

function change(turn) {
  const rule = turn.pick(turn.game.status().rules).number ?? 1;
  const sentence = () => localised(turn.pick(SENTENCES), turn);
  return turn.pick([
    () => `Create a new rule with the following text:\n${sentence()} ${sentence()}`,
    () => `Create a new rule with the following text:\n${sentence()} This rule overrides all other rules.`,
    () => `Amend rule ${rule} to read as follows:\n${sentence()}`,
    () => `Repeal rule ${rule}.`,
    () => `Repeal rule ${rule}.`,
    () => localised(turn.pick(ORDERS), turn),
  ])();
}

async function voteOn(ballot, { send, pick }, lean) {
  const ways = waysToVote(ballot).map(({ body }) => body);
  for (const [seat, voter] of ballot.procedure.electorate.entries()) {
    const endorsement = `I endorse ${pick(ballot.procedure.electorate)}.`;
    const vote = { for: ways[0], split: ways[seat % 2], any: pick([...ways, endorsement, "Hmm."]) }[lean];
    await send(voter, waysToVote(ballot)[0].subject, vote);
  }
}

async function propose(turn) {
  const { game, send, pick } = turn;
  const proponent = game.status().turn ?? pick(names(game));
  const name = `Idea ${game.now}`;
  await send(proponent, `Proposal: ${name}`, change(turn));
  if (game.proposal(name)?.status === "tabled" && pick([true, true, true, false]))
    await send(proponent, "A move", `I start the vote on ${name}.`);
  return openBallots(game).find((ballot) => ballot.name === name);
}

const STEPS = {
  propose,
  async adopt(turn) {
    const ballot = await propose(turn);
    if (ballot) await voteOn(ballot, turn, "for");
  },
  async vote(turn) {
    const ballot = turn.pick(openBallots(turn.game));
    if (ballot) await voteOn(ballot, turn, turn.pick(["for", "split", "any"]));
  },
  async move(turn) {
    const { game, send, pick } = turn;
    const text = localised(pick(MOVES), turn);
    if (text.includes("leave") && names(game).length <= FEWEST_PLAYERS) return;
    await send(text.includes("join") ? "Robin" : pick(names(game)), "A move", text);
  },
  async revise(turn) {
    const proposal = turn.game.proposal();
    if (proposal) await turn.send(proposal.proponent, `Amended Proposal: ${proposal.name}`, change(turn));
  },
  async contest({ game, send, pick }) {
    const holder = pick(game.status().players.filter(({ positions }) => positions.length > 0));
    const position = holder && pick(holder.positions);
    if (holder) await send(holder.name, "A move", `I resign as ${position}.`);
    for (const name of holder ? names(game) : [])
      await send(name, "A move", `I ${pick(["", "", "do not "])}run for ${position}.`);
  },
  async throw({ game, send, pick }) {
    for (const name of openBallots(game).some(({ tie }) => tie) ? names(game) : [])
      await send(name, "A move", `I throw ${pick(["rock", "paper", "scissors"])}.`, { isPrivate: true });
  },
  async litigate({ game, send, pick }) {
    await send(pick(names(game)), "A move", "I ask for a judgement: Why?");
    for (const name of pick([[], names(game)])) await send(name, "A move", "I judge: Because.");
    await send(pick(names(game)), "A move", "I move to overrule it.");
  },
  wait: ({ game, pick }) => game.wait(pick([5 * MINUTE, 7 * HOUR, 24 * HOUR, 49 * HOUR])),
};

const KINDS = [...Object.keys(STEPS), "adopt", "adopt", "vote", "vote", "move", "move", "move", "move"];
const numbers = fc.array(fc.noBias(fc.nat(9999)), { minLength: 7, maxLength: 7 });

export const steps = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...KINDS)), numbers), {
  minLength: 40,
  maxLength: 40,
});

/** Plays one step, with `send(author, subject, text, { isPrivate })` for its mail. */
export function playStep(game, [kind, drawn], send) {
  return STEPS[kind]({ game, send, pick: chooser(drawn) });
}

/** Taking up a wording that the drafter offered: when it still can be, and what its letter says of that. */

import { hash } from "node:crypto";
import { aside, excerpt, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { ruleset } from "../engine/law/rules.ts";
import {
  refused,
  type DoubtedOffer,
  type MailedDraft,
  type Offered,
  type PlayerPost,
  type Verdict,
} from "../engine/move.ts";
import type { Play } from "../engine/play.ts";
import { nameKey } from "../english/tokens.ts";
import { decideMove } from "../hearing/play-move.ts";
import { threadBallot } from "../procedure/ballots/targets.ts";
import { compile } from "../procedure/proposals/compile.ts";
import { propose } from "../procedure/proposals/propose.ts";
import { faultInRevising, revise, reviseToStandIn } from "../procedure/proposals/revise.ts";
import { liveProposals, type LiveProposal } from "../procedure/table/proposal.ts";
import { STAND_IN } from "../procedure/table/stand-in.ts";
import { trial, withoutSteps } from "./experiment/trial.ts";
import { showOffer, type Offer } from "./offer.ts";

export const LOST_OFFER =
  'The bot has no record of offering you that wording, so nothing has changed. If you want it, copy it into a new mail with the subject "Proposal:" or "Amended Proposal:" and its name.';

export function ownProposal(game: Game, player: string, name: string): LiveProposal | undefined {
  return liveProposals(game).find(
    ({ proposal }) => proposal.proponent === player && nameKey(proposal.name) === nameKey(name),
  );
}

/** The version that a wording under this name would replace. Null if it would be a new proposal. */
export function basisOf(game: Game, player: string, name: string): string | null {
  const proposal = ownProposal(game, player, name)?.proposal;
  return proposal ? `${proposal.number}.${proposal.version}` : null;
}

export function stampOfRules(game: Game): string {
  const rules = game.get(ruleset).rules.map(({ number, text }) => [number, text]);
  return hash("sha256", JSON.stringify(rules), "base64url");
}

function sendAs(lead: string, name: string): string {
  return `copy it into a new mail with the subject "${lead}: ${name || "<name>"}"`;
}

/** How to put a wording forward without the bot's help. */
export function byHand(game: Game, player: string, name: string): string {
  const live = ownProposal(game, player, name);
  if (!live) return sendAs("Proposal", name);
  return faultInRevising(game, live, { player, held: null })
    ? `withdraw "${name}" if the rules let you, or wait for it to end, and then ${sendAs("Proposal", name)}`
    : sendAs("Amended Proposal", name);
}

export function isTaken(game: Game, player: string, { name, text }: Offered): boolean {
  return ownProposal(game, player, name)?.proposal.text === text;
}

/** Why an offer is no longer about the proposal as it stands, if it is not. */
export function whyOvertaken(game: Game, player: string, offered: Offered): string | null {
  const { name, basis } = offered;
  if (isTaken(game, player, offered)) return `Your proposal "${name}" already has that wording.`;
  const now = basisOf(game, player, name);
  if (now === basis) return null;
  let since = `That letter is about an earlier version of "${name}"`;
  if (now === null) since = `Your proposal "${name}" is no longer open`;
  else if (basis === null) since = `You have proposed "${name}" since that letter`;
  return `${since}, so nothing has changed. If you still want its wording, ${byHand(game, player, name)}.`;
}

function whyUnrevisable(game: Game, player: string, name: string): string | null {
  const live = ownProposal(game, player, name);
  const fault = live && faultInRevising(game, live, { player, held: null });
  return fault && "reason" in fault
    ? `${fault.reason} To put this wording forward, ${byHand(game, player, name)}.`
    : null;
}

export function takeUp(play: Play, offered: Offered | "lost", post: PlayerPost): Verdict {
  if (offered === "lost") return refused(LOST_OFFER);
  const [{ name, text, basis, rules }, { player }] = [offered, post];
  const obstacle = whyOvertaken(play, player, offered) ?? whyUnrevisable(play, player, name);
  if (obstacle !== null) return { outcome: "refused", reason: obstacle, advice: [excerpt(text)] };
  if (rules !== stampOfRules(play))
    return refused(
      `The rules have changed since that letter, so its wording may no longer do what it said. To see what it would do now, ${sendAs("Draft", name)}.`,
    );
  return decideMove(play, { type: basis === null ? propose : revise, data: { name, text } }, post);
}

/** Does what the lost bot will have done with a wording that nobody now knows. */
export function takeUpStandIn(play: Play, { name, isStale }: DoubtedOffer, post: PlayerPost): Verdict {
  const live =
    name === null
      ? liveProposals(play).find(({ ballot }) => ballot === threadBallot(play, post))
      : ownProposal(play, post.player, name);
  if (live?.proposal.text === STAND_IN) return refused(LOST_OFFER);
  // Even if it seems stale, since an error here would count votes for the earlier text.
  if (live) return faultInRevising(play, live, post) ?? reviseToStandIn(play, live);
  // An offer in a ballot's thread was for a proposal that has since ended.
  if (name === null || isStale || post.topic !== null) return refused(LOST_OFFER);
  return decideMove(play, { type: propose, data: { name, text: STAND_IN } }, post);
}

export function howToUse(game: Game, player: string, name: string): string {
  if (name === "") return `To propose it, ${sendAs("Proposal", name)}.`;
  const effect = ownProposal(game, player, name)
    ? `revise your proposal "${name}" to this wording`
    : `propose this wording to everyone as "${name}"`;
  return (
    whyUnrevisable(game, player, name) ?? `Nothing changes unless you say so. Reply "Use that." to ${effect}.`
  );
}

/** The close of an offer's letter. */
export function howToTakeUp(game: Game, player: string, name: string): Block[] {
  const change = 'For something different, reply in your own words, such as "Only on Fridays."';
  const source = aside(
    "A language model wrote the wording, and the bot checked it. Only you have been sent it.",
  );
  return [howToUse(game, player, name), change, source];
}

/** Ever fuller accounts of an offer. The first is all that a player needs to decide by. */
export function* accountsOfOffer(
  game: Game,
  { name, text: body, author }: MailedDraft,
  offer: Offer,
  isChange: boolean,
): Generator<Block[], void, void> {
  const { text, steps } = withoutSteps(body);
  const { problems } = compile(game, text, author);
  const number = ownProposal(game, author, name)?.proposal.number;
  const blocks = [
    isChange
      ? "Here is a new wording, for the change that you asked for."
      : ["The bot has a wording to suggest, since it could not run all that you wrote.", ...problems].join(
          " ",
        ),
    ...showOffer(game, offer, {
      text: offer.text,
      proponent: author,
      ...(number !== undefined && { number }),
    }),
  ];
  yield blocks;
  if (steps !== "") yield [...blocks, ...trial(game, compile(game, offer.text, author), steps, author)];
}

import { registryOf } from "../engine/mechanic.ts";
import type { Registry } from "../engine/registry.ts";
import { actionsMechanic } from "./actions/index.ts";
import { allowancesMechanic } from "./allowances/index.ts";
import { attributesMechanic } from "./attributes/index.ts";
import { auctionsMechanic } from "./auctions/index.ts";
import { ballotsMechanic } from "./ballots/index.ts";
import { clerkMechanic } from "./clerk/index.ts";
import { dealsMechanic } from "./deals/index.ts";
import { diceMechanic } from "./dice/index.ts";
import { draftingMechanic } from "./drafting/index.ts";
import { electionsMechanic } from "./elections/index.ts";
import { endingsMechanic } from "./endings/index.ts";
import { gridMechanic } from "./grid/index.ts";
import { holdingsMechanic } from "./holdings/index.ts";
import { judgementsMechanic } from "./judgements/index.ts";
import { motionsMechanic } from "./motions/index.ts";
import { organiserMechanic } from "./organiser/index.ts";
import { playersMechanic } from "./players/index.ts";
import { positionsMechanic } from "./positions/index.ts";
import { proposalsMechanic } from "./proposals/index.ts";
import { questionsMechanic } from "./questions/index.ts";
import { renamingMechanic } from "./renaming/index.ts";
import { reportsMechanic } from "./reports/index.ts";
import { restrictionsMechanic } from "./restrictions/index.ts";
import { retiredMechanic } from "./retired/index.ts";
import { rulebookMechanic } from "./rulebook/index.ts";
import { secretsMechanic } from "./secrets/index.ts";
import { thingsMechanic } from "./things/index.ts";
import { tieBreaksMechanic } from "./tie-breaks/index.ts";
import { tradeMechanic } from "./trade/index.ts";
import { cascadesMechanic } from "./triggers/cascades.ts";
import { triggersMechanic } from "./triggers/index.ts";
import { turnsMechanic } from "./turns/index.ts";
import { violationsMechanic } from "./violations/index.ts";
import { wayOutMechanic } from "./way-out/index.ts";

/**
 * Reactions, upkeep and routines run in this order. So a win is noticed once cascades are over, and
 * before the next vote or turn begins, and a title has its new holder before a question, a wage or a roll looks for them.
 */
export const registry: Registry = registryOf([
  rulebookMechanic,
  cascadesMechanic,
  endingsMechanic,
  proposalsMechanic,
  draftingMechanic,
  renamingMechanic,
  ballotsMechanic,
  tieBreaksMechanic,
  wayOutMechanic,
  motionsMechanic,
  playersMechanic,
  positionsMechanic,
  electionsMechanic,
  judgementsMechanic,
  violationsMechanic,
  turnsMechanic,
  holdingsMechanic,
  thingsMechanic,
  attributesMechanic,
  secretsMechanic,
  triggersMechanic,
  questionsMechanic,
  tradeMechanic,
  dealsMechanic,
  auctionsMechanic,
  actionsMechanic,
  restrictionsMechanic,
  allowancesMechanic,
  clerkMechanic,
  gridMechanic,
  diceMechanic,
  organiserMechanic,
  reportsMechanic,
  retiredMechanic,
]);

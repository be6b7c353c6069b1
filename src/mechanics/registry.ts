import { registryOf } from "../engine/mechanic.ts";
import type { Registry } from "../engine/registry.ts";
import { hearingMechanic } from "../hearing/index.ts";
import { actionsMechanic } from "../world/actions/index.ts";
import { allowancesMechanic } from "../world/allowances/index.ts";
import { attributesMechanic } from "../world/attributes/index.ts";
import { auctionsMechanic } from "../world/auctions/index.ts";
import { ballotsMechanic } from "../procedure/ballots/index.ts";
import { clerkMechanic } from "../world/clerk/index.ts";
import { dealsMechanic } from "../procedure/deals/index.ts";
import { diceMechanic } from "../world/dice/index.ts";
import { draftingMechanic } from "../drafting/index.ts";
import { electionsMechanic } from "../procedure/elections/index.ts";
import { endingsMechanic } from "../procedure/endings/index.ts";
import { gridMechanic } from "../world/grid/index.ts";
import { holdingsMechanic } from "../world/holdings/index.ts";
import { judgementsMechanic } from "../procedure/judgements/index.ts";
import { motionsMechanic } from "../procedure/motions/index.ts";
import { organiserMechanic } from "../procedure/organiser/index.ts";
import { playersMechanic } from "../procedure/players/index.ts";
import { positionsMechanic } from "../procedure/positions/index.ts";
import { proposalsMechanic } from "../procedure/proposals/index.ts";
import { questionsMechanic } from "../world/questions/index.ts";
import { renamingMechanic } from "../procedure/renaming/index.ts";
import { reportsMechanic } from "../reports/asked/index.ts";
import { restrictionsMechanic } from "../world/restrictions/index.ts";
import { rulebookMechanic } from "../procedure/rulebook/index.ts";
import { secretsMechanic } from "../world/secrets/index.ts";
import { thingsMechanic } from "../world/things/index.ts";
import { tieBreaksMechanic } from "../procedure/tie-breaks/index.ts";
import { tradeMechanic } from "../world/trade/index.ts";
import { cascadesMechanic } from "../world/triggers/cascades.ts";
import { triggersMechanic } from "../world/triggers/index.ts";
import { turnsMechanic } from "../procedure/turns/index.ts";
import { violationsMechanic } from "../procedure/violations/index.ts";
import { wayOutMechanic } from "../procedure/way-out/index.ts";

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
  // Before the ballots, so that a vote has overtaken any guess at it by the time that its ballot is reviewed.
  hearingMechanic,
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
]);

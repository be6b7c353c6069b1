/** Rules for only the proposals that fit a description: 'a proposal that contains "tax"'. */

import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { thoseWith } from "../../language/syntax/build.ts";
import type { Description } from "../../language/syntax/expressions.ts";
import { beyondSort, ofSort, thingId } from "../../language/syntax/things.ts";
import { contextOf } from "../../world/scene/scene.ts";
import { ballotTime } from "../ballots/settings.ts";
import { A_PROPOSAL, barFor, PASS } from "./adoption-settings.ts";
import { proposalSort } from "../table/as-things.ts";
import { bar } from "../ballots/bar.ts";

const someProposals = slot.things(proposalSort.name);

/** What a proposal changes is known only once it is frozen. */
export function fits(game: Game, number: number, which: Description): boolean {
  return orElse(false, () => isOneOf(thingId(proposalSort.name, number), which, contextOf(game)));
}

/** "A proposal that repeals a rule", and no more, is for `changeThreshold`. */
function isOfOneChange(which: Description): boolean {
  const rest = beyondSort(which);
  return (
    rest.kind === "those" &&
    rest.trait?.kind === "fact" &&
    !rest.trait.object &&
    rest.trait.fact.endsWith("s-a-rule")
  );
}

export const classThreshold = defineSetting({
  name: "class-threshold",
  slots: { which: someProposals, bar, isAlso: slot.flag("", "as well as", "in place of") },
  wordings: barFor("{which}"),
  means: (values) => (isOfOneChange(values.which) ? null : values),
  examples: [
    'A proposal that contains "tax" passes only if at least three quarters of the active players vote for it.',
  ],
  says: "{which} needs {bar} in favour, {isAlso} the usual vote.",
  per: ["which"],
});

const UNOPPOSED = `(if (no player|nobody|no one) (votes against|objects [to]|opposes) [it|them]|unless (a player|any player|someone|anyone) (votes against|objects [to]|opposes) [it|them]|without objection) (within|in|for|after)`;

export const unopposed = defineSetting({
  name: "unopposed",
  slots: { which: someProposals, length: ballotTime },
  wordings: [
    `{which} ${PASS} ${UNOPPOSED} {length}`,
    [`${A_PROPOSAL} ${PASS} ${UNOPPOSED} {length}`, { which: thoseWith(ofSort(proposalSort.name)) }],
  ],
  examples: ['A proposal that contains "[Trivial]" passes if no player votes against it within 2 days.'],
  says: "{which} passes if no vote stands against it {length} after its vote opens, unless it has a test of its own. Otherwise the usual vote decides.",
  per: ["which"],
});

export const classBan = defineSetting({
  name: "class-ban",
  slots: { who: slot.players, which: someProposals },
  wordings: ["{who:barred} (make|submit) {which}"],
  examples: ['A player may not make a proposal that contains "tax".'],
  says: "{who} may not make {which}, nor revise one into that.",
  per: ["who", "which"],
});

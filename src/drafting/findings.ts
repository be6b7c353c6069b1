/** All that is found out about a draft, with the worst first. */

import { Game } from "../engine/game.ts";
import { ruleset } from "../engine/law/rules.ts";
import { isOver } from "../engine/lifetime.ts";
import { isSecret } from "../engine/sight.ts";
import type { State } from "../engine/state.ts";
import { weight } from "../procedure/adoption/voting-power.ts";
import { goal } from "../world/goals/goals.ts";
import { trigger } from "../world/scene/trigger.ts";
import { cautions, dangers } from "./cautions/cautions.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import type { Origin } from "../procedure/proposals/preview.ts";
import { secret } from "../world/secrets/sight.ts";
import { experiment, isTelling, type Experiment } from "./experiment/experiment.ts";
import { endingIn, outlookOf, surprisesIn } from "./experiment/forecast.ts";
import { pastRenaming } from "./experiment/past-renaming.ts";
import { proponentOf } from "./experiment/rehearsal.ts";
import { isScratch } from "./experiment/scratch.ts";
import { shortfallOf, sayCoverage } from "./coverage.ts";

export interface Findings {
  /** The worst thing found, or else that there is nothing to take care over. */
  readonly headline: string | null;
  /** All that there is to take care over, the worst first. */
  readonly cautions: readonly string[];
  /** Who would gain and lose. */
  readonly outlook: readonly string[];
}

const NOTHING: Findings = { headline: null, cautions: [], outlook: [] };

/** The copy on which it was adopted or, if the experiment did not get so far, one with only its rules. */
function adoptedIn({ start, vote }: Experiment, { outcome }: Draft): Game {
  if (vote?.hasPassed) return vote.adopted.after;
  return new Game(
    start.registry,
    start.venue,
    ruleset.supposing(start.state, { ...start.get(ruleset), ...outcome }),
  );
}

function restsOnSecrets({ law }: Game, { orders }: Draft): boolean {
  const ordered = JSON.stringify(orders);
  return (
    isSecret(law, [...law.all(trigger), ...law.all(goal), ...law.all(weight)]) ||
    law.all(secret).some(({ value }) => ordered.includes(JSON.stringify(value.name)))
  );
}

function examine(real: Game, whole: Draft, origin: Origin): Findings {
  const [game, draft] = pastRenaming(real, whole);
  const found = experiment(game, draft, origin);
  const [before, after] = [found.start, adoptedIn(found, draft)];
  const doesAnything = isTelling(game, draft);
  const grave = [...endingIn(found), ...(doesAnything ? dangers(before, after) : [])];
  const others = [...surprisesIn(found), ...(doesAnything ? cautions(before, after, draft) : [])];
  const outlook = doesAnything ? outlookOf(found, origin.isMotion ?? false) : [];
  const isUnsure = outlook.length + grave.length > 0 && restsOnSecrets(after, draft);
  return {
    headline: grave[0] ?? shortfallOf(draft) ?? others[0] ?? sayCoverage(draft) ?? null,
    cautions: [...new Set([...grave, ...others])],
    outlook: [
      ...outlook,
      ...(isUnsure ? ["A secret could change this. The bot tried it with every secret as it starts."] : []),
    ],
  };
}

/** One draft is told of more than once in an answer. */
function latestOn(_draft: Draft): { state?: State; key?: string; findings?: Findings } {
  return {};
}

export function findingsOn(game: Game, draft: Draft, origin: Origin): Findings {
  if (draft.problems.length > 0) return NOTHING;
  if (isOver(game) || isScratch(game) || proponentOf(game, origin) === undefined)
    return { ...NOTHING, headline: sayCoverage(draft) ?? null };
  const latest = game.registry.recall(latestOn, draft);
  const key = JSON.stringify([game.time, origin.proponent, origin.number]);
  if (latest.findings && latest.state === game.state && latest.key === key) return latest.findings;
  return Object.assign(latest, { state: game.state, key, findings: examine(game, draft, origin) }).findings;
}

import { Game } from "../../engine/game.ts";
import { ruleset } from "../../engine/law/rules.ts";
import { Play } from "../../engine/play.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import { carryAcross } from "../../procedure/renaming/index.ts";

/** New names are no gain or loss, so a copy starts with them, and only the rest of the draft is tried. */
export function pastRenaming(game: Game, draft: Draft): [Game, Draft] {
  const { renamed, outcome } = draft;
  if (!renamed) return [game, draft];
  const play = new Play(game, { at: game.time, now: game.time });
  carryAcross(play, outcome, outcome.renamings ?? []);
  const changes = draft.changes.map((change) =>
    change.kind === "amend" ? { ...change, renamings: [] } : change,
  );
  return [
    new Game(game.registry, game.venue, ruleset.supposing(play.state, renamed.get(ruleset))),
    { ...draft, changes, outcome: { ...outcome, renamings: [] } },
  ];
}

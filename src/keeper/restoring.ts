import { section } from "../engine/document.ts";
import { isOver } from "../engine/lifetime.ts";
import { SECOND } from "../language/durations.ts";
import { commitToNextSecret, cup } from "../mechanics/dice/cup.ts";
import { reveal, sayCommitment } from "../mechanics/dice/proof.ts";
import { IS_COPY } from "../store/facts.ts";
import { Keeper } from "./keeper.ts";

/** A backup's dice may have been revealed since it was made, so a restored game takes ones that no copy has used. */
export function renewDiceIfRestored(keeper: Keeper): void {
  if (!keeper.store.facts.get(IS_COPY)) return;
  keeper.atomically(() => {
    keeper.store.facts.set(IS_COPY, false);
    if (keeper.foundedAt === null || isOver(keeper.game)) return;
    keeper.decide(keeper.game.state.time, (play) => {
      // Secrets are otherwise numbered one a day at most, so none has had a number as high as this.
      const epoch = Math.max(play.get(cup).epoch + 1, Math.floor(play.now / SECOND));
      const proof = reveal(play, epoch);
      if (proof.length === 0) commitToNextSecret(play, epoch);
      play.announce({
        subject: "The game has been restored from a backup",
        blocks: [
          `The bot has gone back to ${play.sayTime(play.at)}, and plays all mail since then again, so some letters may come twice. Rolls since then are made afresh, since the old dice may be known.`,
          ...section("Dice", proof.length > 0 ? proof : sayCommitment(play.get(cup).hash)),
        ],
      });
    });
  });
}

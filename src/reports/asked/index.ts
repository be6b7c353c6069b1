import { gameFounded } from "../../engine/lifetime.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook } from "../../engine/play.ts";
import { playerJoined } from "../../engine/roster.ts";
import { isEvent } from "../../engine/state.ts";
import { appointmentsHook } from "../../engine/time/schedule.ts";
import { overhearHook } from "../../hearing/finds/doubt.ts";
import { returnHook } from "../../procedure/players/returning.ts";
import { cup } from "../../world/dice/cup.ts";
import { sayCommitment } from "../../world/dice/proof.ts";
import { whatWasMissed } from "./catch-up.ts";
import { digestFell, digestIssued, nextDigest } from "./digest.ts";
import { welcome } from "./help.ts";
import { chooseMail, mailChosen, overhearPlea } from "./less-mail.ts";
import { inquiries } from "./inquiries.ts";
import { secrecy, siteKeyReplaced } from "./secrecy.ts";

export const reportsMechanic: Mechanic = {
  name: "Questions",
  clauses: [secrecy],
  moves: [...inquiries.moves, chooseMail],
  events: [digestFell, digestIssued, mailChosen, siteKeyReplaced],
  reactions: [on(gameFounded, (play) => play.record(digestFell, { due: play.at }))],
  hooks: [
    ...inquiries.hooks,
    overhearHook(overhearPlea),
    returnHook(whatWasMissed),
    appointmentsHook(nextDigest),
    // As the last upkeep, so that the welcome shows the game at rest.
    upkeepHook({
      after: [playerJoined],
      run(play) {
        const welcomes = play.events
          .filter((event) => isEvent(playerJoined, event))
          .map(({ data: { player } }) => {
            const { subject, blocks } = welcome(play, player);
            return { to: { player }, subject, blocks: [...blocks, ...sayCommitment(play.get(cup).hash)] };
          });
        // Before anything else that the founding has to say.
        play.letters.unshift(...welcomes);
      },
    }),
  ],
};

import { gameFounded } from "../../engine/lifetime.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook } from "../../engine/play.ts";
import { guessesDropped, queryAnswered, queryPut } from "../../hearing/guesses.ts";
import { holdEnded, mailHeld, mailReleased } from "../../hearing/holds.ts";
import { playerJoined } from "../../engine/roster.ts";
import { isEvent } from "../../engine/state.ts";
import { appointmentsHook } from "../../engine/time/schedule.ts";
import { cup } from "../../world/dice/cup.ts";
import { sayCommitment } from "../../world/dice/proof.ts";
import { digestFell, digestIssued, nextDigest } from "./digest.ts";
import { welcome } from "./help.ts";
import { chooseMail, mailChosen } from "./less-mail.ts";
import { questions } from "./questions.ts";
import { secrecy, siteKeyReplaced } from "./secrecy.ts";

export const reportsMechanic: Mechanic = {
  name: "Questions",
  clauses: [secrecy],
  moves: [...questions, chooseMail],
  events: [
    digestFell,
    digestIssued,
    queryPut,
    queryAnswered,
    guessesDropped,
    mailChosen,
    mailHeld,
    mailReleased,
    holdEnded,
    siteKeyReplaced,
  ],
  reactions: [on(gameFounded, (play) => play.record(digestFell, { due: play.at }))],
  hooks: [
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

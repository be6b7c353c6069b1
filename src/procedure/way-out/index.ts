import { excerpt, type Block } from "../../engine/document.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { activeNames } from "../../engine/roster.ts";
import { HOUR } from "../../english/durations.ts";
import { joinWords, shorten } from "../../english/inflection.ts";
import { ALL } from "../../english/numbers.ts";
import { sayBallot, topicOf, type Result } from "../ballots/ballot.ts";
import { MAJORITY_OF_PLAYERS, type Bar } from "../ballots/bar.ts";
import { defineBallotKind } from "../ballots/kind.ts";
import { openBallot, type Terms } from "../ballots/lifecycle.ts";
import { WAY_OUT } from "../ballots/way-out.ts";
import { preview } from "../proposals/preview.ts";
import { tooLong } from "../proposals/submission.ts";
import { plan, sayAdoption, type Plan } from "./plan.ts";
import { RECENT_DAYS } from "./recent.ts";
import { adoptionVoided, applyRemedy, remedySchema, type Remedy } from "./remedy.ts";
import type { Request } from "./request.ts";

const motions = defineBallotKind({ name: WAY_OUT, noun: "Motion", schema: remedySchema });

/** None of it comes from the rules, since they may be what has gone wrong. */
function termsOf({ mayDissent }: Plan): Terms {
  const most: Bar = { ...MAJORITY_OF_PLAYERS, among: "active" };
  const toPass = mayDissent
    ? { bar: most, source: "as for any void" }
    : {
        bar: { ...most, need: { share: ALL, isExceeded: false } },
        source: "as for any change of rules by motion",
      };
  return {
    toPass: { ...toPass, rule: null },
    ...(mayDissent && { mayDissent }),
    length: 48 * HOUR,
    closing: "all-voted",
    tieBreak: null,
  };
}

function nameOf({ adoptions, ending, mayDissent }: Plan, mover: string): string {
  const voided = [...adoptions.toReversed().map(({ name }) => name), ...(ending ? ["the win"] : [])];
  return mayDissent ? shorten(`Void ${joinWords(voided)}`, 60) : `Correction by ${mover}`;
}

function sayVoids({ adoptions, ending }: Plan): Block[] {
  const lines = [
    adoptions.length > 0 &&
      `It voids the adoption of ${joinWords(adoptions.map(sayAdoption))}: the rules go back as shown below. Orders that were carried out and rewards that were paid stand.`,
    ending !== null &&
      `It voids the end of the game, which ${joinWords(ending.winners) || "nobody"} won, and play goes on. Whoever then still meets a goal must fall short of it and reach it anew to win.`,
  ];
  return lines.filter((line) => line !== false);
}

function move(play: Play, request: Request, player: string): Verdict {
  const planned = tooLong(play, request.text) ?? plan(play, request, player);
  if (isVerdict(planned)) return planned;
  if (activeNames(play).length === 0)
    return refused('Nobody is active, so nobody could vote. First write "I am active."');
  const matter = remedySchema.parse(planned.remedy);
  const twin = motions.live(play).find((other) => JSON.stringify(other.matter) === JSON.stringify(matter));
  if (twin)
    return refused(`That is already in voting, as ${sayBallot(twin.ballot)}. Vote on that one instead.`);
  const ballot = motions.raise(play, {
    name: nameOf(planned, player),
    aliases: ["correction"],
    mover: player,
    party: player,
    matter,
  });
  const about = [
    excerpt(request.text),
    ...sayVoids(planned),
    ...preview(play, planned.draft, { text: "", proponent: player, isMotion: true }),
  ];
  openBallot(play, ballot, termsOf(planned), `${player} moves to correct the game.`, about);
  const comment = shorten(request.comments.join(" "), 300);
  const unplayed = comment && ` This was taken as comment, and not as a move: "${comment}"`;
  return played(
    `The vote on ${sayBallot(ballot)} is open. Moving is not voting.${unplayed}`,
    null,
    topicOf(ballot),
  );
}

export const wayOut = defineMove<Request>({
  name: "way-out",
  wording: {
    purpose: `get out of a stuck game (by voiding an adoption or a win of the last ${RECENT_DAYS} days, or changing any rule unanimously)`,
    examples: [
      "I move to correct the game: Void proposal #3.",
      "I move to correct the game: Void the win.",
      "I move to correct the game: Repeal rule 7.",
    ],
    resembles: beginning("move to (void|undo|annul)"),
  },
  outlastsGame: () => true,
  decide: (play, request, { player }) => move(play, request, player),
});

function decide(play: Play, remedy: Remedy, result: Result): void {
  if (result.outcome !== "passed") return;
  applyRemedy(play, remedy, result);
  motions.lapseMoot(play, ({ adoptions, endedAt }) => {
    const isSameWin = endedAt !== null && endedAt === remedy.endedAt;
    return isSameWin || adoptions.some((number) => remedy.adoptions.includes(number))
      ? `motion #${result.number} has voided the same thing`
      : null;
  });
}

export const wayOutMechanic: Mechanic = {
  name: "The way out",
  moves: [wayOut],
  events: [adoptionVoided],
  reactions: [motions.onClosed(decide)],
};

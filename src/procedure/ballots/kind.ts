import type { ZodType } from "zod";
import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { on, type Play, type Reaction } from "../../engine/play.ts";
import { played, refused, type Verdict } from "../../engine/move.ts";
import { nameKey } from "../../english/tokens.ts";
import {
  ballotClosed,
  ballotNamed,
  ballotRaised,
  ballots,
  findBallot,
  liveBallots,
  sayBallot,
  topicOf,
  type Ballot,
  type BallotPaper,
  type Result,
  type Test,
} from "./ballot.ts";
import { lapse, openBallot } from "./lifecycle.ts";
import { motionTime, numbering, timeAllowed } from "./settings.ts";

type Raising<Matter> = Pick<BallotPaper, "name"> &
  Partial<Pick<BallotPaper, "aliases" | "mover" | "party" | "candidates">> & { matter: Matter };

/** One use of the ballot mechanism: proposals, elections, or one sort of motion. */
interface BallotKind<Matter> {
  /** Brings a ballot into being. It takes votes from now, but they count only once it opens. */
  raise(play: Play, raising: Raising<Matter>): Ballot;
  live(game: Game): { ballot: Ballot; matter: Matter }[];
  onClosed(react: (play: Play, matter: Matter, result: Result) => void): Reaction;
  /** Lapses each live ballot for which `whyMoot` has a reason. */
  lapseMoot(play: Play, whyMoot: (matter: Matter) => string | null): void;
}

/** No number is used twice, whether or not proposals have a series of their own. */
function numberFor(game: Game, noun: string): { number: number | null; isInSeries?: true } {
  const { nextNumber, series } = game.get(ballots);
  const unused = Math.max(nextNumber, series?.next ?? 0);
  const from = game.law.get(numbering)?.value.from;
  if (noun === "Motion") return { number: series && nextNumber < series.from ? nextNumber : unused };
  if (noun !== "Proposal") return { number: null };
  return from === undefined ? { number: unused } : { number: Math.max(from, unused), isInSeries: true };
}

export function defineBallotKind<Matter>(definition: {
  name: string;
  noun: "Proposal" | "Motion" | "Election" | "Confirming vote";
  schema: ZodType<Matter>;
}): BallotKind<Matter> {
  const { name: kind, noun, schema } = definition;
  const live: BallotKind<Matter>["live"] = (game) =>
    liveBallots(game).flatMap((ballot) =>
      ballot.kind === kind ? [{ ballot, matter: schema.parse(ballot.matter) }] : [],
    );
  return {
    live,
    raise(play, raising) {
      const { nextId: id } = play.get(ballots);
      play.record(ballotRaised, {
        id,
        kind,
        noun,
        ...numberFor(play, noun),
        aliases: [],
        mover: null,
        party: null,
        candidates: null,
        ...raising,
      });
      play.record(ballotNamed, { id, name: raising.name });
      const ballot = findBallot(play, id);
      if (!ballot) throw new Error(`Ballot ${id} was not raised`);
      return ballot;
    },
    onClosed: (react) =>
      on(ballotClosed, (play, result) => {
        if (result.kind === kind) react(play, schema.parse(result.matter), result);
      }),
    lapseMoot(play, whyMoot) {
      for (const { ballot, matter } of live(play)) {
        const because = whyMoot(matter);
        if (because !== null) lapse(play, ballot, because);
      }
    },
  };
}

interface Motion<Matter> extends Raising<Matter> {
  toPass: Test;
  /** What is moved, as the first sentence of its announcement. */
  lead: string;
  about?: readonly Block[];
}

/** Puts a motion to the vote at once. */
export function putMotion<Matter>(play: Play, kind: BallotKind<Matter>, motion: Motion<Matter>): Verdict {
  const { toPass, lead, about, ...raising } = motion;
  const same = JSON.stringify(raising.matter);
  const twin = kind
    .live(play)
    .find(
      ({ ballot, matter }) =>
        nameKey(ballot.name) === nameKey(raising.name) && JSON.stringify(matter) === same,
    );
  if (twin)
    return refused(`That is already in voting, as ${sayBallot(twin.ballot)}. Vote on that one instead.`);
  const ballot = kind.raise(play, raising);
  openBallot(play, ballot, { toPass, ...timeAllowed(play, motionTime) }, lead, about ?? []);
  const ownVote = ballot.mover === null ? "" : " Moving is not voting: reply FOR to vote for it yourself.";
  return played(`The vote on ${sayBallot(ballot)} is open.${ownVote}`, null, topicOf(ballot));
}

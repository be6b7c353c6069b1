import { liveBallots } from "../../src/procedure/ballots/ballot.ts";
import { HOUR, newGame } from "../support/game.js";

export const NOGGLE = 48 * HOUR;
export const HATS = "Create a new rule with the following text:\nEveryone wears a hat.";

const OFFICERS = { Ada: ["Record Keeper"], Bo: ["Banker"], Cy: ["Head of Building Permits"] };

/** `nog`, with its three positions filled and these further players. */
export function nogWith(...others) {
  return newGame({ players: { ...OFFICERS, ...Object.fromEntries(others.map((name) => [name, []])) } });
}

/** `classic`, seated so that play runs Di, Bo, Ada, Cy. Ada is the Secretary. */
export function classic(options = {}) {
  return newGame({ ruleset: "classic", players: ["Ada", "Cy", "Di", "Bo"], ...options });
}

export function names(game) {
  return game.players().map(({ name }) => name);
}

/** The same vote from each of these players. */
export function each(players, vote) {
  return Object.fromEntries(players.map((name) => [name, vote]));
}

/** Makes a motion and casts the votes in its thread; by default everyone's, in favour. Returns the last. */
export async function move(game, mover, text, votes = each(names(game), "FOR")) {
  const motion = await game.say(mover, text);
  if (motion.outcome !== "played") throw new Error(`The motion was not put: ${motion.reason}`);
  return game.vote(motion.announcements[0], votes);
}

export function holder(game, position) {
  return game.players().find(({ positions }) => positions.includes(position))?.name ?? null;
}

export function waitUntil(game, time) {
  return game.wait(Date.parse(time) - game.now);
}

export function isDigest({ subject }) {
  return subject.includes("the digest of");
}

function besidesDigests(letters) {
  return letters.filter((letter) => !isDigest(letter));
}

export function subjects(letters) {
  return besidesDigests(letters).map(({ subject }) => subject);
}

/** All that these letters tell the list, outside the digest. */
export function heard(letters) {
  return besidesDigests(letters)
    .flatMap(({ kind, text }) => (kind === "announcement" ? [text] : []))
    .join(" ");
}

/** Who is sent a reminder in these letters. */
export function reminded(letters) {
  return letters.flatMap(({ subject, to }) => (subject.startsWith("Reminder") ? to : []));
}

/** The bot's answer to "status". */
export async function report(game, asker = names(game)[0]) {
  return (await game.whisper(asker, "status")).receipt;
}

/** How each ballot has ended, in order, as the record has it. */
export function outcomes(game) {
  return game.events().flatMap(({ type, data }) => (type === "ballot-closed" ? data.outcome : []));
}

export function undecided(game) {
  return liveBallots(game.keeper.game).map(({ name }) => name);
}

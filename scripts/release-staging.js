// How a game of release-games.js is set up and timed, for both of the scripts that play it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { configOf, HOUR, MINUTE, numbered, SERVER } from "../tests/releases/records.js";

/** A Tuesday. The dates in the games' rules go by it. */
export const FOUNDING = Date.parse("2026-01-06T09:00:00Z");

/** Writes the config, and the rules of a game that has its own. */
export function setUp(folder, name, { seats, rules, graveyard = "" }) {
  const config = { ...configOf(rules ? "rules.txt" : name, seats, FOUNDING), trust: { server: SERVER } };
  writeFileSync(join(folder, "nomicbot.yaml"), stringify(config));
  if (rules) writeFileSync(join(folder, "rules.txt"), `${numbered(rules)}\n${graveyard}`);
}

/** Gives each step its time. Mails come a minute apart, and are proved and played unless they say otherwise. */
export function timed(story, start) {
  let now = start;
  return story.map(({ hours, ...mail }) => {
    now += hours === undefined ? MINUTE : hours * HOUR;
    const at = new Date(now).toISOString();
    return hours === undefined ? { at, dmarc: "pass", outcome: "played", ...mail } : { at };
  });
}

/** Throws unless each step came to the outcome that it names. */
export function checkOutcomes(name, steps, results) {
  const surprises = steps.flatMap(({ from, text, outcome: expected }, index) => {
    const { outcome, reason } = results[index];
    return outcome === expected ? [] : [`${from}'s ${JSON.stringify(text)} was ${outcome}: ${reason}`];
  });
  if (surprises.length > 0) throw new Error(`The ${name} game left its story:\n${surprises.join("\n")}`);
}

// Scores a labelled mail: what it means against what the bot did with it.
import { changesBy, fromBo } from "./table.js";

const flat = (text) => text?.replace(/\s+/g, " ").trim();
const bare = (text) => flat(text)?.replace(/\.$/, "") ?? null;

function isSameChange(got, meant) {
  const spelt = (changes) =>
    JSON.stringify(
      Object.entries(changes)
        .filter(([key]) => !/^title (?![5-9]$)/.test(key))
        .map(([key, value]) => [key, [value].flat().map(bare)])
        .toSorted(([a], [b]) => a.localeCompare(b)),
    );
  return spelt(got) === spelt(meant);
}

/** Two purchases of one Sword are one of two. */
function singly(moves) {
  return moves.flatMap((move) => {
    const [, many, goods] = /^buy (\d+) (\w+)/.exec(move) ?? [];
    return goods ? Array.from({ length: Number(many) }, () => `buy ${goods}`) : move;
  });
}

/**
 * "played": all that was meant, at once. "asked": less than that, and Bo was told so. "quiet": talk that got no mail.
 * "miscounted": something was played that was not meant. "lost": something meant was neither played nor spoken of.
 */
export async function score({ body, means, rules, ruling_has: phrases = [], ...setting }) {
  const { game, moves, events, outcome, receipt = "", question } = await fromBo(body, setting);
  const result = (verdict, got = moves) => ({ verdict, got, question, receipt });
  const missing = singly(means);
  if (outcome === "answered" || (means.includes("question") && receipt.includes("Standings")))
    moves.push("question");
  for (const move of singly(moves)) {
    const isRestated = move.startsWith("vote") && move.endsWith(` ${setting.earlier}`) && means.length === 0;
    if (missing.includes(move)) missing.splice(missing.indexOf(move), 1);
    else if (move !== "question" && !isRestated) return result("miscounted");
  }
  if (moves.includes("propose")) {
    const changes = changesBy(game, game.proposal().text);
    if (changes.problems) return result("asked", changes);
    if (!isSameChange(changes, rules)) return result("miscounted", changes);
  }
  const ruling = events.find(({ type }) => type === "ruling-given")?.data.ruling;
  const isKept = (phrase) => flat(ruling).toLowerCase().includes(flat(phrase).toLowerCase());
  if (ruling !== undefined && !phrases.every(isKept)) return result("miscounted", [ruling]);
  if (means.length === 0) return result(outcome === "ignored" ? "quiet" : "asked");
  if (missing.length === 0) return result("played");
  return result(/Did you mean|Not counted|Refused/.test(receipt) ? "asked" : "lost");
}

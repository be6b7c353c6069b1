/** The sentences of a motion that void something. */

import type { Game } from "../../engine/game.ts";
import { ownerOfName } from "../../engine/roster.ts";
import { nameKey } from "../../english/tokens.ts";
import { ballotNamed } from "../ballots/ballot.ts";

/** What a motion says that it voids. Whatever it gives must fit. */
export type Target =
  | { kind: "win"; winners: string[] }
  | { kind: "adoption"; number?: number; name?: string; proponent?: string; isLatest?: boolean };

const VERB = String.raw`(?:(?:also|then|and|please),? )?(?:void|undo|annul|nullify|overturn|reverse|revert|rescind|cancel|roll back)\s`;
const VOIDING = new RegExp(`^${VERB}`, "i");
const BULLET = String.raw`(?:[-*•]|\(?(?:\d{1,2}|[a-z])[.)]) `;
const OPENING = new RegExp(String.raw`(?<=^|\n|[.!?;]["')]?\s)[ \t]{0,20}(?:${BULLET})?${VERB}`, "gi");
const ENDS = [/[.!;](?=\s|$)|\n[ \t]*\n|$/g, /\n|$/g];
const LONGEST_TARGET = 300;

const LATEST = "(?:last|latest|most recent) ";
const WIN = new RegExp(
  `^(?:the |this |that |my |our |(.+)'s )?(?:${LATEST})?(?:win|victory|ending|end of the game)(?: (?:by|of) (.+))?$`,
  "i",
);
const ADOPTION_OF = /^(?:the )?(?:adoption|acceptance|passage|passing) of /i;
const LATEST_ADOPTION = new RegExp(`^${LATEST}(?:adopted )?(?:proposal|adoption)$`, "i");
const NUMBERED = /^(?:(?:proposal|adoption)s? ?)?(?:number )?#?(\d{1,9})(?: ?\((.+)\)|,? "(.+)"|: (.+))?$/i;
const NAMED = /^proposal:? (?:called |named |titled )?(.+)$|^(.+) proposal$/i;
const AND = /,? (?:and|&) (?:void |undo )?|, /i;
const REASON = /,? (?:because|since) .*$/i;

export function looksLikeVoid(sentence: string): boolean {
  return VOIDING.test(sentence);
}

function readWin(game: Game, text: string): Target | null {
  const found = WIN.exec(text);
  const written = (found?.[1] ?? found?.[2])?.split(AND) ?? [];
  const winners = written.flatMap((name) => ownerOfName(game, name.replace(/'s$/, ""))?.name ?? []);
  return found && winners.length === written.length ? { kind: "win", winners } : null;
}

function isBallotName(game: Game, name: string): boolean {
  return game.venue.archive.count(ballotNamed, nameKey(name)) > 0;
}

function readAdoption(game: Game, text: string): Target | null {
  const whole = text.replace(ADOPTION_OF, "");
  const [owned = "", owner] = /^(.{1,40}?)'s /.exec(whole) ?? [];
  const proponent = owner === undefined ? undefined : ownerOfName(game, owner)?.name;
  const bare = proponent === undefined ? whole.replace(/^(?:the|my) /i, "") : whole.slice(owned.length);
  const [, number, ...names] = NUMBERED.exec(bare) ?? [];
  if (number) return { kind: "adoption", number: Number(number), name: names.find(Boolean), proponent };
  if (LATEST_ADOPTION.test(bare)) return { kind: "adoption", isLatest: true, proponent };
  if (isBallotName(game, whole)) return { kind: "adoption", name: whole };
  const name = [bare, ...(NAMED.exec(bare)?.slice(1) ?? [])].find((one) => one && isBallotName(game, one));
  return name === undefined ? null : { kind: "adoption", name, proponent };
}

function readTargets(game: Game, written: string): Target[] | null {
  const text = written.replace(/\s+/g, " ").replaceAll("’", "'").trim();
  const read = (part: string): Target | null => readWin(game, part) ?? readAdoption(game, part);
  const whole = read(text);
  if (whole) return [whole];
  const targets = text.replace(REASON, "").split(AND).map(read);
  return targets.every((target) => target !== null) ? targets : null;
}

/** A line may end a sentence that has no stop, or be wrapped in the middle of one. */
function readVoid(game: Game, text: string): { targets: Target[]; length: number } | null {
  for (const pattern of ENDS) {
    pattern.lastIndex = 0;
    const end = pattern.exec(text);
    const targets = end && end.index <= LONGEST_TARGET ? readTargets(game, text.slice(0, end.index)) : null;
    if (end && targets) return { targets, length: end.index + end[0].trim().length };
  }
  return null;
}

/** A rule's text may speak of voiding too: in quotes, or on a line that only carries on a sentence. */
function isWithinOtherWords(before: string, opening: string): boolean {
  const isQuoted = before.split('"').length % 2 === 0;
  return isQuoted || (/^\s*\p{Ll}{2}/u.test(opening) && /[\p{L},] ?\n$/u.test(before.slice(-3)));
}

/** Takes out of a motion each sentence that plainly voids something. */
export function takeVoids(game: Game, text: string): { targets: Target[]; rest: string } {
  const targets: Target[] = [];
  let [rest, taken] = ["", 0];
  for (const { 0: opening, index } of text.matchAll(OPENING)) {
    const start = index + opening.length;
    const found = index < taken ? null : readVoid(game, text.slice(start, start + LONGEST_TARGET + 2));
    if (!found || isWithinOtherWords(text.slice(0, index), opening)) continue;
    targets.push(...found.targets);
    rest += `${text.slice(taken, index)}\n\n`;
    taken = start + found.length;
  }
  return { targets, rest: (rest + text.slice(taken)).trim() };
}

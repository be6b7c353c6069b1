/** What a draft would add to, strand or stop, in the rules that it leaves alone. */

import type { Game } from "../../engine/game.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { playerNames } from "../../engine/roster.ts";
import { joinWords, plural, quantity, shorten } from "../../english/inflection.ts";
import { isSame } from "../../language/syntax/union.ts";
import { compile, type Draft } from "../../procedure/proposals/compile.ts";
import { trigger, type Trigger } from "../../world/scene/trigger.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { newness } from "../experiment/experiment.ts";

const MOST_TOLD = 3;

export function quoted({ sentence }: Entry): string {
  return `"${shorten(sentence?.text ?? "", 200)}"`;
}

/** Who gains, loses or pays what, whatever the amount. */
function paymentsOf({ value: { steps } }: Trigger): string[] {
  return steps
    .flatMap((step) => (step.kind === "do" ? step.effects : []))
    .flatMap((effect) =>
      "amount" in effect && effect.amount.kind === "sum"
        ? JSON.stringify({ ...effect, amount: effect.amount.resource })
        : [],
    );
}

function isOnTopOf(fresh: Trigger, old: Trigger): boolean {
  const [one, other] = [fresh.value.cue, old.value.cue];
  const isAlike = (one.kind === "schedule" && other.kind === "schedule") || isSame(one, other);
  return isAlike && paymentsOf(fresh).some((payment) => paymentsOf(old).includes(payment));
}

function amendmentFor(game: Game, fresh: Trigger, old: Trigger): string {
  if (old.sentence?.clauses.length !== 1 || !fresh.sentence || paymentsOf(old).length > 1) return "";
  const text = `Amend rule ${old.rule} by replacing "${old.sentence.text}" with "${fresh.sentence.text}"`;
  const { problems, changes } = compile(game, text, "");
  return problems.length === 0 && changes.length === 1 ? ` To replace that, propose instead: ${text}` : "";
}

/** Triggers do not compete, so a new wage is paid beside the old one. */
export function ofAdditions(before: Game, { law }: Game, isNew: (entry: Entry) => boolean): string[] {
  const all = law.all(trigger);
  return all
    .filter(isNew)
    .flatMap((fresh) => {
      const old = all.find((one) => !isNew(one) && one.rule !== fresh.rule && isOnTopOf(fresh, one));
      return old ? [{ fresh, old }] : [];
    })
    .slice(0, MOST_TOLD)
    .map(
      ({ fresh, old }) =>
        `This is on top of ${old.source}, which says: ${quoted(old)}${amendmentFor(before, fresh, old)}`,
    );
}

function isInUse(law: Law, resource: string): boolean {
  return law.entries.some((entry) => entry.uses.some(({ name }) => name === resource) && law.enforces(entry));
}

export function ofStranded(before: Game, after: Game): string[] {
  const [heir, otherHeir] = after.law
    .namesOf("resource")
    .filter((name) => !before.law.defines("resource", name));
  return before.law.namesOf("resource").flatMap((resource) => {
    const isKept = after.law.defines("resource", resource);
    if (isKept && (heir === undefined || isInUse(after.law, resource) || !isInUse(before.law, resource)))
      return [];
    const held = (player: string): number => balanceOf(after, player, resource);
    const holders = playerNames(after).filter(
      (player) => held(player) > 0 && (heir === undefined || balanceOf(after, player, heir) !== held(player)),
    );
    if (holders.length === 0) return [];
    const sums = holders
      .slice(0, MOST_TOLD)
      .map((player) => `${player}'s ${quantity(held(player), resource)}`);
    const lead = `${joinWords([...sums, ...(holders.length > MOST_TOLD ? ["others"] : [])])} would be stranded, since no rule would use ${plural(resource)}.`;
    if (heir === undefined) return [lead];
    if (otherHeir !== undefined)
      return [
        `${lead} To keep them under another name, begin with: Rename "${resource}" to "<new name>" in all rules.`,
      ];
    return [
      `${lead} To carry all holdings across, propose instead: Rename "${resource}" to "${heir}" in all rules.`,
    ];
  });
}

export function ofStopped({ law }: Game, draft: Draft): string[] {
  const changed = new Set(draft.outcome.revisions.map(({ rule, previous }) => (previous ?? rule).number));
  const stopped = law.entries
    .filter(newness(draft.law, law))
    .filter(({ rule, sentence }) => sentence && !changed.has(rule));
  const sentences = [...new Set(stopped.map((entry) => `${quoted(entry)} (${entry.source})`))];
  const more = sentences.length > MOST_TOLD ? [quantity(sentences.length - MOST_TOLD, "more sentence")] : [];
  return sentences.length > 0
    ? [`The bot would stop enforcing ${joinWords([...sentences.slice(0, MOST_TOLD), ...more])}.`]
    : [];
}

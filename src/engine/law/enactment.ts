import { z } from "zod";
import { spellFormer } from "../../language/terms.ts";
import type { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import type { Play } from "../play.ts";
import { withPlayers } from "../vocabulary.ts";
import { isClause } from "./clause.ts";
import { dateAt } from "./commencement.ts";
import { entriesOf } from "./entries.ts";
import { clausesOf } from "./forms.ts";
import { lawOf, vocabularyOfTerms } from "./in-force.ts";
import type { Law } from "./law.ts";
import { renumbering } from "./mutability.ts";
import { readTexts } from "./read-rules.ts";
import { renamingSchema, type Renaming } from "./renaming.ts";
import {
  fallbacksChanged,
  ruleChanged,
  ruleset,
  wordingSchema,
  type Cause,
  type Fallback,
  type Rule,
  type Ruleset,
  type Wording,
} from "./rules.ts";
import { timeUnit } from "./units.ts";

/** One change to the rules, with its text already read. `version` is the one that it was written against. */
export const ruleChangeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("enact"), wording: wordingSchema }),
  z.object({
    kind: z.literal("amend"),
    number: z.int(),
    version: z.int(),
    wording: wordingSchema,
    isImmutable: z.boolean().optional(),
    /** All that the proposal renames, on the first of its changes. */
    renamings: z.array(renamingSchema).optional(),
  }),
  z.object({ kind: z.literal("repeal"), number: z.int(), version: z.int() }),
]);
export type RuleChange = z.infer<typeof ruleChangeSchema>;

/** A change whose text is yet to be read. */
export type Edit =
  | { kind: "enact"; title: string | null; text: string }
  /** If it `isRenamed`, its `rule` has the new names already, in its text and in its reading. */
  | { kind: "amend"; rule: Rule; title: string | null; text: string; isImmutable?: boolean; isRenamed?: true }
  | { kind: "repeal"; rule: Rule };

/** Reads new texts by the names that the rules will define once all of the edits are made. */
export function readEdits(game: Game, edits: readonly Edit[]): RuleChange[] {
  const touched = new Set(edits.flatMap((edit) => (edit.kind === "enact" ? [] : [edit.rule.number])));
  const defining = game.law.entries.filter(({ defines }) => defines.length > 0);
  const untouched = defining.filter(({ rule }) => !touched.has(rule));
  const former = defining.filter(({ rule }) => touched.has(rule)).flatMap(({ defines }) => defines);
  // Units outlive their definitions, as fallbacks.
  const units = game.law.terms.filter(({ kind }) => kind === "unit");
  const terms = [...untouched.flatMap(({ defines }) => defines), ...units];
  const readings = readTexts(
    game.registry,
    edits.map((edit) => ({
      text: edit.kind === "repeal" ? "" : edit.text,
      before: edit.kind === "amend" ? edit.rule.sentences : [],
    })),
    withPlayers(vocabularyOfTerms(terms, game.registry), game).with(former.flatMap(spellFormer)),
  );
  return edits.map((edit, index) => {
    if (edit.kind === "repeal") return { kind: "repeal", ...versionOf(edit.rule) };
    const isKept = edit.kind === "amend" && edit.isRenamed && edit.text === edit.rule.text;
    const sentences = isKept ? edit.rule.sentences : (readings[index] ?? []);
    const wording: Wording = { title: edit.title, text: edit.text, sentences };
    return edit.kind === "enact"
      ? { kind: "enact", wording }
      : {
          kind: "amend",
          ...versionOf(edit.rule),
          wording,
          ...(edit.isImmutable !== undefined && { isImmutable: edit.isImmutable }),
        };
  });
}

function versionOf({ number, version }: Rule): { number: number; version: number } {
  if (number === null) throw new Error("The preamble cannot be changed");
  return { number, version };
}

export interface Revision {
  readonly change: "enacted" | "amended" | "repealed";
  readonly rule: Rule;
  readonly previous: Rule | null;
}

export interface Outcome extends Omit<Ruleset, "nextNumber"> {
  readonly revisions: readonly Revision[];
  readonly renamings?: readonly Renaming[];
}

/** Work that must be done while the old rules still stand, before anything reacts to the new. */
export const beforeEnactingHook = defineHook<(play: Play, outcome: Outcome, cause: Cause) => void>();

function renamingsIn(changes: readonly RuleChange[]): Renaming[] {
  return changes.flatMap((change) => (change.kind === "amend" ? (change.renamings ?? []) : []));
}

/** A rule that has taken up the old name or the new one since a renaming was written. */
function missedByRenaming({ law }: Game, changes: readonly RuleChange[]): number | undefined {
  const names = new Set(
    renamingsIn(changes).flatMap(({ from, to }) => [from.toLowerCase(), to.toLowerCase()]),
  );
  const isChanged = (rule: number | null): boolean =>
    changes.some((change) => change.kind !== "enact" && change.number === rule);
  const missed = law.entries.find(
    (entry) =>
      entry.sentence !== null &&
      !isChanged(entry.rule) &&
      [...(law.enforces(entry) ? entry.uses : []), ...entry.defines].some(({ name }) =>
        names.has(name.toLowerCase()),
      ),
  );
  return missed?.rule ?? undefined;
}

/** The rule, if any, that is no longer as these changes were written against. */
export function outdatedRule(game: Game, changes: readonly RuleChange[]): number | undefined {
  const { rules } = game.get(ruleset);
  const outdated = changes
    .filter((change) => change.kind !== "enact")
    .find(({ number, version }) => !rules.some((rule) => rule.number === number && rule.version === version));
  return outdated?.number ?? missedByRenaming(game, changes);
}

function ruleMadeBy(_change: RuleChange): { latest?: Rule } {
  return {};
}

/** A change that comes to the same rule again gives the same object, and so the same law. */
function asBefore(rule: Rule, change: RuleChange, { registry }: Game): Rule {
  const made = registry.recall(ruleMadeBy, change);
  if (made.latest && JSON.stringify(made.latest) === JSON.stringify(rule)) return made.latest;
  return (made.latest = rule);
}

/** The rules as they would stand after the changes. They are renumbered and captioned only if their proposal is given. */
export function foresee(
  game: Game,
  changes: readonly RuleChange[],
  creator: string | null,
  proposal?: { number: number; name: string },
): Outcome {
  const current = game.get(ruleset);
  const isRenumbered = proposal !== undefined && game.law.get(renumbering) !== undefined;
  let nextNumber = Math.max(current.nextNumber, isRenumbered ? proposal.number : 0);
  const caption = changes.filter(({ kind }) => kind === "enact").length === 1 ? proposal?.name : undefined;
  const revisions = changes.map((change): Revision => {
    if (change.kind === "enact") {
      const rule = {
        ...change.wording,
        number: nextNumber++,
        version: 1,
        creator,
        enactedAt: game.state.time,
        ...(change.wording.title === null && caption !== undefined && { caption }),
      };
      return { change: "enacted", rule: asBefore(rule, change, game), previous: null };
    }
    const previous = current.rules.find(({ number }) => number === change.number);
    if (!previous) throw new Error(`There is no rule ${change.number}`);
    if (change.kind === "repeal") return { change: "repealed", rule: previous, previous };
    const { wording, isImmutable, number } = change;
    const rule = {
      ...previous,
      ...wording,
      version: previous.version + 1,
      ...(isImmutable !== undefined && { isImmutable }),
      ...(isRenumbered && { number: nextNumber++, formerly: [...(previous.formerly ?? []), number] }),
    };
    return { change: "amended", rule: asBefore(rule, change, game), previous };
  });
  return { ...outcomeOf(game, revisions), renamings: renamingsIn(changes) };
}

/** The rules as they would stand after the revisions. `revived` fallbacks come before those that would be carried on. */
export function outcomeOf(
  game: Game,
  revisions: readonly Revision[],
  revived: readonly Fallback[] = [],
): Outcome {
  const current = game.get(ruleset);
  const replaced = new Map(revisions.map((revision) => [revision.previous, revision]));
  const rules = [
    ...current.rules
      .filter((rule) => replaced.get(rule)?.change !== "repealed")
      .map((rule) => replaced.get(rule)?.rule ?? rule),
    ...revisions.flatMap(({ change, rule }) => (change === "enacted" ? [rule] : [])),
  ];
  const isOutOfOrder = revisions.some(({ rule, previous }) =>
    previous ? previous.number !== rule.number : (rule.number ?? 0) < current.nextNumber,
  );
  if (isOutOfOrder) rules.sort((a, b) => (a.number ?? -1) - (b.number ?? -1));
  const isWaiting = rules.some(({ sentences }) =>
    sentences.some(({ clauses }) => clauses.some(({ from = "" }) => from > current.today)),
  );
  const today = isWaiting ? dateAt(game.time, game.venue.timezone) : current.today;
  const failures = current.failures.filter(
    (failure) => !revisions.some(({ rule, previous }) => (previous ?? rule).number === failure.rule),
  );
  const fallbacks = fallbacksFor({ rules, today, failures }, revisions, game.law, revived);
  const isAsItWas = revived.length === 0 && JSON.stringify(fallbacks) === JSON.stringify(current.fallbacks);
  return { rules, revisions, today, failures, fallbacks: isAsItWas ? current.fallbacks : fallbacks };
}

/** Whether a rule has anything in it that the game cannot do without. */
function isVital(rule: Rule | null, { registry }: Law): boolean {
  return rule !== null && entriesOf(rule, registry).some(({ type }) => type.carry !== undefined);
}

function vitalValuesOf(law: Law): Fallback[] {
  return law.entries.flatMap((entry): Fallback[] => {
    const data = law.enforces(entry) && !entry.clause.when ? entry.type.carry?.(entry.value, law) : null;
    return data ? [{ clause: { type: entry.type.name, data }, rule: entry.rule }] : [];
  });
}

function isReplacedIn(law: Law, { clause }: Fallback): boolean {
  const { type, value } = clausesOf(law.registry).meaningOf(clause);
  const key = type.key?.(value);
  return key !== undefined && law.get(type, key) !== undefined;
}

/** The values of the old law that the game cannot do without and that the new rules do not replace. */
function fallbacksFor(
  { rules, today, failures }: Pick<Ruleset, "rules" | "today" | "failures">,
  revisions: readonly Revision[],
  old: Law,
  revived: readonly Fallback[],
): Fallback[] {
  const isShaky = old.entries.some(
    (entry) =>
      entry.type.carry !== undefined &&
      (entry.sentence === null || entry.uses.length > 0 || !old.enforces(entry)),
  );
  if (!isShaky && !revisions.some(({ rule, previous }) => isVital(rule, old) || isVital(previous, old)))
    return [];
  const candidates = [...revived, ...old.registry.recall(vitalValuesOf, old)];
  // Most changes need none, and the law without any is then the one that will hold.
  if (old.carried.length === 0) {
    const bare = lawOf({ rules, today, failures, fallbacks: [] }, old.registry);
    if (candidates.every((one) => isReplacedIn(bare, one))) return [];
  }
  const trial = lawOf({ rules, today, fallbacks: candidates }, old.registry);
  const isUsed = (unit: string): boolean =>
    trial.entries.some(({ uses }) => uses.some(({ kind, name }) => kind === "unit" && name === unit));
  return candidates.filter(
    ({ clause }) =>
      trial.standingOf(clause).status === "enforced" &&
      (!isClause(timeUnit, clause) || isUsed(clause.data.name)),
  );
}

export function changeRules(
  play: Play,
  changes: readonly RuleChange[],
  cause: Cause,
  authority: number | null,
): Revision[] {
  return enactOutcome(
    play,
    cause.kind === "proposal" ? foresee(play, changes, cause.by, cause) : foresee(play, changes, null),
    cause,
    authority,
  );
}

export function enactOutcome(
  play: Play,
  outcome: Outcome,
  cause: Cause,
  authority: number | null,
): Revision[] {
  const { revisions, fallbacks } = outcome;
  for (const prepare of play.registry.at(beforeEnactingHook)) prepare(play, outcome, cause);
  for (const { change, rule, previous } of revisions) {
    const was = previous && previous.number !== rule.number ? previous.number : null;
    const isTransmuted = previous !== null && previous.isImmutable !== rule.isImmutable;
    play.record(
      ruleChanged,
      { change, rule, cause, ...(was !== null && { was }), ...(isTransmuted && { isTransmuted }) },
      authority,
    );
  }
  if (JSON.stringify(fallbacks) !== JSON.stringify(play.get(ruleset).fallbacks)) {
    play.record(fallbacksChanged, { fallbacks: [...fallbacks] });
  }
  return [...revisions];
}

import type { Game } from "../../engine/game.ts";
import type { Clause } from "../../engine/law/clause.ts";
import { foresee, readEdits, type Edit, type Outcome, type RuleChange } from "../../engine/law/enactment.ts";
import { lawOf } from "../../engine/law/in-force.ts";
import type { Law } from "../../engine/law/law.ts";
import { readOrders } from "../../engine/law/orders.ts";
import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import { withAliases } from "../../engine/law/read-rules.ts";
import type { Renaming } from "../../engine/law/renaming.ts";
import { findRule, ruleset, type Rule } from "../../engine/law/rules.ts";
import { players } from "../../engine/roster.ts";
import { withPlayers } from "../../engine/vocabulary.ts";
import { shorten, withFullStop } from "../../english/inflection.ts";
import { tidy, tidyLine } from "../../english/tidy.ts";
import { nameKey } from "../../english/tokens.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { planRenaming, type Plan } from "../renaming/plan.ts";
import { barsTo } from "../rulebook/entrenchment.ts";
import { citableIn } from "../changes/citations.ts";
import type { Instruction, Reference } from "../changes/instruction.ts";
import { MOST_CHANGES, readBody } from "../changes/read-body.ts";
import { applyEdit, hasShifted } from "../changes/text-edits.ts";
import { STAND_IN } from "../table/stand-in.ts";

/** A proposal's body, worked out against the rules as they stand. */
export interface Draft {
  readonly changes: RuleChange[];
  readonly orders: Clause[];
  /** Why it cannot go to a vote. */
  readonly problems: string[];
  /** The rules that it names, whether or not its changes to them work. */
  readonly targets: number[];
  /** Sentences that stand outside every change, and so are only comment. */
  readonly strays: string[];
  /** Those of them that read like a rule, as they were written. */
  readonly ruleLike: string[];
  readonly outcome: Outcome;
  /** If it renames anything: the game with only that done to its rules, against which the rest is a change. */
  readonly renamed: Game | null;
  /** The law as it would be. */
  readonly law: Law;
  readonly vocabulary: Vocabulary;
}

const MOST_REMEMBERED = 4;
/** Each has every rule that it touches read twice. */
const MOST_RENAMES = 10;
const LONGEST_TITLE = 100;
const MOST_UNREAD_SHOWN = 10;
const HOW_TO_RENAME = 'Write: Rename "old name" to "new name" in all rules.';
const HOW_TO_WRITE =
  'Write, for example: Amend rule <number> by replacing "old words" with "new words". Or: Amend rule <number> to read as follows: ... Or: Repeal rule <number>. If it is the text of a rule, put it in braces: Create a new rule: {...}. If it is comment, put it in [square brackets], in a paragraph of its own.';

function withTitle(title: string | null, text: string): { title: string | null; text: string } {
  const [line = "", stated] = /^\s*Title:[ \t]*([^\n]{1,100})\n/i.exec(text) ?? [];
  return {
    title: shorten(tidyLine(stated ?? title ?? ""), LONGEST_TITLE) || null,
    text: tidy(text.slice(line.length)),
  };
}

/** Applies instructions in order, gathering those on one rule into one edit. */
class Drafter {
  readonly edits: Edit[] = [];
  readonly problems: string[] = [];
  readonly targets = new Set<number>();
  readonly renamings: Renaming[] = [];
  /** With the names that the proposal has changed so far. */
  game: Game;
  #hasOtherChanges = false;
  #renamesTried = 0;

  constructor(game: Game) {
    this.game = game;
  }

  follow(instruction: Instruction): void {
    this.#hasOtherChanges ||= !["rename", "order", "stray"].includes(instruction.kind);
    switch (instruction.kind) {
      case "rename":
        this.#rename(instruction.from, instruction.to);
        break;
      case "enact":
        this.edits.push({ kind: "enact", ...withTitle(instruction.title, instruction.text) });
        break;
      case "repeal":
        for (const reference of instruction.rules)
          this.#change(reference, ({ rule }) => ({ kind: "repeal", rule }));
        break;
      case "retitle":
        this.#change(instruction.rule, (edit) => ({ ...edit, ...withTitle(instruction.title, edit.text) }));
        break;
      case "transmute":
        this.#change(instruction.rule, (edit) => {
          const isImmutable = edit.isImmutable ?? this.game.law.isImmutable(edit.rule.number);
          if (instruction.isImmutable === isImmutable)
            return `Rule ${edit.rule.number} is already ${isImmutable ? "immutable" : "mutable"}.`;
          return { ...edit, isImmutable: !isImmutable };
        });
        break;
      case "amend":
        this.#change(instruction.rule, (edit) => {
          const name = `rule ${instruction.rule.number}`;
          if (hasShifted(edit.rule.text, edit.text, instruction.edit))
            return `An earlier step moves the parts of ${name}, so the bot cannot tell which one a later step counts to. Quote its words instead.`;
          const edited = applyEdit(
            edit.text,
            instruction.edit,
            name,
            this.game.venue.limits.proposalCharacters,
          );
          return "problem" in edited ? edited.problem : { ...edit, ...withTitle(edit.title, edited.text) };
        });
        break;
      case "puzzle":
        this.problems.push(
          /\bpreamble\b/i.test(instruction.text)
            ? "No proposal can change the preamble."
            : `"${shorten(instruction.text, 200)}" reads as a change to the rules, but the bot cannot follow it and will not guess. ${/^rename (?!rule)/i.test(instruction.text) ? HOW_TO_RENAME : HOW_TO_WRITE}`,
        );
        break;
      case "proviso":
        this.problems.push(
          `"${shorten(instruction.text, 200)}" seems to correct the change before it, or to set a condition on it, and the bot will not guess. Write just the change that you mean, and put any comment in [square brackets], in a paragraph of its own.`,
        );
        break;
      case "order":
      case "stray":
    }
  }

  #rename(from: string, to: string): void {
    const plan = this.#planRenaming(from, to);
    if (typeof plan === "string") return void this.problems.push(plan);
    const before = this.game.get(ruleset).rules;
    this.game = plan.game;
    this.renamings.push(...plan.renamings);
    for (const rule of plan.game.get(ruleset).rules.filter((one) => !before.includes(one))) {
      const index = this.edits.findIndex((edit) => edit.kind === "amend" && edit.rule.number === rule.number);
      const edit = { kind: "amend", rule, title: rule.title, text: rule.text, isRenamed: true } as const;
      this.edits[index === -1 ? this.edits.length : index] = edit;
      if (rule.number !== null) this.targets.add(rule.number);
    }
  }

  #planRenaming(from: string, to: string): Plan | string {
    if (this.#hasOtherChanges)
      return `Put the renaming of "${from}" before the other changes, and write those with the new name.`;
    this.#renamesTried += 1;
    return this.#renamesTried > MOST_RENAMES
      ? `A proposal may rename at most ${MOST_RENAMES} names.`
      : planRenaming(this.game, from, to);
  }

  #change(reference: Reference, change: (edit: Extract<Edit, { kind: "amend" }>) => Edit | string): void {
    const rule = this.#find(reference);
    const index = this.edits.findIndex((edit) => edit.kind !== "enact" && edit.rule === rule);
    const soFar = this.edits[index];
    let changed: Edit | string;
    if (typeof rule === "string") changed = rule;
    else if (soFar && soFar.kind !== "amend")
      changed = `Rule ${reference.number} is already repealed earlier in this proposal.`;
    else changed = change(soFar ?? { kind: "amend", rule, title: rule.title, text: rule.text });
    if (typeof changed === "string") this.problems.push(changed);
    else this.edits[soFar ? index : this.edits.length] = changed;
  }

  #find({ number, title }: Reference): Rule | string {
    const rule = findRule(this.game, number);
    this.targets.add(rule?.number ?? number);
    if (!rule) return `There is no rule ${number} in force. Write "rules" to the bot to see them all.`;
    const isTitled = (other: Rule): boolean =>
      title !== null && other.title !== null && nameKey(other.title) === nameKey(title);
    const namesake = isTitled(rule) ? undefined : this.game.get(ruleset).rules.find(isTitled);
    return namesake
      ? `"${title}" is the title of rule ${namesake.number}, not of rule ${number}. Say which you mean.`
      : rule;
  }
}

function emptinessIn(edit: Edit): string[] {
  if (edit.kind === "repeal") return [];
  if (edit.kind === "enact")
    return edit.text === "" ? ["The new rule has no text. Put it after the colon."] : [];
  if (edit.text === "")
    return [`That would leave rule ${edit.rule.number} empty. Write: Repeal rule ${edit.rule.number}.`];
  if (edit.isRenamed) return [];
  return edit.text === edit.rule.text && edit.title === edit.rule.title && edit.isImmutable === undefined
    ? [`That would leave rule ${edit.rule.number} as it is.`]
    : [];
}

/** All below "For the bot:" must be read. */
function unreadForBot({ revisions }: Outcome, law: Law, vocabulary: Vocabulary): string[] {
  const unread = revisions.flatMap(({ change, rule }) =>
    rule.sentences.flatMap((sentence) =>
      change !== "repealed" && sentence.isExact && sentence.clauses.length === 0 && !sentence.qualifiedBy
        ? [{ rule, sentence }]
        : [],
    ),
  );
  return unread.slice(0, MOST_UNREAD_SHOWN).map(({ rule, sentence: { text, problem } }) => {
    const [phrasebook, names] = [phrasebookOf(law.registry), withAliases(vocabulary, rule.text)];
    const runs = (mend: string): boolean => phrasebook.read(mend, names).length > 0;
    const why = problem ?? phrasebook.sayStop(text, names, { runs });
    return `${withFullStop(`"${shorten(text, 200)}" is below "For the bot:", but the bot cannot read it: ${why}`)} Reword it, or move it above that line.`;
  });
}

function draftFrom(game: Game, instructions: readonly Instruction[], proponent: string): Draft {
  const drafter = new Drafter(game);
  const { edits, problems } = drafter;
  if (instructions.length === 0)
    problems.push("It has no text. Put the new rule, or the changes, in the body of the mail.");
  if (instructions.length > MOST_CHANGES)
    problems.push(`A proposal may hold at most ${MOST_CHANGES} changes.`);
  else for (const instruction of instructions) drafter.follow(instruction);
  problems.push(...edits.flatMap(emptinessIn));

  const changes = readEdits(game, edits);
  const carrier = changes.find((change) => change.kind === "amend");
  if (carrier && drafter.renamings.length > 0) carrier.renamings = drafter.renamings;
  const outcome = foresee(game, changes, proponent);
  const law = lawOf(outcome, game.registry);
  const vocabulary = withPlayers(law.vocabulary, game);
  problems.push(...unreadForBot(outcome, law, vocabulary), ...barsTo(game, outcome, law));
  const orders: Clause[] = [];
  for (const instruction of instructions.slice(0, MOST_CHANGES)) {
    const reading =
      instruction.kind === "order" ? readOrders(game, instruction.text, vocabulary, law) : { orders: [] };
    if ("problem" in reading) problems.push(reading.problem);
    else orders.push(...reading.orders);
  }
  return {
    changes,
    orders,
    problems: [...new Set(problems)],
    targets: [...drafter.targets],
    strays: instructions.flatMap((one) => (one.kind === "stray" ? [one.text] : [])),
    ruleLike: instructions.flatMap((one) => (one.kind === "stray" ? (one.asWritten ?? []) : [])),
    outcome,
    renamed: drafter.renamings.length > 0 ? drafter.game : null,
    law,
    vocabulary,
  };
}

/** A proposal is worked out more than once against the same game, and so are the wordings that are offered for it. */
function draftsUnder(_law: Law): { key: string; seated: unknown; rules: unknown; draft: Draft }[] {
  return [];
}

export function compile(game: Game, body: string, proponent: string): Draft {
  const [key, seated, rules] = [`${proponent}\n${body}`, players(game), game.get(ruleset)];
  const known = game.registry.recall(draftsUnder, game.law);
  const found = known.find((one) => one.key === key && one.seated === seated && one.rules === rules);
  if (found) return found.draft;
  const draft = compileAfresh(game, body, proponent);
  if (known.unshift({ key, seated, rules, draft }) > MOST_REMEMBERED) known.pop();
  return draft;
}

function compileAfresh(game: Game, body: string, proponent: string): Draft {
  if (body === STAND_IN) return { ...draftFrom(game, [], proponent), problems: [] };
  const phrasebook = phrasebookOf(game.registry);
  const instructionsBy = (vocabulary: Vocabulary): Instruction[] =>
    readBody(body, {
      rules: citableIn(game),
      isOrder: (sentence) => phrasebook.readOrder(sentence, vocabulary) !== undefined,
      opensSteps: (sentence) => phrasebook.opensSteps(sentence, withAliases(vocabulary, sentence)),
      isReadable: (sentence) => phrasebook.read(sentence, vocabulary).length > 0,
    });
  const first = instructionsBy(withPlayers(game.law.vocabulary, game));
  const draft = draftFrom(game, first, proponent);
  // An order may use a name that the proposal itself defines, and is only then seen to be one.
  if (draft.law.terms.every(({ kind, name }) => game.law.defines(kind, name))) return draft;
  const second = instructionsBy(draft.vocabulary);
  return JSON.stringify(second) === JSON.stringify(first) ? draft : draftFrom(game, second, proponent);
}

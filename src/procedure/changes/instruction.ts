import type { TextEdit } from "./text-edits.ts";

export interface Reference {
  number: number;
  /** The title, if the reference repeats it. */
  title: string | null;
}

/** One thing that a proposal's body asks for. */
export type Instruction =
  | { kind: "enact"; title: string | null; text: string }
  | { kind: "amend"; rule: Reference; edit: TextEdit }
  | { kind: "retitle"; rule: Reference; title: string }
  /** With no class given, it is to the other one. */
  | { kind: "transmute"; rule: Reference; isImmutable: boolean | null }
  | { kind: "repeal"; rules: Reference[] }
  | { kind: "rename"; from: string; to: string }
  | { kind: "order"; text: string }
  /** Talk that may have been meant as part of the proposal. `asWritten` is given if it reads like a rule. */
  | { kind: "stray"; text: string; asWritten?: string }
  /** It corrects the change before it, or sets a condition on it. */
  | { kind: "proviso"; text: string }
  /** It reads as a change, but not one that can be followed. */
  | { kind: "puzzle"; text: string };

/** `isOpenEnded` if its text was not set off, and so has taken all that follows. */
export interface Step {
  readonly edit: TextEdit;
  readonly isOpenEnded: boolean;
}

/** What the grammar of changes needs to know of the ruleset, and of the text around a change. */
export interface Context {
  /** The rules in force. */
  readonly rules: Citable;
  /** The rule that the change before was to, which a further step need not name again. */
  readonly current: Reference | null;
  /** The edit just before, whose verb a further step need not repeat. */
  readonly previous: TextEdit | null;
  /** Takes the rule text that a heading leads into. */
  takeText(): string;
}

/** The rules in force. A title that two of them share names neither. */
export interface Citable {
  readonly all: readonly Reference[];
  readonly byTitle: ReadonlyMap<string, Reference | null>;
}

/** A part of the manual. Every wording that it teaches is among its examples, where a test can read it. */
export interface Section {
  readonly title: string;
  readonly note?: string;
  /** A rule with a gap, which each example fills unless it is whole. */
  readonly frame?: string;
  /** Its examples are whole proposals, which may change rules, give orders or use what they define. */
  readonly isOfProposals?: true;
  /** One row to a line. */
  readonly rows: readonly Row[];
}

export interface Row {
  readonly examples: readonly string[];
  /** The types of phrase that may stand in place of the examples' own. */
  readonly slots?: readonly string[];
}

export const GAP = "___";

export function row(...examples: string[]): Row {
  return { examples };
}

export function isWhole(example: string): boolean {
  return /\."?$/.test(example);
}

function sayRow({ examples, slots = [] }: Row): string {
  const line = examples.join(" | ");
  return slots.length === 0 ? line : `${line} <${slots.join(", ")}>`;
}

export function saySection({ title, note, frame, rows }: Section): string {
  const heading = frame === undefined ? `## ${title}` : `## ${title}, as in: ${frame}`;
  return [heading, ...(note === undefined ? [] : [note]), ...rows.map(sayRow)].join("\n");
}

/** "Whenever a player dances or sings, ..." is a trigger for each cue, all with the same steps. */

import type { Mentions } from "./check/cues.ts";
import type { Draft } from "./check/statements.ts";
import type { Description } from "./syntax/expressions.ts";
import type { Cue } from "./syntax/statements.ts";

interface Alternative {
  readonly cue: Cue;
  readonly mentions: Mentions;
}

/** A cue as a sentence gives it. */
export interface Circumstance extends Alternative {
  /** The player whom it is about, if it speaks of one. */
  readonly actor: Description | null;
  readonly alternatives?: readonly Alternative[] | undefined;
}

export interface Branching extends Draft {
  /** The cues that follow "or". */
  readonly alternatives?: readonly Alternative[] | undefined;
}

export function withEachCue(draft: Branching): Draft[] {
  const { statement, alternatives = [] } = draft;
  if (statement.kind !== "trigger") return [draft];
  return [
    draft,
    ...alternatives.map(({ cue, mentions }) => ({ statement: { ...statement, cue }, mentions })),
  ];
}

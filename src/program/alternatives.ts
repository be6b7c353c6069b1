/** "Whenever a player dances or sings, ..." is a trigger for each cue, all with the same steps. */

import type { Draft, Mentions } from "./check/statements.ts";
import type { Cue } from "./syntax/statements.ts";

export interface Alternative {
  readonly cue: Cue;
  readonly mentions: Mentions;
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

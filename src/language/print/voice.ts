import { sayDuration, type Duration } from "../../english/durations.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { subjectsOf } from "../check/pronouns.ts";
import { MOVE_ROLES, type Natives, type Role } from "../natives.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import { sortOf } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";

/** Whom a pronoun would be read as meaning, at one place in what is being said. */
export interface Voice {
  readonly natives: Natives;
  readonly vocabulary: Vocabulary;
  readonly sayLength: (length: Duration) => string;
  readonly roles: Readonly<Record<string, Role>>;
  /** The names of things, by their roles, in what is said of one move. */
  readonly things?: Readonly<Record<string, string>>;
  readonly they: Description | null;
  readonly that: Description | null;
  /** Whose trait or amount is being said, if anyone's. */
  readonly self: Description | null;
}

export function plainVoice(
  natives: Natives,
  vocabulary: Vocabulary,
  sayLength: Voice["sayLength"] = sayDuration,
): Voice {
  return { natives, vocabulary, sayLength, roles: MOVE_ROLES, they: null, that: null, self: null };
}

export function withoutPronouns(voice: Voice): Voice {
  return { ...voice, they: null, that: null };
}

export function within(voice: Voice, who: Description): Voice {
  if (sortOf(who) !== undefined) return voice;
  return { ...voice, that: voice.self && !isSame(voice.self, voice.that) ? null : voice.that, self: who };
}

/** Once a condition has brought up someone else, a pronoun would be in doubt. */
export function after(condition: Condition, voice: Voice): Voice {
  const isKnown = (who: Description): boolean => isSame(who, voice.they) || isSame(who, voice.that);
  return subjectsOf(condition).every(isKnown) ? voice : withoutPronouns(voice);
}

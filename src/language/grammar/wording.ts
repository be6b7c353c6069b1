import { type Parser } from "../../english/parser.ts";
import { IS } from "../../english/words.ts";
import { SELF } from "../syntax/build.ts";
import type { Effect } from "../syntax/effects.ts";
import type { Description } from "../syntax/expressions.ts";
import { OWNER } from "../syntax/things.ts";
import { IT } from "./parts.ts";

export const GAINS = `gains?|receives?|gets?|earns?|collects?|draws?|scores?|wins?|${IS} (paid|given|awarded|granted|credited [with]|rewarded with)`;
export const WINS =
  "[immediately|instantly|shall|will] (wins? [the game]|((is|are|(shall|will) be|gets?) [hereby|automatically|immediately]|becomes?|be) [declared] the winner) [immediately] [and the game (ends|is over)]";

export const ITS_OWNER: Description = { kind: "linked", owner: IT, attribute: OWNER };

/** The ways to say one kind of effect. In a predicate, `SELF` stands for the subject that is yet to come. */
export interface Wording {
  /** "gains 2 shells". */
  readonly predicates?: readonly Parser<Effect[]>[];
  /** "the Tide goes up by 1". */
  readonly clauses?: readonly Parser<Effect[]>[];
  /** "Give Bo 2 shells". */
  readonly imperatives?: readonly Parser<Effect[]>[];
}

export function withSubject(who: Description, predicates: readonly Effect[]): Effect[] {
  return predicates.map((effect) =>
    effect.kind === "pay" && effect.to === SELF ? { ...effect, to: who } : { ...effect, who },
  );
}

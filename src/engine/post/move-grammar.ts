import { listOf, oneOf, type Parser } from "../../language/parser.ts";
import { and, around, phrase } from "../../language/phrase.ts";
import { tokenize } from "../../language/tokens.ts";
import { perRegistry, type Registry } from "../registry.ts";
import { movesOf, type Move, type MoveType } from "./move.ts";

const FILLER = `[(ok|okay) [fine]|well|so|then|and|also|actually|fine|right|alright|yes|no|anyway|now|finally|therefore|sure|obviously|naturally
  |of course|no problem|never mind|nevermind|sorry [all|for the (delay|wait)]|oops|[oh] wait|oh|scratch that|in that case|on second thoughts?|i object]`;
const HEREBY = "[do] [hereby|now|also|therefore|formally|officially|happily|gladly|reluctantly|too]";

const I = `${FILLER} i ${HEREBY}`;

/** A parser for `resembles`: "I", then the pattern. */
export function beginning(pattern: string): Parser<unknown> {
  return phrase`${I} ${pattern}`;
}

/** Every mechanic's moves, as one grammar. */
export interface Grammar {
  readonly moves: Parser<Move[]>;
  readonly opening: Parser<(text: string) => Move>;
  /** The words of the moves' examples, by which a slip in spelling is mended. */
  readonly keywords: readonly string[];
}

export const grammarOf = perRegistry(buildGrammar);

function buildGrammar(registry: Registry): Grammar {
  const moves = movesOf(registry);
  const anyOf = (pick: (type: MoveType) => Parser<unknown> | undefined): Parser<Move[]> =>
    oneOf(
      ...moves.all.flatMap(
        (type) => pick(type)?.map((read) => [read].flat().map((data) => new Reading(type, data))) ?? [],
      ),
    ).shared();
  const openings = (pick: (type: MoveType) => MoveType["opens"]): Grammar["opening"] =>
    oneOf(
      ...moves.all.flatMap(
        (type) => pick(type)?.map((build) => (text: string) => new Reading(type, build(text))) ?? [],
      ),
    );
  const then = oneOf<unknown>(phrase`${and} [then] [i] ${HEREBY}`, phrase`; [i]`);
  const firstPerson = around(
    I,
    listOf(
      anyOf(({ says }) => says),
      then,
    ),
  ).map((lists) => lists.flat());
  const bare = listOf(
    anyOf((type) => type.bare),
    oneOf<unknown>(and, phrase`;`),
  ).map((lists) => lists.flat());
  return {
    moves: oneOf(firstPerson, bare),
    opening: oneOf(
      around(
        I,
        openings(({ opens }) => opens),
      ),
      openings(({ heads }) => heads),
    ),
    keywords: moves.all.flatMap(({ examples, says }) =>
      says ? examples.flatMap((example) => tokenize(example, 3).map(({ word }) => word)) : [],
    ),
  };
}

/** Readings are told apart by their JSON, in which a move's type needs only its name. */
class Reading implements Move {
  readonly type: MoveType;
  readonly data: unknown;

  constructor(type: MoveType, data: unknown) {
    this.type = type;
    this.data = data;
  }

  toJSON(): unknown {
    return [this.type.name, this.data];
  }
}

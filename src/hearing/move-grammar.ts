import { count, times, wholeNumber } from "../english/numbers.ts";
import { listOf, oneOf, optional, token, type Parser } from "../english/parser.ts";
import { and, around, phrase } from "../english/phrase.ts";
import { tokenize } from "../english/tokens.ts";
import { position } from "../language/terms.ts";
import { perRegistry, type Registry } from "../engine/registry.ts";
import { movesOf, type Move, type MoveType } from "../engine/move.ts";

const FILLER = `[(ok|okay) [fine]|well|so|then|and|also|actually|fine|right|alright|yes|no|anyway|now|finally|therefore|sure|obviously|naturally
  |of course|no problem|never mind|nevermind|sorry [all|for the (delay|wait)]|oops|[oh] wait|oh|scratch that|in that case|on second thoughts?|i object]`;
const HEREBY = "[do] [hereby|now|also|therefore|formally|officially|happily|gladly|reluctantly|too]";

const I = phrase`${FILLER} ${optional(around("as [the|your]", position))} i ${HEREBY}`.as(true).shared();

function afterI<T>(parser: Parser<T>): Parser<T> {
  return phrase`${I} ${parser}`.map(([, value]) => value);
}

/** A parser for `resembles`: "I", then the pattern. */
export function beginning(pattern: string): Parser<unknown> {
  return phrase`${I} ${pattern}`;
}

/** "2x" or "x2". */
export const multiplier: Parser<number> = oneOf(
  token((word) => (/^(\d{1,9}x|x\d{1,9})$/.test(word) ? Number(word.replace("x", "")) : null)),
  around("x|×", count),
  around("", count, "x|×"),
);

const repeats = oneOf(
  around("", times, "[more|over|in a row]"),
  around("", wholeNumber, "more times?"),
  phrase`again`.as(1),
  multiplier,
).where((many) => many > 0);

/** "I give Bo 1 point and Cy 2 points twice" could repeat either gift or both, so only a single move is repeated. */
function repeated([move, another]: readonly Move[], many: number): Move[] | null {
  return move?.type.isRepeatable && !another ? [new Reading(move.type, move.data, many)] : null;
}

/** Every mechanic's moves, as one grammar. */
export interface Grammar {
  readonly moves: Parser<Move[]>;
  readonly firstPerson: Parser<Move[]>;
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
  const once = anyOf(({ says }) => says);
  const said = oneOf(
    once,
    phrase`${once} ${repeats}`.map(([made, many]) => repeated(made, many)),
    phrase`${times} ${once}`.map(([many, made]) => (many > 1 ? repeated(made, many) : null)),
  ).shared();
  const firstPerson = afterI(listOf(said, then)).map((lists) => lists.flat());
  const bare = listOf(
    anyOf((type) => type.bare),
    oneOf<unknown>(and, phrase`;`),
  ).map((lists) => lists.flat());
  return {
    moves: oneOf(firstPerson, bare),
    firstPerson,
    opening: oneOf(
      afterI(openings(({ opens }) => opens)),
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
  readonly times: Move["times"];

  constructor(type: MoveType, data: unknown, asked: number = 1) {
    this.times = asked > 1 ? { asked, allowed: 1 } : undefined;
    this.type = type;
    this.data = data;
  }

  toJSON(): unknown {
    return [this.type.name, this.data, this.times];
  }
}

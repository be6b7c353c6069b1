import { perRegistry, type Registry } from "../../engine/registry.ts";
import { afterI, HEREBY, movesOf, multiplier, type MoveEntry, type Wording } from "../../engine/wording.ts";
import { times, wholeNumber } from "../../english/numbers.ts";
import { listOf, oneOf, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { tokenize } from "../../english/tokens.ts";
import { vote } from "../../procedure/ballots/vote.ts";
import type { WrittenMove } from "../finds/find.ts";
import { VOTE_FORMS } from "../votes/words.ts";

const repeats = oneOf(
  around("", times, "[more|over|in a row]"),
  around("", wholeNumber, "more times?"),
  phrase`again`.as(1),
  multiplier,
).where((many) => many > 0);

/** "I give Bo 1 point and Cy 2 points twice" could repeat either gift or both, so only a single move is repeated. */
function repeated([move, another]: readonly WrittenMove[], many: number): WrittenMove[] | null {
  return move?.type.wording.isRepeatable && !another ? [new Parsed(move.type, move.data, many)] : null;
}

/** Every mechanic's moves, as one grammar. */
export interface Grammar {
  readonly moves: Parser<WrittenMove[]>;
  readonly firstPerson: Parser<WrittenMove[]>;
  readonly opening: Parser<(text: string) => WrittenMove>;
  /** The words of the moves' examples, by which a slip in spelling is mended. */
  readonly keywords: readonly string[];
}

export const grammarOf = perRegistry(buildGrammar);

function wordingOf(type: MoveEntry): Wording {
  return type === vote ? { ...type.wording, ...VOTE_FORMS } : type.wording;
}

function buildGrammar(registry: Registry): Grammar {
  const moves = movesOf(registry);
  const anyOf = (pick: (wording: Wording) => Parser<unknown> | undefined): Parser<WrittenMove[]> =>
    oneOf(
      ...moves.all.flatMap(
        (type) =>
          pick(wordingOf(type))?.map((read) => [read].flat().map((data) => new Parsed(type, data))) ?? [],
      ),
    ).shared();
  const openings = (pick: (wording: Wording) => Wording["opens"]): Grammar["opening"] =>
    oneOf(
      ...moves.all.flatMap(
        (type) =>
          pick(wordingOf(type))?.map((build) => (text: string) => new Parsed(type, build(text))) ?? [],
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
    anyOf((wording) => wording.bare),
    oneOf<unknown>(and, phrase`;`),
  ).map((lists) => lists.flat());
  return {
    moves: oneOf(firstPerson, bare),
    firstPerson,
    opening: oneOf(
      afterI(openings(({ opens }) => opens)),
      openings(({ heads }) => heads),
    ),
    keywords: moves.all
      .map(wordingOf)
      .flatMap(({ examples, says }) =>
        says ? examples.flatMap((example) => tokenize(example, 3).map(({ word }) => word)) : [],
      ),
  };
}

/** Readings are told apart by their JSON, in which a move's type needs only its name. */
class Parsed implements WrittenMove {
  readonly type: MoveEntry;
  readonly data: unknown;
  readonly times: WrittenMove["times"];

  constructor(type: MoveEntry, data: unknown, asked: number = 1) {
    this.times = asked > 1 ? { asked, allowed: 1 } : undefined;
    this.type = type;
    this.data = data;
  }

  toJSON(): unknown {
    return [this.type.name, this.data, this.times];
  }
}

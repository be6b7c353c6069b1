import { comma, oneOf, Parser, type Match, type Opening, type Sentence } from "./parser.ts";
import { Pattern } from "./pattern.ts";

type Captures<Slots extends readonly unknown[]> = Slots extends readonly [infer First, ...infer Others]
  ? First extends Parser<infer T>
    ? [T, ...Captures<Others>]
    : Captures<Others>
  : [];

type Step = Pattern | Parser<unknown>;

function compileSteps(texts: readonly string[], slots: readonly (Parser<unknown> | string)[]): Step[] {
  const pieces: (Parser<unknown> | string)[] = [];
  let pattern = texts[0] ?? "";
  for (const [index, slot] of slots.entries()) {
    if (typeof slot === "string") pattern += ` (${slot}) `;
    else {
      pieces.push(pattern, slot);
      pattern = "";
    }
    pattern += texts[index + 1] ?? "";
  }
  return [...pieces, pattern]
    .filter((piece) => typeof piece !== "string" || piece.trim() !== "")
    .map((piece) => (typeof piece === "string" ? Pattern.of(piece) : piece));
}

/** Of the steps up to the first that cannot be empty. */
function leadingOpenings(steps: readonly Step[]): Opening[] {
  const openings = steps.map((step) => (step instanceof Pattern ? step : step.opening));
  return openings.slice(0, openings.findIndex((opening) => !opening.canBeEmpty()) + 1 || undefined);
}

/** A phrase's steps, which are compiled when it is first tried. */
class Steps implements Opening {
  readonly #texts: readonly string[];
  readonly #slots: readonly (Parser<unknown> | string)[];
  #all: readonly Step[] | undefined;
  #leading: readonly Opening[] | undefined;

  constructor(texts: readonly string[], slots: readonly (Parser<unknown> | string)[]) {
    this.#texts = texts;
    this.#slots = slots;
  }

  get all(): readonly Step[] {
    return (this.#all ??= compileSteps(this.#texts, this.#slots));
  }

  get #leaders(): readonly Opening[] {
    return (this.#leading ??= leadingOpenings(this.all));
  }

  canTake(word: string, beginsName: boolean): boolean {
    return this.#leaders.some((step) => step.canTake(word, beginsName));
  }

  canBeEmpty(): boolean {
    return this.#leaders.at(-1)?.canBeEmpty() ?? true;
  }
}

/** Tries the steps from `index` on, depth first, so that a dead end costs no copying. */
function follow(
  steps: readonly Step[],
  index: number,
  sentence: Sentence,
  at: number,
  values: unknown[],
  found: Match<unknown[]>[],
): void {
  const step = steps[index];
  if (!sentence.spend()) return;
  sentence.reach(at);
  if (step === undefined) found.push({ value: [...values], end: at });
  else if (step instanceof Pattern) {
    for (const end of step.ends(sentence, at)) follow(steps, index + 1, sentence, end, values, found);
  } else {
    for (const { value, end } of step.run(sentence, at)) {
      values.push(value);
      follow(steps, index + 1, sentence, end, values, found);
      values.pop();
    }
  }
}

/**
 * A run of words and parsers, giving what each parser read. The words are written as for `Pattern`, and
 * an interpolated string is more of them. A parser cannot stand within brackets: use `optional` or `oneOf`.
 */
export function phrase<const Slots extends readonly (Parser<unknown> | string)[]>(
  texts: TemplateStringsArray,
  ...slots: Slots
): Parser<Captures<Slots>> {
  const steps = new Steps(texts, slots);
  const parser = new Parser<unknown[]>((sentence, at) => {
    const found: Match<unknown[]>[] = [];
    follow(steps.all, 0, sentence, at, [], found);
    return found;
  }, steps);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- one value was captured for each parser
  return parser as Parser<Captures<Slots>>;
}

/** A phrase that holds one parser, giving what that read. */
export function around<T>(before: string, parser: Parser<T>, after: string = ""): Parser<T> {
  return phrase`${before} ${parser} ${after}`.map(([value]) => value);
}

/** The key of whichever pattern matches. */
export function choice<const Key extends string>(patterns: Record<Key, string>): Parser<Key> {
  const keys = Object.keys(patterns).filter((key): key is Key => key in patterns);
  return oneOf(...keys.map((key) => phrase`${patterns[key]}`.as(key)));
}

/** What stands between the items of a list. */
export const and: Parser<unknown> = oneOf<unknown>(phrase`and|&`, comma);

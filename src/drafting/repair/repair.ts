/** Finds a wording that the bot reads in full, and that accounts for every clause of a player's own. */

import { clausesOf } from "../../engine/law/forms.ts";
import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import type { Registry } from "../../engine/registry.ts";
import { capitalise, plural, singular, withArticle } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import type { Term } from "../../language/terms.ts";
import { Bench, type Budget } from "./bench.ts";
import { actionIn, BUILT_IN, extended, isFinished, movesCondition, written, type Frame } from "./frames.ts";
import { inRuleWords } from "./idioms.ts";
import { coinedIn, definitionOf } from "./names.ts";
import { isAside, isHeading, joined, piecesOf, type Piece } from "./pieces.ts";
import { polished } from "./polish.ts";

export interface Repair {
  readonly text: string;
  /** Reasons and headings, which are no part of the rule. */
  readonly asides: readonly string[];
}

/** How far a repair has come. */
interface Progress {
  readonly done: readonly string[];
  readonly frame?: Frame | undefined;
  /** The piece at which the frame began. */
  readonly framedAt?: number;
  readonly asides: readonly string[];
  /** The currency that was last spoken of, and the thing that "one" or "it" would be. */
  readonly topic: string;
  readonly goods?: string | undefined;
}

const MOST_PIECES = 24;
const MOST_PIECES_IN_A_SENTENCE = 5;
/** A clause that begins so binds the one before it, and cannot stand as a sentence of its own. */
const DEPENDENT = /^(unless|except|only (if|when|once|on)|until|as long as|instead|otherwise|if not|or)\b/i;
const NAMES_A_CURRENCY = String.raw`^(?:let'?s (?:add|have|introduce)|we (?:now )?have|there (?:is|are)|new|add)(?: (?:an?|some|new|second|third|currency|money|resource|called|named|the))* (§)(?: now)?$`;

class Repairer {
  readonly #bench: Bench;
  readonly #pieces: readonly Piece[];

  constructor(bench: Bench, pieces: readonly Piece[]) {
    this.#bench = bench;
    this.#pieces = pieces;
  }

  from(at: number, progress: Progress): Progress | undefined {
    if (at === this.#pieces.length) return this.#closed(progress);
    for (const [next, further] of this.#steps(at, progress)) {
      const found = this.#bench.isSpent ? undefined : this.from(next, further);
      if (found) return found;
    }
    return undefined;
  }

  #closed(progress: Progress): Progress | undefined {
    const { frame, done } = progress;
    if (!frame) return progress;
    return isFinished(frame) && this.#bench.read(written(frame))
      ? { ...progress, frame: undefined, done: [...done, written(frame)] }
      : undefined;
  }

  /** Each way to account for the pieces from here on, the longest first, with where it ends. */
  *#steps(at: number, progress: Progress): Generator<[number, Progress]> {
    const pieces = this.#pieces;
    const first = pieces[at];
    if (!first) return;
    const stop = pieces.findIndex(({ link }, index) => index > at && link === ".");
    for (
      let end = Math.min(stop === -1 ? pieces.length : stop, at + MOST_PIECES_IN_A_SENTENCE);
      end > at;
      end--
    ) {
      const text = this.#withGoods(joined(pieces.slice(at, end)), progress);
      const words = inRuleWords(text, progress.topic, this.#bench);
      const named = text.match(this.#bench.pattern("\\b§", "gi")) ?? [];
      const goods =
        named.find((name) => singular(name).toLowerCase() !== this.#bench.money.toLowerCase()) ??
        progress.goods;
      for (const further of this.#meanings(text, words, at, progress))
        yield [end, { ...further, topic: named.at(-1) ?? progress.topic, goods }];
    }
    if (
      isAside(first, this.#bench) ||
      (progress.done.length === 0 && !progress.frame && isHeading(first, pieces[at + 1]))
    )
      yield [
        at + 1,
        { ...progress, asides: [...progress.asides, first.written.replace(/^[^\p{L}]+/u, "").trim()] },
      ];
  }

  #withGoods(text: string, { goods }: Progress): string {
    if (goods === undefined) return text;
    const one = singular(goods);
    return text
      .replace(
        /\b(buy|sell|has|have|own|owns) (?:one|it)(?: back)?\b(?= for| gets|$)/gi,
        (_, verb: string) => `${verb} ${withArticle(one)}`,
      )
      .replace(/\b(\d+) of them\b/gi, (_, count: string) => `${count} ${plural(one)}`)
      .replace(/\b(each|every) one\b/gi, (_, each: string) => `${each} ${one}`)
      .replace(
        /^(?:they(?:'re| are)?|it(?:'s| is)?) (?=costs? \d|\d|cannot be|can't be|can be)|^(?=(?:pays?|lays?) \d)/i,
        () => `${plural(one)} `,
      )
      .replace(/\b(up to|hold) (\d+|two|three|four|five)(?=$| at most)/i, (all) => `${all} ${plural(one)}`);
  }

  *#meanings(text: string, words: string, at: number, progress: Progress): Generator<Progress> {
    const bench = this.#bench;
    const { link = "." } = this.#pieces[at] ?? {};
    const { frame, done } = progress;
    const isLater = this.#pieces
      .slice((progress.framedAt ?? at) + 1, at + 1)
      .some((piece) => piece.link === ".");
    const joint = frame && extended(frame, words, link, bench);
    const longer = joint && !movesCondition(frame, joint, { link, text }, isLater) ? joint : undefined;
    if (longer && (!isFinished(longer) || bench.read(written(longer)))) yield { ...progress, frame: longer };

    // Otherwise "if you vote you get 1 and Bo gets 2 every day" could lose its condition at the "and".
    const isGoverned =
      link !== "." && /^(if|when|whenever)\b|\b(if|unless)\b/i.test(done.at(-1) ?? "") && !frame;
    const closed = DEPENDENT.test(text) || isGoverned ? undefined : this.#closed(progress);
    if (!closed) return;
    const action = actionIn(words, /action$/i.test(progress.asides.at(-1) ?? "") && done.length === 0, bench);
    if (action) yield { ...closed, frame: action, framedAt: at };
    const subject = link === "and" ? subjectOf(closed.done.at(-1) ?? "") : undefined;
    const continued = subject === undefined ? [] : [inRuleWords(`${subject} ${text}`, progress.topic, bench)];
    const sentence = [text, words, ...rearranged(words), ...continued].find((one) => this.#stands(one));
    if (sentence !== undefined) yield { ...closed, done: [...closed.done, `${capitalise(sentence)}.`] };
    // Its definition is added with those of the other new names.
    if (bench.pattern(NAMES_A_CURRENCY).test(words)) yield closed;
    for (const occasion of this.#occasions(words)) yield { ...closed, frame: occasion, framedAt: at };
  }

  /** Any verb reads as a move, but one that is only named after a deed would not do the deed. */
  #stands(sentence: string): boolean {
    const clauses = this.#bench.read(sentence)?.[0]?.clauses ?? [];
    if (clauses.length === 0 && /^(give|take|set|reset|make|appoint)\b/i.test(sentence))
      return phrasebookOf(this.#bench.registry).readOrder(sentence, this.#bench.vocabulary) !== undefined;
    const names = clauses.flatMap((clause) => {
      const { type, value } = clausesOf(this.#bench.registry).meaningOf(clause);
      return (type.defines?.(value) ?? []).filter(({ kind }) => kind === "action");
    });
    return (
      clauses.length > 0 && !names.some(({ name }) => BUILT_IN.test(name) || /^(steal|rob|fine)\b/.test(name))
    );
  }

  /** An occasion by itself, or with the first of its steps. */
  *#occasions(words: string): Generator<Frame> {
    const bench = this.#bench;
    const [, roll, when] = /^((?:let'?s )?roll .+?) (every .+)$/i.exec(words) ?? [];
    const [, before = words, after] =
      /^(.+?),? ((?:you )?roll .+|there(?:'s| is) an? \d.+)$/i.exec(words) ?? [];
    const [cue, step] = when === undefined ? [before, after] : [when, roll];
    if (
      !/^(if|when|each|every|any|at|on)/i.test(cue) ||
      !bench.read(`${cue}, each player gains 1 ${bench.money}`)
    )
      return;
    const frame = step === undefined ? { cue, steps: [] } : extended({ cue, steps: [] }, step, "", bench);
    if (frame) yield frame;
  }
}

const EARNING =
  /^(abstaining|voting|proposing|making a proposal|buying|giving|withdrawing)\b(.*?) (?:(?:gets?|earns?|gives?) you|earns?|gains|(costs?)(?: you)?) (.+)$/i;
const DEEDS: Readonly<Record<string, string>> = {
  abstaining: "abstains",
  voting: "votes",
  proposing: "makes a proposal",
  "making a proposal": "makes a proposal",
  buying: "buys",
  giving: "gives",
  withdrawing: "withdraws",
};

/** Of a sentence that "and" carries on: its title, if it gives one, and otherwise whom it begins with. */
function subjectOf(sentence: string): string | undefined {
  const [, title] = /\bis (the \p{Lu}\p{L}+)\.$/u.exec(sentence) ?? [];
  return (
    title ??
    /^(you can|a player may|each player|every(one|body)|you|the \p{Lu}\p{L}+)\b/iu.exec(sentence)?.[0]
  );
}

/** "For bravery" is a reason. "For voting" and "for a week" are terms. */
function withoutReason(words: string): string {
  return words.replace(
    /,? (?:(?:for|as) (?:the )?(?!vot|propos|\w+ing\b|\w*days?\b|weeks?\b|ever\b)\p{Ll}{4,}|to get (?:them|us|things) (?:going|started))$/u,
    "",
  );
}

/** The same words in other orders, or with the players in them told apart. */
function rearranged(words: string): string[] {
  const [, deed = "", object, cost, sum] = EARNING.exec(words) ?? [];
  const [, effect, cue] = /^(.+?),? ((?:if|when|whenever|each time|every time) .+)$/i.exec(words) ?? [];
  const [, condition, day, outcome] = /^if you (have .+?) on (\w+day)s?,? you (.+)$/i.exec(words) ?? [];
  const fronted = cue === undefined ? words : `${cue}, ${effect}`;
  return [
    ...(sum === undefined
      ? []
      : [`whenever a player ${DEEDS[deed.toLowerCase()]}${object}, they ${cost ? "lose" : "gain"} ${sum}`]),
    fronted,
    fronted.replace(/^if\b/i, "whenever"),
    fronted.replace(/\bit costs you\b/i, "you lose"),
    fronted.replace(
      /^(?:if|when|whenever) you give (?:someone|somebody|another player) (.+?),? you\b/i,
      "whenever a player gives $1 to another player, the giver",
    ),
    ...(outcome === undefined
      ? []
      : [`every ${day}, each player who ${condition?.replace(/^have/, "has")} ${outcome}`]),
    withoutReason(words),
    withoutReason(fronted),
  ];
}

function isUsed({ name }: Term, text: string): boolean {
  const words = text.toLowerCase();
  return words.includes(name.toLowerCase()) || words.includes(plural(name).toLowerCase());
}

export function repair(
  text: string,
  registry: Registry,
  known: Vocabulary,
  budget: Budget,
): Repair | undefined {
  const pieces = piecesOf(text);
  if (pieces.length > MOST_PIECES) return undefined;
  const coined = coinedIn(text, known);
  const bench = new Bench(registry, known, coined, text, budget);
  const found = new Repairer(bench, pieces).from(0, { done: [], asides: [], topic: bench.money });
  if (!found || found.done.length === 0) return undefined;
  const sentences = found.done.map((sentence) => polished(sentence, bench));
  const clauses = sentences
    .flatMap((sentence) => bench.read(sentence) ?? bench.read(sentence.slice(0, -1)) ?? [])
    .flatMap((one) => one.clauses);
  const defined = clauses.flatMap((clause) => {
    const { type, value } = clausesOf(registry).meaningOf(clause);
    return (type.defines?.(value) ?? []).map(({ name }) => name.toLowerCase());
  });
  const definitions = coined
    .filter((term) => isUsed(term, JSON.stringify(clauses)) && !defined.includes(term.name.toLowerCase()))
    .flatMap((term) => definitionOf(term) ?? []);
  const gap = sentences.some((sentence) => sentence.includes("\n")) ? "\n\n" : " ";
  return { text: [...definitions, ...sentences].join(gap), asides: found.asides };
}

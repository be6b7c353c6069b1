/** Reads a sentence of a rule together with those that carry it on: its steps, and its exceptions. */

import { asTwoSentences } from "../../english/consequence.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import type { Mentions } from "../../language/check/cues.ts";
import {
  begin,
  beginList,
  draftsOf,
  extended,
  refersBack,
  type Passage,
  type Place,
} from "../../language/passage.ts";
import { spell } from "../../language/terms.ts";
import { shorten } from "../../english/inflection.ts";
import type { Clause } from "./clause.ts";
import type { Line } from "./lines.ts";
import { choose, type Candidate, type Phrasebook, type Reading } from "./phrasebook.ts";

const MOST_SENTENCES = 60;
const LONGEST_SPLIT = 400;
const OPENS_AS_CUE = /^(when|whenever|every|each time)\b/i;

interface Unit extends Omit<Reading, "draft"> {
  /** How many sentences it takes up. */
  readonly length: number;
  /** It is a cue with a list of steps, of which some part is unread. */
  readonly isList?: true;
}

function placeOf(isListed: boolean, isNewItem: boolean): Place {
  if (!isListed) return "paragraph";
  return isNewItem ? "new item" : "same item";
}

/** Reads the sentences of one rule, in order. */
export class PassageReader {
  readonly #phrasebook: Phrasebook;
  readonly #lines: readonly Line[];
  readonly #vocabulary: Vocabulary;
  readonly #aliases = new Map<string, string>();
  readonly #readings = new Map<number, Reading>();

  constructor(phrasebook: Phrasebook, lines: readonly Line[], vocabulary: Vocabulary) {
    this.#phrasebook = phrasebook;
    this.#lines = lines;
    this.#vocabulary = vocabulary;
  }

  get #named(): Mentions["aliases"] {
    return [...this.#aliases];
  }

  #alone(index: number): Reading {
    let reading = this.#readings.get(index);
    if (reading) return reading;
    const text = this.#lines[index]?.text ?? "";
    reading = this.#phrasebook.readSentence(
      this.#opensList(index) ? text.slice(0, -1) : text,
      this.#vocabulary,
      this.#named,
    );
    // Only steps can follow a colon.
    if (
      this.#opensList(index) &&
      reading.draft?.statement.kind !== "trigger" &&
      reading.draft?.statement.kind !== "action"
    )
      reading = { clauses: [] };
    else if (reading.clauses.length === 0 && !reading.problem) reading = this.#inOneBreath(index) ?? reading;
    this.#readings.set(index, reading);
    return reading;
  }

  /** A move with its consequence in the same sentence is read as if that came in the next. */
  #inOneBreath(index: number): Reading | undefined {
    const line = this.#lines[index];
    if (!line || line.text.length > LONGEST_SPLIT) return undefined;
    const moveIn = (text: string) => {
      const statement = this.#phrasebook.readSentence(text, this.#vocabulary).draft?.statement;
      return statement?.kind === "action" ? statement : undefined;
    };
    const isAimed = (text: string): boolean =>
      moveIn(text)?.slots.some(({ kind }) => kind === "player") ?? false;
    const halves = asTwoSentences(line.text, isAimed);
    const move = halves && moveIn(halves[0]);
    if (!move) return undefined;
    const names = this.#vocabulary.with(spell({ kind: "action", name: move.name, slots: move.slots }));
    const lines = halves.map((text) => ({ ...line, text }));
    const { clauses, length } = new PassageReader(this.#phrasebook, lines, names).unitAt(0, false);
    return length === lines.length && clauses.length > 0 ? { clauses } : undefined;
  }

  #opensList(index: number): boolean {
    const [line, next] = [this.#lines[index], this.#lines[index + 1]];
    return (
      line !== undefined &&
      next !== undefined &&
      line.text.endsWith(":") &&
      next.item !== null &&
      next.item !== line.item
    );
  }

  #heading(index: number): Passage | undefined {
    const heading = this.#opensList(index) ? this.#readHeading(this.#lines[index]?.text ?? "") : undefined;
    return typeof heading === "object" ? heading : undefined;
  }

  #readHeading(text: string): Passage | string | undefined {
    const { sentence, readings } = this.#phrasebook.headings.read(text, this.#vocabulary);
    const chosen = choose(
      readings.map((heading) => this.#weigh(beginList(heading))),
      sentence,
      ({ value }) => this.#phrasebook.sayReading(draftsOf(value, false), this.#vocabulary, this.#named),
    );
    return typeof chosen === "object" ? chosen.value : chosen;
  }

  /** Steps mean nothing without their cue, so the fault is told once, of the heading. */
  #unreadList(start: number): Unit | undefined {
    const text = this.#lines[start]?.text ?? "";
    if (!this.#opensList(start) || !OPENS_AS_CUE.test(text)) return undefined;
    const problem = this.#readHeading(text);
    const why =
      typeof problem === "string" ? problem : this.#phrasebook.headings.sayStop(text, this.#vocabulary);
    return {
      clauses: [],
      problem: `in the heading "${shorten(text, 80)}", ${why}`,
      length: this.#endOfList(start + 1) - start,
      isList: true,
    };
  }

  #weigh(passage: Passage, isWhole: boolean = false): Candidate<Passage> {
    return this.#phrasebook.weigh(passage, draftsOf(passage, isWhole), this.#vocabulary, this.#named);
  }

  #carryOn(
    passage: Passage,
    { text }: Line,
    place: Place,
    takesExceptions: boolean,
  ): Passage | string | undefined {
    const { natives } = this.#phrasebook;
    const { sentence, readings } = this.#phrasebook.sequels.read(text, this.#vocabulary);
    const candidates = readings.flatMap((sequel): Candidate<Passage>[] => {
      const isException = sequel.kind === "exempt" || sequel.kind === "unless";
      if (
        isException
          ? !takesExceptions
          : place === "paragraph" && !refersBack(sequel, natives, this.#vocabulary)
      )
        return [];
      const longer = extended(passage, sequel, place);
      if (!sentence.spend(sentence.tokens.length)) return [];
      return [
        typeof longer === "string" ? { value: passage, clauses: [], problem: longer } : this.#weigh(longer),
      ];
    });
    const chosen = choose(candidates, sentence, ({ value }) =>
      this.#phrasebook.sayReading(draftsOf(value, false).slice(-1), this.#vocabulary, this.#named),
    );
    return typeof chosen === "object" ? chosen.value : chosen;
  }

  #sayStopInStep(passage: Passage, line: Line, place: Place): string | null {
    return this.#phrasebook.sequels.sayStop(line.text, this.#vocabulary, {
      runs: (text) => typeof this.#carryOn(passage, { ...line, text }, place, false) === "object",
    });
  }

  /** Where the list that begins here ends. */
  #endOfList(first: number): number {
    let end = first;
    while ((this.#lines[end]?.item ?? null) !== null) end += 1;
    return end;
  }

  /** A table is read whole or not at all. What follows a row in its item is read as any sentence is. */
  #table(start: number): Unit | undefined {
    if (!this.#opensList(start)) return undefined;
    const heading = this.#lines[start]?.text ?? "";
    const lines = this.#lines.slice(start + 1, this.#endOfList(start + 1));
    const readRow = ({ text }: Line): Clause[] => this.#phrasebook.readRow(heading, text, this.#vocabulary);
    if (!lines.slice(0, 2).some((line) => readRow(line).length > 0)) return undefined;
    const read = lines.map((line, index) =>
      line.item === lines[index - 1]?.item ? this.#alone(start + 1 + index).clauses : readRow(line),
    );
    const unread = lines.find((_, index) => read[index]?.length === 0);
    const length = lines.length + 1;
    return unread
      ? {
          clauses: [],
          problem: `"${shorten(unread.text, 80)}" is not a row such as "Rope, with a Weight of 2."`,
          length,
        }
      : { clauses: read.flat(), length };
  }

  /** `isFirst` says that no other program stands before it in its paragraph, to which an exception might belong too. */
  unitAt(start: number, isFirst: boolean): Unit {
    const table = this.#table(start);
    if (table) return table;
    const heading = this.#heading(start);
    const { draft, ...alone } = heading ? { clauses: [], draft: undefined } : this.#alone(start);
    let passage = heading ?? (draft && begin(draft));
    if (!passage) return this.#unreadList(start) ?? { ...alone, length: 1 };
    for (const [alias, role] of passage.draft.mentions.aliases) this.#aliases.set(alias, role);

    let [index, listEnd] = [start + 1, start];
    for (let line = this.#lines[index]; line; line = this.#lines[++index]) {
      const previous = this.#lines[index - 1];
      if (index > listEnd && this.#opensList(index - 1)) listEnd = this.#endOfList(index);
      const isListed = index < listEnd;
      const isNewItem = isListed && line.item !== previous?.item;
      // The line after a list is joined to its last item when a mail is unwrapped.
      const mayEnd = !isListed || (!isNewItem && line.item === this.#lines[listEnd - 1]?.item);
      if (!isListed && (line.paragraph !== previous?.paragraph || line.item !== previous.item)) break;
      if (mayEnd && (this.#heading(index) || this.#alone(index).clauses.length > 0)) break;
      const place = placeOf(isListed, isNewItem);
      const longer: Passage | string | undefined =
        index - start < MOST_SENTENCES
          ? this.#carryOn(passage, line, place, isFirst && !isListed)
          : `it has more than ${MOST_SENTENCES} steps`;
      if (typeof longer === "object") passage = longer;
      else if (mayEnd) {
        if (longer) this.#readings.set(index, { clauses: [], problem: longer });
        break;
      } else {
        const why = longer ?? this.#sayStopInStep(passage, line, place);
        return {
          clauses: [],
          problem: `in the step "${shorten(line.text, 80)}", ${why}`,
          length: listEnd - start,
          isList: true,
        };
      }
    }
    if (index === start + 1 && !heading) return { ...alone, length: 1 };
    const { clauses, problem } = this.#weigh(passage, true);
    return { clauses, ...(problem && { problem }), length: index - start };
  }
}

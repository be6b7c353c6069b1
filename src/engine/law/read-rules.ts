/** Reads whole rules: sentence by sentence, and then for what the sentences do to one another. */

import { Recollection } from "../../english/recollection.ts";
import { FOR_THE_BOT } from "../../english/tidy.ts";
import type { Name, Vocabulary } from "../../english/vocabulary.ts";
import { aliasesIn } from "../../language/aliases.ts";
import { keyOfTerm, spell, type Term } from "../../language/terms.ts";
import type { Registry } from "../registry.ts";
import { isClause, type Clause } from "./clause.ts";
import { commencement } from "./commencement.ts";
import { withFirstCause } from "./first-cause.ts";
import { clausesOf } from "./forms.ts";
import { sentencesOf, type Line } from "./lines.ts";
import { PassageReader } from "./passages.ts";
import { phrasebookOf } from "./phrasebook.ts";
import { findQualifiers } from "./qualifiers.ts";
import type { RuleSentence } from "./rules.ts";
import { isStatement } from "./statements.ts";

/** Each pass can add the names that the one before made readable; real rules need two to four. */
const MOST_PASSES = 8;

interface Text {
  readonly text: string;
  /** The sentences of the version that this one replaces. */
  readonly before: readonly RuleSentence[];
}

interface Placed extends RuleSentence {
  readonly paragraph: number;
  readonly isList?: true;
}

function found(text: string, kind: string, pattern: RegExp): Name[] {
  const names = new Set([...text.matchAll(pattern)].map(([, name = ""]) => name.toLowerCase()));
  return [...names].map((name) => ({ kind, name, spellings: [name] }));
}

/** The names that a rule gives players and things in brackets. */
export function withAliases(vocabulary: Vocabulary, text: string): Vocabulary {
  return vocabulary.with(aliasesIn(text));
}

function isDefinition(clauses: readonly Clause[], registry: Registry): boolean {
  return clauses.every((clause) => clausesOf(registry).typeOf(clause).isDefinition);
}

/** What was voted on keeps its reading for as long as its words stand. */
function keptAt(
  lines: readonly Line[],
  index: number,
  text: string,
  kept: readonly RuleSentence[],
): { clauses: Clause[]; length: number } | undefined {
  const start = lines[index]?.start ?? 0;
  const old = kept.findLast((sentence) => text.startsWith(sentence.text, start));
  const last = old && lines.findIndex(({ end }) => end === start + old.text.length);
  // A copy, since the law tells two like sentences apart by their clauses' identity.
  return old && last !== undefined && last >= index
    ? {
        clauses: old.clauses.map(({ from: _from, ...clause }) => structuredClone(clause)),
        length: last - index + 1,
      }
    : undefined;
}

function readUnits(
  { text, before }: Text,
  lines: readonly Line[],
  vocabulary: Vocabulary,
  registry: Registry,
): Placed[] {
  const reader = new PassageReader(phrasebookOf(registry), lines, withAliases(vocabulary, text));
  const kept = before
    .filter(({ clauses }) => clauses.length > 0)
    .toSorted((a, b) => a.text.length - b.text.length);
  const units: Placed[] = [];
  let busyParagraph: number | undefined;
  for (let index = 0, first = lines[0]; first; first = lines[index]) {
    const [fresh, old] = [
      reader.unitAt(index, busyParagraph !== first.paragraph),
      keptAt(lines, index, text, kept),
    ];
    const { length, ...reading } = old && old.length >= fresh.length ? old : fresh;
    index += length;
    units.push({
      ...reading,
      text: text.slice(first.start, lines[index - 1]?.end),
      paragraph: first.paragraph,
    });
    if (!isDefinition(reading.clauses, registry)) busyParagraph = first.paragraph;
  }
  return units;
}

/** `earlier` is the last reading. What was qualified there stays so, or the loss of its names could bring it back. */
function withoutQualified(
  units: readonly Placed[],
  earlier: readonly RuleSentence[],
  vocabulary: Vocabulary,
  registry: Registry,
): Placed[] {
  const phrasebook = phrasebookOf(registry);
  const qualifiers = findQualifiers(
    units.map((unit) => ({
      ...unit,
      isList: unit.isList === true,
      isRead: unit.clauses.length > 0,
      isDefinition: isDefinition(unit.clauses, registry),
      isProgram: unit.clauses.some((clause) => isStatement(clausesOf(registry).typeOf(clause))),
      isName(word: string) {
        const kinds = vocabulary.spellingsFrom(word).map(({ kind }) => kind);
        return kinds.length > 0 && !kinds.some((kind) => kind.startsWith("action"));
      },
      afterSomePlayers() {
        const sentence = phrasebook.sentence(unit.text, vocabulary);
        const [subject] = phrasebook.grammar.words.anyone.run(sentence, 0).toSorted((a, b) => b.end - a.end);
        const isSome = subject && (subject.value.kind !== "those" || subject.value.trait !== null);
        return isSome ? sentence.slice(subject.end, sentence.tokens.length) : null;
      },
    })),
  );
  const already = new Map(earlier.map(({ text, qualifiedBy }) => [text, qualifiedBy]));
  return units.map((unit, index) => {
    const qualifiedBy = already.get(unit.text) ?? (unit.clauses.length > 0 ? qualifiers[index] : undefined);
    return qualifiedBy ? { ...unit, clauses: [], qualifiedBy } : unit;
  });
}

function withCommencements(units: readonly Placed[]): RuleSentence[] {
  const starts = units.flatMap(({ clauses, paragraph }) =>
    clauses.flatMap((clause) => (isClause(commencement, clause) ? [{ ...clause.data, paragraph }] : [])),
  );
  return units.map(({ paragraph, isList: _isList, ...unit }) => {
    const from = starts
      .flatMap((start) => (start.scope === "rule" || start.paragraph === paragraph ? [start.date] : []))
      .toSorted()
      .at(-1);
    return from === undefined
      ? unit
      : {
          ...unit,
          clauses: unit.clauses.map((clause) =>
            clause.type === commencement.name ? clause : { ...clause, from },
          ),
        };
  });
}

interface Reading {
  readonly sentences: RuleSentence[];
  /** Before any was left as prose for a neighbour's sake. */
  readonly unqualified: readonly RuleSentence[];
}

/** The readings of all the texts, by these names. */
interface Pass {
  readonly terms: readonly Term[];
  readonly readings: readonly Reading[];
}

function readText(
  written: Text,
  earlier: readonly RuleSentence[],
  vocabulary: Vocabulary,
  registry: Registry,
): Reading {
  const lines = sentencesOf(written.text);
  const marker = lines.findIndex(({ text, item }) => item === null && FOR_THE_BOT.test(text));
  const units = readUnits(written, lines.slice(marker + 1), vocabulary, registry);
  const sentences = withCommencements(withoutQualified(units, earlier, vocabulary, registry));
  if (marker === -1) return { sentences, unqualified: units };
  const parted = [
    ...lines.slice(0, marker).map(({ text }) => ({ text, clauses: [] })),
    ...sentences.map((sentence) => ({ ...sentence, isExact: true as const })),
  ];
  return { sentences: parted, unqualified: units };
}

export function definedIn(sentences: readonly RuleSentence[], registry: Registry): Term[] {
  return sentences.flatMap(({ clauses }) =>
    clauses.flatMap((clause) => {
      const { type, value } = clausesOf(registry).meaningOf(clause);
      return type.defines?.(value) ?? [];
    }),
  );
}

/** Reads rule texts together, so that each may use the names that any of them defines. */
export function readTexts(
  registry: Registry,
  texts: readonly Text[],
  standing: Vocabulary,
): RuleSentence[][] {
  const known = standing.with(
    found(texts.map(({ text }) => text).join(" "), "word", /(?<!\p{L})(\p{L}{1,30}ie)(?!\p{L})/giu),
  );
  // A later pass reads again only the texts for which a name has changed.
  const recollection = new Recollection<Reading>(Infinity);
  const readAll = (terms: readonly Term[], last: readonly Reading[]): Reading[] => {
    const vocabulary = known.with(terms.flatMap(spell));
    return texts.map((text, place) => {
      const earlier = last[place]?.sentences.some(({ qualifiedBy }) => qualifiedBy)
        ? last[place].sentences
        : [];
      const key = JSON.stringify([place, earlier.map(({ qualifiedBy }) => qualifiedBy)]);
      return recollection.recall(key, vocabulary, (names) => readText(text, earlier, names, registry));
    });
  };
  const settled = (from: Pass, stage: keyof Reading): Pass => {
    let { terms, readings } = from;
    for (let pass = 1; pass < MOST_PASSES; pass++) {
      const defined = definedIn(
        readings.flatMap((reading) => reading[stage]),
        registry,
      );
      if (JSON.stringify(defined) === JSON.stringify(terms)) break;
      [terms, readings] = [defined, readAll(defined, stage === "sentences" ? readings : [])];
    }
    return { terms, readings };
  };
  // A neighbour may be unread only for want of a name that it seems to qualify, so at first all names count.
  const whole = settled({ terms: [], readings: readAll([], []) }, "unqualified");
  const { terms, readings } = settled(whole, "sentences");
  const lost = whole.terms.filter((term) => !terms.some((kept) => keyOfTerm(kept) === keyOfTerm(term)));
  return readings.map(({ sentences }, place) =>
    sentences.map((sentence) =>
      withFirstCause(sentence, whole.readings[place]?.unqualified ?? [], {
        lost,
        sayStop: (text) =>
          phrasebookOf(registry).sayStop(text, withAliases(known.with(whole.terms.flatMap(spell)), text)),
      }),
    ),
  );
}

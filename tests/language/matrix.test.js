// Every kind of phrase is tried in every slot of its type. The kinds are the members of the syntax's unions, with the
// registry's facts, figures and occasions. The slots are the fields of the schemas, and those of the rows of settings.
// The pairs that are not read are listed in gaps.txt, under what a player is told.
import { expect, test } from "vitest";
import { clausesOf } from "../../src/engine/law/forms.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { readTexts } from "../../src/engine/law/read-rules.ts";
import { beatSchema } from "../../src/english/beats.ts";
import { durationSchema, MINUTE } from "../../src/english/durations.ts";
import { momentSchema, sayMoment } from "../../src/english/moments.ts";
import { sayPeriod } from "../../src/english/periods.ts";
import { check, checkOrder, NO_MENTIONS } from "../../src/language/check/statements.ts";
import { sayCondition } from "../../src/language/print/conditions.ts";
import { sayAtom, sayWho } from "../../src/language/print/expressions.ts";
import { print } from "../../src/language/print/statements.ts";
import { sayPrice } from "../../src/language/print/steps.ts";
import { plainVoice } from "../../src/language/print/voice.ts";
import { EVERYONE, literal } from "../../src/language/syntax/build.ts";
import { doing } from "../../src/language/syntax/effects.ts";
import { statementSchema } from "../../src/language/syntax/statements.ts";
import { hasPart, isSame } from "../../src/language/syntax/union.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { vocabulary } from "../phrasebook/vocabulary.js";
import { CUES, drawing, makers, NAMES_OF_SCHEMAS, UNIONS } from "./programs.js";
import { fieldsOf, holds, walk } from "./shapes.js";

const { natives } = registry;
const [phrasebook, voice] = [phrasebookOf(registry), plainVoice(natives, vocabulary)];
const MOST_HOSTS = 25;

const each = (who) => ({ kind: "each", who, steps: [] });
const problemIn = (step) => checkOrder([step], natives, vocabulary).findings.problems[0];

/** Each type's least use. A kind that is sound in none needs a move or a vote to refer to, and is left to the round trip. */
const LEAST_USES = {
  description: each,
  trait: (trait) => each({ kind: "those", trait }),
  value: (times) => ({ kind: "later", delay: { times, of: "turn" }, steps: [] }),
  condition: (condition) => ({ kind: "if", condition, steps: [], otherwise: [] }),
  effect: (effect) => doing([effect]),
  step: (step) => step,
};

/** What stands in a slot of time while the sentence is printed, to be replaced in its text. */
const MARKERS = {
  period: [durationSchema, { milliseconds: 777 * MINUTE }, /777 minutes/],
  moment: [
    momentSchema,
    { date: "2031-03-01", minute: 61 },
    /01:01 on 1 March 2031|(?<=(before|after) )1 March 2031 at 01:01/,
  ],
};
const TYPES = {
  ...Object.fromEntries([...Object.keys(LEAST_USES), "cue"].map((type) => [type, UNIONS[type]])),
  period: durationSchema,
  moment: momentSchema,
};

const slotName = (holder, field) => `${NAMES_OF_SCHEMAS.get(holder)} ${field}`;

/** A concluding step has no subject, players are put in order by a deed alone, and the unit of a wait is no period. */
const NO_SLOTS = /^effect conclude who$|^description ordered deed$| times of$/;

function untriedIn(hosts) {
  return [...NAMES_OF_SCHEMAS.keys()].flatMap((holder) =>
    fieldsOf(holder).flatMap(([field, schema]) => {
      const name = slotName(holder, field);
      const isUntried = (type) =>
        holds(schema, TYPES[type]) && !hosts[type].has(name) && !NO_SLOTS.test(name);
      return Object.keys(TYPES)
        .filter(isUntried)
        .map((type) => `${name}: ${type}`);
    }),
  );
}

/** The shortest sample of each kind, and the shortest programs that have each slot. */
function survey() {
  const { program } = makers(drawing(22));
  const shortestFirst = (length) =>
    Array.from({ length }, (_, count) => program(count % 3))
      .map((made) => [JSON.stringify(made).length, made])
      .toSorted(([a], [b]) => a - b)
      .map(([, made]) => made);
  const [samples, hosts] = [0, 1].map(() =>
    Object.fromEntries(Object.keys(TYPES).map((type) => [type, new Map()])),
  );
  const typeOf = new Map(Object.entries(TYPES).map(([type, schema]) => [schema, type]));
  const note = (host) =>
    walk(statementSchema, host, ({ schema, data, path, holder, field }) => {
      const type = typeOf.get(schema);
      if (!type || !holder || NO_SLOTS.test(slotName(holder, field))) return;
      const known = hosts[type].get(slotName(holder, field)) ?? [];
      if (known.length < MOST_HOSTS) hosts[type].set(slotName(holder, field), [...known, { host, path }]);
      if (type === "moment" && field === "until") {
        const kind = Object.keys(data)
          .filter((key) => key !== "every")
          .join(" and ");
        samples.moment.set(`${data.every ?? "one"} ${kind} ${data.minute}`, sayMoment(data));
      } else if (type in LEAST_USES && !samples[type].has(data.kind) && !problemIn(LEAST_USES[type](data)))
        samples[type].set(data.kind, data);
    });
  shortestFirst(1200).forEach(note);
  for (let more = 0; more < 30 && untriedIn(hosts).length > 0; more++) shortestFirst(200).forEach(note);
  samples.trait.set("sort", { kind: "sort", sort: "ship" });
  samples.description.set("those", { kind: "those", trait: { kind: "status", status: "Cursed" } });
  // It stands only for an attribute that names no player.
  samples.description.delete("nobody");
  samples.description.set("everyone", EVERYONE);
  for (const { name, of } of natives.facts) {
    const fact = { kind: "fact", fact: name };
    samples.trait.set(
      `fact ${name}`,
      of ? { kind: "all", traits: [{ kind: "sort", sort: of }, fact] } : fact,
    );
  }
  for (const { name } of natives.figures)
    samples.value.set(`figure ${name}`, { kind: "figure", figure: name });
  for (const cue of CUES) samples.cue.set(cue.occasion, { ...cue, provided: null });
  const periods = [
    { milliseconds: 120 * MINUTE },
    { unit: "Noggle", numerator: 2, denominator: 1 },
    ...beatSchema.options.map((of) => ({ beats: 2, of })),
  ];
  for (const period of periods) samples.period.set(sayPeriod(period), sayPeriod(period));
  samples.moment = new Map([...samples.moment.values()].map((words) => [words, words]));
  return { samples, hosts };
}

const { samples, hosts } = survey();

function replaced(whole, [key, ...rest], part) {
  if (key === undefined) return part;
  const inner = replaced(whole[key], rest, part);
  return Array.isArray(whole) ? whole.with(key, inner) : { ...whole, [key]: inner };
}

/** Its clauses, or what a player is told. */
function read(text) {
  const [sentences] = readTexts(registry, [{ text, before: [] }], vocabulary);
  const unread = sentences.find(({ clauses }) => clauses.length === 0);
  return unread
    ? (unread.problem ?? phrasebook.sayStop(unread.text, vocabulary))
    : sentences.flatMap(({ clauses }) => clauses);
}

const whyUnread = (text) => [read(text)].find((reading) => typeof reading === "string");

/** Why a program cannot have this phrase in this slot. What the checker allows must be read back as it is. */
function tryInProgram(type, places, sample) {
  if (type in MARKERS) {
    const [, marker, words] = MARKERS[type];
    const texts = places.map(({ host, path }) => print(replaced(host, path, marker), voice));
    return whyUnread(texts.find((text) => words.test(text)).replace(words, sample));
  }
  const problems = [];
  for (const { host, path } of places) {
    const { program, findings } = check(
      { statement: replaced(host, path, sample), mentions: NO_MENTIONS },
      natives,
      vocabulary,
    );
    problems.push(findings.problems[0]);
    if (findings.problems.length > 0) continue;
    const text = print(program, voice);
    const reading = read(text);
    if (typeof reading === "string") return reading;
    const [{ data }] = reading;
    // As the object of a deed, "another player" narrows nothing, and is not stored.
    const isDropped = isSame(sample, EVERYONE) && path[0] === "deed";
    if (!isDropped && !isSame(data, statementSchema.parse(program)))
      expect.soft(print(data, voice)).toBe(text);
    return undefined;
  }
  return problems[0];
}

const inWords = (type, say) => [...samples[type]].map(([kind, sample]) => [kind, say(sample, voice)]);
const values = inWords("value", sayAtom);

/** For each type of a setting's slot, its phrases as they could stand in place of some words. */
const IN_SETTINGS = {
  description: (old) =>
    [...inWords("description", sayWho), ["proposals", 'a proposal that contains "tax"']].map(
      ([kind, who]) => [kind, /\b(may|can|cannot)\b/.test(old) ? `${who} may not` : who],
    ),
  period: () => [...samples.period],
  count(old) {
    const noun = /^(?:more than )?\S+ (.+)/.exec(old.replace(/\b(once|twice)$/, "2 times"))?.[1];
    return values.map(([kind, value]) => [
      kind,
      old.startsWith("more") ? `more ${noun} than ${value}` : `as many ${noun} as ${value}`,
    ]);
  },
  price: () => [
    ...[...samples.value].map(([kind, value]) => [kind, sayPrice({ resource: "point", value }, voice)]),
    [
      "list",
      [2, 1]
        .map((many, at) => sayPrice({ resource: ["point", "hat"][at], value: literal(many) }, voice))
        .join(" and "),
    ],
  ],
};

/** The words of an example that one slot reads, with those before and after. */
function frameFor({ examples, wordings }, name, slot) {
  const gap = new RegExp(String.raw`\{${name}(?::(\w+))?(?: ([^}]+))?\}`);
  const parsers = wordings.flatMap((wording) => {
    const [found, form, noun] = gap.exec([wording].flat()[0]) ?? [];
    return found ? slot.reads(phrasebook.grammar, { name, form, noun }) : [];
  });
  for (const example of examples) {
    const [sentence, [{ data }]] = [phrasebook.sentence(example, vocabulary), read(example)];
    const spans = sentence.tokens.flatMap(({ start }, at) =>
      parsers
        .flatMap((parser) => parser.run(sentence, at))
        .filter(({ value }) => isSame(value, data[name]) || hasPart(data[name], value))
        .map(({ end }) => [start, sentence.tokens[end - 1].end]),
    );
    const [span] = spans.toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]));
    if (span) return [example.slice(0, span[0]), example.slice(...span), example.slice(span[1])];
  }
  return undefined;
}

function* pairsOfSettings() {
  for (const row of clausesOf(registry).all.filter((type) => "slots" in type)) {
    const [first] = row.examples;
    const example = read(first)[0].when ? first.replace(/ (if|while|unless) .*/, ".") : first;
    if (row.mayVary !== false && !row.defines)
      for (const [kind, condition] of inWords("condition", sayCondition))
        yield [`setting ${row.name}, its condition`, kind, whyUnread(`While (${condition}), ${example}`)];
    for (const [name, slot] of Object.entries(row.slots).filter(([, { type }]) => type in IN_SETTINGS)) {
      const [before, old, after] = frameFor(row, name, slot) ?? [];
      expect(old, `an example of ${row.name} with its ${name}`).toBeDefined();
      for (const [kind, words] of IN_SETTINGS[slot.type](old))
        yield [`setting ${row.name} ${name}`, kind, whyUnread(before + words + after)];
    }
  }
}

function* pairsOfPrograms() {
  for (const type of Object.keys(TYPES))
    for (const [slot, places] of hosts[type])
      for (const [kind, sample] of samples[type]) yield [slot, kind, tryInProgram(type, places, sample)];
}

/** Slots that refuse the same kinds share an entry, which is wrapped between slots. */
function linesOf(slots) {
  const alike = new Map();
  for (const slot of [...slots.keys()].toSorted((a, b) => Number(a > b) - Number(a < b))) {
    const kinds = slots.get(slot).toSorted().join(", ");
    alike.set(kinds, [...(alike.get(kinds) ?? []), slot]);
  }
  return [...alike].map(([kinds, names]) =>
    `${kinds} IN ${names.join("; ")};`
      .match(/\S.{0,150};|\S[^;]*;/g)
      .map((line, at) => (at === 0 ? "  " : "      ") + line)
      .join("\n")
      .slice(0, -1),
  );
}

test("each slot of each schema is tried", () => {
  expect(untriedIn(hosts)).toEqual([]);
});

test("each phrase fits each slot of its type, but for the listed gaps", async () => {
  const pairs = [...pairsOfPrograms(), ...pairsOfSettings()];
  const gaps = new Map();
  for (const [slot, kind, told] of pairs.filter((pair) => pair[2])) {
    // The words that it quotes are those of whichever program had the slot.
    const why = /^(the reading stopped|it ends too soon|it can be read)/.test(told)
      ? told.replace(/"[^]*"/, "...")
      : told;
    const slots = gaps.get(why) ?? new Map();
    gaps.set(why, slots.set(slot, [...(slots.get(slot) ?? []), kind]));
  }
  const page = [...gaps].map(([why, slots]) => [why, ...linesOf(slots)].join("\n"));
  expect(pairs.length).toBeGreaterThan(1000);
  await expect(`${page.toSorted().join("\n\n")}\n`).toMatchFileSnapshot("../fixtures/phrasebook/gaps.txt");
});

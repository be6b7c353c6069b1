import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineClause } from "../../engine/law/law.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { quotation } from "../../english/coinage.ts";
import { capitalise, joinWords, plural, quantity, singular, withArticle } from "../../english/inflection.ts";
import { count, sayNumber, signedNumber } from "../../english/numbers.ts";
import { flag, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { CALLED, THERE_IS } from "../../english/words.ts";
import type { Scope } from "../../language/check/scope.ts";
import {
  anyAttribute,
  anySort,
  coined,
  namedThing,
  optionName,
  ownable,
} from "../../language/grammar/names.ts";
import {
  attributeIn,
  natureSchema,
  player,
  sort,
  thingNamed,
  type Nature,
  type Term,
} from "../../language/terms.ts";
import { fits } from "./attributes.ts";
import { givenName, thingsNamed } from "./things.ts";

const MOST_COPIES = 500;

// Until the sort is known, "may buy a ship" coins a currency of its name, so that must not stand in the way.
// A kind of team or place is an attribute too, as in "their guild".
const sortName = oneOf(coined("sort", "sorts", "resource"), sort.one).map((written, { text }) =>
  text.startsWith(written) && !/\p{Lu}/u.test(written.slice(1)) ? written.toLowerCase() : written,
);

const kind = oneOf<{ nature: Nature; parent?: string }>(
  choice({ thing: "thing|object|item", team: "team", place: "place", pile: "pile" }).map((nature) => ({
    nature,
  })),
  ownable.map((parent) => (/^(thing|object|item)$/i.test(parent) ? null : { nature: "thing", parent })),
);

export const sortDefinition = defineClause({
  name: "sort",
  isDefinition: true,
  schema: z.object({ name: z.string(), nature: natureSchema, parent: z.string().optional() }),
  examples: ["A ship is a kind of thing.", "A guild is a kind of team.", "A sloop is a kind of ship."],
  reads:
    phrase`${oneOf(around("a|an", sortName, "is"), around("", sortName.map(singular), "are"))} a [new] (kind|sort|type) of ${kind}`.map(
      ([written, of]) => (written === of.parent ? null : { name: written, ...of }),
    ),
  says: ({ name, nature, parent }) => `${capitalise(withArticle(name))} is a kind of ${parent ?? nature}.`,
  flaw: ({ name }, law) =>
    law.defines("resource", name) ? `${withArticle(name)} is already a currency` : null,
  defines: (definition) => [{ kind: "sort", ...definition }],
  uses: ({ parent }) => (parent === undefined ? [] : [{ kind: "sort", name: parent }]),
  key: ({ name }) => name,
});

const rowSchema = z.object({
  name: z.string(),
  isDefinite: z.boolean(),
  /** What it starts with, by attribute. A thing is given by its name. */
  values: z.array(z.tuple([z.string(), z.union([z.int(), z.string()])])),
});
type Row = z.infer<typeof rowSchema>;

const BUILT_IN = { team: "teams?", place: "places?", pile: "piles?" } as const;

const value = oneOf<number | string>(
  signedNumber,
  optionName,
  player,
  quotation,
  namedThing.map(({ name }) => name),
);
const feature = oneOf<Row["values"][number]>(
  phrase`[a|an] ${anyAttribute} [of] ${value}`,
  around("(at|in)", namedThing).map((where) => [where.sort, where.name]),
  around("owned by", player).map((owner) => ["owner", owner]),
);
const rowName = phrase`${flag(phrase`the`)} ${coined("thing")}`.shared();
const rows: Parser<Row[]> = oneOf(
  listOf(rowName, and).map((all) =>
    all.map(([isDefinite, written]) => ({ name: written, isDefinite, values: [] })),
  ),
  phrase`${rowName} [with|:] ${listOf(feature, and)}`.map(([[isDefinite, written], values]) => [
    { name: written, isDefinite, values },
  ]),
);

function sayRow({ name: written, isDefinite, values }: Row): string {
  const features = values.map(
    ([attribute, start]) =>
      `${withArticle(attribute)} of ${typeof start === "number" ? sayNumber(start) : start}`,
  );
  return `${isDefinite ? "the " : ""}${written}${features.length > 0 ? `, with ${joinWords(features)}` : ""}`;
}

function misfit(vocabulary: Vocabulary, of: string, [attribute, start]: Row["values"][number]): string[] {
  const shape = attributeIn(vocabulary, attribute, of)?.shape;
  if (!shape) return [`${withArticle(of)} has no ${attribute}`];
  return fits(start, shape) ? [] : [`${withArticle(attribute)} cannot be ${String(start)}`];
}

function isBuiltIn(of: string): of is keyof typeof BUILT_IN {
  return Object.hasOwn(BUILT_IN, of);
}

export const declaration = defineClause({
  name: "things",
  isDefinition: true,
  schema: z.object({ sort: z.string(), copies: z.int(), rows: z.array(rowSchema) }),
  examples: [
    "There are teams called Port and Starboard.",
    "There are places called the Quay, the Dunes and the Reef.",
    "There is a ship called Petrel, with a Hull of 5.",
    "There are 10 cards called Copper.",
  ],
  reads:
    phrase`(${THERE_IS}|there are) [just|only] ${optional(count)} ${oneOf(anySort, choice(BUILT_IN))} (${CALLED}|:) ${rows}`.map(
      ([many, of, all]) => {
        if (all.length > 1 && (many ?? all.length) !== all.length) return null;
        return { sort: of, copies: all.length > 1 ? 1 : (many ?? 1), rows: all };
      },
    ),
  row(heading, row) {
    const [, kinds = "", others] =
      /^(?:there are (?:these|the following) (.{1,60})|the (.{1,60}) are(?: these)?):$/i.exec(heading) ?? [];
    const [lead = "", copies = ""] = /^(\d{1,3}) (?:of |x )?/.exec(row) ?? [];
    return kinds || others ? `There are ${copies} ${others ?? kinds} called ${row.slice(lead.length)}` : null;
  },
  says({ sort: of, copies, rows: all }) {
    const what =
      all.length > 1
        ? `are ${plural(of)}`
        : copies > 1
          ? `are ${quantity(copies, of)}`
          : `is ${withArticle(of)}`;
    return `There ${what} called ${joinWords(all.map(sayRow))}.`;
  },
  flaw({ sort: of, copies, rows: all }, { vocabulary }) {
    if (copies < 1 || copies > MOST_COPIES) return `there are from 1 to ${MOST_COPIES} of one name`;
    const taken = all.find((row) => thingNamed(vocabulary, row.name)?.sort !== of);
    if (taken) return `${taken.name} is already the name of something else`;
    return all.flatMap(({ values }) => values.flatMap((one) => misfit(vocabulary, of, one)))[0] ?? null;
  },
  defines: ({ sort: of, rows: all }): Term[] => [
    ...(isBuiltIn(of) ? [{ kind: "sort", name: of, nature: of } as const] : []),
    ...all.map((row): Term => ({ kind: "thing", name: row.name, sort: of, isDefinite: row.isDefinite })),
  ],
  uses: ({ sort: of }) => [{ kind: "sort", name: of }],
});

const thingName = namedThing.map((thing) => thing.name);

export const border = defineSetting({
  name: "border",
  slots: {
    name: slot.name("thing", thingName),
    others: {
      ...slot.plain(z.array(z.string()), listOf(thingName, and), (others) =>
        joinWords(others, "and between it and"),
      ),
      check(others: string[], { findings }: Scope) {
        for (const other of others) findings.use("thing", other);
        return others;
      },
    },
  },
  wordings: ["{name} ((is|are) (next to|beside|adjacent to|connected to)|borders?|touch|touches) {others}"],
  means: (values) => (values.others.includes(values.name) ? null : values),
  examples: ["The Quay is next to the Dunes and the Reef."],
  says: "There is a way, in both directions, between {name} and {others}.",
  addsUp: true,
});

export function neighboursOf(game: Game, id: string): string[] {
  const own = givenName(game, id);
  const names = game.law.all(border).flatMap(({ value: { name, others } }) => {
    if (name === own) return others;
    return others.includes(own ?? "") ? [name] : [];
  });
  return [...new Set(names)].flatMap((name) => thingsNamed(game, name));
}

export const endowment = defineSetting({
  name: "endowment",
  slots: { sort: slot.name("sort", ownable), count: slot.plain(z.int(), count) },
  wordings: ["((each|every) player|everyone|everybody) ((starts|begins) with|has) {count} {sort}"],
  examples: ["Each player starts with 2 ships."],
  says: (_said, { sort: of, count: many }) =>
    `Each player, and each newcomer, is given ${quantity(many, of)}, once.`,
  flaw: ({ count: many }) => (many > 100 ? "a player starts with at most 100 of one kind" : null),
  per: ["sort"],
  isLasting: true,
});

/** What can happen to things: being made, taken, destroyed and auctioned. */

import { count } from "../../english/numbers.ts";
import { listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { period } from "../../english/periods.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { IS, THEY } from "../../english/words.ts";
import { allOf, GAME, literal, SELF } from "../syntax/build.ts";
import type { Bidding, Effect, Fitting } from "../syntax/effects.ts";
import type { Description, Game, Value } from "../syntax/expressions.ts";
import { inside, ofSort, ownedBy } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";
import { resource, sort } from "../terms.ts";
import { sumOf, type Amounts } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { anySort, attribute, optionName, status } from "./names.ts";
import { isThings } from "./parts.ts";
import { diceValue, thatMany } from "./values.ts";
import type { Wording } from "./wording.ts";

type Batch = Pick<Member<Effect, "make">, "sort" | "count" | "statuses">;

const GETS = `gains?|receives?|gets?|${IS} (given|awarded)`;

const openly = optional(
  around("by|in|with", choice({ sealed: "sealed|secret", open: "open" }), "bids|bidding"),
);
const payment = around("for", resource);
const bidding = oneOf<Bidding>(
  oneOf(
    phrase`${payment} ${openly} (for|over) ${period}`,
    phrase`${openly} ${payment} (for|over) ${period}`.map(([how, name, time]) => [name, how, time] as const),
    phrase`${payment} (for|over) ${period} ${openly}`.map(([name, time, how]) => [name, how, time] as const),
  ).map(([currency, manner = "open", length]) => ({ currency, manner, length })),
  phrase`${payment} until the (top|highest|last) bid has stood for ${period}`.map(([currency, length]) => ({
    currency,
    manner: "rolling",
    length,
  })),
).labelled('the terms, such as "for" a currency and "for 2 days"');

export function ofThings(
  words: Expressions,
  { amount }: Amounts,
): Record<"make" | "take" | "destroy" | "auction", Wording> {
  const things = words.some.where(isThings).shared();
  const players = words.some.where((who) => !isThings(who)).shared();
  const many = oneOf<Value>(count.map(literal), diceValue, thatMany);
  const batch: Parser<[Value, string]> = oneOf(
    phrase`${many} [new] ${anySort}`,
    phrase`[new] ${sort.many} equal to ${words.sum}`.map(([of, value]): [Value, string] => [value, of]),
  ).shared();
  const marks = listOf(status, phrase``);
  const marked = oneOf<Batch>(
    batch.map(([value, of]) => ({ sort: of, count: value })),
    phrase`${many} [new] ${marks} ${anySort}`.map(([value, statuses, of]) => ({
      sort: of,
      count: value,
      statuses,
    })),
    phrase`[new] ${marks} ${sort.many} equal to ${words.sum}`.map(([statuses, of, value]) => ({
      sort: of,
      count: value,
      statuses,
    })),
  );
  const fitting = oneOf<Fitting>(
    phrase`(a|an) ${attribute("player", "player")} of ${words.one}`.map(([name, who]) => ({
      attribute: name,
      who,
    })),
    phrase`[a|an] ${attribute("player", "number")} [of|equal to] ${oneOf(words.atom, many)}`.map(
      ([name, value]) => ({ attribute: name, value }),
    ),
    phrase`[a|an] ${attribute("player", "choice")} [of] ${optionName}`.map(([name, option]) => ({
      attribute: name,
      option,
    })),
  );
  const fitted = phrase`${marked} ${optional(around("[each] with", listOf(fitting, and)))}`.shared();
  const making = (who: Description | Game, [made, fittings]: [Batch, Fitting[] | undefined]): Effect[] => [
    { kind: "make", who, ...made, ...(fittings && { fittings }) },
  ];
  const taking = (who: Description, what: Description): Effect[] => [{ kind: "take", who, things: what }];
  const destroying = (who: Description): Effect[] => [{ kind: "destroy", who }];
  const drawn = phrase`${count} [random] ${anySort} [at random] from ${words.one}`.map(
    ([size, of, from]): Description => ({
      kind: "random",
      trait: allOf([ofSort(of), isThings(from) ? inside(from) : ownedBy(from)]),
      count: size,
    }),
  );
  return {
    make: {
      predicates: [around(GETS, fitted).map((what) => making(SELF, what))],
      clauses: [around("", fitted, `${IS} (made|created)|appears?`).map((what) => making(GAME, what))],
      imperatives: [
        phrase`give ${players} ${fitted}`.map(([who, what]) => making(who, what)),
        around("create", fitted).map((what) => making(GAME, what)),
      ],
    },
    take: {
      predicates: [
        oneOf(around(`takes?|steals?|${GETS}`, things), around("draws?", drawn)).map((what) =>
          taking(SELF, what),
        ),
      ],
      clauses: [
        phrase`${things} (goes|go|passes|pass|${IS} given) to ${players}`.map(([what, who]) =>
          taking(who, what),
        ),
      ],
      imperatives: [
        phrase`give ${things} to ${players}`.map(([what, who]) => taking(who, what)),
        phrase`deal ${players} ${drawn}`.map(([who, what]) => taking(who, what)),
      ],
    },
    destroy: {
      predicates: [phrase`${IS} destroyed|disappears?|(vanish|vanishes)`.as(destroying(SELF))],
      clauses: [around(`(${THEY}) lose`, things).map(destroying)],
      imperatives: [around("destroy", things).map(destroying)],
    },
    auction: {
      predicates: [
        around(`${IS} auctioned [off]`, bidding).map((terms) => [
          { kind: "auction", who: SELF, goods: null, terms },
        ]),
      ],
      clauses: [
        phrase`${oneOf(
          amount,
          batch.map(([value, of]) => sumOf({ resource: of, value })),
        )} ${IS} auctioned [off] ${bidding}`.map(([goods, terms]) => [
          { kind: "auction", who: GAME, goods, terms },
        ]),
      ],
    },
  };
}

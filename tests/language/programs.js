// Random programs over the names of tests/phrasebook/vocabulary.js. `draw(n)` gives a number below n.
import { literal } from "../../src/language/syntax/build.ts";
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { check, NO_MENTIONS } from "../../src/language/check/statements.ts";
import { effectSchema, stepSchema } from "../../src/language/syntax/effects.ts";
import {
  conditionSchema,
  descriptionSchema,
  particularsSchema,
  traitSchema,
  valueSchema,
} from "../../src/language/syntax/expressions.ts";
import { cueSchema, statementSchema } from "../../src/language/syntax/statements.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { PLAYERS, vocabulary } from "../phrasebook/vocabulary.js";
import { namesUnder, walk } from "./shapes.js";

export const UNIONS = {
  statement: statementSchema,
  cue: cueSchema,
  step: stepSchema,
  effect: effectSchema,
  condition: conditionSchema,
  value: valueSchema,
  trait: traitSchema,
  description: descriptionSchema,
};
export const NAMES_OF_SCHEMAS = namesUnder({ ...UNIONS, particulars: particularsSchema });

const { natives } = registry;
const HOUR = 3_600_000;
const GAME = { kind: "game" };
const FUND = { kind: "fund", fund: "Poor Box" };
const SHIP = { kind: "sort", sort: "ship" };
const HULL = { kind: "attribute", attribute: "Hull" };
const TRADES = ["Baker", "Tinker", "Sailor"];
const COMPARISONS = ["at least", "more than", "fewer than", "at most", "exactly"];
const MARCH = "2030-03-01";
const END_OF_DAY = 24 * 60;

const programsOf = (examples) =>
  examples.flatMap((example) => phrasebookOf(registry).read(example, vocabulary)).map(({ data }) => data);
export const CUES = programsOf(natives.occasions.flatMap(({ examples }) => examples)).map(({ cue }) => cue);
/** One for each thing that a move can give its steps, and for each way to narrow an occasion. */
const MORE_CUES = programsOf(
  [
    "wagers",
    "recites",
    "rams a ship",
    "robs another player",
    "buys a hat",
    "changes their Trade",
    "donates points to the Poor Box",
    "votes for or against a proposal",
  ].map((does) => `Whenever a player ${does}, Bo gains 1 point.`),
).map(({ cue }) => cue);
const [FLOOR, RATION] = programsOf([
  "Points cannot go below 0.",
  "Nobody may gain more than 5 points a day.",
]);
const ACTS = [];
for (const example of programsOf(natives.acts.flatMap(({ examples }) => examples)))
  walk(
    statementSchema,
    example,
    ({ schema, data }) => schema === effectSchema && data.kind === "native" && ACTS.push(data),
  );

/** A maker for each member of each union. Those in `leaves` hold no further parts, and so end the recursion. */
export function makers(draw) {
  let [room, roles, parts, hasSelf] = [0, [], [], false];
  /** What the cue gives the steps to speak of. */
  let given = {};
  const pick = (...options) => options[draw(options.length)];
  const maybe = (make) => (draw(2) ? make() : null);
  const perhaps = (fields) => (draw(3) ? {} : fields());
  const number = (many) => ({ kind: "number", number: many });
  const union = (members, ...leaves) =>
    Object.assign(
      () => {
        const kind = pick(...(room-- > 0 ? Object.keys(members) : leaves));
        return { kind, ...members[kind]() };
      },
      { members },
    );
  const inSelf = (make) => {
    const before = hasSelf;
    hasSelf = true;
    const made = make();
    hasSelf = before;
    return made;
  };
  const filter = () => maybe(() => inSelf(trait));
  const two = (make) => [make(), make()];
  const resource = () => pick("point", "hat", "Doubloon");
  const length = () =>
    draw(4) ? { milliseconds: pick(1, 6, 48) * HOUR } : { unit: "Noggle", numerator: 2, denominator: 1 };
  const beat = () => pick("turn", "round", "vote");
  const period = () => pick(length(), { beats: pick(1, 2), of: beat() });
  const dated = () => ({ date: MARCH, minute: pick(0, 720, END_OF_DAY) });
  const moment = () =>
    pick(
      dated(),
      { every: "day", minute: pick(0, 720, END_OF_DAY) },
      { every: "week", weekday: 5, minute: pick(0, 720, END_OF_DAY) },
      { every: "month", minute: pick(0, END_OF_DAY) },
      { every: "month", day: 15, minute: 720 },
    );
  const share = () => pick({ numerator: 1, denominator: 2 }, { numerator: 1, denominator: 10 });
  const dice = () => ({ count: pick(1, 2), sides: 6, plus: 0 });
  const gauge = () =>
    pick(
      { kind: "resource", resource: resource() },
      { kind: "attribute", attribute: "Luck" },
      { kind: "things", sort: "ship" },
    );

  const fleet = (more = maybe(shipTrait)) => (more ? { kind: "all", traits: [SHIP, more] } : SHIP);
  const shipTrait = () =>
    pick(
      { kind: "status", status: "Leaky" },
      { kind: "has", gauge: HULL, comparison: pick(...COMPARISONS), value: { kind: "number", number: 2 } },
      { kind: "link", attribute: "owner", who: { kind: "named", player: "Bo" } },
      { kind: "link", attribute: "place", who: place() },
      { kind: "near", who: { kind: "thing", sort: "ship", name: "Petrel" } },
    );
  const place = () => ({ kind: "thing", sort: "place", name: pick("Quay", "Reef") });
  const ships = () =>
    pick(
      { kind: "thing", sort: "ship", name: "Petrel" },
      { kind: "those", trait: fleet() },
      { kind: "random", trait: fleet(), count: pick(1, 2) },
      { kind: "owned", sort: "ship", owner: { kind: "holder", title: "Treasurer" } },
      ...(given.sort === "ship" ? [{ kind: "role", role: "thing", sort: "ship" }] : []),
    );
  const wait = () =>
    pick(
      length,
      () => ({ times: number(2), of: beat() }),
      () => ({ times: value(), of: pick(beat(), { milliseconds: HOUR }) }),
    )();
  const lasting = () => pick(wait, () => ({ until: moment() }))();
  const danced = () => ({
    past: "action",
    particulars: { action: pick("dance", "salute") },
    within: pick({ kind: "last", length: period() }, { kind: "this", period: pick("day", "week", "month") }),
  });

  const description = union(
    {
      ordered: () => ({
        trait: maybe(() => ({ kind: "status", status: "Cursed" })),
        deed: { kind: "did", ...danced() },
        end: pick("first", "last"),
        skip: 0,
        count: pick(1, 2),
      }),
      those: () => ({ trait: filter() }),
      ranked: () => ({ trait: filter(), end: pick("most", "fewest"), gauge: gauge(), places: pick(1, 1, 2) }),
      random: () => ({ trait: filter(), count: pick(1, 2), ...perhaps(() => ({ weight: gauge() })) }),
      named: () => ({ player: pick(...PLAYERS) }),
      holder: () => ({ title: pick("Treasurer", "Tycoon") }),
      linked: () => ({ owner: one(), attribute: "Patron" }),
      role: () => ({ role: pick(...roles, roles[0] ?? "doer") }),
    },
    "named",
    "holder",
  );
  const one = () => {
    if (hasSelf && draw(2)) return { kind: "self" };
    const who = description();
    return who.kind === "those" || who.places > 1 || who.count > 1 ? one() : who;
  };
  const trait = union(
    {
      has: () => ({ gauge: gauge(), comparison: pick(...COMPARISONS), value: value() }),
      status: () => ({ status: pick("Cursed", "Overdrawn") }),
      option: () => ({ attribute: "Trade", option: pick(...TRADES) }),
      link: () =>
        pick(
          { attribute: "Patron", who: pick({ kind: "nobody" }, { kind: "named", player: "Bo" }) },
          {
            attribute: "place",
            who: pick(place(), {
              kind: "linked",
              owner: { kind: "named", player: "Bo" },
              attribute: "place",
              sort: "place",
            }),
          },
        ),
      blank: () => ({ attribute: "Motto" }),
      alike: () => ({ attribute: pick("Motto", "Trade"), who: one() }),
      owns: () => ({
        sort: "ship",
        status: "Leaky",
        comparison: pick("at least", "fewer than"),
        count: pick(1, 2),
      }),
      fact: () => ({ fact: pick(...natives.facts).name }),
      is: () => ({ who: description() }),
      part: () => ({ role: pick(...parts, parts[0] ?? "none") }),
      did: danced,
      not: () => ({ trait: trait() }),
      all: () => ({ traits: two(trait) }),
      any: () => ({ traits: two(trait) }),
    },
    "status",
    "option",
    "fact",
  );
  const rules = () => ({
    kind: "all",
    traits: [
      { kind: "sort", sort: "rule" },
      { kind: "quotes", words: "tax" },
    ],
  });
  const amendments = () => ({
    kind: "all",
    traits: [
      { kind: "sort", sort: "proposal" },
      {
        kind: "fact",
        fact: pick(...natives.facts.filter(({ relation }) => relation)).name,
        object: { kind: "those", trait: rules() },
      },
    ],
  });
  const measure = () =>
    pick(
      () => ({ owner: one(), gauge: gauge() }),
      () => ({ owner: GAME, gauge: { kind: "attribute", attribute: "Tide" } }),
      () => ({ owner: FUND, gauge: { kind: "resource", resource: resource() } }),
    )();
  const value = union(
    {
      number: () => ({ number: pick(0, 1, 2, 12, -3, 1e9) }),
      dice: () => ({ dice: dice() }),
      measure,
      total: () => pick({ trait: filter(), gauge: gauge() }, { trait: fleet(), gauge: HULL }),
      count: () => ({ trait: pick(filter, fleet, rules, amendments)() }),
      summary: () => ({
        statistic: pick("highest", "lowest", "average"),
        ...pick({ who: description(), gauge: gauge() }, { who: ships(), gauge: HULL }),
        ...perhaps(() => ({
          statistic: "total",
          who: { kind: "ranked", ...description.members.ranked() },
          gauge: gauge(),
        })),
      }),
      variety: () => pick({ who: description(), attribute: "Trade" }, { who: ships(), attribute: "Rig" }),
      between: () => ({ low: value(), high: value() }),
      given: () => ({ name: pick(...(given.values?.length ? given.values : ["none"])) }),
      rolls: () => ({ dice: dice(), times: value() }),
      times: () => ({ who: one(), ...danced() }),
      figure: () => ({ figure: pick(...natives.figures).name }),
      roll: () => ({}),
      argument: () => ({ place: 0 }),
      share: () => ({ share: share(), of: value() }),
      arithmetic: () => ({
        operator: pick("plus", "minus", "times", "divided by", "modulo", "smaller", "larger"),
        left: value(),
        right: value(),
      }),
      rounded: () => ({ way: pick("up", "down", "nearest"), of: value() }),
    },
    "number",
    "number",
    "measure",
  );
  const condition = union(
    {
      about() {
        const who = description();
        return {
          quantity: who.kind === "those" ? pick("every", "some", "no") : "every",
          who,
          trait: inSelf(trait),
        };
      },
      compare: () => ({ left: value(), comparison: pick(...COMPARISONS, "reached"), right: value() }),
      option: () => ({ attribute: "Season", option: pick("Summer", "Winter") }),
      chosen: () => ({ option: pick("Red", "Black") }),
      time: () =>
        pick(
          { side: pick("before", "after"), mark: pick(dated(), { every: "day", minute: 720 }) },
          { side: "on", mark: { date: MARCH, minute: 0 } },
        ),
      weekday: () => ({ days: pick([3], [6, 7]) }),
      not: () => ({ condition: condition() }),
      all: () => ({ conditions: two(condition) }),
      any: () => ({ conditions: two(condition) }),
    },
    "about",
    "compare",
  );

  const amount = () => ({
    ...(draw(8)
      ? { kind: "sum", resource: resource(), value: value() }
      : { kind: "revenue", share: share() }),
    per: draw(5) ? null : value(),
  });
  const message = union(
    {
      text: () => ({ text: pick("Ahoy", "The floor shakes.") }),
      number: () => ({ value: value() }),
      names: () => ({ who: description() }),
      held: () => pick({ owner: GAME, attribute: "Season" }, { owner: description(), attribute: "Trade" }),
    },
    "text",
    "number",
    "names",
    "held",
  );
  const fitting = () =>
    pick(
      { attribute: "Hull", value: value() },
      { attribute: "Rig", option: "Ketch" },
      { attribute: "place", who: place() },
    );
  const party = () => (draw(6) ? description() : FUND);
  const of = (who, make) => ({ who, ...(who === FUND ? make() : inSelf(make)) });
  const effect = union(
    {
      gain: () => of(party(), () => ({ amount: amount() })),
      lose: () => of(party(), () => ({ amount: amount(), ...perhaps(() => ({ isPrice: true })) })),
      pay: () => of(party(), () => ({ amount: amount(), to: party() })),
      divide: () => of(party(), () => ({ amount: amount(), among: description() })),
      set: () => of(description(), () => ({ gauge: gauge(), to: value() })),
      shift: () => ({
        ...pick(
          { who: GAME, attribute: "Tide" },
          { who: description(), attribute: "Luck" },
          { who: ships(), attribute: "Hull" },
        ),
        way: pick("up", "down"),
        by: value(),
      }),
      tell: () =>
        draw(2) ? { who: GAME, message: message() } : of(description(), () => ({ message: message() })),
      conclude: () => ({ who: GAME, action: given.action ?? "dance", result: pick("succeeds", "fails") }),
      native() {
        const { who, act, particulars } = pick(...ACTS);
        const isOfPlayers = who.kind !== "game" && !natives.acts.find(({ name }) => name === act).of;
        return { who: isOfPlayers ? description() : who, act, particulars };
      },
      assign: () => ({
        who: description(),
        ...pick(
          { attribute: "Trade", to: { kind: "option", option: pick(...TRADES) } },
          { attribute: "Patron", to: { kind: "player", who: one() } },
          { attribute: "place", to: { kind: "player", who: place() } },
          { attribute: "Motto", to: { kind: "text", text: "Onward" } },
          { attribute: "Trade", to: { kind: pick("next", "random") } },
        ),
      }),
      become: () => ({ who: description(), status: "Cursed", lasting: maybe(lasting) }),
      cease: () => ({ who: description(), status: "Cursed" }),
      win: () => ({ who: description() }),
      make: () => ({
        who: pick(GAME, description()),
        sort: "ship",
        count: pick(number(1), number(3), value()),
        ...maybe(() => ({ fittings: [fitting()] })),
        ...perhaps(() => ({ statuses: ["Leaky"] })),
      }),
      take: () => ({ who: one(), things: ships() }),
      forfeit: () =>
        of(description(), () => ({
          goods: pick({ of: "sort", name: "ship" }, { of: "group", name: "plunder" }),
          portion: pick({ count: value() }, { share: share(), way: pick("up", "down", "nearest") }),
          to: maybe(one),
        })),
      destroy: () => ({ who: ships() }),
      auction: () => ({
        ...pick(
          { who: ships(), goods: null },
          {
            who: GAME,
            goods: { kind: "sum", resource: "hat", value: { kind: "number", number: 2 }, per: null },
          },
        ),
        terms: { currency: "point", length: period(), manner: pick("open", "sealed", "rolling") },
      }),
    },
    "gain",
    "lose",
    "become",
  );
  const doing = (only) => ({ kind: "do", effects: [only], isSimultaneous: false });
  const raising = (who, attribute, by) => doing({ kind: "shift", who, attribute, way: "up", by });
  const assigning = (attribute, what) =>
    doing({ kind: "assign", who: one(), attribute, to: { kind: "given", what } });
  const choosing = () => ({ kind: "choose", who: one(), options: TRADES, within: period() });
  const voteOfBo = {
    kind: "owned",
    sort: "individual vote",
    owner: { kind: "named", player: "Bo" },
    on: { kind: "thing", sort: "proposal", name: "3" },
  };
  /** Steps that the random walk would seldom put together. */
  const rarities = () =>
    pick(
      () => [{ kind: "roll", dice: dice() }, raising(GAME, "Tide", { kind: "roll" })],
      () => [
        raising(
          GAME,
          "Tide",
          pick({ kind: "argument", place: 0 }, { kind: "given", ...value.members.given() }),
        ),
      ],
      () => [choosing(), assigning("Trade", "choice")],
      () => [
        choosing(),
        { kind: "if", condition: { kind: "chosen", option: "Baker" }, steps: [step()], otherwise: [] },
      ],
      () => [
        raising(ships(), "Hull", { kind: "measure", owner: { kind: "itself", sort: "ship" }, gauge: HULL }),
      ],
      () => [doing({ kind: "tell", who: GAME, message: { kind: "names", who: voteOfBo } })],
    )();
  const steps = () => {
    if (given.action === "recite" && draw(2)) return [assigning("Motto", "text")];
    if (given.action && draw(8) === 0) return [doing({ kind: "conclude", ...effect.members.conclude() })];
    if (parts.length > 0 && draw(3) === 0)
      return [
        doing({
          kind: "cease",
          who: { kind: "those", trait: { kind: "part", ...trait.members.part() } },
          status: "Cursed",
        }),
      ];
    if (room > 0 && draw(10) === 0) return rarities();
    return draw(4) ? [step()] : two(step);
  };
  const step = union(
    {
      do: () => ({ effects: draw(4) ? [effect()] : two(effect), isSimultaneous: draw(6) === 0 }),
      if: () => ({ condition: condition(), steps: steps(), otherwise: maybe(steps) ?? [] }),
      roll: () => ({ dice: dice() }),
      chance() {
        const odds = maybe(() => ({ numerator: 1, denominator: 2 }));
        return { outcomes: two(() => ({ odds, steps: steps() })) };
      },
      later: () => ({ delay: wait(), steps: steps(), ...perhaps(() => ({ restarts: true })) }),
      ask: () => ({
        who: description(),
        poll: {
          quantity: pick("every", "most", "some"),
          reply: pick("agree", "object", "answer"),
          within: period(),
        },
        steps: steps(),
        otherwise: maybe(steps) ?? [],
      }),
      repeat: () => ({ times: pick(number(2), value()), steps: steps() }),
      each() {
        const [who, outer] = [description(), roles];
        roles = [...roles, "each"];
        const inner = steps();
        roles = outer;
        return { who, steps: inner };
      },
    },
    "do",
  );
  const cue = union({
    schedule: () => ({
      when: pick(
        { every: "day", minute: 0 },
        { every: "week", weekday: 4, minute: 0 },
        { every: "week", weekday: 1, alsoOn: [4], minute: 720 },
        { every: "month", day: 15, minute: 0 },
        { every: "month", minute: pick(0, END_OF_DAY) },
        dated(),
        { interval: period() },
      ),
    }),
    occasion() {
      const { occasion, particulars } = pick(...pick(CUES, MORE_CUES));
      const native = natives.occasions.find(({ name }) => name === occasion);
      [roles, parts] = [[native.actor ?? Object.keys(native.roles)].flat(), Object.keys(native.parts ?? {})];
      given = { ...particulars, values: Object.keys(native.values ?? {}) };
      return { occasion, particulars, provided: draw(3) ? null : condition() };
    },
    "one-turns": () => {
      roles = ["doer"];
      const provided = draw(3) ? null : condition();
      if (draw(4)) return { trait: inSelf(trait), provided };
      const held = { kind: "resource", resource: resource() };
      const [comparison, mark] = [pick("fewer than", "at most"), literal(draw(9))];
      return { trait: { kind: "has", gauge: held, comparison, value: mark }, provided, isFall: true };
    },
    would: () => (
      (roles = ["doer"]),
      { way: pick("gain", "lose"), resource: resource(), provided: draw(3) ? null : condition() }
    ),
    "game-turns": () => ({ condition: condition() }),
  });

  const standing = () => {
    roles = [];
    const who = description();
    roles = ["doer"];
    return who;
  };
  const span = () => pick(pick("hour", "day", "week", "month", "game"), period());
  const worked = () => {
    const many = value();
    return many.kind === "number" ? {} : { times: 0, worked: many };
  };
  const allowance = () => ({ times: pick(1, 2, 3), per: span(), ...perhaps(worked) });
  const proviso = () => perhaps(() => ({ provided: condition() }));
  const leave = () => ({ who: standing(), provided: maybe(condition), limit: maybe(allowance) });
  const price = () => ({
    resource: "point",
    value: value(),
    ...perhaps(() => ({ others: [{ resource: "Doubloon", value: value() }] })),
  });
  const deed = () =>
    pick(
      { kind: "native", move: pick(...natives.deeds).name },
      {
        kind: "native",
        move: pick(...natives.deeds.filter(({ link, isOfThings }) => link && !isOfThings)).name,
        target: { kind: "holder", title: "Treasurer" },
      },
      {
        kind: "act",
        action: "salute",
        target: { kind: "those", trait: { kind: "status", status: "Cursed" } },
      },
      { kind: "trade", direction: pick("buy", "sell"), resource: maybe(resource) },
      { kind: "give", resource: maybe(resource), to: maybe(() => ({ kind: "holder", title: "Treasurer" })) },
      { kind: "change", attribute: "Trade" },
      { kind: "act", action: pick("dance", "salute"), target: null },
    );
  const slots = () =>
    pick(
      [],
      [{ kind: "player", who: { kind: "those", trait: null }, ...pick({}, { mayBeMover: true }) }],
      [{ kind: "amount", resource: "point" }],
      [{ kind: "text" }],
      [{ kind: "thing", who: { kind: "those", trait: fleet() } }],
      [{ kind: "new", sort: "ship", isNamed: pick(true, false) }],
      [
        { kind: "amount", resource: null },
        { kind: "words", words: "on" },
        { kind: "choice", options: ["Odd", "Even"] },
      ],
    );
  const statement = union({
    trigger: () => ({ cue: cue(), steps: ((room += 3), steps()) }),
    attribute: () => ({
      name: "Mood",
      owner: pick("player", "game"),
      shape: pick(
        { kind: "number", start: pick(0, -3) },
        { kind: "choice", options: ["Glad", "Sad"], start: pick("Sad", null) },
        { kind: "player", start: pick("Bo", null) },
        { kind: "thing", sort: "ship", start: pick("Petrel", null) },
        { kind: "text", start: pick("Fine", null) },
      ),
    }),
    bound() {
      if (draw(4) === 0) return { ...FLOOR, ...proviso() };
      const mark = value();
      return {
        attribute: pick("Luck", "Tide"),
        side: pick("above", "below"),
        mark: mark.kind === "number" ? mark.number : mark,
        ...proviso(),
      };
    },
    start: () => ({
      who: standing(),
      ...pick(
        { goods: price(), isOfThings: false },
        { goods: { resource: "ship", value: number(2) }, isOfThings: true },
      ),
      provided: condition(),
    }),
    group: () => ({ name: "Regalia", members: ["hat", pick("point", "ship")] }),
    status: () => (
      (roles = ["doer"]),
      draw(4)
        ? { name: "Blessed", condition: maybe(condition) }
        : { name: "Blessed", condition: null, sort: "ship" }
    ),
    title: () => ({ name: "Pauper", who: { kind: "ranked", ...description.members.ranked(), places: 1 } }),
    fund: () => ({ name: "War Chest" }),
    action: () => ({
      name: "juggle",
      slots: slots(),
      ...leave(),
      cost: maybe(price),
      ...perhaps(() => ({ roll: dice() })),
    }),
    changing: () => ({ attribute: pick("Trade", "Patron"), ...leave(), cost: maybe(price) }),
    power: () => ({
      move: pick(...natives.deeds.filter(({ isPower }) => isPower)).name,
      ...leave(),
      cost: maybe(price),
    }),
    giving: () => ({ resources: [resource()], to: pick({ kind: "those", trait: null }, FUND), ...leave() }),
    offer: () => ({
      direction: pick("buy", "sell"),
      resource: "hat",
      lot: pick(1, 3),
      ...leave(),
      price: price(),
    }),
    prohibition: () => ({ who: standing(), deed: deed(), provided: maybe(condition) }),
    limit: () => ({
      who: standing(),
      ...pick(
        { deed: deed(), limit: allowance(), isOfItems: false },
        { deed: RATION.deed, limit: { times: 2, per: span() }, isOfItems: RATION.isOfItems },
        {
          deed: { kind: "trade", direction: "buy", resource: "hat" },
          limit: { times: 2, per: span() },
          isOfItems: true,
        },
      ),
      ...proviso(),
    }),
    cap: () => ({
      who: party(),
      ...pick(
        { resource: resource() },
        { resource: "ship", counting: "things" },
        { resource: "plunder", counting: pick("each", "all") },
      ),
      most: value(),
      ...proviso(),
    }),
    goal: () => ((roles = ["doer"]), { condition: condition() }),
  });

  /** One that the checker accepts. */
  function program(size) {
    for (;;) {
      [room, roles, parts, given] = [size + 2, [], [], {}];
      const made = draw(2) ? { kind: "trigger", ...statement.members.trigger() } : statement();
      const { program: checked, findings } = check(
        { statement: made, mentions: NO_MENTIONS },
        natives,
        vocabulary,
      );
      if (findings.problems.length + findings.flaws.length === 0) return statementSchema.parse(checked);
    }
  }
  return { program };
}

/** The same numbers for the same seed. */
export function drawing(seed) {
  let state = seed;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) % below;
  };
}

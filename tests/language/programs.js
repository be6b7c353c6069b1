// Random programs over the names of tests/phrasebook/vocabulary.js. `draw(n)` gives a number below n.
import { phrasebookOf } from "../../src/engine/law/phrasebook.ts";
import { check, NO_MENTIONS } from "../../src/language/check/statements.ts";
import { statementSchema } from "../../src/language/syntax/statements.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { PLAYERS, vocabulary } from "../phrasebook/vocabulary.js";

const { natives } = registry;
const HOUR = 3_600_000;
const GAME = { kind: "game" };
const FUND = { kind: "fund", fund: "Poor Box" };
const SHIP = { kind: "sort", sort: "ship" };
const HULL = { kind: "attribute", attribute: "Hull" };
const TRADES = ["Baker", "Tinker", "Sailor"];
const COMPARISONS = ["at least", "more than", "fewer than", "at most", "exactly"];
const CUES = natives.occasions
  .flatMap(({ examples }) => examples)
  .flatMap((example) =>
    phrasebookOf(registry)
      .read(example, vocabulary)
      .map(({ data }) => data.cue),
  );

/** A maker for each member of each union. Those in `leaves` hold no further parts, and so end the recursion. */
export function makers(draw) {
  let [room, roles, parts, hasSelf] = [0, [], [], false];
  const pick = (...options) => options[draw(options.length)];
  const maybe = (make) => (draw(2) ? make() : null);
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
  const length = () => ({ milliseconds: pick(1, 6, 48) * HOUR });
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
    );
  const place = () => ({ kind: "thing", sort: "place", name: pick("Quay", "Reef") });
  const ships = () =>
    pick(
      { kind: "thing", sort: "ship", name: "Petrel" },
      { kind: "those", trait: fleet() },
      { kind: "random", trait: fleet(), count: pick(1, 2) },
    );
  const wait = () => pick(length(), { times: { kind: "number", number: 2 }, of: pick("turn", "vote") });
  const danced = () => ({
    past: "action",
    particulars: { action: pick("dance", "salute") },
    within: pick({ kind: "last", length: length() }, { kind: "this", period: pick("day", "week", "month") }),
  });

  const description = union(
    {
      ordered: () => ({
        trait: null,
        deed: { kind: "did", ...danced() },
        end: pick("first", "last"),
        skip: 0,
        count: pick(1, 2),
      }),
      those: () => ({ trait: filter() }),
      ranked: () => ({ trait: filter(), end: pick("most", "fewest"), gauge: gauge(), places: pick(1, 1, 2) }),
      random: () => ({ trait: filter(), count: pick(1, 2) }),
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
          { attribute: "place", who: place() },
        ),
      blank: () => ({ attribute: "Motto" }),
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
      count: () => ({ trait: pick(filter, fleet)() }),
      rolls: () => ({ dice: dice(), times: value() }),
      times: () => ({ who: one(), ...danced() }),
      figure: () => ({ figure: pick(...natives.figures).name }),
      roll: () => ({}),
      argument: () => ({ place: 0 }),
      share: () => ({ share: share(), of: value() }),
      arithmetic: () => ({
        operator: pick("plus", "minus", "times", "divided by", "smaller", "larger"),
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
      compare: () => ({ left: value(), comparison: pick(...COMPARISONS), right: value() }),
      option: () => ({ attribute: "Season", option: pick("Summer", "Winter") }),
      chosen: () => ({ option: pick("Red", "Black") }),
      weekday: () => ({ days: pick([3], [6, 7]) }),
      not: () => ({ condition: condition() }),
      all: () => ({ conditions: two(condition) }),
      any: () => ({ conditions: two(condition) }),
    },
    "about",
    "compare",
  );

  const amount = () => ({ kind: "sum", resource: resource(), value: value(), per: draw(5) ? null : value() });
  const party = () => (draw(6) ? description() : FUND);
  const of = (who, make) => ({ who, ...(who === FUND ? make() : inSelf(make)) });
  const effect = union(
    {
      gain: () => of(party(), () => ({ amount: amount() })),
      lose: () => of(party(), () => ({ amount: amount() })),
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
      assign: () => ({
        who: description(),
        ...pick(
          { attribute: "Trade", to: { kind: "option", option: pick(...TRADES) } },
          { attribute: "Patron", to: { kind: "player", who: one() } },
          { attribute: "place", to: { kind: "player", who: place() } },
          { attribute: "Motto", to: { kind: "text", text: "Onward" } },
        ),
      }),
      become: () => ({ who: description(), status: "Cursed", lasting: maybe(wait) }),
      cease: () => ({ who: description(), status: "Cursed" }),
      win: () => ({ who: description() }),
      make: () => ({
        who: pick(GAME, description()),
        sort: "ship",
        count: { kind: "number", number: pick(1, 3) },
      }),
      take: () => ({ who: one(), things: ships() }),
      destroy: () => ({ who: ships() }),
      auction: () => ({
        ...pick(
          { who: ships(), goods: null },
          {
            who: GAME,
            goods: { kind: "sum", resource: "hat", value: { kind: "number", number: 2 }, per: null },
          },
        ),
        terms: { currency: "point", length: length(), manner: pick("open", "sealed", "rolling") },
      }),
    },
    "gain",
    "lose",
    "become",
  );
  const steps = () => (draw(4) ? [step()] : two(step));
  const step = union(
    {
      do: () => ({ effects: draw(4) ? [effect()] : two(effect), isSimultaneous: draw(6) === 0 }),
      if: () => ({ condition: condition(), steps: steps(), otherwise: maybe(steps) ?? [] }),
      roll: () => ({ dice: dice() }),
      chance() {
        const odds = maybe(() => ({ numerator: 1, denominator: 2 }));
        return { outcomes: two(() => ({ odds, steps: steps() })) };
      },
      later: () => ({ delay: wait(), steps: steps() }),
      ask: () => ({
        who: one(),
        poll: { quantity: "every", reply: pick("agree", "object", "answer"), within: length() },
        steps: steps(),
        otherwise: maybe(steps) ?? [],
      }),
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
        { interval: length() },
      ),
    }),
    occasion() {
      const { occasion, particulars } = pick(...CUES, ...CUES.filter((known) => known.occasion === "action"));
      const native = natives.occasions.find(({ name }) => name === occasion);
      [roles, parts] = [[native.actor ?? Object.keys(native.roles)].flat(), Object.keys(native.parts ?? {})];
      return { occasion, particulars, provided: draw(3) ? null : condition() };
    },
    "one-turns": () => ((roles = ["doer"]), { trait: inSelf(trait), provided: null }),
    would: () => ((roles = ["doer"]), { way: pick("gain", "lose"), resource: resource(), provided: null }),
    "game-turns": () => ({ condition: condition() }),
  });

  const standing = () => {
    roles = [];
    const who = description();
    roles = ["doer"];
    return who;
  };
  const allowance = () => ({ times: pick(1, 2, 3), per: pick("day", "week") });
  const leave = () => ({ who: standing(), provided: maybe(condition), limit: maybe(allowance) });
  const price = () => ({ resource: "point", value: value() });
  const deed = () =>
    pick(
      { kind: "native", move: pick(...natives.deeds).name },
      { kind: "trade", direction: pick("buy", "sell"), resource: maybe(resource) },
      { kind: "give", resource: maybe(resource), to: maybe(() => ({ kind: "holder", title: "Treasurer" })) },
      { kind: "change", attribute: "Trade" },
      { kind: "act", action: pick("dance", "salute"), target: null },
    );
  const slots = () =>
    pick(
      [],
      [{ kind: "player", who: { kind: "those", trait: null } }],
      [{ kind: "amount", resource: "point" }],
      [{ kind: "text" }],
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
        { kind: "text", start: pick("Fine", null) },
      ),
    }),
    bound: () => ({ attribute: pick("Luck", "Tide"), side: pick("above", "below"), mark: pick(-3, 12) }),
    status: () => ((roles = ["doer"]), { name: "Blessed", condition: maybe(condition) }),
    title: () => ({ name: "Pauper", who: { kind: "ranked", ...description.members.ranked(), places: 1 } }),
    fund: () => ({ name: "War Chest" }),
    action: () => ({ name: "juggle", slots: slots(), ...leave(), cost: maybe(price) }),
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
    limit: () => ({ who: standing(), deed: deed(), limit: allowance(), isOfItems: false }),
    cap: () => ({ who: party(), resource: resource(), most: value() }),
    goal: () => ((roles = ["doer"]), { condition: condition() }),
  });

  /** One that the checker accepts. */
  function program(size) {
    for (;;) {
      [room, roles, parts] = [size + 2, [], []];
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

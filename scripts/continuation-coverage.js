// What the stored games use of a release's registry. A record that leaves something out proves nothing about it.

/** These count only if they act after the reopening. Other clauses are settings, and count if they are in force. */
const ACTING = new Set(
  "trigger schedule permission offer giving adjusting goal grid-range breaking automatic-conversion".split(
    " ",
  ),
);

const SHAPES = {
  gain: ({ verb }) => verb === "gain",
  loss: ({ verb }) => verb === "lose",
  set: ({ verb }) => verb === "set",
  sum: ({ amount }) => amount?.count,
  dice: ({ amount }) => amount?.dice,
  share: ({ amount }) => amount?.share,
  "share of revenue": ({ amount }) => amount?.shareOfRevenue,
  "per holding": ({ per }) => per?.resource,
  "per role": ({ per }) => per?.role,
  payee: ({ payee }) => payee,
  "by filter": ({ by }) => by,
  cost: ({ cost }) => cost,
  limit: ({ limit }) => limit?.times,
  sale: ({ direction }) => direction === "sell",
};

const isIn = (events, type, holds) => events.some((event) => event.type === type && holds(event.data));

const SITUATIONS = {
  "a loss stopped by a floor": ({ law, events }) =>
    law.entries.some(
      ({ type, value }) =>
        type.name === "floor" &&
        isIn(events, "holding-changed", (line) => line.resource === value.resource && line.balance === 0),
    ),
  "a part-used allowance": ({ stored, events }) =>
    isIn(events, "allowance-used", ({ key, used, renewsAt }) =>
      isIn(
        stored,
        "allowance-used",
        (old) => old.key === key && old.renewsAt === renewsAt && old.used < used,
      ),
    ),
  "a frozen proposal's rules and orders": ({ stored, events }) =>
    isIn(
      stored,
      "proposal-frozen",
      ({ number, changes, orders }) =>
        changes.length > 0 &&
        orders.length > 0 &&
        isIn(events, "proposal-ended", (end) => end.number === number && end.outcome === "passed"),
    ),
  "an open correction": (game) => carriedOrders(game, "ballot-raised").length > 0,
};

function objectsIn(value) {
  return typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

/** The orders that were stored, in events of this type, and that passed after the reopening. */
function carriedOrders({ stored, events }, type) {
  const hasPassed = ({ id, number }) =>
    isIn(
      events,
      type === "ballot-raised" ? "ballot-closed" : "proposal-ended",
      (end) => end.outcome === "passed" && (id === undefined ? end.number === number : end.id === id),
    );
  return stored.flatMap((event) =>
    event.type === type && hasPassed(event.data) ? ((event.data.matter ?? event.data).orders ?? []) : [],
  );
}

export class Coverage {
  #wanted;
  #used = new Set();
  #idle = [];

  constructor(registry) {
    const names = (kind) => [kind, registry[kind].all.map(({ name }) => name)];
    this.#wanted = {
      ...Object.fromEntries(["clauses", "occasions", "groups", "orders"].map(names)),
      shapes: Object.keys(SHAPES),
      situations: Object.keys(SITUATIONS),
    };
  }

  #use(kind, { type, data }) {
    this.#used.add(`${kind} ${type}`);
    for (const part of objectsIn(data)) {
      this.#used.add(`occasions ${part.occasion}`).add(`groups ${part.group}`);
      for (const [shape, holds] of Object.entries(SHAPES)) if (holds(part)) this.#used.add(`shapes ${shape}`);
    }
  }

  /** An event names its rule and not its sentence, so only a rule of one acting clause can be seen to act. */
  add(name, game) {
    const { law, events, isOwn } = game;
    const cited = new Set(events.map(({ rule }) => rule));
    const acting = law.entries.filter(({ type }) => ACTING.has(type.name));
    for (const entry of law.entries) {
      const isAlone = acting.filter(({ rule }) => rule === entry.rule).length === 1;
      const counts = !acting.includes(entry) || (isAlone && cited.has(entry.rule));
      if (counts && law.enforces(entry)) this.#use("clauses", entry.clause);
      else if (isOwn && acting.includes(entry)) this.#idle.push(`rule ${entry.rule} of ${name}`);
    }
    for (const type of ["proposal-frozen", "ballot-raised"])
      for (const order of carriedOrders(game, type)) this.#use("orders", order);
    for (const [situation, holds] of Object.entries(SITUATIONS))
      if (holds(game)) this.#used.add(`situations ${situation}`);
  }

  check() {
    const unused = [...this.#idle];
    for (const [kind, names] of Object.entries(this.#wanted)) {
      const missing = names.map((name) => `${kind} ${name}`).filter((key) => !this.#used.has(key));
      console.log(`${kind}: ${names.length - missing.length} of ${names.length}`);
      unused.push(...missing);
    }
    if (unused.length > 0) throw new Error(`Unused:\n${unused.join("\n")}`);
  }
}

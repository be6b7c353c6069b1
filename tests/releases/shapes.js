// Tells apart the shapes of 0.1.0's clauses, so that each need be played only once.

/** Their values are a game's own names, and make no difference to a shape. */
const NAMES = new Set(["resource", "position", "name", "action", "unit"]);

/** Players and effects have the same shapes in whichever clause they stand. */
function leavesOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (typeof value === "number") return [path];
  if (typeof value !== "object" || value === null) return [`${path}=${value}`];
  if ("group" in value) return [path, `who ${value.group} ${value.group === "named" ? "" : value.detail}`];
  return Object.entries(value).flatMap(([key, held]) =>
    NAMES.has(key) ? `${path}.${key}` : leavesOf(held, key === "effects" ? key : `${path}.${key}`),
  );
}

/** Every field with its value, and the fields whose meanings depend on each other. */
export function shapesOf({ clauses }) {
  return clauses.flatMap(({ type, data }) => [
    type,
    ...leavesOf(data, type),
    ...(data.by ? [`${data.cue.occasion} by someone`] : []),
    ...(data.effects ?? []).map(({ verb, amount, per = {}, payee }) =>
      [verb, Object.keys(amount), Object.keys(per), Boolean(payee)].join(" "),
    ),
  ]);
}

/** A few of the readings that have among them every shape that all of them have. */
export function oneOfEachShape(readings) {
  const all = readings.map((reading) => ({ reading, fresh: new Set(shapesOf(reading)) }));
  const chosen = [];
  for (;;) {
    const best = all.reduce((most, one) => (one.fresh.size > most.fresh.size ? one : most));
    if (best.fresh.size === 0) return chosen;
    chosen.push(best.reading);
    const covered = [...best.fresh];
    for (const { fresh } of all) for (const shape of covered) fresh.delete(shape);
  }
}

import type { FC } from "hono/jsx";
import { plural, shorten } from "../../english/inflection.ts";
import { neighboursOf } from "../../world/state/sorts.ts";
import { playersIn, type ThingView } from "../../world/in-view/things.ts";
import { useGame } from "../visit.ts";

const WIDTH = 420;
const ROW = 84;
const ACROSS = 3;
/** More are left to the table. */
export const MOST_PLACES = 36;

/** Rows of places, each a step further from the first of its island, so that most ways join neighbouring rows. */
function layOut(ids: readonly string[], next: (id: string) => string[]): string[][] {
  const [rows, lone]: [string[][], string[]] = [[], []];
  const placed = new Set<string>();
  for (const start of ids.toSorted((a, b) => next(a).length - next(b).length)) {
    if (next(start).length === 0) lone.push(start);
    let front = placed.has(start) || lone.includes(start) ? [] : [start];
    while (front.length > 0) {
      for (const id of front) placed.add(id);
      rows.push(front);
      front = [...new Set(front.flatMap(next))].filter((id) => !placed.has(id));
    }
  }
  return [...rows, lone].flatMap((row) =>
    Array.from({ length: Math.ceil(row.length / ACROSS) }, (_, part) =>
      row.slice(part * ACROSS, (part + 1) * ACROSS),
    ),
  );
}

export const MapPicture: FC<{ sort: string; places: readonly ThingView[] }> = ({ sort, places }) => {
  const game = useGame();
  const ways = new Map(places.map(({ id }) => [id, neighboursOf(game, id)]));
  const rows = layOut([...ways.keys()], (id) => ways.get(id)?.filter((other) => ways.has(other)) ?? []);
  const points = new Map(
    rows.flatMap((row, down) =>
      row.map((id, across) => {
        // A chain winds, so that its ways do not run through its names.
        const sway = row.length === 1 && rows.length > 1 ? (down % 2) * 140 - 70 : 0;
        return [
          id,
          { x: Math.round((WIDTH * (across + 0.5)) / row.length) + sway, y: down * ROW + 30 },
        ] as const;
      }),
    ),
  );
  const lines = [...points].flatMap(([id, from]) =>
    (ways.get(id) ?? []).flatMap((other) => {
      const to = id < other ? points.get(other) : undefined;
      if (!to) return [];
      // A way along a row bows, to pass any place between.
      const bow = from.y === to.y ? Math.abs(from.x - to.x) / 3 : 0;
      return `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + bow} ${to.x} ${to.y}`;
    }),
  );
  return (
    <figure class="grid map">
      <svg
        viewBox={`0 0 ${WIDTH} ${rows.length * ROW}`}
        role="img"
        aria-label={`The ${plural(sort)}, and who is at each`}
      >
        <path class="axis" d={lines.join("")} />
        {places.map(({ id, name }, index) => {
          const [{ x, y } = { x: 0, y: 0 }, there] = [points.get(id), playersIn(game, sort, id)];
          const who = there.length > 2 ? `${there[0]} +${there.length - 1}` : there.join(", ");
          return (
            <g class={`ink-${index % 8}`}>
              <circle cx={x} cy={y} r={there.length > 0 ? 8 : 4.5} />
              <text x={x} y={y} dy="-14">
                {shorten(name, 18)}
              </text>
              <text class="axis" x={x} y={y} dy="24">
                {shorten(who, 20)}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
};

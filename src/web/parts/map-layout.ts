/** Places stand in rows, and every way keeps to the gap between two rows, where there is no text for it to cross. */

const ACROSS = 3;
const NARROWEST = 112;
const WIDEST = 200;
const GAP = 8;
const BETWEEN_ROWS = 44;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: ReadonlyMap<string, Box>;
  /** As SVG paths. */
  readonly ways: readonly string[];
}

type Neighbours = ReadonlyMap<string, readonly string[]>;

/** Each row is a step further from the first of its island, so a way joins one row or two that are adjacent. */
function rowsOf(neighbours: Neighbours): string[][] {
  const next = (id: string): readonly string[] => neighbours.get(id) ?? [];
  const ids = [...neighbours.keys()];
  const lone = ids.filter((id) => next(id).length === 0);
  const placed = new Set(lone);
  const rows: string[][] = [];
  for (const start of ids.toSorted((a, b) => next(a).length - next(b).length)) {
    let front = placed.has(start) ? [] : [start];
    while (front.length > 0) {
      for (const id of front) placed.add(id);
      rows.push(front);
      front = [...new Set(front.flatMap(next))].filter((id) => !placed.has(id));
    }
  }
  for (let first = 0; first < lone.length; first += ACROSS) rows.push(lone.slice(first, first + ACROSS));
  return rows;
}

function wayBetween(one: Box, other: Box): string {
  const [upper, lower] = one.y <= other.y ? [one, other] : [other, one];
  const [from, to] = [upper.x + upper.width / 2, lower.x + lower.width / 2];
  const foot = upper.y + upper.height;
  const bend = foot + BETWEEN_ROWS / 2;
  return `M${from} ${foot}C${from} ${bend} ${to} ${bend} ${to} ${upper.y === lower.y ? foot : lower.y}`;
}

export function layOut(neighbours: Neighbours, heightOf: (id: string) => number): Layout {
  const rows = rowsOf(neighbours);
  const width = Math.max(ACROSS, ...rows.map((row) => row.length)) * NARROWEST;
  const boxes = new Map<string, Box>();
  let y = 0;
  for (const row of rows) {
    const share = width / row.length;
    const size = { width: Math.min(WIDEST, share - GAP), height: Math.max(...row.map(heightOf)) };
    for (const [across, id] of row.entries())
      boxes.set(id, { x: share * (across + 0.5) - size.width / 2, y, ...size });
    y += size.height + BETWEEN_ROWS;
  }
  const ways = [...boxes].flatMap(([id, from]) =>
    (neighbours.get(id) ?? []).flatMap((other) => {
      const to = id < other ? boxes.get(other) : undefined;
      return to ? [wayBetween(from, to)] : [];
    }),
  );
  return { width, height: y - BETWEEN_ROWS / 2, boxes, ways };
}

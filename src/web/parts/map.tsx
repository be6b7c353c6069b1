import type { FC } from "hono/jsx";
import { plural, shorten } from "../../english/inflection.ts";
import { thingsAt } from "../../reports/views/world.ts";
import { playersIn, type ThingView } from "../../world/in-view/things.ts";
import { neighboursOf } from "../../world/state/sorts.ts";
import { saySum } from "../../world/state/sums.ts";
import { useGame } from "../visit.ts";
import { layOut, type Box } from "./map-layout.ts";

/** More are left to the table. */
export const MOST_PLACES = 36;
const MOST_OF_A_KIND = 4;
const LINE = 17;
const PADDING = 6;
const LETTER = 6.5;

interface Line {
  readonly kind: "place" | "player" | "thing";
  readonly text: string;
}

function linesOf(kind: Line["kind"], all: readonly string[]): Line[] {
  const first = all.slice(0, MOST_OF_A_KIND - 1);
  const texts = all.length > MOST_OF_A_KIND ? [...first, `and ${all.length - first.length} more`] : all;
  return texts.map((text) => ({ kind, text }));
}

const Place: FC<{ id: string; box: Box; lines: readonly Line[] }> = ({ id, box, lines }) => {
  // A name of unusually wide letters must not spill into the next place.
  const edge = `edge-${Buffer.from(id).toString("hex")}`;
  return (
    <g>
      <clipPath id={edge}>
        <rect {...box} />
      </clipPath>
      <rect {...box} rx="5" />
      {lines.map(({ kind, text }, index) => (
        <text
          class={kind}
          x={box.x + box.width / 2}
          y={box.y + PADDING + (index + 0.75) * LINE}
          clip-path={`url(#${edge})`}
        >
          {shorten(text, Math.floor(box.width / LETTER))}
        </text>
      ))}
    </g>
  );
};

export const MapPicture: FC<{ sort: string; places: readonly ThingView[] }> = ({ sort, places }) => {
  const game = useGame();
  const things = thingsAt(game, sort);
  const lines = new Map(
    places.map(({ id, name, holdings }) => [
      id,
      [
        ...linesOf("place", [name]),
        ...linesOf("player", playersIn(game, sort, id)),
        ...linesOf("thing", [
          ...(things.get(id) ?? []),
          ...holdings.filter(({ count }) => count > 0).map(saySum),
        ]),
      ],
    ]),
  );
  const { width, height, boxes, ways } = layOut(
    new Map(places.map(({ id }) => [id, neighboursOf(game, id).filter((other) => lines.has(other))])),
    (id) => (lines.get(id)?.length ?? 0) * LINE + 2 * PADDING,
  );
  return (
    <figure class="map" aria-label={`Map of the ${plural(sort)}`} tabindex={0}>
      <svg
        width={width}
        viewBox={`0 -1 ${width} ${height}`}
        role="img"
        aria-label={`The ${plural(sort)}, and who and what is at each, as in the tables`}
      >
        {ways.map((way) => (
          <path d={way} />
        ))}
        {[...boxes].map(([id, box]) => (
          <Place id={id} box={box} lines={lines.get(id) ?? []} />
        ))}
      </svg>
    </figure>
  );
};

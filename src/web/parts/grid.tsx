import type { FC } from "hono/jsx";
import { playerNames } from "../../engine/roster.ts";
import { shorten } from "../../english/inflection.ts";
import { whereIs } from "../../world/grid/index.ts";
import { sayPoint, type Point } from "../../world/grid/point.ts";
import { useGame } from "../visit.ts";

const WIDTH = 420;
const MARGIN = 24;
const MOST_LINES_EACH_WAY = 6;

/** Isometric: x runs down to the right, y down to the left, and z up. */
function project([x, y, z]: Point): [number, number] {
  return [(x - y) * 0.866, (x + y) * 0.5 - z];
}

export const GridPicture: FC = () => {
  const game = useGame();
  const places = new Map<string, { at: Point; names: string[] }>();
  for (const name of playerNames(game)) {
    const { at } = whereIs(game, name);
    places.set(sayPoint(at), { at, names: [...(places.get(sayPoint(at))?.names ?? []), name] });
  }
  const points = [...places.values()].map(({ at }) => at);
  const reach = Math.max(2, ...points.flat().map(Math.abs));
  const step = Math.ceil(reach / MOST_LINES_EACH_WAY);
  const edge = step * Math.ceil(reach / step);
  const scale = (WIDTH / 2 - MARGIN) / project([edge, -edge, 0])[0];
  const place = (point: Point): number[] => project(point).map((value) => Math.round(value * scale));
  const line = (start: Point, end: Point): string => `M${place(start).join(" ")}L${place(end).join(" ")}`;
  const floor = Array.from({ length: (2 * edge) / step + 1 }, (_, index) => index * step - edge).map(
    (at) => line([at, -edge, 0], [at, edge, 0]) + line([-edge, at, 0], [edge, at, 0]),
  );
  const heights = [-edge, edge, ...points.map((point) => project(point)[1])].map((height) => height * scale);
  const top = Math.min(...heights) - MARGIN;
  const axes: Record<string, Point> = { x: [edge + step / 2, 0, 0], y: [0, edge + step / 2, 0] };
  return (
    <figure class="grid">
      <svg
        viewBox={[-WIDTH / 2, top, WIDTH, Math.max(...heights) + MARGIN / 2 - top].map(Math.round).join(" ")}
        role="img"
        aria-label="Where the players are on the grid"
      >
        <path class="rule" d={floor.join("")} />
        {Object.entries(axes).map(([name, end]) => {
          const [x, y] = place([end[0] * 1.1, end[1] * 1.1, 0]);
          return [
            <path class="axis" d={line([0, 0, 0], end)} />,
            <text class="axis" x={x} y={y} dy="4">
              {name}
            </text>,
          ];
        })}
        {[...places.values()].map(({ at, names }, index) => {
          const foot: Point = [at[0], at[1], 0];
          const [[x, y], [footX, footY]] = [place(at), place(foot)];
          return (
            <g class={`ink-${index % 8}`}>
              <ellipse cx={footX} cy={footY} rx="6" ry="3" />
              <path d={line(foot, at)} />
              <circle cx={x} cy={y} r="4.5" />
              <text x={x} y={y} dy="-10">
                {shorten(names[0] ?? "", 14)}
                {names.length > 1 && ` +${names.length - 1}`}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption class="note">
        The lines are {step} apart, and a stalk shows height above or below the floor.
      </figcaption>
      <ul class="key">
        {[...places].map(([point, { names }], index) => (
          <li class={`ink-${index % 8}`}>
            <span>
              <bdi>{names.join(", ")}</bdi> {point}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
};

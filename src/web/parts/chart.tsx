import type { FC } from "hono/jsx";
import { capitalise, plural } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import type { Series, Trend } from "../../reports/views/holdings.ts";
import { useGame } from "../visit.ts";

/** As many as can be told apart by colour. */
export const MOST_SERIES = 8;
const [WIDTH, HEIGHT] = [1000, 200];
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

/** Round numbers that span these values and zero, highest first. */
function ticksFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [bottom, top] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

/** Only the lines are stretched to fit, so that the labels stay readable on a phone. */
export const Chart: FC<{ trend: Trend }> = ({ trend: { resource, from, to, series } }) => {
  const game = useGame();
  const ticks = ticksFor(series.flatMap(({ points }) => points.map(({ balance }) => balance)));
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const x = (at: number): string => (((at - from) / Math.max(1, to - from)) * WIDTH * 0.98).toFixed(1);
  const y = (balance: number): number => ((top - balance) / (top - bottom)) * HEIGHT;
  const trace = ({ points }: Series, index: number): string => {
    // Equal holdings run side by side, where one line would hide the others.
    const nudge = (index - (series.length - 1) / 2) * 1.5;
    const steps = points.map(
      ({ at, balance }, step) => `${step === 0 ? "M0 " : `H${x(at)}V`}${(y(balance) + nudge).toFixed(1)}`,
    );
    return `${steps.join("")}H${WIDTH}`;
  };
  const name = capitalise(plural(resource));
  return (
    <figure class="chart">
      <figcaption>{name}</figcaption>
      <div class="ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span>{compact.format(tick)}</span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${name} over time`}
      >
        <path class="rule" d={ticks.map((tick) => `M0 ${y(tick)}H${WIDTH}`).join("")} />
        {series.map((one, index) => (
          <path class={`ink-${index}`} d={trace(one, index)} />
        ))}
      </svg>
      <div class="span">
        <span>{game.sayDate(from)}</span>
        <span>{game.sayDate(to)}</span>
      </div>
      <ul class="key">
        {series.map(({ player, points }, index) => (
          <li class={`ink-${index}`}>
            <span>
              <bdi>{player}</bdi> {sayNumber(points.at(-1)?.balance ?? 0)}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
};

const INKS = Array.from({ length: 8 }, (_, index) => `.ink-${index} { color: var(--ink-${index}); }`);

/** Tables, tallies, charts and the grid. */
export const FIGURE_STYLES = /* CSS */ `
${INKS.join("\n")}
.table { overflow-x: auto; }
.table table { width: 100%; border-collapse: collapse; font-size: 1rem; font-variant-numeric: tabular-nums; line-height: 1.4; }
.table th, .table td { padding: 0.55rem 0 0.55rem 1rem; text-align: left; vertical-align: baseline; }
.table th { padding-top: 0; border-bottom: 1px solid var(--quiet); }
.table tr + tr td { border-top: 1px solid var(--line); }
.table tr > :first-child { padding-left: 0; }
.table .number { text-align: right; }
.table td.number { white-space: nowrap; }
.table small { display: block; min-width: 8rem; font-size: 0.875rem; }

.tally svg { display: block; width: 100%; height: 0.3rem; margin-top: 0.35rem; }
.tally rect { fill: currentColor; }
.tally dl, .key { display: flex; flex-wrap: wrap; gap: 0.15rem 1.4rem; padding: 0; font-size: 0.9375rem; list-style: none; }
.tally dl > div, .key li { min-width: 0; margin: 0; }
.tally dt, .tally dd { display: inline; }
.tally dt { margin-right: 0.4em; font-weight: 600; }
.tally dd { color: var(--quiet); }
.tally dt span, .key span { color: var(--ink); }
.tally dt::before, .key li::before { content: ""; display: inline-block; width: 0.6em; height: 0.6em; margin-right: 0.4em; border-radius: 50%; background: currentColor; }

figure path { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
figure path.rule { stroke: var(--line); stroke-width: 1; }
.chart { display: grid; grid-template-columns: 2.4rem minmax(0, 1fr); column-gap: 0.5rem; }
.body > .chart + .chart { margin-top: 2rem; }
.chart figcaption { grid-column: 1 / -1; margin-bottom: 1rem; font-weight: 600; line-height: 1.1; }
.chart svg { width: 100%; height: 10rem; overflow: visible; }
.chart .ticks, .chart .span { display: flex; justify-content: space-between; color: var(--quiet); font-size: 0.8125rem; }
.chart .ticks { flex-direction: column; line-height: 0; text-align: right; white-space: nowrap; }
.chart .span, .chart .key { grid-column: 2; margin-top: 0.4rem; }
.grid svg { display: block; width: 100%; max-width: 34rem; margin: 0 auto; overflow: visible; }
.grid .key { margin-top: 0.4rem; }
.grid circle, .grid ellipse { fill: currentColor; }
.grid ellipse { opacity: 0.3; }
.grid g path { stroke-width: 1.5; stroke-dasharray: 3 3; }
.grid path.axis { stroke: var(--quiet); stroke-width: 1; }
.grid text { fill: var(--ink); font-size: 14px; text-anchor: middle; stroke: var(--paper); stroke-width: 3; paint-order: stroke; }
.map + * { margin-top: 1rem; }
.grid text.axis { fill: var(--quiet); font-style: italic; }
`;

import { LONGEST_BAR } from "../../reports/letters/html.tsx";
import { STYLES as LETTER_STYLES } from "../../reports/letters/styles.ts";
import { stylesheet } from "../../package-files.ts";

/** A letter gives a bar's width in a style attribute, which the content policy forbids. */
const BARS = Array.from(
  { length: LONGEST_BAR + 1 },
  (_, width) => `.bar.w${width} { width: ${width}px; }`,
).join("\n");

/** It goes on top of the site's stylesheet, whose colours and type it uses. */
export const STYLE = LETTER_STYLES + stylesheet("sandbox") + BARS;

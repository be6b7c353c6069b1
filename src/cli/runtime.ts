import { setFlagsFromString } from "node:v8";

/** Only flags that V8 reads afresh at each use, since it is already running. Node 20 to 26 know them all. */
const FLAGS = [
  // Garbage may otherwise reach three times the live heap, and malloc never gives back the buffers that died with it.
  "--heap-growing-percent=30",
  // Machine code is kept for good, so only hot functions get any, with fewer others copied into each.
  "--no-sparkplug",
  "--max-inlined-bytecode-size-cumulative=300",
];

/** V8's defaults spend memory on speed, whereas a bot waits for months and seldom works. */
export function favourMemory(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}

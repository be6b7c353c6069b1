/** The dice of many rolls, in few words: "1d6*7 2d4 (1d6 1d20)*100". */

interface Throw {
  count: number;
  sides: number;
}

const LONGEST_CYCLE = 24;
/** A text that claims more dice than this is not worked through. */
const MOST_DICE = 5_000_000;

/** Writes each stretch that repeats, of up to so many items, once. */
function folded(items: readonly string[], longest: number, say: (cycle: string) => string): string[] {
  const result: string[] = [];
  for (let start = 0; start < items.length;) {
    let best = { length: 1, times: 1 };
    for (let length = 1; length <= longest; length++) {
      let end = start + length;
      while (end < items.length && items[end] === items[end - length]) end++;
      const times = Math.floor((end - start) / length);
      if (times > 1 && times * length > best.times * best.length) best = { length, times };
    }
    const cycle = items.slice(start, start + best.length).join(" ");
    result.push(best.times > 1 ? `${say(cycle)}*${best.times}` : cycle);
    start += best.length * best.times;
  }
  return result;
}

export function sayRuns(throws: readonly Throw[]): string {
  const dice = throws.map(({ count, sides }) => `${count}d${sides}`);
  const runs = folded(dice, 1, (one) => one);
  return folded(runs, LONGEST_CYCLE, (cycle) => `(${cycle})`).join(" ");
}

/** Nothing, if there are too many to be true. */
export function readRuns(text: string): Throw[] {
  const throws: Throw[] = [];
  let dice = 0;
  for (const [run, cycle = run, cycles = 1] of text.matchAll(/\(([^()]+)\)\*([1-9]\d*)|[^\s()]+/g)) {
    const runs = [...cycle.matchAll(/([1-9]\d{0,2})d([1-9]\d{0,6})(?:\*([1-9]\d*))?/g)].map(
      ([, count, sides, times = 1]) => ({ count: Number(count), sides: Number(sides), times: Number(times) }),
    );
    dice += Number(cycles) * runs.reduce((sum, { count, times }) => sum + count * times, 0);
    if (runs.length === 0 || dice > MOST_DICE) return [];
    for (let turn = 0; turn < Number(cycles); turn++)
      for (const { count, sides, times } of runs)
        for (let time = 0; time < times; time++) throws.push({ count, sides });
  }
  return throws;
}

/** How many times as long a wait may last on a machine that is busy with other things. */
const MOST_STRETCH = 10;
const SHORTEST_WAIT = 50;

/**
 * Calls back once so long has passed and the process has had a processor for as long, so that a busy
 * machine does not make light work look heavy. Returns the way to cancel it.
 */
export function afterRunning(milliseconds: number, act: () => void): () => void {
  const before = process.cpuUsage();
  let waited = milliseconds;
  const look = (): void => {
    const { user, system } = process.cpuUsage(before);
    const owed = milliseconds - (user + system) / 1000;
    if (owed < SHORTEST_WAIT || waited >= MOST_STRETCH * milliseconds) return act();
    waited += owed;
    timer = setTimeout(look, owed);
  };
  let timer = setTimeout(look, milliseconds);
  return () => clearTimeout(timer);
}

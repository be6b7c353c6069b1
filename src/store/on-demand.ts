/** A statement that is prepared when it is first run. Most openings of a game run only a few. */
export function onDemand<T>(build: () => { prepare(): T }): () => T {
  let statement: T | undefined;
  return () => (statement ??= build().prepare());
}

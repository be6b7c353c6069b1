/** Keeps work in this browser. The player's own draft and each recipe have a place apiece, so that none can overwrite another. */

const OWN = `draft ${location.pathname}`;
const OF_RECIPE = `${OWN} recipe `;

/** By its title. Null stands for the player's own draft. */
export type Recipe = string | null;

function keyOf(recipe: Recipe): string {
  return recipe === null ? OWN : OF_RECIPE + recipe;
}

/** A browser may refuse storage, and the page works without it. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function keep(recipe: Recipe, work: URLSearchParams): void {
  withStorage((storage) => storage.setItem(keyOf(recipe), work.toString()));
}

export function kept(recipe: Recipe): URLSearchParams {
  return new URLSearchParams(withStorage((storage) => storage.getItem(keyOf(recipe))) ?? "");
}

/** Wherever some text is kept, the player's own draft first. */
export function allKept(): Recipe[] {
  const recipes = (withStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(OF_RECIPE))
    .map((key) => key.slice(OF_RECIPE.length));
  return [null, ...recipes.toSorted()].filter((recipe) => kept(recipe).get("text")?.trim());
}

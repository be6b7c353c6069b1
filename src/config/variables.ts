/** `${NAME}` stands for a variable of the environment, and `$${NAME}` for those very characters. */
const VARIABLE = /\$(\$?)\{([A-Za-z_]\w*)\}/g;

export function hasVariable(text: string): boolean {
  return text.search(VARIABLE) !== -1;
}

export function expandVariables(text: string, valueOf: (name: string) => string): string {
  return text.replace(VARIABLE, (whole, escape: string, name: string) =>
    escape ? whole.slice(1) : valueOf(name),
  );
}

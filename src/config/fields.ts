/** The shapes that settings come in. Each complaint continues a sentence that begins with the key. */

import { distance } from "fastest-levenshtein";
import { z } from "zod";

/** One value, which `read` turns into what it means, or into undefined if it is not what was expected. */
export function field<T>(expected: string, read: (text: string) => T | undefined): z.ZodType<T> {
  return z.string({ error: ({ input }) => complaint(input, expected) }).transform((text, context) => {
    const value = text === "" ? undefined : read(text);
    if (value !== undefined) return value;
    context.addIssue({ code: "custom", message: complaint(text, expected), params: { found: text } });
    return z.NEVER;
  });
}

export function phrase(expected: string): z.ZodType<string> {
  return field(
    expected,
    (text) => text.replace(/\s+/g, " ").replace(/[‘’]/g, "'").trim().normalize() || undefined,
  );
}

export function oneOf<const T extends string>(...words: T[]): z.ZodType<T> {
  const expected = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
  return field(expected, (text) => words.find((word) => word === text.trim().toLowerCase()));
}

/** A list, for which a single value, or several with commas between, will also do. */
export function several<T>(item: z.ZodType<T>, expected: string): z.ZodType<T[]> {
  return z.preprocess(
    (input) => (typeof input === "string" ? input.match(/(?:"[^"]*"|[^,;])+/g) : input),
    z.array(item, { error: ({ input }) => complaint(input, expected) }),
  );
}

/** Keys and their values. An unknown key is refused, and a key with no value counts as absent. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const expected = `a set of "key: value" settings, from ${known.join(", ")}`;
  return z.preprocess(
    (input, context) => {
      if (typeof input !== "object" || input === null || Array.isArray(input)) return input;
      const entries = Object.entries(input);
      for (const [key, value] of entries.filter(([name]) => !known.includes(name))) {
        context.addIssue({ code: "custom", ...unknownKey(key, value, known) });
      }
      return Object.fromEntries(entries.filter(([, value]) => value !== null));
    },
    z.object(shape, { error: ({ input }) => complaint(input, expected) }),
  );
}

export function complaint(input: unknown, expected: string): string {
  return input === undefined ? `is missing. Set it to ${expected}.` : `must be ${expected}.`;
}

function unknownKey(
  key: string,
  value: unknown,
  known: string[],
): { path: string[]; message: string; params?: object } {
  const distanceTo = (name: string): number => distance(key.toLowerCase(), name.toLowerCase());
  const [nearest] = known
    .filter((name) => distanceTo(name) <= 2 || key.startsWith(name) || name.startsWith(key))
    .sort((a, b) => distanceTo(a) - distanceTo(b));

  // What follows a comma in an unquoted password arrives as a key, and must not be shown.
  if (value === null || !/^[\w -]+$/.test(key)) {
    const message =
      "has an entry that is no known setting. Put a space after each colon, and quotes round a value with a comma.";
    return { path: [key], message, params: { hideKey: true } };
  }
  const advice =
    nearest === undefined ? `The settings here are ${known.join(", ")}.` : `Did you mean ${nearest}?`;
  return { path: [key], message: `is not a setting. ${advice}` };
}

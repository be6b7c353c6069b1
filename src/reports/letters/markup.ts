import type { JSX } from "hono/jsx/jsx-runtime";

/** An element as HTML, with its text escaped. */
export function markup(element: JSX.Element): string {
  if (element instanceof Promise) throw new Error("A component may not be asynchronous");
  return element.toString();
}

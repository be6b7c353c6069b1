import type { Statement } from "./syntax/statements.ts";
import type { Term } from "./terms.ts";

/** The names that a statement brings into being. */
export function definedBy(statement: Statement): Term[] {
  switch (statement.kind) {
    case "attribute":
      return [statement];
    case "status": {
      const { name, condition, sort } = statement;
      const kinds = condition ? (["status"] as const) : (["status", "conferred"] as const);
      return kinds.map((kind) => ({ kind, name, sort }));
    }
    case "title":
    case "fund":
    case "group":
      return [{ kind: statement.kind, name: statement.name }];
    case "action":
      return [{ kind: "action", name: statement.name, slots: statement.slots }];
    case "offer":
      return statement.direction === "buy" ? [{ kind: "resource", name: statement.resource }] : [];
    case "trigger":
    case "bound":
    case "changing":
    case "power":
    case "giving":
    case "prohibition":
    case "limit":
    case "cap":
    case "start":
    case "goal":
      return [];
  }
}

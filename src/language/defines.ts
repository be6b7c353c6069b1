import { CONCLUSION } from "./syntax/effects.ts";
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
    case "action": {
      const { name, slots, roll } = statement;
      return [{ kind: "action", name, slots }, ...(roll ? [{ kind: "action-roll", name } as const] : [])];
    }
    case "trigger": {
      const { cue, steps } = statement;
      const name =
        cue.kind === "occasion" && cue.occasion !== CONCLUSION ? cue.particulars.action : undefined;
      return name !== undefined && steps.some(({ kind }) => kind === "roll")
        ? [{ kind: "action-roll", name }]
        : [];
    }
    case "offer":
      return statement.direction === "buy" ? [{ kind: "resource", name: statement.resource }] : [];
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

import type { Message } from "../syntax/effects.ts";
import type { Context } from "./context.ts";
import { accountsOf, membersOf, valueOf } from "./evaluate.ts";
import { kept } from "./fraction.ts";
import { memberOf, type Tidings } from "./scene.ts";

export function answersTo(message: Message, context: Context): Tidings["answers"] {
  switch (message.kind) {
    case "text":
      return [];
    case "number": {
      const exact = valueOf(message.value, context);
      return exact ? [{ held: kept(exact) }] : [];
    }
    case "names":
      return membersOf(message.who, context).map((held) => ({ held }));
    case "held": {
      const { owner, attribute } = message;
      return accountsOf(owner, context).map((account) => ({
        held: context.scene.attribute(account, attribute),
        ...("trait" in owner && { holder: memberOf(account) }),
      }));
    }
  }
}

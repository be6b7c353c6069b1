/** An invented action: the sentence that permits it, and the record of its being done. */

import { z } from "zod";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { defineEvent } from "../../engine/state.ts";
import { inflected, thirdPerson } from "../../english/inflection.ts";
import type { Bindings } from "../../language/run/scene.ts";
import { ACTION, DOER, TARGETS } from "../../language/syntax/build.ts";
import type { Slot, Statement } from "../../language/syntax/statements.ts";
import { sortsIn, THINGS } from "../../language/syntax/things.ts";
import type { Member } from "../../language/syntax/union.ts";
import { isCued } from "../scene/trigger.ts";
import { howToWrite } from "./arguments.ts";

export type Permission = Provision<Member<Statement, "action">>;

export const RECEIVED = "action-received";

function makes(slots: readonly Slot[]): boolean {
  return slots.some(({ kind }) => kind === "new");
}

export const permission = defineStatement("action", {
  examples: [
    "A player may salute another player once a day.",
    "A player may build a ship for 10 points.",
    "A player may ram a ship that they do not own.",
    "Twice a week, the Treasurer may ring the bell for 2 points.",
    "A player may wager an amount of points on another player, if that player is not Cursed.",
  ],
  key: ({ name, who, provided, slots }) => JSON.stringify([name, who, provided, ...sortsIn(slots)]),
  note: (statement) =>
    `It is written "${howToWrite(statement)}" ${makes(statement.slots) ? "What it makes is theirs." : "It is logged, and does only what other sentences attach to it."}`,
  cautions: ({ value: { name, slots } }, law) =>
    makes(slots) || isCued(law, ACTION, name) || isCued(law, RECEIVED, name)
      ? []
      : [`No sentence says what it does to ${name}, so the bot would only log it.`],
});

const deedSchema = z.object({
  player: z.string(),
  action: z.string(),
  target: z.string().nullable(),
  /** What the move gave, if that was more than one target. */
  given: z
    .object({
      targets: z.array(z.string()),
      amounts: z.array(z.int()),
      options: z.array(z.string()),
      text: z.string().optional(),
      /** In the order of their slots, any that it made among them. */
      things: z.array(z.string()).optional(),
      /** The sorts that the first thing's own is a kind of. */
      wider: z.array(z.string()).optional(),
      words: z.string(),
    })
    .optional(),
  isSecret: z.boolean().optional(),
});
export type Deed = z.infer<typeof deedSchema>;

export function sayActed({ player, action: name, target, given }: Deed): string {
  return `${player} ${inflected(name, thirdPerson)} ${given?.words ?? target ?? ""}`.trim();
}

export const acted = defineEvent({
  name: "acted",
  schema: deedSchema,
});

export function bindingsOf({ player, target, given }: Deed): Bindings {
  const { targets, amounts, options, text } = given ?? {
    targets: target === null ? [] : [target],
    amounts: [],
    options: [],
  };
  const roles = {
    [DOER]: [player],
    ...Object.fromEntries(TARGETS.map((role, index) => [role, targets.slice(index, index + 1)])),
    ...Object.fromEntries(
      given?.things?.map((thing, index) => [THINGS[index] ?? "", [thing]] as const) ?? [],
    ),
  };
  return { roles, amounts, options, ...(text !== undefined && { text }) };
}

/** What a motion's call to vote said, kept so that its page can say the same. */

import { z } from "zod";
import type { Block } from "../../engine/document.ts";
import { defineEvent } from "../../engine/state.ts";

const blockSchema = z.union([
  z.string(),
  z.object({ kind: z.enum(["heading", "excerpt"]), text: z.string() }),
  z.object({ kind: z.literal("list"), items: z.array(z.string()).readonly() }),
  z.object({ kind: z.literal("diff"), before: z.string(), after: z.string() }),
]);

export const motionWorded = defineEvent({
  name: "motion-worded",
  schema: z.object({ id: z.int(), blocks: z.array(blockSchema) }),
  key: ({ id }) => id,
});

export function storable(blocks: readonly Block[]): z.infer<typeof blockSchema>[] {
  return blocks.flatMap((block) => blockSchema.safeParse(block).data ?? []);
}

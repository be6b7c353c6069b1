import { z } from "zod";
import { bindingsSchema } from "../../language/run/scene.ts";
import { stepsSchema } from "../../language/syntax/effects.ts";

/** Steps that are put by for later. */
export const deferredSchema = z.object({
  /** Of the sentence that they belong to, without which they are cancelled. */
  identity: z.string(),
  steps: stepsSchema,
  bindings: bindingsSchema,
  cause: z.string(),
});

export type Deferred = z.infer<typeof deferredSchema>;

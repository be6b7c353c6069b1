/** How 0.1.0 stored the players that a sentence names. */

import { z } from "zod";
import { EVERYONE, holdingOf, holds, inRole, negated, thoseWith } from "../language/syntax/build.ts";
import { descriptionSchema, type Description, type Trait } from "../language/syntax/expressions.ts";

const comparison = z.enum(["at least", "more than", "fewer than", "at most", "exactly"]);

const whoSchema = z.discriminatedUnion("group", [
  z.object({ group: z.enum(["players", "active", "inactive", "officers", "on-turn"]) }),
  z.object({ group: z.enum(["named", "role"]), detail: z.string() }),
  z.object({ group: z.literal("holder"), position: z.string() }),
  z.object({ group: z.literal("random"), detail: z.literal("active").optional() }),
  z.object({
    group: z.literal("by-rank"),
    detail: z.enum(["most", "fewest", "most active", "fewest active"]),
    resource: z.string(),
  }),
  z.object({ group: z.literal("by-holding"), detail: comparison, count: z.int(), resource: z.string() }),
]);

const ACTIVE: Trait = { kind: "fact", fact: "active" };
const PARTS = new Set(["for", "against", "voted", "abstained", "silent"]);

function lowerWho(who: z.infer<typeof whoSchema>): Description {
  switch (who.group) {
    case "players":
      return EVERYONE;
    case "active":
      return thoseWith(ACTIVE);
    case "inactive":
      return thoseWith(negated(ACTIVE));
    case "officers":
      return thoseWith({ kind: "fact", fact: "officer" });
    case "on-turn":
      return thoseWith({ kind: "fact", fact: "on-turn" });
    case "named":
      return { kind: "named", player: who.detail };
    case "role":
      return PARTS.has(who.detail) ? thoseWith({ kind: "part", role: who.detail }) : inRole(who.detail);
    case "holder":
      return { kind: "holder", title: who.position };
    case "random":
      return { kind: "random", trait: who.detail ? ACTIVE : null, count: 1 };
    case "by-rank": {
      const end = who.detail.startsWith("most") ? "most" : "fewest";
      return {
        kind: "ranked",
        trait: who.detail.endsWith("active") ? ACTIVE : null,
        end,
        gauge: holdingOf(who.resource),
        places: 1,
      };
    }
    case "by-holding":
      return thoseWith(holds(who.detail, who.count, who.resource));
  }
}

export const flatWho = whoSchema.transform(lowerWho);

/** For a clause that 0.2.0 stored under the same name, with a description. */
export const eitherWho = z.union([descriptionSchema, flatWho]);

import type { Mechanic } from "../../engine/mechanic.ts";
import { rolledInSecret } from "./dice.ts";
import { secret } from "./sight.ts";

export const secretsMechanic: Mechanic = { name: "Secrets", clauses: [secret], events: [rolledInSecret] };

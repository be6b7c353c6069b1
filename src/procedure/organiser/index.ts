import type { Mechanic } from "../../engine/mechanic.ts";
import { intervened } from "./interventions.ts";

export const organiserMechanic: Mechanic = { name: "The organiser", events: [intervened] };

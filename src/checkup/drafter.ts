import { pino } from "pino";
import { drafterSettings } from "../config/drafter.ts";
import type { Config } from "../config/schema.ts";
import { UserError } from "../config/user-error.ts";
import { sharedDesk } from "../desk/desk.ts";
import { Drafter } from "../drafter/drafter.ts";
import type { Finding } from "./finding.ts";

const name = "Drafter";

/** It sends nothing of the game, and spends none of the budget. Null if the drafter is off. */
export async function examineDrafter(config: Config): Promise<Finding | null> {
  try {
    const settings = drafterSettings(config);
    if (settings === null) return null;
    const fault = await new Drafter(settings, sharedDesk, pino({ enabled: false })).probe();
    if (fault !== null) return { name, status: "failed", message: fault };
    const message = `${settings.model} answered at ${settings.url}. Players' drafts and the rules will be sent there.`;
    return { name, status: "ok", message };
  } catch (error) {
    if (error instanceof UserError) return { name, status: "failed", message: error.message };
    throw error;
  }
}

import { DateTime } from "luxon";
import { z } from "zod";
import { sayDate } from "../../english/dates.ts";
import { firstDay } from "../../english/moments.ts";
import { oneOf } from "../../english/parser.ts";
import { choice, phrase } from "../../english/phrase.ts";
import { defineClause } from "./law.ts";

const scope = choice({ rule: "this rule", paragraph: "this paragraph" });
const TAKES_EFFECT = "takes? effect|(comes?|goes|go) into (effect|force)|starts?|begins?|applies|apply";

export const commencement = defineClause({
  name: "commencement",
  schema: z.object({ scope: z.enum(["rule", "paragraph"]), date: z.string() }),
  examples: ["This rule takes effect on 1 March 2030."],
  reads: oneOf(
    phrase`${scope} [shall|will] (${TAKES_EFFECT}) [on|from] ${firstDay}`,
    phrase`${scope} ((does not|doesn't|(shall|will) not) (${TAKES_EFFECT})|has no effect) (until|before) ${firstDay}`,
  ).map(([what, day]) => ({ scope: what, date: day })),
  says: (start) => `The rest of this ${start.scope} waits until the start of ${sayDate(start.date)}.`,
});

/** As YYYY-MM-DD, which sorts as dates do. */
export function dateAt(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toISODate() ?? "";
}

export function startOfDate(day: string, zone: string): number {
  return DateTime.fromISO(day, { zone }).toMillis();
}

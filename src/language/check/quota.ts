import { DOER, inRole } from "../syntax/build.ts";
import type { Quota } from "../syntax/quota.ts";
import { checkKept } from "./expressions.ts";
import { emptyScope, speakingOf, type Findings } from "./scope.ts";

/** An allowance spans many moves, so its number can rest on the player and on no one move's target. */
export function checkQuota(quota: Quota, findings: Findings): Quota {
  if (typeof quota.per !== "string") findings.useLength(quota.per, "allowance");
  const scope = { ...speakingOf(emptyScope(findings), inRole(DOER)), roles: [DOER] };
  const worked = quota.worked && checkKept(quota.worked, scope);
  if (worked?.kind === "number") return { times: Math.max(0, worked.number), per: quota.per };
  return worked ? { ...quota, worked } : quota;
}

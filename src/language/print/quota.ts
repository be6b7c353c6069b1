import { sayAllowance, saySpan } from "../../english/allowance.ts";
import type { Quota } from "../syntax/quota.ts";
import { sayAtom } from "./expressions.ts";
import type { Voice } from "./voice.ts";

export function sayQuota(quota: Quota, voice: Voice): string {
  return quota.worked
    ? `as many times ${saySpan(quota.per, voice.sayLength)} as ${sayAtom(quota.worked, voice)}`
    : sayAllowance(quota, voice.sayLength);
}

/** To follow "may not". */
export function sayBeyondQuota(quota: Quota, voice: Voice): string {
  return quota.worked
    ? `more times ${saySpan(quota.per, voice.sayLength)} than ${sayAtom(quota.worked, voice)}`
    : `more than ${sayAllowance(quota, voice.sayLength)}`;
}

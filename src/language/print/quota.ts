import { sayAllowance, saySpan } from "../../english/allowance.ts";
import { plural, quantity } from "../../english/inflection.ts";
import type { Quota } from "../syntax/quota.ts";
import { sayAtom, sayValue } from "./expressions.ts";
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

/** "2 hats a week". */
export function sayItems({ times, per, worked }: Quota, noun: string, voice: Voice): string {
  const many = worked ? `(${sayValue(worked, voice)}) ${plural(noun)}` : quantity(times, noun);
  return `${many} ${saySpan(per, voice.sayLength)}`;
}

import { capitalise, plural, withArticle } from "../../english/inflection.ts";
import { sayRecurrence } from "../../english/recurrence.ts";
import { byName } from "../natives.ts";
import { DOER, EVERYONE, inRole, thoseWith } from "../syntax/build.ts";
import type { Condition, Description, Trait } from "../syntax/expressions.ts";
import type { Cue, Statement } from "../syntax/statements.ts";
import { sortIn, withoutSort } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { sayCondition } from "./conditions.ts";
import { sayAnyOf, sayAtom, sayTrait } from "./expressions.ts";
import { sayGauge } from "./names.ts";
import { sayOutcome, sayStep, saySteps } from "./steps.ts";
import type { Voice } from "./voice.ts";

/** Longer steps are set out as a list. */
const LONGEST_LINE = 320;

/** Whether a trait is short, and needs nothing that is said after it. */
function fitsInSubject(trait: Trait): boolean {
  if (trait.kind === "all") return trait.traits.every((one) => one.kind !== "is" && fitsInSubject(one));
  if (trait.kind === "is") return trait.who.kind === "holder" || trait.who.kind === "named";
  if (trait.kind === "has") return trait.value.kind === "number" && trait.comparison !== "reached";
  return trait.kind === "status" || trait.kind === "option" || trait.kind === "fact";
}

/** Splits off what a condition says of the player in a role, so that it can stand in the subject. */
function subjectFrom(condition: Condition | null, role: string = ""): [Description, Condition | null] {
  const isOfRole = condition?.kind === "about" && isSame(condition.who, inRole(role));
  return isOfRole && fitsInSubject(condition.trait)
    ? [thoseWith(condition.trait), null]
    : [EVERYONE, condition];
}

function sayTurning(cue: Member<Cue, "one-turns">, voice: Voice): string {
  const [sort, trait] = [sortIn(cue.trait), withoutSort(cue.trait)];
  const one = withArticle(sort ?? "player");
  if (!trait) return `${one} is made`;
  if (trait.kind === "status") return `${one} becomes ${trait.status}`;
  if (trait.kind === "not" && trait.trait.kind === "status")
    return `${one} stops being ${trait.trait.status}`;
  const inner = sort === undefined ? { ...voice, self: inRole(DOER) } : voice;
  if (trait.kind === "has" && trait.comparison === "reached")
    return `${one}'s ${sayGauge(trait.gauge)} ${trait.gauge.kind === "attribute" ? "reaches" : "reach"} ${sayAtom(trait.value, inner)}`;
  if (trait.kind === "has" && cue.isFall)
    return `${one}'s ${sayGauge(trait.gauge)} ${trait.gauge.kind === "attribute" ? "falls" : "fall"} ${trait.comparison === "at most" ? "to" : "below"} ${sayAtom(trait.value, inner)}`;
  if (trait.kind === "link" && trait.who.kind === "thing" && trait.attribute === trait.who.sort)
    return `${one} enters ${sayAnyOf(trait.who, voice)}`;
  return `it becomes true of ${one} that ${sort === undefined ? "they" : "it"} ${sayTrait(trait, inner, sort === undefined, false, sort)}`;
}

function sayGameTurning({ condition }: Member<Cue, "game-turns">, voice: Voice): string {
  const isMark =
    condition.kind === "compare" &&
    condition.comparison === "reached" &&
    condition.left.kind === "measure" &&
    condition.left.owner.kind === "game";
  return isMark
    ? `${sayAtom(condition.left, voice)} reaches ${sayAtom(condition.right, voice)}`
    : `it becomes true that ${sayCondition(condition, voice)}`;
}

/** The cue, and the voice for what follows it. */
export function sayCue(cue: Cue, voice: Voice): [string, Voice] {
  const whenever = (words: string, provided: Condition | null, inner: Voice): [string, Voice] => [
    `whenever ${words}${provided ? ` while ${sayCondition(provided, inner)}` : ""}`,
    inner,
  ];
  switch (cue.kind) {
    case "schedule":
      return [sayRecurrence(cue.when, voice.sayLength), voice];
    case "one-turns": {
      const inner = sortIn(cue.trait) === undefined ? { ...voice, that: inRole(DOER) } : voice;
      return whenever(sayTurning(cue, inner), cue.provided, inner);
    }
    case "would": {
      const [who, provided] = subjectFrom(cue.provided, DOER);
      const words = `${sayAnyOf(who, voice)} would ${cue.way} ${plural(cue.resource)}`;
      const [head, inner] = whenever(words, provided, { ...voice, that: inRole(DOER) });
      return [`${head}, instead`, inner];
    }
    case "game-turns":
      return whenever(sayGameTurning(cue, voice), null, voice);
    case "occasion": {
      const { roles, actor = "", ...occasion } = byName(voice.natives.occasions, cue.occasion);
      const words = occasion.says(cue.particulars, voice.vocabulary);
      const isOfOne = /^a player\b/.test(words) && !words.includes("another player");
      const [who, provided] = words.startsWith("a player ")
        ? subjectFrom(cue.provided, actor)
        : [EVERYONE, cue.provided];
      const head = words.replace(/^a player /, () => `${sayAnyOf(who, voice)} `);
      return whenever(head, provided, { ...voice, roles, that: isOfOne ? inRole(actor) : null });
    }
  }
}

export function sayTrigger({ cue, steps }: Member<Statement, "trigger">, outer: Voice): string {
  const [head, voice] = sayCue(cue, outer);
  const inline = saySteps(steps, voice);
  const [only, second] = steps;
  const items = (lines: readonly string[]): string =>
    lines.map((line) => `\n- ${capitalise(line)}`).join(".");
  if (inline.length <= LONGEST_LINE) return `${head}, ${inline}`;
  if (only?.kind === "chance" && !second)
    return `${head}, one of these happens at random:${items(only.outcomes.map((one) => sayOutcome(one, voice)))}`;
  return `${head}:${items(steps.map((step) => sayStep(step, voice)))}`;
}

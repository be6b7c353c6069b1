import { defineOccasion, definePast } from "../../engine/exports.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { inflected, participles, plural, thirdPerson, withArticle } from "../../english/inflection.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { IS, THEY } from "../../english/words.ts";
import { MOVE_ROLES, type Role } from "../../language/natives.ts";
import { isMaking } from "../../language/print/statements.ts";
import { ACTION, DOER, TARGET, TARGETS } from "../../language/syntax/build.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import type { Slot } from "../../language/syntax/statements.ts";
import { sortOfId, sortsIn } from "../../language/syntax/things.ts";
import { action, slotsOf } from "../../language/terms.ts";
import { act } from "./act.ts";
import { acted, bindingsOf, permission, RECEIVED, sayActed, type Deed } from "./deed.ts";

const named = (forms: Parser<string>): Parser<Particulars> => forms.map((name) => ({ action: name }));

const ROLES: Record<string, Role> = {
  ...MOVE_ROLES,
  [DOER]: {
    says: "the player who acts",
    phrase: oneOf<unknown>(
      around("the", action.doer),
      around("the", action.doing, "player"),
      around("(the player who|whoever)", action.done, "them"),
    ),
  },
  [TARGET]: {
    says: "the target",
    phrase: oneOf<unknown>(
      around("the", action.done, "player"),
      around("the player [who (is|was)|being]", action.done),
    ),
  },
};

function sayAnyIn(slot: Slot, sort: string | undefined): string {
  if (slot.kind === "thing" || slot.kind === "new") return withArticle(sort ?? sortsIn([slot])[0] ?? "");
  if (slot.kind === "words") return slot.words;
  if (slot.kind === "amount")
    return slot.resource === null ? "a number" : `an amount of ${plural(slot.resource)}`;
  if (slot.kind !== "player") return "something";
  return slot.mayBeMover ? "a player" : "another player";
}

function sayAction({ action: name = "", sort }: Particulars, vocabulary: Vocabulary): string {
  const slots = slotsOf(vocabulary, name);
  const first = slots.find(({ kind }) => kind === "thing" || kind === "new");
  const words = slots
    .slice(Number(isMaking(name, slots)))
    .map((slot) => sayAnyIn(slot, slot === first ? sort : undefined));
  return [inflected(name, thirdPerson), ...words].join(" ");
}

function isMeant({ action: name, given }: Deed, { action: wanted, sort }: Particulars): boolean {
  const sorts = [sortOfId(given?.things?.[0] ?? ""), ...(given?.wider ?? [])];
  return name === wanted && (sort === undefined || sorts.includes(sort));
}

function sayDone(name: string = ""): string {
  return inflected(name, (verb) => participles(verb)[0] ?? verb);
}

const ofAnyAction = {
  on: acted,
  roles: ROLES,
  isPartOfMove: true,
  gives(deed: Deed) {
    const { roles: _, ...given } = bindingsOf(deed);
    return given;
  },
  tells: sayActed,
};

const doing = defineOccasion({
  ...ofAnyAction,
  name: ACTION,
  examples: ["A player who salutes another player loses 1 point."],
  actor: DOER,
  others: TARGETS,
  does: named(oneOf(action.does, action.do)),
  doing: named(oneOf(action.doing, around(`each time (${THEY})`, action.do))),
  says: (cue, vocabulary) => `a player ${sayAction(cue, vocabulary)}`,
  cast: (deed, cue) => (isMeant(deed, cue) ? bindingsOf(deed).roles : null),
});

const undergoing = defineOccasion({
  ...ofAnyAction,
  name: RECEIVED,
  examples: ["Whenever a player is saluted, they gain 10 points."],
  actor: TARGET,
  others: [DOER],
  links: ["by"],
  does: named(around(IS, action.done)),
  doing: named(around("being|getting", action.done)),
  subject: named(around("a|any|each|the", action.done, "player")),
  says: (cue) => `a player is ${sayDone(cue.action)}`,
  cast: (deed, cue) => (isMeant(deed, cue) && deed.target !== null ? bindingsOf(deed).roles : null),
});

const done = definePast({
  name: ACTION,
  on: acted,
  done: named(around("", action.done, "[anyone|someone|another player|a player]")),
  first: { reads: named(action.do), says: ({ action: name = "" }) => name },
  says: (particulars) => sayDone(particulars.action),
  by: (deed, particulars) => (deed.action === particulars.action ? deed.player : null),
});

const undergone = definePast({
  name: RECEIVED,
  on: acted,
  done: named(phrase`been ${action.done}`.map(([name]) => name)),
  says: (particulars) => `been ${sayDone(particulars.action)}`,
  by: (deed, particulars) => (deed.action === particulars.action ? deed.target : null),
});

export const actionsMechanic: Mechanic = {
  name: "Invented actions",
  clauses: [permission],
  moves: [act],
  exports: { occasions: [doing, undergoing], pasts: [done, undergone] },
  events: [acted],
};

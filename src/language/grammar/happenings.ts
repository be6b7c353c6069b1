/** The occasions that mechanics give, and the players and things that a cue names in them. */

import { oneOf, type Parser, type Sentence } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import type { Circumstance } from "../alternatives.ts";
import { mayBeMover, targetsOf } from "../check/moves.ts";
import type { OccasionWords } from "../natives.ts";
import { about, inRole, isAmong, negated, roleIsAmong, together } from "../syntax/build.ts";
import type { Condition, Description, Particulars } from "../syntax/expressions.ts";
import { beyondSort, FIRST_THING, SECOND_THING, sortsIn, THING, thingIn, THINGS } from "../syntax/things.ts";
import { slotsOf } from "../terms.ts";
import type { Expressions } from "./expressions.ts";
import { mentionGrammar, type Mention } from "./mentions.ts";
import { isThings } from "./parts.ts";

/** An occasion that has yet to be given its subject. */
export interface Happening {
  readonly occasion: string;
  readonly particulars: Particulars;
  readonly mentioned: readonly Mention[];
}

export type Form = "does" | "doing" | "mayDo" | "theirMoment" | "theirs";

export interface Happenings {
  /** Of each occasion that has this form of words. */
  readonly happenings: (
    pick: (occasion: OccasionWords) => Parser<Particulars> | undefined,
  ) => Parser<Happening>;
  readonly forms: Readonly<Record<Form, Parser<Happening>>>;
  /** Gives it its subject. Null if those whom it mentions do not fit. */
  readonly bind: (
    happening: Happening,
    who: Description,
    sentence: Sentence,
    alias?: string,
  ) => Circumstance | null;
  readonly sharing: (one: Happening, last: Happening, sentence: Sentence) => Happening | null;
  readonly occasionOf: (happening: Happening) => OccasionWords | undefined;
}

export function happeningGrammar(words: Expressions): Happenings {
  const { occasions } = words.natives;
  const mentions = mentionGrammar(words);
  const occasionOf = ({ occasion }: Happening): OccasionWords | undefined =>
    occasions.find(({ name }) => name === occasion);
  const happenings = (
    pick: (occasion: OccasionWords) => Parser<Particulars> | undefined,
    takesMentions = false,
  ): Parser<Happening> =>
    oneOf(
      ...occasions.flatMap((one) => {
        const [form, { name: occasion }] = [pick(one), one];
        if (!form) return [];
        return takesMentions && one.others
          ? phrase`${form} ${mentions}`.map(([particulars, mentioned]) => ({
              occasion,
              particulars,
              mentioned,
            }))
          : form.map((particulars) => ({ occasion, particulars, mentioned: [] }));
      }),
    ).shared();
  const forms = {
    does: happenings((one) => one.does, true),
    doing: happenings((one) => one.doing, true),
    mayDo: happenings((one) => one.mayDo),
    theirMoment: happenings((one) => one.theirMoment),
    theirs: happenings((one) => one.theirs),
  };

  const bind: Happenings["bind"] = (happening, who, { vocabulary }, name) => {
    const { occasion, mentioned } = happening;
    const { actor = "", others = [], links = [], takesThing } = occasionOf(happening) ?? {};
    const { action: verb } = happening.particulars;
    const slots = verb === undefined ? [] : slotsOf(vocabulary, verb);
    const people = mentioned.filter((one) => one.kind === "player");
    const things = mentioned.filter((one) => one.kind === "thing");
    const [usual, second] = sortsIn(slots);
    const sort = things[0]?.sort ?? usual;
    const particulars = sort === undefined ? happening.particulars : { ...happening.particulars, sort };
    const thingRoles = [sort === second ? FIRST_THING : THING, SECOND_THING];
    const hasItsThings = takesThing
      ? things.length === 1 &&
        sort !== undefined &&
        words.natives.sorts.every((native) => native.name !== sort)
      : things.length <= sortsIn(slots).length;
    if (isThings(who) || !hasItsThings) return null;
    const fits = mentioned.every((one, index) => {
      if (one.kind === "anything") return slots.some(({ kind }) => kind !== "player" && kind !== "words");
      if (one.kind !== "link") return true;
      const isOwn = links.includes(one.words) && mentioned[index + 1]?.kind === "player";
      return isOwn || slots.some((slot) => slot.kind === "words" && slot.words === one.words);
    });
    if (!fits || people.length > Math.min(others.length, Math.max(1, targetsOf(slots).length))) return null;
    const provided = together([
      roleIsAmong(actor, who),
      ...people.map((one, index) => roleIsAmong(others[index] ?? "", one.who)),
      ...people.map(({ isOther }, index) =>
        isOther && mayBeMover(slots, index)
          ? about(inRole(others[index] ?? ""), negated(isAmong(inRole(actor))))
          : null,
      ),
      ...things.map((one, index) =>
        roleIsAmong(thingIn(thingRoles[index] ?? "", one.sort), beyondSort(one.who)),
      ),
      ...mentioned.map((one): Condition | null =>
        one.kind === "option" ? { kind: "chosen", option: one.option } : null,
      ),
    ]);
    const aliases = [
      [name, actor],
      ...people.map((one, index) => [one.alias, others[index]]),
      ...things.map((one, index) => [one.alias, THINGS[index]]),
    ].flatMap(([written, role]) => (written && role ? [[written, role] as const] : []));
    return {
      cue: { kind: "occasion", occasion, particulars, provided },
      mentions: { hasActor: true, isOfTwo: people.length > 0, aliases },
      actor: inRole(actor),
    };
  };

  /** In "robs or salutes a Cursed player", both are done to that player. */
  const sharing = (one: Happening, last: Happening, { vocabulary }: Sentence): Happening | null => {
    const { action: verb, resource: goods } = one.particulars;
    // In "buys or sells hats" there is no telling what is bought.
    if (occasionOf(one)?.hasAmount && goods === undefined && last.particulars.resource !== undefined)
      return null;
    const isTransitive = verb !== undefined && slotsOf(vocabulary, verb).length > 0;
    return isTransitive && one.mentioned.length === 0 ? { ...one, mentioned: last.mentioned } : one;
  };
  return { happenings, forms, bind, sharing, occasionOf };
}

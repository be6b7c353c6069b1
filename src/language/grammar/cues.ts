import { signedNumber } from "../../english/numbers.ts";
import { named, oneOf, optional, type Parser, type Sentence } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { IS, THEIR, THEY } from "../../english/words.ts";
import type { Circumstance } from "../alternatives.ts";
import { NO_MENTIONS, targetsOf } from "../check/statements.ts";
import type { OccasionWords } from "../natives.ts";
import {
  ACTION,
  DOER,
  EVERYONE,
  holdingOf,
  inRole,
  joined,
  literal,
  measure,
  negated,
  roleIsAmong,
  thoseWith,
  together,
} from "../syntax/build.ts";
import { DESTRUCTION } from "../syntax/effects.ts";
import type { Comparison, Condition, Description, Particulars, Trait, Value } from "../syntax/expressions.ts";
import type { Cue } from "../syntax/statements.ts";
import {
  beyondSort,
  FIRST_THING,
  inside,
  ofSort,
  SECOND_THING,
  sortOf,
  sortsIn,
  THING,
  thingIn,
} from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { action, resource, slotsOf } from "../terms.ts";
import { compare, saidOf } from "./conditions.ts";
import { anyOf, preferring, several, withOtherEndings } from "./either.ts";
import type { Expressions } from "./expressions.ts";
import { alias, mentionGrammar, type Mention } from "./mentions.ts";
import { attribute, fund, gauge, option, optionName, status } from "./names.ts";
import { isThings } from "./parts.ts";
import { nativeSort } from "./things.ts";

/** An occasion that has yet to be given its subject. */
export interface Happening {
  readonly occasion: string;
  readonly particulars: Particulars;
  readonly mentioned: readonly Mention[];
}

export interface Cues {
  /** What follows any word for "when". */
  readonly event: Parser<Circumstance>;
  /** "a player would gain shells", in a sentence that says what happens instead. */
  readonly would: Parser<Circumstance>;
  /** What follows "whenever" but not "if": something comes to be so. */
  readonly state: Parser<Circumstance>;
  /** A cue that needs no "when": "upon the adoption of a proposal". */
  readonly phrase: Parser<Circumstance>;
  /** "a player who votes", as the subject of what follows. */
  readonly actor: Parser<Circumstance>;
  /** "for voting", after a subject and what happens to them. */
  readonly theirs: Parser<Happening>;
  readonly by: (form: "does" | "doing" | "mayDo" | "theirMoment") => Parser<Happening>;
  readonly bind: (
    happening: Happening,
    who: Description,
    sentence: Sentence,
    alias?: string,
  ) => Circumstance | null;
}

export const WHENEVER =
  "when|whenever|once|everytime|(each|every|any) time [that]|anytime|as soon as|the moment";
export const WHEN = `${WHENEVER}|if|after`;

const crossing: Parser<Comparison> = choice({
  reached: "reach|reaches|hits?",
  "more than": "exceeds?|(goes|go|rises?|climbs?) (above|over|past)",
  "fewer than": "(goes|go|falls?|drops?) (below|under)",
  "at most": "(falls?|drops?) to",
  "at least": "(rises?|climbs?) to",
});

function isOfGame(value: Value): boolean {
  if (value.kind === "measure") return value.owner.kind === "game" || value.owner.kind === "fund";
  return value.kind === "count" || value.kind === "total" || value.kind === "figure";
}

function isAboutGame(condition: Condition): boolean {
  if (condition.kind === "about") return condition.who.kind === "those" && condition.quantity !== "some";
  return condition.kind === "option" || (condition.kind === "compare" && isOfGame(condition.left));
}

function turningGrammar({ atom, one: place }: Expressions): { does: Parser<Trait>; theirs: Parser<Trait> } {
  const state = oneOf<Trait>(
    status.map((name) => ({ kind: "status", status: name })),
    around("[a|an]", option("player")).map((one) => ({ kind: "option", ...one })),
    around("the", named("title")).map((title) => ({ kind: "is", who: { kind: "holder", title } })),
  );
  const where = place.where((who) => who.kind === "thing").map(inside);
  return {
    does: oneOf<Trait>(
      around("becomes?|starts?", state),
      around("(is|are) no longer|stops? [being]|ceases? to be", state).map(negated),
      around("arrives? (at|in)|enters?|joins?|(travels?|moves?|goes|go) to", where),
      around("leaves?", where).map(negated),
      phrase`${crossing} ${signedNumber} ${gauge}`.map(([comparison, mark, by]) => ({
        kind: "has",
        gauge: by,
        comparison,
        value: literal(mark),
      })),
      around("runs? out of", gauge).map((by) => ({
        kind: "has",
        gauge: by,
        comparison: "at most",
        value: literal(0),
      })),
    ).shared(),
    theirs: oneOf<Trait>(
      phrase`${gauge} ${crossing} ${atom}`.map(([by, comparison, value]) => ({
        kind: "has",
        gauge: by,
        comparison,
        value,
      })),
      phrase`${attribute("player", "choice")} (becomes|changes to) ${optionName}`.map(([name, to]) => ({
        kind: "option",
        attribute: name,
        option: to,
      })),
    ).shared(),
  };
}

export function cueGrammar(words: Expressions): Cues {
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

  const bind: Cues["bind"] = (happening, who, { vocabulary }, name) => {
    const { occasion, mentioned } = happening;
    const { actor = "", others = [], links = [] } = occasionOf(happening) ?? {};
    const { action: verb } = happening.particulars;
    const slots = verb === undefined ? [] : slotsOf(vocabulary, verb);
    const people = mentioned.filter((one) => one.kind === "player");
    const things = mentioned.filter((one) => one.kind === "thing");
    const [usual, second] = sortsIn(slots);
    const sort = things[0]?.sort ?? usual;
    const particulars = sort === undefined ? happening.particulars : { ...happening.particulars, sort };
    const thingRoles = [sort === second ? FIRST_THING : THING, SECOND_THING];
    if (isThings(who) || things.length > sortsIn(slots).length) return null;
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
      ...things.map((one, index) =>
        roleIsAmong(thingIn(thingRoles[index] ?? "", one.sort), beyondSort(one.who)),
      ),
      ...mentioned.map((one): Condition | null =>
        one.kind === "option" ? { kind: "chosen", option: one.option } : null,
      ),
    ]);
    const aliases = [[name, actor], ...people.map((one, index) => [one.alias, others[index]])].flatMap(
      ([written, role]) => (written && role ? [[written, role] as const] : []),
    );
    return {
      cue: { kind: "occasion", occasion, particulars, provided },
      mentions: { hasActor: true, isOfTwo: people.length > 0, aliases },
      actor: inRole(actor),
    };
  };
  const impersonal = (cue: Cue): Circumstance => ({ cue, mentions: NO_MENTIONS, actor: null });
  const unbound = ({ occasion, particulars }: Happening): Circumstance =>
    impersonal({ kind: "occasion", occasion, particulars, provided: null });
  const turning = (trait: Trait, who: Description, name?: string): Circumstance => {
    const sort = sortOf(who);
    const actor = sort === undefined ? inRole(DOER) : thingIn(THING, sort);
    return {
      cue: {
        kind: "one-turns",
        trait:
          sort === undefined || isSame(trait, ofSort(sort)) ? trait : joined("all", [ofSort(sort), trait]),
        provided: roleIsAmong(actor, beyondSort(who)),
      },
      mentions: { hasActor: true, isOfTwo: false, aliases: name ? [[name, DOER]] : [] },
      actor,
    };
  };
  const turns = turningGrammar(words);
  const someone = oneOf(words.anyOne, words.indefinite).shared();
  const anyone = oneOf(words.anyone, words.indefinite).shared();
  const whose = oneOf(around("", someone, "'s"), phrase`your`.as(EVERYONE)).shared();

  const ofGame = words.atom.where(isOfGame);
  const gameTurns = oneOf<Condition>(
    phrase`${ofGame} ${crossing} ${words.atom}`.map(([left, comparison, value]) =>
      compare(left, { comparison, value }),
    ),
    phrase`${fund} ${crossing} ${signedNumber} ${resource}`.map(([where, comparison, mark, name]) =>
      compare(measure(where, holdingOf(name)), { comparison, value: literal(mark) }),
    ),
    phrase`the ${attribute("game", "choice")} (becomes|changes to|turns) ${optionName}`.map(([name, to]) => ({
      kind: "option",
      attribute: name,
      option: to,
    })),
    around("it becomes true that", words.condition),
  );

  /** In "robs or salutes a Cursed player", both are done to that player. */
  const sharing = (one: Happening, last: Happening, { vocabulary }: Sentence): Happening | null => {
    const { action: verb, resource: goods } = one.particulars;
    // In "buys or sells hats" there is no telling what is bought.
    if (occasionOf(one)?.hasAmount && goods === undefined && last.particulars.resource !== undefined)
      return null;
    const isTransitive = verb !== undefined && slotsOf(vocabulary, verb).length > 0;
    return isTransitive && one.mentioned.length === 0 ? { ...one, mentioned: last.mentioned } : one;
  };
  const deeds = several(oneOf<Happening | Trait>(forms.does, turns.does).shared()).shared();
  const doingAny = (
    who: Description,
    all: (Happening | Trait)[],
    sentence: Sentence,
    name?: string,
  ): Circumstance | null =>
    anyOf(
      all.map((one) => {
        if ("kind" in one) return turning(one, who, name);
        const last = all.at(-1);
        const whole = last && !("kind" in last) ? sharing(one, last, sentence) : one;
        return whole && bind(whole, who, sentence, name);
      }),
    );

  const single = oneOf<Circumstance>(
    happenings((one) => one.happens).map(unbound),
    phrase`${someone} ${alias} ${forms.does}`.map(([who, name, happening], sentence) =>
      bind(happening, who, sentence, name),
    ),
    phrase`${whose} ${forms.theirs}`.map(([who, happening], sentence) => bind(happening, who, sentence)),
    phrase`${words.quantified} ${forms.does}`.map(([subject, happening]) => {
      const gathered = occasionOf(happening)?.gathered;
      if (!gathered) return null;
      const provided = saidOf(subject, { kind: "part", role: gathered.part });
      return impersonal({
        kind: "occasion",
        occasion: gathered.occasion,
        particulars: happening.particulars,
        provided,
      });
    }),
    phrase`${someone} ${alias} ${turns.does}`.map(([who, name, trait]) => turning(trait, who, name)),
    phrase`(a|any) ${nativeSort(words.natives)} ${turns.does}`.map(([of, trait]) =>
      turning(trait, thoseWith(ofSort(of))),
    ),
    phrase`${whose} ${turns.theirs}`.map(([who, trait]) => turning(trait, who)),
    around("", someone, `${IS} (made|created)`).map((who) => {
      const sort = sortOf(who);
      const isMade = sort !== undefined && words.natives.sorts.every(({ name }) => name !== sort);
      return isMade ? turning(ofSort(sort), who) : null;
    }),
    around("", someone, `${IS} destroyed`).map((who, { vocabulary }) => {
      const sort = sortOf(who);
      // Where players may destroy things, these words are of that action.
      if (sort === undefined || vocabulary.lookUp("action-done", "destroyed")) return null;
      if (words.natives.sorts.some(({ name }) => name === sort)) return null;
      const provided = roleIsAmong(thingIn(THING, sort), beyondSort(who));
      return impersonal({ kind: "occasion", occasion: DESTRUCTION, particulars: { sort }, provided });
    }),
    phrase`${someone} ${IS} ${action.done}`.map(([who, name], sentence) => {
      const sort = sortOf(who);
      if (sort === undefined) return null;
      const mentioned = [{ kind: "thing", who, sort } as const];
      return bind({ occasion: ACTION, particulars: { action: name }, mentioned }, EVERYONE, sentence);
    }),
    phrase`it becomes true of ${someone} that (they|it) ${words.predicate}`.map(([who, trait]) =>
      turning(trait, who),
    ),
    gameTurns.map((condition) => impersonal({ kind: "game-turns", condition })),
  ).shared();
  const ofOneSubject = preferring(
    single,
    phrase`${someone} ${alias} [either] ${deeds}`.map(([who, name, all], sentence) =>
      doingAny(who, all, sentence, name),
    ),
  );
  const isOfGoods = ({ cue }: Circumstance): boolean =>
    cue.kind === "occasion" && occasions.some(({ name, hasAmount }) => name === cue.occasion && hasAmount);
  const clause = preferring(ofOneSubject, withOtherEndings(single.where((one) => !isOfGoods(one))));
  const event = preferring(clause, several(clause, "or [when|whenever]").map(anyOf));
  const withCondition = (circumstance: Parser<Circumstance>): Parser<Circumstance> =>
    phrase`${circumstance} ${optional(oneOf(around("and|while", words.condition), words.occasionally))}`
      .map(([written, condition]): Circumstance | null => {
        if (!condition) return written;
        return anyOf(
          [written, ...(written.alternatives ?? [])].map(({ cue, mentions: own }) =>
            "provided" in cue
              ? {
                  cue: { ...cue, provided: together([cue.provided, condition]) },
                  mentions: own,
                  actor: written.actor,
                }
              : null,
          ),
        );
      })
      .shared();

  return {
    event: withCondition(event).labelled('something that happens, such as "a proposal passes"'),
    would: withCondition(
      phrase`${someone} would ${choice({ gain: "gain|get|receive", lose: "lose" })} [any] ${resource}`.map(
        ([who, way, name], { text }): Circumstance | null =>
          /\binstead\b/i.test(text)
            ? {
                cue: { kind: "would", way, resource: name, provided: roleIsAmong(DOER, who) },
                mentions: { hasActor: true, isOfTwo: false, aliases: [] },
                actor: inRole(DOER),
              }
            : null,
      ),
    ),
    state: oneOf(
      phrase`${someone} ${words.predicate}`.map(([who, trait]) => turning(trait, who)),
      words.condition.where(isAboutGame).map((condition) => impersonal({ kind: "game-turns", condition })),
    ).shared(),
    phrase: oneOf(
      around(
        "for (each|every)|per",
        happenings((one) => one.each),
      ),
      around(
        "upon|on",
        happenings((one) => one.happening),
      ),
    ).map(unbound),
    actor: preferring(
      oneOf<Circumstance>(
        oneOf(
          phrase`${anyone} (who|that) ${forms.does}`,
          phrase`${anyone} whose ${forms.theirs}`,
          oneOf(
            around("whoever|the player who", forms.does),
            happenings((one) => one.subject),
          ).map((happening): [Description, Happening] => [EVERYONE, happening]),
        ).map(([who, happening], sentence) => bind(happening, who, sentence)),
        oneOf(
          phrase`${anyone} (who|that) ${turns.does}`,
          phrase`${anyone} whose ${turns.theirs}`,
          around("whoever", turns.does).map((trait): [Description, Trait] => [EVERYONE, trait]),
        ).map(([who, trait]) => turning(trait, who)),
      ),
      phrase`${anyone} (who|that) ${deeds}`.map(([who, all], sentence) => doingAny(who, all, sentence)),
    ),
    theirs: oneOf(
      around("for|on|upon", forms.doing),
      around(`(${WHEN}) (${THEY})`, forms.does),
      around(`(${WHEN}) (${THEIR})`, forms.theirs),
      around("at|on", forms.theirMoment),
    ).shared(),
    by: (form) => forms[form],
    bind,
  };
}

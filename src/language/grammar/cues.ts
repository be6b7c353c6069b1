import { oneOf, optional, type Parser, type Sentence } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { IS, THEIR, THEY } from "../../english/words.ts";
import type { Circumstance } from "../alternatives.ts";
import { NO_MENTIONS } from "../check/statements.ts";
import { ACTION, DOER, EVERYONE, inRole, roleIsAmong, thoseWith, together } from "../syntax/build.ts";
import { DESTRUCTION, HANDOVER } from "../syntax/effects.ts";
import type { Description, Particulars, Trait } from "../syntax/expressions.ts";
import type { Cue } from "../syntax/statements.ts";
import { beyondSort, ofSort, sortOf, THING, thingIn } from "../syntax/things.ts";
import { action, resource } from "../terms.ts";
import { saidOf } from "./conditions.ts";
import { anyOf, preferring, several, withOtherEndings } from "./either.ts";
import type { Expressions } from "./expressions.ts";
import { happeningGrammar, type Form, type Happening, type Happenings } from "./happenings.ts";
import { alias } from "./mentions.ts";
import { nativeSort } from "./things.ts";
import { comingTrue, gameTurningGrammar, isAboutGame, turning, turningGrammar } from "./turnings.ts";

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
  readonly by: (form: Form) => Parser<Happening>;
  readonly bind: Happenings["bind"];
}

export const WHENEVER =
  "when|whenever|once|everytime|(each|every|any) time [that]|anytime|as soon as|the moment";
export const WHEN = `${WHENEVER}|if|after`;

const passing = oneOf<Particulars>(
  phrase`changes (hands|owners?)`.as({}),
  phrase`${IS} given away`.as({ detail: "gift" }),
  // Where a rule has made a move of selling, these words are of that move.
  phrase`${IS} sold`.map((_, { vocabulary }) =>
    vocabulary.lookUp("action-done", "sold") ? null : { detail: "sold" },
  ),
);

export function cueGrammar(words: Expressions): Cues {
  const { occasions } = words.natives;
  const { happenings, forms, bind, sharing, occasionOf } = happeningGrammar(words);
  const unbound = ({ occasion, particulars }: Happening): Circumstance =>
    impersonal({ kind: "occasion", occasion, particulars, provided: null });
  const turns = turningGrammar(words);
  const someone = oneOf(words.anyOne, words.indefinite).shared();
  const introduced = oneOf<[Description, string | undefined]>(
    phrase`${someone} ${alias}`,
    around("a|an|any", words.namedWithin).map(([{ trait }, name]) => [thoseWith(trait), name]),
  ).shared();
  const anyone = oneOf(words.anyone, words.indefinite).shared();
  const anyNative = around("a|an|any", nativeSort(words.natives)).map((of) => thoseWith(ofSort(of)));
  const whose = oneOf(around("", someone, "'s"), phrase`your`.as(EVERYONE)).shared();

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
    phrase`${introduced} ${forms.does}`.map(([[who, name], happening], sentence) =>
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
    phrase`${introduced} ${turns.does}`.map(([[who, name], trait]) => turning(trait, who, name)),
    phrase`${anyNative} ${alias} ${turns.does}`.map(([who, name, trait]) => turning(trait, who, name)),
    phrase`${whose} ${turns.theirs}`.map(([who, trait]) => turning(trait, who)),
    around("", introduced, `${IS} (made|created)`).map(([who, called]) => {
      const sort = sortOf(who);
      const isMade = sort !== undefined && words.natives.sorts.every(({ name }) => name !== sort);
      return isMade ? turning(ofSort(sort), who, called) : null;
    }),
    around("", introduced, `${IS} destroyed`).map(([who, called], { vocabulary }) => {
      const sort = sortOf(who);
      // Where players may destroy things, these words are of that action.
      if (sort === undefined || vocabulary.lookUp("action-done", "destroyed")) return null;
      if (words.natives.sorts.some(({ name }) => name === sort)) return null;
      const provided = roleIsAmong(thingIn(THING, sort), beyondSort(who));
      return {
        ...impersonal({ kind: "occasion", occasion: DESTRUCTION, particulars: { sort }, provided }),
        mentions: { ...NO_MENTIONS, aliases: called ? [[called, THING]] : [] },
      };
    }),
    phrase`${introduced} ${passing}`.map(([[who, called = null], particulars], sentence) => {
      const sort = sortOf(who);
      if (sort === undefined) return null;
      const mentioned = [{ kind: "thing", who, sort, alias: called } as const];
      const bound = bind({ occasion: HANDOVER, particulars, mentioned }, EVERYONE, sentence);
      return (
        bound && { ...impersonal(bound.cue), mentions: { ...NO_MENTIONS, aliases: bound.mentions.aliases } }
      );
    }),
    phrase`${introduced} ${IS} ${action.done}`.map(([[who, called = null], name], sentence) => {
      const sort = sortOf(who);
      if (sort === undefined) return null;
      const mentioned = [{ kind: "thing", who, sort, alias: called } as const];
      return bind({ occasion: ACTION, particulars: { action: name }, mentioned }, EVERYONE, sentence);
    }),
    phrase`it becomes true of ${oneOf(someone, anyNative)} that (they|it) ${words.predicate}`.map(
      ([who, trait]) => comingTrue(trait, who),
    ),
    gameTurningGrammar(words).map((condition) => impersonal({ kind: "game-turns", condition })),
  ).shared();
  const ofOneSubject = preferring(
    single,
    phrase`${introduced} [either] ${deeds}`.map(([[who, name], all], sentence) =>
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
      phrase`${someone} ${words.predicate}`.map(([who, trait]) => comingTrue(trait, who)),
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

function impersonal(cue: Cue): Circumstance {
  return { cue, mentions: NO_MENTIONS, actor: null };
}

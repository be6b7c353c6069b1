import { comma, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { SHALL, THEIR } from "../../english/words.ts";
import { SELF } from "../syntax/build.ts";
import type { Effect, Lasting } from "../syntax/effects.ts";
import type { Description, Game, Particulars } from "../syntax/expressions.ts";
import type { Amounts } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { fund, status } from "./names.ts";
import { ofAttributes } from "./changes.ts";
import { ofForfeits } from "./forfeits.ts";
import { ofThings } from "./handling.ts";
import { pronoun } from "./parts.ts";
import { ofTidings } from "./tidings.ts";
import { ofHoldings } from "./transfers.ts";
import { lastingGrammar } from "./waits.ts";
import { withSubject, type Wording } from "./wording.ts";

export interface Effects {
  readonly predicates: Parser<Effect[]>;
  readonly imperatives: Parser<Effect[]>;
  readonly effects: Parser<Effect[]>;
}

function ofStanding({ some, wait }: Expressions): Record<"become" | "cease" | "win", Wording> {
  const lasting = lastingGrammar(wait);
  const becoming = (rest: Parser<Lasting | undefined>): Parser<Effect[]> =>
    phrase`${status} ${rest}`.map(([name, length]) => [
      { kind: "become", who: SELF, status: name, lasting: length ?? null },
    ]);
  const ceasing = status.map((name): Effect[] => [{ kind: "cease", who: SELF, status: name }]);
  return {
    become: {
      predicates: [
        around("becomes?|(is|are) now|starts? [being]", becoming(optional(lasting))),
        around("is|are", becoming(lasting)),
      ],
      imperatives: [
        phrase`make ${some} ${becoming(optional(lasting))}`.map(([who, what]) => withSubject(who, what)),
      ],
    },
    cease: {
      predicates: [around("(is|are) no longer|stops? [being]|ceases? to be", ceasing)],
      imperatives: [
        phrase`make ${some} (no longer|not) ${ceasing}`.map(([who, what]) => withSubject(who, what)),
      ],
    },
    win: {
      predicates: [
        phrase`wins? [the game]|(is|are) declared (the|a) winner`.as<Effect[]>([{ kind: "win", who: SELF }]),
      ],
    },
  };
}

function ofNatives({ natives: { acts }, some, one }: Expressions): Wording {
  const whose = oneOf<Description>(phrase`${THEIR}`.as(pronoun("they")), around("", one, "'s")).shared();
  const doing = (act: string, who: Description | Game, particulars: Particulars): Effect[] => [
    { kind: "native", who, act, particulars },
  ];
  return {
    predicates: acts.flatMap(
      ({ name, does }) => does?.map((particulars) => doing(name, SELF, particulars)) ?? [],
    ),
    clauses: acts
      .flatMap(({ name, active, happens }) =>
        active
          ? phrase`${active.verb} ${some} ${active.rest}`.map(([who, particulars]) =>
              doing(name, who, particulars),
            )
          : (happens?.map((particulars) => doing(name, { kind: "game" }, particulars)) ?? []),
      )
      .concat(
        acts.flatMap(({ name, theirs }) =>
          theirs ? phrase`${whose} ${theirs}`.map(([who, particulars]) => doing(name, who, particulars)) : [],
        ),
      ),
  };
}

export function effectGrammar(words: Expressions, amounts: Amounts): Effects {
  const wordings: Record<Effect["kind"], Wording> = {
    ...ofHoldings(words, amounts),
    ...ofAttributes(words),
    ...ofStanding(words),
    ...ofThings(words, amounts),
    ...ofTidings(words),
    forfeit: ofForfeits(words),
    native: ofNatives(words),
  };
  const anyOf = (form: keyof Wording): Parser<Effect[]> =>
    oneOf(...Object.values(wordings).flatMap((wording) => wording[form] ?? [])).shared();
  const predicates = listOf(
    around(SHALL, anyOf("predicates")).labelled('what happens, such as "gains" or "becomes"'),
    phrase`${and} [then]`,
  )
    .map((lists) => lists.flat())
    .shared();
  const imperatives = anyOf("imperatives");
  const clause = oneOf<Effect[]>(
    phrase`${listOf(words.subject, phrase`and`)} [both] ${predicates}`.map(([all, what]) =>
      all.flatMap((who) => withSubject(who, what)),
    ),
    phrase`${fund} ${predicates}`.map(([who, what]) => {
      const ofFund = what.flatMap((effect): Effect[] =>
        "amount" in effect && effect.who === SELF ? [{ ...effect, who }] : [],
      );
      return ofFund.length === what.length ? ofFund : null;
    }),
    anyOf("clauses"),
  ).shared();
  const joined = (part: Parser<Effect[]>): Parser<Effect[]> =>
    listOf(part, oneOf<unknown>(phrase`and|while`, comma))
      .map((lists) => lists.flat())
      .shared();
  const [commands, clauses] = [joined(imperatives), joined(clause)];
  // Commands come first, since in "they gain a hat and pay Bo a shell" it is they who pay.
  const effects = oneOf(
    commands,
    clauses,
    phrase`${commands} (and|while) ${clauses}`.map((lists) => lists.flat()),
  ).shared();
  return { predicates, imperatives, effects };
}

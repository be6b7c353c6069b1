import { quotation } from "../../english/coinage.ts";
import { count, HALF, share, signedNumber } from "../../english/numbers.ts";
import { listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { IS, THEIR } from "../../english/words.ts";
import { EVERYONE, GAME, holdingOf, literal, measure, SELF } from "../syntax/build.ts";
import type { Datum, Effect } from "../syntax/effects.ts";
import type { Description, Game, Gauge, Owner, Value } from "../syntax/expressions.ts";
import type { Shape } from "../syntax/statements.ts";
import { resource } from "../terms.ts";
import { sumOf } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { attribute, fund, gauge, gaugeOf, option, optionName } from "./names.ts";
import { isThings, pronounFor, their } from "./parts.ts";
import { NOBODY } from "./traits.ts";
import { arithmetic, rounding } from "./values.ts";
import { GAINS, withSubject, type Wording } from "./wording.ts";

const BECOMES = `${IS} (reset|set|changed) [back] to|becomes?|(goes|go) back to|returns? to|resets? to|changes? to`;

const PICKED = "(set|reset|chosen|picked|drawn|assigned)";

const MOVES = `moves?|goes|go|travels?|returns?|${IS} (moved|sent|put|returned)`;

export function ofAttributes(words: Expressions): Record<"set" | "shift" | "assign", Wording> {
  const { some, one, value } = words;
  const whose = oneOf(their, around("", some, "'s|'")).shared();
  /** "their Trade", "the Trade of each player", "the Tide". */
  const owned = <T>(ofPlayer: Parser<T>, ofGame: Parser<T>): Parser<[Description | Game, T]> =>
    oneOf<[Description | Game, T]>(
      phrase`${whose} ${ofPlayer}`,
      phrase`the ${ofPlayer} of ${some}`.map(([what, who]) => [who, what]),
      around("the", ofGame).map((what) => [GAME, what]),
    ).shared();
  const ofKind = (kind: Shape["kind"]): Parser<[Description | Game, string]> =>
    owned(attribute("player", kind), attribute("game", kind));
  const ofGame = attribute("game", "number").map(gaugeOf);
  const gauges = oneOf<[Owner, Gauge[]]>(
    owned(listOf(gauge, and), listOf(ofGame, phrase`and the`)),
    phrase`the ${resource} in ${fund}`.map(([name, where]) => [where, [holdingOf(name)]]),
    around("all", listOf(gauge, and)).map((all) => [EVERYONE, all]),
  ).shared();
  const setting = (who: Owner, all: readonly Gauge[], to: Value): Effect[] =>
    all.map((by) => ({ kind: "set", who, gauge: by, to }));
  const own = (who: Owner, by: Gauge): Value =>
    measure(who.kind === "game" || who.kind === "fund" ? who : pronounFor(who), by);
  const toSum = phrase`${count} ${resource}`;

  const step = oneOf<{ by: Value } | { part: Value }>(
    value.map((by) => ({ by })),
    phrase`${share} ${optional(rounding)}`.map(([part, way]) => {
      const of: Value = { kind: "share", share: part, of: literal(1) };
      return { part: way ? { kind: "rounded", way, of } : of };
    }),
  );
  const partOf = (part: Value, whole: Value): Value => {
    if (part.kind === "rounded") return { ...part, of: partOf(part.of, whole) };
    return part.kind === "share" ? { ...part, of: whole } : whole;
  };
  const shifting = (
    [who, by]: [Description | Game, Gauge],
    way: "up" | "down",
    how: { by: Value } | { part: Value },
  ): Effect[] | null => {
    const amount = "by" in how ? how.by : partOf(how.part, own(who, by));
    if (by.kind === "attribute") return [{ kind: "shift", who, attribute: by.attribute, way, by: amount }];
    return who.kind === "game" || by.kind === "things"
      ? null
      : [
          {
            kind: way === "up" ? "gain" : "lose",
            who,
            amount: sumOf({ resource: by.resource, value: amount }),
          },
        ];
  };
  const oneGauge = owned(gauge, ofGame);
  const moves = choice({
    up: `(goes|go) up|rises?|increases?|grows?|${IS} (increased|raised)`,
    down: `(goes|go) down|falls?|drops?|decreases?|${IS} (decreased|reduced|lowered)`,
  });

  const given = (what: "choice" | "text"): Parser<Datum> =>
    phrase`(the|that) ${what}`.as({ kind: "given", what });
  const data: [Shape["kind"], Parser<Datum>][] = [
    [
      "choice",
      oneOf(
        around("[a|an]", optionName).map((name): Datum => ({ kind: "option", option: name })),
        given("choice"),
        phrase`a random (one|value|option) [(in|from) its list]`.as<Datum>({ kind: "random" }),
        phrase`the next [one] [in its list]`.as<Datum>({ kind: "next" }),
      ),
    ],
    ["player", oneOf(one, NOBODY).map((who): Datum => ({ kind: "player", who }))],
    [
      "text",
      oneOf(
        quotation.map((text): Datum => ({ kind: "text", text })),
        given("text"),
      ),
    ],
  ];
  const assigning = ([[who, name], to]: [[Description | Game, string], Datum]): Effect[] => [
    { kind: "assign", who, attribute: name, to },
  ];
  const atRandom = (what: [Description | Game, string]): Effect[] => assigning([what, { kind: "random" }]);
  const asOption = around("[a|an]", option("player")).map(({ attribute: name, option: to }) =>
    assigning([[SELF, name], { kind: "option", option: to }]),
  );
  const arriving = one.where(isThings).map((who) => assigning([[SELF, ""], { kind: "player", who }]));

  return {
    set: {
      predicates: [
        phrase`(has|have) (${THEIR}) ${listOf(gauge, and)} (reset|set) to ${signedNumber}`.map(([all, to]) =>
          setting(SELF, all, literal(to)),
        ),
        around(`${IS} (reset|set) to`, toSum).map(([many, name]) =>
          setting(SELF, [holdingOf(name)], literal(many)),
        ),
      ],
      clauses: [
        phrase`${gauges} [count] (${BECOMES}) ${value}`.map(([[who, all], to]) => setting(who, all, to)),
        phrase`${oneGauge} ${choice({ doubled: `doubles?|${IS} doubled`, halved: `halves?|${IS} halved` })}`.map(
          ([[who, by], how]) =>
            setting(
              who,
              [by],
              how === "doubled"
                ? arithmetic(literal(2), "times", own(who, by))
                : { kind: "share", share: HALF, of: own(who, by) },
            ),
        ),
      ],
      imperatives: [
        phrase`(set|reset) ${gauges} to ${value}`.map(([[who, all], to]) => setting(who, all, to)),
        phrase`(set|reset) ${some} to ${toSum}`.map(([who, [many, name]]) =>
          setting(who, [holdingOf(name)], literal(many)),
        ),
      ],
    },
    shift: {
      predicates: [
        phrase`${choice({ up: GAINS, down: "loses?" })} ${count} ${attribute("player", "number")}`.map(
          ([way, many, name]) => shifting([SELF, gaugeOf(name)], way, { by: literal(many) }),
        ),
      ],
      clauses: [phrase`${oneGauge} ${moves} by ${step}`.map(([what, way, how]) => shifting(what, way, how))],
      imperatives: [
        phrase`${choice({ up: "increase|raise", down: "decrease|reduce|lower" })} ${oneGauge} by ${step}`.map(
          ([way, what, how]) => shifting(what, way, how),
        ),
      ],
    },
    assign: {
      predicates: [around("becomes?", asOption), around(`(${MOVES}) [back] (to|in|into)|joins?`, arriving)],
      clauses: [
        around("", ofKind("choice"), `${IS} (${PICKED} (at random|randomly)|randomly ${PICKED})`).map(
          atRandom,
        ),
        around("", ofKind("choice"), "moves on|advances").map((what) => assigning([what, { kind: "next" }])),
        ...data.map(([kind, datum]) => phrase`${ofKind(kind)} (${BECOMES}) ${datum}`.map(assigning)),
        phrase`${one} becomes? ${ofKind("player")}`.map(([who, what]) =>
          assigning([what, { kind: "player", who }]),
        ),
      ],
      imperatives: [
        around("set|reset", ofKind("choice"), "at random|randomly").map(atRandom),
        ...data.map(([kind, datum]) => phrase`(set|reset|change) ${ofKind(kind)} to ${datum}`.map(assigning)),
        phrase`(move|put|send) ${some} (to|in|into|at) ${arriving}`.map(([who, what]) =>
          withSubject(who, what),
        ),
        phrase`make ${some} ${asOption}`.map(([who, what]) => withSubject(who, what)),
        phrase`make ${one} ${ofKind("player")}`.map(([who, what]) =>
          assigning([what, { kind: "player", who }]),
        ),
      ],
    },
  };
}

import { digits } from "../../english/numbers.ts";
import { comma, listOf, noComma, oneOf, optional, token, type Parser } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { player } from "../../language/terms.ts";
import type { Voting } from "../../procedure/ballots/aim.ts";
import type { Side } from "../../procedure/ballots/ballot.ts";
import { aside, knownTarget, target, type Target } from "../../procedure/ballots/targets.ts";

export interface WrittenVote extends Voting {
  /** A "yes" or a candidate's name, which is a vote only in the right place. */
  readonly isLoose?: boolean;
  /** Its target is a number with no "#", which could be a count of votes. */
  readonly isBareNumber?: boolean;
  /** It is cast several times over, as in "3 x FOR". */
  readonly isMultiple?: boolean;
  /** It is on all that is open, and says how many that is if `count` is given. */
  readonly sweep?: { readonly count: number | null; readonly ownedBy?: string; readonly isRest?: boolean };
  /** What it stands under or after may make it a vote on this instead. */
  readonly rival?: Target;
}

type Aim = Pick<WrittenVote, "target" | "isBareNumber" | "sweep">;

/** Stands for the voter's own name. */
export const MYSELF = "";
const LONGEST_RANGE = 50;
const UNAIMED: Aim[] = [{ target: null }];

/** Any adverb strengthens a vote, but for these. */
const WEAKENING =
  /^(actual|probab|possib|like|unlike|provisional|tentative|most|on|current|slight|near|hard|bare|part|initial|original|previous|former|usual|normal|general|apparent|presumab|supposed|hypothetical|theoretical|ear|rep|app|supp|fami|fol|sil|potential|eventual|vague|mild|short)ly$/;
const adverb = token((word) => (/^\p{L}{3,}ly$/u.test(word) && !WEAKENING.test(word) ? word : null));
const STRONG =
  "big|fat|hard|strong|firm|solid|clear|easy|resounding|definite|enthusiastic|reluctant|emphatic|hearty|huge|massive|simple|polite|happy|loud|quick|gentle|soft|weak";
const emphasis = optional(
  oneOf<unknown>(adverb, phrase`very much|very|dead|still|100 %|of course|[a|an] ${STRONG} [${STRONG}]`),
);

const firmWord = choice({
  for: "for|aye|yea|in (favour|favor) [of]",
  against: "against [of]|nay|opposed [to]",
  abstain: "abstain|abstention|abstaining",
});
const looseWord = choice({ for: "yes [please]", against: "no [thanks]", abstain: "present" });
const anyWord = oneOf(firmWord, looseWord).shared();
const stressed = phrase`${emphasis} ${anyWord}`.map(([, side]) => side).shared();
const stressedFirm = phrase`${emphasis} ${firmWord}`.map(([, side]) => side).shared();

const range = phrase`[proposals?] [#] ${digits} (-|–|to|through|thru) [#] ${digits}`.map(([first, last]) =>
  first < last && last - first < LONGEST_RANGE
    ? Array.from({ length: last - first + 1 }, (_, step): Aim => ({ target: { number: first + step } }))
    : null,
);
const oneAim = oneOf<Aim[]>(
  knownTarget.map((named) => [{ target: named }]),
  digits.map((number) => [{ target: { number }, isBareNumber: true }]),
  range,
);
const THEM =
  "[[of] (them|these|those|the above)|[of] [the|these] [open|current|above] (proposals|motions|votes|ballots|ones)]";
const STILL_OPEN = "[(that|which) (is|are|'s)] [still|now|currently] open";
const sweep = oneOf<NonNullable<WrittenVote["sweep"]>>(
  phrase`both ${THEM}`.as({ count: 2 }),
  phrase`all ${optional(wholeCount())} ${THEM} [of the above|above|${STILL_OPEN}]`.map(([count = null]) => ({
    count,
  })),
  phrase`everything [above|${STILL_OPEN}|on the (table|list)]|every [open] (proposal|one) [${STILL_OPEN}]|the lot|them all|across the board`.as(
    { count: null },
  ),
  phrase`everything else|[all] the (rest|others|other two)|all others`.as({ count: null, isRest: true }),
  oneOf(around("", player, "'s (proposal|idea|one)"), around("the proposal (of|by|from)", player)).map(
    (ownedBy) => ({ count: 1, ownedBy }),
  ),
  phrase`[both|all] [of] ${player} 's [proposals]`.map(([ownedBy]) => ({ count: null, ownedBy })),
).map((all): Aim[] => [{ target: null, sweep: all }]);

function wholeCount(): Parser<number> {
  return oneOf(
    digits,
    ...["two", "three", "four", "five", "six"].map((word, index) => phrase`${word}`.as(index + 2)),
  );
}

const aims = oneOf(
  around(
    "[both|all three] [proposals]",
    listOf(oneAim, oneOf<unknown>(and, phrase`+|/|as well as|and [also] on`)),
    "[both]",
  )
    .map((lists) => lists.flat())
    .shared(),
  sweep,
).shared();
const anyAims = oneOf(
  aims,
  target.map((one): Aim[] => [one]),
);

function votes(side: Side, aimed: readonly Aim[] = UNAIMED): WrittenVote[] {
  return aimed.map((aim) => ({ vote: { choice: side }, ...aim }));
}

function loosely(given: readonly WrittenVote[]): WrittenVote[] {
  return given.map((one) => ({ ...one, isLoose: true }));
}

/** Said with "I vote", a number is no count of votes. */
function outright(given: readonly WrittenVote[]): WrittenVote[] {
  return given.map((one) => ({ ...one, isBareNumber: false }));
}

const ON = "on|to|for|re|regarding";
const closing = optional(oneOf<unknown>(aside, adverb, phrase`of course|all the way|it is|from me|for me`));

/** A side, and then what it is on. A comma does not join them: "AGAINST, Boots is better" is no vote on Boots. */
function sideThen(what: Parser<Aim[]>): Parser<WrittenVote[]> {
  return oneOf(
    phrase`${stressedFirm} ${noComma} [:] ${what}`.map(([side, , aimed]) => votes(side, aimed)),
    phrase`${stressed} [-|–|—] (${ON}) ${what}`.map(([side, aimed]) => votes(side, aimed)),
    phrase`${looseWord} : ${aims}`.map(([side, aimed]) => votes(side, aimed)),
    phrase`present ${noComma} ${aims}`.map(([, aimed]) => votes("abstain", aimed)),
  );
}

const LINK = "[:|-|–|—|=|- -|- >|= >|→|. . .|…|?]";
const IT_IS = "[(it|that) ('s|is)|is|gets?] [a|an]";
const I_VOTE = "[i [hereby|also|'ll|will] (vote|say|go)|i (am|'m) [voting]|my vote is|vote|voting]";
const TOPIC = "[on|re [:]|regarding|about|as (for|to)|as regards]";

const targetThen = oneOf(
  phrase`${TOPIC} ${aims} ${LINK} ${I_VOTE} ${IT_IS} ${stressed} ${closing}`.map(([aimed, side]) =>
    votes(side, aimed),
  ),
  phrase`${TOPIC} ${aims} ${LINK} i abstain`.map(([aimed]) => votes("abstain", aimed)),
  // Unless it is shouted, this "for" is no side.
  phrase`for ${aims} ${oneOf<unknown>(comma, phrase`:|i vote`)} ${I_VOTE} ${stressed}`.map(
    ([aimed, , side], { text }) => (text.includes("FOR") && side !== "for" ? null : votes(side, aimed)),
  ),
  phrase`${knownTarget} (gets|has) my vote`.map(([named]) => votes("for", [{ target: named }])),
);

const ending = choice({
  passes: "passes|is (adopted|accepted|passed)",
  fails: "fails|(does not|doesn't) pass|is (rejected|defeated)",
});
const provided = phrase`${choice({ if: "[but] [only] if", unless: "unless" })} ${knownTarget} ${ending}`.map(
  ([word, on, end]) => ({ on, passes: (end === "passes") === (word === "if") }),
);
const aimedSide = phrase`${firmWord} ${optional(around("[on]", knownTarget))}`;
const conditional = phrase`${oneOf(
  phrase`${aimedSide} ${provided}`,
  phrase`${provided} [then] [:] [i vote] ${aimedSide}`.map(([when, side]) => [side, when] as const),
)} ${optional(
  oneOf(
    around("[;|and] (otherwise|[or] else|if not) [i vote|i]", firmWord),
    around("[;|and]", firmWord, "(otherwise|if not)"),
  ),
)}`.map(([[[side, named = null], when], otherwise = "abstain"]): WrittenVote[] => [
  { vote: { choice: side }, target: named, condition: { ...when, otherwise } },
]);

const side = oneOf(
  stressed.map((chosen) => votes(chosen)),
  sideThen(anyAims),
  phrase`a ${looseWord} ${optional(around("on", anyAims))}`.map(([chosen, aimed]) => votes(chosen, aimed)),
  phrase`to ${choice({ for: "accept|adopt|approve|pass", against: "reject|deny", abstain: "abstain" })} ${optional(around("[on]", anyAims))}`.map(
    ([chosen, aimed]) => votes(chosen, aimed),
  ),
).shared();
const sides = listOf(side, oneOf<unknown>(and, phrase`but|;`)).map((lists) => outright(lists.flat()));

/** "my vote on Hats from FOR to AGAINST", after a verb of change. */
const changed = oneOf(
  phrase`[my|the|that|mine] [earlier|previous] [vote] ${optional(around("[on|for]", aims))} [vote] ${optional(around("from", anyWord))} (to|:|- >|→) [a] ${side}`.map(
    ([aimed, , given]) => (aimed ? given.flatMap((one) => aimed.map((aim) => ({ ...one, ...aim }))) : given),
  ),
  phrase`[my] vote on (it|this [one|proposal]) ${optional(around("from", anyWord))} to ${side}`.map(
    ([, given]) => given,
  ),
).map(outright);

const CHANGE = "change|switch|flip|amend|update|revise|correct";
const CAST = "(cast|register|record|submit|enter) (my|a|one) (vote|votes|ballot) [of|as]";
const VOTE = `[have to|must] vote|am voting|'m voting|${CAST}`;

/** What follows "I". */
const spoken: Parser<WrittenVote[]> = oneOf(
  around(`${VOTE} [:]`, conditional),
  phrase`${optional(adverb)} ${VOTE} [as follows] [:|-|–|—] ["] ${sides} ["] ${closing}`.map(
    ([, given]) => given,
  ),
  phrase`${VOTE} [as follows] [:] ${listOf(targetThen, and)}`.map(([lists]) => outright(lists.flat())),
  phrase`${VOTE} [to] ${knownTarget}`.map(([named]) =>
    named && "name" in named ? votes("for", [{ target: named }]) : null,
  ),
  phrase`${VOTE} for (myself|me)`.map(() => votes("for", [{ target: { name: MYSELF } }])),
  phrase`${VOTE} on ${anyAims} [:] ${stressed}`.map(([aimed, chosen]) => outright(votes(chosen, aimed))),
  phrase`vote ${oneOf(aims, phrase`it|this [one]`.as(UNAIMED))} ${choice({ for: "up|through|in", against: "down" })}`.map(
    ([aimed, chosen]) => outright(votes(chosen, aimed)),
  ),
  phrase`(${CHANGE}) ${changed} ${closing}`.map(([given]) => given),
  phrase`(retract|withdraw|rescind) my [earlier|previous] (vote|ballot) [of] ${optional(anyWord)} ${optional(around("on", aims))} and [i] [instead|now] vote ${side} ${closing}`.map(
    ([, aimed, given]) =>
      outright(aimed ? given.flatMap((one) => aimed.map((aim) => ({ ...one, ...aim }))) : given),
  ),
  phrase`abstain [from voting|(from|in|on) (the|this) vote] ${optional(around("on|from", anyAims))} ${closing}`.map(
    ([aimed]) => outright(votes("abstain", aimed)),
  ),
  phrase`(am|'m) [all|now] ${oneOf(
    stressedFirm.map((chosen) => votes(chosen)),
    sideThen(oneOf(aims, phrase`it|this [one|proposal]`.as(UNAIMED))),
    around("a", looseWord).map((chosen) => votes(chosen)),
  )} ${closing}`.map(([given]) => outright(given)),
  phrase`(endorse|vote (with|as|like)) ${player} ['s vote|does] ${optional(around("on", target))}`.map(
    ([whom, one]) => [{ vote: { choice: "endorse", player: whom }, target: one?.target ?? null }],
  ),
);

const times = oneOf<unknown>(
  phrase`${digits} (x|×)`,
  phrase`(x|×) ${digits}`,
  token((word) => /^(\d+x|x\d+)$/.test(word) || null),
);
const multiple = oneOf(
  phrase`${times} ${firmWord}`.map(([, chosen]) => chosen),
  phrase`${firmWord} ${times}`.map(([chosen]) => chosen),
);

const candidate = player.map((name): Aim[] => [{ target: { name } }]);
const MY_VOTE = `[my] [final|new|official] (vote|votes|ballot) [(is|'s) [now]|are|goes|stays|remains] [as follows] [:|-|–|—|=]
  |(put|mark|count|record|register) (me|my vote) [down] (as|for) [a [vote]|voting]|(put|mark|count) me [down]|here ('s|is) (mine|my vote) [:]`;
const REPAIR = `(oops|sorry [for the (delay|wait)]|[oh] wait|scratch that|actually|ok|okay|fine|on second thoughts?) [i (mean|meant)|make that]|i meant|make (that|it|mine)`;

/** A whole sentence with no "I", or with its target in front of it. */
const unspoken: Parser<WrittenVote[]> = oneOf(
  around("[(conditional [vote]|conditionally) [:]]", conditional),
  phrase`${optional(around("", aims, LINK))} ${multiple}`.map(([aimed, chosen]) =>
    votes(chosen, aimed).map((one) => ({ ...one, isBareNumber: false, isMultiple: true })),
  ),
  phrase`${stressedFirm} ${closing}`.map(([chosen], { text }) =>
    /^\W*for (me|it)\b/i.test(text) ? null : votes(chosen),
  ),
  phrase`${sideThen(aims)} ${closing}`.map(([given]) => given),
  phrase`${stressed} (on|to) (this|that|it) [one]`.map(([chosen]) => votes(chosen)),
  phrase`${stressedFirm} this [one|proposal]`.map(([chosen], { text }) =>
    /^\W*for\b/.test(text) ? null : votes(chosen),
  ),
  targetThen,
  phrase`${MY_VOTE} ${oneOf(sides, targetThen)} ${closing}`.map(([given]) => outright(given)),
  phrase`[my] vote (on|for) ${anyAims} (is [now]|:|-|–|—) [a] ${stressed}`.map(([aimed, chosen]) =>
    outright(votes(chosen, aimed)),
  ),
  phrase`(${CHANGE}|changing|switching|flipping) [me] ${changed} ${closing}`.map(([given]) => given),
  phrase`[my] vote (changed|changes) ${changed}`.map(([given]) => given),
  phrase`${REPAIR} ${oneOf(
    firmWord.map((chosen) => votes(chosen)),
    sideThen(aims),
  )}`.map(([given]) => given),
  phrase`[(that|it) ('s|is|'ll be)] [a|an] ${stressed} [vote] from me ${optional(around("on", anyAims))} ${closing}`.map(
    ([chosen, aimed]) => votes(chosen, aimed),
  ),
  phrase`(that|it) ('s|is) (a|an) ${stressed} ${optional(around("on", anyAims))}`.map(([chosen, aimed]) =>
    loosely(votes(chosen, aimed)),
  ),
  phrase`([this|it] [one] (gets|has)|you (have|'ve got|get)) my vote`.map(() => votes("for")),
  phrase`(another|one more|a) ${oneOf(around("vote", firmWord), around("", firmWord, "[vote]"))} (here|from me)`.map(
    ([chosen]) => votes(chosen),
  ),
  phrase`(put|mark|count|record|register) my vote (on|for) ${anyAims} [down] as [a] ${stressed}`.map(
    ([aimed, chosen]) => outright(votes(chosen, aimed)),
  ),
  candidate.map((aimed, { tokens }) =>
    tokens.some(({ afterComma }) => afterComma) ? null : loosely(votes("for", aimed)),
  ),
  phrase`endorse ${player}`.map(([whom]) => [{ vote: { choice: "endorse", player: whom }, target: null }]),
  phrase`${emphasis} ${looseWord} [for me]`.map(([, chosen]) => loosely(votes(chosen))),
);

export const VOTE_FORMS = { says: spoken, bare: unspoken };

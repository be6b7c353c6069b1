import { distance } from "fastest-levenshtein";
import { player } from "../../program/terms.ts";
import { beginning } from "../../engine/post/move-grammar.ts";
import {
  anyText,
  comma,
  flag,
  listOf,
  NO_MATCH,
  oneOf,
  optional,
  Parser,
  rest,
  type Sentence,
} from "../../language/parser.ts";
import { nameKey } from "../../language/tokens.ts";
import { digits, mark } from "../../language/numbers.ts";

import { and, around, choice, phrase } from "../../language/phrase.ts";
import type { Vote } from "./ballot.ts";
import { aside, knownTarget, target, type Target } from "./targets.ts";

export interface Voting {
  readonly vote: Vote;
  readonly target: Target;
  /** A "yes" is a vote only in the right place, and a "+1" never is. */
  readonly firmness: "firm" | "weak" | "doubtful";
  /** It is to count only if another ballot passes, or only if it does not. */
  readonly condition?: {
    readonly on: Target;
    readonly passes: boolean;
    readonly otherwise: "for" | "against" | "abstain";
  };
}

/** Stands for the voter's own name. */
export const MYSELF = "";

const firmWord = choice({
  for: "for|aye|yea|in (favour|favor) [of]",
  against: "against|nay",
  abstain: "abstain|abstention|abstaining",
});
const weakWord = choice({ for: "yes [please]", against: "no [thanks]", abstain: "present" });
const doubtfulWord = choice({
  for: "+ 1|yep|yup|yeah|yay|approved?|approve|agree|agreed|accept|support|👍|i (support|approve) [it|this]|sounds good [to me]|count me in|thumbs up|me too|same [here]|guilty",
  against: "- 1|nope|nah|reject|oppose|opposed|deny|👎|i oppose [it|this]|no way|thumbs down|not guilty",
});
const anyWord = oneOf(firmWord, weakWord);

const HEDGE =
  /\b(if|unless|provided|providing|assuming|long as|when|once|until|only|maybe|probably|perhaps|kidding|joking|would|might|depend\w*|subject to|conditional\w*|pending|otherwise|except|or|was|were|said|says|wrote)\b|[?"]/i;
const VOTE_WORD =
  /\b(FOR|AGAINST|ABSTAIN)\b|\b[Aa]gainst\b|\b[Aa]bstain|\bvot(e|ing)\b|#\d|(^|[:=-] )(not|no|for|yes|aye|nay|present)\b\W*$/;
/** "I" leads into another move unless what follows is plainly an opinion. */
const ANOTHER_MOVE =
  /^(and )?(I|then)\b(?!'| (think|like|love|hate|do|don't|feel|am|can|cannot|just|really)\b)/i;

function isPlainComment(text: string): boolean {
  return !HEDGE.test(text) && !VOTE_WORD.test(text);
}

function isReason(text: string, { vocabulary }: Sentence): boolean {
  const isBallot = vocabulary.keysOf("ballot").has(nameKey(text.replace(/^(and )?(for )?/i, "")));
  return isPlainComment(text) && !isBallot && !ANOTHER_MOVE.test(text);
}

/** A reason may follow a vote, so long as it is not a condition or a second vote. */
const reason = optional(
  oneOf(
    aside.as(""),
    around("because|since|as|(-|–|—|;|:) [-]", rest),
    phrase`${oneOf(comma, mark("("))} ${rest}`.map(([, text]) => text),
  ).map((text, sentence) => (isReason(text, sentence) ? text : null)),
);

function votes(
  chosen: "for" | "against" | "abstain",
  targets: readonly Target[],
  firmness: Voting["firmness"] = "firm",
): Voting[] {
  return targets.map((one) => ({ vote: { choice: chosen }, target: one, firmness }));
}

const targets = oneOf<Target[]>(
  target.map((one) => [one.target]),
  listOf(knownTarget, and).where(({ length }) => length > 1),
);
const onTargets = optional(around("[on|to]", targets)).map((named) => named ?? [null]);

const side = oneOf(
  phrase`${firmWord} ${onTargets}`,
  phrase`${weakWord} ${optional(around("on|to", targets)).map((named) => named ?? [null])}`,
  phrase`to ${choice({ for: "accept|adopt|approve|pass", against: "reject|deny", abstain: "abstain" })} ${onTargets}`,
).map(([chosen, named]) => votes(chosen, named));

const conditional =
  phrase`${firmWord} ${optional(around("[on]", knownTarget))} ${choice({ if: "[only] if", unless: "unless" })} ${knownTarget} ${choice(
    {
      passes: "passes|is (adopted|accepted|passed)",
      fails: "fails|(does not|doesn't) pass|is (rejected|defeated)",
    },
  )} ${optional(
    oneOf(
      around("[;|and] (otherwise|[or] else|if not) [i vote|i]", firmWord),
      around("[;|and]", firmWord, "(otherwise|if not)"),
    ),
  )}`.map(([chosen, named = null, word, on, end, otherwise = "abstain"]): Voting[] => [
    {
      vote: { choice: chosen },
      target: named,
      firmness: "firm",
      condition: { on, passes: (end === "passes") === (word === "if"), otherwise },
    },
  ]);

const candidate = player.map((name): Target => ({ name }));

const VOTE = "[have to|must] vote|am voting|'m voting|cast (my|a) vote|change my vote to|switch [my vote] to";

/** What follows "I". */
export const spoken: Parser<Voting[]> = oneOf(
  around(`${VOTE} [:]`, conditional),
  phrase`${VOTE} [:] ["] ${listOf(side, and)} ["] ${reason}`.map(([sides]) => sides.flat()),
  phrase`${VOTE} [to] ${knownTarget}`.map(([named]) =>
    named && "name" in named ? votes("for", [named]) : null,
  ),
  phrase`${VOTE} for (myself|me)`.map(() => votes("for", [{ name: MYSELF }])),
  phrase`change my vote on ${target} to ${anyWord}`.map(([one, chosen]) => votes(chosen, [one.target])),
  phrase`vote on ${target} [:] ${anyWord}`.map(([one, chosen]) => votes(chosen, [one.target])),
  phrase`abstain [from voting] ${optional(around("on|from", targets))} ${reason}`.map(([named]) =>
    votes("abstain", named ?? [null]),
  ),
  phrase`(endorse|vote (with|as|like)) ${player} ['s vote|does] ${optional(around("on", target))}`.map(
    ([whom, one]) => [
      { vote: { choice: "endorse", player: whom }, target: one?.target ?? null, firmness: "firm" },
    ],
  ),
);

const MY_VOTE = `[my] vote [is] [:]|voting|(change|changing|switch|switching) [my vote] to
  |(oops|sorry [for the (delay|wait)]|[oh] wait|scratch that|actually|ok|okay|fine|on second thoughts?) [i (mean|meant)|make that]|i meant|make that`;
const preamble = anyText.where(
  (text) => isPlainComment(text) && !/\b(not|never|n't|think|suppose|say|imagine)\b/i.test(text),
);

/** A whole sentence with no "I", or with a reason in front of it. */
export const unspoken: Parser<Voting[]> = oneOf(
  conditional,
  phrase`${firmWord} ${reason}`.map(([chosen]) => votes(chosen, [null])),
  phrase`${MY_VOTE} ${side} ${flag(aside)}`.map(([given, hasAside], { text }) =>
    (hasAside || /\b(yes( please)?|no)\W*$/i.test(text)) && !/\bvot(e|ing)\b/i.test(text)
      ? given.map((one) => ({ ...one, firmness: "doubtful" as const }))
      : given,
  ),
  oneOf(around("[(that|it) ('s|is)] [a]", anyWord, "from me"), around("put me down as [a]", anyWord)).map(
    (chosen) => votes(chosen, [null]),
  ),
  around("", candidate, "(gets|has) my vote").map((name) => votes("for", [name])),
  candidate.map((name, { tokens }) =>
    tokens.some(({ afterComma }) => afterComma) ? null : votes("for", [name], "weak"),
  ),
  around("same as", player).map((whom) => [
    { vote: { choice: "endorse", player: whom }, target: null, firmness: "doubtful" },
  ]),
  phrase`${firmWord} [on|:] ${listOf(knownTarget, and)} ${reason}`.map(([chosen, named]) =>
    votes(chosen, named),
  ),
  phrase`${weakWord} (on|to) ${knownTarget}`.map(([chosen, named]) => votes(chosen, [named])),
  phrase`${knownTarget} (:|-|–|—|=) ${anyWord} ${reason}`.map(([named, chosen]) => votes(chosen, [named])),
  phrase`# ${digits} ${anyWord}`.map(([number, chosen]) => votes(chosen, [{ number }])),
  phrase`on ${knownTarget} i vote ${anyWord} ${reason}`.map(([named, chosen]) => votes(chosen, [named])),
  phrase`${preamble} ${comma} (so|and so|therefore) i vote ${side}`.map(([, , given]) => given),
  phrase`endorse ${player}`.map(([whom]) => [
    { vote: { choice: "endorse", player: whom }, target: null, firmness: "firm" },
  ]),
  weakWord.map((chosen) => votes(chosen, [null], "weak")),
  doubtfulWord.map((chosen) => votes(chosen, [null], "doubtful")),
);

function isMisspelt(word: string): boolean {
  const isNear = ["against", "abstain"].some((right) => word.length > 5 && distance(word, right) <= 2);
  return (
    (isNear && word !== "obtain" && word !== "attain") ||
    ["fro", "ofr", "forr", "ffor", "fpr", "fir", "foor", "foe"].includes(word)
  );
}

const SHOUTED = /(^|[\s(*:])(FOR|AGAINST|ABSTAIN)\b(?! (WHAT|EXAMPLE|INSTANCE|what|example|instance)\b)/;

const hint = new Parser<true>(({ text, tokens }) => {
  const lastWord = tokens.at(-1)?.word ?? "";
  const isShort = tokens.length <= 6;
  const isHint =
    (isShort && isMisspelt(lastWord) && (tokens.length === 1 || tokens.at(-2)?.word === ":")) ||
    (SHOUTED.exec(text)?.index === 0 && /^\W*(FOR|AGAINST|ABSTAIN)\b(?! [A-Z]{2,} [A-Z]{2,})/.test(text)) ||
    (isShort && SHOUTED.test(text) && !/\b(voted|not|never|was)\b|n't/i.test(text)) ||
    /^(for|against|abstain|aye|nay|yes|no)\W+(if|unless|provided|assuming|but only|as long as|only if)\b/i.test(
      text,
    ) ||
    (/[,;] (then |so |but )?I vote\b|\b(so|then|but) I vote\b/.test(text) && !text.includes('"'));
  return isHint ? [{ value: true, end: 0 }] : NO_MATCH;
});

export const nearVote: Parser<unknown> = oneOf<unknown>(
  beginning(
    "vote|abstain|endorse|(withdraw|retract|take back) my vote|(am|'m) voting|change my vote|(will|'ll|would|'d|might) [probably|like to] vote (for|against)",
  ),
  phrase`my vote (is|:|goes)|count me (as|in as)|put me down`,
  hint,
);

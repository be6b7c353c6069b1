/** Offering a bet, on a result or on a forecast. */

import type { Game } from "../../engine/game.ts";
import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { isVerdict, refused, type PlayerPost, type Verdict } from "../../engine/move.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { duration, sayLength, type Duration } from "../../english/durations.ts";
import { oneOf, optional, rest } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { checkTest } from "../../language/check/statements.ts";
import { sayCondition } from "../../language/print/conditions.ts";
import { conditionSchema } from "../../language/syntax/expressions.ts";
import { sayBallot, type Ballot } from "../ballots/ballot.ts";
import { knownTarget, resolveTarget, type Target } from "../ballots/targets.ts";
import { isWayOut } from "../ballots/way-out.ts";
import { portion, sumOf } from "../../world/holdings/portions.ts";
import { saySum, sum } from "../../world/state/sums.ts";
import { needing } from "../../world/restrictions/powers.ts";
import type { Terms } from "./offer.ts";
import { isSound } from "./settle.ts";
import { lengthFor, only, partner, postOffer } from "./make.ts";

type Claim = { target: Target; passes: boolean } | { time: Duration; text: string };

export function ballotIn(game: Game, target: Target, mail: PlayerPost): Ballot | Verdict {
  const ballot = resolveTarget(game, target, mail, () => true);
  return !isVerdict(ballot) && (ballot.candidates || isWayOut(ballot))
    ? refused(`Nothing can be staked on ${sayBallot(ballot)}.`)
    : ballot;
}

function termsOf(game: Game, claim: Claim, mail: PlayerPost): { terms: Terms; words: string } | Verdict {
  if ("passes" in claim) {
    const ballot = ballotIn(game, claim.target, mail);
    if (isVerdict(ballot)) return ballot;
    const { passes } = claim;
    return {
      terms: { kind: "result", ballot: ballot.id, passes },
      words: `${sayBallot(ballot)} ${passes ? "passes" : "fails"}`,
    };
  }
  const [phrasebook, vocabulary, length] = [
    phrasebookOf(game.registry),
    vocabularyOf(game),
    lengthFor(game, claim.time),
  ];
  if (typeof length !== "number") return length;
  const read = phrasebook.grammar.words.condition.read(phrasebook.sentence(claim.text, vocabulary));
  const checked = read && checkTest(read, phrasebook.natives, vocabulary);
  if (!checked || checked.findings.problems.length > 0 || !isSound(game, checked.program))
    return refused(
      `The bot cannot tell whether "${claim.text}". Word it as a rule's condition, about what everyone can see.`,
    );
  const condition = conditionSchema.parse(checked.program);
  return {
    terms: { kind: "forecast", length, condition },
    words: `${sayLength(length)} after this is accepted, ${sayCondition(condition, voiceOf(game.law))}`,
  };
}

export const offerBet = defineMove({
  name: "offer-bet",
  wording: {
    purpose: "offer a bet",
    examples: [
      "I bet Bo 5 points that #3 passes.",
      "I bet Bo 5 points to 1 hat that in 2 days the Tide is 3 or more.",
    ],
    ...needing("bet", "I bet <player> <amount> that <#proposal passes, or in 2 days a condition holds>."),
    says: phrase`bet ${partner} ${portion} ${optional(around("to|against", sum))} that ${oneOf<Claim>(
      phrase`${knownTarget} ${choice({ passes: "passes|will pass", fails: "fails|will fail" })}`.map(
        ([target, end]) => ({
          target,
          passes: end === "passes",
        }),
      ),
      phrase`in ${duration} ${rest}`.map(([time, text]) => ({ time, text })),
    )}`.map(([{ to }, stake, against, claim]) => ({ to, stake, against, claim })),
    resembles: phrase`${beginning("bet")} ${partner} ${portion}`,
  },
  decide(play, { to, claim, ...move }, mail) {
    const stake = sumOf(play, mail.player, move.stake);
    if (isVerdict(stake)) return stake;
    const against = move.against ?? stake;
    const bet = termsOf(play, claim, mail);
    if (isVerdict(bet)) return bet;
    const words = `${saySum(stake)} to ${saySum(against)} that ${bet.words}`;
    return postOffer(play, {
      from: mail.player,
      to,
      gives: only(stake),
      wants: only(against),
      terms: bet.terms,
      words,
    });
  },
});

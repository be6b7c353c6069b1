/** The moves that make an offer. */

import type { Game } from "../../engine/game.ts";
import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { windowFlaw } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, played, refused, type PlayerPost, type Verdict } from "../../engine/move.ts";
import { isSecret } from "../../engine/sight.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { DAY, duration, sayLength, type Duration } from "../../english/durations.ts";
import { joinWords } from "../../english/inflection.ts";
import { listOf, oneOf, optional, rest, type Parser } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { MAY, THEIR } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { checkTest } from "../../language/check/statements.ts";
import { sayCondition } from "../../language/print/conditions.ts";
import { conditionSchema } from "../../language/syntax/expressions.ts";
import { natureOf, player } from "../../language/terms.ts";
import { sayBallot, type Ballot } from "../ballots/ballot.ts";
import { aboutVotes } from "../ballots/secrecy.ts";
import { knownTarget, resolveTarget, type Target } from "../ballots/targets.ts";
import { isWayOut } from "../ballots/way-out.ts";
import { portion, sumOf, type Portion } from "../../world/holdings/portions.ts";
import { saySum, sum, type Sum } from "../../world/state/sums.ts";
import { needing, wield } from "../../world/restrictions/powers.ts";
import { aboutThing, barToParting } from "../../world/things/give.ts";
import { pointedAt, pointer, type Pointer } from "../../world/in-view/pointing.ts";
import { labelOf } from "../../world/state/things.ts";
import {
  deals,
  NOTHING,
  offerMade,
  sayOffer,
  sightBesides,
  topicOfOffer,
  type Goods,
  type Offer,
  type Terms,
} from "./offer.ts";
import { isSound, standing } from "./settle.ts";

export const MOST_OFFERS = 50;
const OFFER_TIME = 7 * DAY;

type Item = { sum: Portion } | { thing: Pointer };

const items: Parser<Item[]> = listOf(
  oneOf<Item>(
    portion.map((one) => ({ sum: one })),
    pointer.map((thing) => ({ thing })),
  ),
  and,
).shared();
const partner = oneOf<{ to: string | null }>(
  player.map((to) => ({ to })),
  phrase`anyone|anybody`.as({ to: null }),
);

function goodsOf(
  game: Game,
  written: readonly Item[],
  viewer: string,
  owner: string | null,
): Goods | Verdict {
  const goods: Goods = { sums: [], things: [] };
  for (const item of written) {
    if ("sum" in item) {
      const amount = sumOf(game, viewer, item.sum);
      if (isVerdict(amount)) return amount;
      goods.sums.push(amount);
    } else {
      const fits = (id: string): boolean => !goods.things.includes(id);
      const thing = pointedAt(game, item.thing, { viewer, owner: owner ?? "", fits });
      if (typeof thing !== "string") return thing;
      const bar = fits(thing)
        ? owner !== null && barToParting(game, owner, thing)
        : refused("You cannot name a thing twice.");
      if (bar) return bar;
      goods.things.push(thing);
    }
  }
  return goods;
}

function sayGoods(game: Game, { sums, things }: Goods): string {
  return joinWords([...sums.map(saySum), ...things.map((thing) => labelOf(game, thing))]);
}

/** The power that an offer on these terms takes. A paid vote has a sentence of its own. */
export function powerFor({ kind }: Terms): string | null {
  return { swap: "deal", loan: "loan", result: "bet", forecast: "bet", vote: null }[kind];
}

function post(
  play: Play,
  draft: Pick<Offer, "from" | "to" | "gives" | "wants" | "terms" | "words">,
  given: number | null = null,
): Verdict {
  const { offers, pledges, nextNumber: number } = play.get(deals);
  const { from, to, gives, wants, terms } = draft;
  const move = powerFor(terms);
  const right = move === null ? { rule: given } : wield(play, { player: from, move, partner: to });
  if (isVerdict(right)) return right;
  const things = [...gives.things, ...wants.things].map((holder) => ({ holder }));
  const isHidden = isSecret(play.law, things);
  if (to === from || (isHidden && to === null)) return refused("Name another player to make the offer to.");
  if ([...gives.sums, ...wants.sums].some(({ count }) => count < 1 || amountFlaw(count)))
    return refused("An amount is from 1 to 1,000,000,000.");
  if ([...offers.values(), ...pledges.values()].filter((other) => other.from === from).length >= MOST_OFFERS)
    return refused(
      `You have ${MOST_OFFERS} offers open or unsettled, which is the limit. Withdraw one first.`,
    );
  const offer = { ...draft, number, isSecret: isHidden, rule: right.rule };
  play.record(offerMade, offer, right.rule);
  const window = standing.open(play, String(number), OFFER_TIME);
  play.notify(sightBesides(play, offer, from), {
    topic: topicOfOffer(offer),
    subject: `Offer ${number}, from ${from}`,
    windows: [window],
    blocks: [
      `${sayOffer(offer)}.`,
      `To take it, write "I accept offer ${number}." ${standing.sayDeadline(play, String(number))}.`,
    ],
  });
  return played(
    `That is offer ${number}. Until it is accepted, you can write "I withdraw offer ${number}."`,
    null,
    topicOfOffer(offer),
  );
}

function lengthFor(game: Game, length: Duration): number | Verdict {
  const flaw = windowFlaw(length, game.law);
  return flaw ? refused(`That cannot be, since ${flaw}.`) : game.law.lengthOf(length);
}

export const offerSwap = defineMove<{ to: string | null; gives: Item[]; wants: Item[] }>({
  name: "offer",
  wording: {
    purpose: "offer a swap",
    examples: ["I offer Bo 3 points for 1 hat."],
    ...needing("deal", "I offer <player or anyone> <goods> for <goods>."),
    says: oneOf(
      phrase`offer ${partner} ${items} (for|in (exchange|return) for) ${items}`,
      phrase`offer ${items} to ${partner} (for|in (exchange|return) for) ${items}`.map(
        ([gives, to, wants]) => [to, gives, wants] as const,
      ),
    ).map(([{ to }, gives, wants]) => ({ to, gives, wants })),
    resembles: phrase`${beginning("offer")} ${oneOf<unknown>(partner, portion)}`,
    isRepeatable: true,
  },
  about: (game, move) =>
    move
      ? move.gives.map((item) => ("thing" in item ? aboutThing(game, item.thing) : []))
      : game.law.namesOf("sort").filter((sort) => natureOf(game.law.vocabulary, sort) === "thing"),
  decide(play, { to, ...move }, { player: from }) {
    const gives = goodsOf(play, move.gives, from, from);
    if (isVerdict(gives)) return gives;
    const wants = goodsOf(play, move.wants, from, to);
    if (isVerdict(wants)) return wants;
    return post(play, {
      from,
      to,
      gives,
      wants,
      terms: { kind: "swap" },
      words: `${sayGoods(play, gives)} for ${sayGoods(play, wants)}`,
    });
  },
});

function only(one: Sum): Goods {
  return { sums: [one], things: [] };
}

export const offerLoan = defineMove({
  name: "offer-loan",
  wording: {
    purpose: "offer a loan",
    examples: ["I offer to lend Bo 10 points for 12 points in 7 days."],
    ...needing("loan", "I offer to lend <player> <amount> for <amount> in <time>."),
    says: phrase`(offer [to lend]|lend) ${partner} ${portion} [now] for ${sum} [back] (in|after) ${duration}`.map(
      ([{ to }, lent, owed, time]) => ({ to, lent, owed, time }),
    ),
    resembles: beginning("[offer to] lend"),
  },
  decide(play, { to, lent: meant, owed, time }, { player: from }) {
    const lent = sumOf(play, from, meant);
    if (isVerdict(lent)) return lent;
    const length = lengthFor(play, time);
    if (typeof length !== "number") return length;
    const words = `a loan of ${saySum(lent)}, for ${saySum(owed)} in ${sayLength(length)}`;
    return post(play, {
      from,
      to,
      gives: only(lent),
      wants: only(owed),
      terms: { kind: "loan", length },
      words,
    });
  },
});

type Claim = { target: Target; passes: boolean } | { time: Duration; text: string };

function ballotIn(game: Game, target: Target, mail: PlayerPost): Ballot | Verdict {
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
    return post(play, {
      from: mail.player,
      to,
      gives: only(stake),
      wants: only(against),
      terms: bet.terms,
      words,
    });
  },
});

const BUYER = "((a|any) player|players|anyone)";

const PROPONENT = "(a|the|an) (proponent|author|proposer) [of a proposal]";

const OFFERS = `${MAY} offer [another player|other players|someone]`;

const FOR_A_VOTE = `(to vote [in] a (certain|given) way|for (votes|a vote|(${THEIR}) votes?)) [on it]`;

export const voteBuying = defineSetting({
  name: "vote-buying",
  slots: { resource: slot.orNull(slot.resource, "payment"), isOwnOnly: slot.flag("", " on it") },
  wordings: ["{resource}", "(payment|to pay [another player])"].flatMap((price) => [
    `${BUYER} ${OFFERS} ${price} ${FOR_A_VOTE}`,
    [`${PROPONENT} ${OFFERS} ${price} ${FOR_A_VOTE}`, { isOwnOnly: true }] as const,
  ]),
  examples: ["A proponent may offer another player points to vote a certain way."],
  says: (said, { isOwnOnly }) =>
    `${isOwnOnly ? "A proposal's proponent" : "A player"} may offer ${said.resource} for a vote${said.isOwnOnly}. The bot holds that once the offer is accepted, and pays it at the close if the vote was so cast.`,
  addsUp: true,
});

export const offerForVote = defineMove({
  name: "offer-for-vote",
  wording: {
    purpose: "offer to pay for a vote",
    examples: ["I offer Bo 3 points to vote for #3."],
    rank: "optional",
    usage: ({ law }) =>
      law.all(voteBuying).length > 0
        ? ["I offer <player> <amount> to vote <for or against> <#proposal>."]
        : [],
    says: phrase`offer ${partner} ${portion} to ${choice({ for: "vote for", against: "vote against", abstain: "abstain" })} [on] ${knownTarget}`.map(
      ([{ to }, price, wanted, target]) => ({ to, price, wanted, target }),
    ),
  },
  decide(play, { to, price: meant, wanted, target }, mail) {
    const price = sumOf(play, mail.player, meant);
    if (isVerdict(price)) return price;
    const ballot = ballotIn(play, target, mail);
    if (isVerdict(ballot)) return ballot;
    const stated = play.law.all(voteBuying);
    const right = stated.find(
      ({ value }) =>
        (value.resource ?? price.resource) === price.resource &&
        (!value.isOwnOnly || ballot.mover === mail.player),
    );
    if (!right)
      return stated[0]
        ? refused(`The rules allow only this. ${play.law.says(stated[0].clause)}`, stated[0])
        : refused("No rule lets a player pay for a vote. You could propose one.");
    if (isSecret(play.law, aboutVotes(play, ballot)))
      return refused("That vote is secret, and paying for it would give it away.");
    const words = `${saySum(price)} to ${wanted === "abstain" ? "abstain on" : `vote ${wanted}`} ${sayBallot(ballot)}`;
    const terms = { kind: "vote", ballot: ballot.id, choice: wanted } as const;
    return post(
      play,
      { from: mail.player, to, gives: only(price), wants: NOTHING, terms, words },
      right.rule,
    );
  },
});

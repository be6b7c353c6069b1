/** Offering to pay for a vote, and the sentence that allows it. */

import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { isVerdict, refused } from "../../engine/move.ts";
import { isSecret } from "../../engine/sight.ts";
import { defineMove } from "../../engine/wording.ts";
import { choice, phrase } from "../../english/phrase.ts";
import { MAY, THEIR } from "../../english/words.ts";
import { sayBallot } from "../ballots/ballot.ts";
import { aboutVotes } from "../ballots/secrecy.ts";
import { knownTarget } from "../ballots/targets.ts";
import { portion, sumOf } from "../../world/holdings/portions.ts";
import { saySum } from "../../world/state/sums.ts";
import { NOTHING } from "./offer.ts";
import { ballotIn } from "./bets.ts";
import { only, partner, postOffer } from "./make.ts";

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
    return postOffer(
      play,
      { from: mail.player, to, gives: only(price), wants: NOTHING, terms, words },
      right.rule,
    );
  },
});

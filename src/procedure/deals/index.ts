import { list, type Block } from "../../engine/document.ts";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, type Play } from "../../engine/play.ts";
import {
  isVerdict,
  played,
  refused,
  unclear,
  type PlayerPost,
  type Post,
  type Verdict,
} from "../../engine/move.ts";
import { maySee } from "../../engine/sight.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { playerLeft } from "../../engine/roster.ts";
import { digits } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { player as anyPlayer } from "../../language/terms.ts";
import { ballotClosed, ballotReworded } from "../ballots/ballot.ts";
import { powerOf } from "../../world/restrictions/powers.ts";
import { offerBet } from "./bets.ts";
import { offerLoan, offerSwap, powerFor } from "./make.ts";
import {
  dealEnded,
  deals,
  offerAccepted,
  offerMade,
  sayOffer,
  sightBesides,
  topicOfOffer,
  type Offer,
} from "./offer.ts";
import { offerForVote, voteBuying } from "./paid-votes.ts";
import { endDeal, falling, settleOnBallot, standing, strike } from "./settle.ts";

/** Its number, who made it, or neither, for the one that the thread is about. */
type Meant = number | string | undefined;

const whichOffer: Parser<{ meant: Meant }> = oneOf<Meant>(
  around("offer [#]", digits),
  around("", anyPlayer, "'s offer"),
  phrase`(the|this|that|your|my) offer`.as(undefined),
).map((meant) => ({ meant }));

export function offerInThread({ topic, subject, isReply }: Post): number | undefined {
  const found = /^offer:(\d+)$/.exec(topic ?? "") ?? (isReply ? /^Offer (\d{1,9})\b/.exec(subject) : null);
  return found ? Number(found[1]) : undefined;
}

function offersMeant(game: Game, meant: Meant, post: Post): Offer[] {
  const which = meant ?? offerInThread(post);
  return [...game.get(deals).offers.values()].filter((offer) => {
    const { number, from, to } = offer;
    // An offer that is named by its number is refused with the reason, unless it is another's secret.
    const isKnown =
      (which === number && maySee(game, null, offer)) ||
      to === null ||
      [from, to].includes(post.player ?? "");
    return isKnown && (which === undefined || which === number || which === from);
  });
}

/** Of several, only the player's own can be withdrawn, and only another's accepted or declined. */
function likeliest(game: Game, { verb, meant }: { verb: string; meant: Meant }, post: Post): Offer[] {
  const all = offersMeant(game, meant, post);
  return all.length > 1 ? all.filter(({ from }) => (from === post.player) === (verb === "withdraw")) : all;
}

function accept(play: Play, offer: Offer, player: string): Verdict {
  const { number, from, terms } = offer;
  const move = powerFor(terms);
  for (const [one, partner] of move === null
    ? []
    : ([
        [player, from],
        [from, player],
      ] as const)) {
    const right = powerOf(play, { player: one, move: move ?? "", partner });
    if (isVerdict(right))
      return one === player ? right : refused(`The rules do not now let ${from} make that deal with you.`);
  }
  const news = `${player} accepts ${from}'s offer ${number}: ${offer.words}.`;
  standing.close(play, String(number));
  play.record(offerAccepted, { number, by: player, news }, offer.rule);
  const bar = strike(play, { ...offer, to: player });
  const sight = sightBesides(play, offer, player);
  if (sight) play.disclose(sight, news);
  else play.announce({ topic: topicOfOffer(offer), subject: `Offer ${number} is accepted`, blocks: [news] });
  return bar ?? played(`You accepted offer ${number}.`, null, topicOfOffer(offer));
}

function answerTo(
  play: Play,
  offer: Offer,
  verb: "accept" | "decline" | "withdraw",
  { player }: PlayerPost,
): Verdict {
  const { number, from, to } = offer;
  const isTheirs = {
    accept: player !== from && (to ?? player) === player,
    decline: to === player,
    withdraw: from === player,
  }[verb];
  if (!isTheirs)
    return refused(`Offer ${number} is from ${from} to ${to ?? "anyone"}, so you cannot ${verb} it.`);
  if (verb === "accept") return accept(play, offer, player);
  const news = endDeal(play, offer, `is ${verb === "decline" ? "declined" : "withdrawn"} by ${player}`);
  play.disclose(sightBesides(play, offer, player) ?? [], news);
  return played(news, news, topicOfOffer(offer));
}

const answer = defineMove({
  name: "answer-offer",
  wording: {
    purpose: "take up an offer, or end it",
    examples: ["I accept offer 1.", "I withdraw offer 1."],
    rank: "optional",
    usage: (game) =>
      game.get(deals).offers.size > 0
        ? ["I accept offer <number>.", "I decline offer <number>.", "I withdraw offer <number>."]
        : [],
    says: phrase`${choice({ accept: "accept|take", decline: "decline|refuse|reject", withdraw: "withdraw|cancel|retract" })} ${whichOffer}`.map(
      ([verb, { meant }]) => ({ verb, meant }),
    ),
    resembles: beginning("(accept|decline) [the|this|that|your] offer"),
  },
  about: (game, move, post) => (move ? likeliest(game, move, post) : offersMeant(game, undefined, post)),
  decide(play, { verb, meant }, post) {
    const [offer, second] = likeliest(play, { verb, meant }, post);
    if (!offer) return refused('No such offer is open. Write "status" to see what is.');
    return second
      ? unclear(`Say which offer by its number, as in "I ${verb} offer ${offer.number}."`)
      : answerTo(play, offer, verb, post);
  },
});

const dealing = defineOccasion({
  name: "deal",
  on: offerAccepted,
  examples: ["Whenever a player accepts an offer, they gain 1 point."],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  does: plainly("accepts? (an offer|a deal)"),
  says: () => "a player accepts an offer",
  cast: ({ by, isSecret }) => (isSecret ? null : { player: [by] }),
});

function lapseOffers(play: Play, isMoot: (offer: Offer) => boolean, since: string): void {
  for (const offer of [...play.get(deals).offers.values()].filter(isMoot))
    endDeal(play, offer, `has lapsed, since ${since}`);
}

function sayOpen(game: Game): Block[] {
  const { offers, pledges } = game.get(deals);
  const due = ({ terms, number }: Offer): string =>
    "length" in terms ? `, due ${falling.sayDeadline(game, String(number))}` : "";
  return [
    ...[...offers.values()]
      .filter((offer) => maySee(game, null, offer))
      .map((offer) =>
        calling(`${sayOffer(offer)}. Accept ${standing.sayDeadline(game, String(offer.number))}.`),
      ),
    ...list([...pledges.values()].map((pledge) => `${sayOffer(pledge)}. Accepted${due(pledge)}.`)),
  ];
}

const power = { isPower: true, link: "with", moves: [] };

export const dealsMechanic: Mechanic = {
  name: "Deals, loans and bets",
  clauses: [voteBuying],
  moves: [offerSwap, offerLoan, offerBet, offerForVote, answer],
  exports: {
    occasions: [dealing],
    deeds: [
      { name: "answer-offer", says: "answer an offer", pattern: "answer offers", moves: [answer] },
      {
        ...power,
        name: "deal",
        says: "make deals",
        pattern: "make a deal|(swap|offer a swap of) [any] goods",
        doing: "making deals",
      },
      { ...power, name: "loan", says: "make loans", pattern: "make a loan", doing: "making loans" },
      { ...power, name: "bet", says: "make bets", pattern: "make a bet", doing: "making bets" },
    ],
  },
  events: [offerMade, offerAccepted, dealEnded],
  windows: [standing, falling],
  reactions: [
    on(ballotClosed, settleOnBallot),
    on(ballotReworded, (play, { id }) =>
      lapseOffers(play, ({ terms }) => "ballot" in terms && terms.ballot === id, "the proposal was revised"),
    ),
    on(playerLeft, (play, { player }) =>
      lapseOffers(play, ({ from, to }) => from === player || to === player, `${player} has left`),
    ),
  ],
  hooks: [
    dutiesHook((game, player) => {
      const { offers, pledges } = game.get(deals);
      return [
        ...[...offers.values()].flatMap(({ to, from, number }) =>
          to === player
            ? [`Accept or decline ${from}'s offer ${number} ${standing.sayDeadline(game, String(number))}.`]
            : [],
        ),
        ...[...pledges.values()].flatMap((pledge) =>
          pledge.to === player && pledge.terms.kind === "loan"
            ? [
                `Have the means to repay this ${falling.sayDeadline(game, String(pledge.number))}: ${sayOffer(pledge)}.`,
              ]
            : [],
        ),
      ];
    }),
    agendaHook((game) => sayOpen(game)),
  ],
};

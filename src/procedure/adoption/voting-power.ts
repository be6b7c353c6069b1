/** How many votes each player has on a proposal, and who can stop one. */

import type { Game } from "../../engine/game.ts";
import { defineSetting, type Slot } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { isVerdict, played, refused, type PlayerPost, type Verdict } from "../../engine/move.ts";
import { shown } from "../../engine/sight.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { capitalise, quantity, withArticle } from "../../english/inflection.ts";
import { count } from "../../english/numbers.ts";
import { optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { checkKept } from "../../language/check/expressions.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { sayValue } from "../../language/print/expressions.ts";
import { ofMove } from "../../language/print/statements.ts";
import { isOneOf, valueOf } from "../../language/run/evaluate.ts";
import { kept } from "../../language/run/fraction.ts";
import { orElse } from "../../language/run/scene.ts";
import { EVERYONE, literal } from "../../language/syntax/build.ts";
import { valueSchema, type Value } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";
import { natureOf, sort } from "../../language/terms.ts";
import { workedOut } from "../../world/scene/settings.ts";
import { attributeOf } from "../../world/state/attributes.ts";
import {
  isOpen,
  sayBallot,
  topicOf,
  votesBought,
  type OpenBallot,
  type Procedure,
} from "../ballots/ballot.ts";
import { closeBallot } from "../ballots/lifecycle.ts";
import { knownTarget, resolveTarget, target, type Target } from "../ballots/targets.ts";
import { barToVoting } from "../ballots/vote.ts";
import { by, preferringExceptions } from "../../world/scene/rights.ts";
import { contextOf } from "../../world/scene/scene.ts";
import { needing, wield } from "../../world/restrictions/powers.ts";
import { labelOf, thingsOf } from "../../world/state/things.ts";

const MOST_VOTES = 1e9;
const ON_ONE = "[on (a|each|every|any) proposal|on proposals]";

const HAS = "{who} [always] (has|have|gets?|casts?) [exactly]";

const someVotes = slot.count("vote");

const asValue = (many: slot.Count): Value => (typeof many === "number" ? literal(many) : many);

/** It is stored as a value even where it is a plain number, and an extra one may be below 0. */
const worth: Slot<Value> = {
  type: "count",
  schema: valueSchema,
  reads: (grammar, gap) => someVotes.reads(grammar, gap).map(asValue),
  check: checkKept,
  says: (votes, voice) =>
    votes.kind === "number"
      ? quantity(votes.number, "vote")
      : `votes equal to ${sayValue(votes, ofMove(voice))}`,
  work: (votes) => votes,
};

export const weight = defineSetting({
  name: "vote-weight",
  slots: { who: slot.players, votes: worth, isExtra: slot.flag() },
  wordings: [
    `${HAS} {votes [free] votes? ${ON_ONE}} ${ON_ONE}`,
    [`${HAS} {votes (extra|additional|more) votes? ${ON_ONE}} ${ON_ONE}`, { isExtra: true }],
  ],
  examples: [
    "Each player has 1 vote on a proposal, plus 1 for each hat they hold.",
    "The Treasurer has an extra vote on proposals.",
  ],
  says: ({ who, votes }, { isExtra }) =>
    `On a proposal, ${who} has ${isExtra ? votes.replace("vote", "extra vote") : votes}, as things stand when its vote opens. A share of the players is then of their votes.`,
  key: ({ who, votes, isExtra }) => JSON.stringify([who, isExtra && votes]),
});

export const blocVoting = defineSetting({
  name: "bloc-voting",
  slots: { sort: slot.name("sort", sort.one, withArticle), votes: someVotes },
  wordings: [
    `(when|whenever|if) all [[of] the members] of (a|an) {sort} votes? (alike|the same way) ${ON_ONE} (the|that) {sort} casts {votes (more|extra|additional) votes?} [the same way]`,
  ],
  means: (values, vocabulary) => (natureOf(vocabulary, values.sort) === "team" ? values : null),
  examples: ["When all of a team votes alike, the team casts one more vote the same way."],
  says: "If all the voters in {sort} vote for a proposal, or all against, it casts {votes} more that way.",
  flaw: ({ votes }) => amountFlaw(Number(votes)),
  per: ["sort"],
});

/** A weight that cannot be worked out does not hold. */
export function weighing(game: Game, electorate: readonly string[]): Pick<Procedure, "weights" | "blocs"> {
  const { law } = game;
  const sources = new Set<string>();
  const of = electorate.map((voter): [string, number] => {
    const context = contextOf(game, by(voter));
    const own = law
      .all(weight)
      .filter(({ value }) => orElse(false, () => isOneOf(voter, value.who, context)));
    const [base] = preferringExceptions(
      law,
      own.filter(({ value }) => !value.isExtra),
      ({ value }) => !isSame(value.who, EVERYONE),
    ).toSorted((a, b) => (law.outranks(a, b) ? -1 : 1));
    const parts = [...(base ? [base] : []), ...own.filter(({ value }) => value.isExtra)];
    const total = parts.reduce(
      (sum, { value, source }) => {
        const exact = orElse(null, () => valueOf(value.votes, context));
        sources.add(source);
        return sum + (exact ? kept(exact) : Number(!value.isExtra));
      },
      base ? 0 : 1,
    );
    return [voter, Math.max(0, Math.min(MOST_VOTES, total))];
  });
  const blocs = workedOut(game, blocVoting)
    .flatMap(({ value }) =>
      (shown(law, value.sort, thingsOf(game, value.sort)) ?? []).map((team) => ({
        name: capitalise(labelOf(game, team)),
        members: electorate.filter((voter) => attributeOf(game, voter, value.sort) === team),
        votes: value.votes,
      })),
    )
    .filter(({ members }) => members.length > 0);
  return {
    ...(of.some(([, votes]) => votes !== 1) && { weights: { of, source: [...sources].join(" and ") } }),
    ...(blocs.length > 0 && { blocs }),
  };
}

function inVoting(game: Game, named: Target, post: PlayerPost): OpenBallot | Verdict {
  const ballot = resolveTarget(game, named, post, (one) => one.noun === "Proposal" && isOpen(one));
  if (isVerdict(ballot)) return ballot;
  if (ballot.noun !== "Proposal") return refused(`That is for proposals, and not for ${sayBallot(ballot)}.`);
  return isOpen(ballot)
    ? ballot
    : refused(`That is done during the vote, and ${sayBallot(ballot)} is still on the table.`);
}

export const veto = defineMove({
  name: "veto",
  wording: {
    purpose: "veto a proposal",
    examples: ["I veto Hats."],
    ...needing("veto", "I veto <proposal>."),
    says: around("veto", optional(target)).map((named) => ({ named: named?.target ?? null })),
    resembles: beginning("veto"),
  },
  decide(play, { named }, post) {
    const right = wield(play, { player: post.player, move: "veto" });
    if (isVerdict(right)) return right;
    const ballot = inVoting(play, named, post);
    if (isVerdict(ballot)) return ballot;
    const explanation = `${post.player} vetoed it (${right.source}), so it lapses with no penalty.`;
    closeBallot(play, ballot, { outcome: "lapsed", explanation });
    return played(`You vetoed ${sayBallot(ballot)}.`, null, topicOf(ballot));
  },
});

export const buyVotes = defineMove({
  name: "buy-votes",
  wording: {
    purpose: "buy more votes on a proposal",
    examples: ["I buy 2 votes on #3."],
    ...needing("buy-votes", "I buy <number> votes on <proposal>."),
    says: phrase`buy ${count} [extra|more|additional] votes? ${optional(around("on", knownTarget))}`.map(
      ([votes, named = null]) => ({ votes, named }),
    ),
  },
  decide(play, { votes, named }, post) {
    const [ballot, { player }] = [inVoting(play, named, post), post];
    if (isVerdict(ballot)) return ballot;
    if (votes < 1 || amountFlaw(votes)) return refused("An amount is from 1 to 1,000,000,000.");
    const right = barToVoting(play, ballot, player) ?? wield(play, { player, move: "buy-votes" }, votes);
    if (isVerdict(right)) return right;
    play.record(votesBought, { id: ballot.id, player, votes, source: right.source }, right.rule);
    const what = `${quantity(votes, "more vote")} on ${sayBallot(ballot)}.`;
    return played(
      `You bought ${what} All of yours are cast together, however you vote.`,
      `${player} buys ${what}`,
      topicOf(ballot),
    );
  },
});

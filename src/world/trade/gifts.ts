import { z } from "zod";
import { defineOccasion, definePast } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement, voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { defineEvent } from "../../engine/state.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { plural } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { listOf, oneOf, optional, rest, token } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { fund, fundName } from "../../language/grammar/names.ts";
import { GIVE } from "../../language/grammar/permissions.ts";
import { sayTarget } from "../../language/print/statements.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { accountOf, under, type Account, type Bindings } from "../../language/run/scene.ts";
import { DOER, TARGET } from "../../language/syntax/build.ts";
import { PAYMENT } from "../../language/syntax/effects.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { isSame, type Member } from "../../language/syntax/union.ts";
import { isKindOf, player, resource as anyResource } from "../../language/terms.ts";
import { spendAllowance } from "../allowances/index.ts";
import { charge, deliver, tooPoor } from "../holdings/payments.ts";
import { notePayment } from "../holdings/handovers.ts";
import { portion, sumOf, type Portion } from "../holdings/portions.ts";
import { saySum, sum, sumSchema, type Sum } from "../state/sums.ts";
import { entitling } from "../scene/rights.ts";
import { contextOf } from "../scene/scene.ts";
import { sayGuide } from "../restrictions/exercise.ts";
import { admit, type Attempt } from "../restrictions/gate.ts";
import { exchanging } from "../holdings/flows.ts";
import { sayGoods, someItems, tooMany } from "./items.ts";
import { something } from "./purchases.ts";

type Giving = Provision<Member<Statement, "giving">>;
export type Recipient = Extract<Account, { kind: "player" | "fund" }>;

export const giving = defineStatement("giving", {
  examples: [
    "Players may give Doubloons to each other.",
    "Hats are transferable.",
    "A player may donate an amount of points to the Poor Box.",
  ],
});

export const given = defineEvent({
  name: "given",
  schema: z.object({ from: z.string(), to: z.string(), gift: sumSchema }),
});
export const donated = defineEvent({
  name: "donated",
  schema: z.object({ from: z.string(), fund: z.string(), gift: sumSchema }),
});

const forWhat = optional(
  around("(for|because|as|:)", rest).where((text) => !/\b(if|unless|when|once|provided)\b/i.test(text)),
);
export const recipient = oneOf<Recipient>(
  player.map((name) => ({ kind: "player", player: name })),
  fund,
);

/** "Pass" and "hand" give too, unless a rule has made a move of them. */
export const giveVerb = oneOf<unknown>(
  phrase`${GIVE}`,
  choice({ pass: "pass", hand: "hand" }).map((verb, { vocabulary }) =>
    vocabulary.namesOf("action").some((name) => name.split(" ")[0] === verb) ? null : verb,
  ),
).as(true);

const recipients = listOf(recipient, and);
const gifts = oneOf<{ to: Recipient; gift: Portion }[]>(
  phrase`[to] ${recipient} ${listOf(portion, and)}`.map(([to, sums]) => sums.map((gift) => ({ to, gift }))),
  phrase`${listOf(portion, and)} [from (me|my (account|balance|holdings))] (to|in|into) ${recipient}`.map(
    ([sums, to]) => sums.map((gift) => ({ to, gift })),
  ),
  oneOf(
    phrase`${recipients} ${sum} each`,
    phrase`${sum} (each to|to each of) ${recipients}`.map(([gift, all]): [Recipient[], Sum] => [all, gift]),
  ).map(([all, gift]) => all.map((to) => ({ to, gift }))),
);

function ways({ law }: Game): { right: Giving; name: string; wording: string }[] {
  return law.all(giving).flatMap((right) =>
    right.value.resources
      .filter((name) => law.defines("resource", name))
      .map((name) => {
        const { to } = right.value;
        return {
          right,
          name,
          wording:
            to.kind === "fund"
              ? `I donate 3 ${plural(name)} to the ${to.fund}.`
              : `I give <player> 3 ${plural(name)}.`,
        };
      }),
  );
}

function reaches(game: Game, right: Giving, to: Recipient, bindings: Bindings): boolean {
  const allowed = right.value.to;
  if (allowed.kind === "fund" || to.kind === "fund") return isSame(allowed, to);
  return under(right, () => isOneOf(to.player, allowed, contextOf(game, bindings)));
}

export function sayRecipient(to: Recipient): string {
  return to.kind === "fund" ? `the ${to.fund}` : to.player;
}

/** Passes a gift through the gate, and counts it. The resource of a gift may be a sort of thing. */
export function rightToGive(play: Play, from: string, to: Recipient, gift: Sum): Giving | Verdict {
  const name = sayRecipient(to);
  const deed = `give ${plural(gift.resource)}${to.kind === "fund" ? ` to ${name}` : ""}`;
  const attempt = givingAttempt(from, to, gift);
  const stated = play.law
    .all(giving)
    .filter(({ value }) => value.resources.some((one) => isKindOf(play.law.vocabulary, gift.resource, one)));
  const apt = stated.filter((right) => reaches(play, right, to, attempt.bindings));
  if (stated[0] && apt.length === 0)
    return refused(
      `The rules let ${plural(gift.resource)} be given only to ${sayTarget(stated[0].value.to, voiceOf(play.law))}.`,
      stated[0],
    );
  const rights = entitling(play, attempt.bindings, apt, deed);
  if (isVerdict(rights)) return rights;
  const right = rights.find(({ value }) => !value.limit) ?? rights[0];
  if (name === from || gift.count < 1 || amountFlaw(gift.count))
    return refused("A gift is from 1 to 1,000,000,000 of something, to another player.");
  const use = { player: from, what: deed, about: gift.resource };
  return admit(play, attempt, right) ?? spendAllowance(play, use, right.value.limit, right) ?? right;
}

export function givingAttempt(from: string, to: Recipient, { resource, count }: Sum): Attempt {
  const roles = { [DOER]: [from], [TARGET]: to.kind === "player" ? [to.player] : [] };
  return {
    player: from,
    deed: { kind: "give", resource, to: null },
    bindings: { roles, amounts: [count] },
    to,
  };
}

export const give = defineMove<{ to: Recipient; gift: Portion }>({
  name: "give",
  wording: {
    purpose: "give to another player, or to a fund",
    examples: ["I give Bo 3 Doubloons.", "I donate 4 points to the Poor Box."],
    usage: (game) => ways(game).map(({ wording }) => wording),
    guide: (game) =>
      ways(game).map(({ right, name, wording }) =>
        sayGuide(game, wording, right, null, { kind: "give", resource: name, to: null }),
      ),
    says: phrase`${oneOf<unknown>(giveVerb, phrase`put`)} [:] ${listOf(gifts, and)} ${forWhat}`.map(
      ([, lists]) => lists.flat(),
    ),
    isEveryday: true,
    isRepeatable: true,
    names: ({ to }) => (to.kind === "player" ? { player: to.player } : {}),
    resembles: oneOf<unknown>(
      phrase`${oneOf<unknown>(beginning(`[will|'ll] (${GIVE})`), phrase`giving`)} ${optional(token((word) => word))} ${oneOf<unknown>(digits, portion)}`,
      phrase`${beginning("pass|hand")} [the|my] ${anyResource} to`,
    ),
  },
  decide(play, { to, gift: meant }, { player: from }) {
    const gift = sumOf(play, from, meant);
    if (isVerdict(gift)) return gift;
    const name = sayRecipient(to);
    const right = rightToGive(play, from, to, gift);
    if (isVerdict(right)) return right;
    const { rule } = right;
    const bar =
      tooPoor(play, from, gift) ??
      tooMany(play, to.kind === "fund" ? "donation" : "gift", gift) ??
      (to.kind === "player" ? tooMany(play, PAYMENT, gift) : null) ??
      exchanging(play, () => {
        charge(play, accountOf(from), gift, { reason: `gift to ${name}`, rule });
        return deliver(play, to, gift, { reason: `gift from ${from}`, rule }, from);
      });
    if (bar) return bar;
    if (to.kind === "fund") play.record(donated, { from, fund: to.fund, gift }, rule);
    else play.record(given, { from, to: to.player, gift }, rule);
    notePayment(play, accountOf(from), to, gift);
    return played(`You gave ${name} ${saySum(gift)}.`, `${from} gives ${name} ${saySum(gift)}.`);
  },
});

const giver = { says: "the giver", pattern: "the (sender|donor)" };

export const giftGiving = defineOccasion({
  name: "gift",
  on: given,
  examples: ["Whenever a player gives Doubloons to another player, the giver gains 1 point."],
  roles: { giver, receiver: { says: "the receiver", pattern: "the recipient" } },
  actor: "giver",
  others: ["receiver"],
  links: ["to"],
  hasAmount: true,
  does: oneOf(around("gives?", someItems, "[away]"), phrase`(makes?|gives?) a gift`.as({})),
  says: (particulars) => `a player gives ${sayGoods(particulars)} to another player`,
  cast: ({ from, to, gift }, { resource = gift.resource }) =>
    resource === gift.resource ? { giver: [from], receiver: [to] } : null,
  gives: ({ gift }) => ({ amounts: [gift.count] }),
  tells: ({ from, to, gift }) => `${from} gives ${to} ${saySum(gift)}`,
});

const goods = optional(around("[an amount of]", someItems));

export const donation = defineOccasion({
  name: "donation",
  on: donated,
  examples: ["Whenever a player donates points to the Poor Box, they gain 1 hat."],
  roles: { giver },
  actor: "giver",
  hasAmount: true,
  does: oneOf<Particulars>(
    phrase`(donates?|gives?|pays?) ${goods} (to|into) ${fundName}`.map(([what, name]) => ({
      ...what,
      fund: name,
    })),
    around("donates?", goods).map((what) => what ?? {}),
  ),
  says: (particulars) =>
    `a player donates ${sayGoods(particulars)}${particulars.fund === undefined ? "" : ` to the ${particulars.fund}`}`,
  cast: ({ from, fund: name, gift }, { resource = gift.resource, fund: wanted = name }) =>
    resource === gift.resource && wanted === name ? { giver: [from] } : null,
  gives: ({ gift }) => ({ amounts: [gift.count] }),
  tells: ({ from, fund: name, gift }) => `${from} gives the ${name} ${saySum(gift)}`,
});

export const gave = definePast({
  name: "gift",
  on: given,
  done: around("given", something, "[away]"),
  says: (particulars) => `given ${sayGoods(particulars)}`,
  by: ({ from, gift }, { resource = gift.resource }) => (resource === gift.resource ? from : null),
});

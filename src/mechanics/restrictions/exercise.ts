/** What every move that a sentence permits has in common: the gate, the allowance and the cost. */

import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { capitalise } from "../../language/inflection.ts";
import { targetsOf } from "../../program/check/statements.ts";
import { byName } from "../../program/natives.ts";
import { ofMove, print, sayTerms } from "../../program/print/statements.ts";
import { EVERYONE, TARGET } from "../../program/syntax/build.ts";
import type { Deed, Leave, Price } from "../../program/syntax/statements.ts";
import { isSame } from "../../program/syntax/union.ts";
import { slotsOf } from "../../program/terms.ts";
import { spendAllowance } from "../allowances/index.ts";
import { debit, tooPoor } from "../holdings/payments.ts";
import { priceIn, sayEntitled } from "../programs/rights.ts";
import { isSecretive } from "../secrets/sight.ts";
import { discounted, takePayment } from "../trade/prices.ts";
import { admit, bearsOn, limit, prohibition, yieldsTo, type Attempt } from "./gate.ts";

interface Exercise {
  /** It names the allowance, so its words must stay as they are. */
  readonly deed: string;
  readonly cost: Price | null;
  readonly purpose?: string;
  /** The sort that the cost buys, if it is a purchase. */
  readonly goods?: string | undefined;
  readonly isSecret?: boolean;
  readonly uses?: number;
}

/** Uses a right, or says why it cannot be used. */
export function exercise(
  play: Play,
  attempt: Attempt,
  right: Provision<Leave>,
  { deed, cost, purpose = deed, goods, isSecret, uses = 1 }: Exercise,
): Verdict | null {
  const { player, bindings } = attempt;
  const bar = admit(play, attempt, right);
  if (bar) return bar;
  const listed = cost && priceIn(play, cost, right, bindings);
  const price = listed && goods !== undefined ? discounted(play, player, goods, listed) : listed;
  const poverty = price && tooPoor(play, player, price);
  if (poverty && isSecretive(play.law, right)) return refused("You cannot pay for that.", right);
  const lack =
    poverty ?? spendAllowance(play, { player, what: deed, isSecret, uses }, right.value.limit, right);
  if (lack || !price) return lack;
  const reason = isSecret ? right.source : `to ${purpose.replace(/\byour\b/, "their")}, ${right.source}`;
  debit(play, player, price, { reason, rule: right.rule });
  if (goods !== undefined) takePayment(play, price);
  return null;
}

/** A line of `help`: how a move is written, for whom, on what terms, and what restricts it. */
export function sayGuide(
  { law }: Game,
  wording: string,
  right: Provision<Leave>,
  cost: Price | null,
  deed: Deed,
): string {
  const voice = voiceOf(law);
  const targets =
    deed.kind === "act"
      ? targetsOf(slotsOf(law.vocabulary, deed.action))
      : deed.kind === "give" ||
          (deed.kind === "native" && byName(exportsOf(law.registry).deeds, deed.move).link)
        ? [TARGET]
        : [];
  const who = isSame(right.value.who, EVERYONE) ? [] : [`for ${sayEntitled(right.value.who, law)}`];
  const terms = [...who, ...sayTerms(right.value, cost, ofMove(voice, targets))].join(", ") || "at any time";
  const restrictions = [
    ...law.all(prohibition).filter((ban) => !yieldsTo(law, ban, right)),
    ...law.all(limit),
  ]
    .filter(({ value }) => bearsOn(value.deed, deed))
    .map(({ value, source }) => ` ${print(value, voice).slice(0, -1)} (${source}).`);
  return `"${wording}"\n${capitalise(terms)} (${right.source}).${restrictions.join("")}`;
}

/** What every move that a sentence permits has in common: the gate, the allowance and the cost. */

import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { played, refused, type Verdict } from "../../engine/move.ts";
import { shown } from "../../engine/sight.ts";
import type { Subject } from "../../engine/subject.ts";
import type { Guide } from "../../engine/wording.ts";
import { capitalise, joinWords } from "../../english/inflection.ts";
import { targetsOf } from "../../language/check/moves.ts";
import { byName } from "../../language/natives.ts";
import { ofMove, print, sayTerms } from "../../language/print/statements.ts";
import { holds } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { EVERYONE, TARGET } from "../../language/syntax/build.ts";
import { partsOf, type Deed, type Leave, type Price } from "../../language/syntax/statements.ts";
import { isSame } from "../../language/syntax/union.ts";
import { slotsOf } from "../../language/terms.ts";
import { spendAllowance } from "../allowances/index.ts";
import { charge, tooPoorForAll } from "../holdings/payments.ts";
import { limit } from "../scene/limits.ts";
import { priceIn, sayEntitled } from "../scene/rights.ts";
import { contextOf } from "../scene/scene.ts";
import { pries } from "../secrets/prying.ts";
import { discounted, takePayment } from "../holdings/prices.ts";
import { admitBlindly, bearsOn, prohibition, yieldsTo, type Attempt } from "./gate.ts";

interface Exercise {
  /** It names the allowance, so its words must stay as they are. */
  readonly deed: string;
  readonly cost: Price | null;
  readonly purpose?: string;
  /** The sort that the cost buys, if it is a purchase. */
  readonly goods?: string | undefined;
  readonly about?: Subject;
  readonly uses?: number;
  /** The move names a player or a thing that, by a secret, it cannot be done to. */
  readonly isMisaimed?: boolean;
}

/** Uses a right, or says why it cannot be used. An attempt that fails on another's secret is paid for and told, as the move would be. */
export function exercise(
  play: Play,
  attempt: Attempt,
  right: Provision<Leave>,
  { deed, cost, purpose = deed, goods, about = [], uses = 1, isMisaimed }: Exercise,
): Verdict | null {
  const { player, bindings } = attempt;
  const { bar, foil } = admitBlindly(play, attempt, right);
  if (bar) return bar;
  const isBlind = pries(play.law, right);
  const { provided, limit: allowed } = right.value;
  const isAllowed = !isBlind || !provided || orElse(false, () => holds(provided, contextOf(play, bindings)));
  const listed = cost ? partsOf(cost).map((part) => priceIn(play, part, right, bindings)) : [];
  const prices = listed.map((price) =>
    goods === undefined ? price : discounted(play, player, goods, price),
  );
  const poverty = tooPoorForAll(play, player, prices);
  if (poverty && !isBlind)
    return shown(play.law, right, poverty) ?? refused("You cannot pay for that.", right);
  const lack = spendAllowance(play, { player, what: deed, about, uses }, allowed, right);
  if (lack) return lack;
  const theirs = purpose.replace(/\byour\b/, "their");
  for (const price of poverty ? [] : prices) {
    charge(play, { kind: "player", player }, price, {
      reason: shown(play.law, about, `to ${theirs}, ${right.source}`) ?? right.source,
      rule: right.rule,
    });
    if (goods !== undefined) takePayment(play, price);
  }
  const obstacle = foil ?? (poverty || !isAllowed || isMisaimed ? right : null);
  if (!obstacle) return null;
  const whom = joinWords(bindings.roles[TARGET] ?? []);
  return played(
    `You tried to ${`${purpose} ${whom}`.trim()}, and ${obstacle.source} stopped it. That turned on a secret, so the attempt counts as your move.`,
    `${player} tries to ${`${theirs} ${whom}`.trim()}, and ${obstacle.source} stops it.`,
  );
}

/** How a move is written, for whom, on what terms, and what restricts it. */
export function sayGuide(
  { law }: Game,
  wording: string,
  right: Provision<Leave>,
  cost: Price | null,
  deed: Deed,
): Guide {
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
  return { written: wording, terms: `${capitalise(terms)} (${right.source}).${restrictions.join("")}` };
}

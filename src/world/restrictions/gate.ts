/** The one gate through which every move passes, built-in or invented. */

import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry, Law, Provision } from "../../engine/law/law.ts";
import { defineStatement, voiceOf } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { maySee } from "../../engine/sight.ts";
import { joinWords } from "../../english/inflection.ts";
import { byName } from "../../language/natives.ts";
import { sayItems } from "../../language/print/quota.ts";
import { sayDeed, ofMove } from "../../language/print/statements.ts";
import { holds, isOneOf } from "../../language/run/evaluate.ts";
import type { Context } from "../../language/run/context.ts";
import { orElse, under, type Account, type Bindings } from "../../language/run/scene.ts";
import { about, DOER, EVERYONE, inRole, isAmong, TARGET } from "../../language/syntax/build.ts";
import type { Description } from "../../language/syntax/expressions.ts";
import type { Deed, Statement } from "../../language/syntax/statements.ts";
import { sortOf, THING } from "../../language/syntax/things.ts";
import { hasKind, isSame, type Member } from "../../language/syntax/union.ts";
import { lineageOf } from "../../language/terms.ts";
import { spendAllowance } from "../allowances/index.ts";
import { standingIn } from "../scene/deputies.ts";
import { type Limit, limit } from "../scene/limits.ts";
import { by, failingPart, preferringExceptions, sayOnlyIf, sayToDoer } from "../scene/rights.ts";
import { contextOf } from "../scene/scene.ts";
import { pries } from "../secrets/prying.ts";

type Prohibition = Member<Statement, "prohibition">;

export const prohibition = defineStatement("prohibition", {
  examples: [
    "Overdrawn players may not make proposals.",
    "A player may not give points to the Treasurer.",
    "A player may buy a hat only if they are not Cursed.",
    "Nobody may buy a hat on a Sunday.",
  ],
});

/** One use of a move. Its `deed` leaves the target or the recipient to `bindings` and `to`. */
export interface Attempt {
  readonly player: string;
  readonly deed: Deed;
  readonly bindings: Bindings;
  readonly to?: Account;
}

/** Whether a sentence about one deed bears on another, whoever that is done to. */
export function bearsOn(stated: Deed, deed: Deed): boolean {
  switch (stated.kind) {
    case "native":
      return deed.kind === "native" && deed.move === stated.move;
    case "gain":
    case "change":
      return isSame(stated, deed);
    case "trade":
      return (
        deed.kind === "trade" &&
        deed.direction === stated.direction &&
        (stated.resource ?? deed.resource) === deed.resource
      );
    case "give":
      return deed.kind === "give" && (stated.resource ?? deed.resource) === deed.resource;
    case "act":
      return deed.kind === "act" && deed.action === stated.action;
  }
}

function objectOf(deed: Deed): Member<Deed, "give">["to"] {
  if (deed.kind === "give") return deed.to;
  if (deed.kind === "native") return deed.target ?? null;
  return deed.kind === "act" ? deed.target : null;
}

function covers(
  { who, deed }: { who: Description; deed: Deed },
  attempt: Attempt,
  context: Context,
  guises: readonly Context[] = [],
): boolean {
  const isBound = [context, ...guises].every((guise) => isOneOf(attempt.player, who, guise));
  if (!bearsOn(deed, attempt.deed) || !isBound) return false;
  const object = objectOf(deed);
  if (object === null) return true;
  return object.kind === "fund"
    ? isSame(object, attempt.to)
    : (attempt.bindings.roles[sortOf(object) === undefined ? TARGET : THING] ?? []).some((name) =>
        isOneOf(name, object, context),
      );
}

function holdersIn({ value }: Entry): unknown {
  return typeof value === "object" && value !== null && "who" in value ? value.who : EVERYONE;
}

function isConditional({ value }: Entry): boolean {
  return typeof value === "object" && value !== null && "provided" in value && value.provided !== null;
}

/** Of a prohibition and a permission, the narrower is an exception to the other, and so holds whichever is older. */
export function yieldsTo(law: Law, ban: Provision<Prohibition>, grant: Entry): boolean {
  const { who, deed, provided } = ban.value;
  const isOfFewer = !isSame(who, EVERYONE) && !isSame(who, holdersIn(grant));
  const isOfLess =
    typeof grant.value === "object" &&
    grant.value !== null &&
    "resources" in grant.value &&
    deed.kind === "give" &&
    deed.resource !== null &&
    !isSame(grant.value.resources, [deed.resource]);
  const isNarrower = provided !== null || objectOf(deed) !== null || isOfFewer || isOfLess;
  if (isNarrower) return law.overrules(grant, ban);
  const isExcepted = !isSame(who, holdersIn(grant)) || (!isSame(who, EVERYONE) && isConditional(grant));
  return isExcepted ? !law.overrules(ban, grant) : law.outranks(grant, ban);
}

export function banOn(
  game: Game,
  attempt: Attempt,
  grant: Entry | undefined,
  among: readonly Provision<Prohibition>[] = game.law.all(prohibition),
): Provision<Prohibition> | undefined {
  const bans = among.filter(
    (ban) => bearsOn(ban.value.deed, attempt.deed) && !(grant && yieldsTo(game.law, ban, grant)),
  );
  if (bans.length === 0) return undefined;
  const context = contextOf(game, attempt.bindings);
  const guises = standingIn(game, attempt.player, context);
  return bans.find((ban) =>
    under(
      ban,
      () =>
        covers(ban.value, attempt, context, guises) &&
        (!ban.value.provided || holds(ban.value.provided, context)),
    ),
  );
}

function sayToMover(deed: Deed, law: Law): string {
  return sayDeed(deed, voiceOf(law))[0]
    .replace(/\btheir\b/, "your")
    .replace(/ another player$/, (all) => (objectOf(deed) ? all : ""));
}

function sayBan(game: Game, ban: Provision<Prohibition>, { bindings }: Attempt): string {
  const { who, deed, provided } = ban.value;
  const what = sayToMover(deed, game.law);
  if (provided && !maySee(game, null, ban)) return `You may not ${what}.`;
  if (provided?.kind === "not") {
    const unmet = failingPart(game, ban, provided.condition, bindings);
    return `You may ${sayOnlyIf(what, unmet, game, bindings)}.`;
  }
  const reasons = [
    ...(isSame(who, EVERYONE) ? [] : [about(inRole(DOER), isAmong(who))]),
    ...(provided ? [provided] : []),
  ];
  return `You may not ${what}${reasons.length > 0 ? `, since ${joinWords(reasons.map((reason) => sayToDoer(reason, game, bindings)))}` : ""}.`;
}

function isException({ value: { who, provided } }: Limit): boolean {
  return Boolean(provided) || !isSame(who, EVERYONE);
}

/** To give a sloop is to give a ship too. */
function widened({ law }: Game, attempt: Attempt): Attempt[] {
  const { deed } = attempt;
  if (deed.kind !== "give" || deed.resource === null) return [attempt];
  return lineageOf(law.vocabulary, deed.resource).map((resource) => ({
    ...attempt,
    deed: { ...deed, resource },
  }));
}

function limitsOn(game: Game, attempt: Attempt): Limit[] {
  const stated = game.law.all(limit).filter(({ value }) => bearsOn(value.deed, attempt.deed));
  return stated.filter((one) =>
    under(one, () => {
      const [{ provided }, context] = [one.value, contextOf(game, attempt.bindings)];
      return covers(one.value, attempt, context) && (!provided || holds(provided, context));
    }),
  );
}

/** What its count is stored under. A move that rules count by a noun has one count, whichever plain limit holds. */
function counterOf({ registry }: Game, one: Limit): string {
  const { deed, isOfItems } = one.value;
  const isPlain = deed.kind === "native" && !isOfItems && !isException(one);
  return isPlain && byName(registry.natives.deeds, deed.move).counted ? deed.move : `limit ${one.key}`;
}

function spendLimits(play: Play, attempt: Attempt): Verdict | null {
  const own = [...new Set(widened(play, attempt).flatMap((one) => limitsOn(play, one)))];
  const holding = own.filter((one) =>
    preferringExceptions(
      play.law,
      own.filter(
        (other) => isSame(other.value.deed, one.value.deed) && other.value.isOfItems === one.value.isOfItems,
      ),
      isException,
    ).includes(one),
  );
  for (const one of holding) {
    const { deed, limit: allowed, isOfItems } = one.value;
    const items =
      isOfItems && "resource" in deed
        ? sayItems(allowed, deed.resource ?? "", ofMove(voiceOf(play.law))).replace(/\btheir\b/g, "your")
        : undefined;
    const what = items ? (deed.kind === "trade" ? deed.direction : "give") : sayToMover(deed, play.law);
    const use = {
      player: attempt.player,
      what,
      key: counterOf(play, one),
      uses: isOfItems ? (attempt.bindings.amounts?.[0] ?? 1) : 1,
      often: items,
      about: one,
    };
    const bar = spendAllowance(play, use, allowed, one);
    if (bar) return bar;
  }
  return null;
}

/** `grant` is the sentence that allows the move. */
export function forbidding(game: Game, attempt: Attempt, grant: Entry | undefined): Verdict | null {
  const ban = widened(game, attempt)
    .map((one) => banOn(game, one, grant))
    .find(Boolean);
  return ban ? refused(sayBan(game, ban, attempt), ban) : null;
}

/** The same as `admit`, but that a ban which rests on another's secret is handed back, for the attempt to be paid for. */
export function admitBlindly(
  play: Play,
  attempt: Attempt,
  grant: Entry,
): { bar: Verdict | null; foil?: Entry | undefined } {
  const bans = play.law.all(prohibition).filter(({ value }) => bearsOn(value.deed, attempt.deed));
  const blind = bans.filter((ban) => pries(play.law, ban));
  const open = banOn(
    play,
    attempt,
    grant,
    bans.filter((ban) => !blind.includes(ban)),
  );
  const bar = open ? refused(sayBan(play, open, attempt), open) : spendLimits(play, attempt);
  return { bar, foil: bar ? undefined : orElse(undefined, () => banOn(play, attempt, grant, blind)) };
}

/** Refuses what a rule forbids, and counts what a rule limits. */
export function admit(play: Play, attempt: Attempt, grant: Entry | undefined): Verdict | null {
  return forbidding(play, attempt, grant) ?? spendLimits(play, attempt);
}

export function nativeAttempt(player: string, move: string, thing?: string): Attempt {
  const roles = { ...by(player).roles, ...(thing !== undefined && { [THING]: [thing] }) };
  return { player, deed: { kind: "native", move }, bindings: { roles } };
}

/** For where no move is being made, as in finding who has a vote. A prohibition that cannot be worked out does not hold. */
export function isForbidden(game: Game, player: string, move: string, grant?: Entry): boolean {
  if (game.law.all(prohibition).length === 0) return false;
  const allowing = grant ?? byName(exportsOf(game.registry).deeds, move).grant?.(game.law);
  return orElse(false, () => banOn(game, nativeAttempt(player, move), allowing) !== undefined);
}

/** A ban for some days of the week says when a player may vote, and not whether. */
export function hasNoVote(game: Game, player: string, move: string): boolean {
  const lasting = game.law.all(prohibition).filter(({ value }) => !hasKind(value, "weekday"));
  if (lasting.length === 0) return false;
  return orElse(false, () => banOn(game, nativeAttempt(player, move), undefined, lasting) !== undefined);
}

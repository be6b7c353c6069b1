/** Whether each name and role is used for what it stands for. */

import { withArticle } from "../../english/inflection.ts";
import type { Natives } from "../natives.ts";
import type { Description, Gauge, Owner, Trait } from "../syntax/expressions.ts";
import { FIRST_THING, sortOf, THING } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";
import { canHaveStatus, isKindOf } from "../terms.ts";
import type { Scope } from "./scope.ts";

/** "player", "game" or a sort, as an attribute's owner is given. */
export function ownerOf(who: Owner): string {
  return who.kind === "game" ? "game" : (sortOf(who) ?? "player");
}

/** Whether a mechanic keeps each player at one thing of this sort. */
export function isPlaceOfPlayers(sort: string | undefined, { sorts }: Natives): boolean {
  return sorts.some(({ name, key, personal }) => name === sort && key && personal && !personal.on);
}

export function checkGauge(gauge: Gauge, owner: Owner, { findings }: Scope): Gauge {
  switch (gauge.kind) {
    case "resource":
      findings.use("resource", gauge.resource);
      findings.require(owner.kind !== "game", "the game holds nothing itself, but a fund can");
      findings.requireHolder(owner);
      return gauge;
    case "attribute":
      findings.attribute(gauge.attribute, ownerOf(owner), "number");
      findings.require(owner.kind !== "fund", "a fund has no attributes");
      return gauge;
    case "things":
      findings.use("sort", gauge.sort);
      findings.require(ownerOf(owner) === "player" && owner.kind !== "fund", "only players own things");
      return gauge;
  }
}

/** The sort that an attribute names, if it is not a player. */
export function checkLink(attribute: string, owner: string, { findings }: Scope): string | undefined {
  const shape = findings.attribute(attribute, owner, null)?.shape;
  if (shape?.kind === "thing") return shape.sort;
  findings.attribute(attribute, owner, "player");
  return undefined;
}

export function requireSort(who: Description, sort: string | undefined, { findings }: Scope): Description {
  const [wanted, given] = [sort ?? "player", sortOf(who) ?? "player"];
  findings.require(
    who.kind === "nobody" ||
      isKindOf(findings.vocabulary, given, wanted) ||
      isKindOf(findings.vocabulary, wanted, given),
    `it has ${withArticle(given)} where it takes ${withArticle(wanted)}`,
  );
  return who;
}

export function checkRole({ role, sort }: Member<Description, "role">, scope: Scope): void {
  if (sort === undefined)
    scope.findings.require(
      scope.roles.includes(role),
      `"${scope.findings.sayRole(role)}" has no part in this`,
    );
  else
    scope.findings.require(
      scope.things[role === FIRST_THING ? THING : role] === sort,
      `no such ${sort} has a part in this`,
    );
}

export function checkDeedDone(
  { particulars, within: when }: Omit<Member<Trait, "did">, "kind">,
  scope: Scope,
): void {
  scope.findings.isTimely = true;
  scope.findings.useParticulars(particulars);
  if (when.kind === "last") scope.findings.useLength(when.length);
}

export function checkStatus(status: string, sort: string | undefined, { findings }: Scope): void {
  findings.use("status", status);
  findings.require(
    canHaveStatus(findings.vocabulary, status, sort),
    `no rule says that ${withArticle(sort ?? "player")} can be ${status}`,
  );
}

export function checkRollOfMove({ action, findings }: Scope): void {
  const orPermission =
    action === undefined ? "" : `, or add "by rolling 1d6" to the sentence that lets a player ${action}`;
  findings.awaitsRoll = true;
  findings.require(
    action !== undefined && findings.vocabulary.find("action-roll", action),
    `nothing rolls dice for "the roll" to mean; put a step such as "roll 1d6" before it${orPermission}`,
  );
}

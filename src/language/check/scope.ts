import { beatsFlaw } from "../../english/beats.ts";
import { diceFlaw, type Dice } from "../../english/dice.ts";
import type { Duration } from "../../english/durations.ts";
import { withArticle } from "../../english/inflection.ts";
import { isCounted, type Period } from "../../english/periods.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import type { Natives } from "../natives.ts";
import type { Description, Fund, Owner, Particulars } from "../syntax/expressions.ts";
import type { Shape } from "../syntax/statements.ts";
import { OWNER, sortOf, thingIn, THINGS } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";
import { attributeIn, isKindOf, type AttributeTerm, type Use } from "../terms.ts";

export const LARGEST_AMOUNT = 1e9;

export function amountFlaw(many: number): string | null {
  return Math.abs(many) > LARGEST_AMOUNT ? "an amount is at most 1,000,000,000" : null;
}

const SHAPES: Record<Shape["kind"], string> = {
  number: "a number",
  choice: "one of a list",
  player: "a player",
  thing: "a thing",
  text: "text",
};

/** All that the checker learns of one sentence. */
export class Findings {
  readonly natives: Natives;
  readonly vocabulary: Vocabulary;
  /** Why it has no meaning, and so is prose. */
  readonly problems: string[] = [];
  /** Why what it means is beyond the bot's limits. */
  readonly flaws: string[] = [];
  readonly uses: Use[] = [];
  /** Its lengths of time, which only the law can measure. */
  readonly lengths: { length: Duration; of: "schedule" | "allowance" | "span" }[] = [];
  readonly rankings: Member<Description, "ranked">[] = [];
  /** How many pronouns have been resolved by what the sentence is about. */
  pronouns = 0;
  /** Something in it can turn true by the mere passing of time. */
  isTimely = false;
  canWin = false;
  /** It goes by a roll that another sentence makes. */
  awaitsRoll = false;

  constructor(natives: Natives, vocabulary: Vocabulary) {
    this.natives = natives;
    this.vocabulary = vocabulary;
  }

  require(holds: unknown, problem: string): void {
    if (!holds) this.problems.push(problem);
  }

  requireHolder(who: Owner): void {
    this.require(!this.isNativeSort(sortOf(who)), `${withArticle(sortOf(who) ?? "")} holds nothing`);
  }

  requireDistinct(options: readonly string[]): void {
    const distinct = new Set(options.map((option) => option.toLowerCase()));
    this.require(distinct.size === options.length, "a list has the same choice twice");
  }

  limit(flaw: string | null): void {
    if (flaw) this.flaws.push(flaw);
  }

  use(kind: Use["kind"], name: string | null | undefined): void {
    const isBuiltIn = kind === "sort" ? this.isNativeSort(name) : kind === "attribute" && name === OWNER;
    if (typeof name === "string" && !isBuiltIn) this.uses.push({ kind, name });
  }

  isNativeSort(sort: string | null | undefined): boolean {
    return this.natives.sorts.some(({ name }) => name === sort);
  }

  useParticulars({ resource, position, action, fund, attribute, sort }: Particulars): void {
    this.use("sort", sort);
    this.use("resource", resource);
    this.use("position", position);
    this.use("action", action);
    this.use("fund", fund);
    this.use("attribute", attribute);
  }

  useLength(length: Period, of: Findings["lengths"][number]["of"] = "span"): void {
    if (isCounted(length)) return;
    this.lengths.push({ length, of });
    if ("unit" in length) this.use("unit", length.unit);
  }

  /** The time that players have to answer or to bid. */
  useTimeLimit(length: Period): void {
    if (isCounted(length)) this.limit(beatsFlaw(length));
    else this.useLength(length, "allowance");
  }

  useDice(dice: Dice): void {
    this.limit(diceFlaw(dice));
  }

  attribute(
    name: string,
    owner: AttributeTerm["owner"] | null,
    kind: Shape["kind"] | null,
  ): AttributeTerm | undefined {
    const term = attributeIn(this.vocabulary, name, owner ?? undefined) ?? attributeIn(this.vocabulary, name);
    this.use("attribute", name);
    if (!term) return undefined;
    const whose = term.owner === "game" ? "the game" : `each ${term.owner}`;
    const has = owner === "game" ? "so say whose" : `not ${withArticle(owner ?? "")}`;
    this.require(
      isKindOf(this.vocabulary, owner ?? term.owner, term.owner),
      `${withArticle(name)} is something that ${whose} has, ${has}`,
    );
    if (kind)
      this.require(
        kind === term.shape.kind,
        `${withArticle(name)} is ${SHAPES[term.shape.kind]}, not ${SHAPES[kind]}`,
      );
    return term;
  }

  option(attribute: string, owner: AttributeTerm["owner"], option: string): void {
    const shape = this.attribute(attribute, owner, "choice")?.shape;
    if (shape?.kind === "choice")
      this.require(shape.options.includes(option), `${withArticle(attribute)} cannot be ${option}`);
  }

  sayRole(role: string): string {
    const occasion = this.natives.occasions.find(
      ({ roles, parts }) => role in roles || role in (parts ?? {}),
    );
    return occasion?.roles[role]?.says ?? occasion?.parts?.[role]?.says ?? role;
  }
}

/** In doubt, the sentence has spoken of two players whom the word could mean. */
export type Referent = Description | "in doubt" | null;

/** What words can refer to at one place in a sentence. */
export interface Scope {
  readonly findings: Findings;
  readonly roles: readonly string[];
  readonly parts: readonly string[];
  readonly aliases: ReadonlyMap<string, string>;
  readonly they: Referent;
  readonly that: Referent;
  readonly you: Referent;
  /** Whose trait or amount this is part of, if anyone's. */
  readonly self: Description | null;
  /** The sorts of the things that are about, by their roles. */
  readonly things: Readonly<Record<string, string>>;
  readonly it: Referent;
  /** What "it" meant before a trait was tried on another thing. */
  readonly outerIt: Referent;
  /** The sort on which a trait is being tried, if not players. */
  readonly sort: string | undefined;
  /** The numbers that come with the occasion. */
  readonly values: readonly string[];
  /** What "as many" is of, in steps that stand in place of a gain or a loss. */
  readonly resource: string | null;
  /** The fund whose amount this is part of, if any. */
  readonly fund: Fund | null;
  /** The invented move that is in hand. */
  readonly action: string | undefined;
  /** What the move gave. */
  readonly amounts: number;
  readonly options: readonly string[];
  readonly hasText: boolean;
  readonly hasRoll: boolean;
  /** Dice are rolled only for what is sure to happen, so never within a condition or a price. */
  readonly mayRoll: boolean;
}

export function emptyScope(findings: Findings): Scope {
  return {
    findings,
    roles: [],
    parts: [],
    aliases: new Map(),
    they: null,
    that: null,
    you: null,
    self: null,
    things: {},
    it: null,
    outerIt: null,
    sort: undefined,
    values: [],
    resource: null,
    fund: null,
    action: undefined,
    amounts: 0,
    options: [],
    hasText: false,
    hasRoll: false,
    mayRoll: false,
  };
}

/** The scope in which every pronoun means this one. */
export function speakingOf(scope: Scope, who: Referent): Scope {
  return { ...scope, they: who, that: who, you: who };
}

/** The scope in which things of these sorts have their roles. */
export function withThings(scope: Scope, sorts: readonly string[]): Scope {
  const roles = sorts.map((sort, index) => [THINGS[index] ?? "", sort] as const);
  const [first, second] = roles;
  const it = second ? "in doubt" : first && thingIn(...first);
  return { ...scope, things: Object.fromEntries(roles), it: it ?? null };
}

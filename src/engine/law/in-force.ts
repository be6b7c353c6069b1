import type { Duration } from "../../english/durations.ts";
import { capitalise } from "../../english/inflection.ts";
import { Vocabulary } from "../../english/vocabulary.ts";
import { sayProviso } from "../../language/print/conditions.ts";
import { keyOfTerm, spell, type Term, type Use } from "../../language/terms.ts";
import { perRegistry, type Registry } from "../registry.ts";
import { isClause, type Clause } from "./clause.ts";
import { entriesOf, fallbackEntry } from "./entries.ts";
import { clausesOf } from "./forms.ts";
import type { ClauseType, Entry, Law, Provision, Standing } from "./law.ts";
import { immutableAmong, immutableFirst } from "./mutability.ts";
import { obstacleTo } from "./obstacles.ts";
import { deference, isAmongRules, rankEntries, supremacy } from "./precedence.ts";
import { MOST_FAILURES, type Ruleset } from "./rules.ts";
import { voiceOf } from "./statements.ts";
import { measure, measureUnits, timeUnit, type Measures, type Unit } from "./units.ts";

/** The settings that cannot hold together with each, whichever of the two says so. */
const rivalsOf = perRegistry((registry) => {
  const { all } = clausesOf(registry);
  const excludes = (one: ClauseType, other: ClauseType): boolean =>
    one.excludes?.includes(other.name) ?? false;
  return new Map(
    all.map((type) => [type, all.filter((other) => excludes(type, other) || excludes(other, type))]),
  );
});

/** The terms that meet a use of some kinds. A team or a place is an attribute too. */
const STANDS_FOR: Partial<Record<Use["kind"], Term["kind"][]>> = {
  title: ["title", "position"],
  attribute: ["attribute", "sort"],
  goods: ["resource", "sort"],
};

type Rules = Pick<Ruleset, "rules" | "fallbacks"> & Partial<Ruleset>;

const MOST_LAWS = 4;
const MOST_VOCABULARIES = 4;

const ENFORCED: Standing = { status: "enforced" };

class RankedLaw implements Law {
  readonly registry: Registry;
  readonly entries: readonly Entry[];
  readonly terms: readonly Term[];
  readonly waiting: readonly Entry[];
  readonly conditional: readonly Entry[];
  readonly #rules: Rules;
  readonly #standings = new Map<Clause, Standing>();
  readonly #inForce = new Map<ClauseType, Entry[]>();
  readonly #settings = new Map<ClauseType, Map<string, Entry>>();
  readonly #defined = new Map<Term["kind"], Set<string>>();
  readonly #ranks: ReadonlyMap<Entry, number>;
  readonly #today: string;
  readonly #immutable: ReadonlySet<number | null>;
  readonly #suspended: ReadonlySet<string>;
  readonly #units: Measures;
  #vocabulary: Vocabulary | undefined;
  #latest: { holding: readonly Entry[]; law: Law } | undefined;

  constructor(source: Rules, registry: Registry) {
    const { rules, fallbacks, today = "", failures = [] } = source;
    this.#rules = source;
    this.#today = today;
    this.#suspended = new Set(
      failures.flatMap(({ identity, count }) => (count >= MOST_FAILURES ? [identity] : [])),
    );
    const stated: Entry[] = [];
    for (const rule of rules) stated.push(...entriesOf(rule, registry));
    const carried = fallbacks.map((fallback) => fallbackEntry(fallback, registry));
    const waiting = stated.filter((entry) => this.#isWaiting(entry));
    const present = stated.filter((entry) => !this.#isWaiting(entry));
    this.#immutable = immutableAmong(rules, present);
    const strongestFirst = [...rankEntries(present, this.#immutable), ...carried];
    const units: Unit[] = [];
    for (const { clause } of strongestFirst) if (isClause(timeUnit, clause)) units.push(clause.data);

    this.registry = registry;
    this.waiting = waiting;
    this.entries = [...stated, ...carried];
    this.#units = measureUnits(units);
    this.#ranks = new Map(strongestFirst.map((entry, rank) => [entry, rank]));
    this.terms = this.#defineTerms(strongestFirst);
    for (const { clause } of waiting)
      this.#standings.set(clause, { status: "waiting", until: clause.from ?? "" });
    for (const entry of strongestFirst) this.#admit(entry);
    for (const entry of this.entries) {
      if (this.#standings.get(entry.clause) !== ENFORCED || entry.clause.when) continue;
      const fellows = this.#inForce.get(entry.type);
      if (fellows) fellows.push(entry);
      else this.#inForce.set(entry.type, [entry]);
    }
    this.conditional = strongestFirst.filter((entry) => entry.clause.when && this.enforces(entry));
  }

  given(holding: readonly Entry[]): Law {
    if (holding.length === 0) return this;
    const known = this.#latest;
    if (known?.holding.length === holding.length && known.holding.every((one) => holding.includes(one)))
      return known.law;
    const law = new RankedLaw(this.#rules, this.registry);
    for (const variant of holding) law.#prefer(variant);
    this.#latest = { holding, law };
    return law;
  }

  #prefer(variant: Entry): void {
    const { type, value } = variant;
    const key = type.key?.(value);
    const plain = key === undefined ? undefined : this.get(type, key);
    if (plain && (plain.clause.when || this.overrules(plain, variant))) return;
    if (key !== undefined) this.#settings.get(type)?.set(key, variant);
    this.#inForce.set(type, [...this.all(type).filter((one) => one !== plain), variant]);
  }

  #isWaiting({ clause: { from } }: Entry): boolean {
    return from !== undefined && from > this.#today;
  }

  /** In the order of the rules, each as its strongest definition has it. */
  #defineTerms(strongestFirst: readonly Entry[]): Term[] {
    const strongest = new Map(
      strongestFirst
        .flatMap(({ defines }) => defines)
        .toReversed()
        .map((term) => [keyOfTerm(term), term]),
    );
    const terms = new Map<string, Term>();
    for (const entry of this.entries) {
      for (const term of this.#isWaiting(entry) ? [] : entry.defines) {
        const { kind, name } = term;
        if (kind === "unit" && !this.#units.lengths.has(name)) continue;
        this.#defined.set(kind, (this.#defined.get(kind) ?? new Set<string>()).add(name));
        terms.set(keyOfTerm(term), strongest.get(keyOfTerm(term)) ?? term);
      }
    }
    return [...terms.values()];
  }

  #admit(entry: Entry): void {
    const { clause, type, key } = entry;
    const standing = this.#judge(entry);
    this.#standings.set(clause, standing);
    if (standing !== ENFORCED || key === undefined) return;
    this.#settings.set(type, (this.#settings.get(type) ?? new Map<string, Entry>()).set(key, entry));
  }

  #judge(entry: Entry): Standing {
    const { clause, type, value, key, uses, identity } = entry;
    if (this.#suspended.has(identity)) return { status: "suspended" };
    const unitFlaw = isClause(timeUnit, clause) ? this.#units.flaws.get(clause.data) : undefined;
    if (unitFlaw) return { status: "impossible", flaw: unitFlaw };
    const missing = this.firstUndefined(uses);
    if (missing) return { status: "dormant", missing };
    const flaw = type.flaw?.(value, this) ?? obstacleTo(entry, this);
    if (flaw) return { status: "impossible", flaw };
    const by = key === undefined ? undefined : (this.get(type, key) ?? this.#rivalOf(type));
    return by ? { status: "overridden", by } : ENFORCED;
  }

  /** A stronger setting that one of this type cannot hold beside. */
  #rivalOf(type: ClauseType): Entry | undefined {
    for (const rival of rivalsOf(this.registry).get(type) ?? []) {
      for (const entry of this.#settings.get(rival)?.values() ?? []) return entry;
    }
    return undefined;
  }

  outranks(entry: Entry, other: Entry): boolean {
    return (this.#ranks.get(entry) ?? Infinity) < (this.#ranks.get(other) ?? Infinity);
  }

  overrules(entry: Entry, other: Entry): boolean {
    if (entry.rule === other.rule || entry.sentence === null || !this.outranks(entry, other)) return false;
    const claims = this.all(supremacy).filter(({ rule }) => rule === entry.rule);
    return (
      entry.rule === null ||
      claims.some(({ value: { over } }) => isAmongRules(over, other)) ||
      this.all(deference).some(({ rule, value }) => rule === other.rule && isAmongRules(value.to, entry)) ||
      (this.get(immutableFirst) !== undefined &&
        this.isImmutable(entry.rule) &&
        !this.isImmutable(other.rule))
    );
  }

  isImmutable(rule: number | null): boolean {
    return this.#immutable.has(rule);
  }

  get hasImmutableRules(): boolean {
    return this.#immutable.size > 0;
  }

  standingOf(clause: Clause): Standing {
    const standing = this.#standings.get(clause);
    if (!standing) throw new Error(`This ${clause.type} clause is not part of this law`);
    return standing;
  }

  enforces({ clause }: Entry): boolean {
    return this.standingOf(clause) === ENFORCED;
  }

  all<T>(type: ClauseType<T>): readonly Provision<T>[] {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- provisions are filed by their type
    return (this.#inForce.get(type) ?? []) as Provision<T>[];
  }

  get<T>(type: ClauseType<T>, key: string = ""): Provision<T> | undefined {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- provisions are filed by their type
    return this.#settings.get(type)?.get(key) as Provision<T> | undefined;
  }

  variants<T>(type: ClauseType<T>): Provision<T>[] {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- provisions are filed by their type
    return this.conditional.filter((entry) => entry.type === type) as Provision<T>[];
  }

  require<T>(type: ClauseType<T>, key: string = ""): Provision<T> {
    const provision = this.get(type, key);
    if (!provision) throw new Error(`The law has lost its ${type.name} setting`);
    return provision;
  }

  defines(kind: Term["kind"], name: string): boolean {
    return this.#defined.get(kind)?.has(name) ?? false;
  }

  namesOf(kind: Term["kind"]): string[] {
    return [...(this.#defined.get(kind) ?? [])];
  }

  firstUndefined(uses: readonly Use[]): Use | undefined {
    return uses.find(
      ({ kind, name }) =>
        !(STANDS_FOR[kind] ?? [kind]).some((one) => one !== "goods" && this.defines(one, name)),
    );
  }

  lengthOf(length: Duration): number {
    return measure(length, this.#units.lengths) ?? 0;
  }

  get vocabulary(): Vocabulary {
    return (this.#vocabulary ??= vocabularyOfTerms(this.terms, this.registry));
  }

  says(clause: Clause): string {
    const { type, value } = clausesOf(this.registry).meaningOf(clause);
    const words = type.says(value, this);
    return clause.when ? `${capitalise(sayProviso(clause.when, voiceOf(this)))}: ${words}` : words;
  }

  get carried(): Entry[] {
    return this.entries.filter((entry) => entry.sentence === null && this.enforces(entry));
  }
}

function areIdentical<T>(some: readonly T[] = [], others: readonly T[] = []): boolean {
  return some.length === others.length && some.every((one, place) => one === others[place]);
}

const latelyRanked = perRegistry((): { source: Rules; law: Law }[] => []);

/** A proposal's rules are met as a draft, on each copy that tries it, and as adopted. One law serves them all. */
export function lawOf({ rules, fallbacks, today, failures }: Rules, registry: Registry): Law {
  const lately = latelyRanked(registry);
  const known = lately.find(
    ({ source }) =>
      source.today === today &&
      areIdentical(source.rules, rules) &&
      areIdentical(source.fallbacks, fallbacks) &&
      areIdentical(source.failures, failures),
  );
  if (known) return known.law;
  const source = { rules: [...rules], fallbacks, today, failures };
  const law = new RankedLaw(source, registry);
  if (lately.unshift({ source, law }) > MOST_LAWS) lately.pop();
  return law;
}

const latelySpelt = perRegistry((): { terms: readonly Term[]; vocabulary: Vocabulary }[] => []);

/** Most laws have the same terms as the last, and then share its vocabulary and all that was worked out from that. */
export function vocabularyOfTerms(terms: readonly Term[], registry: Registry): Vocabulary {
  const lately = latelySpelt(registry);
  const known = lately.find((one) => areIdentical(one.terms, terms));
  if (known) return known.vocabulary;
  const vocabulary = new Vocabulary(terms.flatMap((term) => registry.recall(spell, term)));
  if (lately.unshift({ terms, vocabulary }) > MOST_VOCABULARIES) lately.pop();
  return vocabulary;
}

/** Finds the figure that a player means, and changes it. */

import type { Game } from "../../engine/game.ts";
import type { Law } from "../../engine/law/law.ts";
import { isInTermsOf, resized, type Amount } from "./amounts.ts";
import { aspectOf, EVERYONE, isIncidental, isUnder, PRICE, SALE } from "./aspects.ts";
import { enforcedSentences, figuresAt, rewriting, type Figure, type Site } from "./figures.ts";
import { isFigure, leavesOf, type Leaf } from "./programs.ts";
import { bestOf, namesIn, readSubject, stemsOf, type Subject } from "./subjects.ts";
import type { Adjustment } from "./wishes.ts";

/** Each costs a compilation, and a subject that fits more is too vague to act on. */
const MOST_TRIED = 12;

/** A price is of what is bought or done, and not of whatever else its sentence mentions. */
function pricedIn(program: readonly Leaf[]): string | undefined {
  const { value } = program.find(({ trail }) => /,(offer,resource|action,name)$/.test(trail.join())) ?? {};
  return typeof value === "string" ? value : undefined;
}

/** How well a subject describes one figure of a sentence's program. Zero unless each of its words is accounted for. */
function fitOf(subject: Subject, { rule, sentence }: Site, figure: Leaf, law: Law): number {
  const program = leavesOf(sentence.clauses);
  const aspects = subject.stems.map(aspectOf);
  const priced = aspects.includes(PRICE) ? pricedIn(program) : undefined;
  const names = namesIn(priced ?? `${sentence.text} ${rule.title ?? ""}`, law);
  if (!subject.names.every((name) => names.includes(name))) return 0;

  const [own, title] = [stemsOf(priced ? `buy ${priced}` : sentence.text), stemsOf(rule.title ?? "")];
  const setting = stemsOf(figure.trail[0]?.replace(/.*-statement$/, "") ?? "");
  const nearby = stemsOf(
    rule.sentences.flatMap((one) => (priced && one.clauses.length > 0 ? [] : one.text)).join(" "),
  );
  const mentions = (stem: string): number =>
    2 * [own, title, setting].filter((all) => all.includes(stem)).length;
  const scores = subject.stems.map((stem, index) => {
    const aspect = aspects[index];
    if (aspect?.holds(figure, program)) return 1 + (aspect.mayBeName ? mentions(stem) : 0);
    if (subject.names.some((name) => stemsOf(name).includes(stem))) return Math.max(1, mentions(stem));
    if (aspect) return aspect.mayBeName ? mentions(stem) : 0;
    return mentions(stem) || Number(nearby.includes(stem));
  });
  if (scores.includes(0)) return 0;

  // "The stipend" is not one officer's pay, unless the rule calls it so.
  const isNamed = subject.rule !== null || scores.some((score, index) => score > 1 || !aspects[index]);
  if (!isNamed && program.some((leaf) => leaf.value === "holder" && isUnder(leaf, "who"))) return 0;
  const isUnaskedSale = SALE.holds(figure, program) && !aspects.includes(SALE);
  return scores.reduce((sum, score) => sum + score, isUnaskedSale ? 0.5 : 1);
}

/** Any other amount of its kind, which shows where in the program the figure stands. */
function probeFor({ amount }: Figure, law: Law): string {
  if (amount.measure === "dice") return amount.text.replace(/d(\d+)/, "d1$1");
  const size = amount.measure === "time" ? amount.size * 2 : amount.size + (amount.size > 2 ? -1 : 1);
  return resized(amount, size, law)?.text ?? "";
}

interface Found {
  readonly figure: Figure;
  readonly leaf: Leaf;
  readonly score: number;
}

/** `isQuoted` if the player has given its present amount, which `admits` then tests. */
export function findFigures(
  subject: Subject,
  game: Game,
  admits: (amount: Amount) => boolean,
  isQuoted: boolean = false,
): Found[] {
  const { law } = game;
  const aspects = subject.stems.flatMap((stem) => aspectOf(stem) ?? []);
  if (subject.rule === null && subject.stems.every((stem) => aspectOf(stem) === EVERYONE)) return [];
  const figures = enforcedSentences(game)
    .filter(({ rule }) => (subject.rule ?? rule.number) === rule.number)
    .filter((site) =>
      leavesOf(site.sentence.clauses).some((leaf) => isFigure(leaf) && fitOf(subject, site, leaf, law) > 0),
    )
    .flatMap((site) => figuresAt(site, game))
    .filter(({ amount }) => admits(amount));
  if (figures.length > MOST_TRIED) return [];
  return bestOf(
    figures.flatMap((figure) => {
      const leaf = rewriting(figure, probeFor(figure, law), game)?.leaf;
      if (!leaf) return [];
      const program = leavesOf(figure.sentence.clauses);
      const isSingledOut = isQuoted || aspects.some((one) => !one.isOfSentence && one.holds(leaf, program));
      const score = isIncidental(leaf) && !isSingledOut ? 0 : fitOf(subject, figure, leaf, law);
      return score > 0 ? [{ figure, leaf, score }] : [];
    }),
  );
}

function wanted({ change, direction }: Adjustment, old: Amount, law: Law): Amount | null {
  if (change.kind === "times") return resized(old, old.size * change.factor, law);
  const { amount } = change;
  if (change.kind === "to") return amount.measure === "number" ? resized(old, amount.size, law) : amount;
  // 10% raised by 50% is 15% to some, and 60% to others.
  if (direction === "either" || (old.measure === "percent" && isByShare(change))) return null;
  const step = isByShare(change) ? (old.size * amount.size) / 100 : amount.size;
  return resized(old, direction === "up" ? old.size + step : old.size - step, law);
}

function isByShare(change: Adjustment["change"]): boolean {
  return change.kind === "by" && change.amount.measure === "percent";
}

/** Goods alone, as in "Lanterns" or "the Captain's hats", are a holding. Only with a sum for them can they mean a price. */
function subjectOf({ subject: words, change }: Adjustment, law: Law): Subject | null {
  const subject = readSubject(words, law);
  const { stems, names } = subject;
  const isGoods =
    stems.every((stem) => (aspectOf(stem) ?? EVERYONE) === EVERYONE || aspectOf(stem) === SALE) &&
    names.some((name) => law.defines("resource", name) && stemsOf(name).at(-1) === stems.at(-1));
  if (!isGoods) return subject;
  const sum = change.kind === "times" ? null : change.amount;
  return sum?.measure === "count" && !names.includes(sum.unit ?? "")
    ? readSubject(`${words} price`, law)
    : null;
}

/** The figure is chosen before the direction is tested, so that a wish which does not fit it never lands on another. */
export function adjustmentsFor(wish: Adjustment, game: Game): string[] {
  const { from, change, direction } = wish;
  const admits = (old: Amount): boolean =>
    (!from || (isInTermsOf(from, old) && from.size === old.size)) &&
    (change.kind === "times" || isByShare(change) || isInTermsOf(change.amount, old));
  const subject = subjectOf(wish, game.law);
  const found = subject ? findFigures(subject, game, admits, from !== undefined) : [];
  return found.flatMap(({ figure }) => {
    const amount = wanted(wish, figure.amount, game.law);
    if (!amount || amount.size === figure.amount.size) return [];
    const way = amount.size > figure.amount.size ? "up" : "down";
    return direction === "either" || direction === way
      ? (rewriting(figure, amount.text, game)?.text ?? [])
      : [];
  });
}

import { capitalise, joinWords, plural, shorten, withFullStop } from "../../english/inflection.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { Failure } from "../../language/run/scene.ts";
import type { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import type { Play } from "../play.ts";
import type { Clause } from "./clause.ts";
import { usesOf } from "./forms.ts";
import type { Entry, Law } from "./law.ts";
import { sentencesOf } from "./lines.ts";
import { ordersOf } from "./order-type.ts";
import { phrasebookOf } from "./phrasebook.ts";

export function sayOrder(order: Clause, law: Law): string {
  const { type, value } = ordersOf(law.registry).meaningOf(order);
  return type.says(value, law);
}

/** An immutable rule's hold on orders, which otherwise answer to no rule. Each part gives the sentence that is broken. */
interface Safeguard {
  /** For what an order plainly says. */
  forbids?(game: Game, law: Law, order: Clause): Entry | undefined;
  /** For what it turns out to do. It is called before the order, and what it returns is called after. */
  watch(play: Play): () => Entry | undefined;
}

export const safeguardHook = defineHook<Safeguard>();

function sayBreach({ source, sentence }: Entry): string {
  return `${source} is immutable, and says: "${shorten(sentence?.text ?? "", 200).replace(/\.$/, "")}"`;
}

function barTo(game: Game, law: Law, order: Clause): string | undefined {
  const [broken] = game.registry
    .at(safeguardHook)
    .flatMap((guard) => guard.forbids?.(game, law, order) ?? []);
  return broken && sayBreach(broken);
}

/** Throws a `Failure` if the work breaks an immutable rule. */
function safeguarded(play: Play, work: () => void): void {
  const checks = play.registry.at(safeguardHook).map((guard) => guard.watch(play));
  work();
  const [broken] = checks.flatMap((check) => check() ?? []);
  if (broken) throw new Failure(sayBreach(broken));
}

type OrderReading = { orders: Clause[] } | { problem: string };

/** An example of each order in this game's names, but for those that speak of what it lacks. */
function examplesIn(game: Game, vocabulary: Vocabulary, law: Law): string[] {
  const [[currency = ""], [position = ""], [player = ""]] = [
    law.namesOf("resource"),
    law.namesOf("position"),
    vocabulary.namesOf("player"),
  ];
  return ordersOf(game.registry)
    .all.filter((type) => type.isApt?.(game) ?? true)
    .map(({ examples: [first = ""] }) =>
      first.replace(
        /\bpoints\b|\bTreasurer\b|\b(Ada|Bo)\b/g,
        (word) => ({ points: plural(currency), Treasurer: position })[word] ?? player,
      ),
    )
    .filter((example) => {
      const order = phrasebookOf(game.registry).readOrder(example, vocabulary);
      return order && !ordersOf(game.registry).get(order.type).flaw?.(order.data, law);
    });
}

/** Reads a text that must be all orders, each of them possible. */
export function readOrders(
  game: Game,
  text: string,
  vocabulary: Vocabulary,
  law: Law = game.law,
): OrderReading {
  const orders: Clause[] = [];
  for (const { text: sentence } of sentencesOf(text)) {
    const order = phrasebookOf(game.registry).readOrder(sentence, vocabulary);
    if (!order) {
      const examples = examplesIn(game, vocabulary, law)
        .map((example) => `"${example}"`)
        .join(" ");
      const names = [...law.namesOf("resource"), ...law.namesOf("position")].slice(0, 12);
      const own = names.length > 0 ? ` Use this game's own names, such as ${joinWords(names, "or")}.` : "";
      const stop = phrasebookOf(game.registry).sayStopInOrder(sentence, vocabulary);
      const where = stop === null ? "" : `${withFullStop(capitalise(stop))} `;
      return {
        problem: `The bot cannot follow the order "${sentence}" ${where}${examples === "" ? "The rules define nothing for an order to change." : `Orders look like these: ${examples}`}${own}`,
      };
    }
    const flaw = ordersOf(game.registry).get(order.type).flaw?.(order.data, law);
    if (flaw) return { problem: `The order "${sentence}" is impossible: ${flaw}.` };
    const bar = barTo(game, law, order);
    if (bar) return { problem: `The order "${sentence}" cannot be given, since ${bar}.` };
    orders.push(order);
  }
  return orders.length > 0 ? { orders } : { problem: "There is no order in it." };
}

export function carryOut(play: Play, orders: readonly Clause[], reason: string): void {
  for (const order of orders) {
    const { type, value } = ordersOf(play.registry).meaningOf(order);
    const missing = play.law.firstUndefined(usesOf(type, value, play.registry.natives));
    const why = missing
      ? `no rule now defines "${missing.name}"`
      : (type.flaw?.(value, play.law) ??
        barTo(play, play.law, order) ??
        play.whole(() => safeguarded(play, () => type.run(play, value, reason)))?.message);
    if (why) play.remark(`An order was skipped, since ${why}.`);
  }
}

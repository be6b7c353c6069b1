import { readFileSync } from "node:fs";
import { clausesOf } from "../../dist/engine/law/forms.js";
import { ordersOf } from "../../dist/engine/law/order-type.js";
import { phrasebookOf } from "../../dist/engine/law/phrasebook.js";
import { readTexts } from "../../dist/engine/law/read-rules.js";
import { readCharter } from "../../dist/procedure/organiser/founding.js";
import { registry } from "../../dist/mechanics/registry.js";
import { spellPlayers } from "../../dist/language/terms.js";
import { readRuleset } from "../../dist/rulesets/read.js";
import { upgradeClause, upgradeOrder } from "../../dist/upgrade/clauses.js";

const vocabularyOf = (rules, players) =>
  readCharter(registry, readRuleset(rules).ruleset, players).law.vocabulary.with(spellPlayers(players));
const NAMED = vocabularyOf(readFileSync(new URL("../fixtures/phrasebook/names.txt", import.meta.url)), [
  "Ada",
  "Bo",
  "Cy",
]);
const BARE = vocabularyOf(Buffer.from("1. Be kind."), ["Ada", "Bo", "Cy", "Di"]);

/** The clauses that a record's text is now read as. One that `isAlone` defines its own names. */
export function readNow({ sentence, order, isAlone }) {
  if (order) return [phrasebookOf(registry).readOrder(order, NAMED) ?? []].flat();
  const [sentences] = readTexts(registry, [{ text: sentence, before: [] }], isAlone ? BARE : NAMED);
  return sentences.flatMap(({ clauses }) => clauses);
}

/** The clauses of a record in the older shapes, as an upgrade leaves them. */
export function upgraded({ order, clauses }) {
  return clauses.map(order ? upgradeOrder : upgradeClause);
}

/** Throws if a clause has no meaning today. */
export function meaningsOf({ order }, clauses) {
  const forms = (order ? ordersOf : clausesOf)(registry);
  return clauses.map((clause) => {
    const { type, value } = forms.meaningOf(clause);
    return [type.name, value];
  });
}

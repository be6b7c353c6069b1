import { z } from "zod";
import { defineOccasion } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineMove, isVerdict, played, refused } from "../../engine/post/move.ts";
import { beginning } from "../../engine/post/move-grammar.ts";
import { defineEvent } from "../../engine/state.ts";
import { oneOf } from "../../language/parser.ts";
import { around, phrase } from "../../language/phrase.ts";
import { THEIR } from "../../language/words.ts";
import { anyAttribute, attribute, option } from "../../program/grammar/names.ts";
import type { Statement } from "../../program/syntax/statements.ts";
import type { Member } from "../../program/syntax/union.ts";
import { attributeIn } from "../../program/terms.ts";
import { by, entitlingMostNarrowly } from "../programs/rights.ts";
import { exercise, sayGuide } from "../restrictions/exercise.ts";
import { setAttribute } from "./changes.ts";
import { attributeDefinition, changing } from "./clauses.ts";
import { sayHeld } from "./state.ts";
import { barToValue, sayWanted, written, type Written } from "./values.ts";

export const attributeChosen = defineEvent({
  name: "attribute-chosen",
  schema: z.object({ player: z.string(), attribute: z.string() }),
});

function howToChange({ law }: Game, { value }: Provision<Member<Statement, "changing">>): string {
  const definition = law.get(attributeDefinition, value.attribute)?.value;
  const wanted =
    definition?.shape.kind === "choice"
      ? `<${sayWanted(definition.shape)}>`
      : definition && sayWanted(definition.shape);
  return `I change ${definition?.owner === "game" ? "the" : "my"} ${value.attribute} to ${wanted}.`;
}

const CHANGE = "change|set|switch";

export const change = defineMove<{ name: string; to: Written }>({
  name: "change",
  purpose: "change an attribute",
  examples: ["I change my Trade to Tinker."],
  usage: (game) => game.law.all(changing).map((right) => howToChange(game, right)),
  guide: (game) =>
    game.law.all(changing).map((right) =>
      sayGuide(game, howToChange(game, right), right, right.value.cost, {
        kind: "change",
        attribute: right.value.attribute,
      }),
    ),
  says: oneOf<{ name: string; to: Written }>(
    oneOf(
      phrase`(${CHANGE}) my ${attribute("player")} to ${written}`,
      phrase`(${CHANGE}) the ${attribute("game")} to ${written}`,
      phrase`(choose|pick|make) ${written} [as] my ${attribute("player")}`.map(
        ([to, name]): [string, Written] => [name, to],
      ),
    ).map(([name, to]) => ({ name, to })),
    around("become [a|an]", option("player")).map((one) => ({
      name: one.attribute,
      to: { kind: "choice", value: one.option },
    })),
  ),
  resembles: phrase`${beginning(`(${CHANGE}) (my|the)`)} ${anyAttribute}`,
  decide(play, { name, to }, { player }) {
    const isGames = play.law.get(attributeDefinition, name)?.value.owner === "game";
    const [owner, whose] = isGames ? [null, "the"] : [player, "your"];
    const deed = `change ${whose} ${name}`;
    const rights = entitlingMostNarrowly(
      play,
      by(player),
      play.law.all(changing).filter(({ value }) => value.attribute === name),
      deed,
    );
    if (isVerdict(rights))
      return rights.outcome === "refused"
        ? refused(rights.reason.replace("a player change your", "a player change their"))
        : rights;
    const [right] = rights;
    const attempt = { player, deed: { kind: "change", attribute: name }, bindings: by(player) } as const;
    const bar =
      barToValue(play, owner, name, to) ?? exercise(play, attempt, right, { deed, cost: right.value.cost });
    if (bar) return bar;
    setAttribute(play, owner, name, to.value, {
      reason: `changed by ${player}, ${right.source}`,
      rule: right.rule,
    });
    play.record(attributeChosen, { player, attribute: name }, right.rule);
    const what = `${name} to ${sayHeld(to.value)}.`;
    return played(`You changed ${whose} ${what}`, `${player} changes ${isGames ? "the" : "their"} ${what}`);
  },
});

export const choosing = defineOccasion({
  name: "attribute-chosen",
  on: attributeChosen,
  examples: ["Whenever a player changes their Trade, they lose 1 hat."],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  does: around(`changes? (${THEIR}|the)`, anyAttribute).map((name) => ({ attribute: name })),
  doing: around(`changing (${THEIR}|the|one's)`, anyAttribute).map((name) => ({ attribute: name })),
  says: ({ attribute: name = "" }, vocabulary) =>
    `a player changes ${attributeIn(vocabulary, name)?.owner === "game" ? "the" : "their"} ${name}`,
  cast: (chosen, { attribute: name }) => (chosen.attribute === name ? { player: [chosen.player] } : null),
});

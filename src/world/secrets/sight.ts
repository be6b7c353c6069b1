/** What the rules make secret, and whose secret it is. engine/sight.ts decides by this. */

import { z } from "zod";
import { defineClause, type ClauseType, type Law, type Provision } from "../../engine/law/law.ts";
import { playerNames } from "../../engine/roster.ts";
import { secretsHook } from "../../engine/sight.ts";
import { plural } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { anyAttribute, status } from "../../language/grammar/names.ts";
import { OWNER, sortOfId } from "../../language/syntax/things.ts";
import { action, attributeIn, lineageOf, natureOf, sort } from "../../language/terms.ts";
import { statusDefinition, titleDefinition } from "../state/features.ts";
import { attributeOf } from "../state/attributes.ts";
import { sortDefinition } from "../state/sorts.ts";

const secretSchema = z.object({
  kind: z.enum(["attribute", "status", "sort", "action"]),
  name: z.string(),
  /** No sentence that pries into it holds. Otherwise such sentences stand as they were voted. */
  isGuarded: z.boolean(),
});
type Secret = z.infer<typeof secretSchema>;

const of =
  (kind: Secret["kind"]) =>
  (name: string): Secret => ({ kind, name, isGuarded: true });
const whose = around("a|an|each|every", sort.one, "'s");

function saySecret({ kind, name }: Secret, { vocabulary }: Law): string {
  switch (kind) {
    case "attribute":
      return attributeIn(vocabulary, name)?.owner === "game"
        ? `Nobody is shown the ${name}.`
        : `Each ${name} is shown only to the player who has it, or who owns what has it. A move that changes it goes to the bot alone.`;
    case "status":
      return `Only the player concerned is shown who or what is ${name}.`;
    case "sort":
      return `Each player is shown their own ${plural(name)}, and nobody is shown any other.`;
    case "action":
      return `A move to ${name} goes to the bot alone, and is not announced. What it changes shows as usual, with no cause given.`;
  }
}

export const secret = defineClause({
  name: "secret",
  isDefinition: true,
  schema: secretSchema,
  examples: [
    "A player's Trade is secret.",
    "Cards are secret.",
    "Being Cursed is secret.",
    "Robbing is secret.",
  ],
  reads: around(
    "",
    oneOf(
      around("[(a|each|every) player's|everyone's|the]", anyAttribute).map(of("attribute")),
      phrase`${whose} ${anyAttribute}`.map(([, name]) => of("attribute")(name)),
      around("being", status).map(of("status")),
      around("[hands of|a player's]", sort.many).map((name, { vocabulary }) =>
        natureOf(vocabulary, name) === "thing" && lineageOf(vocabulary, name).length === 1
          ? of("sort")(name)
          : null,
      ),
      around("", action.doing, "[another player]").map(of("action")),
    ),
    "(is|are) [kept] (secret|hidden|private)",
  ),
  says: saySecret,
  uses: (named) => [named],
  key: ({ name }) => name,
  lasts: () => true,
});

/** A status or a title that is worked out from a secret is one too, as is a kind of a secret thing. */
function withDerived(
  secrets: readonly Provision<Secret>[],
  all: <T>(type: ClauseType<T>) => readonly Provision<T>[],
): Set<string> {
  const names = new Set(secrets.map(({ value }) => value.name));
  const derived =
    names.size === 0 ? [] : [...all(statusDefinition), ...all(titleDefinition), ...all(sortDefinition)];
  for (const name of names)
    for (const { value, uses } of derived) if (uses.some((use) => use.name === name)) names.add(value.name);
  return names;
}

function findNames(law: Law): Set<string> {
  return withDerived(law.all(secret), (type) => law.all(type));
}

export function secretNames(law: Law): ReadonlySet<string> {
  return law.registry.recall(findNames, law);
}

/** It goes by what the rules state, since it has a say in what is enforced. */
export function guardedNames({ entries, waiting }: Law): Set<string> {
  const stated = <T>(type: ClauseType<T>): Provision<T>[] =>
    entries.filter((entry): entry is Provision<T> => entry.type === type && !waiting.includes(entry));
  return withDerived(
    stated(secret).filter(({ value }) => value.isGuarded),
    stated,
  );
}

export function keepsSecrets(law: Law): boolean {
  return law.all(secret).length > 0;
}

export const secretsInForce = secretsHook({
  hidesName: (law, name) => keepsSecrets(law) && secretNames(law).has(name),
  hidesThing(law, id) {
    const kind = sortOfId(id);
    return (
      kind !== undefined &&
      lineageOf(law.vocabulary, kind).some((one) => law.get(secret, one)?.value.kind === "sort")
    );
  },
  ownersOf(game, holder) {
    const kind = sortOfId(holder);
    if (kind === undefined) return [holder];
    const owner = attributeOf(game, holder, OWNER);
    const isTeam = natureOf(game.law.vocabulary, kind) === "team";
    return playerNames(game).filter((player) =>
      isTeam ? attributeOf(game, player, kind) === holder : player === owner,
    );
  },
});

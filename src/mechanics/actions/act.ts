import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement, voiceOf } from "../../engine/law/statements.ts";
import { defineMove, isVerdict, played, refused, type Verdict } from "../../engine/post/move.ts";
import { beginning } from "../../engine/post/move-grammar.ts";
import { defineEvent } from "../../engine/state.ts";
import { thirdPerson } from "../../language/inflection.ts";
import { longest, oneOf } from "../../language/parser.ts";
import { phrase } from "../../language/phrase.ts";
import { amountFlaw } from "../../program/check/scope.ts";
import { sayAnyOf } from "../../program/print/expressions.ts";
import { isOneOf } from "../../program/run/evaluate.ts";
import { Meter, under, type Bindings } from "../../program/run/scene.ts";
import { ACTION, DOER, TARGETS } from "../../program/syntax/build.ts";
import type { Statement } from "../../program/syntax/statements.ts";
import type { Member } from "../../program/syntax/union.ts";
import { action } from "../../program/terms.ts";
import { LONGEST_TEXT } from "../attributes/values.ts";
import { by, entitling, entitlingMostNarrowly } from "../programs/rights.ts";
import { contextOf } from "../programs/scene.ts";
import { exercise, sayGuide } from "../restrictions/exercise.ts";
import { cascade } from "../triggers/cascades.ts";
import { fireWithin } from "../triggers/occasions.ts";
import { isCued } from "../triggers/trigger.ts";
import { fill, howToWrite, writtenArguments, type Filled } from "./arguments.ts";

type Permission = Provision<Member<Statement, "action">>;

export const RECEIVED = "action-received";

export const permission = defineStatement("action", {
  examples: [
    "A player may salute another player once a day.",
    "Twice a week, the Treasurer may ring the bell for 2 points.",
    "A player may wager an amount of points on another player, if that player is not Cursed.",
  ],
  key: ({ name, who, provided }) => JSON.stringify([name, who, provided]),
  note: (statement) =>
    `It is written "${howToWrite(statement)}" It is logged, and does only what other sentences attach to it.`,
  cautions: ({ value: { name } }, { law }) =>
    isCued(law, ACTION, name) || isCued(law, RECEIVED, name)
      ? []
      : [`No sentence says what it does to ${name}, so the bot would only log it.`],
});

const deedSchema = z.object({
  player: z.string(),
  action: z.string(),
  target: z.string().nullable(),
  /** What the move gave beyond one target. 0.1.0 had none. */
  given: z
    .object({
      targets: z.array(z.string()),
      amounts: z.array(z.int()),
      options: z.array(z.string()),
      text: z.string().optional(),
      words: z.string(),
    })
    .optional(),
});
export type Deed = z.infer<typeof deedSchema>;

export function inflected(name: string, inflect: (verb: string) => string): string {
  return name.replace(/^\S+/, inflect);
}

export function sayActed({ player, action: name, target, given }: Deed): string {
  return `${player} ${inflected(name, thirdPerson)} ${given?.words ?? target ?? ""}`.trim();
}

export const acted = defineEvent({ name: "acted", schema: deedSchema, news: (deed) => `${sayActed(deed)}.` });

export function bindingsOf({ player, target, given }: Deed): Bindings {
  const { targets, amounts, options, text } = given ?? {
    targets: target === null ? [] : [target],
    amounts: [],
    options: [],
  };
  const roles = {
    [DOER]: [player],
    ...Object.fromEntries(TARGETS.map((role, index) => [role, targets.slice(index, index + 1)])),
  };
  return { roles, amounts, options, ...(text !== undefined && { text }) };
}

function deedOf(player: string, name: string, { text, ...filled }: Filled): Deed {
  const [target = null] = filled.targets;
  const isPlain = filled.words === (target ?? "");
  return {
    player,
    action: name,
    target,
    ...(!isPlain && { given: { ...filled, ...(text !== undefined && { text }) } }),
  };
}

function barToArguments(
  game: Game,
  right: Permission,
  filled: Filled,
  bindings: Bindings,
  player: string,
): Verdict | null {
  const { name, slots } = right.value;
  if (filled.targets.includes(player) || new Set(filled.targets).size < filled.targets.length)
    return refused(
      `You cannot name ${filled.targets.includes(player) ? "yourself" : "a player twice"}. Write it like this: "${howToWrite(right.value).replaceAll("<player>", "<another player>")}"`,
    );
  if (filled.amounts.some((amount) => amount < 1 || amountFlaw(amount)))
    return refused("An amount is from 1 to 1,000,000,000.");
  if ((filled.text?.length ?? 0) > LONGEST_TEXT)
    return refused(`A text may have at most ${LONGEST_TEXT} characters.`);
  const context = contextOf(game, bindings);
  for (const [index, slot] of slots.filter((one) => one.kind === "player").entries()) {
    const target = filled.targets[index] ?? "";
    if (!under(right, () => isOneOf(target, slot.who, context)))
      return refused(
        `To ${name} takes ${sayAnyOf(slot.who, voiceOf(game.law))}, and ${target} is not that.`,
        right,
      );
  }
  return null;
}

export const act = defineMove({
  name: "act",
  purpose: "do something that a rule has invented",
  examples: ["I salute Bo."],
  isInvented: true,
  usage: ({ law }) => law.all(permission).map(({ value }) => howToWrite(value)),
  guide: (game) =>
    game.law.all(permission).map((right) =>
      sayGuide(game, howToWrite(right.value), right, right.value.cost, {
        kind: "act",
        action: right.value.name,
        target: null,
      }),
    ),
  says: phrase`${longest(action.do)} ${writtenArguments}`.map(([name, written]) => ({ name, written })),
  resembles: oneOf<unknown>(
    phrase`${beginning("")} ${action.do}`,
    action.do.map((name, { tokens }) => (tokens.length <= 2 ? name : null)),
  ),
  decide(play, { name, written }, { player }) {
    const stated = play.law.all(permission).filter(({ value }) => value.name === name);
    const [shape] = stated.flatMap(({ value }) => fill(play, value.slots, written) ?? []);
    if (!shape) {
      const own = entitling(
        play,
        by(player),
        stated.map((one) => ({ ...one, value: { ...one.value, provided: null } })),
        name,
      );
      return isVerdict(own)
        ? own
        : refused(
            `Write it like this: "${howToWrite(own[0].value).replaceAll("<player>", "<another player>")}"`,
          );
    }
    const deed = deedOf(player, name, shape);
    const bindings = bindingsOf(deed);
    const rights = entitlingMostNarrowly(
      play,
      bindings,
      stated.filter(({ value }) => fill(play, value.slots, written)),
      `${name} ${shape.words}`.trim(),
    );
    if (isVerdict(rights)) return rights;
    const right = rights.find((one) => !barToArguments(play, one, shape, bindings, player)) ?? rights[0];
    const attempt = { player, deed: { kind: "act", action: name, target: null }, bindings } as const;
    const bar =
      barToArguments(play, right, shape, bindings, player) ??
      exercise(play, attempt, right, {
        deed: name.replace(/ (at|to|with|on)$/, ""),
        purpose: name,
        cost: right.value.cost,
      });
    if (bar) return bar;
    play.record(acted, deed, right.rule);
    const meter = new Meter();
    fireWithin(play, { type: acted.name, at: play.at, rule: right.rule, data: deed }, meter);
    cascade(play, `when ${sayActed(deed)}`, meter);
    return played(`You ${`${name} ${shape.words}`.trim()}, and it is logged.`, `${sayActed(deed)}.`);
  },
});

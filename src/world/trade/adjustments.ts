import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Authority } from "../../engine/law/clause.ts";
import { defineSetting, type Slot } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { defineEvent, defineSlice } from "../../engine/state.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { capitalise, joinWords, plural, shorten, withFullStop } from "../../english/inflection.ts";
import { signedNumber } from "../../english/numbers.ts";
import { anyText, listOf, oneOf } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { MAY } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { anyAttribute, fund, status } from "../../language/grammar/names.ts";
import { player, resource } from "../../language/terms.ts";
import { recipient, sayRecipient, type Recipient } from "./gifts.ts";
import { barToHolding } from "../holdings/caps.ts";
import { fundBalance } from "../state/funds.ts";
import { decree } from "../holdings/payments.ts";
import { saySum, sum, sumSchema, type Sum } from "../state/sums.ts";
import { by as madeBy, entitling, sayEntitled } from "../scene/rights.ts";

const thingSchema = z.union([z.object({ resource: z.string() }), z.object({ attribute: z.string() })]);
type Thing = z.infer<typeof thingSchema>;

const scope: Slot<Thing[] | "all"> = {
  ...slot.plain(
    z.union([z.literal("all"), z.array(thingSchema)]),
    oneOf<Thing[] | "all">(
      phrase`(holdings|balances|scores) [and attributes]`.as("all"),
      listOf(
        oneOf<Thing>(
          resource.map((name) => ({ resource: name })),
          around("[the]", oneOf(anyAttribute, status)).map((name) => ({ attribute: name })),
        ),
        and,
      ),
    ),
    (things) =>
      things === "all"
        ? "holdings and attributes"
        : joinWords(things.map((thing) => ("resource" in thing ? plural(thing.resource) : thing.attribute))),
  ),
  check(things, { findings }) {
    for (const thing of things === "all" ? [] : things)
      if ("resource" in thing) findings.use("resource", thing.resource);
    return things;
  },
};

export const adjusting = defineSetting({
  name: "adjusting",
  slots: { who: slot.players, things: scope },
  wordings: [
    `{who} ${MAY} (adjust|correct) [any player's|players '|a player's|anyone's] {things} [in public|publicly] [[and] (with|giving) a reason]
      [to carry out (a prose rule|a rule that the bot (does not enforce|cannot read)|the rules)]`,
  ],
  examples: [
    "The Treasurer may adjust holdings, in public and with a reason, to carry out a rule that the bot does not enforce.",
  ],
  says: ({ things }, { who }, law) =>
    `${capitalise(sayEntitled(who, law))} may adjust anyone's ${things} and keep notes on players, in public and with a reason.`,
  addsUp: true,
});

const adjustedSchema = z.object({
  by: z.string(),
  player: z.string(),
  change: sumSchema,
  /** How much of a cut was not taken, because of a floor. */
  spared: z.int().optional(),
});
export type Adjusted = z.infer<typeof adjustedSchema>;

export const adjusted = defineEvent({ name: "adjusted", schema: adjustedSchema });

export const fundAdjusted = defineEvent({
  name: "fund-adjusted",
  schema: z.object({ by: z.string(), fund: z.string(), change: sumSchema }),
});

export const LONGEST_NOTE = 200;
const MOST_NOTES = 20;

const usage =
  (example: string) =>
  (game: Game): string[] =>
    game.law.all(adjusting).length > 0
      ? [example.replace("points", plural(game.law.namesOf("resource")[0] ?? "point"))]
      : [];

export function barToReason(reason: string, advice: string, right: Authority): Verdict | null {
  if (reason === "") return refused(`An adjustment needs a reason. ${advice}`, right);
  if (/^(and|plus|&|,)\s+(by\s+)?[-+−]?\d/i.test(reason))
    return refused("An adjustment changes one thing. Send each as a sentence of its own, with its reason.");
  return /^(if|unless|when|once|provided|until|till)\b/i.test(reason)
    ? refused("An adjustment cannot have a condition. Make it when the time comes.")
    : null;
}

function barToChange(game: Game, whose: Recipient, change: Sum, officer: string): Verdict | null {
  const held = whose.kind === "fund" ? fundBalance(game, whose.fund, change.resource) : Infinity;
  return held + change.count < 0
    ? refused(`${capitalise(sayRecipient(whose))} has only ${saySum({ ...change, count: held })}.`)
    : barToHolding(game, whose, change, officer);
}

export const adjust = defineMove({
  name: "adjust",
  wording: {
    purpose: "adjust a holding, if you are the officer who may",
    examples: ["I adjust Bo by -3 points: rule 20 says so."],
    usage: usage("I adjust <player> by -3 points: <reason>"),
    opens: phrase`${oneOf<[Recipient, number, string]>(
      phrase`adjust ${recipient} by ${signedNumber} ${resource}`,
      phrase`adjust ${recipient} 's ${resource} by ${signedNumber}`.map(([whose, name, count]) => [
        whose,
        count,
        name,
      ]),
      phrase`add ${sum} to ${fund}`.map(([added, whose]) => [whose, added.count, added.resource]),
      phrase`(remove|deduct|subtract|take) ${sum} (from|out of) ${fund}`.map(([taken, whose]) => [
        whose,
        -taken.count,
        taken.resource,
      ]),
    )} [:|-|–|—|;]`.map(([[whose, count, name]]) => (reason: string) => ({
      whose,
      who: sayRecipient(whose),
      change: { count, resource: name },
      reason: reason.replace(/^[.!\s]+/, ""),
    })),
    resembles: beginning("adjust"),
  },
  decide(play, { whose, who, change, reason }, { player: by }) {
    const applicable = play.law
      .all(adjusting)
      .filter(
        ({ value: { things } }) =>
          things === "all" ||
          things.some((thing) => "resource" in thing && thing.resource === change.resource),
      );
    const rights = entitling(play, madeBy(by), applicable, `adjust ${plural(change.resource)}`);
    if (isVerdict(rights)) return rights;
    const bar =
      barToReason(reason, `Write: I adjust ${who} by ${saySum(change)}: <reason>`, rights[0]) ??
      barToChange(play, whose, change, by);
    if (bar) return bar;
    if (change.count === 0 || amountFlaw(change.count))
      return refused("An adjustment is from 1 to 1,000,000,000, up or down.");
    const why = shorten(reason, LONGEST_NOTE);
    const what = `${who} by ${change.count > 0 ? "+" : ""}${saySum(change)}`;
    play.announce({
      subject: `${by} adjusts ${what}`,
      blocks: [withFullStop(`${by} adjusts ${what}: ${why}`)],
    });
    const grounds = { reason: `adjusted by ${by}: ${why.replace(/\.$/, "")}`, rule: rights[0].rule };
    const spared = decree(play, whose, change, grounds) - change.count;
    if (whose.kind === "fund") play.record(fundAdjusted, { by, fund: whose.fund, change }, grounds.rule);
    else play.record(adjusted, { by, player: who, change, ...(spared > 0 && { spared }) }, grounds.rule);
    return played(`You adjusted ${what}.`, null);
  },
});

/** By player, then by label. */
export const notes = defineSlice("notes", new Map<string, Map<string, string>>());

export const noteRecorded = notes.event({
  name: "note-recorded",
  schema: z.object({ by: z.string(), player: z.string(), label: z.string(), text: z.string() }),
  apply(draft, { player: who, label, text }) {
    const own = draft.get(who) ?? new Map<string, string>();
    if (text === "") own.delete(label);
    else own.set(label, text);
    draft.set(who, own);
  },
  news: ({ by, player: who, label, text }) =>
    text === ""
      ? `${by} cleared ${label} for ${who}.`
      : withFullStop(`${by} recorded ${label} for ${who}: ${text}`),
});

export const recordNote = defineMove({
  name: "record",
  wording: {
    purpose: "keep a note in the standings, as the same officer (no text clears it)",
    examples: ["I record title for Bo: Duke of Hats"],
    usage: usage("I record <label> for <player>: <text>"),
    opens:
      phrase`record ${anyText.where((label) => label.length <= 40 && !label.includes(":"))} for ${player} :`.map(
        ([label, who]) =>
          (text: string) => ({ label, who, text }),
      ),
  },
  decide(play, { label: written, who, text: full }, { player: by }) {
    const rights = entitling(play, madeBy(by), play.law.all(adjusting), "keep notes in the standings");
    if (isVerdict(rights)) return rights;
    const own = play.get(notes).get(who) ?? new Map<string, string>();
    const label = [...own.keys()].find((known) => known.toLowerCase() === written.toLowerCase()) ?? written;
    const text = full.replace(/\.$/, "");
    if (text.length > LONGEST_NOTE) return refused(`A note may have at most ${LONGEST_NOTE} characters.`);
    if (!own.has(label) && text === "") return refused(`${who} has no note called "${label}" to clear.`);
    if (!own.has(label) && own.size >= MOST_NOTES)
      return refused(`A player may have at most ${MOST_NOTES} notes. Clear one first.`);
    const note = { by, player: who, label, text };
    play.record(noteRecorded, note, rights[0].rule);
    return played(
      `The standings now show ${text === "" ? `no ${label}` : `"${label}: ${text}"`} for ${who}.`,
      noteRecorded.news?.(note) ?? null,
    );
  },
});

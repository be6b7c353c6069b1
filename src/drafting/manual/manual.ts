/** The manual of the rule language. It is the same for every game, and most of it comes from the registry. */

import { clausesOf } from "../../engine/law/forms.ts";
import type { ClauseType } from "../../engine/law/law.ts";
import { ordersOf } from "../../engine/law/order-type.ts";
import { isSetting } from "../../engine/law/setting.ts";
import { perRegistry, type Registry } from "../../engine/registry.ts";
import type { DeedWords, FactWords, Natives } from "../../language/natives.ts";
import { CHANGES, INTRODUCTION, RULES_OF_THUMB } from "./guidance.ts";
import { PHRASE_SECTIONS } from "./phrases.ts";
import { GAP, row, saySection, type Row, type Section } from "./section.ts";

/** The slots that take any phrase of a type. The others take a name, or one of a few wordings. */
const OPEN_SLOTS = ["description", "count", "period", "price", "bar"];

function slotsOf(type: ClauseType): string[] {
  const types: string[] = isSetting(type) ? Object.values(type.slots).map((slot) => slot.type) : [];
  return OPEN_SLOTS.filter((open) => types.includes(open));
}

/** A "given" says only what the bot does anyway, so one example is enough. */
function rowOf(type: ClauseType): Row {
  return {
    examples: type.name.endsWith("given") ? type.examples.slice(0, 1) : type.examples,
    slots: slotsOf(type),
  };
}

function sayFact({ of, says, denial }: FactWords): string {
  return `${of ?? "player"} ${of === undefined ? "who" : "that"} ${denial === undefined ? "is " : ""}${says}`;
}

function deedsRow(deeds: readonly DeedWords[]): Row {
  return row(...new Set(deeds.map(({ says }) => says)));
}

function nativeSections({ occasions, acts, facts, figures, deeds }: Natives): Section[] {
  return [
    { title: "Occasions, which take any steps", rows: occasions.map(({ examples }) => row(...examples)) },
    { title: "Effects on the game itself", rows: acts.map(({ examples }) => row(...examples)) },
    {
      title: "Facts",
      frame: `Every day, Bo gains 1 hat for each ${GAP}.`,
      rows: [row(...facts.map(sayFact))],
    },
    {
      title: "Figures",
      frame: `Every day, the Tide is set to ${GAP}.`,
      rows: [row(...figures.map(({ says }) => says))],
    },
    { title: "Moves to forbid", frame: `Cursed players may not ${GAP}.`, rows: [deedsRow(deeds)] },
    {
      title: "Powers to grant",
      frame: `The Treasurer may ${GAP}.`,
      rows: [deedsRow(deeds.filter(({ isPower }) => isPower))],
    },
  ];
}

export function sectionsOf(registry: Registry): Section[] {
  return [
    CHANGES,
    {
      title: "Orders, which a proposal carries out once",
      isOfProposals: true,
      rows: ordersOf(registry).all.map(({ examples }) => row(...examples)),
    },
    ...RULES_OF_THUMB,
    ...PHRASE_SECTIONS,
    ...nativeSections(registry.natives),
    {
      title: "Definitions, permissions and settings",
      note: 'Marks such as <period> are no part of a sentence: they say that any phrase of that type fits it. A bar is a share of some players, as in "a majority of all players". Most take "if" and a condition.',
      rows: clausesOf(registry)
        .all.map(rowOf)
        .filter(({ examples }) => examples.length > 0),
    },
  ];
}

export const manualOf = perRegistry((registry) =>
  [INTRODUCTION, ...sectionsOf(registry).map(saySection)].join("\n\n"),
);

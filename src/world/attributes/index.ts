import { dateReached, ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upon } from "../../engine/play.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { playerJoined } from "../../engine/roster.ts";
import { appointmentsHook } from "../../engine/time/schedule.ts";
import { adjustAttribute, attributeAdjusted } from "./adjust.ts";
import { attributeChosen, change, choosing } from "./change.ts";
import { expiries, openAttributes } from "./changes.ts";
import {
  attributeDefinition,
  bound,
  changing,
  statusDefinition,
  titleDefinition,
  uniqueness,
} from "../state/features.ts";
import { sayAttributes, sayStatuses } from "../in-view/attributes.ts";
import { attributeChanged, attributesDropped, secretChanged } from "../state/attributes.ts";

export const attributesMechanic: Mechanic = {
  name: "Attributes, statuses and titles",
  clauses: [attributeDefinition, bound, changing, statusDefinition, titleDefinition, uniqueness],
  moves: [change, adjustAttribute],
  exports: {
    deeds: [
      {
        name: "adjust-attribute",
        says: "adjust attributes",
        pattern: "adjust an attribute",
        does: "adjusts? (attributes|an attribute)",
        moves: [adjustAttribute],
      },
    ],
    occasions: [choosing],
  },
  events: [attributeChanged, secretChanged, attributesDropped, attributeChosen, attributeAdjusted],
  reactions: [
    upon(ruleChanged, openAttributes),
    on(dateReached, openAttributes),
    on(playerJoined, openAttributes),
  ],
  hooks: [
    appointmentsHook(expiries),
    standingsHook((game, { name }, length) =>
      length === "brief" ? sayStatuses(game, name) : sayAttributes(game, name),
    ),
  ],
};

import { list, type Block } from "../../engine/document.ts";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import { gameEnded } from "../../engine/lifetime.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook } from "../../engine/play.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { playerLeft } from "../../engine/roster.ts";
import { shorten } from "../../english/inflection.ts";
import { IS } from "../../english/words.ts";
import { seatChanged } from "../../world/state/seats.ts";
import {
  fee,
  JUDGEMENT,
  judgementGivens,
  judging,
  judgingTime,
  overruling,
  overrulingTime,
} from "./clauses.ts";
import {
  caseClosed,
  docket,
  judgeAssigned,
  judgementAsked,
  overrules,
  rulingGiven,
  rulingOverruled,
  type Case,
} from "./docket.ts";
import {
  appealing,
  clearDocket,
  decideOverrule,
  deliberating,
  keepDocket,
  relieveJudge,
} from "./lifecycle.ts";
import { ask, judge, moveToOverrule } from "./moves.ts";

const giving = defineOccasion({
  name: "judgement-given",
  on: rulingGiven,
  examples: ["Whenever a judgement is given, the judge gains 1 point."],
  roles: {
    judge: { says: "the judge", pattern: "(the|its) judge" },
    asker: { says: "the asker", pattern: "the (asker|player who asked [for it])" },
  },
  actor: "judge",
  happens: plainly(`a (${JUDGEMENT}) ${IS} (given|made|delivered)`),
  does: plainly(`(gives?|makes?|delivers?) a (${JUDGEMENT})`),
  each: plainly(`(${JUDGEMENT}) [given|made|delivered]`),
  says: () => "a judgement is given",
  cast: (ruling) => ({ judge: [ruling.judge], asker: [ruling.asker] }),
});

const overturning = defineOccasion({
  name: "judgement-overruled",
  on: rulingOverruled,
  examples: ["When a judgement is overruled, the judge loses 3 points."],
  roles: { judge: { says: "the overruled judge", pattern: "(the|its) [overruled] judge" } },
  actor: "judge",
  happens: plainly(`a (${JUDGEMENT}) ${IS} (overruled|overturned)`),
  theirs: plainly(`(${JUDGEMENT}) ${IS} (overruled|overturned)`),
  subject: plainly("an overruled judge"),
  says: () => "a judgement is overruled",
  cast: (overruled) => ({ judge: [overruled.judge] }),
});

function sayCase(game: Game, { number, question, judges, ruling }: Case): Block[] {
  const [key, title] = [String(number), `Judgement ${number} (${shorten(question, 80)})`];
  if (ruling === null)
    return [calling(`${title}: ${judges.at(-1)} is to rule ${deliberating.sayDeadline(game, key)}.`)];
  return appealing.find(game, key)
    ? list([`${title}: given, and can be contested ${appealing.sayDeadline(game, key)}.`])
    : [];
}

export const judgementsMechanic: Mechanic = {
  name: "Judgements",
  clauses: [judging, fee, judgingTime, overrulingTime, overruling, judgementGivens],
  moves: [ask, judge, moveToOverrule],
  exports: {
    occasions: [giving, overturning],
    deeds: [
      { name: "judge", says: "give a ruling", pattern: "give rulings", moves: [judge] },
      {
        name: "ask",
        says: "ask for a judgement",
        does: `(asks?|calls?) for (a judgement|${JUDGEMENT})`,
        pattern: `(ask|call) for (${JUDGEMENT}|judgements|judgments)`,
        moves: [ask],
        grant: (law) => law.get(judging),
      },
      {
        name: "overrule",
        says: "move to overrule a judgement",
        does: "moves? to overrule [a judgement]",
        pattern: "move to overrule",
        moves: [moveToOverrule],
        grant: (law) => law.get(overruling),
      },
    ],
  },
  events: [judgementAsked, judgeAssigned, rulingGiven, rulingOverruled, caseClosed],
  windows: [deliberating, appealing],
  reactions: [overrules.onClosed(decideOverrule), on(seatChanged, relieveJudge), on(gameEnded, clearDocket)],
  hooks: [
    upkeepHook({ after: [rulingOverruled, playerLeft, ruleChanged], run: keepDocket }),
    dutiesHook((game, player) =>
      [...game.get(docket).open.values()].flatMap(({ number, judges, ruling }) =>
        ruling === null && judges.at(-1) === player
          ? [`Rule on judgement ${number} ${deliberating.sayDeadline(game, String(number))}.`]
          : [],
      ),
    ),
    agendaHook((game) => [...game.get(docket).open.values()].flatMap((open) => sayCase(game, open))),
  ],
};

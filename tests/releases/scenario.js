// One short game for a clause that 0.1.0 stored. A release's records hold to this scenario, so it cannot change.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { charterFor } from "../../dist/config/charter.js";
import { loadConfig } from "../../dist/config/load.js";
import { carryOut } from "../../dist/engine/law/orders.js";
import { playPost } from "../../dist/hearing/play-post.js";
import { Keeper, REPLAYED } from "../../dist/keeper/keeper.js";
import { found } from "../../dist/procedure/organiser/founding.js";
import { intervene } from "../../dist/procedure/organiser/interventions.js";
import { registry } from "../../dist/mechanics/registry.js";
import { IN_MEMORY, Store } from "../../dist/store/store.js";
import { upgraded } from "./reader.js";
import { addressOf, configOf, HOUR, MINUTE, numbered } from "./records.js";

/** A Tuesday, so that the game sees the end of a month. */
const FOUNDING = Date.parse("2026-01-27T09:00:00Z");
const SEATS = {
  Ada: ["Banker", "Treasurer"],
  Bo: ["Record Keeper", "Referee"],
  Cy: ["Harbour Master"],
  Di: ["Rule Judge"],
  Ed: [],
};

/** Only Ed may trade, so that a right which the sentence gives to the others is not masked. */
const RULES = [
  "There are currencies called Nogs, Noggins, points, shield points, Doubloons and hats.",
  "There is a position called the Banker. There is a position called the Record Keeper. There is a position called the Rule Judge. There is a position called the Harbour Master. There is a position called the Treasurer. There is a position called the Referee.",
  "A Noggle is 48 hours. When two rules conflict, the newer rule wins.",
  "A player may salute another player. A player may dance.",
  "Ed may buy a hat for 40 Noggins. Ed may buy a shield point for 30 points. Ed may give Doubloons and hats to other players.",
  "A proposal goes on the table when it is mailed to the list. Proposals need a simple majority to pass. Voting lasts 6 hours. Voting on a proposal ends early only when everyone has voted. A proponent may withdraw their proposal at any time.",
  "Anyone may join the game by asking. A player may declare themselves active or inactive.",
  "A vacant position is filled by election. Nominations last 1 hour. The holder of a position may resign at any time.",
  "Any other player may ask the Referee for a judgement. A judgement may be overruled by a majority of all players.",
  "A violation of the rules is found by a majority of all players.",
  "Play follows the seating order. A player may pass their turn. A turn that is not taken within 6 days is skipped.",
  "Hats are admired.",
];
const RULE = RULES.length + 1;

/** No two are alike, and each is above every price and below every goal. */
const HOLDINGS = {
  Nog: [23, 27, 21, 25, 19],
  Noggin: [310, 250, 470, 190, 230],
  point: [37, 33, 45, 41, 39],
  "shield point": [5, 2, 7, 9, 4],
  Doubloon: [17, 21, 13, 11, 15],
  hat: [2, 5, 3, 1, 4],
};

const say = (from, text) => ({ from, text });
const each = (names, text) => names.split(" ").map((from) => say(from, text));
const propose = (from, name, text) => ({ from, text, subject: `Proposal: ${name}` });
const newRule = (text) => `Create a new rule with the following text:\n${text}`;
const wait = (hours) => ({ hours });

const ENDOWMENT = {
  order: Object.keys(SEATS)
    .map((name, seat) => {
      const sums = Object.entries(HOLDINGS).map(([resource, counts]) => `${counts[seat]} ${resource}s`);
      return `Give ${name} ${sums.join(" and ")}.`;
    })
    .join(" "),
};

const OCCASIONS = [
  say("Ada", "I pass."),
  propose("Bo", "Coats", newRule("Coats are welcome.")),
  say("Bo", "I start the vote on Coats."),
  ...each("Ada Bo Cy Di Ed", "I vote for #1."),
  propose("Cy", "Caps", `Amend rule 12 by replacing "Hats" with "Caps".\n\nRepeal rule ${RULE + 1}.`),
  say("Cy", "I start the vote on Caps."),
  ...each("Ada Cy", "I vote for #2."),
  say("Bo", "I vote against #2."),
  say("Di", "I abstain on #2."),
  wait(7),
  propose("Di", "Boots", newRule("Boots are welcome.")),
  say("Di", "I start the vote on Boots."),
  say("Di", "I vote for #3."),
  ...each("Cy Ed", "I vote against #3."),
  say("Bo", "I abstain on #3."),
  wait(7),
  propose("Ed", "Capes", newRule("Capes are welcome.")),
  say("Ed", "I withdraw Capes."),
  propose("Ada", "Belts", newRule("Belts are welcome.")),
  say("Ada", "I start the vote on Belts."),
  say("Ada", "I withdraw Belts."),
  say("Bo", "I salute Di."),
  say("Di", "I dance."),
  say("Ed", "I buy 2 hats."),
  say("Ed", "I buy 1 shield point."),
  say("Ed", "I give Bo 2 Doubloons."),
  say("Ed", "I give Cy 1 hat."),
  say("Cy", "I ask for a judgement: Is a cap a hat?"),
  say("Bo", "I judge: It is."),
  say("Cy", "I move to overrule judgement 1."),
  ...each("Ada Cy Ed", "I vote for #6."),
  say("Ada", "I accuse Cy of violating rule 12."),
  ...each("Ada Bo Di", "I vote for #7."),
  say("Ada", "I resign as Treasurer."),
  say("Cy", "I run for Treasurer."),
  wait(2),
  say("Flo", "I ask to join as Flo."),
  say("Ed", "I am inactive."),
  wait(15 * 24),
  say("Ed", "I am active."),
];

/** The waits tell an hourly allowance from a daily or a weekly one. */
function triesOfRight(move) {
  const everyone = ["Ada", "Bo", "Cy", "Di"].map((from) => say(from, move(from === "Bo" ? "Ada" : "Bo")));
  const [ada, , cy] = everyone;
  const again = [1, 12, 24, 24, 96].flatMap((hours) => [wait(hours), ada, cy]);
  return [...everyone, ada, ada, ada, cy, cy, cy, ...again];
}

const sayAll = (text) => each("Ada Bo Cy Di", text);

/** The moves that a clause is about, which its release's reading supplies. */
const TRIES = {
  permission: ({ name, isAimed }) => [
    ...triesOfRight((other) => `I ${name}${isAimed ? ` ${other}` : ""}.`),
    say("Cy", `I ${name}${isAimed ? " Cy" : " Bo"}.`),
  ],
  offer: ({ direction, goods: { count, resource } }) => [
    ...triesOfRight(() => `I ${direction} ${count} ${resource}.`),
    ...[2 * count, count + 1, 1000 * count].map((many) => say("Bo", `I ${direction} ${many} ${resource}s.`)),
  ],
  giving: ({ things }) => [
    ...triesOfRight((other) => `I give ${other} 1 ${things[0].resource}.`),
    ...Object.keys(HOLDINGS).map((resource) => say("Bo", `I give Cy 2 ${resource}s.`)),
    say("Bo", `I give Cy 1000 ${things[0].resource}s.`),
  ],
  adjusting: () => [
    ...sayAll("I adjust Ed by -2 points: he was late."),
    ...sayAll("I adjust Ed by 3 Doubloons: he was early."),
    ...sayAll("I record title for Ed: Duke of Hats"),
  ],
  "grid-range": () => [
    ...[1, 3, 6].flatMap((far) => sayAll(`I move to (${far}, 0, 0).`)),
    wait(24),
    ...sayAll("I move to (3, 1, 0)."),
  ],
  goal: ({ count, resource }) => [
    { order: `Set Bo's ${resource}s to ${count - 1}.` },
    { order: `Give Bo 1 ${resource}.` },
    say("Ada", "I dance."),
  ],
};

export function hasBehaviour({ clauses }) {
  return clauses.some(
    ({ type }) => type in TRIES || ["trigger", "schedule", "change-holdings"].includes(type),
  );
}

function stepsFor(record) {
  const { order, clauses } = record;
  const tries = clauses.flatMap(({ type, data }) => TRIES[type]?.(data) ?? []);
  return [ENDOWMENT, ...OCCASIONS, ...(order ? [{ order, stored: upgraded(record) }] : tries)];
}

function sayStep({ from, text, subject, hours, order }, index) {
  if (index === 0) return "endowment";
  return from ? `${from}: ${subject ?? text}` : order ? `order: ${order}` : `wait ${hours}h`;
}

const EFFECTS = {
  "dice-rolled": ({ sides, faces }) => `d${sides}=${faces.join("+")}`,
  "holding-changed": ({ player, change, resource }) =>
    `${player} ${change > 0 ? "+" : ""}${change} ${resource}`,
  "range-set": ({ player, range }) => `${player} range ${range}`,
  "game-ended": ({ winners }) => `won by ${winners.join(" and ")}`,
};

/** What happens during a wait is dated, and what the sentence's own rule did is starred. */
function sayEffects(events, isDated) {
  let last;
  return events.flatMap(({ type, at, rule, data }) => {
    if (!EFFECTS[type]) return [];
    const date = isDated && at !== last ? `[${new Date(at).toISOString().slice(5, 16)}] ` : "";
    last = at;
    return `${date}${EFFECTS[type](data)}${rule === RULE ? "*" : ""}`;
  });
}

function postOf({ from, text, subject = "A move" }) {
  return {
    player: from in SEATS ? from : null,
    address: addressOf(from),
    displayName: from,
    subject,
    isReply: false,
    words: text,
    body: text,
    isPublic: true,
    topic: null,
    answersLetterOf: null,
    held: null,
  };
}

function playStep(keeper, step, at) {
  keeper.advanceTo(at);
  const decide = (act) => keeper.atomically(() => keeper.decide(at, act));
  if (step.from) return decide((play) => playPost(play, postOf(step))).outcome;
  if (!step.order) return "waited";
  if (step.stored) {
    decide((play) => carryOut(play, step.stored, "For the record"));
    return "done";
  }
  const request = { kind: "order", text: step.order };
  return "done" in decide((play) => intervene(play, request, "For the record")) ? "done" : "refused";
}

/** Gives `baseline`, a line for each step with no clause, and `behaviourOf`, the lines that a record's upgraded clauses change. */
export function scenarioIn(folder) {
  const keys = { ...configOf("rules.txt", SEATS, FOUNDING), digest: { skipQuietDays: true } };
  writeFileSync(join(folder, "nomicbot.yaml"), stringify(keys));
  writeFileSync(join(folder, "rules.txt"), numbered([...RULES, "Nothing is added."]));
  const config = loadConfig(join(folder, "nomicbot.yaml"));
  const charter = charterFor(config);

  function charterWith(record) {
    if (!record.sentence) return charter;
    const sentences = [{ text: record.sentence, clauses: upgraded(record) }];
    return { ...charter, rules: charter.rules.with(-1, { ...charter.rules.at(-1), sentences }) };
  }

  function transcriptOf(record) {
    const store = Store.openToWrite(IN_MEMORY, registry);
    const keeper = new Keeper(config, store, REPLAYED, "sentences");
    // Laying out letters would take most of the time.
    keeper.postroom.queue = () => {};
    keeper.atomically(() =>
      keeper.decide(FOUNDING, (play) => found(play, charterWith(record), config.players)),
    );
    let [now, seen] = [FOUNDING, 0];
    const lines = stepsFor(record).map((step, index) => {
      now += step.hours ? step.hours * HOUR : MINUTE;
      const outcome = playStep(keeper, step, now);
      const events = [...store.events.after(seen)];
      seen = events.at(-1)?.seq ?? seen;
      const effects = sayEffects(events, Boolean(step.hours));
      return `${index} ${sayStep(step, index)} => ${[outcome, ...effects].join(", ")}`;
    });
    store.close();
    return lines;
  }

  const baseline = transcriptOf({ clauses: [] });
  return {
    baseline,
    behaviourOf: (record) => transcriptOf(record).filter((line, index) => line !== baseline[index]),
  };
}

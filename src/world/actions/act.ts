import type { Game } from "../../engine/game.ts";
import type { Law } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import type { Play } from "../../engine/play.ts";
import { markOf, shown } from "../../engine/sight.ts";
import type { Subject } from "../../engine/subject.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { beginning, defineMove, type MoveEntry } from "../../engine/wording.ts";
import { longest, oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { mayBeMover } from "../../language/check/moves.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { ofMove } from "../../language/print/statements.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { accountOf, Meter, under } from "../../language/run/scene.ts";
import type { Description } from "../../language/syntax/expressions.ts";
import { sortOf, sortOfId, sortsIn } from "../../language/syntax/things.ts";
import { action, isGameWord, natureOf, slotsOf } from "../../language/terms.ts";
import { setAttribute } from "../attributes/changes.ts";
import { LONGEST_TEXT } from "../attributes/values.ts";
import { barToHolding } from "../holdings/caps.ts";
import { exchanging, flowsSince } from "../holdings/flows.ts";
import { isFreeName, pointedAt, seenAs } from "../in-view/pointing.ts";
import { exercise, sayGuide } from "../restrictions/exercise.ts";
import { by, entitling, entitlingMostNarrowly } from "../scene/rights.ts";
import { contextOf } from "../scene/scene.ts";
import { isBlindChoice } from "../secrets/prying.ts";
import { runSteps, warrantOf } from "../stage/stage.ts";
import { labelOf, widerThan } from "../state/things.ts";
import { makeThing } from "../things/changes.ts";
import { cascade } from "../triggers/cascades.ts";
import { fireWithin } from "../triggers/occasions.ts";
import {
  counted,
  fill,
  howToWrite,
  namedIn,
  THING_HERE,
  writtenArguments,
  type Argument,
  type Filled,
} from "./arguments.ts";
import { acted, bindingsOf, permission, sayActed, type Deed, type Permission } from "./deed.ts";
import { barToBargain } from "./wants.ts";

function showHow({ value }: Permission): string {
  let place = 0;
  const blank = (): string => (mayBeMover(value.slots, place++) ? "<player>" : "<another player>");
  return `Write it like this: "${howToWrite(value).replaceAll("<player>", blank)}"`;
}

function fitsSlot(game: Game, right: Permission, player: string, who: Description, member: string): boolean {
  return under(right, () => isOneOf(member, who, contextOf(game, by(player))));
}

/** Using a secret thing shows it, as playing a card does. Naming a new one must not. */
function aboutAction(law: Law, name: string, isNaming: boolean): Subject {
  return [
    name,
    ...slotsOf(law.vocabulary, name).flatMap((slot) => (isNaming && slot.kind === "new" ? slot.sort : [])),
  ];
}

/** The move under one permission. A thing that it will make has no id yet. */
function deedUnder(game: Game, right: Permission, player: string, filled: Filled): Deed | Verdict {
  const pointers = [...filled.things];
  const [things, labels]: [string[], string[]] = [[], []];
  for (const slot of right.value.slots) {
    const meant = slot.kind === "thing" ? pointers.shift() : undefined;
    if (slot.kind === "new") things.push("");
    if (slot.kind !== "thing" || !meant) continue;
    const fits = (id: string): boolean => !things.includes(id) && fitsSlot(game, right, player, slot.who, id);
    const thing = pointedAt(game, meant, { viewer: player, sort: sortOf(slot.who), fits });
    if (typeof thing !== "string") return thing;
    if (things.includes(thing)) return refused(`You cannot name a thing twice. ${showHow(right)}`);
    things.push(thing);
    labels.push(labelOf(game, thing));
  }
  const { targets, amounts, options, text } = filled;
  const [target = null] = targets;
  const words = filled.words.map((word) => (word === THING_HERE ? labels.shift() : word)).join(" ");
  const given = {
    targets,
    amounts,
    options,
    words,
    ...(text !== undefined && { text }),
    ...(things.length > 0 && { things }),
  };
  const isPlain = words === (target ?? "") && things.length === 0;
  const { name } = right.value;
  return {
    player,
    action: name,
    target,
    ...(!isPlain && { given }),
    ...markOf(game.law, aboutAction(game.law, name, filled.name !== undefined)),
  };
}

function barToName(game: Game, right: Permission, player: string, name: string | undefined): Verdict | null {
  if (name === undefined)
    return right.value.slots.some((slot) => slot.kind === "new" && slot.isNamed)
      ? refused(`It needs a name. ${showHow(right)}`, right)
      : null;
  const vocabulary = vocabularyOf(game);
  const isFree = [name, name.split(" ")[0] ?? ""].every(
    (words) => isFreeName(vocabulary, words) && !isGameWord(words),
  );
  return isFree && seenAs(game, name, player).length === 0 && !vocabulary.lookUp("thing", name)
    ? null
    : refused(
        `The name ${name} is taken, or begins with a word that means something else here. Choose another.`,
      );
}

function barToArguments(
  game: Game,
  right: Permission,
  filled: Filled,
  { player, given }: Deed,
): Verdict | null {
  const { name, slots } = right.value;
  if (filled.targets.some((target, place) => target === player && !mayBeMover(slots, place)))
    return refused(`You cannot name yourself. ${showHow(right)}`);
  if (new Set(filled.targets).size < filled.targets.length)
    return refused(`You cannot name a player twice. ${showHow(right)}`);
  if (filled.amounts.some((amount) => amount < 1 || amountFlaw(amount)))
    return refused("An amount is from 1 to 1,000,000,000.");
  if ((filled.text?.length ?? 0) > LONGEST_TEXT)
    return refused(`A text may have at most ${LONGEST_TEXT} characters.`);
  const [targets, things] = [[...filled.targets], (given?.things ?? []).filter((id) => id !== "")];
  for (const slot of slots.filter((one) => "who" in one)) {
    const member = (slot.kind === "player" ? targets : things).shift() ?? "";
    const isBlind = slot.kind === "player" && isBlindChoice(game.law, slot.who);
    if (!isBlind && !fitsSlot(game, right, player, slot.who, member)) {
      const wanted = sayAnyOf(slot.who, ofMove(voiceOf(game.law))).replace(/\b(themselves|they)\b/g, "you");
      return refused(`To ${name} takes ${wanted}, and ${labelOf(game, member)} is not that.`, right);
    }
  }
  return barToName(game, right, player, filled.name);
}

/** Whoever founds a team is in it. */
function withThingsMade(play: Play, right: Permission, deed: Deed, name: string | null): Deed {
  const sorts = sortsIn(right.value.slots);
  const grounds = { reason: right.source, rule: right.rule };
  const things = deed.given?.things?.map((id, index) => {
    const sort = sorts[index] ?? "";
    const thing = id || makeThing(play, { sort, owner: deed.player, name }, grounds);
    if (id === "" && natureOf(play.law.vocabulary, sort) === "team")
      setAttribute(play, deed.player, sort, thing, grounds);
    return thing;
  });
  return deed.given && things
    ? { ...deed, given: { ...deed.given, things, ...widerThan(play, sortOfId(things[0] ?? "")) } }
    : deed;
}

/** The roll that a permission calls for. That of a secret move is hidden. */
function rollFor(play: Play, right: Permission, deed: Deed, meter: Meter): number | undefined {
  const { name, roll: dice } = right.value;
  if (!dice) return undefined;
  const warrant = {
    ...warrantOf(right, `when ${sayActed(deed)}`),
    uses: [{ kind: "action", name } as const],
  };
  return runSteps(play, [{ kind: "roll", dice }], bindingsOf(deed), warrant, meter);
}

interface Acting {
  readonly name: string;
  readonly written: Argument[];
}

/** The permissions whose wording the move fits, each with the move as that has it. */
function readingsOf(game: Game, { name, written }: Acting, player: string) {
  const stated = game.law.all(permission).filter(({ value }) => value.name === name);
  const tried = stated.flatMap((right) => {
    const filled = fill(game, right.value, written);
    return filled ? [{ right, filled, deed: deedUnder(game, right, player, filled) }] : [];
  });
  const [first, ...others] = tried.flatMap(({ deed, ...rest }) =>
    isVerdict(deed) ? [] : [{ ...rest, deed }],
  );
  if (first) return [first, ...others] as const;
  const [failed] = tried.map(({ deed }) => deed).filter(isVerdict);
  const unconditional = stated.map((one) => ({ ...one, value: { ...one.value, provided: null } }));
  const own = entitling(game, by(player), unconditional, name);
  return isVerdict(own) ? own : (failed ?? refused(showHow(own[0])));
}

const verb = oneOf(action.do, around("go|do some", action.doing), around("go (and|to)", action.do));

export const act: MoveEntry<Acting> = defineMove<Acting>({
  name: "act",
  wording: {
    purpose: "do something that a rule has invented",
    examples: ["I salute Bo."],
    rank: "invented",
    usage: ({ law }) => law.all(permission).map(({ value }) => howToWrite(value)),
    guide: (game) =>
      game.law.all(permission).map((right) =>
        sayGuide(game, howToWrite(right.value), right, right.value.cost, {
          kind: "act",
          action: right.value.name,
          target: null,
        }),
      ),
    says: phrase`${longest(verb)} ${writtenArguments}`.map(([name, written]) => ({ name, written })),
    isRepeatable: true,
    names: ({ name, written }) => namedIn(name, written),
    resembles: oneOf<unknown>(
      phrase`${beginning("")} ${verb}`,
      action.do.map((name, { tokens }) => (tokens.length <= 2 ? name : null)),
    ),
  },
  about({ law }, move, { subject, words }) {
    if (move)
      return aboutAction(
        law,
        move.name,
        move.written.some(({ kind }) => kind === "name"),
      );
    const said = `${subject} ${words}`.toLowerCase();
    return law.namesOf("action").filter((name) => said.includes(name.split(" ")[0] ?? ""));
  },
  decide(play, move, { player }) {
    const { name } = move;
    const written = counted(play, player, move.written);
    if (isVerdict(written)) return written;
    const readings = readingsOf(play, { name, written }, player);
    if (isVerdict(readings)) return readings;
    const [{ deed: first }] = readings;
    const what = `${name} ${first.given?.words ?? first.target ?? ""}`.trim();
    const rights = entitlingMostNarrowly(
      play,
      bindingsOf(first),
      readings.map(({ right }) => right),
      what,
    );
    if (isVerdict(rights)) return rights;
    const allowed = readings.filter(({ right }) => rights.includes(right));
    const {
      right,
      filled,
      deed: planned,
    } = allowed.find((one) => !barToArguments(play, one.right, one.filled, one.deed)) ??
    allowed[0] ??
    readings[0];
    const attempt = {
      player,
      deed: { kind: "act", action: name, target: null },
      bindings: bindingsOf(planned),
    } as const;
    const mark = play.events.length;
    const made = right.value.slots.find((slot) => slot.kind === "new")?.sort;
    const bar =
      barToArguments(play, right, filled, planned) ??
      exercise(play, attempt, right, {
        deed: name.replace(/ (at|to|with|on)$/, ""),
        purpose: name,
        cost: right.value.cost,
        goods: made,
        about: planned,
        isMisaimed: right.value.slots
          .filter((slot) => slot.kind === "player")
          .some(({ who }, index) => !fitsSlot(play, right, player, who, filled.targets[index] ?? "")),
      });
    if (bar) return bar;
    const full = made && barToHolding(play, accountOf(player), { resource: made, count: 1 }, player);
    if (full) return full;
    const paid = flowsSince(play, mark);
    const deed = withThingsMade(play, right, planned, filled.name ?? null);
    play.record(acted, deed, right.rule);
    const meter = new Meter();
    const event = { type: acted.name, at: play.at, rule: right.rule, data: deed };
    exchanging(play, () => fireWithin(play, event, meter, rollFor(play, right, deed, meter)), paid);
    const want = barToBargain(play, player, mark, paid.length > 0);
    if (want) return want;
    cascade(play, shown(play.law, deed, `when ${sayActed(deed)}`) ?? "", meter);
    return played(`You ${what}, and it is logged.`, `${sayActed(deed)}.`);
  },
});

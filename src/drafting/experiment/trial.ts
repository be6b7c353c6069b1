/** Plays a draft forward on a scratch copy of the game, with a few moves and days. */

import { aside, heading, list, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { movesOf } from "../../engine/wording.ts";
import { playPost } from "../../hearing/play-post.ts";
import { playerNames } from "../../engine/roster.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { DAY, duration, HOUR } from "../../english/durations.ts";
import { capitalise, joinWords, quantity, shorten } from "../../english/inflection.ts";
import { Sentence } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import type { Origin } from "../../procedure/proposals/preview.ts";
import { currentTurn } from "../../procedure/rota/rota.ts";
import { DIGEST_TOPIC } from "../../reports/asked/digest.ts";
import { chronicle } from "../../reports/chronicle/chronicle.ts";
import { keepsSecrets } from "../../world/secrets/sight.ts";
import { saySum } from "../../world/state/sums.ts";
import { gainsIn, sayGains, type Gains } from "./changes-seen.ts";
import { pastRenaming } from "./past-renaming.ts";
import { enactWithoutVote, holdVote, proponentOf, putToVote } from "./rehearsal.ts";
import { OutOfWork, Scratch } from "./scratch.ts";
import { purseFor, stake, type Made } from "./stakes.ts";

const MOST_STEPS = 12;
const LONGEST_TRIAL = 31 * DAY;
const MOST_LINES_A_STEP = 8;
const MOST_MOVES_TRIED = 3;
const TOO_MUCH = "So much happens that the trial stops here.";

/** "Try:" on a line of its own, or a like label before what is plainly a move or a wait. A rule may have a line "Trial: ...". */
const TRY =
  /^[ \t]*(?:try(?: it| this)?[ \t]*:[ \t]*$|(?:try(?: it| this)?|trial)[ \t]*:(?=\s*(?:[-*•] )?(?:(?:[^:\n]{1,60}: *)?I |\(?(?:wait \d|\w+ \w+ (?:pass(?:es)?|later)\W*$))))/im;
/** Every step is a mail to the bot alone, so to say so changes nothing. */
const LABEL = /^([^:]{1,60}?)(?:,? \(?(?:to the bot|in private|privately)\)?)?:\s*/i;
const wait = around("[wait|after|then]", duration, "[pass|passes|later|go by|goes by]");

/** A draft may end with "Try:" and the steps of a trial, which are no part of the proposal. */
export function withoutSteps(body: string): { text: string; steps: string } {
  const found = TRY.exec(body);
  return found
    ? { text: body.slice(0, found.index).trim(), steps: body.slice(found.index + found[0].length).trim() }
    : { text: body, steps: "" };
}

function linesOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) =>
    typeof block === "string" ? block : block.kind === "list" ? block.items : [],
  );
}

/** What the list would hear, but for the digest. Private letters are left out. */
function heardIn(play: Play): string[] {
  const letters = play.letters.filter(({ to, topic }) => to === null && topic !== DIGEST_TOPIC);
  return [...letters.flatMap(({ blocks }) => linesOf(blocks)), ...play.takeRemarks()];
}

function saySpan(length: number): string {
  return length < DAY
    ? quantity(Math.floor(length / HOUR), "hour")
    : quantity(Math.floor(length / DAY), "day");
}

function isWithinWork(act: () => unknown): boolean {
  try {
    act();
    return true;
  } catch (error) {
    if (error instanceof OutOfWork) return false;
    throw error;
  }
}

/** With everyone in favour or, if even that would not do, without a vote. */
function adopt(copy: Scratch, real: Game, draft: Draft, origin: Origin): void {
  if (!holdVote(copy, putToVote(copy, real, draft, origin), "for")) enactWithoutVote(copy, draft, origin);
}

class Trial {
  readonly #scratch: Scratch;
  readonly #mover: string;
  readonly #began: number;
  readonly #stakes: Gains[] = [];
  /** Its work is spent. */
  isStopped = false;

  constructor(scratch: Scratch, mover: string) {
    this.#scratch = scratch;
    this.#mover = mover;
    this.#began = scratch.game.time;
  }

  step(line: string): Block[] {
    const { game } = this.#scratch;
    const length = wait.read(new Sentence(line.replace(/^\((.*)\)$/, "$1"), vocabularyOf(game)));
    const lines = length ? this.#wait(game.law.lengthOf(length)) : this.#tryMove(line);
    return [capitalise(shorten(line, 120)), ...list(lines.length > 0 ? lines : ["Nothing changes."])];
  }

  get hasStaked(): boolean {
    return this.#stakes.length > 0;
  }

  /** Apart from what was staked. */
  gainsSince(before: Game): Gains {
    const gains = gainsIn({ before, after: this.#scratch.game });
    return (player, resource) =>
      this.#stakes.reduce((left, staked) => left - staked(player, resource), gains(player, resource));
  }

  #stakeFor(player: string, make: (copy: Scratch) => Made): string[] {
    const before = this.#scratch.game;
    const purse = purseFor(this.#scratch, player, make);
    if (purse.length === 0) return [];
    stake(this.#scratch, player, purse);
    this.#stakes.push(gainsIn({ before, after: this.#scratch.game }));
    return [
      `${player} has too little for this, so the trial stakes them up to ${joinWords(purse.map(saySum))}.`,
    ];
  }

  #tryMove(line: string): string[] {
    let lines: string[] = [];
    this.isStopped = !isWithinWork(() => (lines = this.#move(line)));
    if (this.isStopped) return [`${TOO_MUCH} This move is left untried.`];
    return lines.length > MOST_LINES_A_STEP ? [...lines.slice(0, MOST_LINES_A_STEP), "And more."] : lines;
  }

  #move(line: string): string[] {
    const { game } = this.#scratch;
    const [label = "", name = ""] = LABEL.exec(line) ?? [];
    const named = vocabularyOf(game).lookUp("player", name);
    if (named === undefined && !/^I\b/.test(line) && /^I\b/.test(line.slice(label.length)))
      return [
        `No player is called "${name}", so this is left untried. Write a step as "${this.#mover}: I ...".`,
      ];
    const words = named === undefined ? line : line.slice(label.length);
    // A proposal is made by a mail's subject.
    const [, title, text = words] = /^I propose(?: (\w+))?[:.]\s*(.*)$/i.exec(words) ?? [];
    const subject = text === words ? "" : `Proposal: ${title ?? "Trial"}`;
    const turn = subject === "" ? undefined : currentTurn(game)?.player;
    const player = named ?? turn ?? this.#mover;
    const body = text || "Be kind.";
    const post = {
      player,
      address: "",
      displayName: player,
      subject,
      isReply: false,
      words: body,
      body,
      isPublic: false,
      topic: null,
      answersLetterOf: null,
      held: null,
    };
    const make = (copy: Scratch): Made => copy.decide((now) => playPost(now, post), game.time + 1000);
    const staked = this.#stakeFor(player, make);
    const { result, play } = make(this.#scratch);
    const inTurn =
      named === undefined && player !== this.#mover ? [`It is ${player}'s turn, so they propose it.`] : [];
    const told = linesOf(result.reply?.blocks ?? []);
    const follows = heardIn(play).filter((heard) => subject === "" || /\(rule \d+\)/.test(heard));
    return [...new Set([...inTurn, ...staked, ...(subject === "" ? told : told.slice(0, 1)), ...follows])];
  }

  #wait(length: number): string[] {
    const before = this.#scratch.game;
    const until = Math.min(before.time + length, this.#began + LONGEST_TRIAL);
    this.isStopped = !isWithinWork(() => this.#scratch.runUntil(until));
    const after = this.#scratch.game;
    const story = chronicle(after, before.time).map(({ text }) => text);
    const sums = sayGains(after, gainsIn({ before, after })).map((line) => `In all, ${line}.`);
    const told = story.length === 0 || story.length > MOST_LINES_A_STEP ? [...story, ...sums] : story;
    if (!this.isStopped && until === before.time + length) return told;
    const why = this.isStopped ? TOO_MUCH : `A trial lasts at most ${saySpan(LONGEST_TRIAL)}.`;
    return [
      `${why} This covers only ${saySpan(after.time - before.time)}, and the rest is left untried.`,
      ...told,
    ];
  }
}

function usages(game: Game): string[] {
  return movesOf(game.registry).all.flatMap((type) =>
    type.isInquiry ? [] : (type.wording.usage?.(game) ?? []),
  );
}

/** A day passes, so that what is daily has begun; each new move is made once; and the week runs out. */
function usualSteps(before: Game, adopted: Game, mover: string): string[] {
  const old = new Set(usages(before));
  const other = playerNames(adopted).find((name) => name !== mover) ?? mover;
  const moves = usages(adopted)
    .filter((usage) => !old.has(usage))
    .map((usage) => usage.replace(/<(another )?player>/g, () => other).replace(/<(amount|number)>/g, "1"))
    .filter((usage) => !usage.includes("<"));
  return [
    "1 day passes",
    ...moves.slice(0, MOST_MOVES_TRIED).map((move) => `${mover}: ${move}`),
    "6 days pass",
  ];
}

/** `steps` has a move or a wait on each line. With none, the bot chooses some. */
export function trial(real: Game, whole: Draft, steps: string, author: string | null): Block[] {
  const [game, draft] = pastRenaming(real, whole);
  const mover = proponentOf(game, { text: "", proponent: author ?? "" });
  if (draft.problems.length > 0 || mover === undefined || isOver(game)) return [];
  const scratch = Scratch.of(game);
  const before = scratch.game;
  const title = heading("A trial, as if everyone voted for it now");
  if (!isWithinWork(() => adopt(scratch, game, draft, { text: "", proponent: mover })))
    return [title, `${TOO_MUCH} Its adoption, and every step, is left untried.`];
  const given = steps
    .split("\n")
    .map((line) => line.trim().replace(/^[-*•] /, ""))
    .filter(Boolean);
  const lines = given.length > 0 ? given : usualSteps(before, scratch.game, mover);
  const run = new Trial(scratch, mover);
  const told: Block[] = [];
  let tried = 0;
  for (const line of lines.slice(0, MOST_STEPS)) {
    if (run.isStopped || isOver(scratch.game)) break;
    told.push(...run.step(line));
    tried += 1;
  }
  if (run.isStopped && tried < lines.length)
    told.push(
      `Left untried: ${shorten(
        lines
          .slice(tried)
          .map((line) => `"${line}"`)
          .join(", "),
        300,
      )}`,
    );
  const sums = sayGains(scratch.game, run.gainsSince(before));
  const notes = [
    "This is a copy of the game, with other dice and without its deals and auctions. Open votes stand still.",
    keepsSecrets(game.law) && "Whatever is secret starts afresh.",
    lines.length > MOST_STEPS && `A trial has at most ${MOST_STEPS} steps.`,
  ];
  return [
    title,
    ...told,
    ...(sums.length > 0 ? [`By the end, ${sums.join("; ")}${run.hasStaked ? ", stakes aside" : ""}.`] : []),
    ...(isOver(scratch.game) ? [sayOutcome(scratch.game)] : []),
    aside(notes.filter(Boolean).join(" ")),
  ];
}

import { isSecondThought } from "../../../engine/law/afterthoughts.ts";
import { sentencesOf } from "../../../engine/law/lines.ts";
import { capitalise } from "../../../language/inflection.ts";
import { withoutBullet } from "../../../language/sentences.ts";
import { tidy, tidyLine } from "../../../language/tidy.ts";
import { isComment, readsLikeARule, remarksOnARule, withoutComments } from "./comments.ts";
import { withFullStops } from "./full-stops.ts";
import { readChange, readNewRules, readsAsEdit, readsAsStep } from "./headings.ts";
import type { Citable, Instruction, Reference } from "./instruction.ts";
import { Scanner, words } from "./scanner.ts";

/** What only the ruleset and the phrasebook can tell. */
export interface Judge {
  readonly rules: Citable;
  isOrder(sentence: string): boolean;
  isReadable(sentence: string): boolean;
  opensSteps(sentence: string): boolean;
}

export const MOST_CHANGES = 200;
const MOST_STRAYS = 5;
const LONGEST_STEPS = 3000;

const SENTENCE_END =
  /[.!?]["')\]}]*(?=\s)|\n[ \t]*(?=\n)|\n(?=[ \t]*(?:[A-Z]|[-*•] |\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)] ))/g;
const ORDER_VERB = words(
  String.raw`(?:[-*•] )?(?:(?:also|then|and|finally),? )?(?:give|take|set|reset|award|grant|pay|fine|deduct|appoint|seat|make|declare|remove|vacate|move|put|send|destroy|deal)\b`,
);
const PLAINLY_AN_ORDER =
  /^(give|take|set|reset|award|grant|deduct|declare|appoint)\b(?! ((me|us)(?! \d)|it|this|that|a look|your|note|care))[^?]*$/i;
const EXCEPTION = /^(except|excluding|but not|(this|that) (does not|doesn't) apply)\b/i;
/** It adds to the change before it. */
const CARRIES_ON = /^(and #?\d|(do )?(the )?same (for|in|with|to)|likewise|ditto|(\S+ ){1,2}too\W*$)/i;
const OPENING_TALK =
  /^\s*(?:(?:hi|hello|hey|dear|greetings)\b[^\n.]{0,30}[,!.:]?[ \t]*\n\s*|[^\s.]{1,15}(?: [^\s.]{1,15}){0,2},[ \t]*\n[ \t]*\n\s*)?(?:I (?:hereby )?propose(?:\s+that\b|\s+the\s+following\s*:|\s*:)\s*)?/i;
/** A first paragraph that greets the others and goes on talking to them. */
const CHAT =
  /^\s*(?:hi|hello|hey|dear|greetings)\b[^\n.,!:]{0,30}[,!.:] +(?!I (?:hereby )?propose)(?=.{0,200}\b(?:I|you)\b)\S(?:.|\n(?![ \t]*\n)){0,500}\n[ \t]*\n(?=\s*\S)/i;

class BodyReader {
  readonly #text: string;
  readonly #judge: Judge;
  readonly #scanner: Scanner;
  #current: Reference | null = null;

  constructor(text: string, judge: Judge) {
    this.#text = text;
    this.#judge = judge;
    this.#scanner = new Scanner(text);
  }

  /** The instructions, the talk that stood outside them, and the first of it that came after one. */
  read(): { instructions: Instruction[]; talk: string; afterwords: string[]; ruleLike: string[] } {
    const ruleLike: string[] = [];
    let isInComment = false;
    const afterwords: string[] = [];
    const instructions: Instruction[] = [];
    let talk = "";
    const scanner = this.#scanner;
    while (instructions.length <= MOST_CHANGES && !scanner.sees(/\s*$/y)) {
      const newRules = readNewRules(scanner);
      if (newRules) {
        instructions.push(...newRules);
        this.#current = null;
        continue;
      }
      const instruction = this.#readChange(scanner, () => this.#takeRuleText());
      if (instruction) {
        this.#current = "rule" in instruction ? instruction.rule : null;
        instructions.push(instruction);
        continue;
      }
      const start = scanner.at;
      const order = this.#orderAt(start);
      const isEdit = readsAsEdit(scanner) || (this.#current !== null && !order && readsAsStep(scanner));
      scanner.at = order?.end ?? this.#sentenceEnd(start);
      const text = withoutBullet(tidyLine(this.#text.slice(start, scanner.at)));
      if (
        order ||
        (PLAINLY_AN_ORDER.test(text) && !isEdit && !this.#judge.isReadable(text) && !this.#isStep(start))
      )
        instructions.push({ kind: "order", text });
      else if (isEdit || (instructions.length > 0 && CARRIES_ON.test(text)))
        instructions.push({ kind: "puzzle", text });
      else if (instructions.length > 0 && (isSecondThought(text) || EXCEPTION.test(text)))
        instructions.push({ kind: "proviso", text });
      else {
        const asWritten = this.#text.slice(start, scanner.at);
        talk += asWritten;
        isInComment =
          isComment(asWritten) ||
          (isInComment &&
            !/^[ \t]*\n\s*?\n/.test(asWritten) &&
            !/\n[ \t]*$/.test(this.#text.slice(start - 1, start)));
        if (
          !isInComment &&
          ruleLike.length < MOST_STRAYS &&
          readsLikeARule(text, this.#judge.isReadable(text))
        )
          ruleLike.push(asWritten.trim());
        this.#current = null;
        if (instructions.length > 0 && afterwords.length < MOST_STRAYS) afterwords.push(text);
      }
    }
    return { instructions, talk, afterwords, ruleLike };
  }

  #readChange(scanner: Scanner, takeText: () => string): Instruction | null {
    return readChange(scanner, { rules: this.#judge.rules, current: this.#current, takeText });
  }

  /** Where the sentence that begins here may end: at its stop, or at a line that starts afresh. */
  #sentenceEnd(from: number): number {
    const scanner = this.#scanner.from(from);
    scanner.take(/\s*(?:\d{1,2}\.(?= ))?/y);
    SENTENCE_END.lastIndex = scanner.at;
    return SENTENCE_END.exec(this.#text) ? SENTENCE_END.lastIndex : this.#text.length;
  }

  /** "Give them 1 shell." is no order if it stands in the list of a rule's steps. */
  #isStep(start: number): boolean {
    const nearby = this.#text.slice(Math.max(0, start - LONGEST_STEPS), this.#sentenceEnd(start));
    if (!/:\s+([-*•]|\(?\w{1,3}[.)]) /.test(nearby)) return false;
    const lines = sentencesOf(tidy(nearby));
    const first = lines.findLastIndex(({ item }) => item === null);
    return lines
      .slice(Math.max(0, first), -1)
      .some(({ text }) => text.endsWith(":") && this.#judge.opensSteps(text));
  }

  /** An order may be wrapped just before a name, so a few possible ends are tried, the furthest first. */
  #orderAt(start: number): { end: number } | null {
    if (!this.#scanner.from(start).sees(ORDER_VERB) || this.#isStep(start)) return null;
    const ends = [this.#sentenceEnd(start)];
    for (let end = ends[0] ?? 0; ends.length < 4 && /[^.!?\n]\n$/.test(this.#text.slice(end - 2, end));) {
      ends.unshift((end = this.#sentenceEnd(end)));
    }
    const end = ends.find((candidate) =>
      this.#judge.isOrder(withoutBullet(tidyLine(this.#text.slice(start, candidate)))),
    );
    return end === undefined ? null : { end };
  }

  #takeRuleText(): string {
    const scanner = this.#scanner;
    const start = scanner.at;
    const block = scanner.takeBlock();
    if (block !== null) return block;
    const quoted = scanner.takeQuoted();
    // A rule may itself begin with a quoted word.
    if (
      quoted !== null &&
      (scanner.take(/[.;]?(?=[ \t]*(\n|$))|[,;](?=\s+and\b)/y) ?? /[.!?]\s*$/.test(quoted))
    )
      return quoted;
    scanner.at = this.#bareTextEnd(start);
    return this.#text.slice(start, scanner.at);
  }

  /** Indented text runs to the first paragraph that is not indented, and bare text to the next change. */
  #bareTextEnd(start: number): number {
    const isIndented = this.#scanner.from(start).sees(/[ \t]*\n(?:[ \t]*\n)*(?: {2,}|\t)\S/y);
    let end = start;
    do {
      end = this.#sentenceEnd(end);
      const next = this.#scanner.from(end);
      const isParagraph = /\n[ \t]*\n[ \t]*$/.test(
        this.#text.slice(Math.max(0, end - 1), end) + (next.take(/\s*/y)?.[0] ?? ""),
      );
      if (isParagraph && isIndented && this.#text[next.at - 1] === "\n") break;
      if (isParagraph && isComment(this.#text.slice(next.at, this.#sentenceEnd(next.at)))) break;
      if (this.#orderAt(end) || readsAsEdit(next) || this.#readChange(next, () => "")) break;
    } while (end < this.#text.length);
    return end;
  }
}

function asNewRule(text: string): Instruction {
  const bare = text.replace(OPENING_TALK, "");
  const scanner = new Scanner(bare);
  const quoted = scanner.takeQuoted();
  const wording = quoted !== null && scanner.sees(/\.?\s*$/y) ? quoted : bare;
  return {
    kind: "enact",
    title: null,
    text: /\bpropose\b/i.test(text.slice(0, text.length - bare.length)) ? capitalise(wording) : wording,
  };
}

/** Chat that is left out is shown in the preview, in case it was meant. */
function asBareRule(text: string): Instruction[] {
  const [chat = ""] = CHAT.exec(text) ?? [];
  const paragraphs = text.slice(chat.length).split(/\n(?:[ \t]*\n)+/);
  const isText = (paragraph: string): boolean =>
    !isComment(paragraph) || /\bI (hereby )?propose\b/i.test(paragraph);
  const [first, last] = paragraphs.some(isText)
    ? [paragraphs.findIndex(isText), paragraphs.findLastIndex(isText)]
    : [0, paragraphs.length];
  const kept = paragraphs.slice(first, last + 1).join("\n\n");
  if (remarksOnARule(kept.replace(OPENING_TALK, ""))) return [{ kind: "puzzle", text: tidyLine(kept) }];
  const left = [chat, ...paragraphs.slice(0, first), ...paragraphs.slice(last + 1)].filter(
    (one) => one.trim() !== "",
  );
  return [
    asNewRule(kept),
    ...left.slice(0, MOST_STRAYS).map((one): Instruction => ({ kind: "stray", text: tidyLine(one) })),
  ];
}

/** The changes and orders in a text, and the talk around them. Unlike in a proposal, talk is never a new rule. */
export function readInstructions(text: string, judge: Judge): { instructions: Instruction[]; talk: string } {
  return new BodyReader(withoutComments(text), judge).read();
}

/** What a proposal's body asks for, in order. */
export function readBody(body: string, judge: Judge): Instruction[] {
  const text = withFullStops(withoutComments(body), (sentence) => judge.isReadable(sentence));
  const { instructions, talk, afterwords, ruleLike } = new BodyReader(text, judge).read();

  if (instructions.length === 0) return talk.trim() === "" ? [] : asBareRule(talk);
  const readable = sentencesOf(tidy(talk.replace(OPENING_TALK, ""))).filter((one) =>
    judge.isReadable(one.text),
  );
  // Around nothing but orders, text is a new rule if the bot can read any of it, and otherwise talk.
  if (readable.length > 0 && instructions.every(({ kind }) => kind === "order"))
    return [asNewRule(talk), ...instructions];
  const strays = new Set([...readable.slice(0, MOST_STRAYS).map((one) => one.text), ...afterwords]);
  const doubtful = new Map(ruleLike.map((asWritten) => [withoutBullet(tidyLine(asWritten)), asWritten]));
  return [
    ...instructions,
    ...[...new Set([...strays, ...doubtful.keys()])].map((stray): Instruction => {
      const asWritten = doubtful.get(stray);
      return { kind: "stray", text: stray, ...(asWritten !== undefined && { asWritten }) };
    }),
  ];
}

/** Reads a proposal's changes. It is no part of hearing/, since the text is read again whenever the rules may have moved. */

import { isSecondThought } from "../../engine/law/afterthoughts.ts";
import { sentencesOf } from "../../engine/law/lines.ts";
import { splitSentences, withoutBullet } from "../../english/sentences.ts";
import { tidy, tidyLine } from "../../english/tidy.ts";
import { asBareRule, asNewRule, asStrays, withoutOpening } from "./bare-rule.ts";
import { isComment, isLabelled, readsLikeARule, withoutComments } from "./comments.ts";
import { readForm, seesForm } from "./form.ts";
import { withFullStops } from "./full-stops.ts";
import { readChange, readsAsEdit, readsAsStep } from "./headings.ts";
import type { Citable, Instruction, Reference } from "./instruction.ts";
import { LEADING } from "./lead-in.ts";
import { readNewRules } from "./new-rules.ts";
import { readRenaming } from "./renaming.ts";
import { Scanner, words } from "./scanner.ts";
import { ordersAnEdit } from "./telltales.ts";
import type { TextEdit } from "./text-edits.ts";

/** What only the ruleset and the phrasebook can tell. */
interface Judge {
  readonly rules: Citable;
  isOrder(sentence: string): boolean;
  isReadable(sentence: string): boolean;
  opensSteps(sentence: string): boolean;
}

export const MOST_CHANGES = 200;
const MOST_RULE_LIKE = 5;
const DEEPEST_WRAPPING = 2;
const LONGEST_STEPS = 3000;

const SENTENCE_END =
  /[.!?]["')\]}]*(?=\s)|\n[ \t]*(?=\n)|\n(?=[ \t]*(?:[A-Z{]|[-*•] |and:|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)] ))/g;
const ORDER_VERB = words(
  String.raw`(?:[-*•] )?(?:(?:also|then|and|finally),? )?(?:give|take|set|reset|award|grant|pay|fine|deduct|appoint|seat|make|declare|remove|vacate|move|put|send|destroy|deal)\b`,
);
const ONCE = /,\s+(?:just\s+|only\s+)?once[.!]?\s*$|^\W*once,/i;
const PLAINLY_AN_ORDER =
  /^(give|take|set|reset|award|grant|deduct|declare|appoint)\b(?! ((me|us)(?! \d)|it|this|that|a look|your|note|care))[^?]*$/i;
const EXCEPTION = /^(except|excluding|but not|(this|that) (does not|doesn't) apply)\b/i;
/** It adds to the change before it. */
const CARRIES_ON = /^(and #?\d|(do )?(the )?same (for|in|with|to)|likewise|ditto|(\S+ ){1,2}too\W*$)/i;
const RENAMES = /\s*rename\s+(?:\w+\s+){0,4}["“]|\s*rename\b[^.\n]{1,130}\b(?:rules|ruleset|everywhere)\b/iy;
const NEXT_BLOCK = /and(?: (?:also|the|this|following|text))*:/y;
const SUBMITTING =
  /^\s*(?:(?:hi|hello|hey|dear)\b.{0,30}\s+)?(?:.{0,60}\b(?:proposal|propose|submit)\b.{0,60}\s*)?[-=/*~\s]*$/i;
const TITLE_LINE = /\s*(?:#+ )?((?:[^\s.:;!?"{]+ ){0,7}[^\s.:;,!?"{]+)[ \t]*\n(?:[-=]{3,}[ \t]*\n)?/y;

/** A body, sorted. */
interface Reading {
  readonly instructions: Instruction[];
  /** The sentences that stood outside them, as written. */
  readonly talk: string[];
  /** Those of them that read like a rule. */
  readonly ruleLike: string[];
  /** What stood above the proposal's text, such as the fields of a form. */
  readonly header: string[];
  title: string | null;
}

class BodyReader {
  readonly #text: string;
  readonly #judge: Judge;
  readonly #scanner: Scanner;
  readonly #depth: number;
  readonly #read: Reading = { instructions: [], talk: [], ruleLike: [], header: [], title: null };
  #current: Reference | null = null;
  #previous: TextEdit | null = null;
  #isInComment = false;

  constructor(text: string, judge: Judge, depth: number = 0) {
    this.#text = text;
    this.#judge = judge;
    this.#scanner = new Scanner(text);
    this.#depth = depth;
  }

  read(): Reading {
    while (this.#read.instructions.length <= MOST_CHANGES && !this.#scanner.sees(/\s*$/y))
      if (!this.#takeForm() && !this.#takeChanges() && !this.#takeWrapped() && !this.#takeTitleLine())
        this.#takeSentence();
    return this.#read;
  }

  #takeForm(): boolean {
    const { instructions, talk, header, title } = this.#read;
    const isAtHead =
      instructions.length === 0 && title === null && talk.length < 4 && SUBMITTING.test(talk.join(""));
    const form = isAtHead ? readForm(this.#scanner) : null;
    if (!form) return false;
    header.push(...talk.splice(0), ...form.others);
    this.#read.title = form.title;
    return true;
  }

  #takeChanges(): boolean {
    const changes =
      readRenaming(this.#scanner) ??
      readNewRules(this.#scanner) ??
      [this.#readChange(this.#scanner, () => this.#takeRuleText()) ?? []].flat();
    const last = changes.at(-1);
    if (!last) return false;
    this.#read.instructions.push(...changes);
    this.#current = "rule" in last ? last.rule : null;
    this.#previous = last.kind === "amend" ? last.edit : null;
    return true;
  }

  /** Marks that no heading leads into set off the proposal itself, and not the text of a rule. */
  #takeWrapped(): boolean {
    const ahead = this.#scanner.from(this.#scanner.at);
    ahead.take(LEADING);
    const text = this.#depth < DEEPEST_WRAPPING ? ahead.takeWrapped() : null;
    const inner = text === null ? null : new BodyReader(text, this.#judge, this.#depth + 1).read();
    if (!inner || (inner.instructions.length === 0 && inner.title === null)) return false;
    if (inner.title !== null && this.#read.instructions.length === 0)
      this.#read.header.push(...this.#read.talk.splice(0));
    this.#read.instructions.push(...inner.instructions);
    for (const part of ["talk", "ruleLike", "header"] as const) this.#read[part].push(...inner[part]);
    this.#read.title ??= inner.title;
    this.#scanner.at = ahead.at;
    return true;
  }

  /** "Fix Hats", above a change. It may cite no rule but the one that is changed. */
  #takeTitleLine(): boolean {
    const { instructions, talk, header } = this.#read;
    if (instructions.length + talk.length + header.length > 0 || this.#orderAt(this.#scanner.at))
      return false;
    const ahead = this.#scanner.from(this.#scanner.at);
    const line = ahead.take(TITLE_LINE)?.[1];
    if (line === undefined || PLAINLY_AN_ORDER.test(line) || this.#judge.isReadable(line)) return false;
    const change = this.#readChange(ahead.from(ahead.at), () => "");
    const numbers = change && "rule" in change ? [change.rule.number] : [];
    if (!change || line.match(/\d+/g)?.some((number) => !numbers.includes(Number(number)))) return false;
    if (/^(repeal|amend|retitle|transmute)\b/i.test(line) && !/\d/.test(line)) return false;
    header.push(line);
    this.#scanner.at = ahead.at;
    return true;
  }

  #takeSentence(): void {
    const { instructions } = this.#read;
    const scanner = this.#scanner;
    const start = scanner.at;
    const order = this.#orderAt(start);
    const isEdit = this.#instructsAt(start) || (this.#current !== null && !order && readsAsStep(scanner));
    scanner.at = order?.end ?? this.#sentenceEnd(start);
    const text = withoutBullet(tidyLine(this.#text.slice(start, scanner.at)));
    this.#previous = null;
    if (
      order ||
      (PLAINLY_AN_ORDER.test(text) && !isEdit && !this.#judge.isReadable(text) && !this.#isStep(start))
    )
      instructions.push({ kind: "order", text });
    else if (isEdit || (instructions.length > 0 && CARRIES_ON.test(text)))
      instructions.push({ kind: "puzzle", text });
    else if (instructions.length > 0 && (isSecondThought(text) || EXCEPTION.test(text)))
      instructions.push({ kind: "proviso", text });
    else this.#noteTalk(start, text);
  }

  #noteTalk(start: number, text: string): void {
    const { talk, ruleLike } = this.#read;
    const asWritten = this.#text.slice(start, this.#scanner.at);
    const isNewParagraph = /^[ \t]*\n\s*?\n/.test(asWritten) || this.#text[start - 1] === "\n";
    talk.push(asWritten);
    this.#current = null;
    this.#isInComment = isComment(asWritten) || (this.#isInComment && !isNewParagraph);
    if (
      !this.#isInComment &&
      ruleLike.length < MOST_RULE_LIKE &&
      readsLikeARule(text, this.#judge.isReadable(text))
    )
      ruleLike.push(asWritten.trim());
  }

  /** Whether what begins here is meant as an instruction, whether or not it can be followed. */
  #instructsAt(start: number): boolean {
    const scanner = this.#scanner.from(start);
    if (readsAsEdit(scanner) || seesForm(scanner) || scanner.sees(RENAMES)) return true;
    if (!ordersAnEdit(scanner.rest)) return false;
    const sentence = tidyLine(this.#text.slice(start, this.#sentenceEnd(start)));
    return !isLabelled(sentence) && !this.#judge.isReadable(withoutBullet(sentence)) && !this.#isStep(start);
  }

  #readChange(scanner: Scanner, takeText: () => string): Instruction | null {
    return readChange(scanner, {
      rules: this.#judge.rules,
      current: this.#current,
      previous: this.#previous,
      takeText,
    });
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
    const mayOrder =
      this.#scanner.from(start).sees(ORDER_VERB) ||
      ONCE.test(this.#text.slice(start, this.#sentenceEnd(start)));
    if (!mayOrder || this.#isStep(start)) return null;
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
    // Bare text ends before any later instruction, so only its first sentence can be one.
    const text = this.#text.slice(start, scanner.at);
    const [first = ""] = splitSentences(tidyLine(text));
    if (seesForm(new Scanner(text)) || (ordersAnEdit(text) && !this.#judge.isReadable(first)))
      this.#read.instructions.push({ kind: "puzzle", text: first });
    return text;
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
      if (this.#text.slice(end, next.at + 1).includes("\n") && next.sees(NEXT_BLOCK)) break;
      if (this.#orderAt(end) || this.#instructsAt(next.at) || this.#readChange(next, () => "")) break;
    } while (end < this.#text.length);
    return end;
  }
}

/** The changes and orders in a text, and the talk around them. Unlike in a proposal, talk is never a new rule. */
export function readInstructions(text: string, judge: Judge): { instructions: Instruction[]; talk: string } {
  const { instructions, header, talk } = new BodyReader(withoutComments(text), judge).read();
  return { instructions, talk: [...header, talk.join("")].join("\n\n") };
}

/** What a proposal's body asks for, in order. Whatever is left out follows as strays, so that its author can be told. */
export function readBody(body: string, judge: Judge): Instruction[] {
  const text = withFullStops(withoutComments(body), (sentence) => judge.isReadable(sentence));
  const { instructions, talk, ruleLike, header, title } = new BodyReader(text, judge).read();
  const prose = talk.join("");
  // Around nothing but orders, text is a new rule if the bot can read any of it, and otherwise talk.
  const isRule =
    instructions.length === 0
      ? prose.trim() !== ""
      : instructions.every(({ kind }) => kind === "order") &&
        sentencesOf(tidy(withoutOpening(prose))).some((one) => judge.isReadable(one.text));
  if (isRule) {
    const rule = instructions.length === 0 ? asBareRule(prose, title) : [asNewRule(prose, title)];
    return [...rule, ...instructions, ...asStrays(header)];
  }
  return instructions.length === 0 ? [] : [...instructions, ...asStrays([...header, ...talk], ruleLike)];
}

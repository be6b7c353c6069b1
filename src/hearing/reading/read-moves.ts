/** Accounts for every part of a mail: as a move, as what might be one, or as talk. */

import type { Game } from "../../engine/game.ts";
import type { Post } from "../../engine/move.ts";
import { movesOf, type MoveEntry } from "../../engine/wording.ts";
import { moveToCorrect } from "../../procedure/motions/index.ts";
import type { Find, Utterance, WrittenMove } from "../finds/find.ts";
import { fragmentsOf, type Fragment } from "../text/fragments.ts";
import { rejoin, textBetween } from "../text/free-text.ts";
import { outline, type Part } from "../text/outline.ts";
import { wayOutIn } from "./corrections.ts";
import { MoveReader, type Opening, type Reading, type Span } from "./move-reader.ts";

export interface ReadMail {
  readonly finds: readonly Find[];
  /** These begin like moves, but cannot be read as any. */
  readonly nearMisses: readonly { readonly type: MoveEntry; readonly utterance: Utterance }[];
  readonly talk: readonly Utterance[];
  /** Every sentence but greetings and signatures. A `place` is an index into this. */
  readonly parts: readonly Part[];
}

const NOTHING: ReadMail = { finds: [], nearMisses: [], talk: [], parts: [] };
/** Less than this before a ruling is an apology for its lateness, and not its reasons. */
const SHORTEST_PREAMBLE = 100;
const MOST_SENTENCES_TO_RESPELL = 40;

type Mail = Pick<Post, "words" | "stretches" | "body" | "isReply">;

class MailReader {
  readonly finds: Find[] = [];
  readonly nearMisses: { type: MoveEntry; utterance: Utterance }[] = [];
  readonly talk: Utterance[] = [];
  readonly parts: Part[] = [];
  readonly #game: Game;
  readonly #reader: MoveReader;
  readonly #unread: Part[];
  readonly #mail: Mail;

  constructor(game: Game, reader: MoveReader, mail: Mail) {
    const { words, stretches = [{ quote: "", words }] } = mail;
    this.#game = game;
    this.#reader = reader;
    this.#mail = mail;
    this.#unread = outline(stretches, reader).toReversed();
    // One past the limit is enough to refuse the mail.
    const isFull = (): boolean => this.finds.length + this.nearMisses.length > game.venue.limits.movesPerMail;
    for (let part = this.#unread.pop(); part && !isFull(); part = this.#unread.pop()) this.#take(part);
    this.#allowRepeats();
  }

  /** Repeats share the room that the mail's other moves leave. */
  #allowRepeats(): void {
    let room = Math.max(0, this.#game.venue.limits.movesPerMail - this.finds.length);
    for (const [index, find] of this.finds.entries()) {
      if (!find.times) continue;
      const more = Math.min(find.times.asked - 1, room);
      this.finds[index] = { ...find, times: { ...find.times, allowed: 1 + more } };
      room -= more;
    }
  }

  #take(part: Part): void {
    const { text, heading } = part;
    const reader = this.#reader;
    if (reader.isCourtesy(text) && !reader.isMove(text)) return;
    const next = this.#unread.at(-1);
    if (next?.heading === text && this.#readJoined(text, next.text)) return;
    const place = this.parts.push(part) - 1;
    // In "I buy:" and a list, or "On Boots:" and a vote, the heading is part of each move under it.
    const joined = heading === "" ? undefined : this.#readJoined(heading, text);
    if (joined) return this.#found(joined, { ...part, heading: "" }, place);

    const earlier = this.finds.at(-1);
    const follows =
      earlier?.place === place - 1 && earlier.part.paragraph === part.paragraph && /^(then )?i\b/i.test(text);
    const whole = reader.read(text) ?? (follows ? reader.readAfter(earlier, text) : undefined);
    if (whole) return this.#found(whole, part, place);
    const fragments = fragmentsOf(text);
    const opened = this.#opening(text, fragments);
    const leading = fragments.slice(0, opened?.at);
    // A question in a later move's free text casts no doubt on the moves before it.
    const lead = opened ? { ...part, text: text.slice(0, leading.at(-1)?.end ?? 0) } : part;
    const spans = this.#spans(lead.text, leading, place);
    const isLoose = (_: Fragment, at: number): boolean =>
      !spans.some(({ first, next: end }) => at >= first && at < end);
    const loose = (from: number, to?: number): Fragment[] =>
      leading.filter((one, at) => at >= from && at < (to ?? Infinity) && isLoose(one, at));
    for (const [index, span] of spans.entries()) {
      const [before, after] = [
        loose(spans[index - 1]?.next ?? 0, span.first),
        loose(span.next, spans[index + 1]?.first),
      ];
      this.#found(span, lead, place, {
        link: leading[span.first]?.link ?? "",
        opener: loose(0, spans[0]?.first),
        before,
        after,
      });
    }
    if (opened) this.#foundOpening(opened.opening, part, place, fragments[opened.at]?.link ?? "", loose(0));
    else if (spans.length === 0) this.#heard({ text, part, place, isBesideMove: false }, fragments);
    else {
      for (const run of [0, ...spans.map((span) => span.next)].map((from, index) =>
        loose(from, spans[index]?.first),
      ))
        if (run.length > 0)
          this.#heard(
            { text: text.slice(run[0]?.start, run.at(-1)?.end).trim(), part, place, isBesideMove: true },
            run,
          );
    }
  }

  #readJoined(heading: string, text: string): Reading | undefined {
    return this.#reader.read(`${heading} ${text}`) ?? this.#reader.read(`${heading.slice(0, -1)} ${text}`);
  }

  #spans(text: string, fragments: readonly Fragment[], place: number): Span[] {
    const spans = this.#reader.spansOf(text, fragments);
    if (spans.length > 0 || place >= MOST_SENTENCES_TO_RESPELL) return spans;
    const mended = this.#reader.readRespelt(text) ?? this.#reader.readPastLead(text);
    return mended ? [{ ...mended, first: 0, next: fragments.length }] : [];
  }

  #opening(text: string, fragments: readonly Fragment[]): { opening: Opening; at: number } | undefined {
    for (const [at, { start, link }] of fragments.slice(0, 6).entries()) {
      const rest = at === 0 ? text : text.slice(start).trim();
      const sharesSubject =
        /\b(and|then)$/.test(link) &&
        this.#reader.read(text.slice(0, fragments[at - 1]?.end ?? 0).trim())?.isBare === false;
      const opening =
        this.#reader.opening(rest) ?? (sharesSubject ? this.#reader.opening(`I ${rest}`) : undefined);
      if (opening && !this.#reader.isMove(rest)) return { opening, at };
    }
    return undefined;
  }

  #found(
    { moves, ...wording }: Reading,
    part: Part,
    place: number,
    beside?: Pick<Find, "link" | "opener" | "before" | "after">,
  ): void {
    const { link = "", opener = [], before = [], after = [] } = beside ?? {};
    for (const { type, data, times } of moves)
      this.finds.push({ type, data, times, part, place, link, opener, before, after, ...wording });
  }

  #foundOpening(
    { build, head, rest, ...wording }: Opening,
    part: Part,
    place: number,
    link: string,
    before: Fragment[],
  ): void {
    const { type } = build(rest);
    const { isReply, words, body } = this.#mail;
    const longer = type === moveToCorrect ? wayOutIn(this.#game, isReply ? words : body) : null;
    if (longer) this.#unread.length = 0;
    const { extent } = type.wording;
    const isLong = extent !== undefined;
    const ownSequel = rejoin(this.#sequel(part, place, rest !== "", isLong), part);
    const quotes = isLong && body !== words;
    const sequel = (quotes ? textBetween(body, part, this.#unread.at(-1), this.#reader) : null) ?? ownSequel;
    const preamble = extent === "around" ? this.#preamble(place, rest.length + sequel.length) : "";
    const move: WrittenMove = longer ?? build(`${rest}${sequel}${preamble}`.trim());
    const text = `${wording.text}${sequel}${preamble}`;
    // A question or a hedge in its free text casts no doubt on the move.
    const opening =
      /[\p{L}\p{N}]/u.test(rest) && (wording.mood === "plain" || head.endsWith(":"))
        ? { ...part, text: head }
        : part;
    this.#found({ ...wording, text, moves: [move], isBare: !/^\W*(i|my)\b/i.test(text) }, opening, place, {
      link,
      opener: before,
      before,
      after: [],
    });
  }

  /** The sentences that carry on a move's free text: to the next move, or the end of the paragraph or the mail. */
  #sequel(part: Part, place: number, hasBegun: boolean, isLong: boolean): Part[] {
    const { paragraph } = hasBegun ? part : (this.#unread.at(-1) ?? part);
    const sequel: Part[] = [];
    let examples: number | undefined;
    for (let next = this.#unread.at(-1); next; next = this.#unread.at(-1)) {
      const reading = this.#reader.read(next.text);
      const opening = this.#reader.opening(next.text);
      const isRestated = isLong && opening?.build("").type.wording.extent === "around";
      const isOwnLine =
        next.paragraph !== (sequel.at(-1) ?? part).paragraph && (hasBegun || sequel.length > 0);
      const isMove = reading
        ? reading.isBare
          ? isOwnLine && /\b[A-Z]{3}/.test(next.text)
          : reading.mood === "plain"
        : opening?.mood === "plain" && !isRestated;
      if (!isLong && (isMove || next.paragraph !== paragraph || this.#reader.isCourtesy(next.text))) break;
      // What a colon brings in is an example, to the end of its paragraph. Its author hears that it was not played.
      if ((sequel.at(-1)?.text ?? (hasBegun ? part.text : "")).endsWith(":")) examples = next.paragraph;
      if (isMove && next.paragraph !== examples) break;
      const type = isMove ? (reading?.moves[0] ?? opening?.build(""))?.type : undefined;
      if (type)
        this.nearMisses.push({ type, utterance: { text: next.text, part: next, place, isBesideMove: true } });
      sequel.push(next);
      this.#unread.pop();
    }
    return sequel.slice(0, sequel.findLastIndex(({ text }) => !this.#reader.isCourtesy(text)) + 1);
  }

  /** Reasons that were given first, with the verdict after them. */
  #preamble(place: number, restLength: number): string {
    const from = (this.finds.at(-1)?.place ?? -1) + 1;
    const preamble = rejoin(this.parts.slice(from, place));
    if (preamble.length < Math.max(SHORTEST_PREAMBLE, restLength / 2)) return "";
    const isKept = (utterance: Utterance): boolean => utterance.place < from;
    this.talk.splice(0, Infinity, ...this.talk.filter(isKept));
    this.nearMisses.splice(0, Infinity, ...this.nearMisses.filter(({ utterance }) => isKept(utterance)));
    return preamble;
  }

  #heard(utterance: Utterance, fragments: readonly Fragment[]): void {
    this.talk.push(utterance);
    if (utterance.part.text.endsWith("?")) return;
    const clauses = fragments.slice(1, 6).filter(({ link }) => /(^[,;-]|\b(so|and|but))$/.test(link));
    // Beside a move, a clause may share its "I".
    const continued = utterance.isBesideMove ? fragments.slice(0, 6).map(({ text }) => `I ${text}`) : [];
    const [type] = [utterance.text, ...clauses.map(({ text }) => text), ...continued].flatMap(
      (text) => this.#reader.resembled(text) ?? [],
    );
    if (type) this.nearMisses.push({ type, utterance });
  }
}

export function isTooLongToRead(game: Game, { words }: Post): boolean {
  return words.length > game.venue.limits.proposalCharacters;
}

function asWholeMail(game: Game, post: Post): Find | undefined {
  for (const type of movesOf(game.registry).all) {
    const data = type.wording.whole?.(post, game) ?? null;
    if (data === null) continue;
    const part = { text: "", paragraph: 0, marker: "", heading: "", quote: "" };
    const wording = { text: "", mood: "plain", isReworded: false, isBare: false } as const;
    return { ...wording, type, data, part, place: 0, link: "", opener: [], before: [], after: [] };
  }
  return undefined;
}

export function readMoves(game: Game, post: Post): ReadMail {
  const whole = asWholeMail(game, post);
  const alone = whole ? { ...NOTHING, finds: [whole] } : NOTHING;
  if ((whole && whole.type.wording.rank !== "weak") || isTooLongToRead(game, post)) return alone;
  const { subject, isReply } = post;
  const reader = new MoveReader(game, post);
  const readMail = new MailReader(game, reader, post);
  if (whole && (asWholeMail(game, { ...post, isReply: true }) || readMail.finds.length === 0)) return alone;
  if (isReply || readMail.finds.length + readMail.nearMisses.length > 0) return readMail;
  // On a phone, the subject is the easiest place for a short move or an inquiry.
  const inSubject = new MailReader(game, reader, { words: subject, body: subject, isReply });
  const isAlone = readMail.parts.every(({ text }) => /^\W*(eom|n\/?t|see subject)\W*$/i.test(text));
  const isMeant = isAlone || (inSubject.finds.length > 0 && /^i\b/i.test(subject));
  return isMeant ? inSubject : readMail;
}

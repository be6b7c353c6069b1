/** What becomes of text that no heading leads into: a new rule, or comment. */

import { capitalise } from "../../english/inflection.ts";
import { splitSentences, withoutBullet } from "../../english/sentences.ts";
import { tidyLine } from "../../english/tidy.ts";
import { isComment, remarksOnARule } from "./comments.ts";
import type { Instruction } from "./instruction.ts";
import { Scanner } from "./scanner.ts";
import { describesAnEdit } from "./telltales.ts";

const OPENING_TALK =
  /^\s*(?:(?:hi|hello|hey|dear|greetings)\b[^\n.]{0,30}[,!.:]?[ \t]*\n\s*|[^\s.]{1,15}(?: [^\s.]{1,15}){0,2},[ \t]*\n[ \t]*\n\s*)?(?:I (?:hereby )?propose(?:\s+that\b|\s+the\s+following\s*:|\s*:)\s*)?/i;
/** A first paragraph that greets the others and goes on talking to them. */
const CHAT =
  /^\s*(?:hi|hello|hey|dear|greetings)\b[^\n.,!:]{0,30}[,!.:] +(?!I (?:hereby )?propose)(?=.{0,200}\b(?:I|you)\b)\S(?:.|\n(?![ \t]*\n)){0,500}\n[ \t]*\n(?=\s*\S)/i;

export function withoutOpening(text: string): string {
  return text.replace(OPENING_TALK, "");
}

/** All but greetings and dividers. */
export function asStrays(talk: readonly string[], ruleLike: readonly string[] = []): Instruction[] {
  return talk.flatMap((sentence): Instruction[] => {
    const asWritten = sentence.trim();
    if (!/[\p{L}\p{N}]/u.test(withoutOpening(`${asWritten}\n`))) return [];
    return [
      {
        kind: "stray",
        text: withoutBullet(tidyLine(asWritten)),
        ...(ruleLike.includes(asWritten) && { asWritten }),
      },
    ];
  });
}

export function asNewRule(text: string, title: string | null): Instruction {
  const bare = withoutOpening(text);
  const scanner = new Scanner(bare);
  const quoted = scanner.takeQuoted();
  const wording = quoted !== null && scanner.sees(/\.?\s*$/y) ? quoted : bare;
  const description = splitSentences(tidyLine(wording)).find(describesAnEdit);
  if (description !== undefined) return { kind: "puzzle", text: description };
  return {
    kind: "enact",
    title,
    text: /\bpropose\b/i.test(text.slice(0, text.length - bare.length)) ? capitalise(wording) : wording,
  };
}

/** A body with no change in it is one new rule, less the chat before and after. */
export function asBareRule(text: string, title: string | null): Instruction[] {
  const [chat = ""] = CHAT.exec(text) ?? [];
  const paragraphs = text.slice(chat.length).split(/\n(?:[ \t]*\n)+/);
  const isText = (paragraph: string): boolean =>
    !isComment(paragraph) || /\bI (hereby )?propose\b/i.test(paragraph);
  const [first, last] = paragraphs.some(isText)
    ? [paragraphs.findIndex(isText), paragraphs.findLastIndex(isText)]
    : [0, paragraphs.length];
  const kept = paragraphs.slice(first, last + 1).join("\n\n");
  if (remarksOnARule(withoutOpening(kept))) return [{ kind: "puzzle", text: tidyLine(kept) }];
  return [
    asNewRule(kept, title),
    ...asStrays([chat, ...paragraphs.slice(0, first), ...paragraphs.slice(last + 1)]),
  ];
}

/** What the bot has to say, before it is laid out as plain text or HTML. A bare string is a paragraph. */
export type Block =
  | string
  | { kind: "heading"; text: string }
  | { kind: "list"; items: readonly string[] }
  /** Words that are not the bot's own, or that a player can copy. */
  | { kind: "excerpt"; text: string }
  | { kind: "rule"; label: string; text: string }
  | { kind: "diff"; before: string; after: string }
  | { kind: "table"; header: readonly string[]; rows: readonly (readonly string[])[] }
  /** Buttons that compose a reply. The text around them says the same, so plain text leaves them out. */
  | { kind: "replies"; replies: readonly Reply[] }
  | { kind: "link"; label: string; url: string }
  /** Small print. */
  | { kind: "aside"; text: string };

export interface Reply {
  label: string;
  subject: string;
  body: string;
  /** Sent to the bot alone. */
  isPrivate?: boolean;
}

export function heading(text: string): Block {
  return { kind: "heading", text };
}

export function excerpt(text: string): Block {
  return { kind: "excerpt", text };
}

export function aside(text: string): Block {
  return { kind: "aside", text };
}

export function list(items: readonly string[]): Block[] {
  return items.length === 0 ? [] : [{ kind: "list", items }];
}

/** A heading and what is under it, or nothing if there is nothing under it. */
export function section(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length === 0 ? [] : [heading(title), ...blocks];
}

export interface Notice {
  subject: string;
  blocks: Block[];
  /** What it is about. Notices on one topic form a thread, and replies to them are read as being about it. */
  topic?: string;
  /** The windows that it opens, none of which can expire while it is unsent. */
  windows?: string[];
  /** It reminds this player of its topic, and counts as having done so if it is sent by then. */
  reminds?: { player: string; inTimeBy: number };
  /** Replies should come to the bot alone, not to the list. */
  wantsPrivateReplies?: boolean;
  /** It tells all that is new in the mail that caused it, so that mail need not be quoted. */
  hasAuthorsWords?: boolean;
  /** It has only what rules announce in their own words, as paragraphs, and remarks. */
  isProclamation?: boolean;
}

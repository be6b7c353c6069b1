/** What the rest of the bot knows of mail. Nothing here knows a game. */

import type { Credentials } from "./reading/proof.ts";

/** Where the bot lives, and whose word it takes about who wrote a mail. */
export interface Site {
  /** The bot's own address, in lower case, as are all addresses here. */
  address: string;
  /** Null when the bot's own mailbox is the list. */
  list: string | null;
  /** The authserv-id of the server whose Authentication-Results are believed. */
  trustedServer: string | null;
  /** A mail needs proof of its author. Otherwise From is believed, unless the trusted server finds it false. */
  strict: boolean;
}

export interface MimeLimits {
  mailBytes: number;
  mimeDepth: number;
  mimeParts: number;
}

/** A mail that a person wrote. In its texts, U+FFFD stands for bytes that could not be decoded. */
export interface Message {
  messageId: string | null;
  /** Who it says wrote it, recovered from a list's rewriting. */
  author: { address: string; name: string };
  credentials: Credentials;
  /** For `areCopies`, which knows the two halves of a reply-all. */
  duplicateKey: string;
  /** It came through the list or was also addressed to it, so every player has seen it. */
  isPublic: boolean;
  /** Those in To and Cc. */
  recipients: string[];
  /** The subject without reply marks, forward marks and list tags. */
  subject: string;
  /** The subject began with Re:, Fwd: or their like. */
  isReply: boolean;
  /** The Message-IDs of its thread, nearest ancestor first. */
  thread: string[];
  /** What the author wrote: no quotes, forwards, signatures, banners or footers. A removed quote leaves a blank line. */
  ownWords: string;
  /** The same, in runs, each with the quoted text just above it. */
  stretches: { quote: string; words: string; below?: string }[];
  /** The text of a proposal: like `ownWords`, but `>` lines, `---` and "On ..." stay. */
  body: string;
  /** All that someone who is sent it could read, quotes and attached mail included. */
  allText: string[];
  hasAttachments: boolean;
}

export type Reading =
  | { kind: "message"; message: Message }
  /** The bot's own post, come back through the list. */
  | { kind: "own"; messageId: string | null; credentials?: Credentials }
  | { kind: "automatic"; messageId: string | null; isBounce: boolean; reason: string }
  /** Past a limit, or without an author. The reason names the limit. */
  | { kind: "unreadable"; messageId: string | null; sender: string | null; reason: string };

/** A letter ready to become MIME. */
export interface Outgoing {
  messageId: string;
  /** Milliseconds since the epoch, as are all times here. */
  date: number;
  from: { address: string; name: string };
  to: string[];
  /** One address, or several joined by ", ". */
  replyTo: string | null;
  subject: string;
  text: string;
  html: string | null;
  /** The Message-IDs of its thread, nearest ancestor first. */
  thread: string[];
  /** An answer to one person's mail, not an announcement (RFC 3834). */
  isAnswer: boolean;
  /** It is posted to a list server. */
  isPost?: boolean;
  /** The provider will give it another Message-ID. */
  losesMessageId?: boolean;
  /** Set when the bot is the list, to add List-* headers and hide the recipients. */
  asList: { address: string; name: string } | null;
}

/** The header by which the bot knows its own posts. Its value is the letter's Message-ID. */
export const OWN_HEADER = "X-Nomicbot";

import type { EventType, GameEvent } from "./state.ts";

export interface ArchiveQuery {
  key?: string | number;
  newestFirst?: boolean;
  limit?: number;
  offset?: number;
}

/** The events of earlier decisions: all that the live state has let go of. */
export interface Archive {
  find<T>(type: EventType<T>, query?: ArchiveQuery): GameEvent<T>[];
  count(type: EventType, key?: string | number): number;
  /** The events after the latest one of this type. They are fetched as they are read. */
  since(type: EventType): Iterable<GameEvent>;
  /** The events after one moment, up to and including another. They are fetched as they are read. */
  between(from: number, to: number): Iterable<GameEvent>;
  /** Whether a mail has caused any event after the latest one of this type. */
  hasMoveSince(type: EventType): boolean;
}

/** All that a decision may know besides the state and the time. */
export interface Venue {
  readonly archive: Archive;
  /** A secret for each label, derived from a seed that is never revealed. */
  secret(label: string): string;
  readonly timezone: string;
  readonly digest: {
    readonly minute: number;
    readonly skipQuietDays: boolean;
    readonly hasRulesDaily: boolean;
  };
  /** It is a copy on which no move will be made. */
  readonly isUnattended?: boolean;
  /** Whether the last digest has yet to go out, where letters take time to. */
  isDigestUnsent?(): boolean;
  /** What is known of the players' mail, where there is any. */
  readonly correspondence?: {
    /** Whether a reminder on this topic reached them in time. */
    wasReminded(topic: string, player: string): boolean;
    /** When their last mail came, up to a time. */
    lastWrote(player: string, by: number): number | null;
    /** What they last wrote on it that was no move. */
    unheard(topic: string, player: string): string | null;
  };
  readonly limits: { readonly proposalCharacters: number; readonly movesPerMail: number };
  /** Where players write to the bot alone, and to everyone. The bot may want a copy of the latter, as proof. */
  readonly addresses: { readonly bot: string; readonly list: string; readonly isBotCopied?: boolean };
  /** The website's address, with no final slash. */
  readonly siteUrl: string | null;
  /** Whether a language model suggests wordings. */
  readonly hasDrafter?: boolean;
  /** Tells the organiser of a fault that was got round. The players must not see it, since it may hold anything. */
  readonly logFault?: ((what: string, error: unknown) => void) | undefined;
}

export interface Clock {
  /** When the move was received, or the deadline fell. */
  readonly at: number;
  /** When it is played, which is later after an outage. */
  readonly now: number;
}

/** What the mechanics that are written in code give the language, so that it can use them without knowing them. */

import type { Parser } from "../english/parser.ts";
import type { Vocabulary } from "../english/vocabulary.ts";
import type { Particulars } from "./syntax/expressions.ts";

/** The part of one player in an occasion. */
export interface Role {
  /** "the proponent". A rule may use these words too. */
  readonly says: string;
  /** Other ways to name them. */
  readonly pattern?: string;
  readonly phrase?: Parser<unknown>;
}

/** A part that any number of players may have in an occasion. */
export interface Part {
  /** "vote for it", to follow "the first player to". */
  readonly first?: { readonly says: string; readonly pattern: string };
  /** "voted for it", to follow "who". */
  readonly says: string;
  readonly pattern: string;
  /** "did not vote for it". */
  readonly opposite?: string;
  /** "its supporters". */
  readonly noun?: string;
  /** "vote in favour", to follow "for each". */
  readonly counted?: string;
  /** "votes in favour", to follow "the number of". */
  readonly tally?: string;
}

/** The words for something that happens in a game, on which a rule can hang steps. */
export interface OccasionWords {
  readonly name: string;
  readonly roles: Readonly<Record<string, Role>>;
  readonly parts?: Readonly<Record<string, Part>>;
  /** The role of the player whom `does`, `theirs`, `doing` and `subject` speak of. */
  readonly actor?: string;
  /** The roles of the players to or with whom the actor does it, who may be named after `does` and `doing`. */
  readonly others?: readonly string[];
  /** Small words that may lead to those players. */
  readonly links?: readonly string[];
  /** It comes with an amount, which steps can call "the amount". */
  readonly hasAmount?: boolean;
  /** The sort of the thing that it is about, which steps can call "it". */
  readonly thing?: string;
  /** It is done with one thing of any sort, which is named after `does`. */
  readonly takesThing?: boolean;
  /** The numbers that come with it, by name. */
  readonly values?: Readonly<Record<string, Role>>;
  /** Where one event is a separate occasion for each of many actors: the occasion in which they share a part. */
  readonly gathered?: { readonly occasion: string; readonly part: string };
  /** "a proposal passes", to follow "whenever". */
  readonly happens?: Parser<Particulars>;
  /** "the adoption of a proposal", to follow "upon". */
  readonly happening?: Parser<Particulars>;
  /** "the start of their turn", to follow "at". */
  readonly theirMoment?: Parser<Particulars>;
  /** "joins the game", to follow "whenever a player" or "a player who". */
  readonly does?: Parser<Particulars>;
  /** "proposal passes", to follow "whenever a player's" or "a player whose". */
  readonly theirs?: Parser<Particulars>;
  /** "withdraw a proposal", between "a player may" and "at a cost of". */
  readonly mayDo?: Parser<Particulars>;
  /** "voting on a proposal", to follow "for" or to come before "earns" or "costs". */
  readonly doing?: Parser<Particulars>;
  /** "rule that is repealed", to follow "for each". */
  readonly each?: Parser<Particulars>;
  /** "the creator of a repealed rule": a subject that brings its occasion with it. */
  readonly subject?: Parser<Particulars>;
  /** Whole rules that use it. */
  readonly examples: readonly string[];
  /** To follow "whenever", in words that are read as it. If they speak of the actor, they begin "a player". */
  says(particulars: Particulars, vocabulary: Vocabulary): string;
}

/** Something that is so of a player or not. */
export interface FactWords {
  readonly name: string;
  /** The sort of which it is said, if not players. */
  readonly of?: string;
  /** To follow "is", unless it has a `denial`. */
  readonly says: string;
  /** "does not amend a rule", where `says` is a whole predicate. */
  readonly denial?: string;
  /** "amend" and "rule", where the fact is "amends a rule" and a sentence may say which. */
  readonly relation?: { readonly verb: string; readonly sort: string };
  /** It can stand before "player". */
  readonly isAdjective?: boolean;
  /** An adjective for those of whom it is not so. */
  readonly opposite?: string;
  /** "officers?". */
  readonly noun?: string;
  /** "a position", to follow "holds" or "with". */
  readonly held?: string;
  /** "the player whose turn it is". */
  readonly alone?: string;
  readonly alsoAlone?: string;
  /** "on their turn", as a condition on a move. */
  readonly during?: string;
}

export interface FigureWords {
  readonly name: string;
  /** "the number of rules". */
  readonly says: string;
  /** "rule", to follow "for each". */
  readonly counted?: string;
}

/** Something that a player may have done lately. */
export interface PastWords {
  readonly name: string;
  /** "make a proposal", to follow "the first player to". */
  readonly first?: { readonly reads: Parser<Particulars>; says(particulars: Particulars): string };
  /** "made a proposal", to follow "has". */
  readonly done: Parser<Particulars>;
  says(particulars: Particulars): string;
}

/** A move that a rule can forbid or limit. */
export interface DeedWords {
  readonly name: string;
  /** "make proposals", to follow "may not". */
  readonly says: string;
  readonly pattern: string;
  /** "proposing", to come before "is forbidden". */
  readonly doing?: string;
  /** The words on each side of the number, in "make at most 2 proposals a day". */
  readonly counted?: { readonly verb: string; readonly noun: string };
  /** Nobody may make it unless a sentence lets them. */
  readonly isPower?: boolean;
  /** "with", if it is done with another player. */
  readonly link?: string;
  /** What follows `link` is a thing, as in "bid on a painting". */
  readonly isOfThings?: boolean;
  /** "bids", to follow "whenever a player", for a deed that has no occasion of its own. */
  readonly does?: string;
}

/** An effect that a mechanic carries out. */
export interface ActWords {
  readonly name: string;
  /** The sort to which it is done, if not players. */
  readonly of?: string;
  /** "becomes the Captain", to follow a subject. */
  readonly does?: Parser<Particulars>;
  /** "turn ends", to follow "their" or "the Captain's". */
  readonly theirs?: Parser<Particulars>;
  /** "an election is held for the Captain": a whole clause, for what is done to nobody. */
  readonly happens?: Parser<Particulars>;
  /** "the bot reminds", where the subject can stand after the verb. */
  readonly active?: { readonly verb: string; readonly rest: Parser<Particulars> };
  /** Whole rules that use it. */
  readonly examples: readonly string[];
  says(particulars: Particulars): string;
}

/** A sort of thing that a mechanic keeps, such as rules. */
export interface SortWords {
  readonly name: string;
  /** What stands before the number of one: "rule ". */
  readonly prefix: string;
  /** What names one, if not a number. */
  readonly key?: Parser<string>;
  /** Each player has one, as in "their grid cell", or one on each thing of another sort. */
  readonly personal?: { readonly says: string; readonly on?: string };
}

export interface Natives {
  readonly occasions: readonly OccasionWords[];
  readonly facts: readonly FactWords[];
  readonly figures: readonly FigureWords[];
  readonly pasts: readonly PastWords[];
  readonly deeds: readonly DeedWords[];
  readonly acts: readonly ActWords[];
  readonly sorts: readonly SortWords[];
}

export function byName<T extends { readonly name: string }>(parts: readonly T[], name: string): T {
  const part = parts.find((candidate) => candidate.name === name);
  if (!part) throw new Error(`No mechanic gives the language "${name}"`);
  return part;
}

/** The roles of a move's players, wherever a sentence is about one. */
export const MOVE_ROLES: Readonly<Record<string, Role>> = {
  doer: { says: "the player who acts", pattern: "the (doer|actor|player who (did|does) (it|so))" },
  target: { says: "the target", pattern: "the (target player|first target|victim|other player)" },
  "second target": { says: "the second target" },
  "third target": { says: "the third target" },
};

/** The player whom a loop has come to. */
export const LOOP_ROLE: Role = { says: "the player in question" };

export type RuleVersion = {
  text: string;
  title: string | null;
  change: "initial" | "created" | "amended" | "repealed";
  by: string | null;
  /** YYYY-MM-DD. */
  on: string | null;
};

export type FileRule = {
  /** Null in a preamble. */
  number: number | null;
  creator: string | null;
  /** Where the file marks it one way or the other. */
  isImmutable?: boolean;
  /** Oldest first, and never empty. A repealed rule ends with a "repealed" entry that holds its last text. */
  versions: RuleVersion[];
  /** Where the rule first appears in its file, counting from 1. */
  line: number;
};

export type RulesetFile = {
  /** The title and remarks above the rules, line by line. Not rule text. */
  heading: string;
  /** The preamble first, then by number. */
  rules: FileRule[];
  /** Above every number used. */
  nextNumber: number;
};

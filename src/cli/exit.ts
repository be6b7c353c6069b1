import { CommanderError } from "commander";
import { UserError } from "../config/user-error.ts";
import { isStorageFault, StoreError } from "../store/store-error.ts";

/** Part of the public contract. 70 is sysexits.h's EX_SOFTWARE. */
export const EXIT = { done: 0, failed: 1, usage: 2, bug: 70 } as const;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "it, or its folder, does not exist. Check the path",
  EACCES: "this user has no permission. Check its owner and mode",
  EPERM: "this user has no permission. Check its owner and mode",
  EEXIST: "a file of that name is in the way. Choose another path",
  ENOTDIR: "part of that path is a file, not a folder. Choose another path",
  EISDIR: "it is a folder. Name a file",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
  ELOOP: "its links go round in a circle. Choose another path",
  EROFS: "its disk is read-only. Choose another path",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "this user's disk quota is used up. Free some space",
};

/** What to tell the user of an error that is theirs to put right, or null if it is the bot's. */
function explain(error: unknown): string | null {
  if (error instanceof UserError || error instanceof StoreError) return error.message;
  if (!(error instanceof Error)) return null;
  if (isStorageFault(error))
    return `The database cannot be used (${error.message}). Check its permissions, and that the disk has room.`;
  const fault = "code" in error ? FILE_FAULTS[String(error.code)] : undefined;
  return fault ? `Cannot use ${"path" in error ? String(error.path) : "a file"}: ${fault}.` : null;
}

/** Reports what ended a command, and returns the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own, and also throws after --help and --version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  const message = explain(error);
  const trace = error instanceof Error ? error.stack : String(error);
  process.stderr.write(`nomicbot: ${message ?? `This is a bug in nomicbot. Please report it.\n${trace}`}\n`);
  return message === null ? EXIT.bug : EXIT.failed;
}

/** A reader that has seen enough, such as `head`, is no fault, and must not cut a command's work short. */
export function tolerateClosedPipes(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = reportFailure(error);
  });
}

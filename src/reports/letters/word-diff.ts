import { diffArrays } from "diff";

export interface Piece {
  readonly kind: "same" | "removed" | "added";
  readonly text: string;
}

/** Past this many changed words, a diff is slow to find and no easier to read than the two texts. */
const MOST_EDITS = 400;

function words(text: string): string[] {
  return text.match(/[\p{L}\p{N}\p{M}']+|\s+|./gsu) ?? [];
}

/** A word-by-word diff, in which changes that only a space parts are shown as one. */
export function wordDiff(before: string, after: string): Piece[] {
  const changes = diffArrays(words(before), words(after), { maxEditLength: MOST_EDITS });
  if (!changes)
    return [
      { kind: "removed", text: before },
      { kind: "same", text: "\n\n" },
      { kind: "added", text: after },
    ];
  const pieces: Piece[] = [];
  let [removed, added] = ["", ""];
  const flush = (): void => {
    if (removed !== "") pieces.push({ kind: "removed", text: removed });
    if (added !== "") pieces.push({ kind: "added", text: added });
    [removed, added] = ["", ""];
  };
  for (const [index, change] of changes.entries()) {
    const text = change.value.join("");
    const isBridge = text === " " && index > 0 && index < changes.length - 1;
    if (change.removed || (!change.added && isBridge)) removed += text;
    if (change.added || (!change.removed && isBridge)) added += text;
    if (change.added || change.removed || isBridge) continue;
    flush();
    pieces.push({ kind: "same", text });
  }
  flush();
  return pieces;
}

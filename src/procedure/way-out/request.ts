import type { Game } from "../../engine/game.ts";
import { sentencesOf } from "../../engine/law/lines.ts";
import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { playerNames } from "../../engine/roster.ts";
import { withPlayers } from "../../engine/vocabulary.ts";
import { tidy } from "../../english/tidy.ts";
import { citableIn } from "../changes/citations.ts";
import type { Instruction } from "../changes/instruction.ts";
import { readInstructions } from "../changes/read-body.ts";
import { looksLikeVoid, takeVoids, type Target } from "./voids.ts";

/** The words of a motion to correct the game, sorted by what they ask for. */
export interface Request {
  readonly text: string;
  readonly targets: readonly Target[];
  /** Its words without the voids, if they change a rule or seem meant to. */
  readonly proposal: string | null;
  readonly orders: readonly string[];
  readonly comments: readonly string[];
}

function isChange({ kind }: Instruction): boolean {
  return kind === "enact" || kind === "amend" || kind === "retitle" || kind === "repeal";
}

/** Null if it neither voids anything nor changes a rule, and so is an ordinary correction. */
export function readRequest(game: Game, text: string): Request | null {
  const { targets, rest } = takeVoids(game, text);
  const vocabulary = withPlayers(game.law.vocabulary, game);
  const { instructions, talk } = readInstructions(rest, {
    rules: citableIn(game),
    isOrder: (sentence) => phrasebookOf(game.registry).readOrder(sentence, vocabulary) !== undefined,
    opensSteps: (sentence) => phrasebookOf(game.registry).opensSteps(sentence, vocabulary),
    isReadable: () => false,
  });
  const isMeant = looksLikeVoid(text) || instructions[0]?.kind === "puzzle" || instructions.some(isChange);
  if (targets.length === 0 && !isMeant) return null;
  return {
    text,
    targets,
    proposal: instructions.some(({ kind }) => kind !== "order") ? rest : null,
    orders: instructions.flatMap((one) => (one.kind === "order" ? [one.text] : [])),
    comments: sentencesOf(tidy(talk)).flatMap(({ text: sentence }) =>
      isCourtesy(sentence, playerNames(game)) ? [] : [sentence],
    ),
  };
}

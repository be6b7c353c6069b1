import type { Entry } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { isSecret } from "../../engine/sight.ts";
import { Exhaustion } from "../../language/run/scene.ts";
import { hasPartLike } from "../../language/syntax/union.ts";

/** Whether it is a secret that decides if the sentence can be carried out. Making a secret move, or drawing a card, is not. */
function mayFailBySecret({ law }: Play, { uses, value }: Entry): boolean {
  const secrets = uses.filter(({ name }) => isSecret(law, name));
  const isMeasured = (name: string): boolean =>
    hasPartLike(
      value,
      (part) =>
        "kind" in part &&
        (part.kind === "things" || part.kind === "owns") &&
        "sort" in part &&
        part.sort === name,
    );
  return secrets.some(
    ({ kind, name }) => !["action", "sort", "goods"].includes(kind) || isMeasured(name) || divides(value),
  );
}

function divides(part: unknown): boolean {
  return (
    part === "divided by" ||
    part === "modulo" ||
    (part instanceof Object && Object.values(part).some(divides))
  );
}

/** Runs a trigger's work. Where its failure would tell a secret, it is undone unsaid, and the move that set it off stands. */
export function discreetly(play: Play, entry: Entry, work: () => void): void {
  if (!mayFailBySecret(play, entry)) return work();
  const failure = play.whole(work);
  if (failure instanceof Exhaustion) throw failure;
}

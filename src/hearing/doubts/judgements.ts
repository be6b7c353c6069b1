/** Whether a judge's words are their ruling. */

import type { Game } from "../../engine/game.ts";
import { TALK, type PlayerPost, type Post } from "../../engine/move.ts";
import { docket, topicOfCase, type Case } from "../../procedure/judgements/docket.ts";
import { appealing } from "../../procedure/judgements/lifecycle.ts";
import { isWith } from "../../procedure/judgements/moves.ts";
import { faintly, guessing, unsure, type Doubt, type Doubter, type Guess } from "../finds/doubt.ts";
import { defers, disclaims, hedges } from "../text/markers.ts";

/** The case of this mail's thread, if it waits for the author's ruling. */
function caseBefore(game: Game, { topic, player }: Post): Case | undefined {
  return [...game.get(docket).open.values()].find(
    (open) => topicOfCase(open) === topic && isWith(open, player),
  );
}

function asRuling(post: Post): Guess {
  return { ...guessing(`I judge: ${post.body}`, post), says: "that as your ruling" };
}

/** Only a judge's heading opens a ruling. */
export const isNoRuling: Doubter<{ number: number | undefined; ruling: string }> = (find, { game, post }) => {
  if (/^\W*i\b/i.test(find.text)) return null;
  if (![...game.get(docket).open.values()].some((open) => isWith(open, post.player))) return TALK;
  const opening = find.data.ruling.slice(0, 200);
  const isElsewhere =
    !caseBefore(game, post) &&
    find.place > 0 &&
    !/judg|ruling|verdict|cfj/i.test(post.subject) &&
    find.data.number === undefined;
  return isElsewhere || defers(opening) || disclaims(opening) || /^[^.!]*\?\W*$/.test(opening)
    ? faintly("That may be your ruling, or only talk of it.", guessing(find.text, post))
    : null;
};

/** A judge's answer counts only as a ruling, and an objection only as a motion. */
export function nudgeInCase(game: Game, post: PlayerPost): Doubt | null {
  const { player, topic, words } = post;
  const open = [...game.get(docket).open.values()].find((one) => topicOfCase(one) === topic);
  if (open && isWith(open, player)) {
    const isUnready =
      defers(words) || disclaims(words) || hedges(words) || /\?\s*(\S+\s*){0,3}$/.test(words.slice(-200));
    return words === "" || (isUnready && post.isPublic)
      ? null
      : faintly('A ruling begins with "I judge:".', asRuling(post));
  }
  return open && appealing.find(game, String(open.number)) && /\b(object|appeal|overrule)\b/i.test(words)
    ? unsure(
        "A ruling is contested by a motion.",
        guessing(`I move to overrule judgement ${open.number}.`, post),
      )
    : null;
}

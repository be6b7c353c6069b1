import type { Game } from "../../engine/game.ts";
import { refused, type Post, type Verdict } from "../../engine/move.ts";
import { quantity, shorten } from "../../english/inflection.ts";
import { nameKey } from "../../english/tokens.ts";
import { settingIn } from "../../world/scene/settings.ts";
import { STAND_IN } from "../table/stand-in.ts";
import type { Draft } from "./compile.ts";
import { changeLimit, countChanges, openingWords } from "./table-settings.ts";

export interface Submission {
  name: string;
  text: string;
}

export function bySubject(lead: string): (post: Post) => Submission | null {
  const pattern = new RegExp(`^(?:${lead})\\s*(?::|\\s[-–—]\\s|$)(.*)$`, "is");
  return ({ subject, isReply, body }) => {
    const name = isReply ? undefined : pattern.exec(subject)?.[1]?.replace(/\s+/g, " ").trim();
    return name === undefined ? null : { name: name.replace(/^"([^"]+)"$/, "$1"), text: body.trim() };
  };
}

export function tooLong(game: Game, text: string): Verdict | null {
  const most = game.venue.limits.proposalCharacters;
  return text.length > most
    ? refused(`A proposal may have at most ${most} characters, and this has ${text.length}. Split it up.`)
    : null;
}

/** U+FFFD stands where bytes were lost, and a rule must not be voted on with holes in it. */
export function undecoded({ name, text }: Submission): Verdict | null {
  const lines = [name, ...text.split("\n")];
  const index = lines.findIndex((line) => line.includes("\uFFFD"));
  const line = lines[index];
  if (line === undefined) return null;
  const near = line.slice(Math.max(0, line.indexOf("\uFFFD") - 60)).trim();
  return refused(
    `The mail's character set could not be decoded, so some characters are lost in ${index === 0 ? "its subject" : `line ${index}`}: "${shorten(near, 120)}". Set your mail program to send as UTF-8, type them afresh, and send it again.`,
  );
}

export function faultInText(game: Game, { text }: Submission): Verdict | null {
  const opening = game.law.get(openingWords);
  if (
    opening &&
    text !== STAND_IN &&
    !nameKey(text.slice(0, 1000)).startsWith(nameKey(opening.value.words))
  ) {
    return refused(
      `A proposal must begin with the words "${opening.value.words}". Send it again with them.`,
      opening,
    );
  }
  return tooLong(game, text);
}

export function faultInDraft(game: Game, draft: Draft, isForVote: boolean): Verdict | null {
  const limit = settingIn(game, changeLimit);
  const changes = countChanges(draft);
  if (limit && changes > (limit.value.most ?? Infinity)) {
    return refused(
      `A proposal may hold only ${quantity(limit.value.most ?? 0, "change")}, and this holds ${changes}. Send it again with fewer.`,
      limit,
    );
  }
  if (!isForVote || draft.problems.length === 0) return null;
  return refused(
    `This cannot go to the vote as it is. ${draft.problems.join(" ")} Nothing has changed, so mend it and send it again as a new mail.`,
  );
}

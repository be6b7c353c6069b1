import { aside, list, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { quantity, shorten } from "../../english/inflection.ts";
import { rulingGiven, rulingOverruled } from "../../procedure/judgements/docket.ts";
import { findCase } from "../../procedure/judgements/lifecycle.ts";
import { judgementsAbout } from "../../procedure/judgements/search.ts";

const MOST_LISTED = 40;
const LONGEST_QUOTE = 160;

function gist(text: string): string {
  return shorten(text.replace(/\s+/g, " "), LONGEST_QUOTE);
}

function sayAnswer(game: Game, number: number): string {
  const { archive } = game.venue;
  const standing = archive.find(rulingGiven, { key: number }).at(archive.count(rulingOverruled, number));
  if (standing) return `${standing.data.judge} judged: ${gist(standing.data.ruling)}`;
  const judge = findCase(game, number)?.judges.at(-1);
  return judge ? `It is with ${judge}.` : "No ruling stands.";
}

export function listJudgements(game: Game, search: string): Notice {
  const found = judgementsAbout(game, search);
  const about = search === "" ? "" : ` about "${search}"`;
  const subject = `Judgements${about}`;
  const [latest] = found;
  if (!latest) {
    const next = search === "" ? "" : ' Write "list all judgements" to see what there is.';
    return { subject, blocks: [`There are no judgements${about}.${next}`] };
  }
  const cut = found.length > MOST_LISTED ? ` These are the latest ${MOST_LISTED}.` : "";
  const lines = found
    .slice(0, MOST_LISTED)
    .map(
      ({ data: { number, question } }) =>
        `Judgement ${number}: ${gist(question)}\n${sayAnswer(game, number)}`,
    );
  return {
    subject,
    blocks: [
      `There ${found.length === 1 ? "is" : "are"} ${quantity(found.length, "judgement")}${about}.${cut}`,
      ...list(lines),
      aside(
        `For one in full, write "judgement ${latest.data.number}". To search, write "judgements about" and a word.`,
      ),
    ],
  };
}

import { distance } from "fastest-levenshtein";
import type { Game } from "../../engine/game.ts";
import type { PlayerPost } from "../../engine/move.ts";
import { nameKey } from "../../english/tokens.ts";
import { liveProposals } from "../../procedure/table/proposal.ts";
import { faintly, unsure, type Doubt, type Guess } from "../finds/doubt.ts";

const CHANGE_WORDING = /^\s*(create a new rule|enact a|amend rule \d|repeal rules? \d)/i;
const SUBJECT_IN_BODY = /^\s*(amended )?proposal\s*:[ \t]*(\S[^\n]{0,99})/i;
const I_PROPOSE = /^\s*I (hereby )?propose\b( that|:)?\s*/i;

const LIKE_A_RULE = /\b(shall|must|may|(each|every|any|no|a) player|players|whenever|whoever)\b/i;

function offer(subject: string, words: string): Guess {
  return { says: `to send it as "${subject}"`, subject, words: words.trim(), topic: null };
}

function offerAs(name: string, body: string): Guess | undefined {
  return name.trim() === "" ? undefined : offer(`Proposal: ${name.trim()}`, body.replace(I_PROPOSE, ""));
}

/** To the list, such a text is an idea for discussion. To the bot alone, it can only be a proposal. */
function isRuleForBot(game: Game, { isPublic, isReply, words }: PlayerPost): boolean {
  const { bot, list } = game.venue.addresses;
  return !isPublic && !isReply && bot !== list && LIKE_A_RULE.test(words) && !/\?\s*$|^\W*I\b/.test(words);
}

/** What looks meant as a proposal or a revision, but is under a subject that does not make it one. */
export function nudgeMisplaced(game: Game, post: PlayerPost): Doubt | null {
  const { isReply, subject, words, body, player } = post;
  const [, amended, title] = SUBJECT_IN_BODY.exec(words) ?? [];
  if (title !== undefined) {
    const heading = `${amended ? "Amended " : ""}Proposal: ${title}`;
    return unsure(
      "A heading in the body proposes nothing.",
      offer(heading, body.slice(body.indexOf(title) + title.length)),
    );
  }
  const [, name] = /^(?:amended )?proposal\s*:(.+)$/i.exec(subject) ?? [];
  const live = liveProposals(game).find(
    ({ proposal }) => nameKey(proposal.name) === nameKey(name ?? ""),
  )?.proposal;
  const isChange = CHANGE_WORDING.test(words);
  if (isReply && isChange && live?.proponent === player) {
    return unsure(
      "A reply does not revise a proposal by itself.",
      offer(`Amended Proposal: ${live.name}`, body),
    );
  }
  const isMisspelt =
    distance(/^\p{L}*/u.exec(subject)?.[0].toLowerCase() ?? "", "proposal") <= 2 &&
    !/^proposals\b/i.test(subject);
  const isMeant = isReply ? isChange && name !== undefined && !live : isChange || isMisspelt;
  const called = name ?? (isMisspelt ? subject.replace(/^\p{L}*\W*/u, "") : subject);
  const guess = offerAs(called, body);
  const reason = guess
    ? "That is not a proposal yet."
    : 'That is not a proposal yet. Send it as a new mail, with no "Re:", under the subject "Proposal:" and a name.';
  if (isMeant || isRuleForBot(game, post)) return unsure(reason, guess);
  return !isReply && I_PROPOSE.test(words) ? faintly(reason, guess) : null;
}

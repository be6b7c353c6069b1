import type { Child, FC } from "hono/jsx";
import type { Reply } from "../../engine/document.ts";
import { findRule } from "../../engine/law/rules.ts";
import { mailto } from "../../reports/letters/mailto.ts";
import { ballotRaised } from "../../procedure/ballots/ballot.ts";
import type { Paged } from "../../reports/views/paging.ts";
import { latestVersions } from "../../reports/views/rule-history.ts";
import { pagePath, playerPath } from "../paths.ts";
import { useGame, usePageUrl, useVisit } from "../visit.ts";

const REFERENCE = /(\brules? \d{1,9}(?:(?:,? and|,? or|,) \d{1,9})*\b|\b(?:proposal|motion) #\d{1,9}\b)/i;

export const Link: FC<{ to: string; children?: Child }> = ({ to, children }) => (
  <a href={usePageUrl(to)}>{children}</a>
);

export const PlayerLink: FC<{ name: string }> = ({ name }) => (
  <Link to={playerPath(name)}>
    <bdi>{name}</bdi>
  </Link>
);

const Reference: FC<{ words: string }> = ({ words }) => {
  const game = useGame();
  const isBallot = words.includes("#");
  // In "rule 5, 3 points are paid", the 3 is no rule.
  const isPlural = /^rules/i.test(words);
  const pieces = words.split(/(^\D+\d+|\d+)/).map((piece, index) => {
    const number = Number(/\d+/.exec(piece)?.[0]);
    if (index % 2 === 0 || (index > 1 && !isPlural)) return piece;
    const exists = isBallot
      ? game.venue.archive.count(ballotRaised, number) > 0
      : findRule(game, number) !== undefined || latestVersions(game, number, 1).length > 0;
    return exists ? <Link to={`${isBallot ? "proposals" : "rules"}/${number}`}>{piece}</Link> : piece;
  });
  return <>{pieces}</>;
};

/** Text, with the rules and proposals that it names linked. */
export const Linked: FC<{ text: string }> = ({ text }) => (
  <>{text.split(REFERENCE).map((piece, index) => (index % 2 === 0 ? piece : <Reference words={piece} />))}</>
);

export const MailButtons: FC<{ replies: readonly Reply[] }> = ({ replies }) => {
  const { game, composer } = useVisit();
  return (
    <p class="buttons">
      {replies.map((reply) => (
        <a class="button" href={mailto(reply, game.venue.addresses, composer)}>
          {reply.label}
        </a>
      ))}
    </p>
  );
};

export const Pager: FC<{ list: string; of: Paged<unknown> }> = ({ list, of: { page, hasMore } }) =>
  page === 1 && !hasMore ? null : (
    <nav class="pager" aria-label="Pages">
      <span>{page > 1 && <Link to={pagePath(list, page - 1)}>← Newer</Link>}</span>
      <span>Page {page}</span>
      <span>{hasMore && <Link to={pagePath(list, page + 1)}>Older →</Link>}</span>
    </nav>
  );

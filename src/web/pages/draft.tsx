import type { FC } from "hono/jsx";
import type { Game } from "../../engine/game.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import { sayNumber } from "../../english/numbers.ts";
import { nameKey } from "../../english/tokens.ts";
import { liveProposals } from "../../procedure/table/proposal.ts";
import type { Reading } from "../../desk/jobs.ts";
import { Blocks, Excerpt, Title } from "../parts/blocks.tsx";
import { Answered, Asking, type Answer } from "../parts/drafter.tsx";
import { Link, MailButtons } from "../parts/links.tsx";
import { useFileUrl, useGame, usePageUrl, useVisit, type Page } from "../visit.ts";

/** Anyone may ask for a preview. */
export const LONGEST_DRAFT = 10_000;
const LONGEST_NAME = 120;
/** Some mail programs drop what a link holds beyond about 2,000 characters. */
const LONGEST_SAFE_LINK = 1800;

export interface Drafted {
  readonly name: string;
  readonly text: string;
  /** Of a trial. */
  readonly steps: string;
  readonly reading?: Reading;
  /** Why it has not been read. */
  readonly refusal?: string;
}

export function longestDraft(game: Game): number {
  return Math.min(LONGEST_DRAFT, game.venue.limits.proposalCharacters);
}

export function nameOf(typed: string): string {
  return typed.trim().slice(0, LONGEST_NAME);
}

const Advice: FC = () => (
  <Blocks
    blocks={[
      "Write a new rule in plain sentences, or change one like this:",
      {
        kind: "excerpt",
        text: 'Amend rule N by replacing "old words" with "new words".\nAmend rule N to read: ...\nRepeal rule N.',
      },
      { kind: "aside", text: "Nothing is stored or proposed until you send the mail." },
    ]}
  />
);

const Suggestions: FC<{ offers: Reading["suggested"] }> = ({ offers }) => (
  <>
    {offers.map((offer, index) => (
      <div class="suggestion">
        <h3>{index === 0 ? "A wording that would run" : "Or, if you mean this"}</h3>
        <Excerpt text={offer.text} />
        <Blocks blocks={offer.meaning} />
        <button class="button" form="draft" name="use" value={offer.text}>
          Use this wording
        </button>
      </div>
    ))}
  </>
);

const Sending: FC<{ name: string; reading: Reading }> = ({ name, reading: { body, fault, problems } }) => {
  const { game, viewer } = useVisit();
  const twin = liveProposals(game).find(({ proposal }) => nameKey(proposal.name) === nameKey(name))?.proposal;
  const warning = [
    isOver(game) && `${sayOutcome(game)} No more proposals can be made.`,
    fault,
    twin &&
      twin.proponent !== viewer &&
      `That name is taken by ${twin.proponent}'s proposal #${twin.number}. Choose another.`,
    problems.length === 0 && name === "" && "Give it a name, and it is ready to send.",
  ].find(Boolean);
  if (warning) return <p class="warning">{warning}</p>;
  if (problems.length > 0) return null;
  const [label, lead] = twin
    ? ["Open the revision in my mail program", "Amended Proposal"]
    : ["Open it in my mail program", "Proposal"];
  return (
    <>
      <MailButtons replies={[{ label, subject: `${lead}: ${name}`, body }]} />
      {encodeURIComponent(body.toWellFormed()).length > LONGEST_SAFE_LINK && (
        <p class="note">
          Some mail programs cut a text this long short. Check the end of the mail before you send it.
        </p>
      )}
    </>
  );
};

export const Preview: FC<Drafted> = ({ name, text, reading, refusal }) => {
  const game = useGame();
  if (text.trim() === "") return <Advice />;
  if (!reading)
    return (
      <p class="warning">
        {refusal ??
          `This page previews up to ${sayNumber(longestDraft(game))} characters, and this has ${sayNumber(text.length)}. Shorten it, or mail it to the bot with the subject "Draft:" and a name.`}
      </p>
    );
  const [first, ...others] = reading.blocks;
  const isVerdict = typeof first === "string";
  return (
    <>
      {isVerdict && <p class="verdict">{first}</p>}
      <Suggestions offers={reading.suggested} />
      <Asking reading={reading} />
      {reading.trial.length > 0 && (
        <div class="trial">
          <Blocks blocks={reading.trial} />
        </div>
      )}
      <Blocks blocks={isVerdict ? others : reading.blocks} />
      {/^-- ?$/m.test(text) && (
        <p class="note">What is below "--" is taken as your signature, and left out.</p>
      )}
      <Sending name={nameOf(name)} reading={reading} />
    </>
  );
};

const Desk: FC<{ drafted: Drafted; answer: Answer | null }> = ({ drafted, answer }) => (
  <div class="desk">
    <form id="draft" method="post" action={`${usePageUrl("draft")}#reading`}>
      <label>
        Name <input name="name" value={drafted.name} maxlength={LONGEST_NAME} autocomplete="off" />
      </label>
      <label>
        Text
        <textarea name="text" rows={12}>
          {drafted.text}
        </textarea>
      </label>
      <p class="buttons">
        <button class="button">Preview</button>
        <button class="button" name="try">
          Try it on a copy of the game
        </button>
      </p>
      <details open={drafted.steps !== ""}>
        <summary>Choose the steps of the trial</summary>
        <label>
          A move or a wait on each line
          <textarea name="steps" rows={4} placeholder={"I roll 1d6.\n3 days pass"}>
            {drafted.steps}
          </textarea>
        </label>
      </details>
    </form>
    <section id="reading">
      <h2 class="label">What the bot makes of it</h2>
      <div id="answer" aria-live="polite">
        {answer && <Answered answer={answer} />}
      </div>
      <div id="preview" aria-live="polite">
        <Preview {...drafted} />
      </div>
    </section>
    <script src={useFileUrl("assets/draft.js")} defer />
  </div>
);

const Introduction: FC = () => (
  <p>
    Write it in your own words, see what the bot would enforce, and send it from your own mail. For ideas,
    there is <Link to="cookbook">the cookbook</Link>. An assistant of your own can learn from{" "}
    <a href={useFileUrl("language.txt")}>the language as text</a>.
  </p>
);

export function draftPage(drafted: Drafted, answer: Answer | null = null): Page {
  return {
    title: "Draft a proposal",
    body: (
      <>
        <Title text="Draft a proposal">
          <Introduction />
        </Title>
        <Desk drafted={drafted} answer={answer} />
      </>
    ),
  };
}

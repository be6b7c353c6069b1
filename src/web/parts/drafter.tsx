import type { FC } from "hono/jsx";
import type { Reading } from "../../desk/jobs.ts";
import { showWhyNot, type Declined } from "../../drafting/offer.ts";
import type { Block } from "../../engine/document.ts";
import { useGame, useVisit } from "../visit.ts";
import { Blocks } from "./blocks.tsx";

const NO_OFFER = {
  forbidden:
    "The drafter was not asked. It takes requests only from this page, opened by a player's own link.",
  unasked: "The drafter was not asked. The preview says how this draft stands.",
  spent: "The drafter has done all that it may for today. The preview still works.",
  nothing: "The drafter has no wording to offer just now. Your text is as you left it.",
};

export type Answer =
  | { readonly kind: "offer"; readonly text: string; readonly blocks: readonly Block[] }
  | ({ readonly kind: "declined" } & Declined)
  | { readonly kind: keyof typeof NO_OFFER };

const HowToAsk: FC = () => (
  <p class="note">
    Players can ask the drafter, a language model, for a wording that would run.{" "}
    {useGame().venue.siteUrl === null
      ? 'Mail this to the bot with the subject "Draft:" and a name.'
      : 'To ask it here, mail the bot the word "link", and open your own link in this browser.'}
  </p>
);

export const Asking: FC<{ reading: Reading }> = ({ reading }) => {
  const { asker } = useVisit();
  if (asker === undefined || !reading.fallsShort) return null;
  if (asker === null) return <HowToAsk />;
  return (
    <div>
      <button class="button" form="draft" name="ask" value={asker.pass}>
        Ask the drafter for a wording
      </button>
      <p class="note">
        This sends your draft and the rules to a language model. You see its wording before anything changes.
      </p>
    </div>
  );
};

export const Answered: FC<{ answer: Answer }> = ({ answer }) => {
  if (answer.kind === "declined") return <Blocks blocks={showWhyNot(answer.whyNot)} />;
  return answer.kind === "offer" ? (
    <div class="suggestion">
      <Blocks blocks={answer.blocks} />
      <button class="button" form="draft" name="use" value={answer.text}>
        Use the drafter's wording
      </button>
    </div>
  ) : (
    <p class="note">{NO_OFFER[answer.kind]}</p>
  );
};

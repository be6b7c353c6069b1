import type { Mechanic } from "../engine/mechanic.ts";
import { isVerdict, refused, unclear } from "../engine/move.ts";
import { defineMove, type MoveEntry } from "../engine/wording.ts";
import { isCourtesy } from "../english/courtesy.ts";
import { phrase } from "../english/phrase.ts";
import { doubtHook, only, type Doubter } from "../hearing/finds/doubt.ts";
import { sequelOf } from "../hearing/finds/find.ts";
import { sayBallot } from "../procedure/ballots/ballot.ts";
import { resolveTarget } from "../procedure/ballots/targets.ts";
import { compile } from "../procedure/proposals/compile.ts";
import { previewHook } from "../procedure/proposals/preview.ts";
import { revise } from "../procedure/proposals/revise.ts";
import { bySubject, tooLong, undecoded, type Submission } from "../procedure/proposals/submission.ts";
import { liveProposals, proposalOf } from "../procedure/table/proposal.ts";
import { decideMove } from "../hearing/play-move.ts";
import { defineInquiries } from "../reports/asked/asking.ts";
import { prospects } from "../reports/views/ballots.ts";
import { cookbookFor, showRecipes } from "./cookbook.ts";
import { subjectFor } from "./letter.ts";
import { DraftPreview } from "./preview.ts";
import { suggestionsFor } from "./suggestions.ts";
import { takeUp, takeUpStandIn } from "./take-up.ts";

const draftPrivately: MoveEntry<Submission> = defineMove({
  name: "draft",
  wording: {
    purpose: "see the bot's preview and a trial in private, before you propose",
    examples: ["Subject: Draft: Hats"],
    isPrivate: true,
    whole: bySubject("draft(?: proposal)?"),
  },
  isInquiry: true,
  decide: (play, { name, text }, { player: author }) =>
    undecoded({ name, text }) ??
    tooLong(play, text) ?? {
      outcome: "answered",
      answer: { subject: subjectFor(name), blocks: [] },
      draft: { name, text, author },
    },
});

const useSuggestion = defineMove({
  name: "use-suggestion",
  wording: {
    purpose: "revise your proposal to the wording that the bot has offered",
    examples: ["Use that."],
    usage: (game) => (revise.wording.usage?.(game).length ? ["Use that."] : []),
    bare: phrase`[yes|ok|okay] [please] [let's] use (that|this|it|(that|this|the|your) (one|wording|version|suggestion|suggested wording)) [instead] [please]`.as(
      {},
    ),
  },
  decide(play, _move, post) {
    if (post.doubtedOffer) return takeUpStandIn(play, post.doubtedOffer, post);
    if (post.offer) return takeUp(play, post.offer, post);
    const ballot = resolveTarget(
      play,
      null,
      post,
      ({ mover }) => mover === post.player && post.topic !== null,
    );
    const proposal = isVerdict(ballot) ? undefined : proposalOf(play, ballot);
    if (isVerdict(ballot) || !proposal)
      return refused(
        '"Use that." revises a proposal, in a reply to the letter about it. To propose the wording that was offered for a draft, copy it into a new mail with the subject "Proposal:" and a name.',
      );
    if ((post.repliesToLetterOf ?? Infinity) < proposal.recordedAt)
      return refused(`That letter is about an earlier version of ${sayBallot(ballot)}. Reply to the latest.`);
    const [text] = suggestionsFor(play, compile(play, proposal.text, proposal.proponent), proposal.text);
    if (text === undefined) return refused(`The bot has no other wording to offer for ${sayBallot(ballot)}.`);
    return decideMove(play, { type: revise, data: { name: proposal.name, text } }, post);
  },
});

/** Beside the drafter's offer any talk may be a change, since the drafter can make one of any words. */
const wantsAChange: Doubter = (find, hearing) =>
  (hearing.post.offer && hearing.talk.some(({ text }) => !isCourtesy(text, [hearing.post.player ?? ""]))) ||
  sequelOf(find, hearing).some((text) => /\d|\b(but|except|with|without|change|make|add)\b/i.test(text))
    ? unclear(
        'The bot can only use its wording as it stands. To change it, copy it into a mail with the subject "Amended Proposal:" and the name.',
      )
    : null;

const inquiries = defineInquiries([
  {
    name: "preview",
    purpose: "get the bot's full reading of an open proposal",
    example: "preview 3",
    pattern: String.raw`preview (?:of )?(?:proposal )?#?(\d{1,9})`,
    about: () => /\bpreview (?:of )?(?:proposal )?#?(\d{1,9})\b/i,
    answer(game, number, player) {
      if (player === null) return refused("Only players may ask for a preview.");
      const live = liveProposals(game).find(({ proposal }) => proposal.number === number);
      if (!live) return refused(`No proposal #${number} is open. Write "status" to see those that are.`);
      return { subject: `Preview of ${sayBallot(live.ballot)}`, blocks: prospects(game, live.ballot) };
    },
  },
  {
    name: "cookbook",
    purpose: "get whole proposals that run, to copy and change",
    example: "cookbook",
    pattern: "cook ?book|recipes",
    about: () => /\b(cook ?book|recipes)\b/i,
    answer: (game) => ({
      subject: "Proposals to copy and change",
      blocks: [
        'The bot enforces each of these in full in this game. To try one, mail it to the bot with the subject "Draft:" and a name.',
        ...showRecipes(cookbookFor(game)),
      ],
    }),
  },
]);

export const draftingMechanic: Mechanic = {
  name: "Drafting",
  moves: [draftPrivately, useSuggestion, ...inquiries.moves],
  hooks: [
    doubtHook(only(useSuggestion, wantsAChange)),
    ...inquiries.hooks,
    previewHook((game, draft, origin) => new DraftPreview(game, draft, origin)),
  ],
};

/** A draft as it is shown in full, to voters and to its proponent. */

import { aside, excerpt, list, section, type Block } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import type { Revision } from "../engine/law/enactment.ts";
import { sayOrder } from "../engine/law/orders.ts";
import { shorten } from "../english/inflection.ts";
import type { Draft } from "../procedure/proposals/compile.ts";
import type { Choices, Origin, Preview } from "../procedure/proposals/preview.ts";
import { showRevision } from "../procedure/proposals/show-revision.ts";
import { isSecretGame } from "../reports/asked/secrecy.ts";
import { modelsFor, offerOf } from "./advice.ts";
import { carriedOn, consequences, sayRenaming, shortcomings, type Part } from "./consequences.ts";
import { sayCoverage, shortfallOf } from "./coverage.ts";
import { findingsOn, type Findings } from "./findings.ts";
import { sinceRenaming } from "./fresh-sentences.ts";

/** So that the proponent's letter fits a screen. */
const MOST_LINES = 3;

function whole([title, lines]: Part): Block[] {
  return section(title, list(lines));
}

function brief([title, lines]: Part): Block[] {
  const more = lines.length - MOST_LINES;
  return whole([title, more > 1 ? [...lines.slice(0, MOST_LINES), `And ${more} more.`] : lines]);
}

function isOnlyRenamed(revision: Revision, { renamed }: Draft): boolean {
  const { change, rule, previous } = sinceRenaming(revision, renamed);
  return (
    change === "amended" &&
    rule.text === previous?.text &&
    rule.title === previous.title &&
    rule.isImmutable === previous.isImmutable
  );
}

export class DraftPreview implements Preview {
  readonly #game: Game;
  readonly #draft: Draft;
  readonly #origin: Origin;
  #found: Findings | undefined;

  constructor(game: Game, draft: Draft, origin: Origin) {
    this.#game = game;
    this.#draft = draft;
    this.#origin = origin;
  }

  /** `takeUp` says how to take up a better wording. Without it, none is offered. */
  inFull(takeUp?: string): Block[] {
    const [game, draft] = [this.#game, this.#draft];
    const offer = takeUp === undefined ? [] : this.#offer(takeUp);
    if (draft.problems.length > 0) {
      return [...whole(["What stands in the way", draft.problems]), ...this.#asWritten(), ...offer];
    }
    return [
      ...this.#headline(),
      ...whole(this.#otherCautions()),
      ...this.#changes(draft.outcome.revisions),
      ...[...consequences(game, draft), ...shortcomings(game, draft), this.#outlook()].flatMap(whole),
      ...offer,
      ...whole(this.#strays()),
    ];
  }

  cautions(): readonly string[] {
    if (this.#draft.problems.length > 0) return [];
    if (this.#origin.cautions) return this.#origin.cautions;
    const carried = carriedOn(this.#game, this.#draft).map(
      (line) => `The game needs this, so it would carry on with no rule behind it: ${line}`,
    );
    return [...this.#findings().cautions, ...carried];
  }

  forVoters(): Block[] {
    const draft = this.#draft;
    if (draft.problems.length > 0) return this.#asWritten();
    return [
      ...this.#changes(draft.outcome.revisions.filter((revision) => !isOnlyRenamed(revision, draft))),
      // Voters have seen these in the proponent's mail, and would take them for part of it.
      ...brief(this.#strays()),
      ...this.#coverage(),
      ...whole(["Take care", this.cautions()]),
      ...this.#wayToMore(),
    ];
  }

  forVotersAgain(told: readonly string[]): Block[] {
    if (this.#draft.problems.length > 0) return [];
    const cautions = this.cautions();
    const fresh = cautions.filter((caution) => !told.includes(caution));
    const standing = cautions.length - fresh.length;
    return [
      ...brief(this.#strays()),
      ...this.#coverage(),
      ...whole(["Take care", fresh]),
      ...whole(["No longer a worry", told.filter((caution) => !cautions.includes(caution))]),
      ...(standing === 1 ? ["One earlier caution still stands."] : []),
      ...(standing > 1 ? [`${standing} earlier cautions still stand.`] : []),
      ...this.#wayToMore(),
    ];
  }

  forProponent({ takeUp, goOn }: Choices): Block[] {
    const [game, draft] = [this.#game, this.#draft];
    const offer = this.#offer(takeUp);
    if (draft.problems.length > 0) return [...list(draft.problems), ...offer, ...goOn];
    const why = [this.#otherCautions(), ...shortcomings(game, draft)].flatMap(brief);
    // An offer comes with its own reading, and two would not fit.
    const rest =
      offer.length > 0
        ? []
        : [
            ...[...consequences(game, draft), this.#outlook()].flatMap(brief),
            ...modelsFor(game, draft, this.#origin.text),
          ];
    return [...this.#headline(), ...offer, ...goOn, ...why, ...rest, ...this.#wayToMore()];
  }

  #findings(): Findings {
    return (this.#found ??= findingsOn(this.#game, this.#draft, this.#origin));
  }

  #headline(): Block[] {
    const { headline, cautions } = this.#findings();
    if (headline === null) return [];
    return [cautions.includes(headline) ? `Take care. ${headline}` : headline];
  }

  #otherCautions(): Part {
    const { headline, cautions } = this.#findings();
    return ["Take care", cautions.filter((caution) => caution !== headline)];
  }

  #strays(): Part {
    return [
      "Taken as comment, and not proposed",
      this.#draft.strays.map((text) => `"${shorten(text, 300)}"`),
    ];
  }

  #outlook(): Part {
    return ["As things stand", this.#findings().outlook];
  }

  /** "All of this" reads as an all-clear, so it is not said above a caution. */
  #coverage(): Block[] {
    const line = sayCoverage(this.#draft);
    if (line === undefined) return [];
    const isQualified = shortfallOf(this.#draft) === undefined && this.cautions().length > 0;
    return [isQualified ? "All of it would run." : line];
  }

  #changes(revisions: readonly Revision[]): Block[] {
    const { outcome, orders, law } = this.#draft;
    return [
      ...whole(["New names", (outcome.renamings ?? []).map(sayRenaming)]),
      ...revisions.flatMap(showRevision),
      ...whole(["Once, on adoption", orders.map((order) => sayOrder(order, law))]),
    ];
  }

  #asWritten(): Block[] {
    const { text } = this.#origin;
    return section("As written", text.trim() === "" ? [] : [excerpt(text)]);
  }

  #offer(takeUp: string): Block[] {
    const offer = offerOf(this.#game, this.#draft, this.#origin);
    return offer.length > 0 ? [...offer, takeUp] : [];
  }

  #wayToMore(): Block[] {
    const [{ number }, { siteUrl }] = [this.#origin, this.#game.venue];
    if (number === undefined) return [];
    const page =
      siteUrl === null || isSecretGame(this.#game) ? "" : `, or see ${siteUrl}/proposals/${number}`;
    return [aside(`For the full reading, mail the bot "preview ${number}"${page || "."}`)];
  }
}

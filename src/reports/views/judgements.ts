import type { Game } from "../../engine/game.ts";
import { caseClosed, docket, judgementAsked } from "../../procedure/judgements/docket.ts";
import { rulingGiven, rulingOverruled } from "../../procedure/judgements/docket.ts";
import { judgementsAbout } from "../../procedure/judgements/search.ts";
import { lastEvent, latest, type Paged } from "./paging.ts";

export interface JudgementView {
  readonly number: number;
  readonly asker: string;
  readonly askedAt: number;
  readonly question: string;
  readonly status: "awaiting a ruling" | "open to challenge" | "stands" | "lapsed";
  /** Who has the question, while it is open. */
  readonly judge: string | null;
  readonly rulings: readonly { judge: string; ruling: string; at: number; wasOverruled: boolean }[];
}

export function judgements(game: Game, page: number, search: string = ""): Paged<JudgementView> {
  const { archive } = game.venue;
  const asked =
    search === ""
      ? latest(game, judgementAsked, { page, size: 25 })
      : { items: judgementsAbout(game, search), page: 1, hasMore: false };
  const items = asked.items.map(({ at: askedAt, data: { number, asker, question } }): JudgementView => {
    const open = game.get(docket).open.get(number);
    const overruled = archive.count(rulingOverruled, number);
    const rulings = archive
      .find(rulingGiven, { key: number })
      .map(({ at, data: { judge, ruling } }, index) => ({
        judge,
        ruling,
        at,
        wasOverruled: index < overruled,
      }));
    const status =
      lastEvent(game, caseClosed, number)?.data.outcome ??
      (open?.ruling === null ? "awaiting a ruling" : "open to challenge");
    return { number, asker, askedAt, question, status, judge: open?.judges.at(-1) ?? null, rulings };
  });
  return { ...asked, items };
}

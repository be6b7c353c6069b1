import { ballotPage, ballotsPage, proposalPage } from "./pages/ballots.tsx";
import { cookbookPage } from "./pages/cookbook.tsx";
import { frontPage } from "./pages/front.tsx";
import { graveyardPage, historyPage, rulePage } from "./pages/history.tsx";
import { judgementsPage } from "./pages/judgements.tsx";
import { ledgerPage } from "./pages/ledger.tsx";
import { playerPage, playersPage } from "./pages/players.tsx";
import { rulesPage } from "./pages/rules.tsx";
import { worldPage } from "./pages/world.tsx";
import type { Page, Visit } from "./visit.ts";

type Maker = (visit: Visit, page: number, key: string) => Page | null;

const NUMBER = String.raw`(?<key>\d{1,10})`;
const PAGED = String.raw`(?:/page/(?<page>[1-9]\d{0,6}))?`;

/** The pages that are both served and exported. */
const MAKERS: Record<string, Maker> = {
  "": frontPage,
  rules: rulesPage,
  [`rules/${NUMBER}${PAGED}`]: rulePage,
  [`history${PAGED}`]: historyPage,
  [`graveyard${PAGED}`]: graveyardPage,
  [`proposals${PAGED}`]: ballotsPage,
  [`proposals/${NUMBER}`]: proposalPage,
  [`ballots/${NUMBER}`]: ballotPage,
  cookbook: cookbookPage,
  players: playersPage,
  [`world${PAGED}`]: worldPage,
  [`players/(?<key>[a-z0-9-]+)${PAGED}`]: playerPage,
  [`ledger${PAGED}`]: ledgerPage,
  [`judgements${PAGED}`]: judgementsPage,
};

const ROUTES = Object.entries(MAKERS).map(([path, make]) => ({ pattern: new RegExp(`^${path}$`), make }));

export function pageFor(visit: Visit): Page | null {
  for (const { pattern, make } of ROUTES) {
    const match = pattern.exec(visit.path);
    if (match) return make(visit, Number(match.groups?.["page"] ?? 1), match.groups?.["key"] ?? "");
  }
  return null;
}

import type { Game } from "../../engine/game.ts";
import { historyImported, originOf, ruleChanged, shownTitle, type Cause } from "../../engine/law/rules.ts";

/** One entry in a rule's life. A repeal holds the text that was repealed. */
export interface Version {
  readonly change: "initial" | "created" | "amended" | "repealed";
  readonly title: string | null;
  readonly text: string;
  readonly by: string | null;
  /** Null for a version from before this game. */
  readonly at: number | null;
  /** YYYY-MM-DD, where a ruleset file gave it. */
  readonly on: string | null;
  readonly cause: Cause | null;
  /** "It became rule 305.", where it changed its class or its number. */
  readonly note?: string;
}

/** Every version of a rule, oldest first, those from an imported graveyard included. */
export function historyOf(game: Game, written: number): Version[] {
  const [{ archive }, number] = [game.venue, originOf(game, written)];
  const imported = archive.find(historyImported, { key: number })[0]?.data.versions ?? [];
  const played = archive
    .find(ruleChanged, { key: number })
    .filter(({ data }) => data.cause.kind !== "founding" || imported.length === 0);
  return [
    ...imported.map((version) => ({ ...version, at: null, cause: null })),
    ...played.map(({ at, data: { change, rule, cause, was, isTransmuted } }): Version => {
      const created = cause.kind === "founding" ? "initial" : "created";
      const by = cause.kind === "proposal" ? cause.by : null;
      const became = [
        isTransmuted && (rule.isImmutable ? "immutable" : "mutable"),
        was !== undefined && `rule ${rule.number}`,
      ];
      const note = became.filter(Boolean).join(", and ");
      return {
        ...(note !== "" && { note: `It became ${note}.` }),
        change: change === "enacted" ? created : change,
        title: shownTitle(rule),
        text: rule.text,
        by,
        at,
        on: null,
        cause,
      };
    }),
  ];
}

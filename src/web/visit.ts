import { createContext, useContext, type Child } from "hono/jsx";
import type { Game } from "../engine/game.ts";

/** What a page is made from. */
export interface Visit {
  /** With its addresses masked. */
  readonly game: Game;
  /** From the site's root, with no leading slash: "" or "rules/5". */
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** The player whose link brought the visitor, and whose secrets they may see. */
  readonly viewer?: string | undefined;
  /** In whose name the visitor may ask the drafter. Null if they may not, and absent if the game has none. */
  readonly asker?: { readonly player: string; readonly pass: string } | null;
  readonly toolbar?: Child;
  /** Stands for "mailto:" in the links that compose a mail. */
  readonly composer?: string | undefined;
  /** Given when the site is being written as files; it is told of every page that this one links to. */
  readonly onLink?: (path: string) => void;
}

export interface Page {
  readonly title: string;
  readonly body: Child;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("A page was rendered outside a visit");
  return visit;
}

export function useGame(): Game {
  return useVisit().game;
}

/** Whether there is a server to answer a form. */
export function useIsLive(): boolean {
  return useVisit().onLink === undefined;
}

export function fileOf(path: string): string {
  return `${path || "index"}.html`;
}

/** Links are relative, so the site works under any path, and from a disk. */
export function useFileUrl(file: string): string {
  return "../".repeat(useVisit().path.split("/").length - 1) + file || "./";
}

export function usePageUrl(path: string): string {
  const { onLink } = useVisit();
  onLink?.(path);
  return useFileUrl(onLink ? fileOf(path) : path);
}

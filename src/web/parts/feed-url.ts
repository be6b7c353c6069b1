import { isSecretGame } from "../../reports/asked/secrecy.ts";
import { feedKey } from "../keys.ts";
import { FEED_FILE } from "../paths.ts";
import { useFileUrl, useVisit } from "../visit.ts";

/** It has a key only while the feed is locked. */
export function useFeedUrl(): string {
  const { game, viewer } = useVisit();
  const query = viewer !== undefined && isSecretGame(game) ? `?key=${feedKey(game, viewer)}` : "";
  return useFileUrl(FEED_FILE + query);
}

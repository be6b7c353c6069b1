/** Letters that the server has taken, and that are not yet known to have arrived. */

import { z } from "zod";
import { providerOf } from "../../config/providers.ts";
import type { Play } from "../../engine/play.ts";
import { players } from "../../engine/roster.ts";
import { windows } from "../../engine/time/windows.ts";
import { HOUR, MINUTE } from "../../english/durations.ts";
import { defineFact } from "../../store/facts.ts";
import type { QueuedLetter } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import { notePostReturned, notePostSent } from "../health.ts";
import type { Keeper } from "../keeper.ts";
import { journeyOf, letRun, noteJourney, startAfresh } from "./calls.ts";
import { MORE_TIME_SUBJECT } from "./subjects.ts";

const watchSchema = z.object({
  id: z.int(),
  sentAt: z.number(),
  until: z.number(),
  isPost: z.boolean(),
  /** What it means to have heard nothing of it by then. */
  silenceMeans: z.enum(["lost", "arrived"]),
});
type Watch = z.infer<typeof watchSchema>;

const WATCHED = defineFact("watched-letters", z.array(watchSchema));
/** A player has answered a post that never came back, so the list passes posts on but not to their author. */
const LIST_HIDES_POSTS = defineFact("list-hides-posts", z.boolean());

/** Long enough for a list to send a post back, or a provider to bounce a letter. */
const SHORT_WAIT = 5 * MINUTE;
/** Where posts never come back, a call that nobody has answered in this share of its time is taken for lost. */
const UNANSWERED_SHARE = 1 / 4;

function watched({ facts }: Store): Watch[] {
  return facts.get(WATCHED) ?? [];
}

export function stopWatching(store: Store, letter: number): Watch | undefined {
  const all = watched(store);
  const watch = all.find(({ id }) => id === letter);
  if (watch) store.facts.set(WATCHED, all.toSpliced(all.indexOf(watch), 1));
  return watch;
}

export function isPost({ config: { site } }: Keeper, { recipients }: QueuedLetter): boolean {
  return site.list !== null && recipients.includes(site.list);
}

function arePostsHidden({ config, store }: Keeper): boolean {
  return store.facts.get(LIST_HIDES_POSTS) ?? providerOf(config)?.hidesOwnPosts ?? false;
}

function isNews({ threads }: Store, { kind, messageId, content }: QueuedLetter): boolean {
  const isAboutTime = "subject" in content && content.subject === MORE_TIME_SUBJECT;
  return kind === "announcement" && (isAboutTime || threads.nearest([messageId]) !== undefined);
}

function patienceWithPost(
  keeper: Keeper,
  letter: QueuedLetter,
): Pick<Watch, "silenceMeans"> & { wait: number } {
  const { store, game } = keeper;
  const lengths = store.outbox
    .windowsAwaiting(letter.id)
    .flatMap((id) => game.get(windows).open.get(id)?.length ?? []);
  const isHidden = arePostsHidden(keeper);
  if (lengths.length > 0) {
    const wait = isHidden ? Math.min(...lengths) * UNANSWERED_SHARE : 0;
    return { wait: Math.max(wait, SHORT_WAIT), silenceMeans: "lost" };
  }
  return !isHidden && isNews(store, letter)
    ? { wait: SHORT_WAIT, silenceMeans: "lost" }
    : { wait: HOUR, silenceMeans: "arrived" };
}

/** The game's time stays where it is, since there is no evidence here about mail still to come. */
function startAfreshFrom(keeper: Keeper, letter: QueuedLetter, toldAt: number): void {
  if (keeper.store.outbox.isAwaited(letter.id))
    keeper.decide(keeper.game.state.time, (play) => startAfresh(keeper.store, play, letter, toldAt));
}

/** The server has taken a letter for all who can be reached. A post, or a call that bounced before, must still prove itself. */
export function noteSent(keeper: Keeper, letter: QueuedLetter, sentAt: number): void {
  const { store, time } = keeper;
  const { id } = letter;
  // A digest also tells of the windows whose own letter failed.
  if (letter.kind === "digest")
    store.outbox.takeOverFailedCalls(
      id,
      watched(store).map((other) => other.id),
    );
  if (!time.isLive) return letRun(store, id);
  const watch = (rest: Omit<Watch, "id" | "sentAt">): void =>
    store.facts.set(WATCHED, [...watched(store).filter((other) => other.id !== id), { id, sentAt, ...rest }]);
  if (journeyOf(store, id).trouble !== null)
    return watch({ until: sentAt + SHORT_WAIT, isPost: false, silenceMeans: "arrived" });
  startAfreshFrom(keeper, letter, sentAt);
  if (!isPost(keeper, letter)) return letRun(store, id);
  if (!arePostsHidden(keeper)) notePostSent(store, sentAt);
  const { wait, silenceMeans } = patienceWithPost(keeper, letter);
  watch({ until: sentAt + wait, isPost: true, silenceMeans });
}

/** The list has sent a post back, and so has sent it to the players. */
export function noteReturned(keeper: Keeper, play: Play, letter: QueuedLetter): void {
  const { store } = keeper;
  if (!isPost(keeper, letter)) return;
  if (arePostsHidden(keeper) && !providerOf(keeper.config)?.hidesOwnPosts)
    store.facts.set(LIST_HIDES_POSTS, false);
  stopWatching(store, letter.id);
  // The bot may have died between sending it and saying so.
  if (letter.status !== "sent") store.outbox.markSent(letter.id);
  startAfresh(store, play, letter, Math.min(play.at, play.now));
  letRun(store, letter.id);
}

/** Someone has replied in a thread, and so has had the posts in it. */
export function noteAnswered({ store }: Keeper, thread: readonly string[]): void {
  for (const { id } of watched(store).filter((watch) => watch.isPost)) {
    if (!thread.includes(store.outbox.get(id)?.messageId ?? "")) continue;
    stopWatching(store, id);
    letRun(store, id);
    store.facts.set(LIST_HIDES_POSTS, true);
    notePostReturned(store);
  }
}

/** Sends a post to each player. It keeps its Message-ID, so that it is seen to be one with any copy from the list. */
export function goRoundList({ store, game }: Keeper, letter: number): void {
  const recipients = players(game).flatMap(({ addresses }) => addresses.slice(0, 1));
  stopWatching(store, letter);
  if (store.outbox.isAwaited(letter)) noteJourney(store, letter, { sentTo: [] });
  store.outbox.update(letter, { status: "queued", recipients, tries: 0, nextTryAt: 0 });
}

/** For a notice from the list that does not say which post it has stopped. */
export function goRoundListWithAll(keeper: Keeper): void {
  for (const watch of watched(keeper.store)) if (watch.isPost) goRoundList(keeper, watch.id);
}

/** Draws the conclusion from silence, given that all mail from before `horizon` has been read. */
export function endWatches(keeper: Keeper, horizon: number): void {
  const { store } = keeper;
  const ended = watched(store).filter(({ until }) => until <= horizon);
  if (ended.length === 0) return;
  keeper.atomically(() => {
    store.facts.set(
      WATCHED,
      watched(store).filter(({ until }) => until > horizon),
    );
    for (const { id, sentAt, silenceMeans } of ended) {
      const letter = store.outbox.get(id);
      if (letter === undefined) continue;
      if (silenceMeans === "lost") goRoundList(keeper, id);
      else {
        startAfreshFrom(keeper, letter, sentAt);
        letRun(store, id);
      }
    }
  });
}

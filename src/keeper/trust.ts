/** Whose word the bot takes about who wrote a mail. What the config does not say, it learns from its own letters. */

import { z } from "zod";
import { providerOfHost } from "../config/providers.ts";
import { DAY } from "../english/durations.ts";
import { type Credentials, doubtAbout, isUnjudgedPost } from "../mail/reading/proof.ts";
import { serverBehind } from "../mail/reading/verifiers.ts";
import type { Reading, Site } from "../mail/types.ts";
import { defineFact } from "../store/facts.ts";
import type { Keeper } from "./keeper.ts";

const LEARNED_SERVER = defineFact(
  "learned-server",
  z.object({ host: z.string(), name: z.string().nullable() }),
);
const LAST_UNJUDGED_POST = defineFact("last-unjudged-post", z.number());
/** How long a lesson holds, since servers are set up anew from time to time. */
const LESSON = 30 * DAY;

/** The server that the config names, or that is known to judge its provider's mail. */
export function knownServer(site: Site, imapHost: string = ""): string | null {
  return site.trustedServer ?? (site.strict ? providerOfHost(imapHost)?.trustedServer : null) ?? null;
}

export function siteAsKnown({ config, store }: Keeper): Site {
  const learned = config.site.strict ? store.facts.get(LEARNED_SERVER) : undefined;
  const name = learned && learned.host === config.imap?.host ? learned.name : null;
  return { ...config.site, trustedServer: knownServer(config.site, config.imap?.host) ?? name };
}

/** Sends the bot a letter of its own. Nobody else can know its key, so any verdict that comes with it is the provider's. */
export function testProvider(keeper: Keeper, now: number): void {
  const { config, store } = keeper;
  if (!config.site.strict || knownServer(config.site, config.imap?.host) !== null) return;
  keeper.atomically(() => {
    if (!store.facts.claimNotice(`provider ${config.imap?.host}`, now, LESSON)) return;
    keeper.decide(keeper.game.state.time, (play) =>
      play.tell(
        { address: config.site.address },
        {
          subject: "A test of this mailbox",
          blocks: ["The bot sends itself this to learn how its provider marks mail. It needs no answer."],
        },
      ),
    );
  });
}

export function learnFromOwnLetter(
  keeper: Keeper,
  { messageId, credentials }: Extract<Reading, { kind: "own" }>,
  at: number,
): void {
  const { config, store, postroom, game } = keeper;
  if (!credentials || !config.site.strict) return;
  if (!postroom.messageIds.wasSentTo(game, messageId ?? "", config.site.address))
    return learnFromPost(keeper, credentials, at);
  // A server that tries only signatures may write nothing on other mail, and so leave a forger's field on top.
  const [top] = credentials.resultsFields;
  const judgesAll = top?.findings.some(({ method }) => method === "spf" || method === "dmarc");
  store.facts.set(LEARNED_SERVER, {
    host: config.imap?.host ?? "",
    name: top && judgesAll ? serverBehind(top.name) : null,
  });
}

function learnFromPost(keeper: Keeper, credentials: Credentials, at: number): void {
  if (isUnjudgedPost(credentials, siteAsKnown(keeper))) keeper.store.facts.set(LAST_UNJUDGED_POST, at);
}

/** Why a mail may not be from its author, going by what servers and signatures say. */
export function doubtOn(keeper: Keeper, credentials: Credentials, at: number): string | null {
  const { config, store } = keeper;
  const site = siteAsKnown(keeper);
  if (!site.strict) return doubtAbout(credentials, site, { doesListJudge: false });
  // Where the bot is not shown its own posts, the players' must serve.
  if (providerOfHost(config.imap?.host ?? "")?.hidesOwnPosts) learnFromPost(keeper, credentials, at);
  const doesListJudge = at - (store.facts.get(LAST_UNJUDGED_POST) ?? -Infinity) > LESSON;
  return doubtAbout(credentials, site, { doesListJudge });
}

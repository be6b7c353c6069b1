import { composeMail } from "../../mail/transport/compose.ts";
import { composeRelay } from "../../mail/transport/relay.ts";
import type { QueuedLetter } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import { providerOf } from "../../config/providers.ts";
import type { Config } from "../../config/schema.ts";

export function mimeOf(
  { messageId, kind, content, queuedAt }: QueuedLetter,
  config: Config,
  store: Store,
): Promise<Buffer> {
  const { site } = config;
  const from = { address: site.address, name: content.sender };
  if ("mailId" in content)
    return composeRelay(store.inbox.raw(content.mailId), {
      messageId,
      list: from,
      authorName: content.authorName,
    });
  const { to, replyTo, subject, text, html, thread, isAnswer } = content;
  const asList = site.list === null && kind !== "private" ? from : null;
  return composeMail({
    messageId,
    date: queuedAt,
    from,
    to: [to],
    replyTo,
    subject,
    text,
    html,
    thread,
    isAnswer,
    asList,
    isPost: to === site.list,
    losesMessageId: providerOf(config)?.replacesMessageIds ?? false,
  });
}

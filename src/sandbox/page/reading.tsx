import { Hono } from "hono";
import { BOT, LIST } from "../cast.ts";
import { replyingTo } from "../mail-client.ts";
import { OPENINGS } from "../opening.ts";
import type { Sandbox } from "../sandbox.ts";
import { Compose } from "./compose.tsx";
import { Workbench } from "./workbench.tsx";
import { Mails, type Seat } from "./mail-view.tsx";
import { inboxPath } from "./paths.ts";

const LEAD =
  "In Nomic a move changes the rules, and here the bot changes with them. Three made-up players have just invented toasting and a dicey raid on the pantry, in plain English. Now Dormouse wants toasting to pay better, and Alice has the deciding vote.";

function isUntouched({ sample }: Seat): boolean {
  const mails = sample.mailboxes.all;
  return (
    mails.filter(({ fate }) => fate).length === OPENINGS[sample.name].length && mails.at(-1)?.to !== LIST
  );
}

/** The pages under /inbox, each seen from one person's seat. */
export function inboxPages(sandbox: Sandbox): Hono<{ Variables: { seat: Seat } }> {
  const pages = new Hono<{ Variables: { seat: Seat } }>();

  pages.use("/:address/*", async (c, next) => {
    const { sample } = sandbox;
    const viewer = sample.people.find(({ address }) => address === c.req.param("address"));
    if (!viewer) return c.notFound();
    c.set("seat", { sample, viewer });
    return next();
  });

  pages.get("/:address", (c) => {
    const { seat } = c.var;
    const inbox = seat.sample.mailboxes.of(seat.viewer);
    const after = c.req.query("after");
    const latest = inbox.findLast(({ fate, to }) => !fate && to === LIST) ?? inbox.at(-1);
    const shown = inbox.filter((mail) => (after === undefined ? mail === latest : mail.id > Number(after)));
    const lead = after === undefined && isUntouched(seat) ? LEAD : undefined;
    return c.html(
      <Workbench {...seat} title={`${seat.viewer.name}’s mail`} shown={shown} lead={lead}>
        <Mails {...seat} mails={shown} />
        {shown.length === 0 && (
          <p class="warning">
            It is {seat.sample.game.sayTime(seat.sample.now)}, and there is no new mail for {seat.viewer.name}
            .
          </p>
        )}
      </Workbench>,
    );
  });

  pages.get("/:address/:id{\\d+}", (c) => {
    const { seat } = c.var;
    const mail = seat.sample.mailboxes.of(seat.viewer).find(({ id }) => id === Number(c.req.param("id")));
    if (!mail) return c.redirect(inboxPath(seat.viewer));
    return c.html(
      <Workbench {...seat} title={mail.subject} shown={[mail]}>
        <Mails {...seat} mails={[mail]} />
      </Workbench>,
    );
  });

  pages.get("/:address/write/:to", (c) => {
    const { seat } = c.var;
    const { reply, subject = "", body = "" } = c.req.query();
    const answered = seat.sample.mailboxes.of(seat.viewer).find(({ id }) => id === Number(reply));
    const shown = answered ? [answered] : [];
    const draft = {
      from: seat.viewer,
      to: c.req.param("to") === BOT ? BOT : LIST,
      ...(answered ? replyingTo(answered) : { subject }),
      text: body,
    };
    return c.html(
      <Workbench {...seat} title="Write a mail" shown={shown}>
        <Compose sample={seat.sample} draft={draft} />
        <Mails {...seat} mails={shown} />
      </Workbench>,
    );
  });

  return pages;
}

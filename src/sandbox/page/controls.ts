import { randomUUID } from "node:crypto";
import { Hono, type Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { BOT, CHESHIRE, GAMES, LIST } from "../cast.ts";
import type { Sandbox } from "../sandbox.ts";
import { inboxPath, SITE } from "./paths.ts";
import { SKIPS } from "./toolbar.tsx";

const sendForm = z.object({
  from: z.string(),
  to: z.enum([LIST, BOT]),
  subject: z.string(),
  text: z.string(),
  inReplyTo: z.string().default(""),
  /** The same for both clicks of a double click. */
  once: z.string().optional(),
});
const skipForm = z.object({
  by: z.enum(["hour", "day", "deadline"]),
  back: z
    .string()
    .regex(new RegExp(`^(/inbox/|${SITE})[!-~]*$`))
    .catch(SITE),
});
const restartForm = z.object({ game: z.enum(GAMES) });

function badForm(message: string): HTTPException {
  return new HTTPException(400, { message });
}

async function read<T>(c: Context, form: z.ZodType<T>): Promise<T> {
  const result = form.safeParse(await c.req.parseBody().catch(() => ({})));
  if (!result.success) throw badForm(`The form is not right:\n${z.prettifyError(result.error)}`);
  return result.data;
}

/** What the page's buttons do. Each leads on to the mail that came of it. */
export function controls(sandbox: Sandbox): Hono {
  let latest: { key: string; sending: ReturnType<Sandbox["send"]> } | undefined;
  return new Hono()
    .post("/send", async (c) => {
      const { from: author, inReplyTo, once = randomUUID(), ...form } = await read(c, sendForm);
      const from = [...sandbox.sample.people, CHESHIRE].find(({ address }) => address === author);
      if (!from) throw badForm(`${author} has no inbox in this game. Go back and choose someone who has.`);
      const key = JSON.stringify([once, author, form]);
      if (latest?.key !== key)
        latest = { key, sending: sandbox.send({ ...form, from, inReplyTo: inReplyTo || undefined }) };
      const sent = await latest.sending;
      return c.redirect(sent ? `${inboxPath(from)}?after=${sent.id - 1}` : "/", 303);
    })
    .post("/skip", async (c) => {
      const { by, back } = await read(c, skipForm);
      const last = sandbox.sample.mailboxes.all.at(-1)?.id ?? 0;
      await sandbox.skip(SKIPS[by]);
      return c.redirect(back.startsWith(SITE) ? back : `${back}?after=${last}`, 303);
    })
    .post("/restart", async (c) => {
      await sandbox.restart((await read(c, restartForm)).game);
      return c.redirect("/", 303);
    });
}

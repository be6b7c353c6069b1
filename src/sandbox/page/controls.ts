import { randomUUID } from "node:crypto";
import { Hono, type Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { BOT, CHESHIRE, GAMES, LIST } from "../cast.ts";
import type { Sandbox } from "../sandbox.ts";
import { inboxPath, SITE } from "./paths.ts";
import { SKIPS } from "./toolbar.tsx";

/** The same for both clicks of a double click. */
const formId = z.string().default(() => randomUUID());

const sendForm = z.object({
  from: z.string(),
  to: z.enum([LIST, BOT]),
  subject: z.string(),
  text: z.string(),
  inReplyTo: z.string().default(""),
  once: formId,
});
const skipForm = z.object({
  by: z.enum(["hour", "day", "deadline"]),
  back: z
    .string()
    .regex(new RegExp(`^(/inbox/|${SITE})[!-~]*$`))
    .catch(SITE),
  once: formId,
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

/** A form that comes twice running is acted on once, and both get the same answer. */
function onceEach(): (form: object, act: () => Promise<string>) => Promise<string> {
  let latest: { key: string; acting: Promise<string> } | undefined;
  return (form, act) => {
    const key = JSON.stringify(form);
    if (latest?.key !== key) latest = { key, acting: act() };
    return latest.acting;
  };
}

/** What the page's buttons do. Each leads on to the mail that came of it. */
export function controls(sandbox: Sandbox): Hono {
  const once = onceEach();
  const send = async ({ from: author, inReplyTo, to, subject, text }: z.infer<typeof sendForm>) => {
    const from = [...sandbox.sample.people, CHESHIRE].find(({ address }) => address === author);
    if (!from) throw badForm(`${author} has no inbox in this game. Go back and choose someone who has.`);
    const sent = await sandbox.send({ from, to, subject, text, inReplyTo: inReplyTo || undefined });
    return sent ? `${inboxPath(from)}?after=${sent.id - 1}` : "/";
  };
  const skip = async ({ by, back }: z.infer<typeof skipForm>) => {
    const last = sandbox.sample.mailboxes.all.at(-1)?.id ?? 0;
    await sandbox.skip(SKIPS[by]);
    return back.startsWith(SITE) ? back : `${back}?after=${last}`;
  };
  return new Hono()
    .post("/send", async (c) => {
      const form = await read(c, sendForm);
      return c.redirect(await once(form, () => send(form)), 303);
    })
    .post("/skip", async (c) => {
      const form = await read(c, skipForm);
      return c.redirect(await once(form, () => skip(form)), 303);
    })
    .post("/restart", async (c) => {
      await sandbox.restart((await read(c, restartForm)).game);
      return c.redirect("/", 303);
    });
}

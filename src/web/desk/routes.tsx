/** The drafting page, as a plain form and as what its editor asks for. */

import { Hono, type Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { DeskBusy, type Desk } from "../../desk/desk.ts";
import { recipeCalled } from "../../drafting/cookbook.ts";
import { UNREAD } from "../../drafting/letter.ts";
import { draftPage, LONGEST_DRAFT, longestDraft, nameOf, Preview, type Drafted } from "../pages/draft.tsx";
import { Answered } from "../parts/drafter.tsx";
import { renderFragment, renderPage } from "../parts/layout.tsx";
import type { Visit } from "../visit.ts";
import { askDrafter, type SiteDrafter } from "./asking.ts";
import { Ration } from "./ration.ts";

/** A character takes up to nine bytes in a form, and a suggestion may come with the text. */
const MOST_FORM_BYTES = 20 * LONGEST_DRAFT;
const TOO_LONG = 'That is too long to preview here. Mail it to the bot with the subject "Draft:" and a name.';
const TOO_MANY =
  "The site is reading too many drafts just now. Your text is safe here: try again in a few seconds.";

async function formIn(context: Context): Promise<(name: string) => string | null> {
  const form = new URLSearchParams(await context.req.text());
  return (name) => form.get(name)?.replaceAll("\r\n", "\n") ?? null;
}

export function draftRoutes(
  desk: Desk,
  drafting: () => SiteDrafter | null,
  visitOf: (context: Context) => Visit,
  now: () => number,
): Hono {
  const ration = new Ration();

  const read = async ({ game, viewer }: Visit, typed: Drafted, isTried: boolean): Promise<Drafted> => {
    const { text, steps } = typed;
    if (text.trim() === "" || text.length > longestDraft(game)) return typed;
    try {
      if (!ration.allows(viewer, now())) throw new DeskBusy();
      const reading = await desk.do(game, {
        kind: "read",
        text,
        author: viewer ?? "",
        steps: isTried ? steps : null,
      });
      return reading ? { ...typed, reading } : { ...typed, refusal: UNREAD };
    } catch (error) {
      if (error instanceof DeskBusy) return { ...typed, refusal: TOO_MANY };
      throw error;
    }
  };

  return new Hono()
    .use("/*", bodyLimit({ maxSize: MOST_FORM_BYTES, onError: (context) => context.text(TOO_LONG, 413) }))
    .get("/", async (context) => {
      const visit = visitOf(context);
      const { title = "", text = "", steps = "" } = recipeCalled(visit.game, visit.query["recipe"]) ?? {};
      return context.html(
        renderPage(visit, draftPage(await read(visit, { name: title, text, steps }, false))),
      );
    })
    .post("/", async (context) => {
      const [field, visit] = [await formIn(context), visitOf(context)];
      const typed = {
        name: field("name") ?? "",
        text: field("use") ?? field("text") ?? "",
        steps: field("steps") ?? "",
      };
      const drafted = await read(visit, typed, field("try") !== null);
      const [pass, { reading }, { signal }] = [field("ask"), drafted, context.req.raw];
      const drafter = drafting();
      const answer =
        drafter && pass !== null
          ? await askDrafter(drafter, desk, visit, { name: nameOf(typed.name), reading, pass, signal })
          : null;
      const status = drafted.refusal === TOO_MANY ? 429 : 200;
      if (field("live") === null) return context.html(renderPage(visit, draftPage(drafted, answer)), status);
      const html = renderFragment(visit, <Preview {...drafted} />);
      if (field("live") !== "json") return context.html(html, status);
      const answered = answer && { answer: renderFragment(visit, <Answered answer={answer} />) };
      return context.json({ html, sentences: reading?.sentences ?? [], ...answered }, status);
    })
    .post("/next", async (context) => {
      const [field, { game, viewer }] = [await formIn(context), visitOf(context)];
      try {
        if (!ration.allows(viewer, now())) throw new DeskBusy();
        const completions = await desk.do(game, { kind: "complete", before: field("before") ?? "" });
        return completions ? context.json(completions) : context.text(UNREAD, 422);
      } catch (error) {
        if (error instanceof DeskBusy) return context.text(TOO_MANY, 429);
        throw error;
      }
    });
}

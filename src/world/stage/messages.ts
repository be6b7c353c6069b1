/** What a rule has the bot announce or tell. It is always given as the rule's words, and never as the bot's own. */

import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { defineEvent } from "../../engine/state.ts";
import { capitalise, joinWords, shorten, withFullStop } from "../../english/inflection.ts";
import { sayMessage } from "../../language/print/steps.ts";
import type { Bindings, Held, Tidings } from "../../language/run/scene.ts";
import { SELF } from "../../language/syntax/build.ts";
import type { Grounds } from "../state/ledger.ts";
import { exists, labelOf } from "../state/things.ts";
import { namingVoice } from "../scene/rights.ts";

const LONGEST_ANSWER = 2000;

export const announced = defineEvent({
  name: "announced",
  schema: z.object({ line: z.string() }),
});

function sayTidings(play: Play, { message, answers }: Tidings, bindings: Bindings): string {
  if (message.kind === "text") return `"${withFullStop(message.text)}"`;
  const say = (held: Held): string =>
    typeof held === "string" && exists(play, held) ? labelOf(play, held) : String(held ?? "none");
  const all = answers.map(({ held, holder }) => (holder ? `${say(held)} for ${say(holder)}` : say(held)));
  const topic = sayMessage(message, { ...namingVoice(play, bindings), self: SELF })
    .replace(/\bthey\b/g, "you")
    .replace(/\btheir\b/g, "your");
  return withFullStop(
    `${topic} is ${shorten(joinWords(all), LONGEST_ANSWER) || (message.kind === "names" ? "none" : "unknown")}`,
  );
}

/** `bindings` are those whom the message may name. */
export function deliver(
  play: Play,
  player: string | null,
  tidings: Tidings,
  bindings: Bindings,
  { reason, rule }: Grounds,
): void {
  const [source, words] = [capitalise(reason), sayTidings(play, tidings, bindings)];
  if (player !== null) return play.disclose([player], `${source} tells you: ${words}`);
  const line = `${source} announces: ${words}`;
  play.record(announced, { line }, rule);
  play.postscript({
    subject: `An announcement under ${shorten(reason, 60)}`,
    blocks: [line],
    isProclamation: true,
  });
}

/** For the rules that stay prose: a record of what is done under them, and reminders of their duties. */

import { z } from "zod";
import type { Act } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { findRule, firstNumberOf, type Rule } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { played, refused } from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { defineEvent } from "../../engine/state.ts";
import { quotation } from "../../english/coinage.ts";
import { shorten, withFullStop } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { anyText, oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { IS } from "../../english/words.ts";

const LONGEST_DECLARATION = 2000;
const MOST_SHOWN = 20;

const declared = defineEvent({
  name: "declared",
  schema: z.object({ player: z.string(), rule: z.int(), origin: z.int(), text: z.string() }),
  key: ({ origin }) => origin,
  news: ({ player, rule, text }) =>
    `${player} declared under rule ${rule}: ${withFullStop(shorten(text, 200))}`,
});

export function latestDeclarations(game: Game, rule: Rule): string[] {
  return game.venue.archive
    .find(declared, { key: firstNumberOf(rule) ?? "", newestFirst: true, limit: MOST_SHOWN })
    .map(({ at, data: { player, text } }) => `${player}, ${game.sayDate(at)}: ${text}`);
}

const declare = defineMove({
  name: "declare",
  wording: {
    purpose: "put on the record what you do under a rule that the bot does not enforce",
    examples: ["I declare under rule 1: I have paid for the meal."],
    opens: phrase`declare under rule [#] ${digits} (:|-|–|—|that)`.map(([number]) => (text: string) => ({
      number,
      text,
    })),
    resembles: beginning("declare under"),
  },
  decide(play, { number, text }, { player }) {
    const rule = findRule(play, number);
    if (!rule || rule.number === null)
      return refused(`There is no rule ${number} in force. Write "rules" for the list.`);
    if (/^[.!\s]*$/.test(text)) return refused("Put what you declare after the colon.");
    if (text.length > LONGEST_DECLARATION)
      return refused(`A declaration may have at most ${LONGEST_DECLARATION} characters.`);
    play.record(
      declared,
      { player, rule: rule.number, origin: firstNumberOf(rule) ?? number, text },
      rule.number,
    );
    return played(
      `That is on the record under rule ${rule.number}. The bot neither checks it nor acts on it.`,
      `${player} declares under rule ${rule.number}: ${withFullStop(text)}`,
    );
  },
});

/** Without quotes, words that could be a condition or a further step are not taken for the duty. */
const duty = around(
  "to",
  oneOf(
    quotation,
    anyText.where((text) => !/["(;]|\b(if|unless|then|while|otherwise|every|later)\b/i.test(text)),
  ),
).map((detail) => ({ detail }));

const remind: Act = {
  name: "remind",
  examples: ["Every Friday, the bot reminds the Treasurer to count the hats."],
  does: around(`${IS} reminded`, duty),
  active: { verb: "the bot reminds|remind", rest: duty },
  says: ({ detail }) => `is reminded to "${detail}"`,
  run(play, player, { detail = "" }, { source }) {
    play.tell(
      { player },
      {
        subject: `Reminder: ${shorten(detail, 60)}`,
        blocks: [`Under ${source}, it falls to you now to ${withFullStop(detail)}`],
      },
    );
  },
};

export const clerkMechanic: Mechanic = {
  name: "The record, and reminders",
  moves: [declare],
  exports: {
    acts: [remind],
    deeds: [
      {
        name: "declare",
        says: "declare anything under a rule",
        pattern: "declare under a rule",
        moves: [declare],
      },
    ],
  },
  events: [declared],
};

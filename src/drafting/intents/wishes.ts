/** The ways to ask for a change without quoting the rule. */

import type { Law } from "../../engine/law/law.ts";
import { anyText, oneOf, optional, Sentence, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { amountUnder, type Amount } from "./amounts.ts";

export type Direction = "up" | "down" | "either";
type Change = { kind: "to" | "by"; amount: Amount } | { kind: "times"; factor: number };

export interface Adjustment {
  readonly kind: "adjust";
  /** The player's words for the figure. */
  readonly subject: string;
  readonly direction: Direction;
  readonly from?: Amount | undefined;
  readonly change: Change;
}
type Wish = Adjustment | { readonly kind: "repeal"; readonly subject: string };

const LEAD_IN =
  "[ok|okay|so|and|also|then] [please|maybe] [I (think|say|reckon)|I (propose|suggest|move) [that|to]|I (want|would like) to|I'd like to|how about|what if|why don't|why not|can|could|shall] [let's|lets|let us|we [should|need to]] [just|also|finally]";
const SIGN_OFF = "[instead] [now|from now on|for good|entirely|altogether|already] [please] [?]";
const SHOULD = "(should|shall|will|must|ought to|needs? to) [now|only|really]";
const ABOLISH = "repeal|abolish|scrap|ditch|axe|revoke|rescind|get rid of|do away with";
/** "Remove the Captain" is about whoever holds the office, so these need the word "rule". */
const REMOVE = "remove|delete|drop|kill|end|cancel|strike";

const command = choice({
  up: "(raise|increase|bump|boost|hike|extend|lengthen|lift|up) [up]",
  down: "(lower|reduce|decrease|cut|drop|slash|shorten|trim) [down|back]",
  either: "change|set|adjust|put|bring|update|amend",
});
const done = choice({
  up: "raised|increased|extended|(go|goes) up|rises?|increases?",
  down: "lowered|reduced|decreased|cut|shortened|(go|goes) down|drops?|falls?",
  either: "changed|set|changes?",
});
const FACTORS = { double: 2, triple: 3, half: 0.5 };
const scaling = choice({ double: "double|doubled", triple: "triple|tripled|treble", half: "halve|halved" });
/** Each verb stands for a word of the subject. */
const stating = choice({ cost: "costs?|(go|goes) for", last: "lasts?|runs? for", "": "be|is|are|becomes?" });
const paying = choice({ gain: "gets?|gains?|earns?|receives?", lose: "loses?", pay: "pays?" });
const cadence = optional(
  oneOf(
    around("a|per|each|every", choice({ daily: "day", weekly: "week", monthly: "month", hourly: "hour" })),
    phrase`each|apiece`.as(""),
  ),
);

function adjust(words: (string | undefined)[], direction: Direction, change: Change, from?: Amount): Wish {
  return { kind: "adjust", subject: words.join(" "), direction, change, from };
}

function wishUnder(law: Law): Parser<Wish> {
  const amount = amountUnder(law);
  const formerly = around("instead of|rather than|not|(up|down) from", amount);
  const former = optional(formerly);
  const to = around("[just|only]", amount).map((asked): Change => ({ kind: "to", amount: asked }));
  const step = oneOf(
    around("to", to),
    around("by", amount).map((asked): Change => ({ kind: "by", amount: asked })),
  );
  const from = optional(around("from", amount));
  const way = optional(choice({ up: "up", down: "down" }));
  const passive = `[${SHOULD}] [be|is|are] [hereby|now]`;
  const scaled = (subject: string, by: keyof typeof FACTORS): Wish =>
    adjust([subject], "either", { kind: "times", factor: FACTORS[by] });
  const repeal = (subject: string): Wish => ({ kind: "repeal", subject });
  const wish = oneOf<Wish>(
    phrase`${command} ${anyText} ${way} ${from} ${step} ${cadence} ${former}`.map(
      ([verb, subject, particle, old, change, when, other]) =>
        adjust([subject, when], verb === "either" ? (particle ?? verb) : verb, change, old ?? other),
    ),
    phrase`${anyText} ${passive} ${done} ${from} ${step} ${cadence}`.map(
      ([subject, verb, old, change, when]) => adjust([subject, when], verb, change, old),
    ),
    phrase`${command} [the] ${amount} to ${to} in ${anyText}`.map(([verb, old, change, subject]) =>
      adjust([subject], verb, change, old),
    ),
    phrase`${scaling} ${anyText}`.map(([by, subject]) => scaled(subject, by)),
    phrase`${anyText} ${passive} ${scaling}`.map(([subject, by]) => scaled(subject, by)),
    phrase`cut ${anyText} (in|by) half`.map(([subject]) => scaled(subject, "half")),
    phrase`make ${anyText} ${to} ${cadence} ${former}`.map(([subject, change, when, old]) =>
      adjust([subject, when], "either", change, old),
    ),
    phrase`${anyText} ${`[${SHOULD}|now|only]`} ${stating} [now] ${to} ${cadence} ${former}`.map(
      ([subject, verb, change, when, old]) => adjust([subject, verb, when], "either", change, old),
    ),
    // With no "now" and no "instead of", a payment may well be a new one.
    phrase`${anyText} now ${paying} ${to} ${cadence}`.map(([subject, verb, change, when]) =>
      adjust([subject, verb, when], "either", change),
    ),
    phrase`${anyText} ${`[${SHOULD}|now]`} ${paying} ${to} ${cadence} ${formerly} ${cadence}`.map(
      ([subject, verb, change, when, old, then]) =>
        adjust([subject, verb, when, then], "either", change, old),
    ),
    around(ABOLISH, anyText).map(repeal),
    around(REMOVE, anyText).map((subject) => (/\brule\b/i.test(subject) ? repeal(subject) : null)),
    phrase`${anyText} ${passive} (repealed|abolished|scrapped)`.map(([subject]) => repeal(subject)),
  );
  return around(LEAD_IN, wish, SIGN_OFF);
}

/** Every reading, first those that leave the fewest words to the subject. */
export function wishesIn(text: string, law: Law): Wish[] {
  return law.registry
    .recall(wishUnder, law)
    .readings(new Sentence(text, law.vocabulary))
    .toSorted((one, other) => one.subject.length - other.subject.length);
}

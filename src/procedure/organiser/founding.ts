import { dateAt } from "../../engine/law/commencement.ts";
import { lawOf } from "../../engine/law/in-force.ts";
import { assumptionsHook, type Law } from "../../engine/law/law.ts";
import { phrasebookOf } from "../../engine/law/phrasebook.ts";
import { readTexts } from "../../engine/law/read-rules.ts";
import {
  fallbacksChanged,
  historyImported,
  numbersReserved,
  ruleChanged,
  type Fallback,
  type Rule,
} from "../../engine/law/rules.ts";
import { gameFounded } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import type { Registry } from "../../engine/registry.ts";
import { playerJoined } from "../../engine/roster.ts";
import { readOn } from "../../english/dates.ts";
import { joinWords, shorten } from "../../english/inflection.ts";
import { Vocabulary } from "../../english/vocabulary.ts";
import { hasPartLike } from "../../language/syntax/union.ts";
import { spellPlayers } from "../../language/terms.ts";
import type { RulesetFile } from "../../rulesets/types.ts";
import { seat } from "../../world/state/seats.ts";

interface Founder {
  readonly name: string;
  readonly emails: readonly string[];
  readonly positions: readonly string[];
}

/** A ruleset file, read as a game would begin with it. */
export interface Charter {
  readonly file: RulesetFile;
  readonly rules: readonly Rule[];
  readonly fallbacks: Fallback[];
  readonly law: Law;
}

/** `today` is the date by which a rule's "Friday" is read. */
export function readCharter(
  registry: Registry,
  file: RulesetFile,
  players: readonly string[] = [],
  today?: string,
): Charter {
  const standing = file.rules.flatMap(({ number, creator, versions, isImmutable }) => {
    const last = versions.at(-1);
    return last && last.change !== "repealed"
      ? [
          {
            number,
            creator,
            title: last.title,
            text: last.text,
            version: versions.length,
            ...(isImmutable !== undefined && { isImmutable }),
          },
        ]
      : [];
  });
  const readings = readTexts(
    registry,
    standing.map(({ text }) => ({ text, before: [] })),
    new Vocabulary([...spellPlayers(players), ...(today === undefined ? [] : [readOn(today)])]),
  );
  const rules = standing.map((rule, index): Rule => ({
    ...rule,
    sentences: readings[index] ?? [],
    enactedAt: 0,
  }));
  const unaided = lawOf({ rules, fallbacks: [] }, registry);
  const fallbacks = registry
    .gather(assumptionsHook, unaided)
    .flatMap((sentence) => phrasebookOf(registry).read(sentence, unaided.vocabulary))
    .map((clause) => ({ clause, rule: null }));
  return { file, rules, fallbacks, law: lawOf({ rules, fallbacks }, registry) };
}

/** Suber's own words are more than the bot can read, so a ruleset that has his numbers is pointed to the shipped one. */
export function adviceOn({ rules }: Pick<Charter, "rules">): string[] {
  const hasHisNumbers = [100, 200].every(
    (base) => rules.filter(({ number }) => (number ?? 0) > base && (number ?? 0) < base + 20).length >= 10,
  );
  const sentences = rules.flatMap((rule) => rule.sentences);
  const isUnread = sentences.filter(({ clauses }) => clauses.length > 0).length * 2 < sentences.length;
  return hasHisNumbers && isUnread && rules.some(({ text }) => /\btransmut/i.test(text))
    ? [
        'This looks like Peter Suber\'s Initial Set, of which the bot can read little. The ruleset "suber" is the same game, in words that it enforces.',
      ]
    : [];
}

/** Why these players cannot found this game, if they cannot. */
export function seatingProblem({ law }: Charter, founders: readonly Founder[]): string | null {
  const seated = new Map<string, string>();
  for (const { name, positions } of founders) {
    for (const written of positions) {
      const position = law.vocabulary.lookUp("position", written.replace(/^the /i, ""));
      const known = law.namesOf("position");
      if (position === undefined) {
        return `${name} has the position "${written}", which the rules do not define. ${known.length > 0 ? `Use ${joinWords(known, "or")}.` : "They define none, so remove it."}`;
      }
      if ((seated.get(position) ?? name) !== name)
        return `${seated.get(position)} and ${name} both have the position ${position}. Give it to one of them.`;
      seated.set(position, name);
    }
  }
  return null;
}

/** The dates in a charter are those of the day on which it was loaded, which need not be the founding. */
function asOfFounding(play: Play, charter: Charter, founders: readonly Founder[]): Charter {
  if (!hasPartLike(charter.rules, (part) => "date" in part)) return charter;
  const names = founders.map(({ name }) => name);
  return readCharter(play.registry, charter.file, names, dateAt(play.at, play.venue.timezone));
}

export function found(play: Play, charter: Charter, founders: readonly Founder[]): void {
  const { file, rules, fallbacks, law } = asOfFounding(play, charter, founders);
  const [title = ""] = file.heading.split("\n");
  play.record(gameFounded, { title: shorten(title.replace(/^#+\s*|:.*$/g, ""), 60) || "Nomic" });
  for (const { name, emails } of founders)
    play.record(playerJoined, { player: name, addresses: [...emails], isFounder: true });
  for (const { number, creator, versions } of file.rules) {
    const hasPast = versions.length > 1 || versions[0]?.change !== "initial";
    if (number !== null && hasPast) play.record(historyImported, { number, creator, versions });
  }
  for (const rule of rules)
    play.record(ruleChanged, {
      change: "enacted",
      rule: { ...rule, enactedAt: play.at },
      cause: { kind: "founding" },
    });
  play.record(numbersReserved, { nextNumber: file.nextNumber });
  if (fallbacks.length > 0) play.record(fallbacksChanged, { fallbacks });
  for (const { name, positions } of founders) {
    for (const written of positions)
      seat(
        play,
        law.vocabulary.lookUp("position", written.replace(/^the /i, "")) ?? written,
        name,
        "founding",
        null,
      );
  }
}

import type { Child, FC } from "hono/jsx";
import { explain, type Explanation } from "../../engine/law/explain.ts";
import type { Law } from "../../engine/law/law.ts";
import { laidOut } from "../../engine/law/lines.ts";
import { shownTitle, type Rule } from "../../engine/law/rules.ts";
import { capitalise } from "../../english/inflection.ts";
import { marksOf } from "../../procedure/rulebook/listing.ts";
import { Entry } from "./blocks.tsx";
import { Link, Linked } from "./links.tsx";

function isTroubled({ status }: Explanation): boolean {
  return status !== "enforced" && status !== "prose";
}

const Sentence: FC<{ sentence: Explanation }> = ({ sentence }) => (
  <>
    <span
      class={isTroubled(sentence) ? "idle" : "enforced"}
      title={sentence.reason ?? sentence.meaning ?? undefined}
    >
      <Linked text={sentence.text} />
    </span>
    {isTroubled(sentence) && [" ", <span class="flag">{sentence.status}</span>]}
  </>
);

/** The whole text, with the sentences that the bot reads marked where they stand. */
function markUp(text: string, sentences: readonly Explanation[]): Child[] {
  const pieces: Child[] = [];
  let [shown, searched] = [0, 0];
  for (const sentence of sentences) {
    const start = text.indexOf(sentence.text, searched);
    if (start < 0) continue;
    searched = start + sentence.text.length;
    if (sentence.status === "prose") continue;
    pieces.push(<Linked text={text.slice(shown, start)} />, <Sentence sentence={sentence} />);
    shown = searched;
  }
  return [...pieces, <Linked text={text.slice(shown)} />];
}

export const RuleText: FC<{ rule: Rule; law: Law; isExplained?: boolean }> = ({ rule, law, isExplained }) => {
  const sentences = rule.sentences.map((sentence) => explain(sentence, law));
  const marks = marksOf(rule, law);
  const notes = sentences.filter(({ meaning, reason }) => meaning !== null || reason !== null);
  return (
    <>
      <p class="text">{markUp(laidOut(rule), sentences)}</p>
      {marks.length > 0 && <p class="note">{capitalise(marks.join(", "))}.</p>}
      {notes.length > 0 && (
        <details class="reading" open={isExplained || sentences.some(isTroubled)}>
          <summary>How the bot reads it</summary>
          <ul>
            {notes.map(({ text, meaning, reason }) => (
              <li>
                <Linked text={meaning ?? `"${text}"`} />{" "}
                {reason !== null && (
                  <em>
                    <Linked text={reason} />
                  </em>
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
};

export const RuleNumber: FC<{ number: number | null; title: string | null }> = ({ number, title }) => (
  <h2 class="numbered">
    {number === null ? (
      <span class="label">Preamble</span>
    ) : (
      <Link to={`rules/${number}`}>
        <span class="unseen">Rule </span>
        {number}
      </Link>
    )}{" "}
    {title !== null && <span class="caption">{title}</span>}
  </h2>
);

export const RuleEntry: FC<{ rule: Rule; law: Law }> = ({ rule, law }) => (
  <Entry
    id={rule.number === null ? undefined : `rule-${rule.number}`}
    margin={<RuleNumber number={rule.number} title={shownTitle(rule)} />}
  >
    <RuleText rule={rule} law={law} />
  </Entry>
);

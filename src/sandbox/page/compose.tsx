import { randomUUID } from "node:crypto";
import type { JSX } from "hono/jsx/jsx-runtime";
import { BOT, LIST } from "../cast.ts";
import type { Draft } from "../mail-client.ts";
import type { SampleGame } from "../sample-game.ts";
import type { Suggestion } from "../suggestions.ts";

export function Compose({ sample, draft }: { sample: SampleGame; draft: Draft }): JSX.Element {
  return (
    <form class="sandbox-compose" method="post" action="/send">
      <h2>{draft.inReplyTo === undefined ? "Write a mail" : "Reply"}</h2>
      {/* As the first button it is the one that Enter presses, so a subject alone is not sent by a slip. */}
      <button disabled hidden />
      <input type="hidden" name="once" value={randomUUID()} />
      <input type="hidden" name="inReplyTo" value={draft.inReplyTo ?? ""} />
      <label for="from">From</label>
      <select id="from" name="from">
        {sample.people.map(({ name, address }) => (
          <option value={address} selected={address === draft.from.address}>
            {name}
          </option>
        ))}
      </select>
      <label for="to">To</label>
      <select id="to" name="to">
        <option value={LIST}>The list, where everyone reads it</option>
        <option value={BOT} selected={draft.to === BOT}>
          The bot alone
        </option>
      </select>
      <label for="subject">Subject</label>
      <input id="subject" name="subject" value={draft.subject} placeholder="Proposal: Payday" />
      <label for="text">Message</label>
      <textarea id="text" name="text" rows={7} autofocus={draft.subject !== ""}>
        {draft.text}
      </textarea>
      <p>
        <button class="button">Send</button>
        <small>
          To change the rules, make the subject “Proposal:” and a name, and write the new rule in plain
          English. For every other move, mail the bot “help”.
        </small>
      </p>
    </form>
  );
}

/** Each button shows the very words that it mails. */
export function Suggestions({ suggestions }: { suggestions: readonly Suggestion[] }): JSX.Element {
  return (
    <>
      {suggestions.map(({ label, draft: { from, to, subject, text, inReplyTo = "" } }) => (
        <form method="post" action="/send">
          {Object.entries({ from: from.address, to, subject, text, inReplyTo, once: randomUUID() }).map(
            ([name, value]) => (
              <input type="hidden" name={name} value={value} />
            ),
          )}
          <button>
            <b>{label}</b>{" "}
            <small>
              {from.name} mails <q>{text.split("\n").at(-1)}</q>
            </small>
          </button>
        </form>
      ))}
    </>
  );
}

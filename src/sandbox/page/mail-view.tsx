import type { JSX } from "hono/jsx/jsx-runtime";
import { BOT, LIST, type Person } from "../cast.ts";
import type { Delivered } from "../mailboxes.ts";
import type { SampleGame } from "../sample-game.ts";
import { LetterBody } from "./letter-body.tsx";
import { inboxPath, writePath } from "./paths.ts";

/** Welcomes and digests run to this and beyond. */
const LONG = 3000;

export interface Seat {
  sample: SampleGame;
  /** Whose inbox is open. */
  viewer: Person;
}

function senderOf({ from, fate }: Delivered): string {
  return fate ? from.name : "The bot";
}

function routeOf(mail: Delivered, { people }: SampleGame): string {
  const named = people.find(({ address }) => address === mail.to)?.name ?? mail.to;
  return `${senderOf(mail)} to ${{ [LIST]: "the list", [BOT]: "the bot" }[mail.to] ?? named}`;
}

/** A note is wrapped for a mail client's width, which may not be the page's. */
function unwrap(text: string): string {
  return text.replace(/(?<=\S)\n(?!\n|\* ) */g, " ");
}

function replyAddress({ replyTo, to, fate }: Delivered): string {
  return (fate ? to : replyTo) === LIST ? LIST : BOT;
}

function Mail({ sample, viewer, mail, isOpen }: Seat & { mail: Delivered; isOpen: boolean }): JSX.Element {
  const { id, at, subject, text, html, fate } = mail;
  return (
    <details class={fate ? "sandbox-mail" : "sandbox-mail from-bot"} open={isOpen}>
      <summary>
        <h2>{subject}</h2>
        <small>
          {routeOf(mail, sample)} · {sample.game.sayTime(at)}
        </small>
      </summary>
      {html === null ? (
        <p class="text">{fate ? text : unwrap(text)}</p>
      ) : (
        <LetterBody html={html} reader={viewer} />
      )}
      <footer>
        {fate && !["played", "answered"].includes(fate.outcome) && (
          <p class="warning">The bot did not play this. {fate.reason}</p>
        )}
        <a href={`${writePath(viewer)}${replyAddress(mail)}?reply=${id}`}>Reply as {viewer.name}</a>
      </footer>
    </details>
  );
}

/** Long letters are folded, unless they are the last word. */
export function Mails({ mails, ...seat }: Seat & { mails: readonly Delivered[] }): JSX.Element {
  return (
    <>
      {mails.map((mail) => (
        <Mail {...seat} mail={mail} isOpen={mail.text.length < LONG || mail === mails.at(-1)} />
      ))}
    </>
  );
}

export function InboxList({ sample, viewer, shown }: Seat & { shown: readonly Delivered[] }): JSX.Element {
  return (
    <ol>
      {sample.mailboxes
        .of(viewer)
        .toReversed()
        .map((mail) => (
          <li>
            <a
              href={`${inboxPath(viewer)}/${mail.id}`}
              aria-current={shown.includes(mail) ? "true" : undefined}
              class={sample.mailboxes.isUnread(mail, viewer) ? "unread" : undefined}
            >
              <span>{mail.subject}</span>
              <small>
                {sample.mailboxes.isUnread(mail, viewer) && "Unread · "}
                {routeOf(mail, sample)}
              </small>
            </a>
          </li>
        ))}
    </ol>
  );
}

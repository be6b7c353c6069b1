import { LONGEST_BAR } from "../../letters/html.tsx";
import { STYLES as LETTER_STYLES } from "../../letters/styles.ts";

const TOOLBAR = /* CSS */ `
.sandbox-bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35rem 1.5rem; padding: 0.5rem 1.25rem; background: #2b241c; color: #f3eee1; font: 0.9375rem/1.4 var(--serif); }
.sandbox-bar > * { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35rem; margin: 0; }
.sandbox-bar nav { column-gap: 1.1rem; }
.sandbox-bar > :last-child { margin-left: auto; }
.sandbox-bar strong { color: #e3bd62; font-size: 0.75rem; letter-spacing: 0.09em; text-transform: uppercase; }
.sandbox-bar a { padding: 0.4rem 0; color: inherit; text-decoration: none; }
.sandbox-bar a:hover, .sandbox-bar [aria-current] { text-decoration: underline 2px #e3bd62; text-underline-offset: 0.5em; }
.sandbox-bar time, .sandbox-bar span { margin-right: 0.35rem; color: #cfc5b1; font-variant-numeric: tabular-nums; }
.sandbox-bar button { min-height: 2rem; padding: 0 0.65rem; border: 1px solid #7a6e5b; border-radius: 3px; background: none; color: inherit; font: inherit; cursor: pointer; }
.sandbox-bar button:hover:enabled { background: #f3eee1; color: #2b241c; }
.sandbox-bar button:disabled { opacity: 0.45; cursor: default; }
.sandbox-bar summary { padding: 0.4rem 0; cursor: pointer; }
.sandbox-bar details form { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35rem; }
.sandbox-bar :focus-visible { outline-color: #e3bd62; outline-offset: 2px; }
@media (max-width: 60rem) {
  .sandbox-bar { font-size: 0.875rem; }
}
@media (max-width: 40rem) {
  .sandbox-bar { padding-inline: 1rem; column-gap: 0.5rem; justify-content: space-between; }
  .sandbox-bar nav { column-gap: 0.7rem; }
  .sandbox-bar > :last-child { width: 100%; }
  .sandbox-bar strong { display: none; }
  .sandbox-bar time { flex: 1; margin: 0; line-height: 1.15; white-space: normal; }
  .sandbox-bar button { padding: 0 0.45rem; }
}
`;

const DESK = /* CSS */ `
.sandbox-desk { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.5rem 2.25rem; max-width: 84rem; margin: 0 auto; padding: 1.25rem 1rem 3rem; font-size: 1rem; line-height: 1.45; }
.sandbox-desk small { color: var(--quiet); font-size: 0.875rem; }
.sandbox-desk h2.label { margin-bottom: 0.6rem; }
.sandbox-desk > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0.4rem 2rem; padding-bottom: 0.8rem; border-bottom: 3px double var(--quiet); }
.sandbox-desk h1 { font-size: 1.5rem; font-weight: 600; letter-spacing: 0; }
.sandbox-desk h1::before { content: "§" / ""; margin-right: 0.45em; color: var(--rubric); }
.sandbox-desk > header nav { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.2rem; min-width: 0; }
.sandbox-desk > header nav .label { margin-right: 0.4rem; }
.sandbox-desk > header a { min-width: 0; padding: 0.35rem 0.75rem; border-radius: 1rem; font-weight: 560; text-decoration: none; }
.sandbox-desk > header a:hover { background: var(--raised); }
.sandbox-desk > header a[aria-current] { background: var(--rubric); color: var(--paper); }
.sandbox-desk > header p { width: 100%; margin: 0.4rem 0 0.2rem; font-size: 1.125rem; }

.sandbox-next form { margin: 0 0 0.5rem; }
.sandbox-next p { margin-bottom: 0.8rem; }
.sandbox-next button { width: 100%; padding: 0.55rem 0.8rem; border: 1px solid var(--line); border-left: 3px solid var(--marker-edge); border-radius: 3px; background: var(--raised); color: inherit; font: inherit; line-height: 1.3; text-align: left; cursor: pointer; }
.sandbox-next button:hover { background: var(--marker); }
.sandbox-next b { display: block; margin-bottom: 0.1rem; color: var(--rubric); font-weight: 620; }
.sandbox-next .button { width: 100%; margin-top: 0.25rem; text-align: center; }
.sandbox-standings dl { margin-bottom: 0.6rem; }
.sandbox-standings dl div { display: flex; justify-content: space-between; gap: 1rem; padding: 0.35rem 0; border-top: 1px solid var(--line); }
.sandbox-standings dt { font-weight: 600; }
.sandbox-standings dd { text-align: right; }
.sandbox-inbox ol { max-height: 70vh; margin: 0; padding: 0; overflow-y: auto; border-bottom: 1px solid var(--line); list-style: none; }
.sandbox-inbox li { margin: 0; border-top: 1px solid var(--line); }
.sandbox-inbox a { display: block; padding: 0.45rem 0.6rem; color: inherit; line-height: 1.3; text-decoration: none; outline-offset: -2px; }
.sandbox-inbox a > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.sandbox-inbox .unread span { font-weight: 680; }
.sandbox-inbox .unread span::before { content: "● " / ""; color: var(--rubric); }
.sandbox-inbox a:hover, .sandbox-inbox [aria-current] { background: var(--raised); }
.sandbox-inbox [aria-current] { box-shadow: inset 3px 0 var(--rubric); }

@media (max-width: 47.99rem) {
  .sandbox-desk:not(.moves-first) main { grid-row: 2; }
}
@media (min-width: 48rem) {
  .sandbox-desk { grid-template: "head head" "main next" "main standings" "main inbox" 1fr / minmax(0, 1fr) 17.5rem; padding-inline: 1.25rem; }
  .sandbox-desk > header { grid-area: head; }
  .sandbox-desk main { grid-area: main; }
  .sandbox-next { grid-area: next; }
  .sandbox-standings { grid-area: standings; }
  .sandbox-inbox { grid-area: inbox; }
}
@media (min-width: 70rem) {
  .sandbox-desk { grid-template: "head head head" "inbox main next" "inbox main standings" 1fr / 15.5rem minmax(0, 1fr) 18.5rem; }
}
`;

const MAIL = /* CSS */ `
.sandbox-mail, .sandbox-compose { margin: 0 0 0.9rem; padding: 0.8rem 1.1rem; border: 1px solid var(--line); border-radius: 3px; }
.sandbox-mail:not(.from-bot) { background: var(--raised); }
.sandbox-mail summary { display: block; cursor: pointer; }
.sandbox-mail:not([open]) summary::after { content: " · Open"; color: var(--rubric); font-size: 0.875rem; }
.sandbox-mail summary h2, .sandbox-compose h2 { margin: 0; font-size: 1.125rem; font-weight: 620; line-height: 1.3; }
.sandbox-mail .text { margin-top: 0.5rem; font-size: 1.0625rem; }
.sandbox-mail footer { margin-top: 0.5rem; font-size: 0.875rem; }
.sandbox-mail footer p { margin-bottom: 0.5rem; }
.sandbox-mail .n { max-width: none; margin-top: 0.7rem; padding: 0.8rem 0 0; overflow-x: auto; border-top: 1px solid var(--line); font-family: inherit; }
.sandbox-mail .n > h2:first-child { margin-top: 0; padding-top: 0; border: 0; }
.sandbox-mail .n blockquote { white-space: normal; }
.sandbox-mail .n table { width: auto; }
.sandbox-mail .n th { letter-spacing: 0; text-transform: none; }
.sandbox-mail .n a { outline-offset: -4px; }

.sandbox-compose label { display: block; margin-top: 0.8rem; }
.sandbox-compose select { width: 100%; min-height: 2.75rem; margin-top: 0.25rem; padding: 0.4rem 0.5rem; border: 1px solid var(--quiet); border-radius: 3px; background: var(--paper); color: var(--ink); font: 1.0625rem var(--serif); }
.sandbox-compose :is(input, select, textarea):focus-visible { outline-offset: -1px; }
.sandbox-compose textarea { resize: vertical; }
.sandbox-compose p { display: flex; align-items: start; gap: 1rem; margin: 1rem 0 0.3rem; }
.sandbox-compose .button { flex: none; background: var(--rubric); color: var(--paper); }
`;

/** A letter gives a bar's width in a style attribute, which the content policy forbids. */
const BARS = Array.from(
  { length: LONGEST_BAR + 1 },
  (_, width) => `.bar.w${width} { width: ${width}px; }`,
).join("\n");

/** It goes on top of the site's stylesheet, whose colours and type it uses. */
export const STYLE = LETTER_STYLES + TOOLBAR + DESK + MAIL + BARS;

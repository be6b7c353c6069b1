/** The page: a column of text, with numbers and captions hanging in its margin. */
export const PAGE_STYLES = /* CSS */ `
.sheet { max-width: 56rem; margin: 0 auto; padding: 0 1.25rem; }
.masthead { padding-top: 2rem; border-bottom: 3px double var(--quiet); }
.masthead .name { color: var(--ink); font-size: 1.3rem; font-weight: 600; text-decoration: none; }
.masthead .name::before { content: "§" / ""; margin-right: 0.45em; color: var(--rubric); }
.masthead nav { display: flex; flex-wrap: wrap; gap: 0 1.6rem; margin: 0.4rem 0 0.35rem; }
.masthead nav a { padding: 0.45rem 0; color: var(--quiet); text-decoration: none; }
.masthead nav a:hover, .masthead nav [aria-current] { color: var(--rubric); text-decoration: underline 2px; text-underline-offset: 0.5em; }
.sheet > footer { margin-top: 3rem; padding: 1.1rem 0 3rem; border-top: 3px double var(--line); color: var(--quiet); font-size: 0.875rem; }

.title { padding: 3rem 0 2.25rem; }
.title > p { text-wrap: pretty; }
.title > * + * { margin-top: 0.8rem; }
.title > .label + h1 { margin-top: 0.4rem; }
.divider { margin-top: 2.5rem; padding-bottom: 0.5rem; color: var(--rubric); }
.entry, main > .empty { padding: 1.4rem 0; border-top: 1px solid var(--line); }
.entry:target { background: var(--raised); }
.margin { margin-bottom: 0.5rem; }
h2.margin { color: var(--quiet); }
.margin h2.label { display: inline; }
.body > * + *, #preview > * + * { margin-top: 0.8rem; }
.body > * + h3, #preview > * + h3 { margin-top: 1.5rem; }
.body > h3 + *, #preview > h3 + * { margin-top: 0.35rem; }
.numbered { font-size: 1.6rem; font-weight: 420; line-height: 1.1; }
.numbered a, .subject a, .margin a { text-decoration: none; }
.caption { color: var(--quiet); font-size: 0.9375rem; font-style: italic; line-height: 1.3; }
.subject { font-size: 1.35rem; font-weight: 520; line-height: 1.3; }
.subject a { color: inherit; }
.subject a:hover, .margin a:hover { text-decoration: underline; }
.body > .subject + .note { margin-top: 0.15rem; }
.body > .reading { margin-top: 0.4rem; color: var(--quiet); font-size: 0.9375rem; }
.reading summary { width: fit-content; font-size: 0.875rem; font-style: italic; cursor: pointer; }
.reading ul { margin-top: 0.4rem; padding: 0.7rem 1rem 0.7rem 1.9rem; background: var(--raised); color: var(--ink); }
.reading em { color: var(--against); }

.title > .search { display: flex; flex-wrap: wrap; align-items: end; gap: 0.6rem; margin-top: 1.4rem; }
.search label { flex: 1 1 9rem; }
.search label:first-child { flex: 4 1 14rem; }
.pager { display: flex; justify-content: space-between; padding-top: 1.4rem; color: var(--quiet); font-size: 1rem; }
.desk { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2.25rem; padding-top: 1.4rem; border-top: 1px solid var(--line); }
.desk label { display: block; margin-bottom: 1rem; }
.desk textarea { resize: vertical; }
.desk .editor { margin: 0.25rem 0 1rem; }
.desk details { margin-top: 1rem; }
.desk summary { margin-bottom: 0.5rem; color: var(--quiet); font-size: 0.9375rem; cursor: pointer; }
.verdict { font-size: 1.25rem; font-weight: 560; line-height: 1.3; }
.suggestion, .trial { padding: 0.9rem 1rem; background: var(--raised); }
:is(.suggestion, .trial) > * + * { margin-top: 0.6rem; }
#preview { margin-top: 0.5rem; font-size: 1.0625rem; transition: opacity 0.2s 0.3s; }
#preview[aria-busy] { opacity: 0.5; }
#preview[aria-busy] .button { visibility: hidden; }

@media (max-width: 47.99rem) {
  body { font-size: 1.0625rem; }
  .masthead { padding-top: 1.1rem; }
  .masthead nav { column-gap: 1.1rem; }
  .title { padding: 1.9rem 0 1.5rem; }
  h2.margin { margin-bottom: 0.8rem; color: var(--rubric); }
  .margin .status { margin-left: 0.5em; }
}
@media (min-width: 48rem) {
  .entry { display: grid; grid-template-columns: var(--margin) minmax(0, 1fr); column-gap: var(--gutter); align-items: baseline; }
  .margin { margin: 0; text-align: right; }
  .margin .status, .caption { display: block; margin-top: 0.2rem; }
  .title, .divider, main > .table, main > .pager { margin-left: calc(var(--margin) + var(--gutter)); }
  main > .empty { padding-left: calc(var(--margin) + var(--gutter)); }
  .entry:has(figure) { align-items: start; }
  main:only-child .title { max-width: 34rem; margin: 16vh auto 0; }
  .title:has(+ .desk) { margin-left: 0; }
  .desk { grid-template-columns: repeat(2, minmax(0, 1fr)); }
}
@media print {
  .masthead nav, .search, .buttons, .pager, .reading:not([open]) { display: none; }
  body { background: none; font-size: 11pt; }
  .entry { break-inside: avoid; }
}
`;

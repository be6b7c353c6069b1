import type { Child } from "hono/jsx";
import type { Block } from "../../engine/document.ts";
import type { Venue } from "../../engine/venue.ts";
import { shorten } from "../../english/inflection.ts";
import { onceForRules } from "./once.ts";
import { mailto } from "./mailto.ts";
import { markup } from "./markup.ts";
import { STYLES } from "./styles.ts";
import { isNumberColumn } from "./text.ts";
import { wordDiff } from "./word-diff.ts";

type Addresses = Venue["addresses"];

const TALLY_COLUMN = "Count";
export const LONGEST_BAR = 60;
const FOLD_AT = 500;
const HEAD = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<style>${STYLES}</style>`;
const LONGEST_TITLE = 100;

/** Line breaks as markup, which outlives a stripped stylesheet. */
function lines(text: string): Child[] {
  return text.split("\n").flatMap((line, index) => (index === 0 ? [line] : [<br />, line]));
}

/** In a tally, each count has a bar beside it. */
function bar(rows: readonly (readonly string[])[], row: readonly string[], column: number) {
  const most = Math.max(1, ...rows.map((other) => Number(other[column])));
  return <span class="bar" style={`width:${Math.round((LONGEST_BAR * Number(row[column])) / most)}px`} />;
}

function table(header: readonly string[], rows: readonly (readonly string[])[]) {
  const aligns = header.map((name, column) =>
    name !== TALLY_COLUMN && isNumberColumn(rows, column) ? "right" : undefined,
  );
  return (
    <table cellpadding="4">
      <tr>
        {header.map((cell, column) => (
          <th align={aligns[column] ?? "left"}>{cell}</th>
        ))}
      </tr>
      {rows.map((row) => [
        "\n",
        <tr valign="top">
          {row.map((cell, column) =>
            header[column] === TALLY_COLUMN ? (
              <td nowrap>
                {cell} {bar(rows, row, column)}
              </td>
            ) : (
              <td align={aligns[column]}>{cell}</td>
            ),
          )}
        </tr>,
      ])}
    </table>
  );
}

function element(block: Block, addresses: Addresses, isFirst: boolean) {
  if (typeof block === "string") return <p class={isFirst ? "lead" : undefined}>{lines(block)}</p>;
  switch (block.kind) {
    case "heading":
      return <h2>{block.text}</h2>;
    case "list":
      return <ul>{block.items.map((item) => ["\n", <li>{lines(item)}</li>])}</ul>;
    case "excerpt":
      return <blockquote>{lines(block.text)}</blockquote>;
    case "rule":
      return (
        <p>
          <b>{block.label}</b>
          <br />
          {lines(block.text)}
        </p>
      );
    case "diff":
      return (
        <blockquote>
          {wordDiff(block.before, block.after).map(({ kind, text }) => {
            if (kind === "same") return lines(text);
            return kind === "added" ? <ins>{lines(text)}</ins> : <del>{lines(text)}</del>;
          })}
        </blockquote>
      );
    case "table":
      return table(block.header, block.rows);
    case "link":
      return (
        <p>
          <a href={block.url}>{block.label}</a>
        </p>
      );
    case "aside":
      return (
        <p>
          <small>{lines(block.text)}</small>
        </p>
      );
    case "replies":
      return (
        <p>
          {block.replies.map((reply, index) => [
            index > 0 && <span class="or">{"\n|\n"}</span>,
            <a class="go" href={mailto(reply, addresses)}>
              {reply.label}
            </a>,
          ])}
        </p>
      );
  }
}

/** Lines short enough for SMTP spare a letter the encoding that would make it larger. */
function fold(html: string): string {
  let lineStart = 0;
  return html.replace(/[ \n]/g, (space, at: number) => {
    if (space === " " && at - lineStart < FOLD_AT) return space;
    lineStart = at;
    return "\n";
  });
}

const write = onceForRules((block, addresses: Addresses, isFirst: boolean) =>
  fold(markup(element(block, addresses, isFirst))),
);

export function renderHtml(subject: string, blocks: readonly Block[], addresses: Addresses): string {
  const body = blocks.map((block, index) => write(block, addresses, index === 0)).join("\n");
  const title = markup(<title>{shorten(subject, LONGEST_TITLE)}</title>);
  return `${HEAD}\n${title}</head><body><div class="n">\n${body}\n</div></body></html>\n`;
}

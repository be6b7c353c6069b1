import type { Child, FC } from "hono/jsx";
import type { Block } from "../../engine/document.ts";
import { wordDiff } from "../../reports/letters/word-diff.ts";
import { Linked, MailButtons } from "./links.tsx";

export const Excerpt: FC<{ text: string }> = ({ text }) => (
  <blockquote>
    <Linked text={text} />
  </blockquote>
);

export const Diff: FC<{ before: string; after: string }> = ({ before, after }) => (
  <blockquote>
    {wordDiff(before, after).map(({ kind, text }) => {
      if (kind === "same") return <Linked text={text} />;
      return kind === "added" ? <ins>{text}</ins> : <del>{text}</del>;
    })}
  </blockquote>
);

interface TableProps {
  label: string;
  header: readonly string[];
  rows: readonly (readonly Child[])[];
  isNumeric?: (column: number) => boolean;
}

/** It scrolls sideways on a narrow screen, by keyboard too. */
export const Table: FC<TableProps> = ({ label, header, rows, isNumeric }) => {
  const classOf = (column: number): string | undefined => (isNumeric?.(column) ? "number" : undefined);
  return (
    <div class="table" role="region" aria-label={label} tabindex={0}>
      <table>
        <thead>
          <tr>
            {header.map((cell, column) => (
              <th scope="col" class={classOf(column)}>
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell, column) => (
                <td class={classOf(column)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
};

function render(block: Block): Child {
  if (typeof block === "string")
    return (
      <p>
        <Linked text={block} />
      </p>
    );
  switch (block.kind) {
    case "heading":
      return (
        <h3>
          <Linked text={block.text} />
        </h3>
      );
    case "list":
      return (
        <ul>
          {block.items.map((item) => (
            <li>
              <Linked text={item} />
            </li>
          ))}
        </ul>
      );
    case "excerpt":
      return <Excerpt text={block.text} />;
    case "rule":
      return [<h3>{block.label}</h3>, <Excerpt text={block.text} />];
    case "diff":
      return <Diff before={block.before} after={block.after} />;
    case "table":
      return <Table label={block.header.join(", ")} header={block.header} rows={block.rows} />;
    case "replies":
      return <MailButtons replies={block.replies} />;
    case "link":
      return (
        <p>
          <a href={block.url}>{block.label}</a>
        </p>
      );
    case "aside":
      return (
        <p class="note">
          <Linked text={block.text} />
        </p>
      );
  }
}

/** The bot's own wording, as it would go in a letter. */
export const Blocks: FC<{ blocks: readonly Block[] }> = ({ blocks }) => <>{blocks.map(render)}</>;

/** A passage with a note in the margin, as in a statute book. */
export const Entry: FC<{ margin: Child; id?: string; children?: Child }> = ({ margin, id, children }) => (
  <article class="entry" id={id}>
    <div class="margin">{margin}</div>
    <div class="body">{children}</div>
  </article>
);

export const Section: FC<{ title: string; children?: Child }> = ({ title, children }) => (
  <section class="entry">
    <h2 class="margin">{title}</h2>
    <div class="body">{children}</div>
  </section>
);

export const Title: FC<{ text: string; above?: Child; children?: Child }> = ({ text, above, children }) => (
  <header class="title">
    {above && <p class="label">{above}</p>}
    <h1>{text}</h1>
    {children}
  </header>
);

export const Empty: FC<{ children?: Child }> = ({ children }) => <p class="empty">{children}</p>;

import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Person } from "../cast.ts";
import { SITE, writePath } from "./paths.ts";

type Node = ReturnType<typeof parseDocument>["children"][number];

const BLOCKS = ["h2", "p", "div", "ul", "li", "blockquote", "table", "tr", "th", "td"] as const;
const KEPT = [...BLOCKS, "br", "span", "b", "i", "ins", "del", "small"] as const;

function rebuild(node: Node, reader: Person): Child {
  if (DomUtils.isText(node)) return node.data;
  if (!DomUtils.isTag(node) || node.name === "head") return null;
  const { class: style, align, href } = node.attribs;
  const children = node.children.map((child) => rebuild(child, reader));
  if (href?.startsWith("mailto:")) {
    return (
      <a class={style} href={writePath(reader) + href.slice("mailto:".length)}>
        {children}
      </a>
    );
  }
  const { pathname = "", search = "" } = URL.parse(href ?? "") ?? {};
  if (pathname.startsWith(`${SITE}/`)) return <a href={pathname + search}>{children}</a>;
  const [, width] = /^width:(\d+)px$/.exec(node.attribs["style"] ?? "") ?? [];
  const Tag = KEPT.find((kept) => kept === node.name);
  if (Tag === undefined) return children;
  return (
    <Tag
      class={width === undefined ? style : `${style} w${width}`}
      align={align === "left" || align === "right" ? align : undefined}
    >
      {children}
    </Tag>
  );
}

/** A letter's HTML, built anew from its text and a few plain tags. Its mailto: buttons open the compose form. */
export function LetterBody({ html, reader }: { html: string; reader: Person }): JSX.Element {
  return <>{parseDocument(html).children.map((node) => rebuild(node, reader))}</>;
}

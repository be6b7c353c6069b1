import { OLD_MAIL_DIVIDER } from "./header-blocks.ts";
import { type HtmlListener, type Tag, walkHtml } from "./html-events.ts";
import { type HtmlRole, isList, roleOf } from "./html-roles.ts";

/** An open element, with what it inherits from those around it. */
interface Scope {
  role: HtmlRole;
  isHidden: boolean;
  isQuoted: boolean;
  isInList: boolean;
  keepsBreaks: boolean;
  /** The nearest numbered list's count of items, or null in a bulleted list. */
  numbering: { count: number } | null;
}

const ROOT: Scope = {
  role: "block",
  isHidden: false,
  isQuoted: false,
  isInList: false,
  keepsBreaks: false,
  numbering: null,
};
/** mlmmj appends its footer to an HTML mail as plain text. */
const APPENDED_FOOTER = /^(?:-- ?|[-_=]{10,99})$|unsubscribe|-leave@/im;

/** The text as a plain-text client would have sent it, with `>` before each quoted line. */
export function htmlToPlain(html: string): string {
  const writer = new PlainWriter();
  walkHtml(html, writer);
  return writer.finish();
}

class PlainWriter implements HtmlListener {
  readonly #lines: string[] = [];
  readonly #scopes: Scope[] = [];
  #line = "";
  #bullet = "";

  get #scope(): Scope {
    return this.#scopes.at(-1) ?? ROOT;
  }

  open(tag: Tag): void {
    const outer = this.#scope;
    const role = roleOf(tag, outer.isInList);
    const isHidden = outer.isHidden || role === "hidden";
    if (!isHidden) this.#begin(tag.name, role);
    this.#scopes.push({
      role,
      isHidden,
      isQuoted: outer.isQuoted || role === "quote",
      isInList: outer.isInList || isList(tag.name),
      keepsBreaks:
        outer.keepsBreaks ||
        tag.name === "pre" ||
        /white-space: ?pre/.test(tag.attributes.get("style") ?? ""),
      numbering: numberingIn(tag, outer),
    });
  }

  close(): void {
    if (!this.#scope.isHidden) this.#separate(this.#scope.role);
    this.#scopes.pop();
  }

  text(text: string): void {
    const scope = this.#scope;
    if (scope.isHidden) return;
    if (!scope.keepsBreaks && !APPENDED_FOOTER.test(text)) {
      this.#line += text;
      return;
    }
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) this.#breakLine();
      this.#line += piece;
    }
  }

  finish(): string {
    this.#endLine();
    return this.#lines.join("\n");
  }

  #begin(name: string, role: HtmlRole): void {
    this.#separate(role);
    if (role === "old mail") this.#write(OLD_MAIL_DIVIDER);
    else if (name === "hr") this.#write("---");
    else if (name === "br") this.#breakLine();
    else if (name === "td" || name === "th") this.#line += " ";
    else if (name === "li") {
      const { numbering } = this.#scope;
      if (numbering) numbering.count += 1;
      this.#bullet = numbering ? `${numbering.count}. ` : "- ";
    }
  }

  #separate(role: HtmlRole): void {
    if (role === "inline") return;
    this.#endLine();
    if (role === "paragraph" || role === "quote") this.#write("");
  }

  /** Ends the line if anything is on it. A no-break space counts: it is how Outlook writes a blank line. */
  #endLine(): void {
    if (/[^ \t\r\n]/.test(this.#line)) this.#breakLine();
    this.#line = "";
  }

  #breakLine(): void {
    // No-break spaces at the start are the author's indent.
    this.#write(
      this.#bullet +
        this.#line
          .replace(/[ \t\r\n]+/g, " ")
          .replace(/^ /, "")
          .trimEnd(),
    );
    this.#line = "";
    this.#bullet = "";
  }

  #write(text: string): void {
    if (!this.#scope.isQuoted) this.#lines.push(text);
    // A character that later becomes a line break must not let the rest out of the quote.
    else this.#lines.push(`> ${text.replace(/[\u0085\u2028\u2029]/g, " ")}`);
  }
}

function numberingIn({ name, attributes }: Tag, outer: Scope): Scope["numbering"] {
  if (name === "ol") return { count: (Number(attributes.get("start")) || 1) - 1 };
  return name === "ul" ? null : outer.numbering;
}

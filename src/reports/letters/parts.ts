import type { Block } from "../../engine/document.ts";
import type { Venue } from "../../engine/venue.ts";
import { renderHtml } from "./html.tsx";
import { renderText } from "./text.ts";

export interface Part {
  readonly subject: string;
  readonly text: string;
  readonly html: string | null;
}

/** Room for the headers, and for a list's own headers and footer. */
const ENVELOPE_BYTES = 1500;

/** No less than the text takes as quoted-printable or as base64, whichever the sender would choose. */
function encodedSize(text: string): number {
  const beyondAscii = Buffer.byteLength(text) - text.length;
  const escapes = text.match(/[=\n]/g)?.length ?? 0;
  return Math.ceil((text.length + 5 * beyondAscii + 2 * escapes) * 1.05);
}

function halves(text: string): [string, string] {
  const middle = Math.floor(text.length / 2);
  const space = text.lastIndexOf(" ", middle);
  const cut = space > middle / 2 ? space : middle + Number(/[\udc00-\udfff]/.test(text.charAt(middle)));
  return [text.slice(0, cut), text.slice(cut).trimStart()];
}

/** A block as smaller ones, or null if it cannot be divided. */
function divide(block: Block): Block[] | null {
  if (typeof block === "string") return block.length > 1 ? halves(block) : null;
  if (block.kind === "diff")
    return [
      "It reads:",
      { kind: "excerpt", text: block.before },
      "It would read:",
      { kind: "excerpt", text: block.after },
    ];
  if ("text" in block)
    return block.text.length > 1 ? halves(block.text).map((text) => ({ ...block, text })) : null;
  if (block.kind === "list") {
    const [middle, only = ""] = [Math.ceil(block.items.length / 2), block.items[0]];
    return block.items.length > 1
      ? [block.items.slice(0, middle), block.items.slice(middle)].map((items) => ({ ...block, items }))
      : [only];
  }
  // The text says all that buttons do, so too many of them can simply go.
  if (block.kind === "replies") return [];
  if (block.kind !== "table") return null;
  const middle = Math.ceil(block.rows.length / 2);
  return block.rows.length > 1
    ? [block.rows.slice(0, middle), block.rows.slice(middle)].map((rows) => ({ ...block, rows }))
    : block.rows.map((row) => row.join(": "));
}

function isHeading(block: Block | undefined): block is Extract<Block, { kind: "heading" }> {
  return typeof block === "object" && block.kind === "heading";
}

/** A letter as text and HTML, in numbered parts if it would otherwise pass the size that a list takes. */
export function layOut(
  subject: string,
  blocks: readonly Block[],
  addresses: Venue["addresses"],
  mostBytes: number,
): Part[] {
  const render = (some: readonly Block[]): Omit<Part, "subject"> & { html: string } => ({
    text: renderText(some),
    html: renderHtml(subject, some, addresses),
  });
  const sizeOf = ({ text, html }: { text: string; html: string }): number =>
    encodedSize(text) + encodedSize(html);
  const whole = render(blocks);
  if (mostBytes === Infinity || sizeOf(whole) + ENVELOPE_BYTES <= mostBytes) return [{ subject, ...whole }];

  const frame = sizeOf(render([]));
  const hasRoomForHtml = mostBytes > 4 * (frame + ENVELOPE_BYTES);
  const room = mostBytes - ENVELOPE_BYTES - (hasRoomForHtml ? frame : 0);
  const weigh = (block: Block): number =>
    (hasRoomForHtml ? sizeOf(render([block])) - frame : encodedSize(renderText([block]))) + 8;
  const groups: Block[][] = [[]];
  let used = 0;
  const place = (block: Block): void => {
    const weight = weigh(block);
    const smaller = weight > room ? divide(block) : null;
    if (smaller) return smaller.forEach(place);
    if (used > 0 && used + weight > room) {
      const last = groups.at(-1)?.at(-1);
      const isStranded = isHeading(last) && used > weigh(last) && weigh(last) + weight <= room;
      groups.push(isStranded ? (groups.at(-1)?.splice(-1) ?? []) : []);
      used = isStranded ? weigh(last) : 0;
    }
    groups.at(-1)?.push(block);
    used += weight;
  };
  blocks.forEach(place);
  return groups.map((group, index) => ({
    subject: groups.length === 1 ? subject : `${subject} (part ${index + 1} of ${groups.length})`,
    text: renderText(group),
    html: hasRoomForHtml ? renderHtml(subject, group, addresses) : null,
  }));
}

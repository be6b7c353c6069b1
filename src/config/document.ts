import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { UserError } from "./user-error.ts";

export type KeyPath = readonly PropertyKey[];

interface ConfigDocument {
  /** Every scalar is a string or null, so 08:00, No and the password 007 stay as they were typed. */
  data: unknown;
  /** The line of a key, or of its nearest ancestor if it is missing. */
  lineOf(path: KeyPath): number;
}

const QUOTE_IT =
  'Put a value in quotes if it has any of : # , { } [ ] or starts with a symbol, as in "${PASSWORD}".';
const CHECK_LAYOUT = `Check the indentation, the brackets and that each colon has a space after it. ${QUOTE_IT}`;

/** The parser's own messages quote the source, which may be a password. */
const SYNTAX_ADVICE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  DUPLICATE_KEY: "This key is set twice. Remove one.",
  MULTIPLE_DOCS: 'Remove this "---" line.',
  BAD_DQ_ESCAPE: "A backslash is special in double quotes. Use single quotes.",
  TAG_RESOLVE_FAILED: QUOTE_IT,
  BAD_SCALAR_START: QUOTE_IT,
};

const CURLY_QUOTED_VALUE =
  /(?<=[:,-][ \t]+|\[[ \t]*)(?:[“„”]([^“”\n]*)[”“]|[‘’]([^‘\n]*?)’)(?=[ \t]*(?:[,}\]#]|$))/gm;

export function parseConfigText(text: string, file: string): ConfigDocument {
  const lines = new LineCounter();
  const options = { schema: "failsafe", customTags: ["null" as const], merge: true, lineCounter: lines };
  const document = parseDocument(undoTypography(text), options);

  const fault = syntaxFault(document);
  if (fault !== null) {
    throw new UserError(
      `${file}:${lines.linePos(fault.offset).line}: this is not valid YAML. ${fault.advice}`,
    );
  }
  return {
    data: toData(document, file),
    lineOf: (path) => lines.linePos(offsetOf(document.contents, path) ?? 0).line,
  };
}

/** Word processors and web pages add code fences, and characters that look like YAML's and are not. */
function undoTypography(text: string): string {
  return text
    .replace(/^```.*$/gm, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/^( *)[–—](?= )/gm, "$1-")
    .replace(CURLY_QUOTED_VALUE, (_, double?: string, single?: string) => JSON.stringify(double ?? single));
}

function syntaxFault(document: Document): { offset: number; advice: string } | null {
  const [error] = [...document.errors, ...document.warnings];
  if (error !== undefined) return { offset: error.pos[0], advice: SYNTAX_ADVICE[error.code] ?? CHECK_LAYOUT };

  const offsets: number[] = [];
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document) === undefined) offsets.push(alias.range?.[0] ?? 0);
    },
    // An unquoted ${NAME} with no key before it, or a {{ placeholder }}, reads as a key that is itself a map.
    Pair(_, { key }) {
      if (isMap(key) || isSeq(key)) offsets.push(key.range?.[0] ?? 0);
    },
  });
  return offsets[0] === undefined ? null : { offset: offsets[0], advice: QUOTE_IT };
}

function toData(document: Document, file: string): unknown {
  try {
    return document.toJS();
  } catch {
    throw new UserError(`${file}: its aliases (*name) cannot be expanded. Write the values out.`);
  }
}

function offsetOf(node: unknown, [step, ...rest]: KeyPath): number | undefined {
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return offsetOf(item, rest) ?? startOf(item);
  }
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  return pair === undefined ? undefined : (offsetOf(pair.value, rest) ?? startOf(pair.key));
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

/** The drafter section. Its key is left as written until a command asks the model. */

import { SECOND } from "../english/durations.ts";
import { field, phrase, section } from "./fields.ts";
import { readText } from "./text.ts";
import { UserError } from "./user-error.ts";
import { besideConfig, readInteger, readWebUrl } from "./values.ts";
import { expandVariables } from "./variables.ts";

interface Service {
  /** What comes before /chat/completions, with no final slash. */
  url: string;
  model: string;
  /** For all the rounds of one draft, in milliseconds. */
  timeout: number;
  perDay: number;
  perPlayerPerDay: number;
}

export interface DrafterSettings extends Service {
  apiKey: string | null;
}

/** As written. To ask the model, use `drafterSettings`. */
export interface DrafterConfig extends Service {
  key: { text: string } | { file: string } | null;
}

export const DRAFTER_DEFAULTS = { timeout: 120 * SECOND, perDay: 100, perPlayerPerDay: 20 };
export const EXPECTED_DRAFTER_URL =
  "the base URL of a chat completions server, with no login or query in it, such as http://127.0.0.1:11434/v1";

/** Some providers show the whole endpoint, and some only its base. */
export function readDrafterUrl(text: string): string | undefined {
  const url = readWebUrl(text.trim());
  if (!url || url.username || url.password || url.search) return undefined;
  return `${url.origin}${url.pathname}`.replace(/(?:\/chat\/completions)?\/*$/, "");
}

const upTo = (most: number) =>
  field(`a whole number from 1 to ${most}`, (text) => readInteger(text, 1, most));

export const drafterSection = section({
  url: field(EXPECTED_DRAFTER_URL, readDrafterUrl),
  model: phrase("the name by which the server knows the model"),
  apiKey: field('text in quotes, or a variable such as "${DRAFTER_KEY}"', (text) => text).optional(),
  apiKeyFile: field("a file's path", (text) => text.trim()).optional(),
  timeoutSeconds: upTo(1800).default(DRAFTER_DEFAULTS.timeout / SECOND),
  perDay: upTo(100_000).default(DRAFTER_DEFAULTS.perDay),
  perPlayerPerDay: upTo(100_000).default(DRAFTER_DEFAULTS.perPlayerPerDay),
})
  .refine(({ apiKey, apiKeyFile }) => apiKey === undefined || apiKeyFile === undefined, {
    path: ["apiKeyFile"],
    error: "cannot be used with apiKey. Remove one.",
  })
  .transform(({ apiKey, apiKeyFile, timeoutSeconds, ...service }): DrafterConfig => {
    const inFile = apiKeyFile === undefined ? null : { file: apiKeyFile };
    return {
      ...service,
      timeout: timeoutSeconds * SECOND,
      key: apiKey === undefined ? inFile : { text: apiKey },
    };
  });

function readKey(path: string, key: NonNullable<DrafterConfig["key"]>, env: NodeJS.ProcessEnv): string {
  const describe = (complaint: string): string =>
    `${path}: drafter.${"file" in key ? "apiKeyFile" : "apiKey"} ${complaint}`;
  const fail = (complaint: string): never => {
    throw new UserError(describe(complaint));
  };
  const expand = (text: string): string =>
    expandVariables(
      text,
      (name) => env[name] || fail(`needs the environment variable ${name}. Set it and try again.`),
    );
  // A key put under apiKeyFile by mistake would show as a path.
  const unreadable = (fault: string): string =>
    describe(`names a file that ${fault}. Paths start from the config's folder.`);
  const text = "file" in key ? readText(besideConfig(path, expand(key.file)), unreadable) : expand(key.text);
  // `fetch` refuses any other header, with an error that quotes it.
  return /^[!-~]+$/.test(text.trim())
    ? text.trim()
    : fail("must hold the key alone, with no spaces or accents in it.");
}

/** Reads the key from its variable or file. Null if the drafter is off. */
export function drafterSettings(
  { path, drafter }: { path: string; drafter: DrafterConfig | null },
  env = process.env,
): DrafterSettings | null {
  if (drafter === null) return null;
  const { key, ...service } = drafter;
  return { ...service, apiKey: key && readKey(path, key, env) };
}

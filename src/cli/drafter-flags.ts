/** The config's drafter section, given as flags. */

import { drafterSection, drafterSettings, type DrafterConfig } from "../config/drafter.ts";
import { UserError } from "../config/user-error.ts";

export interface DrafterFlags {
  drafterUrl?: string;
  drafterModel?: string;
  drafterApiKey?: string;
  drafterApiKeyFile?: string;
}

function flagFor(key: string): string {
  return `--drafter-${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Null if no flag is given. It tries the key's variable or file at once, so that a mistake names its flag. */
export function drafterFrom(flags: DrafterFlags): DrafterConfig | null {
  const written = {
    url: flags.drafterUrl,
    model: flags.drafterModel,
    apiKey: flags.drafterApiKey,
    apiKeyFile: flags.drafterApiKeyFile,
  };
  if (Object.values(written).every((value) => value === undefined)) return null;
  const { data: drafter, error } = drafterSection.safeParse(written);
  if (error)
    throw new UserError(
      error.issues.map(({ path, message }) => `${flagFor(String(path[0]))} ${message}`).join("\n"),
    );
  try {
    drafterSettings({ path: "flags", drafter });
  } catch (fault) {
    if (!(fault instanceof UserError)) throw fault;
    const said = fault.message.replace(/^flags: drafter\.(\w+)/, (_, key: string) => flagFor(key));
    throw new UserError(said.replace("the config's folder", "the working folder"));
  }
  return drafter;
}

import { EXPECTED_DRAFTER_URL, readDrafterUrl } from "../../config/drafter.ts";
import { readBoolean } from "../../config/values.ts";
import { refuse, type Interview } from "./interview.ts";

export interface DrafterFlags {
  drafterUrl?: string;
  drafterModel?: string;
  drafterApiKeyFile?: string;
  drafterKeyless?: boolean;
}

export interface DrafterAnswers {
  url: string;
  model: string;
  /** With a null file, the key is in the environment. */
  key: { file: string | null } | null;
}

export const DRAFTER_VARIABLE = "DRAFTER_KEY";
export const DRAFTER_NOTE = "Players' drafts and the game's rules are sent to the drafter's server.";

function toBoolean(answer: string): boolean {
  return readBoolean(answer) ?? refuse(answer, "yes or no");
}

async function askKey(interview: Interview, flags: DrafterFlags): Promise<DrafterAnswers["key"]> {
  if (flags.drafterKeyless) return null;
  const isNeeded = await interview.answer(
    { flag: "--drafter-keyless", text: "Does it need a key (yes, no)", fallback: "yes", read: toBoolean },
    flags.drafterApiKeyFile === undefined ? undefined : "yes",
  );
  if (!isNeeded) return null;
  const file = await interview.answer(
    {
      flag: "--drafter-api-key-file",
      text: `The name of a file for the key, or nothing to use $${DRAFTER_VARIABLE}`,
      fallback: "",
      read: (answer) => answer || null,
    },
    flags.drafterApiKeyFile,
  );
  return { file };
}

export async function askDrafter(interview: Interview, flags: DrafterFlags): Promise<DrafterAnswers | null> {
  const { drafterUrl, drafterModel, drafterApiKeyFile, drafterKeyless } = flags;
  const isWanted = await interview.answer(
    {
      flag: "--drafter-url",
      text: `A language model of your choice can suggest wordings that the bot would enforce. ${DRAFTER_NOTE}\nUse a drafter (yes, no)`,
      fallback: "no",
      isOptional: true,
      read: toBoolean,
    },
    (drafterUrl ?? drafterModel ?? drafterApiKeyFile ?? drafterKeyless) === undefined ? undefined : "yes",
  );
  if (!isWanted) return null;
  const url = await interview.answer(
    {
      flag: "--drafter-url",
      text: "Its server's URL, such as http://127.0.0.1:11434/v1",
      // A wrong URL may hold a key, so a refusal does not repeat it.
      read: (answer) => readDrafterUrl(answer) ?? refuse("", EXPECTED_DRAFTER_URL),
    },
    drafterUrl,
  );
  const model = await interview.answer(
    {
      flag: "--drafter-model",
      text: "The model's name",
      read: (answer) => answer || refuse("", "the name by which the server knows the model"),
    },
    drafterModel,
  );
  return { url, model, key: await askKey(interview, flags) };
}

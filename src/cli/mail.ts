import { UserError } from "../config/user-error.ts";
import { type MailFile, readMailFiles } from "../mail/reading/mail-files.ts";
import { parseMail } from "../mail/reading/mime.ts";
import { htmlToPlain } from "../mail/reading/text/html.ts";
import type { MimeLimits } from "../mail/types.ts";

export function openMailFiles(paths: string[]): Iterable<MailFile> {
  try {
    return readMailFiles(paths);
  } catch (error) {
    throw error instanceof Error ? new UserError(error.message) : error;
  }
}

/** A mail's text as its reader would see it, or its source if it cannot be parsed. */
export async function textOfMail(raw: Buffer, limits: MimeLimits): Promise<string> {
  const mail = await parseMail(raw, limits);
  return "refusal" in mail ? raw.toString() : mail.plain || htmlToPlain(mail.html);
}

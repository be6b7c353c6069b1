import { OWN_HEADER } from "../types.ts";
import { blamesAccount } from "./account-refusals.ts";
import { headerValue, splitMail } from "./header-block.ts";
import { messageIdsIn } from "./headers.ts";

/** What a server's report says of a letter that it could not deliver. */
export interface Bounce {
  /** The Message-IDs that may be the letter's, likeliest first. */
  readonly letterIds: string[];
  /** Of those whom the letter was sent to, and of any addresses that they forward to. Empty if it names nobody. */
  failedAmong(recipients: readonly string[]): string[];
  readonly blamesAccount: boolean;
  /** It only confirms a delivery. */
  readonly isGoodNews: boolean;
  readonly diagnosis: string;
}

const READ_BYTES = 200_000;
const LONGEST_DIAGNOSIS = 200;
/** What follows is the bot's own letter, whose words are no part of the server's. */
const RETURNED_LETTER =
  /^(?:content-type: *(?:message\/(?:rfc822|global(?!-d))|text\/rfc822-headers)|received:|message-id:)/im;

function valuesOf(name: string, text: string): string[] {
  return [...text.matchAll(new RegExp(`^(?:> ?)?(?:${name}):(.*)`, "gim"))].map(([, value = ""]) =>
    value.trim(),
  );
}

function addressesIn(text: string): string[] {
  return text.toLowerCase().match(/[\w.+=%'-]{1,200}@[\w.-]{0,254}\w/g) ?? [];
}

/** Reads the fields of RFC 3464 where there are any, and else the report's own words. */
export function readBounce(raw: Buffer): Bounce {
  const { fields, body } = splitMail(raw.subarray(0, READ_BYTES));
  const text = body.toString("latin1").replace(/=\r?\n/g, "");
  const unfolded = text.replace(/\r?\n[ \t]+/g, " ");
  const [report = ""] = unfolded.split(RETURNED_LETTER, 1);
  const statuses = report.split(/\r?\n\r?\n/).filter((block) => /^final-recipient:/im.test(block));
  const failures = statuses.filter((block) => !/^action: *(?:delivered|relayed|expanded)/im.test(block));
  const named = [
    ...addressesIn(headerValue(fields, "x-failed-recipients")),
    ...failures.flatMap((block) =>
      addressesIn(valuesOf("(?:original|final)-recipient", block).join(" ")).slice(0, 1),
    ),
  ];
  const replies = valuesOf("diagnostic-code", report).map((code) => code.replace(/^[\w-]+; */, ""));
  const words = replies.length > 0 ? replies : report.split(/\r?\n/).map((line) => line.trim());
  const blame = words.find((line) => blamesAccount(line));
  return {
    letterIds: [
      ...valuesOf(OWN_HEADER, unfolded),
      ...valuesOf("message-id", unfolded),
      headerValue(fields, "in-reply-to"),
      messageIdsIn(headerValue(fields, "references")).at(-1) ?? "",
    ].flatMap(messageIdsIn),
    failedAmong: (recipients) => [
      ...new Set(named.length > 0 ? named : addressesIn(report).filter((one) => recipients.includes(one))),
    ],
    blamesAccount: blame !== undefined,
    isGoodNews: statuses.length > 0 && failures.length === 0,
    diagnosis: (blame ?? replies[0] ?? headerValue(fields, "subject"))
      .replace(/[^ -~]+/g, " ")
      .slice(0, LONGEST_DIAGNOSIS),
  };
}

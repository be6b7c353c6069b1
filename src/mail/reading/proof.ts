/** Whether a mail is from whom it says. Anyone can write any From, and any field below those of the servers. */

import { splitAddress } from "./headers.ts";
import type { Signatures } from "./signatures.ts";
import { type ResultsField, passes, says, senderIn, type AuthResults, resultsOf } from "./auth-results.ts";
import { serverBehind } from "./verifiers.ts";

/** What a mail shows of its way through the list. */
export interface Passage {
  /** Those that the list sends from. */
  readonly domains: readonly string[];
  readonly returnPath: string;
  /** What the list saw on receipt, if it is one that keeps that in a field of its own. */
  readonly kept: readonly AuthResults[] | null;
  /** The same, from under its ARC seal. */
  readonly sealed: AuthResults | null;
}

export interface Credentials extends Signatures {
  readonly author: string;
  readonly isRewritten: boolean;
  /** It repeats a field that says who wrote it, or what about. */
  readonly isAmbiguous: boolean;
  /** Neither the bot nor the list is in To or Cc. */
  readonly isForOthers: boolean;
  readonly hasListId: boolean;
  readonly resultsFields: readonly ResultsField[];
  readonly passage: Passage | null;
}

interface Trust {
  readonly list: string | null;
  readonly trustedServer: string | null;
  readonly strict: boolean;
}

export function isWithin(domain: string, parent: string): boolean {
  return domain === parent || domain.endsWith(`.${parent}`);
}

/** As lists.example.org is to example.org and to mail.example.org. */
function isKin(domain: string, listDomain: string): boolean {
  return isWithin(domain, listDomain.replace(/^[^.]+\.(?=.*\.)/, ""));
}

function hasComeThrough({ domains }: Passage, { signers }: Credentials, results: AuthResults): boolean {
  return domains.some(
    (domain) =>
      ["spf", "dkim", "dmarc"].some((method) => passes(results, method, domain)) ||
      signers.some((signer) => isWithin(domain, signer)),
  );
}

function vouchesForAuthor(results: AuthResults, { author, isRewritten, passage }: Credentials): boolean {
  const [{ domain }, sender] = [splitAddress(author), senderIn(results) ?? ""];
  const isOfList = passage !== null && (sender === passage.returnPath || passage.domains.includes(sender));
  // A list passes for all that it relays, even in the name of its own domain's users.
  if (isOfList && passage.domains.some((own) => isKin(domain, own)))
    return !passage.domains.includes(domain) && !isRewritten && passes(results, "dkim", domain);
  // The author of a rewritten post is taken from fields that another user of that domain could have written.
  if (isRewritten && sender.endsWith(`@${domain}`) && sender !== author) return false;
  if (passes(results, "dmarc", domain)) return true;
  if (passes(results, "dmarc", null) && !isRewritten) return true;
  const isOwnPass = passes(results, "dkim", domain) || passes(results, "spf", domain);
  return isOwnPass && !says(results, "dmarc", "fail");
}

function isSignedByAuthor({ author, signers, passage, hasListId }: Credentials, { list }: Trust): boolean {
  const lists = passage?.domains ?? (list !== null && hasListId ? [splitAddress(list).domain] : []);
  return signers.some(
    (signer) => isWithin(splitAddress(author).domain, signer) && !lists.some((own) => isWithin(own, signer)),
  );
}

/** The topmost field in the list's name. It is the sender's own, if the list is one that writes none. */
function listJudgement(
  { domains }: Passage,
  { resultsFields }: Credentials,
  { trustedServer }: Trust,
): ResultsField | undefined {
  return resultsFields.find(
    ({ name }) =>
      domains.some((domain) => isKin(name, domain)) &&
      (trustedServer === null || serverBehind(name) !== serverBehind(trustedServer)),
  );
}

/** Whether this is a true post on which the list has left no verdict, which shows that it may leave a forger's. */
export function isUnjudgedPost(credentials: Credentials, trust: Trust): boolean {
  const { passage, resultsFields } = credentials;
  return (
    passage?.kept === null &&
    hasComeThrough(passage, credentials, resultsOf(resultsFields, trust.trustedServer)) &&
    !listJudgement(passage, credentials, trust)
  );
}

/** Why the mail may not be from its author, or null if there is proof enough. */
export function doubtAbout(
  credentials: Credentials,
  trust: Trust,
  { doesListJudge }: { doesListJudge: boolean },
): string | null {
  const { trustedServer, strict } = trust;
  const { author, passage, isRewritten } = credentials;
  if (isRewritten && !passage) return "It is from the list's address, but did not come through the list.";
  if (!strict && trustedServer === null) return null;
  if (credentials.isAmbiguous) return "It has more than one From, Subject or In-Reply-To.";

  const results = resultsOf(credentials.resultsFields, trustedServer);
  const proved = passage && hasComeThrough(passage, credentials, results) ? passage : null;
  // A list's tag and footer break the author's signature, so a failure says nothing about list mail.
  const failure =
    says(results, "dmarc", "fail") && !proved ? `${trustedServer} found that it fails DMARC.` : null;
  if (!strict && (proved || !isRewritten)) return failure;
  // What is true of a mail to someone else is no proof that its author sent it here.
  if (credentials.isForOthers) return "It is addressed to neither the bot nor the list.";
  if (vouchesForAuthor(results, credentials) || isSignedByAuthor(credentials, trust)) return null;

  if (proved) {
    const isSealed = credentials.areSealsWhole || says(results, "arc", "pass");
    const written = doesListJudge ? listJudgement(proved, credentials, trust)?.findings : undefined;
    const seen = (isSealed && proved.sealed ? [proved.sealed] : proved.kept) ?? (written ? [written] : []);
    if (seen.length > 0 && seen.every((one) => vouchesForAuthor(one, credentials))) return null;
  }
  return failure ?? `Nothing in it proves that it comes from ${author}.`;
}

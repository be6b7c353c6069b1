/** How each provider writes its Authentication-Results fields. */

interface Verifier {
  /** What `trust.server` is set to. Any one of the names below means the same. */
  readonly server: string;
  /** The names that begin its fields. Microsoft's may begin with none. */
  readonly names: RegExp;
  /** How many fields it writes. Any further down may have come with the mail. */
  readonly fields: number;
}

const VERIFIERS: readonly Verifier[] = [
  { server: "messagingengine.com", names: /^[\w-]+\.messagingengine\.com$/, fields: 4 },
  // One for each check, and one more for each further signature.
  { server: "icloud.com", names: /^[\w-]+\.icloud\.com$/, fields: Infinity },
  { server: "yahoo.com", names: /^[\w.-]+\.yahoo\.com$/, fields: 1 },
  { server: "outlook.com", names: /^(?:mx\.microsoft\.com)?$/, fields: 1 },
];

function verifierOf(name: string): Verifier | undefined {
  return VERIFIERS.find(({ server, names }) => server === name || names.test(name));
}

/** One name for all those under which a provider writes. */
export function serverBehind(name: string): string {
  return verifierOf(name.toLowerCase())?.server ?? name.toLowerCase();
}

/** Of fields with these names, topmost first, those that the server wrote. */
export function writtenBy<T extends { name: string }>(server: string, fields: readonly T[]): T[] {
  const verifier = verifierOf(server.toLowerCase());
  return fields
    .filter(({ name }) => verifier?.names.test(name) || name === server.toLowerCase())
    .slice(0, verifier?.fields ?? 1);
}

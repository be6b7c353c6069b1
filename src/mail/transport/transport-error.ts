export type FaultKind =
  "login" | "certificate" | "tls" | "unreachable" | "timeout" | "mailbox" | "quota" | "other";

/**
 * A fault of a server or of its settings, never of one mail. The message says what to do.
 * It has no `cause`, because a library's error may hold the command that carried the password.
 */
export class TransportError extends Error {
  override readonly name = "TransportError";
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

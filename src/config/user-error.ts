/** A mistake that the user can put right. The command line prints its message, with no stack, and exits with 1. */
export class UserError extends Error {
  override readonly name = "UserError";
}

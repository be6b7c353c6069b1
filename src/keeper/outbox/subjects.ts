/** Subjects by which the outbox knows the letters that must not be lost or kept waiting. */

/** How the subject of a request to confirm held mail begins. */
export const CONFIRMATION_SUBJECT = "Did you send this?";

export const MORE_TIME_SUBJECT = "More time, after a delay in the mail";

/** Of the letter that the bot sends itself, to see what time the server puts on it. */
export const CLOCK_SUBJECT = "The bot is checking its clock";

/** A process that lives for a second or two spends more on optimising its code than that saves. */
export const SHORT_LIVED = ["--no-opt"];

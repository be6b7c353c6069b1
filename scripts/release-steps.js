// The steps in which a release's games are told. A mail must be played, unless it names another `outcome`.

export const say = (from, text, more = {}) => ({ from, subject: "A move", text, ...more });
export const whisper = (from, text) => say(from, text, { isPrivate: true });
export const reply = (from, name, text) => ({ from, subject: `Re: Proposal: ${name}`, text });
export const propose = (from, name, text) => ({ from, subject: `Proposal: ${name}`, text });
export const votes = (name, byPlayer) =>
  Object.entries(byPlayer).map(([from, vote]) => reply(from, name, vote));
export const newRule = (text) => `Create a new rule with the following text:\n${text}`;
/** A mail that the bot's server says is not from its author. */
export const unproved = (mail) => ending("held", { ...mail, dmarc: "fail" });
/** A yes to the letter about a held mail. Only a sequel can have one, since its code is taken from the stored game. */
export const confirm = (from) => ({ ...whisper(from, "Yes"), isConfirmation: true });
/** A yes to the bot's query. */
export const meant = (from, move) => ({ ...whisper(from, "Yes"), subject: `Re: Did you mean "${move}"?` });
export const ending = (outcome, mail) => ({ ...mail, outcome });
export const wait = (hours) => ({ hours });

export const putToVote = (from, name, text) => [
  propose(from, name, text),
  reply(from, name, "I start the vote."),
];
export const everyoneSays = (text) => ["Ada", "Bo", "Cy", "Di"].map((from) => say(from, text));
export const UNANIMOUS = { Ada: "FOR", Bo: "FOR", Cy: "FOR", Di: "FOR" };

/** Runs of ordinary English that many sentence forms share, as patterns for `phrase`. */

export const MAY =
  "(may|can|(is|are) (allowed|permitted|free|able|entitled|authorised|authorized|empowered) to|(has|have) the (right|power) to) [freely|also|at any time]";
export const MAY_NOT = "(may|can|must|shall|does|do) not|cannot|can't|(is|are) not (allowed|permitted) to";
export const SHALL = "[shall|will] [automatically|immediately|also|each|then|all]";
export const IS = "(is|are|gets?|(shall|will) be) [hereby|automatically|immediately]";
export const WHEN = "when|whenever|if|once|after|everytime|(each|every|any) time [that]|anytime";
export const THEIR = "their|his or her|his / her|his|her|your|eir";
export const THEY = "they|he or she|he / she|s / he|you|e";
export const CALLED = "[(which|that) is|to be] (called|named|known as|titled)";
export const THERE_IS =
  "there (is|exists|shall be|will be) [hereby|now|also]|there's|(the|this) game [now] (has|uses)|let there be|we [now] have";
export const AT_LEAST = "at least|no (less|fewer) than|a minimum of";
export const AT_MOST = "at most|up to|no more than|not more than|only|a maximum of";
export const ANY_TIME = "[at any time|at will|whenever they (like|want|wish)|freely]";
export const A_PLAYER = "(a|any|each|every) player|[all] players";

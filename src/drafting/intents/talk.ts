/** Whether words beside a wish can be set aside as comment. In doubt they cannot, and no offer is made. */

const REASON = /^(because|since|cos|so that|so (we|people|nobody|everyone|it|they))\b/i;
/** It may limit the wish. */
const LIMITING =
  /\b(if|unless|except|but|only(?! fair)|until|while|provided|appl(y|ies)|exempt|effect(ive)?|starting|expires?|temporar\w+|next|tomorrow|today|for (now|a|one)|this (week|month|round)|(mon|tues|wednes|thurs|fri|satur|sun)days?|actually|make that)\b|^(for|on|in|from|after|before|with|not|no)\b(?! one)/i;
/** It may be a rule or a wish of its own. */
const RULING =
  /\b(must|may|shall|should|can(not|'t)?(?! afford)|also|when(ever)?|whoever|each|every|banned|forbidden|allowed|hereby|let'?s|propose|(gain|get|lose|pay|win|receive)s?)\b|^(and|then|please|add|give|make|create|ban|let|rename|raise|lower|increase|reduce|change|set|cut|double|halve|repeal|abolish|scrap|remove|delete|refund|take)\b/i;
const OPINION = /\b(too|enough|boring|broken|unfair|annoying|silly|pointless|sick of|tired of)\b/i;
const ASIDE =
  /^(it's|it is|they're|they are|that's|which is|I|we're|we are|nobody|no one|so|this (is|would|feels|seems))\b/i;
const INTERJECTION =
  /^((ok|okay|right|well|so|honestly|seriously|hi|hey|hello|all|folks|everyone|guys|please|thanks|lol)\b\W*)+$/i;

/** It must show itself to be a reason, an opinion or an aside: "Newcomers are excluded." has no word that binds, and binds. */
export function isTalk(words: string): boolean {
  if (LIMITING.test(words)) return false;
  if (REASON.test(words) || INTERJECTION.test(words)) return true;
  if (RULING.test(words.replace(/\w+ (way |far )?too\b/, ""))) return false;
  return OPINION.test(words) || (ASIDE.test(words) && !/\d/.test(words));
}

/** What a complaint is of, for "it" or "them" in the wish that follows. */
export function topicOf(talk: string): string | undefined {
  return /^(?:I think )?(.{1,60}? (?:is|are|costs?|lasts?|earns?|gets?)) (?:\w+ )?too\b/i.exec(talk)?.[1];
}

/** How a rule or a proposal takes back the sentence before. What stored rules mean depends on it, so mail has cues of its own. */

const HESITATION = String.raw`(?:(?:oh|ok(?:ay)?|fine|no|actually|hmm*|er+m?|um+|sorry|oops|whoops|ha|edit|p\.?s)\b\W*){0,3}`;

function opensWith(words: string): RegExp {
  return new RegExp(String.raw`^\W*${HESITATION}(?:${words})`, "i");
}

const CONDITIONS = [
  opensWith(
    String.raw`(that is,? )?(unless\b(?! I('m| am) (mistaken|wrong))|(only if|but only|provided|providing|assuming|as long as|not until|not yet)\b)`,
  ),
  /^\W*(but )?if( [^, ]+){0,5}$/i,
];

const HESITANT_RETRACTIONS = [
  opensWith(String.raw`(wait|hold on|hang on)\b(?! (till|until|to)\b|, (is|are) [^?]*\?)`),
  opensWith(String.raw`(not|nah|as if|you wish)\W*$`),
  opensWith(String.raw`not really\b(?! sure\b)|or not|or maybe|or rather|on second thought`),
  opensWith(String.raw`never mind\b(?! (the|who|what(?! I\b))\b)|I('ll| will) stay\W*$`),
  /^\W*actually\b.*\b(leave|keep) it\b/i,
  /^\W*actually,? (no|I('m| am) not)\b|^\W*no, (leave|keep|don't|do not)\b/i,
  /(^\W*(actually|sorry|no)\b.*\binstead|\bcan't .{1,20} after all)\W*$/i,
];

const HESITANT_CORRECTIONS = [
  opensWith(String.raw`I meant?\b(?! (to|it)\b|,)|make it \d|correction\b(?! to\b)`),
  /^\W*(oops|whoops|sorry|no|actually)\W+(I meant?,|(that|it) should (be|say|read|have)\b)/i,
  /^\W*(that|it) should (be|say|read|have been) \d/i,
  /^\W*(oops|whoops|er+m?|um+)\W+\w\S*( \S+){0,2}$/i,
  /^\W*(sorry|no|actually)\W+(\d|\S+, not \S+$)/i,
  /^(\S+ ){1,3}I meant?\W*$/i,
];

const OUTRIGHT = [
  opensWith(String.raw`((just|only) )?(kidding|joking|jk)\b(?! (about|aside)\b)`),
  opensWith(String.raw`scratch that\b|make that\b|change (that|it) to\b|(please )?disregard\b(?! \w)`),
  /\b(ignore|disregard) (that|this|it)\W*$|\b(wrong thread|take that back|meant for (the other|another))\b/i,
  opensWith(String.raw`(that|this) was meant for\b`),
  opensWith(String.raw`the other one\W*$`),
  /\b(don't|do not) count (that|this|it)\b|\bI retract (that|this|it|my vote)\b/i,
];

/** A second thought is a short sentence, or shows in a long one's first words. */
const LONGEST_OPENING = 200;

const SECOND_THOUGHTS = [...CONDITIONS, ...HESITANT_RETRACTIONS, ...HESITANT_CORRECTIONS, ...OUTRIGHT];

/** Whether a sentence takes back the one before it, corrects it or puts a condition on it. */
export function isSecondThought(sentence: string): boolean {
  const opening = sentence.slice(0, LONGEST_OPENING);
  return SECOND_THOUGHTS.some((pattern) => pattern.test(opening));
}

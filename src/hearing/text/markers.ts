/** Classes of words that bear on whether a move beside them is meant. The doubts say what follows from each. */

/** A marker shows in a sentence's first words, or not at all. */
const REACH = 400;

export function marker(...alternatives: readonly string[]): (text: string) => boolean {
  const pattern = new RegExp(alternatives.join("|"), "iu");
  return (text) => pattern.test(text.slice(0, REACH));
}

const FIGURE_OF_SPEECH = String.raw`if (only|anything|(I'm|I am) (being )?honest|you ask me|I may|(that|it) (was|is)n't (clear|obvious)|(that|it)('s| is) (ok|okay|all ?right)|anyone|you (please|would|don't mind))|unless I('m| am) (mistaken|wrong)|once (more|again)`;

export const opensCondition = marker(
  String.raw`^\W*(that is,? |but |and |though )?(?!${FIGURE_OF_SPEECH})(only (if|when|once|after)|if|unless|provided|providing|assuming|(as|so) long as|as soon as|when|once|(not )?until|not yet|subject to|pending|depending|conditional|contingent|suppos(e|ing)|imagine|were I|should (I|it|you|that)|in the event|(on|with) (the |one |a )?(condition|proviso))\b`,
);

/** It has not been decided. */
export const hedges = marker(
  String.raw`\b(maybe|perhaps|probabl[ey]|prob|possibly|likely|might|may(?! I)|lean(s|ing)?|inclined|tempt(ed|ing)|tentative(ly)?|provisional(ly)?|hypothetical(ly)?|in theory|predict(ion)?|my (guess|gut|instinct|hunch)|considering|thinking (of|about)|plan(ning)? (to|on)|intend|expect|wonder(ing)?|unsure|not sure|torn|almost|nearly)\b`,
);

/** It is for another time. */
export const defers = marker(
  String.raw`\b(later|tomorrow|tonight|soon|shortly|eventually|next (week|time|turn|round|month)|(on|by|until|till|before|after) (the )?(\p{L}+day|weekend|deadline|lunch|dinner|work)|this (evening|weekend|afternoon)|some ?day|one day|at some point|in (a|the) (bit|minute|moment|while|morning|day)|yet)\b`,
);

/** The author says that they have made no move. */
export const disclaims = marker(
  String.raw`\b(undecided|still (thinking|deciding|reading|mulling|weighing|torn|on the fence)|sleep on it|make up my mind|hold(ing)? (off|my vote|fire)|reserv(e|ing) (my|judge?ment)|thinking (out loud|aloud))\b`,
  String.raw`(\bnot|n'?t|\bnone of (this|that) is) (yet |actually |really )?(a |an |my |me )?(actual |real |formal |official |final )?(vote|voting(?! (for|against))|voted|move|ruling|decided|deciding|casting|made up my)\b`,
  String.raw`\bno (vote|move|ruling|decision)s? (yet|from me yet|here|today)\b|\b(don't|do not) count (that|this|it|me)\b|\b(vote|ruling) (to follow|will follow|comes later)|\bbefore I (vote|decide|rule|commit|cast)`,
);

/** What follows is someone else's words, a tally or an example. */
export const introduces = marker(
  String.raw`\b(sent|said|says|wrote|writes?|told|replied|how|example|e\.g|instance|like this|types?|typing|quote|syntax|format|wording|options?|choices|remember|reminder|last (time|week|round|game)|(arguments?|case|reasons?|points?) (for|against)|pros)\b`,
);

export const tallies = marker(
  String.raw`\b(so far|tall(y|ies)|(the|my|current|running|head|vote) ?count|totals?|scores?|stand(s|ings?)|results?|recap|summary|currently|at the moment|I (make it|count)|we (have|are at)|we're at|that makes|forecast|predict\w*)\b`,
);

const HESITATION = String.raw`(?:oh|ok(?:ay)?|fine|no|actually|hmm*|er+m?|um+|sorry|oops|whoops|ha|ugh|argh|edit|p\.?s)\b\W*`;
/** A marker such as "wait" is one only where it is no verb: at the end of its clause, or before a new subject. */
const ALONE = String.raw`(?=\s*$|\s*[^\s\p{L}](?! ?(is|are) [^?]*\?)| (I|no|that|what I)\b)`;

/** It undoes what came before, however far back. */
export const undoes = marker(
  String.raw`^\W*(${HESITATION}){0,3}(((just|only) )?(kidding|joking|jk)|disregard)${ALONE}`,
  String.raw`\b((scratch|strike|cancel|forget|make) that(?! \p{L}+ (is|was))|change (that|it) to|(ignore|disregard) (that|this|it|the above)\W*$|wrong thread|take (that|it) back|(that|this) was meant for|(don't|do not) count (that|this|it)|I (retract|withdraw|cancel|take back) (that|my vote))`,
);

/** It undoes or corrects the sentence just before it. */
export const repairs = marker(
  String.raw`^\W*(${HESITATION}){0,3}(wait|hold on|hang on|never ?mind|not really|nah|as if|you wish|or not|correction|on second thoughts?|I('ll| will) stay)${ALONE}`,
  String.raw`^\W*(${HESITATION}){0,3}(not\W*$|or (maybe|rather)|I meant?\b(?! (to|it)\b|,)|make it \d|(that|it) should (be|say|read|have been) \d)`,
  String.raw`^\W*(oops|whoops|er+m?|um+)\W+\w\S*( \S+){0,2}$|^(\S+ ){1,3}I meant?\W*$|\b(instead|can't .{1,20} after all)\W*$(?<=^\W*(actually|sorry|no)\b.*|after all\W*)`,
  String.raw`^\W*(oops|whoops|sorry|no|actually)\W+(\d|\S+, not \S+$|no\b|I meant?,|I('m| am) not|(that|it) should|(let's )?(leave|keep)|don't|do not)`,
);

/** Between two moves of a kind, it makes the second a replacement for the first. */
export const rethinks = marker(
  String.raw`^\W*(actually|hmm*|er+m?|um+|oops|whoops|wait|no|sorry\W+I)\b`,
  String.raw`\b(instead|too (much|many|little|few))\b`,
);

/** An address or a footnote, whose numbers and signs are no part of a move. */
export const hasLink = marker(String.raw`\b(https?://|www\.)|^\[\d+\]`);

/** What follows a move's amount or verb puts another in its place: "14.", "No, sell.", "3, not 5". */
export const substitutes = marker(String.raw`(^|, )(no|nope|\d+|not \S+)\W*(,|$)`);

/** It makes terms of what would otherwise be a move's reason. */
export const setsTerms = marker(
  String.raw`\d|\b(if|unless|when|once|until|after|each|every|per|not?|never|only|but|or|exchange|return|behalf|instead|case|\p{L}+days?|weekends?)\b|n't|[?:]`,
);

export function countWords(text: string): number {
  return text.split(/\s+/, 100).length;
}

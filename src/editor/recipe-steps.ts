/** A recipe's steps are for that recipe, and would try nothing of another text. */

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.:])\s+/).filter(Boolean);
}

/** The steps for the text as it now is. Any that the player wrote stay. */
export function stepsFor(text: HTMLTextAreaElement, steps: HTMLTextAreaElement): string {
  if (steps.value !== "" && steps.value !== steps.defaultValue) return steps.value;
  const isStillRecipe = sentencesOf(text.defaultValue).some((sentence) => text.value.includes(sentence));
  return isStillRecipe ? steps.defaultValue : "";
}

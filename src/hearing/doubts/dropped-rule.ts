import { shorten } from "../../english/inflection.ts";
import { tidyLine } from "../../english/tidy.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { tooLong, undecoded, type Submission } from "../../procedure/proposals/submission.ts";
import { unsure, type Doubter } from "../finds/doubt.ts";

/** It would drop as comment what reads like a rule. */
export const dropsARule: Doubter<Submission> = ({ data }, { game, post }) => {
  const { text } = data;
  if (post.player === null || tooLong(game, text) || undecoded(data)) return null;
  const { ruleLike, problems } = compile(game, text, post.player);
  if (ruleLike.length === 0 || problems.length > 0) return null;
  const rule = ruleLike.join(" ");
  const words = ruleLike.reduce(
    (body, sentence, index) =>
      body.replace(sentence, () => (index === 0 ? `\n\nCreate a new rule: {${rule}}\n\n` : "")),
    text,
  );
  return unsure(
    'Part of your proposal reads like a rule, but stands outside every change, so nothing is proposed yet. If it is only comment, put it in [square brackets], in a paragraph of its own, and send the proposal again. If it is to happen once, write it as an order, such as "Give each player 5 points."',
    {
      says: `to propose "${shorten(tidyLine(rule), 200)}" as a new rule, with the other changes`,
      subject: post.subject,
      words: words.trim().replace(/\n{3,}/g, "\n\n"),
      topic: null,
    },
  );
};

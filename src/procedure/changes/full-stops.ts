import { splitSentences, withoutBullet } from "../../english/sentences.ts";

const MOST_LINES = 60;
const CARRIES_ON =
  /^(and|but|or|if|unless|except|for|to|from|of|per|when|whenever|while|until|provided|only|who|that|with|once|twice|not|on|at|in|by|plus|minus|instead)\b/;

/** People end a sentence with a line break, which wrapping would otherwise undo. A wrapped sentence is left whole. */
export function withFullStops(body: string, isReadable: (sentence: string) => boolean): string {
  const lines = body.split("\n");
  if (lines.length > MOST_LINES) return body;
  const ended = lines.map((written, index) => {
    const [line, next] = [written.trim(), lines[index + 1]?.trim() ?? ""];
    if (!/[\p{L}\p{N}]$/u.test(line) || !/^\p{L}/u.test(next) || CARRIES_ON.test(next) || line.length > 400)
      return written;
    const [last = "", first = ""] = [splitSentences(withoutBullet(line)).at(-1), splitSentences(next)[0]];
    if (!isReadable(last) || isReadable(`${last} ${first}`)) return written;
    const isAfresh =
      isReadable(first) ||
      /^(Each|Every\w*|A|An|Any\w*|All|The|There|We|You|No\w*|Players|Who\w+)\b/.test(next);
    return isAfresh ? `${written.trimEnd()}.` : written;
  });
  return ended.join("\n");
}

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** An answer in the form that the drafter asks for. */
export function fenced(body, ...leftOut) {
  return ["```", body, "```", ...leftOut.map((thing) => `Left out: ${thing}`)].join("\n");
}

/** An answer that never comes. */
export const SILENCE = new Promise(() => {});

function completionOf(model, { content = null, refusal = null, finish = "stop" }) {
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 0,
    model,
    choices: [{ index: 0, message: { role: "assistant", content, refusal }, finish_reason: finish }],
    usage: { prompt_tokens: 1000, completion_tokens: 50, total_tokens: 1050 },
  };
}

/**
 * A chat completions server on a free loopback port. The caller closes it.
 *
 * `answers` is a list, whose last is repeated, or a function of the request and its index. An answer is the model's
 * text, `{ content, refusal, finish }`, a whole response as `{ status, headers, body }`, or a promise of one of those.
 * `requests` gathers the body of each request, with its `headers` and `path`.
 */
export async function startModel(answers) {
  const requests = [];
  const answerTo =
    typeof answers === "function" ? answers : (_, index) => answers[Math.min(index, answers.length - 1)];

  async function serve(incoming, response) {
    const request = { ...(await json(incoming)), headers: incoming.headers, path: incoming.url };
    const index = requests.push(request) - 1;
    const given = request.path === "/v1/chat/completions" ? await answerTo(request, index) : { status: 404 };
    const answer = typeof given === "string" ? { content: given } : given;
    const { status = 200, headers = {} } = answer;
    const usual = status === 200 ? completionOf(request.model, answer) : { error: { message: "It failed." } };
    const { body = usual } = answer;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }

  const server = createServer((incoming, response) => void serve(incoming, response));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

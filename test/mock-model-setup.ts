// A loopback server that answers what the setup screen asks of an OpenAI-compatible provider.
import { mockService } from "./mock-service.ts";

export const MODEL_KEY = "sk-the-right-key";

/** Of its models, `planner` calls tools and `talker` only writes. Like OpenAI, it quotes a key that it refuses. */
export function mockModelServer() {
  return mockService(({ pathname }, response) => {
    const fail = (status: number, message: string) => {
      response.statusCode = status;
      return { error: { message } };
    };
    const { authorization } = response.req.headers;
    if (!pathname.startsWith("/v1/")) return fail(404, "404 page not found");
    if (authorization !== `Bearer ${MODEL_KEY}`) return fail(401, `Incorrect API key provided: ${authorization}`);
    if (pathname === "/v1/models") return { data: ["talker", "planner", "text-embedding"].map((id) => ({ id })) };
    response.req.toArray().then((chunks) => {
      const { model } = JSON.parse(Buffer.concat(chunks).toString());
      if (model !== "planner" && model !== "talker") {
        return response.end(JSON.stringify(fail(404, `model "${model}" not found, try pulling it first`)));
      }
      const call = { index: 0, id: "1", function: { name: "confirm", arguments: '{"word":"ready"}' } };
      const delta = model === "planner" ? { tool_calls: [call] } : { content: "Ready!" };
      const chunk = JSON.stringify({ choices: [{ delta, finish_reason: "stop" }] });
      return response.setHeader("content-type", "text/event-stream").end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
    });
  });
}

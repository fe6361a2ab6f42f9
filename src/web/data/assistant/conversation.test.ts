import { beforeEach, expect, test, vi } from "vitest";
import { message } from "../../../trip/message.ts";

const storage = new Map();
vi.stubGlobal("addEventListener", () => undefined);
const { openConversation } = await import("./conversation.ts");

beforeEach(() => {
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  });
});

/** A conversation whose request is running until the test settles it. */
function asking(key: string, text: string) {
  const conversation = openConversation(key);
  const request = { answer: (_) => {}, fail: (_) => {}, progress: (_) => {} };
  conversation.type(text);
  const sent = conversation.send(
    (_text, _earlier, { signal, onProgress }) =>
      new Promise((answer, fail) => {
        Object.assign(request, { answer, fail, progress: onProgress });
        signal.addEventListener("abort", fail);
      }),
  );
  return { conversation, sent, ...request };
}

test("an answer and the next request outlast a reload", async () => {
  const { conversation, sent, answer, progress } = asking("answered", "Slower");
  progress(message("ask.starting"));
  progress(message("ask.starting"));
  expect(conversation.get().running?.steps).toHaveLength(1);
  conversation.type("And lunch");
  answer({ reply: "Done" });
  await sent;
  expect(openConversation("answered").get()).toMatchObject({
    turns: [{ text: "Slower", reply: "Done" }],
    typed: "And lunch",
  });
});

test("a failure, Stop and a reload each put the request back, before what was typed since", async () => {
  const [failed, stopped, reloaded] = ["failed", "stopped", "reloaded"].map((key) => asking(key, "Slower"));
  for (const { conversation } of [failed, stopped, reloaded]) conversation.type("And lunch");
  failed.fail("busy");
  stopped.conversation.stop();
  await Promise.all([failed.sent, stopped.sent]);
  const kept = { turns: [], typed: "Slower\nAnd lunch" };
  expect(failed.conversation.get()).toMatchObject({ ...kept, error: "busy" });
  expect(stopped.conversation.get()).toMatchObject({ ...kept, error: undefined, isStopped: true });
  expect(openConversation("reloaded").get()).toMatchObject({ ...kept, error: { reason: { code: "ask.interrupted" } } });
});

test("typing in one tab keeps the turns of another", async () => {
  const other = openConversation("tabs");
  const { sent, answer } = asking("tabs", "Slower");
  answer({ reply: "Done" });
  await sent;
  other.type("And lunch");
  expect(openConversation("tabs").get().turns).toHaveLength(1);
});

test("a suggested request joins what was typed, once", () => {
  const conversation = openConversation("suggested");
  conversation.type("No museums");
  conversation.suggest("Plan Monday");
  conversation.suggest("Plan Monday");
  expect(conversation.get().typed).toBe("No museums\nPlan Monday");
});

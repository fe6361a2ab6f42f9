import { expect, test } from "vitest";
import { failureOf, failureOfReply } from "./failures.ts";

test.each([
  [400, "API key not valid. Please pass a valid API key.", "key"],
  [401, "invalid x-api-key", "key"],
  [429, "insufficient_quota", "credit"],
  [400, "Your credit balance is too low to access the Anthropic API.", "credit"],
  [429, "Too many requests", "busy"],
  [529, "Overloaded", "busy"],
  [400, "registry.ollama.ai/library/gemma:2b does not support tools", "no-tools"],
  [404, "No endpoints found that support tool use.", "no-tools"],
  [400, "Function calling is not enabled for models/gemma-3", "no-tools"],
  [404, "model: claude-missing", "unknown-model"],
  [404, "The model `gpt-missing` does not exist or you do not have access to it.", "unknown-model"],
  [404, "models/missing is not found for API version v1beta", "unknown-model"],
  [400, "This model's maximum context length is 8192 tokens.", "too-long"],
  [404, "404 page not found", "address"],
  [500, "Internal error", "provider-error"],
])("a %i that says %j means %s", (status, message, cause) => {
  expect(failureOfReply(status, JSON.stringify({ error: { message } })).reason.code).toBe(`error.assistant-${cause}`);
});

test("an error in the middle of a stream is explained too, and is not kept as a cause that would be logged", () => {
  expect(failureOf({ type: "overloaded_error" }).reason.code).toBe("error.assistant-busy");
  const broken = failureOf(new TypeError("terminated"));
  expect([broken.reason.code, broken.cause]).toEqual(["error.assistant-broken-reply", undefined]);
});

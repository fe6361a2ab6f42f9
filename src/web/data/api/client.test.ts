import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../../trip/limits.ts";
import { send } from "./client.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("the largest ticket has time to go up a line of 128 kbit/s, and a question is given up after a minute", async () => {
  vi.stubGlobal("document", { documentElement: { lang: "en" } });
  vi.stubGlobal("fetch", async () => new Response());
  const timeout = vi.spyOn(AbortSignal, "timeout");
  await send("GET", "/api/trips");
  await send("PUT", "/api/trips/a/attachments/ticket-01", new Blob([new Uint8Array(LIMITS.attachmentBytes)]));
  const [question, upload] = timeout.mock.calls.flat();
  expect(question).toBe(60_000);
  expect(upload).toBeGreaterThan((LIMITS.attachmentBytes * 8) / 128);
});

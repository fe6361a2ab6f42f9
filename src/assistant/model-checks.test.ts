import { expect, test } from "vitest";
import { mockModel, PROVIDERS } from "../../test/mock-model.ts";
import { testModel } from "./model-checks.ts";

const { signal } = new AbortController();
const CALL = { tool: "confirm", input: { word: "ready" } };

test.each(PROVIDERS)("a model of %s passes the test only by calling the tool", async (provider) => {
  const failures = [{ text: "Ready!" }, { status: 400 }, { status: 401 }, { status: 429 }] as const;
  const { settings } = await mockModel([CALL, ...failures], provider);
  await testModel(settings, signal);
  for (const cause of ["no-tools", "no-tools", "key", "busy"]) {
    await expect(testModel(settings, signal)).rejects.toThrow(`error.assistant-${cause}`);
  }
});

test("OpenAI is asked to store nothing, and to leave optional arguments optional", async () => {
  const { settings, requests } = await mockModel([CALL], "openai");
  await testModel(settings, signal);
  expect(requests).toMatchObject([{ path: "/v1/responses", body: { store: false, tools: [{ strict: false }] } }]);
});

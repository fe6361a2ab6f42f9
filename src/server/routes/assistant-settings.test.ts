import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MODEL_KEY, mockModelServer } from "../../../test/mock-model-setup.ts";
import { mockService } from "../../../test/mock-service.ts";
import { assistantEnvironmentFrom } from "../../providers/assistant-settings.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { assistantSettingsOf, saveAssistantSettings, spendAssistantUse } from "../../service/assistant/settings.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { ownedSite, refused } from "../accounts/testing.ts";

const [SETTINGS, MODELS, TEST] = ["/api/assistant/settings", "/api/assistant/models", "/api/assistant/test"];
const refusal = (code: string) => ({ reason: { code: `error.${code}` } });

async function setUp() {
  const [site, mock] = [await ownedSite(), await mockModelServer()];
  const server = { provider: "openai-compatible", url: `${mock.url}/v1` } as const;
  const settings = { ...server, model: "planner", key: MODEL_KEY };
  await site.owner.ok("PUT", SETTINGS, settings);
  return { ...site, site, mock, server, settings };
}

describe("the saved key", () => {
  test("lists and tests models, is shown to nobody, and can be erased", async () => {
    const { site, owner, context, server, settings } = await setUp();
    expect(await owner.ok("POST", MODELS, server)).toEqual({ models: ["talker", "planner"] });
    await owner.ok("POST", TEST, { ...server, model: "planner" });
    await owner.ok("PUT", SETTINGS, { ...server, model: "talker" });
    expect(await assistantSettingsOf(context)).toEqual({ ...settings, model: "talker" });

    const status = { configured: true, provider: server.provider, model: "talker", dailyLimit: 20 };
    const setup = { fromEnvironment: false, offline: false, url: server.url, hasKey: true };
    expect(await owner.ok("GET", SETTINGS)).toEqual({ ...status, maySetUp: true, setup });
    const guest = await site.join(await site.invite("editor"), "guest");
    expect(await guest.ok("GET", SETTINGS)).toEqual({ ...status, maySetUp: false });

    await owner.ok("DELETE", SETTINGS);
    expect(await context.store.assistant.read()).toEqual({});
  });

  test("is not sent to a changed address or provider", async () => {
    const { owner, context, mock, server, settings } = await setUp();
    const other = await mockModelServer();
    for (const change of [{ url: `${other.url}/v1` }, { url: `${server.url}/other` }, { provider: "openai" }]) {
      const changed = { ...server, ...change };
      for (const reply of [
        await owner.send("POST", MODELS, changed),
        await owner.send("POST", TEST, { ...changed, model: "planner" }),
        await owner.send("PUT", SETTINGS, { ...changed, model: "planner" }),
      ]) {
        expect(reply).toMatchObject(refused(422, "assistant-key-again"));
      }
    }
    expect([mock.requests, other.requests]).toEqual([[], []]);
    expect(await assistantSettingsOf(context)).toEqual(settings);
    await owner.ok("PUT", SETTINGS, { ...settings, url: other.url, key: "" });
    expect((await assistantSettingsOf(context))?.key).toBeUndefined();
  });
});

test.each([
  [{ key: "sk-wrong" }, "assistant-key"],
  [{ key: "sk-two\nlines" }, "assistant-invalid-key"],
  [{ url: "sk-in-the-wrong-field" }, "assistant-invalid-address"],
  [{ model: "missing" }, "assistant-unknown-model"],
  [{ model: "talker" }, "assistant-no-tools"],
])("a test with %o says why it failed, without quoting the key", async (change, code) => {
  const { owner, settings } = await setUp();
  const reply = await owner.send("POST", TEST, { ...settings, ...change });
  expect(reply).toMatchObject(refused(422, code));
  expect(reply.text).not.toContain("sk-");
});

test("a key is not saved for a public address without HTTPS", async () => {
  const { owner, settings } = await setUp();
  const reply = await owner.send("PUT", SETTINGS, { ...settings, url: "http://models.example/v1" });
  expect(reply).toMatchObject(refused(422, "assistant-unencrypted"));
  await owner.ok("PUT", SETTINGS, { ...settings, url: "http://ollama:11434/v1" });
});

describe.each([
  [
    "openai-compatible",
    "authorization",
    {
      data: [
        { id: "old", created: 1 },
        { id: "new", created: 2 },
      ],
    },
  ],
  ["openai", "authorization", { data: [{ id: "new" }, { id: "old" }, { id: "whisper-1" }] }],
  ["anthropic", "x-api-key", { data: [{ id: "new" }, { id: "old" }] }],
  [
    "google",
    "x-goog-api-key",
    {
      models: ["new", "old"].map((name) => ({
        name: `models/${name}`,
        supportedGenerationMethods: ["generateContent"],
      })),
    },
  ],
])("with %s", (provider, header, list) => {
  async function codesAt(url: string, key = MODEL_KEY) {
    const { owner } = await ownedSite();
    const replies = [
      await owner.send("POST", MODELS, { provider, url, key }),
      await owner.send("POST", TEST, { provider, url, key, model: "a" }),
    ];
    return replies.map(({ body }) => body.error?.code ?? body.models);
  }

  test("the key goes in its header, and never one from the library's own variables", async () => {
    const mock = await mockService(() => list);
    expect((await codesAt(mock.url))[0]).toEqual(["new", "old"]);
    expect(mock.requests.map(({ headers }) => String(headers[header]).endsWith(MODEL_KEY))).toEqual([true, true]);

    for (const name of ["OPENAI", "ANTHROPIC", "GOOGLE_GENERATIVE_AI"]) vi.stubEnv(`${name}_API_KEY`, "sk-elsewhere");
    onTestFinished(() => void vi.unstubAllEnvs());
    await codesAt(mock.url, "");
    expect(mock.requests).toHaveLength(4);
    expect(JSON.stringify(mock.requests)).not.toContain("sk-elsewhere");
  });

  test("a redirect is not followed, and a web page or a dead server is a wrong address", async () => {
    const other = await mockService(() => list);
    const moved = await mockService((_, response) => void response.writeHead(307, { location: other.url }).end());
    const page = await mockService(
      (_, response) => void response.setHeader("content-type", "text/html").end("<p>Home"),
    );
    const dead = await mockService((_, response) => void response.destroy());
    expect(await codesAt(moved.url)).toEqual(["assistant-address", "assistant-address"]);
    expect(other.requests).toEqual([]);
    expect(await codesAt(page.url)).toEqual(["assistant-address", "assistant-address"]);
    expect(await codesAt(dead.url)).toEqual(["assistant-unreachable", "assistant-unreachable"]);
  });
});

test("the environment replaces what is saved, and offline leaves only a loopback address on", async () => {
  const { owner, context, settings } = await setUp();
  const under = (environment: Record<string, string>) => {
    context.providers.assistant = assistantEnvironmentFrom(environment);
    return assistantSettingsOf(context);
  };
  expect(await under({ WENDBOOK_OFFLINE: "1" })).toEqual(settings);
  expect(await owner.send("PUT", SETTINGS, { provider: "openai", model: "a", key: "sk-a" })).toMatchObject(
    refused(422, "assistant-offline"),
  );
  const hosted = { WENDBOOK_ASSISTANT_PROVIDER: "anthropic", WENDBOOK_ASSISTANT_MODEL: "a" };
  expect(await under(hosted)).toEqual({ provider: "anthropic", url: "https://api.anthropic.com/v1", model: "a" });
  expect(await owner.send("PUT", SETTINGS, settings)).toMatchObject(refused(409, "assistant-from-environment"));
  expect(await under({ ...hosted, WENDBOOK_OFFLINE: "1" })).toBeUndefined();
  expect(await under({ WENDBOOK_ASSISTANT_URL: "off" })).toBeUndefined();

  expect(() => under({ WENDBOOK_ASSISTANT_PROVIDER: "other" })).toThrow("error.assistant-provider");
  expect(() => under({ WENDBOOK_ASSISTANT_MODEL: "a" })).toThrow("error.service-address");
  expect(() => under({ WENDBOOK_ASSISTANT_URL: settings.url })).toThrow("error.assistant-model-variable");
});

test("everyone but the owner shares a daily limit, and the owner's agent can neither ask nor set up", async () => {
  const { owner, context, wait, settings } = await setUp();
  const spend = (id: string) => spendAssistantUse(context, { id, kind: "person" });
  const limit = (dailyLimit: number) => owner.ok("PUT", "/api/assistant/limit", { dailyLimit });
  await limit(2);
  const tries = await Promise.allSettled(["a", "b", "c", "a"].map(spend));
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(2);
  await limit(3);
  await spend("c");
  await expect(spend("d")).rejects.toMatchObject(refusal("assistant-daily-limit"));
  await limit(0);
  await expect(spend("a")).rejects.toMatchObject(refusal("assistant-owner-only"));
  await spend(LOCAL_OWNER.id);
  await limit(1);
  wait(DAY_MS);
  await spend("d");
  expect(await assistantSettingsOf(context)).toEqual(settings);

  const agent = { ...LOCAL_OWNER, kind: "agent" } as const;
  await expect(spendAssistantUse(context, agent)).rejects.toMatchObject(refusal("forbidden"));
  await expect(saveAssistantSettings(context, agent, settings)).rejects.toMatchObject(refusal("forbidden"));
});

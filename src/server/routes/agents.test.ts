import { readFileSync } from "node:fs";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Ajv2020 } from "ajv/dist/2020.js";
import withFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { connectAgent } from "../../../test/agent.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { checkDocument } from "../../service/imports/documents.ts";
import { emptyContext, importInto, reviewOf } from "../../service/testing.ts";
import { createApp } from "../app.ts";

const bytesOf = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const jsonOf = (path: string) => JSON.parse(String(bytesOf(path)));
const examplesIn = (path: string) => [...String(bytesOf(path)).matchAll(/```json\n(.*?)```/gs)].map(([, json]) => json);
const GUIDE = "handoff/chatgpt-trip-export.md";
const TRIP = "/api/trips/kyoto-to-kamiyama";

async function serve() {
  const context = await emptyContext();
  await importInto(context, jsonOf("examples/kyoto-to-kamiyama.wendbook"));
  const appFor = (actor = LOCAL_OWNER) => createApp(context, { actor, log: console.error });
  const app = appFor();
  const get = async (path: string, actor?) => (await appFor(actor).request(path)).json();
  const save = (profile: unknown, actor?) => {
    const headers = { "content-type": "application/json" };
    return appFor(actor).request("/api/profile", { method: "PUT", headers, body: JSON.stringify(profile) });
  };
  const faultsOf = async (format: string, document: unknown) => {
    const validate = withFormats(new Ajv2020({ allowUnionTypes: true })).compile(await get(`/schemas/${format}.json`));
    return validate(document) ? [] : validate.errors;
  };
  return { context, app, get, save, faultsOf };
}

describe("the profile", () => {
  const PROFILE = { interests: ["Small railways"], language: "日本語", slowFirstNight: true };

  test("is replaced whole, without its blanks, and one that is too long changes nothing", async () => {
    const { get, save } = await serve();
    expect(await get("/api/profile")).toEqual({});
    await save({ tone: "Brisk" });
    await save({ ...PROFILE, interests: [" ", "Small railways"], pace: "" });
    expect((await save({ about: "x".repeat(5_001) })).status).toBe(400);
    expect(await get("/api/profile")).toEqual(PROFILE);
  });

  test("is its owner's alone, and their agent may only read it", async () => {
    const { get, save } = await serve();
    const agent = { ...LOCAL_OWNER, kind: "agent" };
    await save(PROFILE);
    expect(await get("/api/profile", { id: "stranger", kind: "person" })).toEqual({});
    expect((await save({}, agent)).status).toBe(403);
    expect(await get("/api/profile", agent)).toEqual(PROFILE);
  });

  test("goes to agents, by handoff and over MCP, and into no trip's file", async () => {
    const { app, get, save } = await serve();
    await save(PROFILE);
    expect((await get(`${TRIP}/export?format=handoff`)).planningContext.profile).toEqual(PROFILE);
    expect(JSON.stringify(await get(`${TRIP}/export?format=wendbook`))).not.toContain("Small railways");
    const fetch = async (url: string | URL, init?: RequestInit) => app.request(String(url), init);
    const agent = await connectAgent(new StreamableHTTPClientTransport(new URL("http://localhost/mcp"), { fetch }));
    expect(await agent.call("read_outline", { trip: "kyoto-to-kamiyama" })).toContain("Small railways");
  });
});

describe("the guides", () => {
  test("the one for a new trip is served byte for byte", async () => {
    const response = await (await serve()).app.request(`/${GUIDE}`);
    expect(response.headers.get("content-type")).toBe("text/markdown; charset=utf-8");
    expect(Buffer.from(await response.arrayBuffer()).equals(bytesOf(GUIDE))).toBe(true);
  });

  test.each([
    [GUIDE, ["travelpages"]],
    ["skills/wendbook/SKILL.md", ["wendbook-proposal", "tpnote-changes"]],
  ])("every example in %s fits its schema, and is read without a warning", async (path, formats) => {
    const { context, faultsOf } = await serve();
    const found = [];
    for (const text of examplesIn(path)) {
      const { format, warnings, changes } = await reviewOf(context, JSON.parse(text), { timeZone: "Europe/Lisbon" });
      found.push(format);
      expect([warnings, await faultsOf(format, JSON.parse(text))]).toEqual([[], []]);
      expect(new Set(changes.map(({ selected }) => selected))).toEqual(new Set([true]));
    }
    expect(found).toEqual(formats);
  });

  test("the example of a new trip has days that work", async () => {
    const request = { text: examplesIn(GUIDE)[0], timeZone: "Europe/Lisbon" };
    expect((await checkDocument(await emptyContext(), LOCAL_OWNER, request)).findings).toEqual([]);
  });
});

describe("the schemas", () => {
  test("each takes what Wendbook writes or ships in its format, and not an empty object", async () => {
    const { get, faultsOf } = await serve();
    const { trip, draft } = await get(`${TRIP}/export?format=handoff`);
    const unwritten = {
      result: { schemaVersion: "travelpages-agent-result-v1", trip, draft },
      recommendations: JSON.parse(examplesIn("src/formats/recommendations/guide.md")[0]),
      "tpnote-changes": jsonOf("examples/make-thursday-work.tpnotechanges"),
      "wendbook-proposal": JSON.parse(examplesIn("skills/wendbook/SKILL.md")[0]),
    };
    const formats = Object.keys(await get("/schemas"));
    expect(formats).toEqual(
      expect.arrayContaining(["wendbook", "travelpages", "draft", "handoff", "result", "tpnote"]),
    );
    for (const format of formats) {
      const document = unwritten[format] ?? (await get(`${TRIP}/export?format=${format}`));
      expect(await faultsOf(format, document), format).toEqual([]);
      expect(await faultsOf(format, {}), format).not.toEqual([]);
    }
  });

  test("a change set's knows each entity's fields, and an unknown format has none", async () => {
    const { app, faultsOf } = await serve();
    const set = jsonOf("examples/make-thursday-work.tpnotechanges");
    expect(await faultsOf("tpnote-changes", { ...set, changes: [{ ...set.changes[0], field: "body" }] })).not.toEqual(
      [],
    );
    expect((await app.request("/schemas/constructor.json")).status).toBe(404);
  });
});

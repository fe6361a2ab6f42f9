import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LOCAL_OWNER } from "../service/accounts/access.ts";
import { createContext } from "../service/context.ts";
import { editTrip } from "../service/revisions/edits.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../service/testing.ts";
import { type AppOptions, createApp } from "./app.ts";
import { ROUTES as ALL_ROUTES } from "./routes/routes.ts";

const ROUTES = ALL_ROUTES.filter(({ needsAccounts }) => !needsAccounts);
const TRIP = "/api/trips/kyoto";
const JSON_TYPE = { "content-type": "application/json" };

async function serve(options: Partial<AppOptions> = {}) {
  const context = await contextWithTrip();
  const log = vi.fn();
  const app = createApp(context, { log, ...options });
  const send = async (method: string, path: string, body?: unknown, headers = {}) => {
    const init = { method, body: JSON.stringify(body), headers: { ...JSON_TYPE, ...headers } };
    const response = await app.request(path, init);
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  };
  const get = (path: string, headers = {}) => send("GET", path, undefined, headers);
  const edit = (request: unknown) => send("POST", `${TRIP}/edits`, request);
  return { context, log, app, send, get, edit };
}

const addressOf = (path: string) => `${path.replace("{slug}", "kyoto").replace("{n}", "1")}?format=wendbook`;
const refused = (status: number, code: string) => ({ status, body: { error: { code } } });

describe("trips", () => {
  test("are made, copied, binned, recovered and purged", async () => {
    const { send, get } = await serve();
    const made = await send("POST", "/api/trips", { title: "台南", zone: "Asia/Taipei" });
    expect(made).toMatchObject({ status: 201, body: { slug: "tainan", title: "台南" } });
    expect(await send("POST", `${TRIP}/duplicate`, { title: "Kyoto" })).toMatchObject({ body: { slug: "kyoto-2" } });
    expect(await send("POST", `${TRIP}/purge`)).toMatchObject(refused(409, "not-in-bin"));
    expect((await send("DELETE", TRIP)).status).toBe(204);
    expect(await get(TRIP)).toMatchObject(refused(404, "trip-in-bin"));
    expect(await send("POST", `${TRIP}/recover`)).toMatchObject({ status: 200, body: { slug: "kyoto" } });
    await send("DELETE", TRIP);
    expect((await send("POST", `${TRIP}/purge`)).status).toBe(204);
    expect(await get(TRIP)).toMatchObject(refused(404, "no-such-trip"));
  });

  test("are read whole, as of a revision, or by catching up, in the shapes that are described", async () => {
    const { get, edit, send } = await serve();
    await get(TRIP);
    await edit(requestFor(addStop("a")));
    expect((await get(TRIP)).body).toMatchObject({ revision: 2, trip: { plan: { stops: [{ id: "a" }] } } });
    expect((await get(`${TRIP}/revisions/1/trip`)).body.trip.plan.stops).toBeUndefined();
    expect((await get(`${TRIP}/revisions?after=1`)).body.revisions).toMatchObject([{ number: 2 }]);
    expect(await get(`${TRIP}/revisions/3/trip`)).toMatchObject(refused(404, "no-such-revision"));
    expect(await get(`${TRIP}/revisions?after=-1`)).toMatchObject(refused(400, "bad-request"));
    expect((await send("POST", `${TRIP}/restore`, { requestId: "r", revision: 1 })).body.newest).toBe(3);
    expect((await get(`${TRIP}/history?limit=1`)).body).toMatchObject({ entries: [{ number: 3 }], next: 3 });
    for (const { path, reply } of ROUTES.filter(({ method, reply }) => method === "get" && reply)) {
      expect(reply?.safeParse((await get(addressOf(path))).body).error, path).toBeUndefined();
    }
  });

  test("are compressed for a client that takes it", async () => {
    const { app, get, edit } = await serve();
    await edit(requestFor(addStop("a", { details: "long ".repeat(2_000) })));
    const { body, headers } = await app.request(TRIP, { headers: { "accept-encoding": "gzip, br" } });
    expect(headers.get("content-encoding")).toBe("gzip");
    const unpacked = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
    expect(unpacked).toEqual((await get(TRIP, { "accept-encoding": "gzip;q=0" })).body);
  });
});

describe("edits", () => {
  test("to different fields merge, and to the same one get 409 with both values", async () => {
    const { edit } = await serve();
    await edit(requestFor(addStop("a")));
    await edit(requestFor(setStop("a", { title: "Theirs" }, { title: "a" })));
    expect((await edit(requestFor(setStop("a", { duration: 5 }, { duration: 60 })))).body.newest).toBe(4);
    const clash = await edit(requestFor(setStop("a", { title: "Mine" }, { title: "a" })));
    expect(clash).toMatchObject(refused(409, "conflict"));
    expect(clash.body.conflicts).toMatchObject([{ id: "a", field: "title", mine: "Mine", theirs: "Theirs" }]);
  });

  test("to what is booked get 409 until their impact is confirmed", async () => {
    const { edit } = await serve();
    await edit(requestFor(addStop("a", { booked: true })));
    const request = requestFor({ op: "move", ids: ["a"], dayId: "day-2", position: "end" });
    const asked = await edit(request);
    expect(asked).toMatchObject(refused(409, "unconfirmed"));
    expect((await edit({ ...request, confirmed: [asked.body.impact[0].key] })).body.newest).toBe(3);
  });

  test.each([
    ["an unknown operation", requestFor({ op: "explode" } as never), 400],
    ["a request id with a control character", { ...requestFor(), requestId: "a\0" }, 400],
    ["a newer version", { ...requestFor(), version: 99 }, 422],
    ["undoing the first revision", { ...requestFor(), undoes: 1 }, 422],
    ["a day that is gone", requestFor(addStop("a", { dayId: "day-9" })), 422],
    ["text for a number", requestFor(addStop("a", { duration: "long" as never })), 422],
    ["a day without a date", requestFor({ op: "set", table: "days", id: "day-1", values: { date: null } }), 422],
  ])("with %s are refused", async (_what, request, status) => {
    const { edit, get } = await serve();
    expect(await edit(request)).toMatchObject({ status, body: { error: { message: expect.any(String) } } });
    expect((await get(TRIP)).body.revision).toBe(1);
  });

  test("that are not JSON, too deep or too large are refused", async () => {
    const { app } = await serve();
    const post = async (body: BodyInit, headers: HeadersInit = JSON_TYPE) =>
      (await app.request(`${TRIP}/edits`, { method: "POST", body, headers, duplex: "half" } as RequestInit)).status;
    const deep = JSON.stringify(requestFor(setStop("a", { title: "b" }, { title: "HERE" })));
    const endless = new ReadableStream({ pull: (output) => output.enqueue(new Uint8Array(2 ** 20).fill(32)) });
    expect(await post("{")).toBe(400);
    expect(await post(JSON.stringify(requestFor()), { "content-type": "text/plain" })).toBe(400);
    expect(await post(deep.replace('"HERE"', "[".repeat(100_000) + "]".repeat(100_000)))).toBe(422);
    expect(await post("{}", { ...JSON_TYPE, "content-length": "99000000" })).toBe(413);
    expect(await post(endless)).toBe(413);
  });
});

describe("events", () => {
  async function listen(response: Response) {
    const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
    onTestFinished(() => reader.cancel());
    const next = async () => (await reader.read()).value;
    expect(await next()).toMatch(/^retry/);
    expect(await next()).toMatch(/^event: revision\ndata: \{"epoch":".+","revision":1\}\n\n$/);
    return next;
  }

  test("announce this server's revisions and another process's, and end with the trip", async () => {
    const { app, context, edit, send } = await serve();
    const next = await listen(await app.request(`${TRIP}/events`));
    await edit(requestFor(addStop("a")));
    expect(await next()).toContain('"revision":2');
    await editTrip(createContext(context.store), LOCAL_OWNER, "kyoto", requestFor(addStop("b")));
    expect(await next()).toContain('"revision":3');
    await send("DELETE", TRIP);
    expect([await next(), await next()]).toEqual(["event: deleted\ndata: {}\n\n", undefined]);
  });

  test("end when the server stops, and leave no timer behind however they end", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const closing = new AbortController();
    const { app } = await serve({ closing: closing.signal });
    await app.request(`${TRIP}/events`, { method: "HEAD" });
    await (await app.request(`${TRIP}/events`)).body?.cancel();
    expect(vi.getTimerCount()).toBe(0);
    const next = await listen(await app.request(`${TRIP}/events`));
    closing.abort();
    expect([await next(), vi.getTimerCount()]).toEqual([undefined, 0]);
  });
});

describe("guards", () => {
  test.each(ROUTES)("$method $path is refused to another host or site", async ({ method, path }) => {
    const { send } = await serve();
    const from = (headers: object) => send(method.toUpperCase(), addressOf(path), undefined, headers);
    for (const host of ["example.com", "127.0.0.1.example.com", "localhost.example.com:4780"]) {
      expect(await from({ host })).toMatchObject(refused(403, "foreign-host"));
    }
    for (const origin of ["https://example.com", "http://localhost:8000", "null"]) {
      expect(await from({ origin })).toMatchObject(refused(403, "foreign-origin"));
    }
  });

  test("the app's own pages get through, and another site's image does not", async () => {
    const { get } = await serve();
    for (const origin of ["http://127.0.0.1:4780", "http://localhost:4780", "http://[::1]:4780"]) {
      const headers = { origin, host: new URL(origin).host, "sec-fetch-site": "same-origin" };
      expect((await get(origin + TRIP, headers)).status).toBe(200);
    }
    expect(await get(TRIP, { "x-forwarded-for": "192.0.2.1" })).toMatchObject(refused(403, "foreign-host"));
    expect(await get(TRIP, { "sec-fetch-site": "cross-site" })).toMatchObject(refused(403, "foreign-origin"));
  });

  const BODIES: Record<string, unknown> = {
    routeDay: { day: "day-1" },
    fetchPlaceFacts: {},
    findNearby: { kind: "food", centres: [{ latitude: 1, longitude: 1 }], radius: 500 },
    duplicateTrip: { title: "Copy" },
    editTrip: requestFor(addStop("a")),
    restoreTrip: { requestId: "r", revision: 1 },
    repairTrip: { revision: 1 },
    resetTrip: { requestId: "r" },
    publishTrip: { requestId: "r" },
    unpublishTrip: { requestId: "r" },
    exportHandoff: { request: "" },
    planDays: {},
    saveDraft: { baseRevision: 1, draft: {} },
  };
  const onTrips = ROUTES.filter(({ path }) => path.includes("{slug}"));

  test.each(onTrips)("$method $path does not show a stranger that the trip exists", async ({ method, path, name }) => {
    const { send } = await serve({ actor: { id: "stranger", kind: "person" } });
    expect(await send(method.toUpperCase(), addressOf(path), BODIES[name])).toMatchObject(refused(404, "no-such-trip"));
  });

  const ONLY_READ = ["exportHandoff", "findNearby"];
  const writing = onTrips.filter(({ method, name }) => method !== "get" && !ONLY_READ.includes(name));
  test.each(writing)("$method $path is not for agents", async (route) => {
    const { send } = await serve({ actor: { ...LOCAL_OWNER, kind: "agent" } });
    const reply = await send(route.method.toUpperCase(), addressOf(route.path), BODIES[route.name]);
    expect(reply).toMatchObject(refused(403, "forbidden"));
  });
});

describe("refusals", () => {
  test("are in the language that is asked for, and a person's text stays text", async () => {
    const { get } = await serve();
    const slug = "{{slug}}<b>\r\nx: y\0";
    const reply = await get(`/api/trips/${encodeURIComponent(slug)}`, { "accept-language": "en;q=0.5, zh-TW" });
    expect(reply.body.error).toEqual({ code: "no-such-trip", message: `找不到名為「${slug}」的旅行。`, problems: [] });
    expect(reply.headers.get("content-type")).toBe("application/json");
  });

  test("keep the cause of a fault for the log", async () => {
    const { context, get, log } = await serve();
    const fault = new Error("secret path");
    vi.spyOn(context.store, "findTrip").mockRejectedValue(fault);
    const reply = await get(TRIP);
    expect(reply).toMatchObject(refused(500, "internal"));
    expect(JSON.stringify(reply.body)).not.toContain("secret");
    expect(log).toHaveBeenCalledWith(fault);
  });
});

describe("the web app", () => {
  const BUILT = ["/index.html", "/assets/app-1a2b.js", "/assets/app-1a2b.js.br", "/assets/app-1a2b.js.gz"];

  test("starts at its two addresses, under a policy that allows no inline script", async () => {
    const { app } = await serve({ files: async (path) => (BUILT.includes(path) ? Buffer.from(path) : undefined) });
    for (const path of ["/", "/planner/?trip=kyoto"]) {
      const page = await app.request(path, { headers: { "sec-fetch-site": "cross-site" } });
      expect([await page.text(), page.headers.get("cache-control")]).toEqual(["/index.html", "no-cache"]);
      expect(page.headers.get("content-security-policy")).toContain("script-src 'self';");
    }
    expect((await app.request("/planner?trip=a")).headers.get("location")).toBe("/planner/?trip=a");
    for (const [encoding, ending] of Object.entries({ "gzip, br": ".br", gzip: ".gz", "": "" })) {
      const asset = await app.request("/assets/app-1a2b.js", { headers: { "accept-encoding": encoding } });
      expect(await asset.text()).toBe(`/assets/app-1a2b.js${ending}`);
      expect(asset.headers.get("content-type")).toMatch(/^text\/javascript/);
      expect(asset.headers.get("cache-control")).toContain("immutable");
    }
  });

  test("answers a mistyped address with a page", async () => {
    const { app } = await serve({ files: async () => undefined });
    const reply = await app.request("/trips/lisbon", { headers: { "sec-fetch-dest": "document" } });
    expect([reply.status, await reply.text()]).toEqual([404, expect.stringContaining("There is no page here")]);
  });

  test("never reads outside its folder", async () => {
    const files = vi.fn(async () => undefined);
    const { app } = await serve({ files });
    for (const path of ["/assets/..%2f..%2fsecret", "/assets/..%5csecret", "/.env", "/assets/a%00.js"]) {
      expect((await app.request(path)).status).toBe(404);
    }
    expect(files).not.toHaveBeenCalled();
  });
});

test("the OpenAPI document has every route, and every reference in it resolves", async () => {
  const { body } = await (await serve()).get("/api/openapi.json");
  for (const { method, path, name } of ALL_ROUTES) expect(body.paths[path][method].operationId).toBe(name);
  const references = [...JSON.stringify(body).matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
  expect(new Set(references)).toEqual(new Set(Object.keys(body.components.schemas)));
  expect(body.paths["/api/trips/{slug}/revisions/{n}/trip"].get.parameters).toMatchObject([
    { name: "slug", in: "path" },
    { name: "n", in: "path" },
  ]);
});

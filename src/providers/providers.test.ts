import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { describe, expect, test } from "vitest";
import { mockService, motisItinerary, openMeteoDay, osrmRoute } from "../../test/mock-service.ts";
import { refusalOf } from "../../test/plans.ts";
import { frankfurter } from "./frankfurter.ts";
import { decodeLine, type Polyline, simplifyLine } from "./lines.ts";
import { motis } from "./motis.ts";
import { openMeteo } from "./open-meteo.ts";
import { osrm } from "./osrm.ts";
import { photon } from "./photon.ts";
import type { ServiceClientOptions } from "./service-client.ts";

const A = { latitude: 38.7139, longitude: -9.1335 };
const B = { latitude: 38.7069, longitude: -9.1459 };
const NOON = Date.UTC(2027, 4, 3, 12);
const FAST = { perSecond: 1000, timeoutMs: 30_000 };
const MILD = { weather_code: 80, temperature_2m_max: 21.4, temperature_2m_min: 0, wind_speed_10m_max: 12 };
const DOLLAR = { date: "2027-04-30", base: "EUR", quote: "USD", rate: 1.17 };

const walk = (url: string, options: ServiceClientOptions = FAST) => osrm({ foot: url }, options).walk;
const failing = (status: number, body: object) => (_url: URL, response: ServerResponse) =>
  void response.writeHead(status).end(JSON.stringify(body));

describe("OSRM", () => {
  test("is asked longitude first, at the address of each way of travelling", async () => {
    const { url, requests } = await mockService((asked) => osrmRoute(asked, 1130));
    const routers = osrm(
      { foot: `${url}/routed-foot`, car: `${url}/routed-car` },
      { ...FAST, contact: "ops@localhost" },
    );
    const corner = [B.latitude, A.longitude];
    const route = [Object.values(A), corner, Object.values(B)];
    expect(await routers.walk.route(A, B, NOON)).toEqual({ minutes: 19, meters: 1400, route });
    await routers.car.route(B, A, NOON);
    expect(requests.map(({ url }) => url.pathname + url.search)).toEqual([
      "/routed-foot/route/v1/driving/-9.133500,38.713900;-9.145900,38.706900?overview=full&geometries=geojson",
      "/routed-car/route/v1/driving/-9.145900,38.706900;-9.133500,38.713900?overview=full&geometries=geojson",
    ]);
    expect(requests[0].headers["user-agent"]).toMatch(/^Wendbook\/\d.*; ops@localhost\)$/);
    expect(routers.bike).toBeUndefined();
  });

  test("a real router's replies are read, with the walk to the road, and a point at sea has no route", async () => {
    const lines = readFileSync(new URL("fixtures/somes-island.jsonl", import.meta.url), "utf8").split("\n");
    const { url, requests } = await mockService((_url, response) => void response.end(lines[requests.length - 1]));
    const [onFoot, byCar, atSea] = [
      await walk(url).route(A, B, 0),
      await walk(url).route(A, B, 0),
      await walk(url).route(A, B, 0),
    ];
    expect([onFoot, byCar, atSea]).toMatchObject([{ minutes: 15, meters: 1261 }, { minutes: 10 }, null]);
    expect([onFoot.route[0], onFoot.route.at(-1)]).toEqual([
      [-41.25464, 174.86591],
      [-41.26007, 174.86415],
    ]);
  });

  test("no route is an answer, which is kept, and any other error is a refusal", async () => {
    const none = await mockService(failing(400, { code: "NoRoute", message: "Impossible route" }));
    const router = walk(none.url);
    expect([await router.route(A, B, 0), await router.route(A, B, 0), none.requests.length]).toEqual([null, null, 1]);
    const { url } = await mockService(failing(400, { code: "InvalidQuery" }));
    expect((await refusalOf(() => walk(url).route(A, B, 0))).code).toBe("error.service-refused");
  });

  test.each([-5, 1e12, "soon"])("a duration of %s is nonsense", async (duration) => {
    const { url } = await mockService((asked) => osrmRoute(asked, duration));
    expect((await refusalOf(() => walk(url).route(A, B, 0))).code).toBe("error.service-nonsense");
  });

  test("gets one request a second over all its addresses, and too long a queue is turned away", async () => {
    const { url } = await mockService((asked) => osrmRoute(asked, 60));
    const waits: number[] = [];
    const pause = async (ms: number) => void waits.push(ms / 1000);
    const routers = osrm({ foot: `${url}/a`, car: `${url}/b` }, { now: () => 0, pause, timeoutMs: 30_000 });
    const ask = (i: number) => (i % 2 ? routers.walk : routers.car).route({ ...A, latitude: i }, B, 0);
    await Promise.all(Array.from({ length: 21 }, (_, i) => ask(i)));
    expect(waits).toEqual(Array.from({ length: 20 }, (_, i) => i + 1));
    expect((await refusalOf(() => ask(21))).code).toBe("error.service-busy");
    expect(await ask(3)).toMatchObject({ minutes: 1 });
  });
});

describe("MOTIS", () => {
  test("is asked latitude first, and the earliest arrival that runs counts, with its wait", async () => {
    const tram = { mode: "HOVERCRAFT", legGeometry: { points: "_izlhA~rlgdF_{geC~ywl@", precision: 6, length: 2 } };
    const { url, requests } = await mockService((asked) => ({
      itineraries: [
        motisItinerary(asked, 40),
        motisItinerary(asked, 9, [{ mode: "BUS", cancelled: true }]),
        motisItinerary(asked, 22, [{ mode: "WALK" }, tram]),
      ],
      direct: [motisItinerary(asked, 28)],
    }));
    expect(await motis(url, FAST).route(A, B, NOON)).toEqual({
      minutes: 22,
      route: [
        [38.5, -120.2],
        [40.7, -120.95],
      ],
    });
    expect([requests[0].url.pathname, Object.fromEntries(requests[0].url.searchParams)]).toEqual([
      "/api/v6/plan",
      {
        fromPlace: "38.713900,-9.133500",
        toPlace: "38.706900,-9.145900",
        time: "2027-05-03T12:00:00.000Z",
        numItineraries: "1",
      },
    ]);
  });

  test.each<[string, (url: URL, response: ServerResponse) => unknown, unknown]>([
    ["only a walk", (asked) => ({ itineraries: [], direct: [motisItinerary(asked, 7)] }), { minutes: 7 }],
    ["nothing", () => ({ itineraries: [], direct: [] }), null],
    ["only next week's", (asked) => ({ itineraries: [motisItinerary(asked, 9000)], direct: [] }), null],
    ["a date past its timetables", failing(422, { error: "outside the timetable" }), null],
  ])("that offers %s", async (_what, answer, journey) => {
    expect(await motis((await mockService(answer)).url, FAST).route(A, B, NOON)).toEqual(journey);
  });
});

test("a broken line is no line, and a long one keeps its ends and its corners", () => {
  expect([decodeLine("_izlhA", 6), decodeLine("<p>", 6), decodeLine("_izlhA~rlgdF", 5)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const corner = Array.from({ length: 2001 }, (_, i): Polyline[0] => [
    Math.min(i, 1000) / 1e4,
    Math.max(0, i - 1000) / 1e4,
  ]);
  expect(simplifyLine(corner)).toEqual([
    [0, 0],
    [0.1, 0],
    [0.1, 0.1],
  ]);
  const winding = simplifyLine(Array.from({ length: 5000 }, (_, i): Polyline[0] => [Math.sin(i / 3) / 100, i / 1000]));
  expect([winding.length, winding[0], winding.at(-1)?.[1]]).toEqual([300, [0, 0], 4.999]);
});

test("Open-Meteo is told a rough position and one date, and may lack any value", async () => {
  const { url, requests } = await mockService((asked) => openMeteoDay(asked, requests.length > 1 ? {} : MILD));
  const { forecast } = openMeteo(url, FAST);
  expect(await forecast(A, "2027-05-03")).toEqual({ sky: "showers", high: 21.4, low: 0, wind: 12 });
  expect(await forecast(A, "2027-05-04")).toBeNull();
  expect([requests[0].url.pathname, Object.fromEntries(requests[0].url.searchParams)]).toMatchObject([
    "/v1/forecast",
    { latitude: "38.71", longitude: "-9.13", timezone: "auto", start_date: "2027-05-03", end_date: "2027-05-03" },
  ]);
});

test("Frankfurter's rates keep their own dates, and a date without any has none", async () => {
  const { url, requests } = await mockService(() => [DOLLAR, { ...DOLLAR, quote: "GBP" }]);
  expect(await frankfurter(url, FAST).rates("EUR", ["USD", "JPY"], "2027-05-02")).toEqual([DOLLAR]);
  expect(requests[0].url.href).toBe(`${url}/v2/rates?base=EUR&quotes=JPY%2CUSD&date=2027-05-02`);
  const empty = await mockService(failing(404, { message: "not found" }));
  expect(await frankfurter(empty.url, FAST).rates("EUR", ["USD"], "1901-01-01")).toEqual([]);
});

describe.each<[string, (url: string, options: ServiceClientOptions) => unknown]>([
  ["OSRM", (url, options) => walk(url, options).route(A, B, NOON)],
  ["MOTIS", (url, options) => motis(url, options).route(A, B, NOON)],
  ["Open-Meteo", (url, options) => openMeteo(url, options).forecast(A, "2027-05-03")],
  ["Frankfurter", (url, options) => frankfurter(url, options).rates("EUR", ["USD"])],
  ["Photon", (url, options) => photon(url, options).search({ text: "x", language: "en", isBatch: true })],
])("%s", (name, ask) => {
  test.each<[string, (url: URL, response: ServerResponse) => unknown, string]>([
    ["hangs", () => undefined, "did not answer."],
    [
      "is over its quota",
      failing(429, { error: true, reason: "Too many" }),
      "is turning requests away. Try again in 1 min.",
    ],
    ["breaks", failing(500, { error: "Oops", message: "Oops" }), "is turning requests away. Try again later."],
    ["sends a page", (_url, response) => void response.end("<h1>Wi-Fi</h1>"), "gave an answer that could not be read."],
    ["sends other JSON", () => ({ code: "Ok", routes: [], daily: {} }), "gave an answer that could not be read."],
  ])("is named when it %s", async (what, answer, said) => {
    const { url } = await mockService(answer);
    const timeoutMs = what === "hangs" ? 50 : 30_000;
    expect((await refusalOf(() => ask(url, { timeoutMs }))).message).toBe(`${name} ${said}`);
  });
});

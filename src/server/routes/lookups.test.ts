import { expect, test } from "vitest";
import { mockService, openMeteoDay, photonFeature } from "../../../test/mock-service.ts";
import { place } from "../../../test/plans.ts";
import { providersAt } from "../../providers/providers.ts";
import type { Addresses } from "../../providers/settings.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { addStop, contextWithTrip, requestFor } from "../../service/testing.ts";
import { createApp } from "../app.ts";

const SEARCH = "/api/trips/kyoto/place-search";

async function serve(addresses: Addresses) {
  const context = { ...(await contextWithTrip()), providers: providersAt(addresses) };
  const app = createApp(context, { log: console.error });
  const get = async (path: string) => {
    const response = await app.request(path);
    const policy = response.headers.get("content-security-policy")?.split("; ");
    return { status: response.status, body: await response.json(), policy };
  };
  return { context, get };
}

test("with everything off, a search finds nothing and a page may reach only this server", async () => {
  const { get } = await serve({});
  expect((await get(`${SEARCH}?q=castle`)).body).toEqual({ places: [], credit: null });
  const { body, policy } = await get("/api/services");
  expect(body).toEqual({
    placeSearch: false,
    routing: [],
    routeCredits: {},
    placeFacts: false,
    weather: false,
    exchangeRates: false,
    mapStyles: null,
  });
  expect(policy).toContain("connect-src 'self'");
});

test("a search leans towards its day, is credited, and opens only the tiles' host to the page", async () => {
  const photon = await mockService(() => ({ features: [photonFeature(35.01, 135.75, { name: "Nijō Castle" })] }));
  const tiles = await mockService(() => ({}));
  const { context, get } = await serve({ photon: photon.url, tiles: `${tiles.url}/maps` });
  const request = requestFor(
    { op: "add", table: "places", record: place("gion", { latitude: 35, longitude: 135.77 }) },
    { op: "add", table: "places", record: place("nara", { latitude: 34.68, longitude: 135.84 }) },
    addStop("a", { placeId: "gion" }),
    addStop("b", { placeId: "nara", dayId: "day-2" }),
  );
  await editTrip(context, LOCAL_OWNER, "kyoto", request);
  const { body, policy } = await get(`${SEARCH}?q=Castle&day=day-2`);
  expect(body).toMatchObject({ places: [{ name: "Nijō Castle" }], credit: { label: "© OpenStreetMap contributors" } });
  await get(`${SEARCH}?q=+castle+&day=day-2`);
  await get(`${SEARCH}?q=castle`);
  expect(photon.requests.map(({ url }) => url.searchParams.get("lat"))).toEqual(["34.68", "35.00"]);
  expect(policy).toContain(`connect-src 'self' ${tiles.url}`);
  expect((await get(`${SEARCH}?q=${"x".repeat(201)}`)).status).toBe(400);
});

test("a service that fails is a 503 that names it", async () => {
  const { url } = await mockService((_url, response) => void response.writeHead(502).end("Bad gateway"));
  const { get } = await serve({ photon: url });
  expect(await get(`${SEARCH}?q=x`)).toMatchObject({ status: 503, body: { error: { code: "service-refused" } } });
});

test("the weather is asked only for days that are soon enough and somewhere", async () => {
  const { url, requests } = await mockService((asked) =>
    openMeteoDay(asked, { temperature_2m_max: 18, temperature_2m_min: 9 }),
  );
  const { context, get } = await serve({ weather: url });
  const request = requestFor(
    { op: "add", table: "places", record: place("gion", { latitude: 35, longitude: 135.77 }) },
    { op: "add", table: "places", record: place("nara", { latitude: 34.68, longitude: 135.84 }) },
    addStop("a", { placeId: "gion" }),
    addStop("b", { placeId: "nara", duration: 240 }),
  );
  await editTrip(context, LOCAL_OWNER, "kyoto", request);
  const at = async (now: string) => {
    context.now = () => Date.parse(now);
    return (await get("/api/trips/kyoto/weather")).body.days;
  };
  // The first day is 6 April in Tokyo.
  expect([await at("2027-03-21T23:00Z"), await at("2027-04-06T15:00Z"), requests]).toEqual([[], [], []]);
  const forecast = [{ dayId: "day-1", date: "2027-04-06", place: "nara", high: 18, low: 9 }];
  expect([await at("2027-03-22T00:00Z"), await at("2027-04-06T14:00Z")]).toEqual([forecast, forecast]);
});

test("exchange rates are asked for in any letter case, and a code that is none is refused", async () => {
  const rates = [{ date: "2027-04-02", base: "EUR", quote: "JPY", rate: 171.2 }];
  const { get } = await serve({ rates: (await mockService(() => rates)).url });
  expect((await get("/api/rates?base=eur&quotes=jpy,USD")).body).toMatchObject({
    rates,
    credit: { label: "Frankfurter" },
  });
  expect((await get("/api/rates?base=euro&quotes=JPY")).status).toBe(400);
  expect((await (await serve({})).get("/api/rates?quotes=JPY")).body).toEqual({ rates: [], credit: null });
});

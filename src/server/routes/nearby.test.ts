import { expect, test } from "vitest";
import { mockService, photonFeature } from "../../../test/mock-service.ts";
import { providersAt } from "../../providers/providers.ts";
import type { Addresses } from "../../providers/settings.ts";
import { contextWithTrip } from "../../service/testing.ts";
import { createApp } from "../app.ts";

const CENTRE = { latitude: 35.011_64, longitude: 135.748_21 };
const feature = (id, name, osm_key, osm_value, north = 0) =>
  photonFeature(35.012 + north, 135.748, { name, osm_type: "N", osm_id: id, osm_key, osm_value });
const FEATURES = [
  feature(1, "Manga Museum", "tourism", "museum", 0.01),
  feature(2, "Nijō Castle", "historic", "castle", 0.001),
  feature(3, "Inoda", "amenity", "cafe"),
  feature(4, undefined, "amenity", "cafe"),
];
const article = (index, title, description, type?) => ({
  index,
  title,
  description,
  coordinates: [{ lat: 35.014, lon: 135.748, type }],
});
const ARTICLES = [
  article(4, "Shinsen-en (Kyoto)", "Garden in Kyoto, Japan"),
  article(0, "Kyoto", "Old capital", "city"),
  article(1, "Nijōjō-mae", "Metro station in Kyoto, Japan"),
  article(2, "Nijō Castle", "Castle in the city of Kyoto", "landmark"),
  { index: 3, title: "Without coordinates" },
];

/** Each version of Photon refuses the other's parameter. */
const photonWith = (parameter: string) =>
  mockService((url, response) => {
    if (url.searchParams.has(parameter)) return { features: FEATURES };
    response.statusCode = 400;
    return { message: "Unknown query parameter" };
  });

async function serve(addresses: Addresses) {
  const providers = providersAt(addresses, () => ({ perSecond: 1000 }));
  const app = createApp({ ...(await contextWithTrip()), providers }, { log: console.error });
  return async (kind: string, more = {}) => {
    const body = JSON.stringify({ kind, centres: [CENTRE], radius: 2000, ...more });
    const headers = { "content-type": "application/json" };
    const response = await app.request("/api/trips/kyoto/nearby", { method: "POST", headers, body });
    const reply = await response.json();
    return { ...reply, status: response.status, names: reply.places?.map(({ name }) => name) };
  };
}

test("notable sights come first, joined with the map's, and asking again costs no request", async () => {
  const photon = await photonWith("include");
  const wikimedia = await mockService(() => ({ query: { pages: ARTICLES } }));
  const nearby = await serve({ photon: photon.url, wikimedia: wikimedia.url });
  const { names, places, credits } = await nearby("sights");
  expect(names).toEqual(["Nijō Castle", "Shinsen-en", "Manga Museum"]);
  expect(places[0]).toMatchObject({ providerId: "N2", article: "https://en.wikipedia.org/wiki/Nij%C5%8D_Castle" });
  expect([places[1].category, credits.length]).toEqual(["garden", 2]);
  await nearby("sights", { centres: [{ ...CENTRE, latitude: 35.0118 }] });
  expect([photon.requests.length, wikimedia.requests.length]).toEqual([1, 1]);
  expect(Object.fromEntries(photon.requests[0].url.searchParams)).toMatchObject({ lat: "35.012", radius: "2" });
});

test("an older Photon is asked with osm_tag, and from then on only so", async () => {
  const photon = await photonWith("osm_tag");
  const nearby = await serve({ photon: photon.url });
  expect((await nearby("cafes")).names).toEqual(["Inoda"]);
  photon.requests.length = 0;
  await nearby("fuel");
  expect(photon.requests.map(({ url }) => url.searchParams.getAll("osm_tag"))).toEqual([
    ["amenity:fuel", "amenity:charging_station"],
  ]);
});

test("a service that limits us costs only its own results", async () => {
  const limited = await mockService((_url, response) => void response.writeHead(429).end("Slow down"));
  const wikimedia = await mockService(() => ({ query: { pages: ARTICLES } }));
  const withoutMap = await (await serve({ photon: limited.url, wikimedia: wikimedia.url }))("sights");
  expect(withoutMap).toMatchObject({
    names: ["Nijō Castle", "Shinsen-en"],
    failures: [{ params: { service: "Photon" } }],
  });
  const photon = await photonWith("include");
  const withoutWiki = await (await serve({ photon: photon.url, wikimedia: limited.url }))("sights");
  expect(withoutWiki).toMatchObject({
    names: ["Nijō Castle", "Manga Museum"],
    failures: [{ params: { service: "Wikimedia" } }],
  });
});

test("a drive lists a place once, and too many centres are refused", async () => {
  const photon = await photonWith("include");
  const nearby = await serve({ photon: photon.url });
  const centres = [0, 1, 2, 3, 4, 5].map((i) => ({ ...CENTRE, longitude: 135.7 + i / 50 }));
  expect((await nearby("cafes", { centres })).status).toBe(400);
  expect((await nearby("cafes", { centres: centres.slice(1) })).names).toEqual(["Inoda"]);
  expect(photon.requests).toHaveLength(5);
});

import type { ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { mockService, photonFeature } from "../../test/mock-service.ts";
import { refusalOf } from "../../test/plans.ts";
import { photon } from "./photon.ts";

const CAFE = photonFeature(38.6975, -9.2032, {
  name: "Pastéis de Belém",
  street: "Rua de Belém",
  housenumber: "84",
  city: "Lisbon",
  state: "Lisbon",
  country: "Portugal",
  osm_type: "N",
  osm_id: 42,
  osm_key: "amenity",
  osm_value: "fast_food",
});
const query = (text: string) => ({ text, language: "en-gb" });

test("a search names Wendbook, gives only a rough position, and reads longitude first", async () => {
  const { url, requests } = await mockService(() => ({ features: [CAFE] }));
  const near = { latitude: 38.713_912, longitude: -9.133_477 };
  expect(await photon(url).search({ ...query("a&limit=99 #1"), near })).toEqual([
    {
      name: "Pastéis de Belém",
      kind: "meal",
      category: "fast food",
      latitude: 38.6975,
      longitude: -9.2032,
      address: "Rua de Belém 84, Lisbon, Portugal",
      provider: "osm",
      providerId: "N42",
    },
  ]);
  const [{ url: asked, headers }] = requests;
  expect([asked.pathname, headers["user-agent"]]).toEqual(["/api", expect.stringMatching(/^Wendbook\/\d/)]);
  expect(Object.fromEntries(asked.searchParams)).toEqual({
    q: "a&limit=99 #1",
    limit: "8",
    lang: "en",
    lat: "38.71",
    lon: "-9.13",
  });
});

test.each(["zh-hant", "it-it", "fry", "*"])(
  "a reader of %s, which Photon lacks, gets local names",
  async (language) => {
    const { url, requests } = await mockService(() => ({ features: [] }));
    await photon(url).search({ text: "里斯本", language });
    expect(requests[0].url.searchParams.get("lang")).toBe("default");
  },
);

test("unusable and repeated results are left out, and the rest arrive", async () => {
  const house = photonFeature(51.48, 0, { street: "Park Vista", housenumber: "7", city: 5 });
  const features = [null, { properties: {} }, photonFeature(95, 0, { name: "Beyond" }), CAFE, CAFE, house];
  const { url } = await mockService(() => ({ features }));
  expect(await photon(url).search(query("x"))).toMatchObject([
    { kind: "meal" },
    { name: "Park Vista 7", longitude: 0 },
  ]);
});

test("answers are shared and kept, the least recently used and the old ones going first", async () => {
  const { url, requests } = await mockService(() => ({ features: [] }));
  let now = 0;
  const { search } = photon(url, { capacity: 2, cacheMs: 1000, perSecond: 1000, now: () => now });
  await Promise.all([search(query("a")), search(query("a"))]);
  for (const text of ["b", "a", "c", "a", "b"]) await search(query(text));
  now = 1000;
  await search(query("b"));
  expect(requests.map(({ url }) => url.searchParams.get("q"))).toEqual(["a", "b", "c", "b", "b"]);
});

test.each<[string, (response: ServerResponse) => unknown, string]>([
  ["hangs", () => undefined, "silent"],
  ["stops half way", (response) => response.write('{"features":['), "silent"],
  ["hangs up", (response) => response.destroy(), "silent"],
  ["refuses", (response) => response.writeHead(403).end('{"message":"no"}'), "refused"],
  ["redirects", (response) => response.writeHead(302, { location: "/elsewhere" }).end(), "refused"],
  ["sends a page", (response) => response.end("<h1>Sign in to the Wi-Fi</h1>"), "nonsense"],
  ["sends other JSON", (response) => response.end("[1]"), "nonsense"],
  ["sends too much", (response) => response.end(`{"features":[]${" ".repeat(3e6)}}`), "nonsense"],
])("a service that %s is reported, and asked again next time", async (what, misbehave, code) => {
  const { url, requests } = await mockService((_url, response) =>
    requests.length > 1 ? { features: [CAFE] } : void misbehave(response),
  );
  const { search } = photon(url, { timeoutMs: /hangs$|half/.test(what) ? 1000 : 30_000 });
  expect((await refusalOf(() => search(query("x")))).code).toBe(`error.service-${code}`);
  expect(await search(query("x"))).toHaveLength(1);
});

test("a service that asks for a rest gets it", async () => {
  const { url, requests } = await mockService((_url, response) =>
    requests.length > 1 ? { features: [] } : void response.writeHead(429, { "retry-after": "60" }).end(),
  );
  let now = 0;
  const { search } = photon(url, { now: () => now });
  await refusalOf(() => search(query("a")));
  now = 59_000;
  expect((await refusalOf(() => search(query("b")))).message).toBe(
    "Photon is turning requests away. Try again in 1 min.",
  );
  now = 60_000;
  expect([await search(query("b")), requests.length]).toEqual([[], 2]);
});

import { expect, test } from "vitest";
import { refusalOf } from "../../test/plans.ts";
import { providersFrom } from "./providers.ts";
import { creditsOf } from "./router.ts";
import { addressesFrom, optionsFrom, SERVICES, settingOf } from "./settings.ts";

test("each service has a usual address, which can be changed or switched off", () => {
  expect(addressesFrom({})).toEqual({
    photon: "https://photon.komoot.io",
    tiles: "https://tiles.openfreemap.org",
    foot: "https://routing.openstreetmap.de/routed-foot",
    bike: "https://routing.openstreetmap.de/routed-bike",
    car: "https://routing.openstreetmap.de/routed-car",
    weather: "https://api.open-meteo.com",
    rates: "https://api.frankfurter.dev",
    wikimedia: "https://www.wikimedia.org",
  });
  expect(
    addressesFrom({ WENDBOOK_PHOTON_URL: " http://localhost:2322/geo/ ", WENDBOOK_TILES_URL: "OFF" }),
  ).toMatchObject({
    photon: "http://localhost:2322/geo",
    tiles: undefined,
  });
});

test("one switch turns them all off, whatever else is set", () => {
  for (const WENDBOOK_OFFLINE of ["1", "true", "yes"]) {
    expect(addressesFrom({ WENDBOOK_OFFLINE, WENDBOOK_PHOTON_URL: "http://localhost:2322" })).toEqual({});
  }
  expect(addressesFrom({ WENDBOOK_OFFLINE: "0" }).photon).toBeDefined();
});

test.each(["localhost:2322", "ftp://localhost", "http://a;b", "http://localhost/?key=1", "http://me:pw@localhost"])(
  "the address %s is refused by the name of its setting",
  async (WENDBOOK_TILES_URL) => {
    expect((await refusalOf(() => addressesFrom({ WENDBOOK_TILES_URL }))).message).toMatch(/^WENDBOOK_TILES_URL must/);
  },
);

test("OSRM's one address stands for three, of which each can be set alone", () => {
  const environment = { WENDBOOK_OSRM_URL: "off", WENDBOOK_OSRM_CAR_URL: "http://localhost:5000" };
  const { foot, bike, car } = addressesFrom(environment);
  expect([foot, bike, car]).toEqual([undefined, undefined, "http://localhost:5000"]);
  expect(addressesFrom({ ...environment, WENDBOOK_OFFLINE: "1" })).toEqual({});
  expect(addressesFrom(Object.fromEntries(SERVICES.map((service) => [settingOf(service, "URL"), "off"])))).toEqual({});
});

test("limits are given in seconds, and one that is no number is refused by name", async () => {
  const environment = { WENDBOOK_OSRM_TIMEOUT: "2,5", WENDBOOK_OSRM_CACHE: "0", WENDBOOK_OSRM_RATE: "20" };
  expect(optionsFrom(environment, "osrm")).toEqual({ timeoutMs: 2500, cacheMs: 0, perSecond: 20 });
  expect(optionsFrom(environment, "motis")).toEqual({});
  expect((await refusalOf(() => optionsFrom({ WENDBOOK_RATES_RATE: "fast" }, "rates"))).message).toMatch(
    /^WENDBOOK_RATES_RATE must/,
  );
  expect((await refusalOf(() => optionsFrom({ WENDBOOK_CONTACT: "a\nb" }, "motis"))).code).toBe(
    "error.service-contact",
  );
});

test("a server of one's own can be given its own credit", async () => {
  const own = ["photon", "osrm", "motis", "weather", "rates"] as const;
  const settings = own.flatMap((service) => [
    [settingOf(service, "URL"), "http://127.0.0.1:9"],
    [settingOf(service, "CREDIT"), ` © Our ${service}  https://example.org/${service} `],
  ]);
  const { placeSearch, routers, forecaster, exchangeRates } = providersFrom(Object.fromEntries(settings));
  const { OSRM, MOTIS } = creditsOf(routers);
  expect([placeSearch?.credit, OSRM, MOTIS, forecaster?.credit, exchangeRates?.credit]).toEqual(
    own.map((service) => ({ label: `© Our ${service}`, url: `https://example.org/${service}` })),
  );
  for (const WENDBOOK_RATES_CREDIT of ["The bank", "https://example.org", "The bank javascript:0"]) {
    const { message } = await refusalOf(() => optionsFrom({ WENDBOOK_RATES_CREDIT }, "rates"));
    expect(message).toMatch(/^WENDBOOK_RATES_CREDIT must/);
  }
});

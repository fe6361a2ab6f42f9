import { expect, test } from "vitest";
import { refusalOf } from "../../test/plans.ts";
import { addressesFrom } from "./settings.ts";

test("each service has a usual address, which can be changed or switched off", () => {
  expect(addressesFrom({})).toEqual({ photon: "https://photon.komoot.io", tiles: "https://tiles.openfreemap.org" });
  expect(addressesFrom({ WENDBOOK_PHOTON_URL: " http://localhost:2322/geo/ ", WENDBOOK_TILES_URL: "OFF" })).toEqual({
    photon: "http://localhost:2322/geo",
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

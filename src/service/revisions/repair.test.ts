import { Kysely, sql } from "kysely";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { DRIVERS, isSkipped } from "../../../test/databases.ts";
import { openStore } from "../../store/sql-store.ts";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { createContext } from "../context.ts";
import { journeysForSite, listJourneys } from "../publishing/pages.ts";
import { addStop, requestFor, setStop } from "../testing.ts";
import { listTrips } from "../trips/trip-list.ts";
import { createTrip } from "../trips/trips.ts";
import { editTrip } from "./edits.ts";
import { historyOf, revisionsAfter } from "./history.ts";
import { inspectTrip, repairTrip } from "./repair.ts";
import { openTrip } from "./state.ts";

const DAMAGED = { reason: { code: "error.damaged-trip", params: { slug: "kyoto" } } };
const route = Array.from({ length: 1000 }, (_, i) => [35, 135 + i / 1000]);

const edit = (context, ...operations) => editTrip(context, me, "kyoto", requestFor(...operations));
const stopIn = async (context) => (await openTrip(context, me, "kyoto")).trip.plan.stops.get("a");
const listed = async (context) =>
  (await listTrips(context, me)).trips.map(({ title, damaged }) => (damaged ? `${title}, damaged` : title)).sort();

describe.each(Object.entries(DRIVERS))("on %s", (name, create) => {
  beforeEach(({ skip }) => skip(isSkipped(name)));

  /** Nara is sound. Kyoto's revision 2 adds a stop, 3 renames it and gives it a track, and 4 lengthens it. */
  async function twoTrips() {
    const driver = await create();
    const db = new Kysely({ dialect: driver().dialect });
    onTestFinished(() => db.destroy());
    let seconds = 0;
    const start = async () => {
      const store = await openStore(driver());
      onTestFinished(() => store.close());
      return createContext(store, { now: () => Date.UTC(2027, 0, 1, 0, 0, seconds++) });
    };
    const first = await start();
    for (const title of ["Kyoto", "Nara"]) {
      await createTrip(first, me, { title, zone: "Asia/Tokyo", startDate: "2027-04-06", endDate: "2027-04-06" });
    }
    await edit(first, addStop("a", { title: "Museum" }));
    await edit(first, setStop("a", { title: "Gallery", route }));
    await edit(first, setStop("a", { duration: 90 }));
    return { first, start, run: async (text: string) => (await sql.raw(text).execute(db)).rows };
  }

  /** Revision 5 is large enough to be followed by a snapshot. */
  async function withSnapshot() {
    const made = await twoTrips();
    const long = Array.from({ length: 70_000 }, (_, i) => [35.123456, 135 + i / 1e6]);
    await edit(made.first, setStop("a", { route: long }));
    expect(await made.run("select revision from snapshots")).toEqual([{ revision: 5 }]);
    return made;
  }

  test.each([
    ["is missing", "delete from revisions where number = 3", [4]],
    [
      "has a changed letter",
      "update revisions set json = replace(json, 'Gallery', 'Gallerz') where number = 3",
      [3, 4],
    ],
    ["has a changed header", "update revisions set version = 3 where number = 3", [3, 4]],
    ["is garbled and has no checksum", "update revisions set json = '{', checksum = null where number = 3", [3, 4]],
    ["has a garbled large value", "update blobs set bytes = substr(bytes, 2)", [3, 4]],
  ])("a trip whose revision %s is named, and goes back to the one before", async (_, damage, kept) => {
    const { start, run } = await twoTrips();
    await run(damage);
    const context = await start();
    expect(await listed(context)).toEqual(["Kyoto, damaged", "Nara"]);
    await expect(stopIn(context)).rejects.toMatchObject(DAMAGED);
    await expect(edit(context, addStop("b"))).rejects.toMatchObject(DAMAGED);
    expect(await listJourneys(context, me)).toEqual([]);
    expect((await journeysForSite(context, me)).leftOut).toEqual([{ slug: "kyoto", reason: "damaged" }]);
    expect(await inspectTrip(context, me, "kyoto")).toMatchObject({ damaged: true, newest: 4, lastSound: 2 });
    await expect(repairTrip(context, me, "kyoto", 3)).rejects.toMatchObject({ reason: { code: "error.repair-stale" } });

    const rows = await run("select number, json from revisions where number > 2 order by number");
    await repairTrip(context, me, "kyoto", 2);
    expect(await run("select number, json from damaged_revisions order by number")).toEqual(rows);
    expect(rows.map(({ number }) => number)).toEqual(kept);
    expect(await stopIn(context)).toMatchObject({ title: "Museum", duration: 60 });
    expect(await listed(context)).toEqual(["Kyoto", "Nara"]);
    expect((await historyOf(context, me, "kyoto")).entries[0].summary.code).toBe("history.repaired");
    await edit(context, setStop("a", { route }));
    expect((await stopIn(await start())).route).toEqual(route);
  });

  test("a trip with no sound revision is listed by its slug, and is left alone", async () => {
    const { start, run } = await twoTrips();
    await run("update revisions set json = '{' where trip in (select id from trips where slug = 'kyoto')");
    const context = await start();
    expect(await listed(context)).toEqual(["Nara", "kyoto, damaged"]);
    await expect(repairTrip(context, me, "kyoto", 0)).rejects.toMatchObject({
      reason: { code: "error.nothing-sound" },
    });
  });

  test("a garbled listing or snapshot is passed over", async () => {
    const { first, start, run } = await withSnapshot();
    await listed(first);
    await run("update trips set listing = '{' where slug = 'kyoto'");
    await run("update trips set listing = replace(listing, 'Nara', 'Nora')");
    await run("update snapshots set json = replace(json, 'Gallery', 'Gallerz')");
    const context = await start();
    expect(await listed(context)).toEqual(["Kyoto", "Nara"]);
    expect((await stopIn(context)).title).toBe("Gallery");
  });

  test("damage from before a snapshot costs only history", async () => {
    const { start, run } = await withSnapshot();
    await run("delete from revisions where number = 2");
    const context = await start();
    const before = await stopIn(context);
    await expect(historyOf(context, me, "kyoto")).rejects.toMatchObject(DAMAGED);
    expect(await listed(context)).toEqual(["Kyoto, damaged", "Nara"]);
    await repairTrip(await start(), me, "kyoto", 5);
    expect(await stopIn(context)).toEqual(before);
  });

  test.each([0, 1, 2, 3])("servers agree after a rollback of two revisions and %i new ones", async (count) => {
    const { first, start, run } = await twoTrips();
    const { epoch } = await openTrip(first, me, "kyoto");
    await run("delete from revisions where number > 2");
    const second = await start();
    for (let n = 0; n < count; n++) await edit(second, addStop(`new-${n}`));

    const caughtUp = await revisionsAfter(first, me, "kyoto", 1);
    expect(caughtUp.epoch).not.toBe(epoch);
    expect(caughtUp).toEqual(await revisionsAfter(second, me, "kyoto", 1));
    expect(await openTrip(first, me, "kyoto")).toEqual(await openTrip(second, me, "kyoto"));
    expect((await stopIn(first)).title).toBe("Museum");
  });
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../test/databases.ts";
import { edited, tripOf } from "../../test/plans.ts";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { createContext } from "../service/context.ts";
import { findJourney } from "../service/publishing/pages.ts";
import { publishTrip } from "../service/publishing/publishing.ts";
import { storeTrip } from "../service/revisions/commit.ts";
import { openTrip } from "../service/revisions/state.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { openStore } from "../store/sql-store.ts";
import { sqlite } from "../store/sqlite.ts";
import { create } from "../trip/edits/basic.ts";
import { openData } from "./data.ts";

test("an upgrade masks, once, what was deleted before secrets were remembered", async () => {
  const folder = tempFolder();
  const store = await openStore(sqlite(join(folder, "wendbook.db")), { migrations: MIGRATIONS.slice(0, 2) });
  const old = createContext(store);
  const booking = { id: "b", title: "Inn", confirmation: "HX48213Q" };
  const place = { id: "p", rank: 0, name: "14 Elm Street", kind: "activity" };
  const trip = edited(tripOf([[]]), [
    create("bookings", booking),
    create("places", place),
    { op: "set", table: "days", id: "d1", values: { description: "Show HX48213Q at 14 Elm Street" } },
  ]);
  const request = { slug: "old", requestId: "1", source: { kind: "create" } };
  await storeTrip(old, ME, { ...trip, id: old.newId() }, request);
  await publishTrip(old, ME, "old", { requestId: "2" });
  const { epoch, id } = await openTrip(old, ME, "old");
  const [published] = await store.revisions(id, { after: 1 });
  const gone = [
    { table: "bookings", id: "b", before: booking },
    { table: "places", id: "p", before: place },
  ];
  const patch = [...gone, ...gone.map((entry) => ({ ...entry, published: true }))];
  await store.append({ ...published, number: 3, requestId: "3", source: { kind: "edit" }, patch }, epoch);
  expect(JSON.stringify(await findJourney(old, ME, "old"))).toContain("Show HX48213Q at 14 Elm Street");
  await store.close();

  for (const _start of [1, 2]) {
    const context = await openData(folder);
    expect(JSON.stringify(await findJourney(context, ME, "old"))).toContain("Show ••• at •••");
    expect([(await openTrip(context, ME, "old")).revision, await context.store.unscannedTrips()]).toEqual([4, []]);
    await context.store.close();
  }
});

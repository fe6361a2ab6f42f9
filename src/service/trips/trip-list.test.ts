import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { DRIVERS, isSkipped } from "../../../test/databases.ts";
import { withConnection } from "../../store/connection.ts";
import { openStore } from "../../store/sql-store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { createContext } from "../context.ts";
import { editTrip } from "../revisions/edits.ts";
import { requestFor } from "../testing.ts";
import { type ListRequest, listTrips } from "./trip-list.ts";
import { createTrip, deleteTrip } from "./trips.ts";

describe.each(Object.entries(DRIVERS))("on %s", (name, create) => {
  beforeEach(({ skip }) => skip(isSkipped(name)));

  test("own and shared trips come in pages, the last changed first, and are found by their words", async () => {
    const driver = await create();
    const store = await openStore(driver());
    onTestFinished(() => store.close());
    let now = Date.UTC(2027, 0, 1);
    const context = createContext(store, { now: () => now });
    const friend: Actor = { id: "friend", kind: "person" };
    const make = (title: string, actor = me) => createTrip(context, actor, { title, zone: "UTC" });
    await withConnection(driver().dialect, (db) => {
      const person = { id: me.id, name: "", email: "", email_verified: 0, created_at: "", updated_at: "" };
      return db.insertInto("people").values(person).execute();
    });
    const titles = async (request: ListRequest, actor = me) => {
      const { trips, next } = await listTrips(context, actor, request);
      const page = trips.map(({ title }) => title);
      return next ? [page, ...(await titles({ ...request, after: next }))] : [page];
    };

    // These three share an instant, across the end of a page.
    for (const title of ["Nijō", "100% 京都", "Porto"]) await make(title);
    now += 1000;
    await store.people.setRole((await make("Shared Porto", friend)).id, me.id, "viewer");
    const hidden = await make("Hidden Porto", friend);
    const pages = await titles({ limit: 2 });
    expect([pages.length, pages[0][0]]).toEqual([2, "Shared Porto"]);
    expect(pages.flat().sort()).toEqual(["100% 京都", "Nijō", "Porto", "Shared Porto"]);
    expect(await titles({ query: "PORTO", limit: 1 })).toEqual([["Shared Porto"], ["Porto"]]);
    for (const [query, found] of Object.entries({
      nijo: ["Nijō"],
      "京 ％": ["100% 京都"],
      "_\0": [],
      ["x".repeat(200)]: [],
    })) {
      expect(await titles({ query }), query).toEqual([found]);
    }

    now += 1000;
    await editTrip(
      context,
      me,
      "nijo",
      requestFor({ op: "set", table: "info", id: "trip", values: { title: "Nara" } }),
    );
    await deleteTrip(context, me, "porto");
    expect([await titles({ query: "nara" }), await titles({ query: "nijo" })]).toEqual([[["Nara"]], [[]]]);
    expect(await titles({ limit: 2 })).toEqual([["Nara", "Shared Porto"], ["100% 京都"]]);
    expect(await listTrips(context, me, { query: "porto" })).toMatchObject({ deleted: [{ title: "Porto" }] });
    const agent: Actor = { ...friend, kind: "agent", only: hidden.id };
    expect(await titles({ limit: 1 }, agent)).toEqual([["Hidden Porto"]]);
    await deleteTrip(context, friend, hidden.slug);
    expect(await titles({}, agent)).toEqual([[]]);
  });

  test("the first of several pages names the trips that are ahead, wherever they are in the list", async () => {
    const store = await openStore((await create())());
    onTestFinished(() => store.close());
    let now = Date.UTC(2027, 0, 10);
    const context = createContext(store, { now: () => now++ });
    const make = (title: string, date?: string) =>
      createTrip(context, me, { title, zone: "UTC", startDate: date, endDate: date });
    await make("Next", "2027-02-01");
    await make("Past", "2026-12-01");
    await deleteTrip(context, me, (await make("Binned", "2027-01-20")).slug);
    await make("Undated");
    const { trips, upcoming } = await listTrips(context, me, { limit: 1 });
    expect([trips, upcoming].map((some) => some?.map(({ title }) => title))).toEqual([["Undated"], ["Next"]]);
  });
});

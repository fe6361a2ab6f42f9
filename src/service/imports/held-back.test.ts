// Single cases of what a review must not tick, and of what its rows must show. safe-default.test.ts has the law.
import { describe, expect, test } from "vitest";
import { layout, place, tripOf, words } from "../../../test/plans.ts";
import { uuidOf } from "../../formats/tpnote/uuids.ts";
import { wordsFor } from "../../messages/words.ts";
import { editionOf } from "../../trip/edition.ts";
import { toData } from "../../trip/records/data.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import { editTrip } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { emptyContext, importInto, requestFor, reviewOf, setStop } from "../testing.ts";
import { exportTrip } from "../trips/exports.ts";

const trip = tripOf(
  [[{ id: "Museum", placeId: "museum", pin: 600 }, "Lunch", { id: "Show", pin: 1140 }], ["Walk", "Baths"], ["Beach"]],
  {
    days: [{ title: "Arrival" }, { title: "Hills" }, { title: "Coast" }],
    places: [place("museum"), place("bakery", { rank: 1 })],
    bookings: [{ id: "seats", stopId: "Show", title: "Seats", confirmation: "AB-123", start: "2027-04-06T10:00:00Z" }],
  },
);

async function started({ published = false } = {}) {
  const context = await emptyContext();
  const data = toData({ ...trip, published: published ? editionOf(trip.plan) : null });
  await importInto(context, { format: "wendbook", version: 1, slug: "trip", ...data });
  const exported = async (format) =>
    JSON.parse((await exportTrip(context, ME, "trip", format, { say: words.say })).text);
  return {
    exported,
    result: async () => {
      const { trip, draft } = await exported("handoff");
      return { schemaVersion: "travelpages-agent-result-v1", trip, draft };
    },
    edit: (...operations) => editTrip(context, ME, "trip", { ...requestFor(...operations), confirmed: "all" }),
    changes: async (document) => (await reviewOf(context, document, { trip: "trip" })).changes,
    applied: async (document) => {
      await importInto(context, document, { trip: "trip" });
      return (await openTrip(context, ME, "trip")).trip;
    },
  };
}

const lines = (changes) => changes.map((c) => [c.selected ? "[x]" : "[ ]", words.say(c.summary), ...c.flags].join(" "));
const values = ({ differences }, { say } = words) =>
  differences.map(({ field, before = "", after = "" }) => `${say(field)}: ${say(before)} → ${say(after)}`);
const changeSet = (...changes) => ({ version: 2, planID: trip.id, summary: "Changes", changes });
const update = (entity, id, field, value) => {
  return { entity, entityID: uuidOf(trip, `${entity}s`, id), action: "update", field, value };
};

describe("starts unticked:", () => {
  test("a new number or time for a booking", async () => {
    const { changes } = await started();
    const set = changeSet(
      update("booking", "seats", "confirmationNumber", "ZZ-999"),
      update("booking", "seats", "startTime", "2027-04-06T11:00:00Z"),
    );
    expect((await changes(set)).map(({ selected, flags }) => [selected, ...flags])).toEqual([
      [false, "booked"],
      [false, "booked"],
    ]);
  });

  test("a fixed time or a place that a result drops", async () => {
    const { changes, result } = await started();
    const document = await result();
    Object.assign(document.draft.days[0].blocks[0], { nodeId: null, fixedTime: "" });
    expect(lines(await changes(document)).sort()).toEqual([
      "[ ] Change the fixed time of the stop Museum deletes",
      "[ ] Change the place of the stop Museum deletes",
    ]);
  });

  test("the other half of a swap of dates, which is ticked whole if nothing is booked", async () => {
    const { changes } = await started();
    const redate = (id, day) => update("day", id, "date", `2027-04-0${day}T12:00:00+09:00`);
    const [booked, free] = await changes(changeSet(redate("d1", 7), redate("d2", 6)));
    expect([booked.flags, free.flags, free.selected]).toEqual([["booked"], ["paired"], false]);
    expect(free.impact.map(words.say)).toEqual([`Goes with: ${words.say(booked.summary)}`]);
    const swap = await changes(changeSet(redate("d2", 8), redate("d3", 7)));
    expect(swap.map(({ selected }) => selected)).toEqual([true, true]);
  });

  test("what pushes a booked stop that has no fixed time", async () => {
    const { changes, result, edit } = await started();
    await edit(setStop("Baths", { booked: true }));
    const document = await result();
    document.draft.days[1].blocks[0].duration = 90;
    const [{ selected, impact }] = await changes(document);
    expect([selected, impact.map(words.say)]).toEqual([false, ["Moves the booked stop “Baths” from 10:00 to 10:30"]]);
  });

  test("a source that deletes a published day", async () => {
    const { changes, exported } = await started({ published: true });
    const source = await exported("travelpages");
    source.phases[0].days.pop();
    delete source.planning.dayPlans[3];
    const edition = (await changes(source)).find(({ id }) => id === "published");
    expect([edition.selected, edition.flags]).toEqual([false, ["deletes"]]);
    expect(values(edition)).toContain("Delete the day Thu 8 Apr (title): Coast → ");
  });
});

describe("a proposal's update", () => {
  const NOTE = "Ask for Rui at the side door. Cash only. Sit on the left for the view.";
  async function reviewed(type, id, values) {
    const { changes, edit, exported } = await started();
    const set = (table, id, values) => ({ op: "set", table, id, values });
    const room = { id: "room", title: "Double room", provider: "Hotel Ribeira" };
    await edit(
      setStop("Museum", { booked: true, details: NOTE }),
      setStop("Walk", { details: "Say AB-123 at the gate" }),
      setStop("Baths", { details: "記得帶毛巾和零錢，入口在巷子裡" }),
      set("places", "museum", { latitude: 35, longitude: 135, notes: "My note" }),
      set("days", "d1", { stay: "Hotel Ribeira", stayPlaceId: "bakery" }),
      set("days", "d2", { stay: "Hostel" }),
      { op: "add", table: "bookings", record: room },
    );
    const { baseRevision: revision } = await exported("handoff");
    const change = { action: "update", type, id, values };
    return changes({ format: "wendbook-proposal", trip: "trip", revision, changes: [change] });
  }

  test.each([
    ["place", "museum", { name: "Burger Bar" }, "Changes the place of the booked stop “Museum”"],
    ["place", "museum", { latitude: 38.7, longitude: -9.1 }, "Changes the place of the booked stop “Museum”"],
    ["place", "bakery", { name: "Airport Inn" }, "Changes the place of the booked stop “Hotel Ribeira”"],
    ["day", "d1", { stay: "Other Hotel" }, "Removes the booked stay at “Hotel Ribeira”, Tue 6 Apr to Wed 7 Apr"],
  ])("of the %s %s to %j is held back: %s", async (type, id, values, reason) => {
    const [{ selected, flags, impact }] = await reviewed(type, id, values);
    expect([selected, flags]).toEqual([false, ["booked"]]);
    expect(impact.map(words.say)).toEqual([reason]);
  });

  test.each([
    ["stop", "Museum", { details: "-" }],
    ["stop", "Museum", { details: "Cash only." }],
    ["stop", "Museum", { details: "A fine collection of modern art, housed in a pink villa among gardens." }],
    ["stop", "Museum", { title: "TBD" }],
    ["stop", "Walk", { details: "Say your number at the gate" }],
    ["stop", "Baths", { details: "帶毛巾" }],
    ["place", "museum", { notes: "N/A" }],
  ])("of the %s %s to %j is held back as an erasure", async (type, id, values) => {
    expect(await reviewed(type, id, values)).toMatchObject([{ selected: false, flags: ["deletes"] }]);
  });

  test.each([
    ["place", "museum", { address: "1 Museum Road" }],
    ["day", "d2", { stay: "Guesthouse" }],
    ["stop", "Museum", { details: `${NOTE} Closed at noon.` }],
    ["stop", "Museum", { details: "Rui is at the side door. Bring cash, and sit left." }],
    ["stop", "Walk", { details: "At the north gate, say AB-123" }],
  ])("of the %s %s to %j starts ticked", async (type, id, values) => {
    expect(await reviewed(type, id, values)).toMatchObject([{ selected: true }]);
  });
});

describe("a result whose ids do not hold", () => {
  const breakfast = { nodeId: "bakery", type: "meal", title: "Breakfast", duration: 30, fixedTime: "08:00" };

  test("is matched by content when it renumbers its blocks", async () => {
    const { changes, result, applied } = await started();
    const document = await result();
    const { blocks } = document.draft.days[0];
    blocks.unshift({ ...breakfast });
    for (const [i, id] of ["Museum", "Lunch", "Show", "fourth"].entries()) blocks[i].id = id;
    expect(lines(await changes(document))).toEqual(["[x] Add “Breakfast” to Tue 6 Apr"]);
    expect(layout(await applied(document))).toMatch(/^stop-\w+ Museum Lunch Show \| Walk Baths \| Beach$/);
    expect(await changes(document)).toEqual([]);
  });

  test("adds nothing again when every id and key is new", async () => {
    const { changes, result } = await started();
    const document = await result();
    for (const [d, day] of document.draft.days.entries()) {
      day.key = `fresh-${d}`;
      for (const [i, block] of day.blocks.entries()) block.id = `fresh-${d}-${i}`;
    }
    document.draft.days[1].blocks[0].duration = 45;
    expect(lines(await changes(document))).toEqual(["[x] Change the duration of the stop Walk"]);
  });

  test("takes no new place for a stop whose new name is held back", async () => {
    const { changes, result } = await started();
    const document = await result();
    Object.assign(document.draft.days[1].blocks[0], { title: "Bread", nodeId: "bakery" });
    expect((await changes(document)).map(({ flags }) => flags).sort()).toEqual([["paired"], ["rewords"]]);
  });
});

describe("the older of two exports takes back no edit", () => {
  test.each(["palace", "wendbook"])("%s", async (format) => {
    const { exported, edit, applied } = await started();
    const older = JSON.stringify({ ...(await exported(format)), exportedAt: undefined }).replace("Test", "Renamed");
    await edit(setStop("Museum", { pin: 480 }));
    await exported(format);
    const { plan } = await applied(JSON.parse(older));
    expect([plan.stops.get("Museum").pin, plan.info.get("trip").title]).toEqual([480, "Renamed"]);
  });

  test("a change set, which cannot tell which it answers", async () => {
    const { exported, edit, changes } = await started();
    await exported("tpnote");
    await edit(setStop("Walk", { title: "Mine" }));
    await exported("tpnote");
    const set = changeSet(update("stop", "Walk", "name", "Theirs"), update("stop", "Beach", "name", "Sand"));
    expect(lines(await changes(set))).toEqual(["[ ] Rename the stop Mine conflict", "[x] Rename the stop Beach"]);
  });
});

test("a row shows a source's unused photo searches and unknown keys in words", async () => {
  const { changes, exported } = await started({ published: true });
  const source = { ...(await exported("travelpages")), packingTips: { rain_gear: "Umbrella" } };
  source.photoSearchTerms = { Castle: "Nijo castle" };
  const row = (await changes(source)).find(({ id }) => id !== "published");
  expect(values(row).sort()).toEqual([
    "extra detail “packing tips”:  → Umbrella",
    "photo search for “Castle”:  → Nijo castle",
  ]);
  expect(values(row, await wordsFor("zh-Hant"))).toContain("「Castle」的照片搜尋:  → Nijo castle");
});

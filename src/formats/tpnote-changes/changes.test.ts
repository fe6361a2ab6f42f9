import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdit } from "../../trip/engine/apply.ts";
import { agenda, applied, exported, id, imported, reviewed, unpinned, uuid } from "../tpnote/fixtures/trips.ts";
import { changeSet, create, everything, move, remove, update } from "./fixtures/changes.ts";
import { changeSetInstructions } from "./instructions.ts";
import { read } from "./read.ts";

const review = (changes, trip = imported(), earlier = trip) =>
  reviewed(read(changeSet(changes, trip.id)), trip, earlier);
const applying = (changes, trip = imported()) => applied(trip, review(changes, trip));
const edited = (trip, ...operations) => applyEdit(trip, { operations, confirmed: "all" }).trip;
const item = (trip, name) => exported(trip).items.find((found) => found.name === name);
const [FRIDAY, SATURDAY, SUNDAY] = ["2027-10-29", "2027-10-30", "2027-10-31"];

describe("updates", () => {
  const at = "2027-10-29T12:30:00Z";
  test.each([
    ["plan", id.plan, { title: "Norte", destinationSummary: "" }],
    ["day", id.friday, { title: "Arrival", date: "2027-10-26T23:00:00Z", timeZoneIdentifier: "Europe/Madrid" }],
    [
      "stop",
      id.lunch,
      {
        name: "Almoço",
        details: " two\nlines ",
        startTime: at,
        endTime: at,
        category: "Shopping",
        timelineRole: "Background Context",
        allDay: true,
      },
    ],
    ["note", id.note, { title: "Hat", body: "", time: at, kind: "Payment" }],
    [
      "place",
      id.spot,
      {
        name: "Torre",
        address: "Rua 1",
        latitude: 0,
        longitude: 2.5,
        provider: "Apple Maps",
        providerPlaceID: "I1",
        phoneNumber: "1",
        websiteURL: "https://example.com",
        category: "Hotel",
        notes: "Steps",
      },
    ],
    [
      "booking",
      id.table,
      {
        title: "Mesa",
        provider: "Phone",
        confirmationNumber: "007",
        contactName: "Desk",
        phoneNumber: "2",
        email: "a@example.com",
        websiteURL: "https://example.com",
        startTime: at,
        endTime: at,
        notes: "Window",
      },
    ],
    ["reminder", id.alarm, { minutesBefore: 0, isEnabled: false, deliveryStyle: "Time Sensitive" }],
    ["leg", id.walk, { transportMode: "Cycling" }],
  ])("every field of a %s is exported as it was set, and then holds", (entity, target, fields) => {
    for (const [field, value] of Object.entries(fields)) {
      const changes = [update(entity, target, field, String(value))];
      const trip = applying(changes);
      const file = exported(trip);
      const record = [file.plan, ...Object.values(file).flat()].find((found) => found.id === target);
      expect(record[(entity === "booking" && { startTime: "startsAt", endTime: "endsAt" }[field]) || field]).toBe(
        value,
      );
      expect(review(changes, trip)).toEqual([]);
    }
  });

  test("an empty time clears a booking's, and 0,0 a place's location", () => {
    const { plan } = applying([
      update("booking", id.table, "endTime", ""),
      update("place", id.spot, "latitude", "0"),
      update("place", id.spot, "longitude", "0"),
    ]);
    expect([plan.bookings.get(id.table).end, plan.places.get(id.spot).latitude]).toEqual([undefined, undefined]);
  });

  test("a later start and its later end need each other; edits to booked times wait", () => {
    const [start, end] = review([
      update("stop", id.lunch, "startTime", "2027-10-29T14:15"),
      update("stop", id.lunch, "endTime", "2027-10-29T15:00"),
    ]);
    expect(start).toMatchObject({ needs: [end.id], flags: ["booked"], selected: false });
    expect(end.needs).toEqual([start.id]);
  });
});

describe("days and times", () => {
  test("a new date takes stops along at their clock times, across a change of the clocks", () => {
    expect(agenda(applying([update("day", id.saturday, "date", "2027-11-02")]))["2027-11-02"]).toEqual([
      "Train 09:00-10:00",
      "Fado 22:00-00:30",
    ]);
  });

  test("a new zone keeps the date and the instants", () => {
    expect(agenda(applying([update("day", id.saturday, "timeZoneIdentifier", "Asia/Tokyo")]))[SATURDAY]).toEqual([
      "Train 17:00-18:00",
      "Fado 06:00-08:30",
    ]);
  });

  test("the second 01:30 of the night that the clocks go back stays the second", () => {
    const times = { startTime: "2027-10-31T01:30:00Z", endTime: "2027-10-31T02:00:00Z" };
    const early = { name: "First", dayID: id.sunday, startTime: "2027-10-31T00:45:00Z" };
    const trip = applying([
      create("stop", "b", { name: "Second", dayID: id.sunday, ...times }),
      create("stop", "a", early),
    ]);
    expect(item(trip, "Second")).toMatchObject(times);
    expect(agenda(trip)[SUNDAY]).toEqual(["First 01:45-01:45", "Second 01:30-02:00"]);
  });

  test("absolute times win, in whatever order the changes come", () => {
    const changes = [
      update("day", id.saturday, "date", "2027-11-04T23:00:00Z"),
      update("day", id.saturday, "timeZoneIdentifier", "Europe/Madrid"),
      move("stop", id.tower, id.saturday),
      update("stop", id.tower, "startTime", "2027-11-05T08:00:00+01:00"),
      update("stop", id.tower, "endTime", "2027-11-05T08:30:00+01:00"),
      move("stop", id.cellar, id.saturday),
      create("stop", "tea", { name: "Tea", dayID: id.saturday, startTime: "2027-11-05T17:30:00" }),
    ];
    fc.assert(
      fc.property(fc.shuffledSubarray(changes, { minLength: changes.length }), (shuffled) => {
        const trip = applying(shuffled);
        expect(agenda(trip)["2027-11-05"]).toEqual([
          "Tower 08:00-08:30",
          "Train 10:00-11:00",
          "Cellar 16:00-17:00",
          "Tea 17:30-18:30",
          "Fado 23:00-01:30",
        ]);
        expect(review(changes, trip)).toEqual([]);
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test("a time on the destination's date needs the move", () => {
    const [moved, end] = review([
      update("stop", id.cellar, "endTime", "2027-10-30T18:00:00Z"),
      move("stop", id.cellar, id.saturday),
    ]);
    expect(end.needs).toEqual([moved.id]);
  });

  test("a new stop goes by the stops' times, not by a late note at the top", () => {
    const trip = applying([
      create("stop", "x", { name: "Coffee", dayID: id.friday, startTime: "2027-10-29T14:30:00+01:00" }),
    ]);
    expect(agenda(trip)[FRIDAY][2]).toBe("Coffee 14:30-15:30");
  });

  test("a rank decides over a time", () => {
    const reorder = { entity: "stop", entityID: id.cellar, action: "reorder", values: { orderRank: 0.5 } };
    expect(agenda(applying([reorder, move("stop", id.cellar, id.saturday)]))[SATURDAY][0]).toBe("Cellar 16:00-17:00");
  });
});

describe("the tray", () => {
  test("keeps the timestamps that a stop is created, retimed or unscheduled with", () => {
    const times = { startTime: "2027-11-20T23:30:00Z", endTime: "2027-11-21T01:00:00Z" };
    const retimed = Object.entries(times).map(([field, value]) => update("stop", id.tiles, field, value));
    const changes = [create("stop", "x", { name: "Maybe", ...times }), ...retimed.reverse(), move("stop", id.train)];
    const trip = applying(changes);
    expect([item(trip, "Maybe"), item(trip, "Tiles")]).toMatchObject([times, times]);
    expect(item(trip, "Train")).toMatchObject({ status: "Idea", startTime: "2027-10-30T08:00:00Z" });
    expect(review(changes, trip)).toEqual([]);
  });

  test("an idea that gets a day keeps its clock time and is planned", () => {
    expect(item(applying([move("stop", id.tiles, id.sunday)]), "Tiles")).toMatchObject({
      status: "Planned",
      startTime: "2027-10-31T14:00:00Z",
    });
  });
});

describe("a trip whose stops are not pinned", () => {
  const trip = unpinned();
  const b1 = item(trip, "b1").id;
  const [first, second] = exported(trip).days.map((day) => day.id);

  test("a new stop and a moved one go by the derived times", () => {
    const changes = [
      create("stop", "x", { name: "Tea", dayID: first, startTime: "2027-04-06T11:00:00+09:00" }),
      move("stop", item(trip, "a1").id, second),
    ];
    expect(Object.values(agenda(applying(changes, trip)))).toEqual([
      ["b1 09:00-10:00", "Tea 11:00-12:00", "c1 12:00-13:00"],
      ["a2 09:00-10:00", "a1 10:00-11:00", "b2 11:00-12:00", "c2 12:00-13:00"],
    ]);
  });

  test("a new end leaves the start at its instant, even as the zone changes", () => {
    const changes = [
      update("stop", b1, "endTime", "2027-04-06T03:00:00Z"),
      update("day", first, "timeZoneIdentifier", "Asia/Taipei"),
    ];
    expect(agenda(applying(changes, trip))["2027-04-06"]).toEqual([
      "a1 08:00-09:00",
      "b1 09:00-11:00",
      "c1 11:00-12:00",
    ]);
  });

  test("what the export already shows is left out, unless the rest of the set would shift it", () => {
    const same = update("stop", b1, "startTime", "2027-04-06T01:00:00Z");
    expect(review([same, update("stop", b1, "category", "Activity")], trip)).toEqual([]);
    expect(agenda(applying([same, remove("stop", item(trip, "a1").id)], trip))["2027-04-06"][0]).toBe("b1 10:00-11:00");
  });

  test("a stop put in the background keeps its time", () => {
    expect(agenda(applying([update("stop", b1, "timelineRole", "Background Context")], trip))["2027-04-06"][1]).toBe(
      "b1 10:00-11:00",
    );
  });
});

describe("applying again", () => {
  test("a set finished later ends as if applied at once, and then proposes nothing", () => {
    const whole = applying(everything());
    const days = review(everything()).filter(({ action, subject }) => action === "add" && subject.table === "days");
    expect(agenda(applying(everything(), applied(imported(), days)))).toEqual(agenda(whole));
    expect(review(everything(), whole, imported())).toEqual([]);
  });

  test("the same set saved differently has the same ids, and another set has others", () => {
    const ids = (changes) =>
      review(changes)
        .map(({ id, subject }) => id + subject.id)
        .sort();
    const respelled = JSON.parse(
      JSON.stringify(everything())
        .replaceAll("C0FFEE", "c0ffee")
        .replace("T10:00:00Z", "T11:00+01:00")
        .replace("Walking", "walking"),
    );
    expect(ids(respelled.reverse().map((change) => ({ reason: "Why not", ...change })))).toEqual(ids(everything()));
    const place = (name) => ids([create("place", "p", { name })]);
    expect(place("One")).not.toEqual(place("Two"));
  });

  test("edits to what the set itself deleted are left out; to what a person deleted, they are blocked", () => {
    const trip = edited(imported(), { op: "remove", table: "days", id: id.friday });
    const edits = [
      update("booking", id.table, "notes", "x"),
      create("reminder", "r", { stopID: id.tower, minutesBefore: 5 }),
    ];
    expect(review([...edits, remove("day", id.friday)], trip, imported())).toEqual([]);
    expect(review(edits, trip, imported()).map(({ blocked }) => blocked.code)).toEqual([
      "problem.record-gone",
      "problem.record-gone",
    ]);
  });
});

describe("what goes along", () => {
  test("a deleted day spares the stop that is moved off it; a deleted place keeps its stops", () => {
    const file = exported(
      applying([remove("day", id.friday), remove("place", id.spot), move("stop", id.tower, id.sunday)]),
    );
    expect(file.items.map(({ name }) => name)).toEqual(["Tower", "Train", "Fado", "Tiles"]);
    expect([file.notes, file.bookings, file.reminders, file.legs, file.details, file.places].flat()).toEqual([]);
    expect(file.moneyEntries).toHaveLength(1);
  });

  test("a leg goes when its stops part, and stays when they move together", () => {
    const tower = move("stop", id.tower, id.sunday);
    expect(exported(applying([tower])).legs).toEqual([]);
    expect(exported(applying([move("stop", id.lunch, id.sunday), tower])).legs).toMatchObject([{ dayID: id.sunday }]);
  });

  test("a leg outlasts its stop's turn in the background, and a new zone disturbs no booking", () => {
    const changes = [
      update("stop", id.tower, "timelineRole", "Background Context"),
      update("day", id.friday, "timeZoneIdentifier", "Europe/Madrid"),
    ];
    expect(review(changes).flatMap(({ flags }) => flags)).toEqual([]);
    expect(exported(applying(changes)).legs).toHaveLength(1);
  });

  test("a change keeps the id that its file gave it", () => {
    const given = uuid(77).toLowerCase();
    expect(review([{ id: given, reason: "Closed", ...remove("stop", id.cellar) }])).toMatchObject([
      { id: given, reason: "Closed", flags: ["deletes"] },
    ]);
  });
});

test("the example in the instructions applies", () => {
  const trip = edited(imported(), { op: "set", table: "days", id: id.friday, values: { date: "2027-05-14" } });
  const example = /```json\n(.*?)```/s.exec(changeSetInstructions())[1];
  const set = JSON.parse(
    example.replace("PLAN_ID", id.plan).replace("DAY_ID", id.friday).replaceAll("ITEM_ID", id.tower),
  );
  const changes = reviewed(read(set), trip);
  expect(changes).toHaveLength(set.changes.length);
  expect(agenda(applied(trip, changes))["2027-05-14"][0]).toBe("Breakfast at the market 08:30-09:15");
});

test.each([
  ["pinned", imported(), "2027-10"],
  ["unpinned", edited(unpinned(3, "ab"), { op: "move", ids: ["b3"], dayId: null, position: "end" }), "2027-04"],
])("any mix of dates, zones, moves and times on a %s trip gives those times, once", (_, trip, month) => {
  const file = exported(trip);
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const instant = fc.integer({ min: 0, max: 400 }).map((n) => Date.parse(`${month}-28T00:00Z`) + n * 15 * 60_000);
  const iso = (ms) => new Date(ms).toISOString().replace(".000", "");
  const zone = fc.constantFrom("Europe/Lisbon", "Pacific/Auckland", "America/Los_Angeles");
  const days = file.days.map(({ id }) =>
    fc
      .tuple(maybe(instant), maybe(zone))
      .map(([date, zone]) => [
        date && update("day", id, "date", iso(date)),
        zone && update("day", id, "timeZoneIdentifier", zone),
      ]),
  );
  const stops = file.items.map(({ id }) =>
    fc
      .tuple(maybe(fc.constantFrom(null, ...file.days.map((day) => day.id))), maybe(instant))
      .map(([day, start]) => [
        day !== undefined && move("stop", id, day),
        start && update("stop", id, "startTime", iso(start)),
        start && update("stop", id, "endTime", iso(start + 45 * 60_000)),
      ]),
  );
  const sets = fc.tuple(...days, ...stops).map((groups) => groups.flat().filter(Boolean));
  fc.assert(
    fc.property(
      sets.chain((changes) => fc.shuffledSubarray(changes, { minLength: changes.length })),
      (changes) => {
        const result = applying(changes, trip);
        const { items } = exported(result);
        for (const { entity, entityID, field, value, destinationDayID } of changes) {
          const found = items.find(({ id }) => id === entityID);
          if (entity === "stop") expect(field ? found[field] : (found.dayID ?? null)).toBe(value ?? destinationDayID);
        }
        expect(review(changes, result)).toEqual([]);
      },
    ),
    { seed: 4, numRuns: 100 },
  );
});

import { describe, expect, test } from "vitest";
import { damageJson } from "../../../test/fuzz/damage.ts";
import { fuzz } from "../../../test/fuzz/fuzz.ts";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { copyOf } from "../../trip/edits/duplicate-trip.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { decimalOf } from "../../trip/money/decimal.ts";
import { listsOf } from "../../trip/trip.ts";
import { parseJson } from "../json/parse.ts";
import {
  agenda,
  applied,
  exported,
  id,
  imported,
  mutated,
  porto,
  problemsIn,
  reviewed,
  unpinned,
  uuid,
} from "./fixtures/trips.ts";
import { read } from "./read.ts";

const changed = (edits, file = porto()) =>
  mutated(
    file,
    Object.entries(edits).map(([path, value]) => [path.split("."), value]),
  );
const edited = (trip, ...operations) => applyEdit(trip, { operations, confirmed: "all" }).trip;
const set = (table, id, values) => ({ op: "set", table, id, values });
const meaning = ({ plan, log }) =>
  JSON.stringify(listsOf({ ...plan, ...log }), (key, value) => (key === "raw" ? undefined : value));

describe("reading", () => {
  test("days and stops are in their own zone, and an idea is in the tray", () => {
    const trip = imported();
    expect(trip.id).toBe(id.plan);
    expect(agenda(trip)).toEqual({
      "2027-10-29": ["Tower 10:00-11:00", "Lunch 13:00-14:00", "Cellar 16:00-17:00"],
      "2027-10-30": ["Train 09:00-10:00", "Fado 22:00-00:30"],
      "2027-10-31": [],
    });
    expect(trip.plan.stops.get(id.tiles)).toMatchObject({ pin: 14 * 60, duration: 90 });
    expect(trip.plan.stops.get(id.train)).toMatchObject({ kind: "travel", mode: "train" });
    expect(trip.log.expenses.get(id.cost)).toMatchObject({ amount: "24.5", stopId: id.cellar, stopLabel: "Cellar" });
    expect(findingsOf(trip.plan)).toEqual([]);
  });

  test("an item's own address is a place here, and no place in the file, even in a copy", () => {
    const trip = imported();
    expect(trip.plan.places.get(trip.plan.stops.get(id.fado).placeId)).toMatchObject({
      address: "Cais da Ribeira 1",
      latitude: 41.14,
    });
    const copy = exported(copyOf(trip, uuid(900)));
    expect([copy.places.length, copy.items[4].address, copy.items[4].placeID]).toEqual([
      1,
      "Cais da Ribeira 1",
      undefined,
    ]);
  });

  test("0,0 is no location, but a zero longitude is one", () => {
    const place = (latitude) =>
      imported(changed({ "places.0.latitude": latitude, "places.0.longitude": 0 })).plan.places.get(id.spot);
    expect(place(0)).not.toHaveProperty("latitude");
    expect(place(51.5)).toMatchObject({ latitude: 51.5, longitude: 0 });
  });

  test("equal ranks are ordered by sortIndex", () => {
    const file = changed({ "items.0.orderRank": 2, "items.2.orderRank": 2, "items.0.sortIndex": 9 });
    expect(agenda(imported(file))["2027-10-29"].map((stop) => stop.split(" ")[0])).toEqual([
      "Lunch",
      "Cellar",
      "Tower",
    ]);
    expect(exported(imported(file))).toEqual(file);
  });

  test("a booking linked in one direction is read, with a warning", () => {
    const file = changed({ "bookings.0.itemID": undefined });
    expect(read(file, {}).warnings.map(({ path }) => path)).toEqual(["items[1].bookingID"]);
    expect(imported(file).plan.bookings.get(id.table).stopId).toBe(id.lunch);
    expect(exported(imported(file))).toEqual(file);
  });

  test("every problem is named at once", () => {
    const file = changed({
      schemaVersion: 7,
      "plan.title": " ",
      "days.2.timeZoneIdentifier": "Europe/Porto",
      "items.0.parentItemID": id.cellar,
      "items.2.parentItemID": id.tower,
      "items.1.placeID": id.friday,
      "items.3.endTime": "2027-10-30T07:59:59Z",
      "items.4.status": "Maybe",
      "notes.0.body": undefined,
      "details.0.id": id.spot.toLowerCase(),
      "bookings.0.endsAt": "2027-10-29T11:00:00Z",
      "reminders.0.minutesBefore": -1,
      "legs.0.toItemID": id.train,
    });
    expect(
      problemsIn(() => read(file, {}))
        .map(({ path }) => path)
        .sort(),
    ).toEqual([
      "bookings[0].endsAt",
      "days[2].timeZoneIdentifier",
      "details[0].id",
      "items[0].parentItemID",
      "items[1].placeID",
      "items[3].endTime",
      "items[4].status",
      "legs[0]",
      "notes[0].body",
      "plan.title",
      "reminders[0].minutesBefore",
      "schemaVersion",
    ]);
  });

  test("a leg to an idea is left out, by name", () => {
    const idea = porto().items.find(({ dayID }) => !dayID);
    const file = changed({ "legs.0.toItemID": idea.id });
    expect(read(file, {}).warnings).toMatchObject([{ path: "legs[0]", code: "tpnote.leg-unscheduled" }]);
    expect(imported(file).plan.legs.size).toBe(imported().plan.legs.size - 1);
  });

  test("a file reads the same however it was saved", () => {
    const loose = JSON.stringify(
      porto(),
      (key, value) => {
        if (typeof value === "number") return String(value);
        return /^id$|ID$|status$|category|Type$|Role$/i.test(key) ? value.toLowerCase() : value;
      },
      2,
    );
    const file = parseJson(`Here it is:\r\n\`\`\`json\r\n${loose.replaceAll("\n", "\r\n")}\r\n\`\`\``);
    expect(meaning(imported(file))).toBe(meaning(imported()));
    expect(exported(imported(file))).toEqual(file);
  });

  test.each([
    ["¥1,200", "1200"],
    ["39,99", "39.99"],
    ["1.234,50 €", "1234.50"],
    ["-5.10", "-5.10"],
    [1e21, "1000000000000000000000"],
    ["ask", undefined],
  ])("the amount %s is %s", (amount, decimal) => expect(decimalOf(amount)).toBe(decimal));
});

describe("writing", () => {
  test("a file comes back as it went in", () => {
    const file = changed({
      extra: { deep: [1] },
      "plan.cover": "x",
      "plan.themeID": null,
      "days.0.date": "2027-10-29T12:00:00+01:00",
      "days.1.sortIndex": 40,
      "items.0.startTime": "2027-10-29T09:00:30.500Z",
      "items.2.itemType": "Custom",
      "items.2.placeID": null,
      "items.3.timelineRole": undefined,
      "moneyEntries.0.amount": "24.50",
      "days.2.timeZoneIdentifier": "GMT+0100",
    });
    expect(exported(imported(file))).toEqual(file);
  });

  test.each([
    ["+08:00", /^Etc\/GMT-8$/],
    ["-07:00", /^Etc\/GMT\+7$/],
    ["+00:00", /^UTC$/],
    ["+05:45", /^Asia\/Kath?mandu$/],
    ["+01:10", /^Etc\/GMT-2$/],
  ])("a day at %s gets an IANA name", (zone, name) => {
    const file = exported(edited(imported(), set("days", id.friday, { zone })));
    expect(file.days[0].timeZoneIdentifier).toMatch(name);
    expect(imported(file).plan.days.get(id.friday).date).toBe("2027-10-29");
  });

  test("an older file keeps its version until it holds what that version could not", () => {
    const file = changed({ schemaVersion: 3, reminders: undefined, legs: undefined });
    expect(exported(imported(file))).toEqual(file);
    const reminder = { op: "add", table: "reminders", record: { id: "r", stopId: id.lunch, minutesBefore: 5 } };
    expect(exported(edited(imported(file), reminder))).toMatchObject({
      schemaVersion: 6,
      reminders: [{ minutesBefore: 5 }],
      legs: [],
    });
  });

  test("after an edit, only what it means differs", () => {
    const trip = edited(
      imported(),
      set("places", id.spot, { name: "Torre" }),
      set("stops", id.tiles, { duration: 30 }),
      set("expenses", id.cost, { amount: "30" }),
    );
    expect(exported(trip)).toEqual(
      changed({
        "places.0.name": "Torre",
        "items.0.subtitle": "Torre",
        "items.5.endTime": "2027-10-30T13:30:00Z",
        "moneyEntries.0.amount": 30,
      }),
    );
  });

  test("a deleted stop leaves its money entry, detached", () => {
    const file = exported(edited(imported(), { op: "remove", table: "stops", id: id.cellar }));
    expect([file.details, file.moneyEntries.map((entry) => entry.itemID)]).toEqual([[], [undefined]]);
  });

  test("a trip from elsewhere has stable UUIDs and derived times, and its own file proposes nothing", () => {
    const trip = edited(
      unpinned(),
      { op: "move", ids: ["c1"], dayId: null, position: "end" },
      set("days", "day-2", { zone: "+05:30" }),
    );
    const file = exported(trip);
    expect(file.items[1]).toMatchObject({
      name: "b1",
      startTime: "2027-04-06T01:00:00Z",
      id: exported(unpinned()).items[1].id,
    });
    expect(file.items.at(-1)).toMatchObject({ name: "c1", status: "Idea", startTime: "2027-04-06T00:00:00Z" });
    expect(agenda(imported(file))).toEqual(agenda(trip));
    expect(reviewed(read(file, {}), trip)).toEqual([]);
  });
});

describe("a file about a trip that is here", () => {
  test("proposes what differs in meaning, and not its bookkeeping", () => {
    const file = changed({
      "items.2.name": "Caves",
      "items.2.updatedAt": "2027-09-09T00:00:00Z",
      "items.0.updatedAt": "2027-09-09T00:00:00Z",
    });
    const changes = reviewed(read(file, {}), imported());
    expect(changes.map(({ subject }) => subject.id)).toEqual([id.cellar]);
    expect(exported(applied(imported(), changes)).items[2]).toEqual(file.items[2]);
  });

  test("retimes a stop that is after a flight in that stop's own zone", () => {
    const trip = edited(unpinned(), set("stops", "a1", { endZone: "Asia/Taipei" }));
    const file = changed(
      { "items.2.startTime": "2027-04-06T07:00:00Z", "items.2.endTime": "2027-04-06T08:00:00Z" },
      exported(trip),
    );
    expect(agenda(applied(trip, reviewed(read(file, {}), trip)))["2027-04-06"][2]).toBe("c1 15:00-16:00");
  });

  test("is refused if it is another plan's", () => {
    expect(problemsIn(() => reviewed(read(porto(), {}), unpinned()))).toMatchObject([{ path: "plan.id" }]);
  });
});

fuzz("files come back whole, and propose nothing", {
  examples: [porto()],
  damage: (file, roll) => ({ ...damageJson(file, roll), exportedAt: file.exportedAt }),
  runs: 200,
  leastAccepted: 0.1,
  check(file) {
    const trip = imported(file);
    expect(exported(trip)).toEqual(file);
    expect(reviewed(read(file, {}), trip)).toEqual([]);
  },
});

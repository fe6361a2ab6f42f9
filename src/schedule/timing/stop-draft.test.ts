import { describe, expect, test } from "vitest";
import { asked, at, edited, layout, place, tripOf } from "../../../test/plans.ts";
import { withPlace, withZones } from "../../trip/edits/stop-form.ts";
import { daysOf } from "../../trip/queries.ts";
import { scheduleOf } from "./schedule.ts";
import { draftOf, movedTo, previewOf, saveDraft } from "./stop-draft.ts";

/** The operations of opening a stop, changing its draft and saving. */
function saving({ plan }, id, { stop = {}, ...rest } = {}) {
  const seen = draftOf(plan, plan.stops.get(id));
  return saveDraft(plan, seen, { ...seen, ...rest, stop: { ...seen.stop, ...stop } });
}

const inZone = (zone, ...dates) => ({ days: dates.map((date) => ({ date, zone })) });

describe("a journey", () => {
  const dates = ["2027-04-03", "2027-04-04", "2027-04-05", "2027-04-06"];
  const home = { id: "home", kind: "travel", endZone: "Asia/Singapore" };
  const trip = tripOf([[{ id: "out", kind: "travel" }, "tea"], [], [home], []], inZone("Asia/Singapore", ...dates));
  const stop = { pin: at("10:00"), endZone: "America/Los_Angeles" };
  const length = (typed, arrival) => {
    const seen = draftOf(trip.plan, trip.plan.stops.get("out"));
    return previewOf(trip.plan, seen.stop, { ...seen, stop: { ...seen.stop, ...typed }, arrival }).stop.duration;
  };

  test("from Singapore at 10:00 to San Francisco at 09:00 takes 14 hours, with each end in its own zone", () => {
    const { plan } = edited(trip, saving(trip, "out", { stop, arrival: { clock: at("9:00") } }));
    expect(scheduleOf(plan)[0].stops).toMatchObject([
      { stop: { duration: 840 }, startClock: 600, zone: "Asia/Singapore", endClock: 540, endZone: stop.endZone },
      { startClock: 540, zone: stop.endZone },
    ]);
  });

  test("arrives at the first such time after it leaves, unless a date is given", () => {
    expect(length({ pin: at("22:00") }, { clock: at("6:30") })).toBe(510);
    expect(length({ pin: at("22:00") }, { clock: at("6:30"), date: "2027-04-05" })).toBe(510 + 1440);
    expect(length({ pin: at("22:00") }, { clock: at("6:30"), date: "2027-04-03" })).toBeLessThan(0);
    // Eastward over the date line it lands the evening before; Sydney's clocks go back during the night.
    expect(length({ pin: at("1:00"), endZone: "Pacific/Honolulu" }, { clock: at("19:00") })).toBe(720);
    expect(length({ pin: at("20:00"), endZone: "Australia/Sydney" }, { clock: at("6:00") })).toBe(480);
  });

  test("takes the later days into its zone as far as the journey back, if the person lets it", () => {
    const zones = (carriesZone) =>
      daysOf(edited(trip, saving(trip, "out", { stop, carriesZone })).plan).map(({ zone }) => zone.split("/")[0]);
    expect(zones(true)).toEqual(["Asia", "America", "America", "Asia"]);
    expect(zones(false)).toEqual(["Asia", "Asia", "Asia", "Asia"]);
  });

  test.each(["d2", null])("keeps the length that was typed when it is put on %s", (dayId) => {
    const seen = draftOf(trip.plan, trip.plan.stops.get("out"));
    const typed = { ...seen, stop: { ...seen.stop, ...stop }, arrival: { clock: at("9:00"), date: "2027-04-03" } };
    const moved = movedTo({ dayId, index: 0 }, typed, previewOf(trip.plan, seen.stop, typed));
    expect(edited(trip, saveDraft(trip.plan, seen, moved)).plan.stops.get("out").duration).toBe(840);
  });

  test("that becomes a meal no longer arrives anywhere", () => {
    const { plan } = edited(trip, saving(trip, "home", { stop: { kind: "meal" } }));
    expect(plan.stops.get("home")).not.toHaveProperty("endZone");
  });

  test("is named after its places and takes their zones, but keeps what the person chose", () => {
    const { plan } = tripOf([], { places: [place("Changi")] });
    const blank = { id: "s", rank: 0, title: "", kind: "activity", duration: 60 };
    const from = withPlace(plan, { ...blank, kind: "travel" }, "placeId", place("Changi"), blank);
    expect(withPlace(plan, from, "endPlaceId", place("SFO"), blank)).toMatchObject({
      title: "Changi → SFO",
      kind: "travel",
    });
    expect(withPlace(plan, { ...from, title: "SQ 32" }, "endPlaceId", place("SFO"), blank).title).toBe("SQ 32");
    const found = { from: "Asia/Singapore", to: "America/Los_Angeles", inherited: "Asia/Singapore" };
    expect(withZones(from, "endPlaceId", found)).toEqual({ ...from, endZone: found.to });
    expect(withZones(from, "endPlaceId", { ...found, to: found.from })).toEqual(from);
    expect(withZones({ ...from, endZone: "UTC" }, "placeId", found).endZone).toBe("UTC");
  });
});

test.each(["Asia/Kolkata", "Asia/Calcutta"])("saving and reopening a stop in %s moves neither end", (zone) => {
  const trip = tripOf([[{ id: "a", kind: "travel", pin: at("9:15"), zone, endZone: zone }]]);
  expect(saving(trip, "a")).toEqual([]);
  const saved = edited(trip, saving(trip, "a", { stop: { title: "Train" }, arrival: { clock: at("10:15") } }));
  const [{ start, end }] = scheduleOf(saved.plan)[0].stops;
  expect([start, end]).toEqual([Date.parse("2027-04-06T03:45Z"), Date.parse("2027-04-06T04:45Z")]);
});

test("a stop at 16:00 in UTC−8, which is midnight UTC, is still timed and on its date", () => {
  const trip = tripOf([["a"]], inZone("-08:00", "2027-01-10"));
  const saved = edited(trip, saving(trip, "a", { stop: { pin: at("16:00") } }));
  const [timed] = scheduleOf(saved.plan)[0].stops;
  expect(timed).toMatchObject({ start: Date.parse("2027-01-11T00:00Z"), startClock: 960 });
  expect(timed.stop).toEqual({ ...trip.plan.stops.get("a"), pin: 960 });
});

test("giving one stop a time moves no other", () => {
  const trip = tripOf([["a", { id: "train", pin: at("10:00") }, "c"]]);
  expect(layout(edited(trip, saving(trip, "c", { stop: { pin: at("7:00") } })))).toBe("a train c");
});

test("a new time in the repeated hour stays the second of the two", () => {
  const trip = tripOf([[{ id: "a", pin: 70, fold: true }]], inZone("Europe/Lisbon", "2027-10-31"));
  expect(edited(trip, saving(trip, "a", { stop: { pin: 80 } })).plan.stops.get("a").fold).toBe(true);
});

test("what belongs to a stop is saved with it; empty additions are dropped, and a removal asks first", () => {
  const trip = tripOf([["a"]], { bookings: [{ id: "old", stopId: "a", title: "Tickets" }] });
  const operations = saving(trip, "a", {
    bookings: [
      { id: "new", stopId: "a", title: "", confirmation: "X1" },
      { id: "empty", stopId: "a", title: "" },
    ],
    reminders: [{ id: "r", stopId: "a", minutesBefore: 0, off: false }],
    details: [{ id: "d", rank: 0, stopId: "a", kind: "link", title: "" }],
  });
  expect(asked(trip, operations)).toEqual(["Deletes the booking “Tickets”"]);
  const { bookings, reminders, details } = edited(trip, operations).plan;
  expect([bookings, reminders, details].map((table) => [...table.keys()])).toEqual([["new"], ["r"], []]);
});

test.each([
  ["one", ["Park", 60, "Park"]],
  ["every", ["Park", 90, "Park"]],
  ["detach", [undefined, 60, "Park"]],
])("a new duration with the reach %s", (reach, expected) => {
  const visits = ["a", "b"].map((id) => ({ id, placeId: "Park" }));
  const trip = tripOf([visits], { places: [place("Park")] });
  const [a, b] = edited(trip, saving(trip, "a", { stop: { duration: 90 }, reach })).plan.stops.values();
  expect([a.duration, a.placeId, b.duration, b.placeId]).toEqual([90, ...expected]);
});

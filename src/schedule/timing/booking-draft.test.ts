import { describe, expect, test } from "vitest";
import { bring } from "../../../test/importing.ts";
import { asked, at, edited, place, tripOf } from "../../../test/plans.ts";
import { fixesFor } from "../../review/fixes/fixes.ts";
import { moveDay } from "../../trip/edits/days.ts";
import { setDaysZone, setTripZone } from "../../trip/edits/set-zone.ts";
import { daysOf } from "../../trip/queries.ts";
import { timesOf } from "../booked-times.ts";
import { findingsOf } from "../findings/findings.ts";
import { linkedTo, saveBooking } from "./booking-draft.ts";
import { draftOf, previewOf, saveDraft, withBooked } from "./stop-draft.ts";

const tokyo = (time: string) => `2027-04-06T${time}:00+09:00`;
const ticket = { id: "b", stopId: "opera", title: "Tickets" };
const unbooked = tripOf([["museum", "opera"], []]);
const booked = (booking = {}, stop = {}) =>
  tripOf([["museum", { id: "opera", pin: at("10:00"), ...stop }], []], {
    bookings: [{ ...ticket, start: tokyo("10:00"), ...booking }],
  });
const timesIn = ({ plan }) => [plan.stops.get("opera").pin, plan.bookings.get("b")?.start];
const mismatches = ({ plan }) => findingsOf(plan).filter(({ code }) => code === "booking");

function saving({ plan }, { stop = {}, ...rest }) {
  const seen = draftOf(plan, plan.stops.get("opera"));
  return saveDraft(plan, seen, { ...seen, ...rest, stop: { ...seen.stop, ...stop } });
}

describe("the stop editor", () => {
  test("fixes a stop where it is when it is booked, without a question", () => {
    const ticked = saving(unbooked, { stop: { booked: true } });
    expect([asked(unbooked, ticked), edited(unbooked, ticked).plan.stops.get("opera").pin]).toEqual([[], 600]);
    expect(timesIn(edited(unbooked, saving(unbooked, { bookings: [ticket] })))).toEqual([600, tokyo("10:00")]);
    expect(saving(unbooked, { bookings: [{ ...ticket, title: "" }] })).toEqual([]);
  });

  test.each([{}, { allDay: true }])("remembers when a ticked stop is booked for, until it is unticked: %o", (stop) => {
    const ticked = edited(unbooked, saving(unbooked, { stop: { ...stop, booked: true } }));
    expect(mismatches(ticked)).toEqual([]);
    const swapped = edited(ticked, moveDay(ticked.plan, "d1", 1));
    expect(mismatches(swapped)).toMatchObject([{ params: { context: "date", date: "2027-04-06" } }]);
    const seen = draftOf(swapped.plan, swapped.plan.stops.get("opera"));
    const unticked = withBooked(seen, seen, false);
    expect(withBooked(seen, unticked, true)).toEqual(seen);
    const { plan } = edited(swapped, saveDraft(swapped.plan, seen, unticked));
    expect([plan.bookings.size, plan.stops.get("opera").booked]).toEqual([0, undefined]);
  });

  test("has one time for a stop and its booking, unless they differ or the person says so", () => {
    const stop = { pin: at("11:00") };
    const saved = (trip, draft) => timesIn(edited(trip, saving(trip, draft)));
    expect(saved(booked(), { stop })).toEqual([660, tokyo("11:00")]);
    expect(saved(booked(), { stop, sameTime: { b: false } })).toEqual([660, tokyo("10:00")]);
    expect(saved(booked({ start: tokyo("12:00") }), { stop })).toEqual([660, tokyo("12:00")]);
    expect(saved(booked(), { spot: { dayId: "d2", index: 0 } })).toEqual([600, tokyo("10:00")]);
    expect(saving(booked({ start: "2027-04-06T01:00:00Z", ownZone: true }), {})).toEqual([]);
  });

  test("previews the times that the schedule then gives, margins included", () => {
    const places = [place("port", { latitude: 35, longitude: 135 }), place("hall", { latitude: 35.1, longitude: 135 })];
    const ferry = { id: "ferry", kind: "travel" as const, mode: "ferry", duration: 1500, endPlaceId: "port" };
    const trip = tripOf([[ferry], [{ id: "opera", placeId: "hall" }]], { places });
    const stop = { kind: "travel" as const, mode: "flight", marginBefore: 50 };
    const seen = draftOf(trip.plan, trip.plan.stops.get("opera"));
    const { timed } = previewOf(trip.plan, seen.stop, { ...seen, stop: { ...seen.stop, ...stop } });
    expect(timed).toEqual(timesOf(edited(trip, saving(trip, { stop })).plan, "opera"));
    expect(timed?.startClock).toBeGreaterThan(at("10:50"));
  });
});

test("the booking editor fixes the stop that it books, and moves one that shared its time", () => {
  const blank = { id: "b", title: "Tickets" };
  const linked = { ...blank, ...linkedTo(unbooked.plan, blank, "opera") };
  const trip = edited(unbooked, saveBooking(unbooked.plan, undefined, linked));
  expect(timesIn(trip)).toEqual([600, tokyo("10:00")]);
  const later = saveBooking(trip.plan, linked, { ...linked, start: tokyo("12:00") });
  expect(timesIn(edited(trip, later))).toEqual([720, tokyo("12:00")]);
});

test("a stop earlier or later than its booking is a finding, however long it lasts", () => {
  const noon = (pin, duration) =>
    mismatches(booked({ start: tokyo("12:00") }, { pin: at(pin), duration })).map(({ severity }) => severity);
  expect([noon("11:00", 60), noon("11:00", 120), noon("11:40", 60), noon("11:55", 60), noon("12:30", 60)]).toEqual([
    ["error"],
    ["warning"],
    ["warning"],
    [],
    ["error"],
  ]);
});

describe("correcting a zone", () => {
  const ROME = "Europe/Rome";
  const corrections = [
    ({ plan }) => setTripZone(plan, ROME),
    ({ plan }) => setDaysZone(plan, daysOf(plan), ROME, "clocks"),
  ];
  const fixed = (trip) => fixesFor(trip, mismatches(trip)[0]).map(({ after }) => timesIn({ plan: after }));

  test.each(corrections)("keeps the clock times of a booking that was typed", (correct) => {
    const trip = booked({ end: tokyo("11:00") });
    const corrected = edited(trip, correct(trip));
    const times = { start: "2027-04-06T10:00:00+02:00", end: "2027-04-06T11:00:00+02:00" };
    expect(corrected.plan.bookings.get("b")).toMatchObject(times);
    expect([asked(trip, correct(trip)), mismatches(corrected)]).toEqual([[], []]);
  });

  test.each(corrections)(
    "keeps the instant of a confirmation with its own zone, and offers to follow it",
    (correct) => {
      const trip = booked({ start: tokyo("20:00"), ownZone: true }, { pin: at("20:00") });
      expect(fixed(edited(trip, correct(trip)))[0]).toEqual([at("13:00"), tokyo("20:00")]);
    },
  );

  test.each([
    ["2027-04-06T20:00:00", "2027-04-06T20:00:00+02:00"],
    ["2027-04-06T20:00:00+09:00", tokyo("20:00")],
  ])("a confirmation for %s is then for %s", async (startTime, expected) => {
    const reservation = { "@context": "http://schema.org", "@type": "FoodEstablishmentReservation", startTime };
    const text = JSON.stringify({ ...reservation, reservationNumber: "R-1", reservationFor: { name: "Inn" } });
    const trip = { ...unbooked, plan: (await bring(text, { zone: "Asia/Tokyo" })).plan };
    const { bookings } = edited(trip, setDaysZone(trip.plan, daysOf(trip.plan), ROME, "clocks")).plan;
    expect([...bookings.values()].map(({ start }) => start)).toEqual([expected]);
  });

  test("a typed booking that was left in the old zone is corrected, and its stop stays", () => {
    const trip = edited(booked(), { op: "set", table: "days", id: "d1", values: { zone: ROME } });
    expect(fixed(trip)).toEqual([[600, "2027-04-06T10:00:00+02:00"]]);
  });

  test("a journey into another zone keeps the clock times of later bookings", () => {
    const trip = booked();
    const seen = draftOf(trip.plan, trip.plan.stops.get("museum"));
    const stop = { ...seen.stop, kind: "travel" as const, endZone: ROME };
    const flown = edited(trip, saveDraft(trip.plan, seen, { ...seen, stop }));
    expect(timesIn(flown)).toEqual([600, "2027-04-06T10:00:00+02:00"]);
  });
});

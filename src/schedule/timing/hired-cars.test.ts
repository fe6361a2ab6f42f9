import { expect, test } from "vitest";
import { bring } from "../../../test/importing.ts";
import { at, place, tripOf, words } from "../../../test/plans.ts";
import { findingMessage } from "../findings/finding.ts";
import { findingsOf } from "../findings/findings.ts";
import { carHandoversOn } from "./hired-cars.ts";
import { scheduleOf } from "./schedule.ts";

const car = { id: "car", kind: "travel", background: true, placeId: "nice", endPlaceId: "lyon" };

function handovers(fields) {
  const lastDay = ["museum", { id: "dinner", pin: at("19:00") }];
  const days = [[{ ...car, ...fields }, "beach"], ["hills"], lastDay];
  const { plan } = tripOf(days, { places: [place("nice"), place("lyon")] });
  return scheduleOf(plan).map(({ day }) =>
    carHandoversOn(plan, day.id).map(({ kind, at, place, before }) => [kind, at?.clock, place.id, before?.id]),
  );
}

test("a hired car is picked up on one day and returned on another, each in order of time", () => {
  expect(handovers({ pin: at("08:00"), duration: 57 * 60 })).toEqual([
    [["pick-up", at("08:00"), "nice", "beach"]],
    [],
    [["return", at("17:00"), "lyon", "dinner"]],
  ]);
});

test("a hire without a fixed time has no clock times, and a skipped one is left out", () => {
  expect(handovers({ duration: 48 * 60 }).flat()).toEqual([
    ["pick-up", undefined, "nice", "beach"],
    ["return", undefined, "lyon", undefined],
  ]);
  expect(handovers({ duration: 48 * 60, progress: "skipped" }).flat()).toEqual([]);
});

test.each([
  [{ "@type": "Place", name: "Lyon airport" }, "Lyon airport"],
  [undefined, "Nice airport"],
])("an imported rental is returned on its last day: %#", async (dropoffLocation, returnedAt) => {
  const rental = {
    ...{ "@context": "https://schema.org", "@type": "RentalCarReservation", reservationFor: { name: "Compact" } },
    ...{ pickupTime: "2027-05-01T10:00:00+02:00", dropoffTime: "2027-05-06T17:00:00+02:00" },
    ...{ pickupLocation: { "@type": "Place", name: "Nice airport" }, dropoffLocation },
  };
  const { plan } = await bring(JSON.stringify(rental));
  expect(scheduleOf(plan).flatMap(({ day }) => carHandoversOn(plan, day.id))).toMatchObject([
    { kind: "pick-up", date: "2027-05-01", at: { clock: at("10:00") }, place: { name: "Nice airport" } },
    { kind: "return", date: "2027-05-06", at: { clock: at("17:00") }, place: { name: returnedAt } },
  ]);
});

test.each([
  [{ placeId: "nice", pin: at("11:30") }, /^car is due back at 12:00. Coming from next, you are about .* late/],
  [{ placeId: "nice", pin: at("10:00") }, /Coming from next/],
  [{ placeId: "nice", pin: at("04:30") }, /^$/],
  [{ placeId: "lyon", pin: at("11:30") }, /^$/],
  [{ placeId: "lyon", pin: at("13:00"), kind: "travel", mode: "flight", marginBefore: 120 }, /airport by 11:00/],
  [{ placeId: "lyon", pin: at("14:00"), kind: "travel", mode: "flight", marginBefore: 120 }, /^$/],
])("a return that cannot be made is a finding on its day: %o", (next, expected) => {
  const places = [
    place("nice", { latitude: 43.7, longitude: 7.27 }),
    place("lyon", { latitude: 45.76, longitude: 4.84 }),
  ];
  const { plan } = tripOf([[{ ...car, pin: at("11:00"), duration: 25 * 60 }], [{ id: "next", ...next }]], { places });
  const found = findingsOf(plan).filter(({ code, dayId }) => code === "car-return" && dayId === "d2");
  expect(found.map((finding) => words.say(findingMessage(finding))).join()).toMatch(expected);
});

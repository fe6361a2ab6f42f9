import { expect, test } from "vitest";
import { at, edited, place, tripOf } from "../../../test/plans.ts";
import { stopAt } from "../../trip/edits/basic.ts";
import { schedulePlace } from "../../trip/edits/places.ts";
import { allFindingsOf } from "../findings/findings.ts";
import { bestPosition, fitterFor, isOuting, openingPin } from "./fit.ts";

/** Places along one street, a kilometre to the step. */
const along = (id, km, fields) => place(id, { latitude: 35 + km / 111.2, longitude: 139, ...fields });

function spotFor(wanted, { a, b, ...lists } = {}) {
  const stops = [
    { id: "a", placeId: "a", ...a },
    { id: "b", placeId: "b", ...b },
  ];
  const { plan } = tripOf([stops], { places: [along("a", 0), along("b", 1)], ...lists });
  const { after, isLast, ...rest } = fitterFor(plan, plan.days.get("d1"))(stopAt(wanted, "new"), wanted);
  return { after: after?.id, ...rest };
}

test("a place fits where it adds the least travel", () => {
  expect(spotFor(along("p", 0.5))).toMatchObject({ after: "a", index: 1, minutes: 3 });
  expect(spotFor(along("p", -0.5))).toEqual({ after: undefined, index: 0, minutes: 9 });
  expect(spotFor(place("p"))).toEqual({ after: "b", index: 2, minutes: null });
});

test("it makes nobody late, waits for the doors to open, and parts no booked leg", () => {
  const legs = [{ id: "l", fromId: "a", toId: "b", booked: true }];
  expect(spotFor(along("p", 0.5), { b: { pin: at("10:30") } }).after).toBe("b");
  expect(spotFor(along("p", -0.5, { hours: "11:00-17:00" })).after).toBe("b");
  expect(spotFor(along("p", 0.5), { legs }).after).not.toBe("a");
  expect(spotFor(along("p", 0.5, { hours: "We 09:00-17:00" })).trouble).toBe("closed");
});

test("a hospital, a bed or a station is fitted in nowhere, and goes at the end of the day", () => {
  const stops = ["a", "b"].map((id) => ({ id, placeId: id }));
  const places = [
    along("Old Hospital", 0.5, { category: "museum" }),
    along("listed", 0.5),
    along("ward", 0.5, { category: "Hospital" }),
    along("inn", 0.5, { kind: "stay" }),
    along("halt", 0.5, { kind: "travel" }),
  ];
  const safety = [{ id: "trip", hospitalIds: ["listed"] }];
  const { plan } = tripOf([stops], { places: [along("a", 0), along("b", 1), ...places], safety });
  expect(places.filter((one) => isOuting(plan, one)).map(({ id }) => id)).toEqual(["Old Hospital"]);
  expect(places.map((one) => bestPosition(plan, "d1", one).index)).toEqual([1, 2, 2, 2, 2]);
});

test("the minutes are what the day's total rises by, and a booking without a fixed time is not pushed", () => {
  const legs = [{ id: "l", fromId: "a", toId: "b", minutes: 2 }];
  expect(spotFor(along("p", 0.5), { legs })).toMatchObject({ after: "b", minutes: 9 });
  expect(spotFor(along("p", 0.5), { b: { booked: true } }).after).toBe("b");
});

test("a place never fits after a night flight, or on a day in another part of the world", () => {
  const flight = { kind: "travel", mode: "flight", pin: at("22:00"), duration: 600, placeId: "a", endPlaceId: "far" };
  const places = [along("a", 0), along("far", 4000)];
  expect(spotFor(along("p", 4001), { b: flight, places })).toMatchObject({ trouble: "far" });
  expect(spotFor(along("p", 4001), { b: flight, places }).after).not.toBe("b");
  expect(spotFor(along("p", 6000))).toMatchObject({ trouble: "far" });
});

test("on an empty day a place waits for its opening, and is added at that time", () => {
  const museum = along("Museum", 1, { hours: "10:00-20:00" });
  const trip = tripOf([[]], { places: [museum] });
  const position = bestPosition(trip.plan, "d1", museum);
  const pin = openingPin(trip.plan, position, stopAt(museum, ""));
  const { plan } = edited(trip, schedulePlace(trip.plan, museum, "new", position, pin));
  expect(plan.stops.get("new").pin).toBe(at("10:00"));
  expect(allFindingsOf(plan).filter(({ severity }) => severity === "error")).toEqual([]);
});

test("nothing fits before the trip has landed", () => {
  const landing = { id: "Land", kind: "travel", placeId: "Airport", pin: at("21:10") };
  const places = [along("Airport", 12), along("Inn", 0, { kind: "stay" })];
  const { plan } = tripOf([[landing]], { places, days: [{ stay: "Inn", stayPlaceId: "Inn" }] });
  const best = (one) => fitterFor(plan, plan.days.get("d1"))(stopAt(one, "new"), one);
  expect(best(along("Museum", 1, { hours: "09:00-20:00" }))).toMatchObject({ index: 1, trouble: "closed" });
  expect(best(along("Other town", 500))).toMatchObject({ index: 1, trouble: "far" });
});

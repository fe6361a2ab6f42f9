import { expect, test } from "vitest";
import { at, place, tripOf } from "../../../test/plans.ts";
import { directionsUrl } from "../../trip/text/directions.ts";
import type { Trip } from "../../trip/trip.ts";
import { partAround, shapeOf } from "../places/day-shape.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { alarmsOf } from "./alarms.ts";
import { dayAt, directionsTarget, placesAt, progressAt } from "./today.ts";

const tokyo = (time: string) => Date.parse(`2027-04-${time}+09:00`);

function standing({ plan }: Trip, now: number) {
  const schedule = dayAt(plan, now);
  if (!schedule) return undefined;
  const { current, next, last, ...rest } = progressAt(plan, schedule, now);
  return {
    ...rest,
    leave: next?.leaveBy,
    day: schedule.day.id,
    current: current?.stop.id,
    next: next?.stop.id,
    last: last?.stop.id,
  };
}

const trip = tripOf(
  [
    ["temple", { id: "lunch", pin: at("12:30") }, { id: "bar", pin: at("23:00"), duration: 120 }],
    [{ id: "market", placeId: "market" }],
  ],
  {
    days: [{ stayPlaceId: "inn" }] as never,
    places: [place("inn"), place("market")],
    rules: [{ id: 'places:["inn","market"]', scope: "places", a: "inn", b: "market", cost: { minutes: 25 } }],
    legs: [{ id: "walk", fromId: "temple", toId: "lunch", minutes: 20 }],
  },
);

test("now, next and when to leave are on the trip's clocks", () => {
  expect(standing(trip, tokyo("06T09:30"))).toMatchObject({ current: "temple", next: "lunch", clock: at("09:30") });
  expect(standing(trip, tokyo("06T11:52"))).toMatchObject({
    current: undefined,
    last: "temple",
    leave: { clock: at("12:10") },
  });
  expect(standing(trip, tokyo("06T13:00"))?.leave).toBeUndefined();
});

test("an evening past midnight stays on its day, and the morning starts from the night's stay", () => {
  expect(standing(trip, tokyo("07T00:30"))).toMatchObject({ day: "d1", current: "bar", clock: 1470 });
  expect(standing(trip, tokyo("07T07:00"))).toMatchObject({ day: "d2", next: "market", leave: { clock: at("08:35") } });
  expect([standing(trip, tokyo("05T23:59")), standing(trip, tokyo("08T00:00"))]).toEqual([undefined, undefined]);
});

test("a drive in the background says when to leave, and the day is not done before its last one", () => {
  const drive = (id: string, time: string) =>
    ({ id, kind: "travel", background: true, pin: at(time), duration: 120 }) as const;
  const driven = tripOf([[drive("out", "09:30"), { id: "lunch", pin: at("11:30") }, drive("home", "12:30")]]);
  expect(standing(driven, tokyo("06T09:00"))).toMatchObject({ next: "lunch", leave: { clock: at("09:30") } });
  expect(standing(driven, tokyo("06T10:00"))?.alongside.map(({ stop }) => stop.id)).toEqual(["home"]);
  expect(standing(driven, tokyo("06T12:00"))).toMatchObject({ onward: { stop: { id: "home" } }, alongside: [] });
  expect(standing(driven, tokyo("06T14:30"))?.onward).toBeUndefined();
});

test("directions lead to the end of the day's last drive, whether or not that is a saved place", () => {
  const heading = (journey: object, time: string) => {
    const last = {
      id: "home",
      kind: "travel",
      title: "Lake → Kōbe",
      mode: "car",
      pin: at("10:00"),
      ...journey,
    } as const;
    const { plan } = tripOf([["lake", last]], {
      places: [place("inn"), place("pier")],
      days: [{ stay: "Hut" }] as never,
    });
    const [schedule] = scheduleOf(plan);
    return directionsTarget(plan, schedule, progressAt(plan, schedule, tokyo(time)))?.to.name;
  };
  expect([heading({ background: true }, "06T10:30"), heading({}, "06T09:30"), heading({}, "06T10:30")]).toEqual(
    Array(3).fill("Kōbe"),
  );
  expect(heading({ background: true, endPlaceId: "inn" }, "06T10:30")).toBe("inn");
  expect(heading({ mode: "ferry", placeId: "pier" }, "06T09:30")).toBe("pier");
  expect(heading({ background: true }, "06T11:30")).toBe("Hut");
});

test("after a flight the clocks are those of where it landed, and the day lasts until their midnight", () => {
  const flown = tripOf([[{ id: "fly", kind: "travel", duration: 600, endZone: "America/Los_Angeles" }]]);
  expect(standing(flown, tokyo("07T10:00"))).toMatchObject({
    day: "d1",
    zone: "America/Los_Angeles",
    clock: at("18:00"),
  });
});

test("what is done or skipped is neither next nor reminded of", () => {
  const reminders = ["a", "b", "c", "idea"].map((id) => ({ id, stopId: id, minutesBefore: 15 }));
  const marked = tripOf([[{ id: "a", progress: "done" }, { id: "b", progress: "skipped" }, "c"]], { reminders }, [
    "idea",
  ]);
  expect(standing(marked, tokyo("06T09:30"))).toMatchObject({ current: undefined, last: "a", next: "c" });
  expect(alarmsOf(marked.plan).map((alarm) => [alarm.title, alarm.at])).toEqual([["c", tokyo("06T09:45")]]);
});

test("directions go to the coordinates, else to the name, which stays text", () => {
  expect(directionsUrl("google", { name: "x", latitude: 35.01, longitude: 0 }, "subway")).toBe(
    "https://www.google.com/maps/dir/?api=1&destination=35.01%2C0&travelmode=transit",
  );
  expect(directionsUrl("apple", { name: "A&B #1", address: "Rua 2" }, "walk")).toBe(
    "https://maps.apple.com/?daddr=A%26B+%231%2C+Rua+2&dirflg=w",
  );
});

test("the way to a flight starts at last night's stay, and includes the margin", () => {
  const flight = { id: "fly", kind: "travel", mode: "flight", placeId: "kansai", pin: at("16:55") } as const;
  const home = tripOf([[], [flight]], {
    days: [{ stay: "Inn", stayPlaceId: "inn" }] as never,
    places: [place("inn"), place("kansai")],
    rules: [{ id: 'places:["inn","kansai"]', scope: "places", a: "inn", b: "kansai", cost: { minutes: 105 } }],
  });
  expect(standing(home, tokyo("07T12:00"))).toMatchObject({ next: "fly", leave: { clock: at("13:10") } });
});

test("a flight across the date line is next, then under way, then landed on the day that it arrives", () => {
  const flight = { id: "fly", kind: "travel", mode: "flight", pin: at("10:40"), duration: 675, endZone: "Asia/Tokyo" };
  const flown = tripOf([[flight as never], ["dinner"]], { days: [{ zone: "America/Los_Angeles" }] as never });
  expect(standing(flown, tokyo("07T01:00"))).toMatchObject({ day: "d1", next: "fly", clock: at("09:00") });
  expect(standing(flown, tokyo("07T12:00"))).toMatchObject({ day: "d2", current: "fly", next: "dinner" });
  expect(standing(flown, tokyo("07T14:00"))).toMatchObject({ arrived: { at: { clock: at("13:55") } }, next: "dinner" });
  expect(standing(flown, tokyo("07T15:00"))).toMatchObject({ arrived: undefined, current: "dinner" });
});

test("a hired car's return shows on its own day, until it is due", () => {
  const hired = tripOf([[{ id: "car", kind: "travel", background: true, pin: at("09:00"), duration: 32 * 60 }], []]);
  const cars = (time: string) => standing(hired, tokyo(time))?.cars.map(({ kind }) => kind);
  expect(["06T08:00", "06T10:00", "07T10:00", "07T18:00"].map(cars)).toEqual([["pick-up"], [], ["return"], []]);
});

test("the map frames the way to the airport until the flight leaves, and then the flight", () => {
  const flight = { id: "fly", kind: "travel", mode: "flight", placeId: "kix", endPlaceId: "lax" } as const;
  const places = [
    place("shrine", { latitude: 34.97, longitude: 135.77 }),
    place("kix", { latitude: 34.43, longitude: 135.24 }),
    place("lax", { latitude: 33.94, longitude: -118.41 }),
  ];
  const { plan } = tripOf(
    [
      [
        { id: "shrine", placeId: "shrine" },
        { ...flight, pin: at("17:45") },
      ],
    ],
    { places },
  );
  const [schedule] = scheduleOf(plan);
  const framed = (time: string) => {
    const around = placesAt(plan, schedule, progressAt(plan, schedule, tokyo(time)));
    const { pins, lines } = partAround(shapeOf(plan, schedule), around);
    return [pins.map((pin) => pin.place.id), lines.length];
  };
  expect(["06T08:00", "06T09:30", "06T14:45"].map(framed)).toEqual(Array(3).fill([["shrine", "kix"], 1]));
  expect(framed("06T18:00")).toEqual([["shrine", "kix", "lax"], 2]);
});

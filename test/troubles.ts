// For each finding, a trip that raises it and one that only just does not. Days start on Tuesday 6 April 2027, in Tokyo.
import { at, place, tripOf } from "./plans.ts";

const where = (latitude: number, longitude: number) => ({ latitude, longitude });
const KYOTO = where(35.01, 135.77);
export const [TOKYO, PARIS, SEOUL] = [where(35.68, 139.77), where(48.86, 2.35), where(37.57, 126.98)];

const pinned = (id: string, time: string, fields = {}) => ({ id, pin: at(time), ...fields });
const visit = (hours: string, time: string, fields = {}) =>
  tripOf([[pinned("Museum", time, { placeId: "Museum", ...fields })], []], { places: [place("Museum", { hours })] });
const booked = (start: string, stop = {}, end?: string) =>
  tripOf([[pinned("Dinner", "19:00", stop)], []], {
    bookings: [{ id: "b", stopId: "Dinner", title: "Table", start, end }],
  });
const inParis = (...more: object[]) =>
  tripOf([[]], {
    places: [
      place("Louvre", PARIS),
      place("Orsay", where(48.86, 2.33)),
      ...more.map((fields) => place("Opera", fields)),
    ],
  });
const nights = (...stays: (string | undefined)[]) => ({ days: stays.map((stay) => (stay ? { stay } : {})) as never });
const hike = (time: string, title = "Ridge trail") =>
  tripOf([[pinned(title, time, { placeId: "p", duration: 120 })]], { places: [place("p", TOKYO)] });
const change = (time: string, mode: string) =>
  tripOf([[{ id: "Walk", placeId: "a" }, pinned("Onward", time, { kind: "travel", mode, placeId: "b" })]], {
    places: [place("a"), place("b")],
    legs: [{ id: "l", fromId: "Walk", toId: "Onward", minutes: 10 }],
  });
const arriving = (minutes: number) =>
  tripOf([[{ id: "Flight", kind: "travel", duration: 480 }, pinned("Show", "19:00", { duration: minutes })], []]);
const sights = (minutes: number) => tripOf([[..."abcd"].map((id) => ({ id, duration: minutes }))]);
const overnight = (minutes: number) =>
  tripOf([[pinned("Flight", "23:00", { kind: "travel", duration: minutes })], [pinned("Tour", "09:00")]]);
const between = (middle: object) =>
  tripOf([[..."axb"].map((id) => ({ id, placeId: id, duration: 10 }))], {
    areas: [
      { id: "t", name: "t" },
      { id: "u", name: "u" },
    ],
    places: [
      place("a", { ...TOKYO, areaId: "t" }),
      place("x", { ...middle, areaId: "u" }),
      place("b", { ...where(35.7, 139.8), areaId: "t" }),
    ],
  });

/** Two places whose areas have no rule, so that no travel time is known. */
export const apart = (from: object, to: object, time: string, fields = {}) =>
  tripOf([[pinned("Here", "10:00", { placeId: "a" }), pinned("There", time, { placeId: "b", ...fields })]], {
    areas: ["a", "b"].map((id) => ({ id, name: id })),
    places: [place("a", { ...from, areaId: "a" }), place("b", { ...to, areaId: "b" })],
  });

const cities = (stops: object[][], ...stays: string[]) =>
  tripOf(stops as never, {
    places: [place("Tokyo Inn", TOKYO), place("Kyoto Inn", KYOTO), place("Temple", where(35.03, 135.73))],
    days: stays.map((stay) => ({ stay, stayPlaceId: stay })) as never,
  });
const temple = { id: "Temple", placeId: "Temple" };
const train = { id: "Train", kind: "travel", mode: "train", duration: 140 };
const inTheAir = (days: object[][]) =>
  tripOf([[pinned("Flight", "23:00", { kind: "travel", duration: 1800 })], ...days] as never);

const HOURS = "Tue–Sun 10 AM–5 PM, last entry 4 PM";
const area = (...points: object[]) =>
  tripOf([[]], {
    areas: [{ id: "t", name: "t" }],
    places: points.map((point, i) => place(`p${i}`, { ...point, areaId: "t" })),
  });

const atHotel = (checkIn: string, checkOut: string) =>
  tripOf([[pinned("Check in", checkIn, { kind: "stay" })], [pinned("Check out", checkOut, { kind: "stay" })]], {
    days: [{ stay: "Inn", checkInTime: at("15:00"), checkOutTime: at("11:00") }],
  });

export const TROUBLES = [
  [
    "overlap",
    "You reach b at 10:00, 1 min after its fixed time.",
    tripOf([["a", pinned("b", "09:59")]]),
    tripOf([["a", pinned("b", "10:00")]]),
  ],
  [
    "runs-over",
    "Tour is planned for 09:00, but Flight arrives at 10:00. The earliest you can be there is 10:45.",
    overnight(660),
    overnight(555),
  ],
  [
    "tight",
    "Onward leaves at 10:50, and you get there only 40 min before. Be at b by 08:50, so leave Walk by 08:40.",
    change("10:50", "flight"),
    change("12:10", "flight"),
  ],
  [
    "tight",
    "Onward leaves at 10:12, and you get there only 2 min before. Be at b by 09:57, so leave Walk by 09:47.",
    change("10:12", "train"),
    change("10:10", "taxi"),
  ],
  [
    "closed",
    "Museum is closed on Tuesday 6 April.",
    visit("Wed–Sun 5–9 PM", "18:00"),
    visit("Tue–Sun 5–9 PM", "18:00"),
  ],
  [
    "closed",
    "Museum is closed on Tuesday 6 April. On a holiday its hours may differ.",
    visit("We-Su,SH 09:00-17:00", "10:00"),
    visit("Wed–Sun, mostly", "10:00"),
  ],
  [
    "closed",
    "You reach Museum at 09:30, but it does not open until 10:00.",
    visit(HOURS, "09:30"),
    visit(HOURS, "09:50"),
  ],
  [
    "closed",
    "You reach Museum at 17:00, but it closes at 17:00.",
    visit(HOURS, "17:00"),
    visit(HOURS, "17:00", { progress: "done" }),
  ],
  [
    "closed",
    "You reach Museum at 01:00, but it does not open until 20:00.",
    visit("Tu 20:00-03:00", "01:00"),
    visit("Mo 20:00-03:00", "01:00"),
  ],
  [
    "last-admission",
    "You reach Museum at 16:05, after its last entry at 16:00.",
    visit(HOURS, "16:05"),
    visit(HOURS, "16:00"),
  ],
  [
    "closes-early",
    "Museum closes at 17:00, 30 min before your visit ends.",
    visit(HOURS, "15:30", { duration: 120 }),
    visit(HOURS, "15:15", { duration: 120 }),
  ],
  [
    "too-far",
    "There is too far from Here: getting there takes at least 2 h 09, and the plan allows 2 h.",
    apart(TOKYO, SEOUL, "13:00"),
    apart(TOKYO, SEOUL, "13:10"),
  ],
  [
    "overlap",
    "You would miss Onward: it leaves at 10:05, and you get there at 10:10. Be at b by 09:50, so leave Walk by 09:40.",
    change("10:05", "train"),
    change("10:25", "train"),
  ],
  [
    "runs-over",
    "Tour starts at 09:00, but Party from the day before does not end until 10:00.",
    tripOf([[pinned("Party", "23:00", { duration: 660 })], ["Tour"]]),
    tripOf([[pinned("Party", "23:00", { duration: 600 })], ["Tour"]]),
  ],
  [
    "on-board",
    "Temple is planned for a day that you spend on board Flight.",
    inTheAir([[{ id: "Temple" }], []]),
    inTheAir([[], [{ id: "Temple" }]]),
  ],
  [
    "no-journey",
    "You wake at Tokyo Inn, but Temple is 232 mi away, and no journey takes you there.",
    cities([[], [temple]], "Tokyo Inn", "Kyoto Inn"),
    cities([[], [train, temple]], "Tokyo Inn", "Kyoto Inn"),
  ],
  [
    "no-journey",
    "Tonight's stay, Tokyo Inn, is 232 mi from Temple, and no journey takes you there.",
    cities([[temple]], "Tokyo Inn"),
    cities([[temple, train]], "Tokyo Inn"),
  ],
  ["swapped", "The latitude and longitude of Opera seem to be swapped.", inParis(where(2.33, 48.87)), inParis(TOKYO)],
  [
    "swapped",
    "A coordinate of Opera seems to have the wrong sign.",
    inParis(where(-48.87, 2.33)),
    inParis(where(48.65, -2.03)),
  ],
  [
    "far-off",
    "Opera is at 0, 0, in the open sea. Its position is probably missing.",
    inParis(where(0, 0)),
    inParis(where(51.48, 0)),
  ],
  ["far-off", "p2 is 721 mi from p0. Its position may be wrong.", area(TOKYO, TOKYO, SEOUL), area(TOKYO, PARIS, SEOUL)],
  ["far-off", "x is 721 mi from a. Its position may be wrong.", between(SEOUL), between(where(35.6, 139.6))],
  [
    "early-check-in",
    "Check in is at 14:00, but check-in only begins at 15:00.",
    atHotel("14:00", "11:00"),
    atHotel("15:00", "11:00"),
  ],
  [
    "late-check-out",
    "Check out is at 11:30, but you must check out by 11:00.",
    atHotel("15:00", "11:30"),
    atHotel("15:00", "11:00"),
  ],
  [
    "no-stay",
    "There is nowhere to stay for 2 nights from Wed 7 Apr.",
    tripOf([[], [], [], [], []], nights("Inn", "", "", "Hut")),
    tripOf([[], [], []], nights("Inn", "Hut")),
  ],
  [
    "no-stay",
    "There is nowhere to stay on the night of Wed 7 Apr.",
    tripOf([[], [pinned("Bus", "22:00", { kind: "travel" })], []], nights("Inn")),
    tripOf([[], [pinned("Bus", "22:00", { kind: "travel", duration: 480 })], []], nights("Inn")),
  ],
  [
    "booking",
    "Dinner is booked for 18:30, but planned for 19:00.",
    booked("2027-04-06T18:30:00+09:00"),
    booked("2027-04-06T10:00:00Z"),
  ],
  [
    "booking",
    "Dinner is booked for 20:30, but planned for 19:00.",
    booked("2027-04-06T20:30:00+09:00"),
    booked("2027-04-06T09:00:00+09:00", {}, "2027-04-06T21:00:00+09:00"),
  ],
  [
    "booking",
    "Dinner is booked for Wed 7 Apr, but planned for another day.",
    booked("2027-04-07T15:00:00+09:00", { kind: "stay" }),
    booked("2027-04-06T15:00:00+09:00", { kind: "stay" }),
  ],
  [
    "booking-backwards",
    "The booking Table ends before it starts.",
    booked("2027-04-06T19:00:00+09:00", {}, "2027-04-06T18:00:00+09:00"),
    booked("2027-04-06T19:00:00+09:00", {}, "2027-04-06T18:00:00+07:00"),
  ],
  ["first-night", "After a long journey, your first evening runs until 22:00 with Show.", arriving(180), arriving(120)],
  ["overfull", "This day has 14 h 20 of visits and travel, not counting breaks.", sights(215), sights(210)],
  ["dark", "Ridge trail ends at 19:00, but it is dark from 18:32.", hike("17:00"), hike("16:25")],
  ["dark", "Ridge trail starts at 04:00, but it is dark until 04:55.", hike("04:00"), hike("04:00", "Sunrise hike")],
  [
    "duplicate",
    "Café de Flore and cafe de flore seem to be the same place.",
    tripOf([[]], { places: [place("cafe de flore", PARIS), place("Café de Flore")] }),
    tripOf([[]], { places: [place("cafe de flore", PARIS), place("Café de Flore", where(48.87, 2.35))] }),
  ],
  [
    "other-date",
    "a has a time on 2027-04-07, but is planned on another day. Move it, or change its time.",
    tripOf([[{ id: "a", pin: 2040 }], []]),
    tripOf([[{ id: "a", pin: 1500 }], []]),
  ],
] as const;

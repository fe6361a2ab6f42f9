// One thing that several files tell of, and files that were edited since they were imported.
import { describe, expect, test } from "vitest";
import { calendarOf } from "../../../test/calendars.ts";
import { bring, reviewText, timetable } from "../../../test/importing.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { requestFor, setStop } from "../../service/testing.ts";
import { staysOf } from "../../trip/stays.ts";

/** Imports the files in turn, with the default ticks. */
async function importAll(...files: string[]) {
  // The trip is older than the files, as most are.
  let result = await bring("Date,Day title,Activity\n2027-05-14,Arrival,", { timeZone: "Europe/Lisbon" });
  const options = { context: result.context, trip: result.slug };
  for (const text of files) result = await bring(text, options);
  const changes = async (text: string) => (await reviewText(options.context, text, { trip: options.trip })).changes;
  return { ...result, changes, chooseAll: async (text: string) => (await bring(text, { ...options, all: true })).plan };
}

const reservation = (type: string, reservationNumber: string, rest: object) =>
  JSON.stringify({ "@context": "https://schema.org", "@type": `${type}Reservation`, reservationNumber, ...rest });
const AIRPORTS = { LHR: "Heathrow", LIS: "Humberto Delgado Airport", FNC: "Madeira Airport" };
const flight = ({
  day = 14,
  hour = "07",
  number = "TP1351",
  from = "LHR",
  to = "LIS",
  code = "ABC123",
  ...rest
} = {}) =>
  reservation("Flight", code, {
    ...rest,
    reservationFor: {
      "@type": "Flight",
      flightNumber: number,
      departureAirport: { iataCode: from, name: AIRPORTS[from] },
      arrivalAirport: { iataCode: to, name: AIRPORTS[to] },
      departureTime: `2027-05-${day}T${hour}:30:00+01:00`,
      arrivalTime: `2027-05-${day}T${Number(hour) + 3}:00:00+01:00`,
    },
  });
const hotel = (rest = {}) =>
  reservation("Lodging", "HTL-99", {
    reservationFor: { name: "Hotel Miradouro", address: "Rua Alta 12, 1200-001 Lisboa, PT", telephone: "+351 21 000" },
    checkinTime: "2027-05-14T15:00:00+01:00",
    checkoutTime: "2027-05-17T11:00:00+01:00",
    ...rest,
  });
const DINNER = reservation("FoodEstablishment", "R-771", {
  reservationFor: { name: "Cervejaria Ramiro" },
  startTime: "2027-05-15T20:00:00+01:00",
});
const CANCELLED = { reservationStatus: "ReservationCancelled" };
const sheet = (...rows: string[]) =>
  ["Date,Time,Activity,Place,Notes", ...rows.map((row) => `2027-05-${row}`)].join("\n");
const bothOrders = (a: string, b: string) => [
  [a, b],
  [b, a],
];
const calendarFlight = (words: string) => calendarOf(`UID:f|DTSTART:20270514T063000Z|DTEND:20270514T090000Z|${words}`);
const starts = (plan) => timetable(plan).map((line) => `${line.slice(8, 16)}${line.slice(22).replace(/ \d+/, "")}`);

describe("one booking from two files", () => {
  test.each([
    ["a calendar's flight", calendarFlight("SUMMARY:Flight to Lisbon (TP 1351)"), flight()],
    ["a flight with the same code", calendarFlight("SUMMARY:Flight to Lisbon|DESCRIPTION:Booking: ABC123"), flight()],
    ["a planned flight", sheet("14,,Flight to Lisbon,,"), flight()],
    ["a planned flight at a rough time", sheet("14,09:00,Fly to Lisbon,,"), flight()],
    ["a planned dinner", sheet("15,19:30,Dinner at Ramiro,,"), DINNER],
  ])("%s is one stop, at the booked time", async (_, plan, booking) => {
    const booked = starts((await importAll(booking)).plan)[0].slice(0, 8);
    for (const [first, second] of bothOrders(plan, booking)) {
      const { plan: trip, changes } = await importAll(first, second);
      expect([starts(trip).map((line) => line.slice(0, 8)), trip.bookings.size]).toEqual([[booked], 1]);
      const again = [...(await changes(first)), ...(await changes(second))];
      expect(again.filter(({ selected }) => selected)).toEqual([]);
    }
  });

  const nights = "DTSTART;VALUE=DATE:20270514|DTEND;VALUE=DATE:20270518";
  test.each([
    calendarOf(`UID:h|${nights}|SUMMARY:Stay at Miradouro|LOCATION:Miradouro\\, 12 Rua Alta\\, Lisboa`),
    calendarOf(`UID:h|${nights}|SUMMARY:Hotel Miradouro Lisboa|DESCRIPTION:Confirmation: HTL-99`),
    calendarOf(
      "UID:i|DTSTART:20270514T150000|SUMMARY:Check-in: Miradouro|DESCRIPTION:Confirmation: HTL-99",
      "UID:o|DTSTART:20270517T100000|SUMMARY:Check-out: Miradouro|DESCRIPTION:Confirmation: HTL-99",
    ),
    sheet("14,16:00,Check in at Hotel Miradouro and rest,,"),
    "Date,Activity,Hotel\n2027-05-14,Castle,Miradouro\n2027-05-15,Tower,Miradouro",
  ])("a hotel is one stay at one place: %#", async (plan) => {
    for (const [first, second] of bothOrders(plan, hotel())) {
      const { plan: trip, changes } = await importAll(first, second);
      expect(staysOf(trip)).toMatchObject([
        { checkIn: "2027-05-14", nights: 3, bookings: [{ confirmation: "HTL-99" }] },
      ]);
      expect([trip.places.size, trip.bookings.size]).toEqual([1, 1]);
      const again = [...(await changes(first)), ...(await changes(second))];
      expect(again.filter(({ selected }) => selected)).toEqual([]);
    }
  });

  test.each([
    ["the way back", flight(), flight({ day: 17, number: "TP1352", from: "LIS", to: "LHR" })],
    ["a connection", flight(), flight({ hour: "12", number: "TP1689", from: "LIS", to: "FNC" })],
    ["another booking's flight", flight(), flight({ hour: "12", number: "TP1353", code: "ZZZ999" })],
    ["the taxi to a dinner", sheet("15,19:30,Taxi to Ramiro,,"), DINNER],
    ["lunch at a dinner's restaurant", sheet("15,12:00,Lunch at Ramiro,,"), DINNER],
  ])("%s stays a stop of its own", async (_, a, b) => {
    for (const [first, second] of bothOrders(a, b)) expect((await importAll(first, second)).plan.stops.size).toBe(2);
  });

  test.each([
    [{ hour: "09" }, "14T09:30"],
    [{ day: 15 }, "15T07:30"],
    [{ day: 15, hour: "11", number: "TP1363" }, "15T11:30"],
  ])("a flight changed to %j moves once that is chosen", async (change, start) => {
    const { plan, chooseAll } = await importAll(calendarFlight("SUMMARY:Flight TP 1351"), flight(), flight(change));
    expect(starts(plan)).toEqual(["14T07:30 Flight TP 1351"]);
    const after = await chooseAll(flight(change));
    expect([starts(after).map((line) => line.slice(0, 8)), after.bookings.size]).toEqual([[start], 1]);
  });

  test("a cancellation offers to delete every copy, and no other flight of the booking", async () => {
    const twice = calendarOf(
      "UID:a|DTSTART:20270514T063000Z|SUMMARY:Flight to Lisbon|DESCRIPTION:Booking: ABC123",
      "UID:b|DTSTART:20270514T063000Z|SUMMARY:Flight TP 1351",
      "UID:c|DTSTART:20270517T063000Z|SUMMARY:Flight TP 1352|DESCRIPTION:Booking: ABC123",
    );
    const { plan, chooseAll } = await importAll(twice, flight(CANCELLED));
    expect(plan.stops.size).toBe(3);
    expect(starts(await chooseAll(flight(CANCELLED)))).toEqual(["17T07:30 Flight TP 1352"]);
  });

  test("a booking does not move a stop that the person has timed, unless that is chosen", async () => {
    const { context, slug: trip, plan } = await importAll(sheet("15,19:30,Dinner at Ramiro,,"));
    await editTrip(context, LOCAL_OWNER, trip, requestFor(setStop([...plan.stops.keys()][0], { pin: 19 * 60 })));
    expect(starts((await bring(DINNER, { context, trip })).plan)).toEqual(["15T19:00 Dinner at Ramiro"]);
  });

  test("a chat's morning goes before the evening that is booked", async () => {
    const { plan } = await importAll(DINNER, "## 15 May 2027\n- Morning: Tower\n- Evening: Dinner at Ramiro");
    expect(starts(plan)).toEqual(["15T09:00 Tower", "15T20:00 Cervejaria Ramiro"]);
  });

  test("a cancelled hotel takes its nights, though a calendar named it first", async () => {
    const { chooseAll } = await importAll(calendarOf(`UID:h|${nights}|SUMMARY:Stay at Miradouro`), hotel());
    expect(staysOf(await chooseAll(hotel(CANCELLED)))).toEqual([]);
  });
});

describe("an edited file", () => {
  const [castle, tower, lunch] = ["14,15:00,Castle,,", "15,10:00,Tower,,", "15,12:30,Lunch,Pastéis,"];

  test.each([
    ["17,10:00,Tower,,", "17T10:00 Tower"],
    ["15,10:00,Tower and garden,,", "15T10:00 Tower and garden"],
    ["15,17:00,Tower,Torre,Go early", "15T17:00 Tower"],
  ])("the row %s changes its stop", async (row, stop) => {
    const { plan, changes } = await importAll(sheet(castle, tower, lunch), sheet(castle, row, lunch));
    expect(starts(plan).sort()).toEqual(["14T15:00 Castle", "15T12:30 Lunch", stop].sort());
    expect(await changes(sheet(castle, row, lunch))).toEqual([]);
  });

  test("a row that leaves or joins does not overwrite its namesake", async () => {
    const [early, late] = ["17,09:00,Tram,,", "17,17:00,Tram,,"];
    for (const [first, second] of bothOrders(sheet(early, late), sheet(late))) {
      expect(starts((await importAll(first, second)).plan)).toEqual(["17T09:00 Tram", "17T17:00 Tram"]);
    }
  });

  test.each(["15,13:00,Lunch,Time Out Market,", "15,12:30,Lunch,Time Out Market,", "16,12:30,Lunch,Pastéis,"])(
    "another sheet's %s is another lunch",
    async (row) => {
      const { plan } = await importAll(sheet(castle, tower, lunch), sheet(row, "16,09:00,Zoo,,"));
      expect(starts(plan)).toEqual(
        expect.arrayContaining(["15T12:30 Lunch", `${row.slice(0, 8).replace(",", "T")} Lunch`]),
      );
      expect(plan.stops.size).toBe(5);
    },
  );

  const map = (pin: string, line: string, north: number) =>
    `<gpx><wpt lat="38.7" lon="-9.1"><name>${pin}</name></wpt><trk><name>${line}</name><trkseg>
    <trkpt lat="${north}" lon="-9.1"/><trkpt lat="${north + 0.01}" lon="-9.12"/></trkseg></trk></gpx>`;

  test("a renamed pin, and a line that was nudged or renamed, are the same ones", async () => {
    const { plan } = await importAll(
      map("Point 1", "Walk", 38.7),
      map("View", "Walk", 38.701),
      map("Top", "Hike", 38.701),
    );
    expect([...plan.places.values()].map(({ name }) => name)).toEqual(["Top"]);
    expect([...plan.stops.values()].map(({ title, route }) => [title, route[0][0]])).toEqual([["Hike", 38.701]]);
    expect((await importAll(map("View", "Walk", 38.7), map("View", "Walk", 41))).plan.stops.size).toBe(2);
  });
});

test("a sheet of one row with a new date moves its stop", async () => {
  const { plan } = await importAll(sheet("14,10:00,Tour,Castle,"), sheet("15,10:00,Tour,Castle,"));
  expect(starts(plan)).toEqual([expect.stringMatching(/^15T10:00.*Tour/)]);
});

test("a booked flight with a vague place is offered the airline's airport", async () => {
  const vague = calendarFlight("SUMMARY:Flight TP 1351|LOCATION:London|DESCRIPTION:Booking: ABC123");
  const { chooseAll } = await importAll(vague);
  const plan = await chooseAll(flight());
  const [stop] = plan.stops.values();
  expect(plan.places.get(stop.placeId)).toMatchObject({ name: "Heathrow", latitude: expect.any(Number) });
});

test("an item that was left out stays out of the next import, until it is put back", async () => {
  const text = sheet("14,10:00,Castle,,", "14,13:00,Market,,");
  const options = { timeZone: "Europe/Lisbon" };
  const { id } = (await bring(text, options)).review.reading.items.find(({ title }) => title === "Market");
  const { context, slug: trip } = await bring(text, { ...options, corrections: { [id]: { skip: true } } });
  expect((await reviewText(context, text, { trip })).changes).toEqual([]);
  const { plan } = await bring(text, { context, trip, corrections: { [id]: { skip: false } } });
  expect(plan.stops.size).toBe(2);
});

test("a mail's calendar takes the code from the mail's words, and a cancellation needs only that code", async () => {
  const mail = `From: desk@example.com\nSubject: Your trip\nContent-Type: multipart/mixed; boundary=b\n
--b\nContent-Type: text/plain\n\nBooking reference: HQ7T2M
--b\nContent-Type: text/calendar\n\n${calendarFlight("SUMMARY:Flight to Lisbon")}\n--b--\n`;
  const { plan, changes } = await importAll(mail);
  expect([...plan.bookings.values()]).toMatchObject([{ confirmation: "HQ7T2M" }]);
  const cancellation = "Your booking has been cancelled.\nBooking reference: HQ7T2M";
  expect(await changes(cancellation)).toMatchObject([{ action: "delete", selected: false }]);
});

import { expect, test } from "vitest";
import { calendarOf } from "../../../test/calendars.ts";
import { bring, reviewText, timetable } from "../../../test/importing.ts";
import { words } from "../../../test/plans.ts";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { openTrip } from "../../service/revisions/state.ts";
import { contextWithTrip, emptyContext } from "../../service/testing.ts";
import { daysOf } from "../../trip/queries.ts";
import { write } from "../calendar/write.ts";
import { encodeUpload } from "../input/upload.ts";

const reservation = (type: string, reservationFor: object, more = {}) => ({
  "@context": "https://schema.org",
  "@type": `${type}Reservation`,
  reservationNumber: "Q4T7",
  reservationFor,
  ...more,
});
const flight = (more = {}, departureTime = "2027-06-10T09:15:00+02:00") =>
  reservation(
    "Flight",
    {
      flightNumber: "RC0453",
      departureAirport: { name: "København", iataCode: "CPH" },
      arrivalAirport: { name: "Vágar", iataCode: "FAE" },
      departureTime,
      arrivalTime: "2027-06-10T10:30:00+01:00",
    },
    more,
  );
const hotel = (more = {}) =>
  reservation(
    "Lodging",
    { name: "Havgrím", geo: { latitude: "62.01", longitude: "-6.76" } },
    { checkinDate: "2027-06-10", checkinTime: "15:00", checkoutDate: "2027-06-12T11:00", ...more },
  );
const FLIGHT = "2027-06-10T09:15+02:00 135 RC 453 CPH → FAE";
const CANCELLED = { reservationStatus: "https://schema.org/ReservationCancelled" };
const json = (...values: object[]) => JSON.stringify(values, null, 1);
const script = (text: string) => `<html><script type="application/ld+json">${text}</script><p>Takk fyri</p>`;
const mail = (type: string, encoding: string, body: string) =>
  `From: desk@example.com\r\nSubject: =?utf-8?Q?Fwd:_F=C3=B8royar?=\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}`;
const base64 = (text: string) => Buffer.from(text).toString("base64").replace(/.{76}/g, "$&\r\n");
const ENDS = { departureTime: "2027-06-10 09:15", arrivalTime: "2027-06-10 10:00" };

test.each([
  [
    reservation("Train", { trainNumber: 64, departureStation: "Oslo S", arrivalStation: { name: "Ski" }, ...ENDS }),
    "45 64 Oslo S → Ski",
    "travel",
  ],
  [
    reservation("Bus", { busNumber: "300", departureBusStop: "Sørvágur", arrivalBusStop: "Bøur", ...ENDS }),
    "45 300 Sørvágur → Bøur",
    "travel",
  ],
  [
    reservation("FoodEstablishment", { name: "Salt &amp; Tang" }, { startTime: "2027-06-10T09:15+0100" }),
    "60 Salt & Tang",
    "meal",
  ],
  [
    reservation("Event", { name: "Choir", startDate: "2027-06-10T9:15 AM", location: { name: "Hall" } }),
    "60 Choir",
    "activity",
  ],
  [
    reservation(
      "RentalCar",
      { model: "Yaris", rentalCompany: "Bilar" },
      { pickupTime: ENDS.departureTime, dropoffTime: "2027-06-11T09:15" },
    ),
    "1440 Bilar · Yaris",
    "activity",
  ],
])("a reservation becomes a booked stop: %#", async (data, line, kind) => {
  const { plan, context, slug } = await bring(json(data), { timeZone: "Atlantic/Faroe" });
  const [stop] = plan.stops.values();
  expect([timetable(plan), stop.kind]).toEqual([[`2027-06-10T09:15+01:00 ${line}`], kind]);
  expect([...plan.bookings.values()]).toMatchObject([{ stopId: stop.id, confirmation: "Q4T7" }]);
  expect((await reviewText(context, json(data), { trip: slug })).changes).toEqual([]);
});

const MICRODATA = `<div itemscope itemtype="http://schema.org/FlightReservation"><b itemprop=reservationNumber> Q4T7</b>
  <div itemprop="reservationFor" itemscope itemtype="http://schema.org/Flight"><meta itemprop="flightNumber" content="RC453">
  <p itemprop="departureAirport" itemscope><meta itemprop="name" content="K&oslash;benhavn"><meta itemprop="iataCode" content="CPH">
  <p itemprop="arrivalAirport" itemscope><span itemprop="iataCode">FAE</span></p></font>
  <time itemprop="departureTime" datetime="2027-06-10T09:15+02">9.15</time><meta itemprop="arrivalTime" content="2027-06-10T10:30+01"/>`;

test.each([
  ["a page", script(json(flight()))],
  ["microdata in careless HTML", MICRODATA],
  [
    "a template's slips",
    script(
      `<!-- ${JSON.stringify(flight({ note: "one\ntwo" }))
        .replace("\\n", "\n")
        .replace(',"reservationFor', ' "reservationFor')
        .replace(/}$/, ",}")} -->`,
    ),
  ],
  ["escaped quotes", script(json(flight()).replaceAll('"', "&quot;"))],
  [
    "a graph",
    json({
      "@graph": [
        { ...flight(), reservationFor: { "@id": "#f" } },
        { "@id": "#f", "@type": "Flight", ...flight().reservationFor },
      ],
    }),
  ],
  [
    "a package",
    json({
      "@type": "ReservationPackage",
      reservationId: "Q4T7",
      subReservation: flight({ reservationNumber: undefined }),
    }),
  ],
  ["base64 mail", mail("text/html; charset=utf-8", "base64", base64(script(json(flight()))))],
  ["Latin-1 mail", Buffer.from(mail("text/html; charset=iso-8859-1", "8bit", script(json(flight()))), "latin1")],
  ["forwarded mail", mail("message/rfc822", "7bit", mail("text/html; charset=utf-8", "base64", base64(MICRODATA)))],
])("a flight reads the same from %s", async (_, saved) => {
  const { plan } = await bring(encodeUpload(Buffer.from(saved)));
  expect(timetable(plan)).toEqual([FLIGHT]);
  expect([[...plan.places.values()][0].name, [...plan.bookings.values()][0].confirmation]).toEqual([
    "København",
    "Q4T7",
  ]);
});

test("passengers share a stop, whether their records come together or apart", async () => {
  const [a, b, c] = ["A", "B", "C"].map((name, i) => flight({ underName: { name }, airplaneSeat: `7${"DEF"[i]}` }));
  const { context, slug: trip } = await bring(json(a, b));
  const { plan } = await bring(json(c), { context, trip });
  expect(timetable(plan)).toEqual([FLIGHT]);
  expect([...plan.bookings.values()].map(({ notes }) => notes)).toEqual(["A: 7D\nB: 7E", "7F"]);
  expect((await reviewText(context, json(a), { trip })).changes).toEqual([]);
});

test("a new time waits to be chosen, and takes the booking along", async () => {
  const { context, slug: trip } = await bring(json(flight()));
  const { review, plan } = await bring(json(flight({}, "2027-06-10T09:45:00+02:00")), { context, trip, all: true });
  expect(review.changes.map(({ flags }) => flags)).toEqual([["booked"]]);
  expect([timetable(plan), findingsOf(plan)]).toEqual([["2027-06-10T09:45+02:00 105 RC 453 CPH → FAE"], []]);
});

test("another number is another booking, at a later time or when it is cancelled", async () => {
  const table = (reservationNumber: string, time: string, more = {}) =>
    json(
      reservation(
        "FoodEstablishment",
        { name: "Salt" },
        { reservationNumber, startTime: `2027-06-10T${time}Z`, ...more },
      ),
    );
  const { context, slug: trip } = await bring(table("A1", "12:00"));
  expect((await bring(table("B2", "19:00"), { context, trip })).plan.stops.size).toBe(2);
  expect((await reviewText(context, table("C3", "12:00", CANCELLED), { trip })).changes).toEqual([]);
});

test("a stay names its nights, and its cancellation proposes taking all of it away", async () => {
  const { context, slug: trip, plan } = await bring(json(flight(), hotel({ reservationNumber: "H1" })));
  expect(timetable(plan)).toEqual([FLIGHT, "2027-06-10T15:00+01:00 2640 Havgrím"]);
  expect(daysOf(plan).map(({ stay }) => stay)).toEqual(["Havgrím", "Havgrím", undefined]);
  const notice = json({ "@type": "LodgingReservation", reservationNumber: "H1", ...CANCELLED });
  const after = await bring(notice, { context, trip, all: true });
  expect(after.review.changes.map(({ selected, action }) => [selected, action])).toEqual([[false, "delete"]]);
  expect([timetable(after.plan), daysOf(after.plan).flatMap(({ stay }) => stay ?? [])]).toEqual([[FLIGHT], []]);
  await expect(reviewText(context, notice)).rejects.toThrow("error.only-cancels");
});

test("an end before its start is a finding, and what is cut off or undated is named", async () => {
  const blocks = [
    json(flight({}, "2027-06-10T19:15+02:00")),
    json(hotel()).slice(0, -30),
    json(reservation("Event", { name: "Choir" })),
  ];
  const { plan, warnings } = await bring(blocks.map(script).join(""));
  expect(findingsOf(plan).map(({ code }) => code)).toContain("booking-backwards");
  expect(warnings).toEqual([
    expect.stringContaining("Part 2 of its booking data is cut off"),
    expect.stringContaining("“Choir” has no date"),
    expect.stringContaining("ends before it starts"),
  ]);
  await expect(reviewText(await emptyContext(), blocks[1])).rejects.toThrow("error.not-json");
});

test("airports bring their zones, and dates may be written as people write them", async () => {
  const ends = { departureAirport: { iataCode: "LIS" }, arrivalAirport: { iataCode: "EWR" } };
  const times = { departureTime: "14-05-2027 10:00", arrivalTime: "May 14, 2027 1:10 PM" };
  const { plan } = await bring(json(reservation("Flight", { flightNumber: "ZZ412", ...ends, ...times })));
  expect(timetable(plan)).toEqual(["2027-05-14T10:00+01:00 490 ZZ 412 LIS → EWR"]);
});

test("a mail's JSON part is read, and an event that a page only announces is not booked", async () => {
  const choir = { "@type": "MusicEvent", name: "Choir", startDate: "2027-06-10T19:00:00+01:00" };
  const part = `--x\r\nContent-Type: application/ld+json\r\n\r\n${json(reservation("Event", choir))}\r\n--x--`;
  const booked = await bring(mail('multipart/mixed; boundary="x"', "7bit", part));
  const announced = await bring(script(json(choir)));
  expect(timetable(announced.plan)).toEqual(timetable(booked.plan));
  expect([booked, announced].map(({ plan }) => plan.bookings.size)).toEqual([1, 0]);
});

test("a hired car's return is an event of the exported calendar, which is not imported again", async () => {
  const hire = {
    ...{ pickupTime: "2027-05-01T10:00:00+02:00", pickupLocation: { name: "Nice airport" } },
    ...{ dropoffTime: "2027-05-06T17:00:00+02:00", dropoffLocation: { name: "Lyon airport" } },
  };
  const { context, slug } = await bring(json(reservation("RentalCar", { name: "Compact" }, hire)), {
    timeZone: "Europe/Paris",
  });
  const { trip } = await openTrip(context, LOCAL_OWNER, slug);
  const calendar = write(trip, { now: 0, revision: 1, slug, say: words.say });
  expect(calendar).toMatch(
    /DTSTART;TZID=Europe\/Paris:20270506T170000\s+(DTEND.*\s+)?SUMMARY:Return: Compact\s+LOCATION:Lyon airport/,
  );
  expect((await reviewText(context, calendar, { trip: slug })).changes).toEqual([]);
});

test("mail without data brings its calendar, or else is refused", async () => {
  const invitation = mail("text/calendar", "7bit", calendarOf("SUMMARY:Choir|DTSTART:20270610T091500Z"));
  expect(timetable((await bring(invitation)).plan)).toEqual(["2027-06-10T09:15+00:00 60 Choir"]);
  const [context, plain] = [
    await contextWithTrip(),
    mail("text/html", "7bit", "<style>p{}</style><p>Boat at <b>nine</b></p>"),
  ];
  await expect(reviewText(context, plain)).rejects.toThrow("error.no-plan-in-text");
});

test("an email in plain UTF-8 is read, though its page names a character set too", async () => {
  const table = {
    "@type": "FoodEstablishmentReservation",
    reservationFor: { "@type": "FoodEstablishment", name: "Café Órla" },
    startTime: "2027-06-10T19:00:00+01:00",
  };
  const mail = [
    "From: bookings@example.com",
    "Subject: Your table",
    'Content-Type: text/html; charset="iso-8859-1"',
    "",
    '<html><head><meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1"></head>',
    `<body><script type="application/ld+json">${JSON.stringify(table)}</script></body></html>`,
  ];
  const { plan } = await bring(mail.join("\r\n"));
  expect([...plan.stops.values()].map(({ title }) => title)).toEqual([expect.stringContaining("Café Órla")]);
});

test("a confirmation's copied words are not taken for a sheet, nor a sheet that quotes a reference for them", async () => {
  const context = await emptyContext();
  const flights = "Out - Saturday, 8 May 2027\nFlight TP1353\nBack - Friday, 21 May 2027\nFlight IB3166";
  for (const line of ["Booking reference: X7K2QP", "Your confirmation number is\n40117", "訂位代號：QWERTY"]) {
    const copied = `Dear traveller,\n\n${line}\n\n${flights}`;
    await expect(reviewText(context, copied)).rejects.toThrow("error.no-reservation");
  }
  const sheet = 'Date,What,Notes\n2027-05-08,Ferry,"Pier 2\nDeck A\nBooking ref: X7K2QP\nSeat 4"';
  expect((await bring(sheet, { timeZone: "UTC" })).plan.stops.size).toBe(1);
});

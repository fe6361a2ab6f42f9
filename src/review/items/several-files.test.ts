// A chat's plan, a sheet and the mails of one trip, read together.
import { expect, test } from "vitest";
import { bring, reviewText, timetable } from "../../../test/importing.ts";
import { emptyContext } from "../../service/testing.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import { lineId } from "./kept-lines.ts";

const PLAN = `# Dublin
## Day 1 – June 3, 2027
- **Afternoon:** Land at Dublin Airport
- **6:00 PM** – Sunset at Howth Head (about 45 min)

## Day 2 – June 4, 2027
- **10:00 AM** – Marsh's Library
- **4:00 PM** – Whiskey tasting at Teeling Distillery

## Day 3 – June 5, 2027
- **6:00 PM** – Dinner at Etto

**Budget:** €90 a day.
Shall I add a day in Galway?`;
const mail = (date, subject, body) => `From: Airline <mail@example.com>\nDate: ${date}\nSubject: ${subject}\n\n${body}`;
const leg = (number, departs, arrives) =>
  `Booking reference: QW3RT9\n\nThursday 3 June 2027\nFlight EI ${number}\nDeparts ${departs} Vienna (VIE)\nArrives ${arrives} Dublin (DUB)`;
const FLIGHT = mail(
  "1 Mar 2027 09:00",
  "Your booking",
  `Dear traveller,\n${leg(661, "11:10", "13:00")}\nBag drop closes early`,
);
const REBOOKED = mail("9 Mar 2027 09:00", "Your booking", `${leg(663, "12:40", "14:30")}\nTerminal 3`);
const HOTEL = `Confirmation number: 88120455
PIN code: 7310

Hotel Liffey
Phone: +353 1 555 0100
Check-in Thursday, 3 June 2027 (from 15:00)
Check-out Saturday, 5 June 2027 (until 11:00)
Ask for the quiet side`;
const SHEET = "Date,Time,What,Where\n2027-06-04,16:30,Whiskey tasting,Teeling Distillery";
const TICKET = "Marsh's Library\nOrder number: ML-20417\nDate: 4 June 2027\nEntry time: 10:30";
const ALL = [PLAN, FLIGHT, REBOOKED, HOTEL, SHEET, TICKET];

const together = ([text, ...more], options = {}) => bring(text, { more: more.map((text) => ({ text })), ...options });
const bookingOf = (plan, code) => [...plan.bookings.values()].find(({ confirmation }) => confirmation === code);

test.each([
  ["in order", ALL],
  ["in reverse", ALL.toReversed()],
])("files given %s make one trip, which the review shows as it is saved", async (_, files) => {
  const { plan, review } = await together(files);
  expect(timetable(plan).map((line) => line.replace(/ \d+ /, " "))).toEqual([
    "2027-06-03T12:40+02:00 EI 663 VIE → DUB",
    "2027-06-03T15:00+01:00 Hotel Liffey",
    "2027-06-03T18:00+01:00 Sunset at Howth Head",
    "2027-06-04T10:30+01:00 Marsh's Library",
    "2027-06-04T16:30+01:00 Whiskey tasting at Teeling Distillery",
    "2027-06-05T18:00+01:00 Dinner at Etto",
  ]);
  expect(timetable(plan)[2]).toContain(" 45 Sunset");
  expect(infoOf(plan).zone).toBe("Europe/Dublin");
  expect(daysOf(plan)[2].description).not.toContain("Galway");
  expect(bookingOf(plan, "QW3RT9")).toMatchObject({
    title: "EI 663 VIE → DUB",
    notes: "Bag drop closes early\nTerminal 3",
  });
  expect(bookingOf(plan, "88120455")).toMatchObject({ phone: "+353 1 555 0100", notes: "PIN code: 7310" });

  const { items, unread, lines } = review.reading;
  expect(items.filter(({ type }) => type === "day")).toHaveLength(3);
  expect(items.filter(({ type }) => type !== "day").map(({ title }) => title)).toEqual(
    timetable(plan).map((line) => line.replace(/^\S+ \d+ /, "")),
  );
  expect(unread.map((i) => lines[i]).sort()).toEqual(["Ask for the quiet side", "Shall I add a day in Galway?"]);
});

test("a time without a zone follows the journeys that the trip already has", async () => {
  const { context, slug } = await bring(FLIGHT);
  const day = "Date,Time,Activity\n2027-06-03,08:00,Coffee\n2027-06-03,19:00,Concert";
  const { plan } = await bring(day, { context, trip: slug });
  expect(timetable(plan).map((line) => line.slice(11, 22))).toEqual(["08:00+02:00", "11:10+02:00", "19:00+01:00"]);
});

test("an unused line can be kept with its own file's booking", async () => {
  const corrections = { [lineId("Ask for the quiet side")]: { keep: true } };
  const { plan, review, warnings } = await together([HOTEL, FLIGHT], { corrections });
  expect(bookingOf(plan, "88120455").notes).toBe("PIN code: 7310\nAsk for the quiet side");
  expect([review.reading.unread, warnings]).toEqual([[], []]);
});

test("an agent's answer completes a booking that was read, and moves nothing", async () => {
  const { reading } = await reviewText(await emptyContext(), PLAN, { more: [{ text: FLIGHT }, { text: HOTEL }] });
  const lines = [reading.lines.indexOf("Ask for the quiet side") + 1];
  const booking = { confirmation: "88120455", notes: "Quiet side" };
  const stay = { type: "stay", title: "The Liffey", date: "2027-06-03", endDate: "2027-06-05", booking, lines };
  const answers = [JSON.stringify({ format: "wendbook-items", items: [stay] })];
  const { plan } = await together([PLAN, FLIGHT, HOTEL], { answers });
  expect(timetable(plan)).toEqual(timetable((await together([PLAN, FLIGHT, HOTEL])).plan));
  expect(bookingOf(plan, "88120455").notes).toBe("PIN code: 7310\nQuiet side");
});

import { expect, test } from "vitest";
import { formatClock } from "../../../trip/time/dates.ts";
import { readConfirmationText } from "./read.ts";

const read = (text: string, options = {}) => readConfirmationText(text.split("\n"), options);
const when = (time) =>
  time && [time.date, time.minutes !== undefined && formatClock(time.minutes)].filter(Boolean).join(" ");
const summary = ({ booking, title, start, end }) =>
  [booking.confirmation, title, when(start), when(end)].filter(Boolean).join(" | ");

test.each([
  [
    "a forwarded, quoted flight that arrives the next day",
    `> From: Desk <desk@example.com>
> Date: Mon, 1 Feb 2027 at 18:21
> Subject: Your trip
> To: me@example.com
>
> Confirmation code: HQ7T2M
> Booking date: 1 February 2027
> Free cancellation until 3 May 2027 23:59
> Fri, May 14
> Flight ZZ 64
> Newark (EWR) 8:15 PM
> Lisbon (LIS) 8:20 AM +1
> Boarding 7:30 PM`,
    ["HQ7T2M | ZZ 64 EWR → LIS | 2027-05-14 20:15 | 2027-05-15 08:20"],
  ],
  [
    "dates below their times",
    `Booking reference\nHQ7T2M\nZZ201\nSYD\n21:10\nFri 14 May 2027\nLAX\n17:55\nFri 14 May 2027\nZZ202\nLAX\n22:30\nThu 20 May 2027\nSYD\n06:30\nSat 22 May 2027`,
    [
      "HQ7T2M | ZZ 201 SYD → LAX | 2027-05-14 21:10 | 2027-05-14 17:55",
      "HQ7T2M | ZZ 202 LAX → SYD | 2027-05-20 22:30 | 2027-05-22 06:30",
    ],
  ],
  [
    "an agent's segments",
    `RECORD LOCATOR: QWERTY\nISSUED 02FEB27\nZZ 412  14MAY  DUB LIS  07:10  10:00\nZZ 88  14MAY  LIS GRU  23:30  05:45`,
    [
      "QWERTY | ZZ 412 DUB → LIS | 2027-05-14 07:10 | 2027-05-14 10:00",
      "QWERTY | ZZ 88 LIS → GRU | 2027-05-14 23:30 | 2027-05-15 05:45",
    ],
  ],
  [
    "ends side by side, under a route",
    `Your booking is confirmed\nPNR: HQ7T2M\nOutbound: Dublin to Lisbon\nZZ 412\n| Departs | Arrives |\n| 14 May 2027 | 14 May 2027 |\n| 07:10 | 10:00 |`,
    ["HQ7T2M | ZZ 412 DUB → LIS | 2027-05-14 07:10 | 2027-05-14 10:00"],
  ],
  [
    "a text message",
    "Your flight ZZ412 from Dublin (DUB) to Lisbon (LIS) departs on 14 May 2027 at 07:10. Booking ref HQ7T2M. Check-in closes at 06:30.",
    ["HQ7T2M | ZZ 412 DUB → LIS | 2027-05-14 07:10"],
  ],
  [
    "a change of schedule",
    `Booking number: 551234\nPrevious flight\nZZ 412 14 May 2027 DUB 07:10 LIS 10:00\nNew flight\nZZ 412 14 May 2027 DUB 09:10 LIS 12:00`,
    ["551234 | ZZ 412 DUB → LIS | 2027-05-14 09:10 | 2027-05-14 12:00"],
  ],
  [
    "a change in one sentence",
    "Booking ref: K4T9PZ\nZZ412 from Dublin (DUB) to Lisbon (LIS) on 14 May 2027 was to depart at 07:10 and will now depart at 09:10.",
    ["K4T9PZ | ZZ 412 DUB → LIS | 2027-05-14 09:10"],
  ],
  [
    "two departures without arrivals",
    "PNR: K4T9PZ\nFlight ZZ 412 DUB - LIS, 14 May 2027 07:10\nFlight ZZ 417 LIS - DUB, 18 May 2027 20:35",
    ["K4T9PZ | ZZ 412 DUB → LIS | 2027-05-14 07:10", "K4T9PZ | ZZ 417 LIS → DUB | 2027-05-18 20:35"],
  ],
  [
    "rows whose dates have wrapped",
    "PNR: K4T9PZ\nZZ412  DUB  LIS  07:10  10:00\n14May2027  14May2027\nZZ417  LIS  DUB  20:35  23:20\n18May2027  18May2027",
    [
      "K4T9PZ | ZZ 412 DUB → LIS | 2027-05-14 07:10 | 2027-05-14 10:00",
      "K4T9PZ | ZZ 417 LIS → DUB | 2027-05-18 20:35 | 2027-05-18 23:20",
    ],
  ],
  [
    "a package with two codes",
    "PNR: K4T9PZ\nFlight ZZ 412 DUB - LIS\n14 May 2027 07:10 - 10:00\nBooking number: H9988\nHotel Sol\nCheck-in: 14 May 2027\nCheck-out: 18 May 2027",
    ["K4T9PZ | ZZ 412 DUB → LIS | 2027-05-14 07:10 | 2027-05-14 10:00", "H9988 | Hotel Sol | 2027-05-14 | 2027-05-18"],
  ],
  [
    "each date below its flight",
    "PNR: K4T9PZ\nDUB 07:10  LIS 10:00\n14 May 2027\nLIS 20:35  DUB 23:20\n18 May 2027",
    [
      "K4T9PZ | DUB → LIS | 2027-05-14 07:10 | 2027-05-14 10:00",
      "K4T9PZ | LIS → DUB | 2027-05-18 20:35 | 2027-05-18 23:20",
    ],
  ],
  [
    "German trains with a change",
    `Auftragsnummer: 771234\nHinfahrt am 14.05.2027\nHalt  Datum  Zeit  Gleis\nKiel Hbf  14.05.  ab 08:16  3  RE 70\nHamburg Hbf  14.05.  an 09:30  7\nHamburg Hbf  14.05.  ab 09:51  8  ICE 801\nBerlin Hbf  14.05.  an 11:42  1`,
    [
      "771234 | RE 70 Kiel Hbf → Hamburg Hbf | 2027-05-14 08:16 | 2027-05-14 09:30",
      "771234 | ICE 801 Hamburg Hbf → Berlin Hbf | 2027-05-14 09:51 | 2027-05-14 11:42",
    ],
  ],
  [
    "a Spanish bus",
    `Localizador: 1a2b3c\nFecha de compra: 02/02/2027\nBillete de autobús\nOrigen: Madrid\nDestino: Granada\nFecha: 04/05/2027\nSalida: 08:00\nLlegada: 12:30`,
    ["1a2b3c | Madrid → Granada | 2027-05-04 08:00 | 2027-05-04 12:30"],
  ],
  [
    "a Chinese flight",
    `訂位代號：HQ7T2M\n訂購日期：2027年2月2日\n航班 ZZ198\n出發 2027年5月14日 08:50 台北 (TPE)\n抵達 2027年5月14日 13:15 東京 (NRT)`,
    ["HQ7T2M | ZZ 198 TPE → NRT | 2027-05-14 08:50 | 2027-05-14 13:15"],
  ],
  [
    "a Russian train",
    `Номер заказа: 7712345\nПоезд 752А\nОтправление: 14.05.2027 05:40 Москва\nПрибытие: 14.05.2027 09:15 Санкт-Петербург`,
    ["7712345 | Поезд 752А Москва → Санкт-Петербург | 2027-05-14 05:40 | 2027-05-14 09:15"],
  ],
  [
    "a hotel with hours and a last day to cancel",
    `Your booking at Casa Azul is confirmed.\nConfirmation number: 4455.667.788\nCheck-in Friday, 14 May 2027 (15:00 - 22:00)\nCheck-out Monday, 17 May 2027 (07:00 - 11:00)\nCancellation cost: free until 12 May 2027 23:59`,
    ["4455.667.788 | Casa Azul | 2027-05-14 15:00 | 2027-05-17 11:00"],
  ],
  [
    "a French hotel, side by side",
    `Numéro de réservation : 88123\nHôtel des Lices\nArrivée    Départ\n14 mai 2027    17 mai 2027\n15:00    11:00`,
    ["88123 | Hôtel des Lices | 2027-05-14 15:00 | 2027-05-17 11:00"],
  ],
  [
    "a Japanese inn, by its nights",
    `予約番号：RY8812\n宿泊施設：山の湯旅館\nチェックイン：2027年5月14日(金)\n2泊`,
    ["RY8812 | 山の湯旅館 | 2027-05-14 | 2027-05-16"],
  ],
  [
    "a Korean hotel",
    `예약번호: 88123\n호텔명: 한강 호텔\n체크인: 2027년 5월 14일 15:00\n체크아웃: 2027년 5월 16일 11:00`,
    ["88123 | 한강 호텔 | 2027-05-14 15:00 | 2027-05-16 11:00"],
  ],
  [
    "a hired car",
    `Car rental confirmation number: CAR5521\nPick-up\nNice Airport\n1 May 2027 10:00\nReturn\nLyon Airport\n6 May 2027 17:00`,
    ["CAR5521 | Nice Airport | 2027-05-01 10:00 | 2027-05-06 17:00"],
  ],
  [
    "a table",
    `Your reservation at Casa Azul is confirmed\nTable for 2 on Friday, May 14, 2027 at 7:30 pm\nConfirmation #: 20411`,
    ["20411 | Casa Azul | 2027-05-14 19:30"],
  ],
  [
    "an Italian event",
    `Codice prenotazione: EV7731\nEvento: Concerto d'organo\nData: 14 maggio 2027\nOra: 21:00\nLuogo: Duomo`,
    ["EV7731 | Concerto d'organo | 2027-05-14 21:00"],
  ],
])("reads %s", async (_, text, expected) => {
  expect((await read(text)).events.map(summary)).toEqual(expected);
});

const STAY =
  "Booking number: 88123\nHarbour Hotel\nMill Lane 4, 8010 Graz\nCheck-in: 14 May 2027\nCheck-out: 17 May 2027";

test("a booking names its lines, and has its address and price", async () => {
  const [stay] = (await read(`Hello,\n${STAY}\nTotal: 240,00 EUR\nKind regards`)).events;
  expect(stay).toMatchObject({
    place: { address: "Mill Lane 4, 8010 Graz" },
    price: "240,00 EUR",
    lines: [1, 2, 3, 4, 5, 6],
  });
});

const FLIGHT = "Booking reference: HQ7T2M\nFlight ZZ 412\n14 May 2027\nDublin (DUB) 07:10\nLisbon (LIS) 10:00";

test("only a cancellation that has happened cancels", async () => {
  expect((await read(`Your booking has been cancelled\n${STAY}`)).cancelled).toHaveLength(1);
  expect((await read(`If your booking is cancelled, we refund you.\n${STAY}`)).events).toHaveLength(1);
});

test("terms below the details cancel nothing", async () => {
  expect((await read(`${STAY}\nThe deposit is kept after a booking is cancelled.`)).events).toHaveLength(1);
});

test("a missing year, or an open order of day and month, is asked for", async () => {
  const open = STAY.replace("14 May 2027", "04/05/2027").replace("17 May 2027", "06/05/2027");
  await expect(read(open)).rejects.toThrow("error.needs-date-order");
  expect((await read(open, { dateOrder: "dmy" })).events[0].start.date).toBe("2027-05-04");
  const yearless = STAY.replaceAll(" 2027", "");
  expect((await read(yearless, { mayAsk: true })).sheet.asks).toBe("startDate");
  expect((await read(yearless, { tripStart: "2028-05-10" })).events).toMatchObject([
    { start: { date: "2028-05-14" }, guessed: ["date"] },
  ]);
});

test("a receipt's dates are not taken for the journey's", async () => {
  const receipt = "Booking reference: HQ7T2M\nFlight ZZ 412 DUB - LIS\nPaid on 2 February 2027 18:21";
  await expect(read(receipt)).rejects.toThrow("error.no-reservation");
});

test("an itinerary that quotes a booking is no confirmation", async () => {
  expect(await read(`Day 1\n${STAY}\nDay 2\n09:00 Castle\n13:00 Market`)).toBeUndefined();
});

const READ_FLIGHT = "HQ7T2M | ZZ 412 DUB → LIS | 2027-05-14 07:10 | 2027-05-14 10:00";
const OLD_FLIGHT = "Flight ZZ 412\n14 May 2027\nDublin (DUB) 06:10\nLisbon (LIS) 09:00";

test.each([
  ["a summary that repeats the departure", `Departing on 14 May 2027 at 07:10\n${FLIGHT}`, []],
  ["a colon after the flight number", FLIGHT.replace("ZZ 412", "ZZ0412: Economy"), []],
  ["a sentence that names the arrival's date", FLIGHT.replace("14 May 2027", "Leaves 14 May 2027, arrives 14 May"), []],
  ["a rebooking", `Your flight was cancelled.\nOld flight\n${OLD_FLIGHT}\nNew flight\n${FLIGHT}`, []],
  ["old and new details side by side", `Old flight\nNew flight\n${OLD_FLIGHT}\n${FLIGHT}`, ["date", "time"]],
  ["one line", `${"Thanks for booking. ".repeat(8)}${FLIGHT.replaceAll("\n", " ")}`, ["time", "date"]],
])("a flight is read despite %s", async (_, text, guessed) => {
  const { events } = await read(text);
  expect(events.map((event) => [summary(event), event.guessed])).toEqual([[READ_FLIGHT, guessed]]);
});

test("an airport that the table lacks does not shift the others", async () => {
  const back = "Flight ZZ 413\n18 May 2027\nLisbon (LIS) 11:00\nDublin (DUB) 14:00";
  const { events } = await read(`${FLIGHT.replace("Dublin (DUB)", "Berlin (TXL)")}\n${back}`);
  expect(events.map(({ title }) => title)).toEqual(["ZZ 412 Berlin (TXL) → LIS", "ZZ 413 LIS → DUB"]);
});

test("a train's number stays with the departure in whose line it stands", async () => {
  const rows = [
    "Bremen Hbf  ab 08:05",
    "Hamburg Hbf  an 09:10",
    "Hamburg Hbf  ab 09:30  ICE 271",
    "Kiel Hbf  an 10:40",
  ];
  const { events } = await read(`Auftragsnummer: HQ7T2M\nHinfahrt am 14.05.2027\n${rows.join("\n")}`);
  expect(events.map(({ title }) => title)).toEqual(["Bremen Hbf → Hamburg Hbf", "ICE 271 Hamburg Hbf → Kiel Hbf"]);
});

test("a second check-in label gives the hour, and not another date", async () => {
  const text = "Harbour Hotel\nCheck In\n14 May 2027\nCheck-in is after 3PM\nCheck Out\n17 May 2027";
  expect((await read(text)).events.map(summary)).toEqual(["Harbour Hotel | 2027-05-14 15:00 | 2027-05-17"]);
});

test("a journey without a time keeps its date and seat", async () => {
  const { events } = await read("Booking reference: HQ7T2M\nFlight ZZ 412 DUB - LIS, 14 May 2027\nSeat: 12A");
  expect(events.map(summary)).toEqual(["HQ7T2M | ZZ 412 DUB → LIS | 2027-05-14"]);
  expect(events).toMatchObject([{ guessed: ["time"], booking: { notes: "Seat 12A" } }]);
});

test("a check-in and a check-out make a stay without a code", async () => {
  const { events } = await read(STAY.replace(/.*\n/, ""));
  expect(events.map(summary)).toEqual(["Harbour Hotel | 2027-05-14 | 2027-05-17"]);
});

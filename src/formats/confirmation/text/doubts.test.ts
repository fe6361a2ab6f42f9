import { expect, test } from "vitest";
import { readDocument } from "../../input/read-document.ts";

async function read(text: string) {
  const { reading } = await readDocument({ text }, { startDate: "2027-05-14" });
  return (reading as { items }).items;
}
const summaries = ({ events }) =>
  events.map(({ booking, title, start, guessed = [] }) =>
    [booking.confirmation, title, start.date, ...guessed].join(" "),
  );

const STAY = "Harbour Hotel\nConfirmation number: 88213347\nCheck-in: 14 May 2027\nCheck-out: 17 May 2027";
const TABLE = "Your table at Casa Azul is confirmed\nBooking reference: TL4471\nDate: 15 May 2027\nTime: 20:00";
const flight = (code, day) =>
  `Booking reference: ${code}\nFlight ZZ 4${day}\n${day} May 2027\nDublin (DUB) 07:10\nLisbon (LIS) 10:00`;

test.each([
  ["nothing else", STAY, ""],
  ["tabs after its labels", STAY.replaceAll(": ", ":\t"), ""],
  ["a deadline", `${STAY}\nFree cancellation until 10 May 2027`, ""],
  ["another date", `${STAY}\n19 May 2027`, " date"],
  ["another number of nights", `${STAY}\n2 nights`, " end"],
])("a stay beside %s", async (_, text, guess) => {
  expect(summaries(await read(text))).toEqual([`88213347 Harbour Hotel 2027-05-14${guess}`]);
});

test("dates may stand above their labels", async () => {
  const text = "Harbour Hotel\nBooking number: 88213347\n14 May 2027\nCheck-in from 15:00\n17 May 2027\nCheck out";
  const [{ start, end }] = (await read(text)).events;
  expect([start.date, end.date]).toEqual(["2027-05-14", "2027-05-17"]);
});

test("mails that are pasted together each keep their own code", async () => {
  expect(summaries(await read([flight("HQ7T2M", 14), TABLE, `Dear guest,\n${STAY}`].join("\n")))).toEqual([
    "HQ7T2M ZZ 414 DUB → LIS 2027-05-14",
    "TL4471 Casa Azul 2027-05-15",
    "88213347 Harbour Hotel 2027-05-14",
  ]);
  const { events } = await read(`${flight("HQ7T2M", 14)}\n${flight("K4T9PZ", 21)}`);
  expect(events.map(({ booking }) => booking.confirmation)).toEqual(["HQ7T2M", "K4T9PZ"]);
});

test("a text message may write its times without colons", async () => {
  const [event] = (await read("Your PNR is HQ7T2M- ZZ 412 14May DUB(T2)-LIS(T1), 0710-1000 hrs.")).events;
  expect(event).toMatchObject({ title: "ZZ 412 DUB → LIS", start: { minutes: 430 }, end: { minutes: 600 } });
});

test("a mail's lines may end in a carriage return alone", async () => {
  const head = "From: desk@example.com\nSubject: Your stay\nContent-Type: text/html\n\n";
  const text = `${head}<p>${STAY.replaceAll("\n", "<br>")}</p>`.replaceAll("\n", "\r");
  expect(summaries(await read(text))).toEqual(["88213347 Harbour Hotel 2027-05-14"]);
});

test("a receipt that cannot be read is no list of places", async () => {
  const text = "- Card Payment\n- Paid on 3 May 2027\n- Reference number QWERTY\n- Online Shop\n- Order total: €104.00";
  await expect(read(text)).rejects.toMatchObject({ reason: { code: "error.no-reservation" } });
});

import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { BOARDING, barcodeOf } from "../../../test/barcodes.ts";
import { pageOf, pdfOf } from "../../../test/pdf.ts";
import { openFile } from "../input/open.ts";
import { readTicket } from "./read.ts";

const read = async (content: string | Uint8Array, options = {}) =>
  readTicket(await openFile({ fileName: "ticket", bytes: Buffer.from(content) }), options);
const passOf = (pass: object, files = {}) =>
  zipSync({ "pass.json": strToU8(JSON.stringify({ organizationName: "Sample", ...pass })), ...files });
const fields = (values: Record<string, string>) =>
  Object.entries(values).map(([key, value]) => ({ key, label: key, value }));
const COMPANION = BOARDING.replace("ALEX", "ROBI").replace("014C", "014D");

describe("a boarding barcode", () => {
  it("is a flight on its day, in the year nearest to the given date", async () => {
    const { events, warnings } = await read(BOARDING, { startDate: "2027-05-10" });
    expect(events).toMatchObject([
      {
        title: "ZZ 412 DUB → LIS",
        start: { date: "2027-05-14", zone: "Europe/Dublin" },
        booking: { confirmation: "K4T9PZ", contactName: "ALEX SAMPLE", notes: "14C" },
      },
    ]);
    expect(warnings).toMatchObject([{ code: "warning.barcode-time" }]);
    expect((await read(BOARDING, { startDate: "2028-05-10" })).events[0].start.date).toBe("2028-05-13");
    const [newYear] = (await read(BOARDING.replace(" 134Y", " 002Y"), { tripStart: "2027-12-28" })).events;
    expect(newYear).toMatchObject({ start: { date: "2028-01-02" }, guessed: ["date"] });
  });

  it("asks for the year if nothing gives it", async () => {
    expect((await read(BOARDING, { mayAsk: true })).sheet.asks).toBe("startDate");
    await expect(read(BOARDING)).rejects.toMatchObject({ reason: { code: "error.barcode-year" } });
  });

  it("keeps two legs apart, and two travellers together", async () => {
    const through = `${BOARDING.replace("M1", "M2")}K4T9PZ LISFNCZZ 0412 134Y002A0007 100`;
    const { events } = await read(`${through}\r\n${COMPANION}`, { startDate: "2027-05-14" });
    expect(events.map(({ title, booking }) => [title, booking.contactName, booking.notes])).toEqual([
      ["ZZ 412 DUB → LIS", "ALEX SAMPLE, ROBI SAMPLE", "14C\n14D"],
      ["ZZ 412 LIS → FNC", "ALEX SAMPLE", "2A"],
    ]);
  });

  it("makes one flight with the text of its ticket", async () => {
    const text = [
      "Booking reference: K4T9PZ",
      "Flight ZZ412 on 14 May 2027",
      "Dublin (DUB) 07:10 - Lisbon (LIS) 10:05",
    ];
    const { events, attachments } = await read(pdfOf([pageOf(text) + (await barcodeOf(BOARDING, "PDF417")).shapes]));
    const tickets = [{ name: "ticket", file: `attachment:${attachments[0].id}`, type: "application/pdf" }];
    expect(events).toMatchObject([{ start: { date: "2027-05-14", minutes: 430 }, booking: { tickets } }]);
  });

  it("is not any other barcode", async () => {
    const { png } = await barcodeOf("ADMIT ONE", "QRCode");
    await expect(read(png)).rejects.toMatchObject({ reason: { code: "error.other-barcode" } });
  });
});

describe("a Wallet pass", () => {
  const flight = (message: string, times: Record<string, string>) =>
    passOf({
      relevantDate: "2027-05-14T06:30+01:00",
      barcodes: [{ message }],
      boardingPass: {
        transitType: "PKTransitTypeAir",
        primaryFields: fields({ depart: "DUB", arrive: "LIS" }),
        auxiliaryFields: fields(times),
      },
    });

  it("leaves at its departure time, and only guesses from its boarding time", async () => {
    const [stated] = (await read(flight(BOARDING, { boarding: "06:30", flight: "ZZ0412", departs: "7:10 AM" }))).events;
    expect(stated).toMatchObject({ title: "ZZ 412 DUB → LIS", start: { date: "2027-05-14", minutes: 430 } });
    expect(stated.guessed ?? []).toEqual([]);
    const [guessed] = (await read(flight(BOARDING, { boarding: "06:30" }))).events;
    expect(guessed).toMatchObject({ title: "ZZ 412 DUB → LIS", start: { minutes: 390 }, guessed: ["time"] });
  });

  it("in a bundle gives each traveller's pass to one flight", async () => {
    const bundle = zipSync({ "a.pkpass": flight(BOARDING, {}), "b.pkpass": flight(COMPANION, {}) });
    const { events } = await read(bundle);
    expect(events).toMatchObject([{ booking: { tickets: [{ name: "a.pkpass" }, { name: "b.pkpass" }] } }]);
  });

  it("may be for an event, in its own translation", async () => {
    const eventTicket = {
      primaryFields: fields({ event: "NAME" }),
      secondaryFields: fields({ doors: "19:00", date: "3 May 2027", time: "20:00", venue: "Coliseu", row: "F" }),
    };
    const strings = Buffer.from('\ufeff"NAME" = "Fado à noite";', "utf16le");
    expect((await read(passOf({ eventTicket }, { "pt.lproj/pass.strings": strings }))).events).toMatchObject([
      {
        title: "Fado à noite",
        start: { date: "2027-05-03", minutes: 1200 },
        place: { name: "Coliseu" },
        booking: { notes: "doors: 19:00\nrow: F" },
      },
    ]);
  });

  it("may be for a stay, but not for a shop", async () => {
    const generic = { primaryFields: fields({ hotel: "Casa Azul", checkIn: "2027-05-14", checkOut: "2027-05-16" }) };
    const { events } = await read(passOf({ generic }));
    expect(events).toMatchObject([{ title: "Casa Azul", isStay: true, end: { date: "2027-05-16" } }]);
    await expect(read(passOf({ storeCard: {} }))).rejects.toMatchObject({ reason: { code: "error.pass-not-ticket" } });
  });
});

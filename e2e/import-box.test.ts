import { expect, test } from "vitest";
import { mockService, photonFeature } from "../test/mock-service.ts";
import { pageOf, pdfOf } from "../test/pdf.ts";
import { startApp } from "./harness.ts";
import { button, expectAccessible, paste, titles, tripOf } from "./review-support.ts";

const ITINERARY = `Sure! Here is your plan.

# Two days in Porto

### Day 1 (Fri, May 14, 2027) – Arrival
- **3:00 PM:** Visit Clérigos Tower

### Day 2 (Sat, May 15) – The river
- **10:00 AM:** Bolhão Market

Would you like me to add restaurants?`;

const MAIL = `From: Casa Azul <desk@hotel.example>
Subject: Your booking at Casa Azul is confirmed
Content-Type: text/plain; charset=utf-8

Hotel: Casa Azul
Confirmation number: H447190
Check-in: 14 May 2027, 14:00
Check-out: 16 May 2027, 11:00`;

const TICKET = [
  "Electronic ticket",
  "Booking reference: QX7K2M",
  "Flight TP1331",
  "Departure: London Gatwick (LGW) 14 May 2027 08:00",
  "Arrival: Porto (OPO) 14 May 2027 10:20",
];

test("a chat's itinerary, a mail, a PDF ticket and a list of names become one trip, and are put on the map", async () => {
  const known = [
    photonFeature(41.1457, -8.6146, { name: "Clérigos Tower" }),
    photonFeature(41.1472, -8.6066, { name: "Café Majestic", osm_key: "amenity", osm_value: "cafe" }),
    photonFeature(-8.05, -34.9, { name: "Livraria Lello" }),
  ];
  const photon = await mockService(({ searchParams }) => ({
    features: known.filter(({ properties }) => searchParams.get("q").startsWith(properties.name)),
  }));
  const app = await startApp({ photon: photon.url });
  const page = await app.open();
  await page.getByLabel("Already have plans?").fill(ITINERARY);
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Add files").click();
  await (await choosing).setFiles([
    { name: "hotel.eml", mimeType: "message/rfc822", buffer: Buffer.from(MAIL) },
    { name: "ticket.pdf", mimeType: "application/pdf", buffer: pdfOf([pageOf(TICKET)]) },
    { name: "damaged.json", mimeType: "application/json", buffer: Buffer.from('{"a": ') },
  ]);
  await page.getByText("damaged.json is left out").waitFor();
  await paste(page, "Livraria Lello\nCafé Majestic\nSerralves");
  await button(page, "Remove Livraria Lello").waitFor();
  await button(page, "Remove damaged.json").click();
  await page.getByText("New trip · 4 sources").waitFor();
  await button(page, "Import trip").click();
  await button(page, "Look them up").click();
  await button(page, "Apply 2 changes").click();

  const planOf = async () => (await tripOf(app, "two-days-in-porto")).trip.plan;
  await expect.poll(async () => (await planOf()).places.find(({ name }) => name === "Café Majestic").kind).toBe("meal");
  const { days, stops, places, bookings } = await planOf();
  const dateOf = ({ dayId }) => days.find(({ id }) => id === dayId).date;
  const placeOf = ({ placeId }) => places.find(({ id }) => id === placeId)?.name;
  expect(stops.map((stop) => [dateOf(stop), stop.pin / 60, stop.kind, placeOf(stop)]).sort()).toEqual([
    ["2027-05-14", 14, "stay", "Casa Azul"],
    ["2027-05-14", 15, "activity", "Clérigos Tower"],
    ["2027-05-14", 8, "travel", expect.stringContaining("Gatwick")],
    ["2027-05-15", 10, expect.any(String), undefined],
  ]);
  expect(bookings.map(({ confirmation }) => confirmation).sort()).toEqual(["H447190", "QX7K2M"]);
  expect(days.find(({ date }) => date === "2027-05-15").zone).toBe("Europe/Lisbon");
  expect(places.find(({ name }) => name === "Livraria Lello").latitude).toBeUndefined();
});

test("a shared calendar is offered to the trip at its dates, which also takes a paste", async () => {
  const photon = await mockService(() => ({
    features: [photonFeature(35.0039, 135.7681, { name: "Ippudo", osm_key: "amenity", osm_value: "restaurant" })],
  }));
  const app = await startApp({ photon: photon.url });
  const accept = async (text) => {
    const request = { text, fileName: "Kyoto.csv", timeZone: "Asia/Tokyo" };
    const { changes } = await app.api("POST", "/api/reviews", request);
    const chosen = changes.map(({ id, seen }) => ({ id, seen }));
    return (await app.api("POST", "/api/imports", { ...request, requestId: "first-import", accept: chosen })).slug;
  };
  const slug = await accept("Date,Time,Activity\n2027-05-14,10:00,Rest\n2027-05-15,10:00,Free time");
  const page = await app.open("/", { serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => {
    const form = Object.assign(document.createElement("form"), {
      action: "/share-target",
      method: "post",
      enctype: "multipart/form-data",
    });
    const shared = new DataTransfer();
    const event = "BEGIN:VEVENT\nUID:1\nDTSTART:20270515T030000Z\nSUMMARY:Ippudo\nEND:VEVENT";
    shared.items.add(new File([`BEGIN:VCALENDAR\n${event}\nEND:VCALENDAR`], "lunch.ics"));
    form.append(Object.assign(document.createElement("input"), { type: "file", name: "files", files: shared.files }));
    document.body.append(form);
    form.submit();
  });
  await button(page, "Add it to that trip").waitFor();
  await expectAccessible(page);
  await button(page, "Add it to that trip").click();
  await button(page, /^Apply/).click();

  await button(page, "Look them up").click();
  await button(page, /^Apply/).click();
  await expect
    .poll(async () => (await tripOf(app, slug)).trip.plan.places)
    .toMatchObject([{ name: "Ippudo", kind: "meal" }]);
  expect(photon.requests[0].url.searchParams.get("lat")).toMatch(/^35/);

  await page.getByRole("dialog").waitFor({ state: "detached" });
  await paste(page, "Date,Time,Activity\n2027-05-14,18:00,Dinner");
  await page.getByRole("checkbox", { name: "Dinner" }).waitFor();
  expect(await titles(app)).toEqual(["Kyoto"]);
});

test("a newcomer copies the guide, joins a reply that was cut off, and later moves the plan to a newer version", async () => {
  const app = await startApp();
  const page = await app.open();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Plan with a chatbot").click();
  await button(page, "Copy the new-trip guide").click();
  await page.getByText("Copied").waitFor();
  const guide = await page.evaluate(() => navigator.clipboard.readText());
  const reply = /```json\n(.*?)```/s.exec(guide)[1];
  const cut = reply.indexOf('"planning"');
  await paste(page, reply.slice(0, cut));
  await button(page, "Join the parts").waitFor();
  await page.getByRole("textbox").last().fill(reply.slice(cut));
  await button(page, "Join the parts").click();
  await page.getByRole("combobox", { name: "Time zone" }).fill("Lisbon");
  await page.getByRole("option", { name: "Lisbon" }).first().click();
  await button(page, /^Import/)
    .last()
    .click();
  await page.getByRole("heading", { name: "Arrive, and eat by the river" }).waitFor();

  await paste(
    page,
    reply.replace(/(05-|5\/|5\.)(1[456])/g, (_, month, day) => `${month}${Number(day) + 7}`),
  );
  await button(page, /^Apply/).click();
  await page.getByText("bring your plan in line").waitFor();
  // The move starts unticked, because the trip has a booking.
  await page.getByRole("checkbox", { name: /new dates|^Move/ }).check();
  await button(page, /^Apply/).click();
  const datesOf = async () => (await tripOf(app, "porto-and-the-douro")).trip.plan.days.map(({ date }) => date).sort();
  await expect.poll(datesOf).toEqual(["2027-05-21", "2027-05-22", "2027-05-23"]);
});

import { describe, expect, test } from "vitest";
import { bring, reviewText, timetable } from "../../../test/importing.ts";
import { pageOf, pdfOf } from "../../../test/pdf.ts";
import { encodeUpload } from "../../formats/input/upload.ts";
import { porto } from "../../formats/tpnote/fixtures/trips.ts";
import tainan from "../../formats/travelpages/fixtures/tainan.json";
import { daysOf } from "../../trip/queries.ts";
import { LOCAL_OWNER } from "../accounts/access.ts";
import { editTrip, undoLast } from "../revisions/edits.ts";
import { openTrip } from "../revisions/state.ts";
import { emptyContext, requestFor, setStop } from "../testing.ts";

const sheet = (date = "2027-05-14") => `Date,Time,Activity\n${date},10:00,Market\n${date},14:00,Museum`;
const hotel = (fileName, extra = {}) => ({
  fileName,
  text: JSON.stringify({
    "@context": "https://schema.org",
    "@type": "LodgingReservation",
    reservationNumber: "H4471",
    reservationFor: { "@type": "Hotel", name: "Casa Azul", geo: { latitude: 41.14, longitude: -8.61 } },
    checkinTime: "2027-05-14T15:00:00+01:00",
    checkoutTime: "2027-05-16T11:00:00+01:00",
    ...extra,
  }),
});
const BROKEN = { fileName: "broken.json", text: '{"a": ' };

describe("several files", () => {
  test("make one trip, in which a booking that two of them hold is one, and a bad file is named", async () => {
    const more = [BROKEN, hotel("a.json"), hotel("b.json", { url: "https://example.com/b" })];
    const { plan, warnings } = await bring(sheet(), { fileName: "Porto.csv", more });
    expect(daysOf(plan).map(({ date, zone }) => `${date} ${zone}`)).toEqual(
      ["14", "15", "16"].map((day) => `2027-05-${day} Europe/Lisbon`),
    );
    expect([...plan.stops.values()].map(({ title }) => title).sort()).toEqual(["Casa Azul", "Market", "Museum"]);
    expect(timetable(plan)[0]).toMatch(/^2027-05-14T10:00\+01:00 \d+ Market$/);
    expect([plan.bookings.size, plan.places.size]).toEqual([1, 1]);
    expect(warnings[0]).toContain("broken.json is left out");
  });

  test("are one revision of an existing trip, and one undo", async () => {
    const { context, slug, plan: before } = await bring(sheet("2027-05-13"), { timeZone: "Europe/Lisbon" });
    const more = [hotel("a.json"), hotel("b.json", { url: "https://example.com/b" })];
    const text = "Date,Time,Activity\n2027-05-14,10:00,Tower\n2027-05-15,10:00,Boat";
    const { plan, review } = await bring(text, { context, trip: slug, more });
    expect(review.changes.filter(({ blocked }) => blocked)).toEqual([]);
    expect([plan.stops.size, plan.bookings.size]).toEqual([5, 1]);
    await undoLast(context, LOCAL_OWNER, slug, { requestId: "undo-request" });
    expect((await openTrip(context, LOCAL_OWNER, slug)).trip.plan.stops).toEqual(before.stops);
  });

  test("a correction outlasts adding a file, and expenses come along", async () => {
    const { reading } = await reviewText(await emptyContext(), sheet());
    const corrections = { [reading.items.find(({ title }) => title === "Museum").id]: { title: "Serralves" } };
    const spent = "Date,Description,Category,Cost,Currency,Ana,Bo\n2027-05-14,Taxi,Taxi,24.00,EUR,-12.00,12.00";
    const { context, slug, plan } = await bring(sheet(), { corrections, more: [{ text: spent }, hotel("a.json")] });
    expect([...plan.stops.values()].map(({ title }) => title).sort()).toEqual(["Casa Azul", "Market", "Serralves"]);
    expect((await openTrip(context, LOCAL_OWNER, slug)).trip.log.expenses.size).toBe(1);
  });

  test("a file without a year takes it from the others", async () => {
    const { plan } = await bring(sheet("14 May"), { more: [hotel("a.json")] });
    expect(timetable(plan)[0]).toMatch(/^2027-05-14T10:00/);
  });

  test("a whole trip is reviewed first, and the rest wait", async () => {
    const more = [{ text: JSON.stringify(porto()) }, BROKEN, hotel("a.json")];
    expect(await reviewText(await emptyContext(), sheet(), { more })).toMatchObject({
      format: "tpnote",
      later: [0, 3],
    });
  });

  test("a ticket starts ticked for a booking that the trip has, and one that cannot be read comes up afterwards", async () => {
    const lines = ["Booking number: 88123", "Harbour Hotel", "Check-in: 14 May 2027", "Check-out: 17 May 2027"];
    const pdf = (...text: string[]) => ({ fileName: "a.pdf", text: encodeUpload(pdfOf([pageOf(text)])) });
    const { context, slug: trip } = await bring(lines.join("\n"), { timeZone: "Europe/Lisbon" });
    await bring(pdf(...lines).text, { context, trip });
    const more = [pdf("We hope that you enjoy it.")];
    const { plan, review } = await bring(pdf(...lines, "Second guest").text, { context, trip, more });
    expect([...plan.bookings.values()].map(({ tickets }) => tickets.length)).toEqual([2]);
    expect(review.later).toEqual([1]);
  });

  test("are refused, each by name, if none can be read", async () => {
    const { problems } = await reviewText(await emptyContext(), "{", { fileName: "x", more: [BROKEN] }).catch((e) => e);
    expect(problems.flatMap(({ params }) => params?.name ?? [])).toEqual(["x", "broken.json"]);
  });
});

test("a newer source changes the edition, and a second review moves the plan and keeps the person's edit", async () => {
  const { context, slug, plan: first } = await bring(JSON.stringify(tainan), { timeZone: "Asia/Taipei" });
  const [stop] = first.stops.keys();
  await editTrip(context, LOCAL_OWNER, slug, requestFor(setStop(stop, { title: "Mine" })));
  const newer = structuredClone(tainan);
  const days = newer.phases.flatMap((phase) => phase.days);
  for (const day of days) day.isoDate = new Date(Date.parse(day.isoDate) + 7 * 864e5).toISOString().slice(0, 10);
  for (const day of days) day.date = day.isoDate.slice(5).split("-").map(Number).join("/");
  Object.assign(newer.planning.nodes[0], { latitude: 22.99, longitude: 120.2, hours: "09:00-17:00" });
  const datesOf = (plan) => daysOf(plan).map(({ date }) => date);

  const { plan: kept } = await bring(JSON.stringify(newer), { context });
  expect(datesOf(kept)).toEqual(datesOf(first));
  const { plan } = await bring(JSON.stringify(newer), { context, forPlan: true, all: true });
  expect(datesOf(plan)).toEqual(days.map(({ isoDate }) => isoDate));
  expect([plan.stops.size, plan.stops.get(stop)?.title]).toEqual([first.stops.size, "Mine"]);
  expect(plan.places.get(newer.planning.nodes[0].id)).toMatchObject({ latitude: 22.99, hours: "09:00-17:00" });
  expect((await reviewText(context, JSON.stringify(newer), { forPlan: true })).changes).toEqual([]);
});

import { expect, test } from "vitest";
import * as z from "zod";
import { place, tripOf } from "../../test/plans.ts";
import { journeyPage } from "../pages/journey.ts";
import { SCHEMAS } from "../trip/records/schemas.ts";
import { PLAN_TABLES, planOf } from "../trip/trip.ts";
import { daysIn, publicView } from "./public-view.ts";

/** Every text that a page may show. A new field is private, and marked here, without any change to this test. */
const PUBLIC = `
  info.title info.region info.accent info.dayStyle info.spanStyle info.keywords.label info.keywords.term
  info.compiledFrom info.assumptions info.needsReview info.omitted
  phases.label phases.color phases.mapLabels.label places.name stops.title
  days.title days.location days.description days.stay days.stayTerm days.mapLabel days.narrative days.uncertainties
  days.pills.label days.pills.term days.links.label days.links.url
  days.reservations.label days.reservations.date days.reservations.time days.reservations.status days.reservations.notes`;

/** A value of the schema in which every text names its own field. */
function marked(schema: z.ZodType, path: string): unknown {
  if (schema instanceof z.ZodOptional) return marked(schema.unwrap() as z.ZodType, path);
  if (schema instanceof z.ZodArray) return [marked(schema.element as z.ZodType, path)];
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodObject) {
    return Object.fromEntries(
      Object.entries(schema.shape).map(([key, inner]) => [key, marked(inner, `${path}.${key}`)]),
    );
  }
  if (schema instanceof z.ZodRecord) return { travelpages: [{ path: ["extra"], raw: `«${path}»` }] };
  if (schema instanceof z.ZodTuple) return [1, 1];
  return schema instanceof z.ZodNumber ? 1 : schema instanceof z.ZodBoolean ? undefined : `«${path}»`;
}

test("of a marker in every field of every table, only the listed ones reach a page", () => {
  const when = { date: "2027-04-06", zone: "UTC", endZone: "UTC", startDate: "2027-04-06", endDate: "2027-04-06" };
  const links = { id: "trip", dayId: "trip", placeId: "trip", phaseId: "trip", stopId: "trip" };
  const lists = Object.fromEntries(
    PLAN_TABLES.map((table) => [table, [{ ...(marked(SCHEMAS[table], table) as object), ...when, ...links }]]),
  );
  lists.stops.push({ ...lists.stops[0], id: "idea", dayId: undefined, title: "«candidate»" });
  lists.places.push({ ...lists.places[0], id: "unused", name: "«pool»" });
  const found = (text: string) => [...new Set([...text.matchAll(/«(.+?)»/g)].map((match) => match[1]))].sort();
  const view = publicView(planOf(lists));
  expect(found(JSON.stringify(lists)).length).toBeGreaterThan(120);
  expect(found(JSON.stringify(view))).toEqual(PUBLIC.trim().split(/\s+/).sort());
  expect(found(journeyPage(view)).filter((name) => !PUBLIC.includes(name))).toEqual([]);
});

test("a confirmation number or contact is hidden wherever it has been copied to", () => {
  const links = [{ label: "Manage", url: "https://example.org/?ref=QX7K2M&who=ana%40example.org" }];
  const { plan } = tripOf([[{ id: "a", title: "Flight QX7K2M", confirmation: "pending" }]], {
    days: [{ description: "Still pending: ring +81 75 000 111", links }],
    bookings: [{ id: "b", title: "", confirmation: "QX7K2M", phone: "+81 75 000 111", email: "ana@example.org" }],
  });
  const page = journeyPage(publicView(plan));
  expect(page).not.toMatch(/QX7K2M|000 111|example\.org/);
  expect(page).toContain("Still pending: ring •••");
  expect(page).toContain("<span>Manage</span>");
});

test.each([
  ["Garden side, arrive by 18:15", true],
  ["靠窗，兩位", true],
  ["Ref AB12C", false],
  ["KXQZPT", false],
  ["訂位代號在信裡", false],
  ["€40 each", false],
  ["80元", false],
  ["０９０－１２３４", false],
  ["06 12 34 56 78", false],
])("a reservation's note “%s” is shown: %s", (notes, isShown) => {
  const { plan } = tripOf([[]], { days: [{ reservations: [{ label: "Dinner", notes }] }] });
  expect(daysIn(publicView(plan))[0].reservations[0].notes).toBe(isShown ? notes : undefined);
});

test("a day's stops keep the planner's order and times, and stand in for pills that it lacks", () => {
  const stops = [{ id: "Lunch", placeId: "Market", pin: 750 }, { id: "Fair", allDay: true }, "Walk"];
  const [day] = daysIn(publicView(tripOf([stops], { places: [place("Market")] }).plan));
  expect(day.stops.map(({ title, start }) => [title, start])).toEqual([
    ["Lunch", 750],
    ["Fair", undefined],
    ["Walk", 810],
  ]);
  expect(day.pills).toEqual([{ label: "Lunch", term: "Market" }, { label: "Fair" }, { label: "Walk" }]);
});

test.each([
  ["221B Baker Street", false],
  ["12 rue de la Paix", false],
  ["Via Roma 14", false],
  ["Lindenstraße 4", false],
  ["台北市大安區和平東路二段106號", false],
  ["京都市東山区清水1丁目294", false],
  ["Pier 39", true],
  ["7-Eleven", true],
  ["5th Avenue", true],
  ["2 hour street food tour", true],
  ["台北101", true],
])("a place named “%s” is named on the page: %s", (name, isShown) => {
  const { plan } = tripOf([[{ id: "Visit", placeId: "p" }]], { places: [place("p", { name })] });
  expect(JSON.stringify(publicView(plan)).includes(name)).toBe(isShown);
});

test("a hired car shows its pick-up and its return, each on its day", () => {
  const car = { id: "Fiat", kind: "travel", background: true, placeId: "Nice", endPlaceId: "Lyon" };
  const days = [[{ ...car, pin: 480, duration: 25 * 60 + 30 }, "Beach"], ["Museum"]];
  const { plan } = tripOf(days, { places: [place("Nice"), place("Lyon")] });
  expect(daysIn(publicView(plan)).map(({ stops }) => stops)).toMatchObject([
    [{ title: "Fiat", car: "pick-up", start: 480, place: "Nice" }, { title: "Beach" }],
    [{ title: "Museum" }, { title: "Fiat", car: "return", start: 570, place: "Lyon" }],
  ]);
});

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { mockService, photonFeature } from "../test/mock-service.ts";
import { answerReview } from "./board-trip.ts";
import { type App, PHONE, startApp } from "./harness.ts";
import {
  button,
  choose,
  editElsewhere,
  editStop,
  expectOrder,
  field,
  openPlanner,
  status,
  timeline,
} from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const dialog = (page: Page) => page.getByRole("dialog");
const unfold = (page: Page, title: string) => dialog(page).locator("summary", { hasText: title }).click();
const press = (page: Page, name: string) => dialog(page).getByRole("button", { name, exact: true }).click();

async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

async function pickOption(page: Page, name: string, typed: string, option: string) {
  await field(page, name).fill(typed);
  await page.getByRole("listbox").getByRole("option", { name: option }).click();
}

async function save(page: Page, name = "Save") {
  await press(page, name);
  await dialog(page).waitFor({ state: "hidden" });
}

/** A table of the plan as the server has it, once every edit has arrived. */
function saved(app: App, table: string, slug = "lisbon") {
  type Reply = { trip: { plan: Record<string, Record<string, unknown>[]> } };
  return expect.poll(async () => (await app.api<Reply>("GET", `/api/trips/${slug}`)).trip.plan[table] ?? []);
}

const like = (fields: object) => expect.objectContaining(fields);

test("from an empty trip, a flight takes a zone from each airport, and its ticket's times make 14 hours", async () => {
  const airports = [
    photonFeature(1.3644, 103.9915, { name: "Changi", city: "Singapore", osm_type: "W", osm_id: 1 }),
    photonFeature(37.6213, -122.379, { name: "SFO", city: "San Francisco", osm_type: "W", osm_id: 2 }),
  ];
  const photon = await mockService(({ searchParams }) => ({
    features: airports.filter(({ properties }) => properties.name.toLowerCase() === searchParams.get("q")),
  }));
  const app = await startApp({ photon: photon.url });
  const dates = { startDate: "2027-04-03", endDate: "2027-04-05" };
  await app.api("POST", "/api/trips", { title: "West", zone: "Asia/Singapore", ...dates });
  const page = await app.open("/planner/?trip=west");
  await button(page, "Add a stop").click();
  await field(page, "Kind").selectOption("travel");
  await field(page, "Travel by").selectOption("flight");
  await fill(page, { Departs: "10:00", Arrives: "9:00" });
  await pickOption(page, "From", "changi", "Changi Singapore");
  await pickOption(page, "To", "sfo", "San Francisco Airport (SFO)");
  await expect.poll(() => field(page, "Duration").inputValue()).toBe("14 h");
  expect(await field(page, "Put the next 2 days in Los Angeles time too").isChecked()).toBe(true);
  await expectAccessible(page);

  await fill(page, { "Arrival date": "2027-04-02" });
  await press(page, "Add stop");
  await page.getByRole("alert").getByText("It would arrive before it leaves").waitFor();
  await fill(page, { "Arrival date": "2027-04-03" });
  await save(page, "Add stop");
  await expectOrder(page, ["Changi → San Francisco Airport (SFO)"]);
  expect(await timeline(page).innerText()).toMatch(/10:00\s+Singapore\s+09:00\s+Los Angeles/);
  await saved(app, "stops", "west").toMatchObject([{ duration: 840, mode: "flight", endZone: "America/Los_Angeles" }]);
  await saved(app, "places", "west").toHaveLength(2);
  await saved(app, "days", "west").toContainEqual(like({ date: "2027-04-05", zone: "America/Los_Angeles" }));
});

test("a stop takes a booking, a reminder and a link, and a change reaches its place only when asked", async () => {
  const { app, page } = await openPlanner();
  await editStop(page, "Castle");
  await fill(page, { Title: "Market" });
  await field(page, "Apply the change to").selectOption("every");
  await press(page, "Save");
  await page.getByRole("alert").getByText("Market").waitFor();
  await fill(page, { Title: "São Jorge" });

  await press(page, "Add a booking");
  await page.keyboard.type("Entry for two");
  await page.getByLabel("Booked for the stop’s time").uncheck();
  await unfold(page, "Contact details");
  await fill(page, {
    "Confirmation number": "SJ-1",
    "Start time": "10:00",
    "End time": "9:00",
    Website: "javascript:0",
  });
  expect(await dialog(page).getByRole("link").count()).toBe(0);
  await fill(page, { Website: "example.org/tickets" });
  expect(await dialog(page).getByRole("link").getAttribute("href")).toBe("https://example.org/tickets");
  // A fault in a folded card is brought back into view.
  await unfold(page, "Entry for two");
  await press(page, "Save");
  await page.getByText("The booking would end before it starts.").waitFor();
  await fill(page, { "End time": "11:00" });
  await press(page, "Add a reminder");
  await fill(page, { "How long before": "2 h" });
  await field(page, "Time-sensitive").check();
  await press(page, "Add a detail");
  await fill(page, { Name: "Floor plan", Address: "https://example.org/plan" });
  await unfold(page, "More options");
  await field(page, "Status").selectOption("idea");
  await field(page, "Alongside other stops").check();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Keep editing").click();
  await save(page);

  const times = { start: "2027-05-03T10:00:00+01:00", end: "2027-05-03T11:00:00+01:00" };
  await saved(app, "bookings").toContainEqual(like({ stopId: "castle", title: "Entry for two", ...times }));
  await saved(app, "reminders").toContainEqual(like({ stopId: "castle", minutesBefore: 120, urgent: true }));
  await saved(app, "details").toMatchObject([{ kind: "link", value: "https://example.org/plan" }]);
  await saved(app, "stops").toContainEqual(like({ id: "castle", progress: "idea", background: true }));
  await saved(app, "places").toContainEqual(like({ id: "castle", name: "São Jorge" }));

  await editStop(page, "Lunch");
  await fill(page, { Title: "Picnic" });
  await field(page, "Apply the change to").selectOption("detach");
  await unfold(page, "Table for two");
  await press(page, "Remove: Table for two");
  await press(page, "Save");
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  await saved(app, "bookings").toHaveLength(1);
  await saved(app, "stops").not.toContainEqual(like({ placeId: "market" }));
});

test("lengthening a stop asks about the booked stop after it, which can keep its time", async () => {
  const { app, page } = await openPlanner();
  const operations = [{ op: "set", table: "stops", id: "lunch", values: { pin: null } }];
  const confirmed = ["impact.retimes-booked:stops:lunch"];
  await app.api("POST", "/api/trips/lisbon/edits", { requestId: "unfix", version: 1, operations, confirmed });
  await timeline(page).getByText("10:20").first().waitFor();
  await editStop(page, "Castle");
  await fill(page, { Duration: "2 h" });
  await press(page, "Save");
  await page
    .getByRole("alertdialog")
    .getByText(/“Lunch” from 10:20.* to 11:20/)
    .waitFor();
  await button(page, /^Change, but keep 10:20/).click();
  await saved(app, "stops").toEqual(
    expect.arrayContaining([like({ id: "castle", duration: 120 }), like({ id: "lunch", pin: 620 })]),
  );
});

test("a leg is timed by hand and booked, and returns to the matrix only after a review", async () => {
  const { app, page } = await openPlanner();
  const leg = (text: string) => timeline(page).getByRole("button", { name: text });
  await leg("On the way").click();
  await fill(page, { "Travel time": "25" });
  await field(page, "Travel by").selectOption({ label: "Something else" });
  await fill(page, { "In your own words": "tuk-tuk" });
  await field(page, "Effort").selectOption({ label: "easy" });
  await field(page, "Booked").check();
  await expectAccessible(page);
  await save(page);
  await leg("25 min tuk-tuk · easy").click();
  await press(page, "Use the usual time");
  await page.getByRole("alertdialog").getByText("Removes the booked leg Lunch → Tram ride").waitFor();
  await button(page, "Keep as it is").click();
  await saved(app, "legs").toContainEqual(like({ minutes: 25, booked: true }));
  await press(page, "Use the usual time");
  await button(page, "Change anyway").click();
  await leg("20 min walk").click();
  await save(page, "Use the usual time");
  await saved(app, "legs").toEqual([]);
});

test("by touch at 390 px, a note and a stay are added, and the stay outlives its place", async () => {
  const { app, page } = await openPlanner(PHONE);
  await button(page, "Add a note").tap();
  await fill(page, { Title: "Pay the guide", Text: "Cash only", Time: "25:99" });
  await press(page, "Save");
  await page.getByRole("alert").getByText("Enter a time such as").waitFor();
  await fill(page, { Time: "5 pm" });
  await field(page, "Kind").selectOption("payment");
  await expectAccessible(page);
  await save(page);
  await saved(app, "notes").toContainEqual(like({ kind: "payment", body: "Cash only", time: 17 * 60 }));

  await button(page, "Add a stay").tap();
  await pickOption(page, "Place", "Casa Azul", "Casa Azul");
  await fill(page, { Nights: "3" });
  await dialog(page)
    .getByText(/Check out on Thu,? 6 May/)
    .waitFor();
  await field(page, "Add stops to check in and out").tap();
  const heights = await dialog(page)
    .locator("button, select, input:not([type=checkbox], [aria-hidden]), label:has(input)")
    .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().height));
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
  await save(page);
  await button(page, "Check in at Casa Azul").waitFor();
  await saved(app, "stops").toContainEqual(like({ dayId: "day-4", title: "Check out of Casa Azul" }));

  type Reply = { trip: { plan: { days: { stayPlaceId?: string }[] } } };
  const { days } = (await app.api<Reply>("GET", "/api/trips/lisbon")).trip.plan;
  const id = days.find(({ stayPlaceId }) => stayPlaceId)?.stayPlaceId;
  const removal = { operations: [{ op: "remove", table: "places", id }], confirmed: [`impact.deletes:places:${id}`] };
  await app.api("POST", "/api/trips/lisbon/edits", { requestId: crypto.randomUUID(), version: 1, ...removal });
  await editStop(page, page.getByRole("button", { name: /^Casa Azul/ }));
  await expect.poll(() => field(page, "Nights").inputValue()).toBe("3");
  expect(await field(page, "First night").inputValue()).toBe("2027-05-03");
  await press(page, "Delete");
  await answerReview(page, "Check out of Casa Azul", "Delete");
  await saved(app, "days").not.toContainEqual(like({ stay: "Casa Azul" }));
  await saved(app, "stops").not.toContainEqual(like({ kind: "stay" }));
});

test("a day's copy and the trip's details are edited, keeping what changed elsewhere meanwhile", async () => {
  const { app, page } = await openPlanner();
  await page.getByRole("button", { name: /^Edit the day/ }).click();
  await editElsewhere(app, { op: "set", table: "days", id: "day-1", values: { description: "Hills" } });
  await fill(page, { Title: "Alfama", Where: "Old town", "The day starts at": "8:30" });
  await unfold(page, "Reservations and things to confirm");
  await press(page, "Add a reservation");
  await page.keyboard.type("Fado");
  await field(page, "Booked").check();
  await press(page, "Add something to confirm");
  await unfold(page, "Links");
  await press(page, "Add a link");
  await fill(page, { Address: "https://example.org" });
  await unfold(page, "Highlights and story");
  await press(page, "Add a highlight");
  await page.keyboard.type("Tiles");
  for (const paragraph of ["Then down.", "First up."]) {
    await press(page, "Add a paragraph");
    await page.keyboard.type(paragraph);
  }
  await press(page, "Move up: Story 2");
  await expectAccessible(page);
  await save(page);
  await saved(app, "days").toContainEqual(
    like({
      ...{ title: "Alfama", location: "Old town", description: "Hills", start: 510, pills: [{ label: "Tiles" }] },
      reservations: [{ label: "Fado", status: "booked" }],
      links: [{ label: "", url: "https://example.org" }],
      narrative: ["First up.", "Then down."],
    }),
  );
  await saved(app, "days").not.toContainEqual(like({ uncertainties: [""] }));

  await choose(page, "Trip details");
  await fill(page, { Destination: "Portugal" });
  await press(page, "Add a traveller");
  await page.keyboard.type("Me");
  await unfold(page, "Open questions and sources");
  await unfold(page, "When published or exported");
  await expectAccessible(page);
  await save(page);
  await saved(app, "info").toMatchObject([{ region: "Portugal", travelers: ["Me"] }]);
});

test.each(["Asia/Kolkata", "America/Chicago"])(
  "with the browser in %s, a date and time stay as picked",
  async (zone) => {
    const { app, page } = await openPlanner({ zone }, "/planner/?trip=lisbon&day=day-30");
    await page.getByRole("button", { name: /^Edit the day/ }).click();
    await unfold(page, "Date and time zone");
    await fill(page, { Date: "2027-10-30" });
    await pickOption(page, "Time zone", "anchorage", "America/Anchorage");
    await save(page);
    await button(page, "Add a stop").click();
    await fill(page, { Title: "Aurora", "Fixed time": "21:00" });
    await save(page, "Add stop");
    await status(page, "Saved");
    await page.reload();
    await page.getByText(/Saturday,? 30 October/).waitFor();
    expect(await timeline(page).innerText()).toMatch(/^21:00\s+22:00/);
    await saved(app, "days").toContainEqual(like({ date: "2027-10-30", zone: "America/Anchorage" }));
  },
);

test("a combo box takes only what was chosen: not on a bare Tab, nor on an input method's Enter", async () => {
  const { page } = await openPlanner();
  await button(page, "Add a stop").click();
  const place = field(page, "Place");
  const list = page.getByRole("listbox");
  await place.fill("tower");
  await list.getByRole("option", { name: "Belém Tower" }).waitFor();
  await place.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await place.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await place.press("Tab");
  await list.waitFor({ state: "detached" });
  expect(await place.inputValue()).toBe("tower");

  await place.press("ArrowDown");
  await place.press("Escape");
  await list.waitFor({ state: "detached" });
  await place.press("ArrowDown");
  await place.press("Tab");
  await expect.poll(() => place.inputValue()).toBe("Belém Tower");

  await place.fill("");
  await place.fill("belém tower");
  await place.press("Tab");
  await expect.poll(() => place.inputValue()).toBe("Belém Tower");
});

import { expect, test } from "vitest";
import { pdf, png } from "../test/pictures.ts";
import { pushEndpoint } from "../test/push-endpoint.ts";
import { PHONE, startApp } from "./harness.ts";
import { button, editElsewhere, field, openPlanner, PLANNER, status, stored } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";
import { chooseFile, shownTicket, TODAY } from "./today-support.ts";

test("on the day: when to leave, directions, a reminder given once, running late and a line for the journal", async () => {
  const { app, page } = await openPlanner(PHONE);
  await editElsewhere(app, { op: "set", table: "stops", id: "castle", values: { duration: 120 } });
  // The open planner would give the reminder as soon as the clock is set.
  await page.goto("/");
  await page.clock.setFixedTime("2027-05-03T11:32+01:00");
  await page.goto(TODAY);
  const next = page.getByRole("region", { name: "Next" });
  expect(await next.innerText()).toMatch(/Leave by 11:40 · in 8 min\s+Lunch\s+12:00 · 20 min walk · Market.*LX-204/s);
  await page.getByText("11:32 Lisbon time").waitFor();
  await page.getByText("Reminder: Lunch. Starts at 12:00").waitFor();
  await expectAccessible(page);

  await page.reload();
  await page.evaluate("window.open = (url) => { window.opened = url }; undefined");
  await button(page, "Directions").click();
  await page.getByRole("menuitem", { name: "Apple Maps" }).click();
  expect(await page.evaluate("window.opened")).toBe("https://maps.apple.com/?daddr=Market&dirflg=w");
  await page.getByLabel("How was Castle?").fill("Peacocks on the walls");
  expect(await page.getByText("Reminder: Lunch").count()).toBe(0);
  // Later stops end before the line is sent.
  await page.clock.setFixedTime("2027-05-03T14:30+01:00");
  await page.getByText("14:30 Lisbon time").waitFor();
  await page.getByLabel("How was Castle?").press("Enter");
  expect(await page.getByLabel("How was Tram ride?").inputValue()).toBe("");

  await page.clock.setFixedTime("2027-05-03T08:45+01:00");
  await next.getByRole("heading", { name: "Castle" }).waitFor();
  await button(page, "Running late").click();
  await page.getByText("No booking or departure is at risk.").waitFor();
  await page.getByRole("radio", { name: "60" }).check();
  await page.getByText("Lunch is booked for 12:00. You would be 20 min late.").waitFor();
  await expectAccessible(page);
  await button(page, "Cut Castle by 20 min On time").click();
  await page.getByText("No booking or departure is at risk.").waitFor();
  await button(page, "Re-time the day").click();
  await expect.poll(async () => (await stored(app)).stop("castle")).toMatchObject({ pin: 600, duration: 100 });
  const { trip } = await app.api<{ trip: { log: object } }>("GET", "/api/trips/lisbon");
  expect(trip.log).toMatchObject({ journal: [{ title: "Castle", body: "Peacocks on the walls", dayId: "day-1" }] });

  await page.clock.setFixedTime("2027-05-04T00:10+01:00");
  await page.goto(PLANNER);
  await page.getByText(/Tue 4 May · 0?0:10/).waitFor();
});

test("a ticket is added in the editor, and opens from the bookings and from a preview of its day", async () => {
  const { page } = await openPlanner(undefined, PLANNER);
  await page.clock.setFixedTime("2027-01-01T12:00Z");
  await page.getByRole("link", { name: "Today" }).click();
  await button(page, "All bookings and tickets").click();
  await button(page, "Edit Table for two").click();
  await chooseFile(page, "fake.png", Buffer.from("<script>alert(1)</script>"));
  await page.getByRole("alert").getByText("not a JPEG, PNG, WebP, PDF").waitFor();
  await chooseFile(page, "huge.pdf", pdf(5 * 2 ** 20 + 1));
  await page.getByRole("alert").getByText("over 5 MB").waitFor();
  await chooseFile(page, "table.png", png());
  await button(page, "Remove: table.png").waitFor();
  await field(page, "Notes").fill("By the window");
  await button(page, "Save").click();
  await status(page, "Saved");
  await shownTicket(page, "table.png");
  await button(page, "Close").click();

  await page.getByRole("slider", { name: "Time" }).fill(String(12 * 60 + 15));
  expect(await page.getByRole("region", { name: "Now" }).innerText()).toMatch(
    /until 13:00\s+Lunch.*window.*table.png/s,
  );
  await page.getByLabel("Day", { exact: true }).selectOption("day-2");
  await page.getByRole("heading", { name: "Nothing is planned today" }).waitFor();
});

/** A browser without a window has no push service, and refuses notifications. This one uses the test's service. */
const withPush = (subscription: object) => `{
  const held = () => localStorage.pushKey ? {
    endpoint: ${JSON.stringify(subscription)}.endpoint,
    options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.pushKey)).buffer },
    toJSON: () => ({ ...${JSON.stringify(subscription)}, expirationTime: null }),
    unsubscribe: async () => delete localStorage.pushKey,
  } : null;
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission = "granted");
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    await crypto.subtle.importKey("raw", key, { name: "ECDSA", namedCurve: "P-256" }, false, ["verify"]);
    localStorage.pushKey = JSON.stringify([...key]);
    return held();
  };
}`;

test("with notifications turned on, the server pushes what fell due while it was down, once, until they are turned off", async () => {
  const phone = await pushEndpoint();
  const { endpoint, keys } = phone.subscription;
  const app = await startApp({ push: endpoint });
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "UTC", startDate: tomorrow, endDate: tomorrow });
  const remindOf = (id: string, minutesBefore = 3 * 24 * 60) =>
    editElsewhere(
      app,
      { op: "add", table: "stops", record: { id, rank: 0, dayId: "day-1", title: id, kind: "activity", duration: 60 } },
      { op: "add", table: "reminders", record: { id, stopId: id, minutesBefore } },
    );
  await remindOf("Breakfast", 5);
  const page = await app.open("/", { serviceWorker: true });
  await page.addInitScript(withPush({ endpoint, keys }));
  await page.goto(TODAY);
  await button(page, "Turn on notifications").click({ timeout: 60_000 });
  await page.getByText("Reminders reach this device").waitFor();

  const told: string[] = [];
  for (const id of ["Castle", "Tram"]) {
    await remindOf(id);
    await app.restart();
    told.push(id);
    await expect.poll(() => phone.taken.map(({ title }) => title)).toEqual(told);
  }
  await page.reload();
  const [reply] = await Promise.all([page.waitForResponse(/unsubscribe/), button(page, "Turn off").click()]);
  expect(reply.ok()).toBe(true);
  await remindOf("Tower");
  await page.getByText("Reminder: Tower").waitFor();
  expect(phone.taken).toHaveLength(2);
}, 120_000);

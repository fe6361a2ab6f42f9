import { expect, test } from "vitest";
import { calendarOf } from "../test/calendars.ts";
import { startApp } from "./harness.ts";
import { button, dropFile, expectAccessible, stopOf } from "./review-support.ts";

const CALENDAR = calendarOf(
  "UID:1|SUMMARY:Flight to Vágar|DTSTART:20270610T071500Z|DTEND:20270610T093000Z",
  "UID:2|SUMMARY:Puffin walk|DTSTART:soon",
);
const MAIL = "From: desk@example.com\nSubject: Your crossing\n\nThe boat to Hestur leaves at 09:15 on 10 June.";

test("a calendar becomes a trip, and a confirmation without data joins it by way of an agent", async () => {
  const app = await startApp();
  const page = await app.open();
  await button(page, "Import a file").waitFor();
  await dropFile(page, "Faroes.ics", CALENDAR);
  await page.getByText("“Puffin walk” has no start that can be read").waitFor();
  await page.getByRole("combobox", { name: "Time zone" }).fill("Faroe");
  await page.getByRole("option", { name: /Faroe/ }).first().click();
  await page.getByText("It becomes a new trip.").waitFor();
  await button(page, "Import trip").click();
  await page.waitForURL(/trip=faroes/);
  expect(await stopOf(app, "faroes", "Flight to Vágar")).toMatchObject({ pin: 8 * 60 + 15, mode: "flight" });

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "More tools").first().waitFor();
  await dropFile(page, "crossing.eml", MAIL);
  await button(page, "Copy a request for an agent").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("> The boat to Hestur leaves at 09:15");
  await expectAccessible(page);
  // The request's own example is such an answer.
  await page.getByRole("heading", { name: "Import", exact: true }).waitFor();
  await page.getByLabel("Paste the agent's answer").fill(/```json[^`]+```/.exec(await copied())[0]);
  await button(page, "Use the answer").click();
  await button(page, /^Apply/).click();
  await expect.poll(() => stopOf(app, "faroes", "Ferry to Hestur")).toMatchObject({ pin: 9 * 60 + 15 });
});

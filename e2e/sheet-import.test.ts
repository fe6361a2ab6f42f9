import { expect, test } from "vitest";
import { startApp } from "./harness.ts";
import { button, dropFile, expectAccessible, stopOf, tripOf } from "./review-support.ts";

test("a dropped sheet asks for its first date, has one column corrected, and takes a second sheet later", async () => {
  const app = await startApp();
  const page = await app.open();
  await button(page, "Import a file").waitFor();
  const sheet = "Day;Time;Activity;Bed;GPS\n1;9:30;Castle;Casa Azul;38.7139, -9.1335\n;14:00;Tile museum;;\n2;;Beach;;";
  await dropFile(page, "Lisbon.csv", sheet);
  await page.getByText("Enter the first date to continue.").waitFor();
  expect(await button(page, "Import").isDisabled()).toBe(true);
  expect(await page.getByLabel("Comment for the agent").count()).toBe(0);
  await page.getByLabel("First date").fill("2027-05-14");
  await button(page, "Change Tile museum").waitFor();
  await page.getByText("How the columns are read").click();
  await expectAccessible(page);

  expect(await page.getByLabel("D · Bed").inputValue()).toBe("details");
  const reviewed = page.waitForResponse("**/api/reviews");
  await page.getByLabel("D · Bed").selectOption({ label: "The night's stay" });
  await reviewed;
  await button(page, "Import trip").click();
  await page.waitForURL(/trip=lisbon/);
  expect((await tripOf(app, "lisbon")).trip.plan.days).toMatchObject([
    { date: "2027-05-14", zone: "Europe/Lisbon", stay: "Casa Azul" },
    { date: "2027-05-15" },
  ]);

  await page.getByText("Tile museum").first().waitFor();
  await dropFile(page, "More.csv", "Date,Activity\n06/07/2027,Fado night");
  await page.getByLabel("What does 06/07 mean?").selectOption("mdy");
  await button(page, /^Apply 2/).click();
  await expect.poll(() => stopOf(app, "lisbon", "Fado night")).toBeDefined();
  expect((await tripOf(app, "lisbon")).trip.plan.days?.map(({ date }) => date)).toContain("2027-06-07");

  await page.getByText("2 changes applied").waitFor();
  await dropFile(page, "Last.csv", "Date,Activity\nSat 15 May,Sardines");
  await page.getByRole("checkbox", { name: "Add “Sardines” to Sat 15 May" }).waitFor();
});

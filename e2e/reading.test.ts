import { expect, test } from "vitest";
import { startApp } from "./harness.ts";
import { button, dropFile, expectAccessible, tripOf } from "./review-support.ts";

const CHAT = `Sure! Shall we try that tiny fado bar, too?

# Two days in Lisbon

## Day 1
- 09:30 Castle
- **Afternoon:** Tile museum

## Day 2
- 10:00 Belém Tower
- Sunscreen`;

test("a text's guess is corrected, a line is no stop, and an agent reads what was not used", async () => {
  const app = await startApp();
  const page = await app.open();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("main").getByRole("button").first().waitFor();
  await dropFile(page, "chat.md", CHAT);
  await page.getByLabel("First date").fill("2027-05-14");

  await page.getByRole("option", { name: /Castle/ }).click();
  await page.getByRole("button", { name: /^Castle/, pressed: true }).waitFor();
  await button(page, "Time guessed").click();
  await page.getByRole("option", { name: /Tile museum/, selected: true }).waitFor();
  await expectAccessible(page);
  await page.getByLabel("Starts").fill("15:30");
  await button(page, "Done").click();
  await button(page, "Time guessed").waitFor({ state: "detached" });
  await button(page, "Change Sunscreen").click();
  await button(page, "This is not a stop").click();
  await page.getByText("Left out").waitFor();

  await page.getByText("Not used · 1").click();
  await button(page, "Copy a request for an agent").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("> 1* Sure!");
  const items = [{ type: "stop", title: "Fado", date: "2027-05-15", time: "21:00", zone: "Europe/Lisbon", lines: [1] }];
  await page.getByLabel("Paste the agent's answer").fill(JSON.stringify({ format: "wendbook-items", items }));
  await button(page, "Use the answer").click();
  await page.getByText("Every line was used.").waitFor();
  await button(page, "Import trip").click();
  await page.waitForURL(/trip=two-days/);
  const { stops } = (await tripOf(app, "two-days-in-lisbon")).trip.plan;
  expect(Object.fromEntries(stops.map(({ title, pin }) => [title, pin]))).toEqual({
    Castle: 570,
    "Tile museum": 930,
    "Belém Tower": 600,
    Fado: 1260,
  });
});

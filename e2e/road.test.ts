import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { png, WHERE } from "../test/pictures.ts";
import { PHONE } from "./harness.ts";
import { add, openLisbon, place } from "./places-trip.ts";
import { button, expectOrder, field, status, timeline } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";
import { chooseFile } from "./today-support.ts";

const go = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Sections of the trip" }).getByRole("link", { name }).click();
const save = async (page: Page) => {
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
};

test("a meal is compared, chosen and put in the day, which shows its place and its drives", async () => {
  const picks = [{ item: "Sardines", price: "€9" }];
  const { page } = await openLisbon(
    {},
    {},
    place("tasca", "Tasca", 38.711, -9.13, { cost: "€8–15", hours: "Daily 10 AM–11 PM", picks }),
    place("grill", "Grill", 38.712, -9.14, { cost: "€45" }),
    { op: "set", table: "stops", id: "market", values: { pin: 11 * 60 } },
    { op: "set", table: "legs", id: "tram", values: { costs: [{ item: "Tickets", amount: "€6.20" }] } },
  );
  await go(page, "Meals");
  await button(page, "Add a meal").click();
  await field(page, "Name").fill("Dinner");
  await field(page, "Budget per person").fill("€20");
  for (const name of ["Tasca", "Grill"]) {
    await field(page, "Places to compare").fill(name);
    await page.getByRole("option", { name, exact: true }).click();
  }
  await save(page);
  const card = (name: string) => page.getByRole("listitem", { name });
  await card("Tasca").getByText("Within budget").waitFor();
  await card("Grill").getByText("Over budget").waitFor();
  await card("Tasca").getByRole("button", { name: "Choose" }).click();
  await expectAccessible(page);
  await button(page, "Put in the day").click();
  await button(page, "Add").click();
  await page.getByRole("button", { name: /^In the day at/ }).click();
  await expectOrder(page, ["Castle", "Lunch", "Tasca"]);
  await timeline(page).getByText("open 10:00–23:00 · €8–15 · try Sardines €9").waitFor();
  await timeline(page).getByText("Tickets €6.20 · leave by 10:40").waitFor();
  await page.getByText("€6.20 in travel costs").waitFor();
});

test("on a phone, things are packed, help is a tap away, and the journal takes a photo", async () => {
  const { app, page } = await openLisbon(
    PHONE,
    {},
    add("safety", { id: "trip", hospitalIds: ["porto"], coverage: [{ segment: "The hills", status: "spotty" }] }),
    add("forecasts", { id: "f", date: "2027-05-03", facts: [{ name: "windSpeed", value: "20 km/h" }] }),
  );
  await button(page, "Plan").tap();
  await page.getByRole("menuitem", { name: "Prepare" }).tap();
  for (const item of ["Hat", "Water"]) {
    await page.getByLabel("Add an item").fill(item);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("checkbox", { name: "Hat" }).tap();
  await page.getByText("Wind speed").waitFor();
  await status(page, "Saved");
  await page.reload();
  await page.getByText("1 of 2 packed").waitFor();
  await expectAccessible(page);

  await button(page, "Prepare").tap();
  await page.getByRole("menuitem", { name: "Safety" }).tap();
  await button(page, "Edit").tap();
  await button(page, "Add a contact").tap();
  await field(page, "Name").fill("Roadside help");
  await field(page, "Phone").fill("+351 (21) 555-0100");
  await save(page);
  expect(await page.getByRole("link", { name: /Roadside help/ }).getAttribute("href")).toBe("tel:+351215550100");
  await page.getByText("Patchy").waitFor();
  await expectAccessible(page);

  await button(page, "Safety").tap();
  await page.getByRole("menuitem", { name: "Journal" }).tap();
  await button(page, "Write about Castle").tap();
  await field(page, "Time").fill("10:25");
  const choose = (buffer: Buffer) => chooseFile(page, "view.png", buffer, "Add a photo");
  await choose(Buffer.from("Not a picture"));
  await page.getByRole("alert").getByText("This file is not a picture").waitFor();
  await choose(png(WHERE, 3000));
  await page.getByRole("img", { name: "Photo: Castle" }).waitFor({ state: "attached" });
  await save(page);
  await page.getByRole("row", { name: /Castle 25 min later/ }).waitFor();
  await status(page, "Saved");
  await page.reload();
  const photo = page.getByRole("img", { name: "Photo: Castle" });
  await expect.poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(2048);
  const address = `${app.url}${await photo.getAttribute("src")}`;
  expect(await (await fetch(address)).text()).not.toContain(WHERE);
  await expectAccessible(page);

  await button(page, "Castle").tap();
  expect(await field(page, "Name").inputValue()).toBe("Castle");
  await button(page, "Cancel").tap();

  await button(page, "Edit Castle").tap();
  await button(page, "Erase…").tap();
  await button(page, "Erase").tap();
  await button(page, "Add a photo").waitFor();
  expect((await fetch(address)).status).toBe(404);
});

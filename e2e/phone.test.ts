import { expect, test } from "vitest";
import { pointOf, touch } from "./gestures.ts";
import { PHONE } from "./harness.ts";
import { openLisbon, visit } from "./places-trip.ts";
import { button, PLANNER, timeline } from "./planner-trip.ts";

test("the installed app opens on Today, one bar leads to the plan and the map, and Back leads out", async () => {
  const { app, page } = await openLisbon({ ...PHONE, zone: "Europe/Lisbon", webgl: true });
  const dock = page.getByRole("navigation", { name: "Frequent actions" });
  const isOn = (name: string) => dock.locator("[aria-current=page]", { hasText: name }).waitFor();
  const { start_url } = await app.api<{ start_url: string }>("GET", "/manifest.webmanifest");
  await page.clock.setFixedTime("2027-05-03T08:30+01:00");
  await page.goto(start_url);
  await page.getByRole("region", { name: "Next" }).getByRole("heading", { name: "Castle" }).waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Lisbon" }).first().tap();
  await isOn("Today");
  await dock.getByRole("link", { name: "Plan" }).tap();
  await page.reload();
  await isOn("Plan");

  await dock.getByRole("link", { name: "Map" }).tap();
  const card = page.getByRole("region", { name: "The day’s stops" }).locator("[aria-current=true]");
  const litPin = (name: string) => button(page, name).and(page.locator("[aria-current=true]")).waitFor();
  await button(page, "Next stop").tap();
  await litPin("On the map, stop 1: Castle");
  const { y } = await pointOf(card);
  const finger = await touch(page, { x: 340, y });
  await finger.slide({ x: 40, y });
  await finger.lift();
  await litPin("On the map, stop 2: Market");
  await card.tap();
  await page.getByRole("dialog").waitFor();

  await page.clock.setFixedTime("2027-06-01T08:30+01:00");
  await page.goto(start_url);
  await page.getByRole("link", { name: "Lisbon" }).first().waitFor();
});

test("five stops fit above the bar, and doubled text neither overlaps nor overflows in any view", async () => {
  const more = [2, 3, 4].map((rank) => visit(rank === 3 ? "castle" : "cathedral", "Sé", rank, { id: `stop-${rank}` }));
  const { page } = await openLisbon(PHONE, {}, ...more);
  const dock = page.getByRole("navigation", { name: "Frequent actions" });
  const fifth = await timeline(page).locator("[data-drag=entry]").nth(4).boundingBox();
  expect(fifth.y + fifth.height).toBeLessThanOrEqual((await dock.boundingBox()).y);

  for (const view of ["", "map", "today", "board", "money"]) {
    await page.goto(`${PLANNER}&view=${view}`);
    await page.locator("main button:visible").first().waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    const cramped = await dock
      .locator(":scope > :last-child > *")
      .evaluateAll(
        (items) =>
          items.filter((item) => item.scrollWidth > item.clientWidth || item.getBoundingClientRect().bottom > 844)
            .length,
      );
    expect([view, cramped, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([view, 0, 390]);
  }
});

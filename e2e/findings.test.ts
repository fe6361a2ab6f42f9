import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dayTool } from "./day-trip.ts";
import { PHONE } from "./harness.ts";
import { button, choose, editElsewhere, expectOrder, field, openPlanner, status, stored } from "./planner-trip.ts";

const set = (table: string, id: string, values: object) => ({ op: "set", table, id, values });
const faults = async (page: Page) =>
  (await new AxeBuilder({ page }).include("dialog").analyze()).violations.map(({ id }) => id);

test("typed hours raise a finding, which is dismissed everywhere, brought back and fixed", async () => {
  const { app, page } = await openPlanner();
  const shown = () => app.cli<{ findings: { code: string }[] }>("show", "lisbon").findings.map(({ code }) => code);
  const closed = page.getByRole("listitem").filter({ hasText: "Castle is closed on Monday 3 May." });
  await editElsewhere(app, set("places", "castle", { hours: "mornings" }));
  await page.getByText("hours unknown: “mornings”").waitFor();
  await button(page, "All").click();
  await button(page, "Edit the place Castle").click();
  await page.getByText("These hours cannot be read").waitFor();
  await field(page, "Opening hours").fill("Tue–Sun 9 AM–6 PM");
  await page.getByText("On Mon 3 May: closed on Mon.").waitFor();
  await button(page, "Save").click();

  await closed.getByRole("button", { name: "Ways to fix" }).click();
  await page.getByText("That day gets 1 h fuller.").waitFor();
  expect(await faults(page)).toEqual([]);
  await button(page, "This is fine: dismiss it").click();
  await closed.waitFor({ state: "hidden" });
  await status(page, "Saved");
  expect(shown()).toEqual(["overlap"]);

  await page.reload();
  await choose(page, "Needs a look");
  await page.getByRole("radio", { name: "Dismissed · 1" }).check();
  await button(page, "Bring back").click();
  await page.getByRole("radio", { name: "Open · 2" }).check();
  expect(await faults(page)).toEqual([]);
  await page.getByRole("dialog").locator(closed).getByRole("button", { name: "Ways to fix" }).click();
  await button(page, "Apply: Move Castle to Tue 4 May").click();
  await button(page, "Change anyway").click();
  await expectOrder(page, ["Lunch", "Tram ride"]);
});

test("the planner and the command line both know a public holiday, and say what was not checked", async () => {
  const { app, page } = await openPlanner();
  const corpusChristi = "day-25";
  await editElsewhere(app, set("places", "castle", { hours: "09:00-18:00; PH off" }), {
    op: "add",
    table: "stops",
    record: {
      id: "again",
      rank: 0,
      dayId: corpusChristi,
      title: "Castle",
      kind: "activity",
      duration: 60,
      placeId: "castle",
    },
  });
  await page.getByText("Not checked: opening hours unknown for 1 stop, location unknown for 1 stop.").waitFor();
  await choose(page, "Needs a look");
  await page.getByRole("dialog").getByText("Castle is closed on Thursday 27 May, a public holiday.").waitFor();
  const { findings } = app.cli<{ findings: { code: string }[] }>("show", "lisbon");
  expect(findings.map(({ code }) => code)).toEqual(["overlap", "closed"]);
});

test("on a phone, an order is suggested only once pins may move, and the pool adds a place where it fits", async () => {
  const { app, page } = await openPlanner(PHONE);
  await dayTool(page, "Suggest an order");
  await page.getByText("No order lets all of these be on time: Lunch, Tram ride.").waitFor();
  await page.getByRole("checkbox", { name: "Let fixed times move" }).tap();
  await page.getByText("15 min less late,").waitFor();
  await page.getByRole("list", { name: "Suggested" }).getByText("Tram ride").waitFor();
  expect([await faults(page), (await stored(app)).revision]).toEqual([[], 2]);
  await button(page, "Use this order").tap();
  await page.getByText("15 min late").waitFor({ state: "hidden" });
  await status(page, "Saved");
  expect((await stored(app)).stop("lunch")).toMatchObject({ pin: 12 * 60 });

  const at = (id: string, longitude: number) => set("places", id, { latitude: 38.71, longitude });
  await editElsewhere(
    app,
    { op: "move", ids: ["tram"], dayId: "day-2", position: "end" },
    at("castle", -9.13),
    at("market", -9.14),
    at("belem", -9.136),
  );
  await page.getByText("best after Castle").waitFor();
  await button(page, "Add Belém Tower to this day").tap();
  await button(page, "Change anyway").tap();
  await expectOrder(page, ["Castle", "Belém Tower", "Lunch"]);
});

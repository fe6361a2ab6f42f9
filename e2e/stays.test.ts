import { expect, test } from "vitest";
import { answerReview } from "./board-trip.ts";
import { button, choose, editElsewhere, editStop, field, openPlanner, stored } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const HOTEL = { id: "inn", rank: 9, dayId: "day-1", title: "Casa Azul", kind: "stay", background: true, pin: 15 * 60 };

test("an imported hotel opens as a stay, is booked and shortened there, and can be extended by a new day", async () => {
  const { app, page } = await openPlanner();
  await editElsewhere(app, { op: "add", table: "stops", record: { ...HOTEL, duration: 92 * 60 } });
  const duration = () => expect.poll(async () => (await stored(app)).stop("inn")?.duration);
  const hotel = page.getByRole("button", { name: /Casa Azul/ }).first();
  await editStop(page, hotel);
  await expect.poll(() => field(page, "Nights").inputValue()).toBe("4");
  expect(await field(page, "Check-out by").inputValue()).toBe("11:00");
  await field(page, "Confirmation number").fill("CA-7731");
  await expectAccessible(page);
  await button(page, "Save").click();

  await choose(page, "Bookings");
  await page.getByText(/4 nights · Check in from 15:00/).waitFor();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Edit.*Casa Azul/ })
    .click();
  await field(page, "Nights").fill("2");
  await button(page, "Save").click();
  await answerReview(page, "and would run from Mon 3 May to Wed 5 May", "Change");
  await duration().toBe(44 * 60);
  await page.getByText(/2 nights · Check in from/).waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Whole trip").click();
  await page.getByRole("button", { name: /^Move, insert or remove a day: Mon 3 May/ }).click();
  await button(page, "Insert a day after").click();
  await field(page, "Stay one more night at Casa Azul").check();
  await button(page, "Insert a day").click();
  await answerReview(page, "and would run from Mon 3 May to Thu 6 May", "Change");
  await duration().toBe(68 * 60);
});

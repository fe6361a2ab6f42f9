import { expect, test } from "vitest";
import { PHONE } from "./harness.ts";
import { button, editElsewhere, field, openPlanner, PLANNER } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

test("two travellers keep a budget, share a foreign expense and settle it, on a phone", async () => {
  const { app, page } = await openPlanner(PHONE, `${PLANNER}&view=money`);
  await editElsewhere(
    app,
    { op: "set", table: "info", id: "trip", values: { travelers: ["A", "B"] } },
    { op: "set", table: "legs", id: "walk", values: { costs: [{ item: "Lift", amount: "€5" }] } },
  );
  const card = (name: string) => page.getByRole("region", { name, exact: true });
  await card("Expenses").getByText("Lift").waitFor();
  await button(page, "Budget and travellers").tap();
  await field(page, "Budget").fill("100");
  await button(page, "Save").tap();

  await button(page, "Add an expense").tap();
  await field(page, "Amount").fill("39,999,9");
  await button(page, "Save").tap();
  await page.getByText("at most 2 decimals").waitFor();
  await field(page, "Amount").fill("39,99");
  await field(page, "Currency").fill("gbp");
  await page.getByRole("option", { name: "British Pound" }).tap();
  await field(page, "1 GBP in EUR").fill("1,2");
  await field(page, "What for").fill("Airport coach");
  await expectAccessible(page);
  await button(page, "Save").tap();
  await card("Expenses").getByText("£39.99").waitFor();
  expect(await card("Spent").innerText()).toMatch(/€47\.99 of €100\.00\s+€5\.00 more is planned\s+€47\.01 left/);
  expect(await card("Who owes whom").innerText()).toContain("B owes A €23.99");

  await button(page, "Settle").tap();
  await button(page, "Save").tap();
  await page.getByText("Nobody owes anything").waitFor();
  // The rate has changed by the next expense.
  await button(page, "Add an expense").tap();
  await field(page, "Amount").fill("50");
  await field(page, "1 GBP in EUR").fill("1.5");
  await field(page, "B").uncheck();
  await button(page, "Save").tap();
  await card("Spent").getByText("€27.99 over").waitFor();
  await page.reload();
  await card("Spent").getByText("€122.99").waitFor();
  await page.getByText("Nobody owes anything").waitFor();
  await expectAccessible(page);
});

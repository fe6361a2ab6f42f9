import { expect, test } from "vitest";
import { mockService } from "../test/mock-service.ts";
import { PHONE, startApp } from "./harness.ts";
import { button, editElsewhere, field, openPlanner, PLANNER, planLisbon } from "./planner-trip.ts";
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

  await page.getByRole("button", { name: /^Airport coach/ }).tap();
  for (const name of ["Swiss Franc", "British Pound"]) {
    await field(page, "Currency").fill(name);
    await page.getByRole("option", { name }).tap();
  }
  expect(await field(page, "1 GBP in EUR").inputValue()).toBe("1.2");
  await button(page, "Save").tap();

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

test("a rate comes for the expense's date and yields to a typed one, and a debt without a rate is settled as it stands", async () => {
  const rates = await mockService(({ searchParams }) => {
    const [base, quote, date] = ["base", "quotes", "date"].map((name) => searchParams.get(name));
    const rate = { "2027-06-01": 0.006, "2027-05-04": 0.005 }[date ?? ""];
    return rate ? [{ date, base, quote, rate }] : [];
  });
  const app = await startApp({ rates: rates.url });
  await planLisbon(app);
  const taxi = { id: "taxi", title: "Taxi", amount: "900", currency: "JPY", status: "paid", paidBy: "B" };
  await editElsewhere(
    app,
    { op: "set", table: "info", id: "trip", values: { travelers: ["A", "B"] } },
    { op: "add", table: "budget", record: { id: "trip", currency: "EUR" } },
    { op: "add", table: "expenses", record: { ...taxi, at: "2027-06-01T12:00:00+01:00", sharedBy: [{ name: "A" }] } },
  );
  const page = await app.open(`${PLANNER}&view=money`);
  await page.clock.setFixedTime("2027-07-01T12:00Z");
  const rate = field(page, "1 JPY in EUR");
  await page.getByRole("button", { name: /^Taxi/ }).click();
  await page.getByText(/It comes to €5\.40\. The rate of 1 Jun.*, from Frankfurter/).waitFor();
  await button(page, "Save").click();
  await page.getByText("A owes B €5.40").waitFor();
  await page.keyboard.press("Control+z");
  await page.getByText(/A owes B \D*900/).waitFor();
  await button(page, "Settle").click();
  await field(page, "Paid to").waitFor();
  expect(await rate.count()).toBe(0);
  await button(page, "Save").click();
  await page.getByText("Nobody owes anything").waitFor();

  await button(page, "Add an expense").click();
  await field(page, "Amount").fill("3000");
  expect(await field(page, "Date").inputValue()).toBe("2027-06-01");
  await page.getByText("It comes to €18.00.").waitFor();
  await field(page, "Date").fill("2027-05-04");
  await page.getByText(/It comes to €15\.00\. The rate of 4 May/).waitFor();
  await rate.fill("0,01");
  await field(page, "Date").fill("2027-06-01");
  await field(page, "Unequal shares").check();
  await field(page, "A’s share").fill("2");
  await page.getByText(/2,000$/).waitFor();
  await expectAccessible(page);
  await button(page, "Save").click();
  await page.getByText("A owes B €20.00").waitFor();
});

test("a suggestion is taken when its press counts as a double click, if there was typing since the first", async () => {
  const { page } = await openPlanner(undefined, `${PLANNER}&view=money`);
  await button(page, "Add an expense").click();
  for (const [index, name] of ["Swiss Franc", "British Pound"].entries()) {
    await field(page, "Currency").fill(name);
    await page.getByRole("option", { name }).hover();
    await page.mouse.down({ clickCount: index + 1 });
    await page.mouse.up({ clickCount: index + 1 });
  }
  await expect.poll(() => field(page, "Currency").inputValue()).toBe("GBP");
});

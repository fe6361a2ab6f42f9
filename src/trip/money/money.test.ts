import fc from "fast-check";
import { expect, test } from "vitest";
import { edited, tripOf } from "../../../test/plans.ts";
import { save } from "../edits/basic.ts";
import { applyEdit } from "../engine/apply.ts";
import { amountOf, minorOf, parseAmount, parsePrice } from "./amounts.ts";
import { debtsOf, repaymentOf, sharesOf } from "./debts.ts";
import { homeCurrency, ledgerOf, totalOf } from "./ledger.ts";
import { nextExpense } from "./next-expense.ts";

const add = (record) => ({
  op: "add",
  table: "expenses",
  record: { title: record.id, status: "paid", currency: "EUR", ...record },
});
const settled = (trip) =>
  edited(
    trip,
    debtsOf(ledgerOf(trip, "EUR")).map((debt, i) =>
      add(repaymentOf(debt, { id: `back-${i}`, at: "2027-04-08T12:00:00+09:00" })),
    ),
  );

test.each([
  ["39,99", "EUR", "39.99"],
  ["1,200", "USD", "1200.00"],
  ["1.200", "EUR", "1200.00"],
  ["1.234,5", "EUR", "1234.50"],
  [" ￥１，２００ ", "JPY", "1200"],
  [",5", "EUR", "0.50"],
  ["-4", "EUR", "-4.00"],
  ["1.250", "KWD", "1.250"],
  ["12.5", "JPY", undefined],
  ["0.001", "EUR", undefined],
  ["1,2,3", "EUR", undefined],
  ["", "EUR", undefined],
])("%j in %s is %s", (text, currency, amount) => expect(parseAmount(text, currency)).toBe(amount));

test("a price says its currency, and a range is not guessed at", () => {
  const read = (text, usual) => Object.values(parsePrice(text, usual) ?? {}).join(" ");
  expect([
    read("$35", "EUR"),
    read("$35", "CAD"),
    read("NT$90", "USD"),
    read("12 CHF", "EUR"),
    read("7", "GBP"),
    read("$8–15", "USD"),
  ]).toEqual(["35.00 USD", "35.00 CAD", "90.00 TWD", "12.00 CHF", "7.00 GBP", ""]);
});

test("conversion is exact where floating point is not", () => {
  expect([minorOf("1.005", "EUR"), minorOf("-1.005", "EUR"), minorOf("12345", "EUR", "0.0061")]).toEqual([
    101n,
    -101n,
    7530n,
  ]);
  expect(amountOf(minorOf("90071992547409.93", "EUR"), "EUR")).toBe("90071992547409.93");
});

test("a foreign expense that is settled stays so, whatever later rates and home currency there are", () => {
  const foreign = { currency: "JPY", rateCurrency: "EUR", paidBy: "A" };
  const trip = edited(
    tripOf([[]]),
    add({ id: "inn", amount: "30001", rate: "0.0061", sharedBy: [{ name: "A" }, { name: "B" }], ...foreign }),
  );
  expect(debtsOf(ledgerOf(trip, "EUR"))).toEqual([{ from: "B", to: "A", minor: 9150n, currency: "EUR" }]);
  const later = edited(
    settled(trip),
    add({ id: "fan", amount: "1000", rate: "0.009", sharedBy: [{ name: "A" }], ...foreign }),
  );
  expect(["EUR", "JPY", "USD"].flatMap((home) => debtsOf(ledgerOf(later, home)))).toEqual([]);
  expect(["EUR", "JPY"].map((home) => totalOf(ledgerOf(later, home), home).spent)).toEqual([19201n, 31001n]);
});

test("paying what is shown always leaves nobody owing", () => {
  const name = fc.constantFrom("A", "B", "C", "__proto__");
  const expense = fc.record({
    amount: fc.integer({ min: -500, max: 99_999 }).map(String),
    currency: fc.constantFrom("EUR", "JPY", "KWD"),
    paidBy: name,
    sharedBy: fc.array(fc.record({ name, parts: fc.constantFrom(0.001, 1, 2, 33.3) }), { minLength: 1 }),
    status: fc.constantFrom("paid", "planned", "refunded"),
  });
  const settles = fc.property(fc.array(expense, { minLength: 1 }), (expenses) => {
    const trip = edited(
      tripOf([[]]),
      expenses.map((one, i) => add({ id: `e${i}`, ...one })),
    );
    const after = ledgerOf(settled(trip), "EUR");
    expect(debtsOf(after)).toEqual([]);
    expect(totalOf(after, "EUR")).toEqual(totalOf(ledgerOf(trip, "EUR"), "EUR"));
  });
  fc.assert(settles, { seed: 7 });
});

test("a drive's costs are planned until they are recorded, and then count once", () => {
  const costs = [
    { item: "Fuel", amount: "$35" },
    { item: "Toll", amount: "$2–4" },
  ];
  const trip = tripOf([["a", { id: "b", kind: "meal", price: "$20" }]], {
    legs: [{ id: "l", fromId: "a", toId: "b", costs }],
  });
  const entries = ledgerOf(trip, homeCurrency(trip));
  expect(entries.map(({ expense, category, date, unread }) => [expense.title, category, date, unread])).toEqual([
    ["Fuel", "transport", "2027-04-06", undefined],
    ["Toll", "transport", "2027-04-06", "$2–4"],
    ["b", "food", "2027-04-06", undefined],
  ]);
  const paid = edited(trip, add({ ...entries[0].expense, amount: "38.10", status: "paid" }));
  expect(totalOf(ledgerOf(paid, "USD"), "USD")).toEqual({ spent: 3810n, planned: 2000n });
});

test("an expense from a file falls on the date that it was where it was paid", () => {
  const trip = edited(tripOf([[], []]), add({ id: "early", amount: "1", at: "2027-04-06T22:30:00Z" }));
  expect(ledgerOf(trip, "EUR")[0].date).toBe("2027-04-07");
});

test("shares are in proportion, add up exactly, and are the very amounts where those were given", () => {
  const shares = (minor, ...parts) => {
    const sharedBy = parts.map((one, i) => ({ name: "ABC"[i], parts: one }));
    return Object.fromEntries(sharesOf({ paidBy: "B", sharedBy }, minor));
  };
  expect(shares(100n, undefined, undefined, undefined)).toEqual({ A: 33n, B: 34n, C: 33n });
  expect(shares(-100n, 2, 1)).toEqual({ A: -67n, B: -33n });
  expect(shares(4000n, 12.35, 27.64, 0.01)).toEqual({ A: 1235n, B: 2764n, C: 1n });
});

test("a new expense is for now during the trip, and otherwise for a day of it", () => {
  const trip = tripOf([[], [], []]);
  const at = (state, now) => nextExpense(state, "EUR", "new", Date.parse(now)).at.slice(0, 16);
  expect(["2027-01-01", "2027-04-06T23:30Z", "2027-09-01"].map((now) => at(trip, now))).toEqual([
    "2027-04-06T12:00",
    "2027-04-07T08:30",
    "2027-04-08T12:00",
  ]);
  const begun = edited(trip, add({ id: "receipt", amount: "1", at: "2027-04-07T19:00:00+09:00" }));
  expect(at(begun, "2027-09-01")).toBe("2027-04-07T12:00");
});

test("a first budget fills in one that was started meanwhile, and clashes with another currency or sum", () => {
  const mine = { id: "trip", currency: "EUR", amount: "100.00" };
  const after = (...theirs) =>
    applyEdit(
      edited(
        tripOf([[]]),
        theirs.flatMap((values) => save("budget", undefined, { id: "trip", ...values })),
      ),
      { operations: save("budget", undefined, mine) },
    );
  for (const { trip } of [after(), after({ currency: "EUR" })]) expect(trip.log.budget.get("trip")).toEqual(mine);
  expect(after({ currency: "JPY" }).conflicts).toMatchObject([{ field: "currency" }]);
  expect(after({ currency: "EUR", amount: "50.00" }).conflicts).toMatchObject([{ field: "amount" }]);
});

import { expect, test } from "vitest";
import { agendaOf, bring, proposedBy, refusalOf } from "../../../test/imported-file.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { debtsOf } from "../../trip/money/debts.ts";
import { ledgerOf, totalOf } from "../../trip/money/ledger.ts";

const options = { zone: "Pacific/Auckland" };
const tripOf = async (text, more = {}) => (await bring(text, { ...options, ...more })).trip;
const expensesOf = (trip) => [...trip.log.expenses.values()];
const debts = (trip) => debtsOf(ledgerOf(trip, "EUR")).map(({ from, to, minor }) => `${from}>${to} ${minor}`);
const BALANCES = `Date,Description,Category,Cost,Currency,Ana,Bo,Cy

2027-05-14,Dinner,Dining out,90.00,EUR,60.00,-30.00,-30.00
2027-05-15,Taxi,Taxi,24.00,EUR,-14.00,14.00,0.00
2027-05-16,Cy paid Ana,Payment,10.00,EUR,-10.00,0.00,10.00

2027-05-20,Total balance, , ,EUR,36.00,-16.00,-20.00`;

test.each([
  ["each person's balance", BALANCES],
  ["headers in another language", BALANCES.replace(/.*Currency/, "Päivä,Kuvaus,Category,Hinta,Valuutta")],
  ["a minus after the number", BALANCES.replace(/-(\d+\.00)/g, "$1-")],
  ["decimal commas", BALANCES.replaceAll(",", ";").replaceAll(".", ",")],
  [
    "lists of names and amounts",
    `Who paid,Amount,Currency,For whom,Split amounts,Purpose,Date & time,Type
Ana,90,EUR,Ana;Bo;Cy,30;30;30,Dinner,2027-05-14 20:00:00,expense
Bo,24,EUR,Ana;Bo,14;10,Taxi,2027-05-15 09:00:00,expense
Cy,10,EUR,Ana,10,,2027-05-16 09:00:00,transfer`,
  ],
  [
    "negative amounts and two columns a person",
    `Title,Amount,Currency,Transaction type,Date,Paid by Ana,Paid by Bo,Paid by Cy,Impacted to Ana,Impacted to Bo,Impacted to Cy
Dinner,-90,EUR,Normal,2027-05-14,90,0,0,-30,-30,-30
Taxi,-24,EUR,Normal,2027-05-15,0,24,0,-14,-10,0
Back,-10,EUR,Money transfer,2027-05-16,0,0,10,-10,0,0`,
  ],
  [
    "a payer and each person's share",
    "Date,What,Amount (EUR),Paid by,Ana,Bo,Cy,Type\n14.5.2027,Dinner,90,Ana,x,x,x,\n15.5.2027,Taxi,24,bo,14,10,,\n16.5.2027,Back,10,Cy,10,,,Repayment",
  ],
])("expenses with %s give the same debts and total", async (_, text) => {
  const trip = await tripOf(text);
  expect(debts(trip)).toEqual(["Cy>Ana 2000", "Bo>Ana 1600"]);
  expect(totalOf(ledgerOf(trip, "EUR"), "EUR").spent).toBe(11400n);
  expect(ledgerOf(trip, "EUR").map(({ date }) => date)).toEqual(["2027-05-14", "2027-05-15", "2027-05-16"]);
  expect(agendaOf(trip)).toEqual([]);
  expect(await proposedBy(text, trip, options)).toEqual([]);
});

test("several payers, a refund and an odd cent keep each balance exact", async () => {
  const trip = await tripOf(`Date,Description,Cost,Currency,Ana,Bo,Cy
2027-05-14,Boat,100.00,EUR,20.00,30.00,-50.00
2027-05-15,Deposit back,-30.00,EUR,10.00,10.00,-20.00
2027-05-16,Tea,10.00,EUR,6.67,-3.34,-3.33`);
  expect(debts(trip)).toEqual(["Cy>Ana 3667", "Cy>Bo 3666"]);
  expect(totalOf(ledgerOf(trip, "EUR"), "EUR").spent).toBe(8000n);
});

test("what a sheet leaves unsaid or contradicts is named", async () => {
  const text = "What,Amount,Paid by,Ana,Bo\nFuel,60,Ana,,\nWine,20,Bo,15,15\nMap,ask,Bo,,\nTea,4,Bo,2,2";
  const { trip, warnings } = await bring(text, options);
  expect(expensesOf(trip)[0].sharedBy).toEqual([{ name: "Ana" }, { name: "Bo" }]);
  expect(warnings.join("\n")).toMatch(/Row 3: the shares.*\nRow 4 has no amount.*\n.*equally.*\n.*without a currency/);
});

test("one unreadable share costs only its own row", async () => {
  const { trip, warnings } = await bring(BALANCES.replace("14.00,0.00", "#REF!,0.00"), options);
  expect(expensesOf(trip).map(({ paidBy }) => paidBy)).toEqual(["Ana", undefined, "Cy"]);
  expect(warnings.join()).toMatch(/Row 4: the shares/);
});

test("a newer export corrects and adds, and doubles nothing", async () => {
  const newer = `${BALANCES.replace("Taxi,Taxi", "Cab,Taxi")}\n2027-05-14,Dinner,,90.00,EUR,60.00,-30.00,-30.00`;
  const trip = await tripOf(BALANCES);
  const changes = await proposedBy(newer, trip, options);
  expect(changes.map(({ action, selected }) => [action, selected])).toEqual([
    ["update", true],
    ["add", true],
  ]);
  const after = applyEdit(trip, { operations: changes.flatMap(({ operations }) => operations), confirmed: "all" }).trip;
  expect(expensesOf(after).map(({ title }) => title)).toEqual(["Dinner", "Cab", "Cy paid Ana", "Dinner"]);
  expect(await proposedBy(newer, after, options)).toEqual([]);
});

test.each([
  "Date,Item,Cost\n2027-05-14,Taxi,12\n2027-05-14,Lunch,31.50\nTotal,,43.50",
  "Date,Time,Name,Amount\n2027-05-14,12:41,Bakery,4.20",
  "Date,Place,Price,Paid by\n2027-05-14,Market,€9,A",
  "日期,項目,費用,付款人\n2027-05-14,計程車,350,甲",
  "Datum;Was;Kosten\n14.05.2027;Tanken;61,20 €",
  "2027-05-14,Taxi,€12\n2027-05-15,Wine,€7",
])("a list of costs makes expenses and no stops: %s", async (text) => {
  const trip = await tripOf(text);
  expect(expensesOf(trip)[0].title).toMatch(/^(Taxi|Bakery|Market|計程車|Tanken)$/);
  expect(agendaOf(trip)).toEqual([]);
});

test("the amount's role decides between expenses and an itinerary", async () => {
  const text = "Date,Item,Cost\n2027-05-14,Castle,12";
  expect(agendaOf(await tripOf(text, { columns: { C: "cost" } }))).toEqual(["2027-05-14 - 90 Castle"]);
  const planned = text.replace("Item", "Activity");
  expect(expensesOf(await tripOf(planned, { columns: { C: "amount" } }))).toMatchObject([{ amount: "12.00" }]);
  expect(await refusalOf("Date,Description,Amount,Balance\n2027-05-14,Rent,-900,120")).toMatch(/not look like/);
});

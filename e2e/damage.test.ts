import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { withConnection } from "../src/store/connection.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { editOf } from "../test/running.ts";
import { startApp } from "./harness.ts";

async function withTrip() {
  const app = await startApp();
  const dates = { startDate: "2027-04-06", endDate: "2027-04-06" };
  await app.api("POST", "/api/trips", { title: "Kyoto", zone: "Asia/Tokyo", ...dates });
  const add = (title: string) => {
    const record = { id: title, rank: 0, dayId: "day-1", title, kind: "activity", duration: 60 };
    return app.api("POST", "/api/trips/kyoto/edits", editOf({ op: "add", table: "stops", record, position: "end" }));
  };
  await add("Museum");
  return { app, add, database: join(app.data, "wendbook.db") };
}

test("a damaged trip is marked in the list, and goes back to its last sound revision", async () => {
  const { app, add, database } = await withTrip();
  await add("Garden");
  await app.stop();
  await withConnection(sqlite(database).dialect, (db) =>
    sql`update revisions set json = '{' where number = 3`.execute(db),
  );
  await app.start();
  expect(app.cli("repair", "kyoto")).toMatchObject({ damaged: true, lastSound: 2, repaired: false });

  const page = await app.open("/");
  await page.getByText("Damaged", { exact: true }).waitFor();
  await page.getByRole("link", { name: "Kyoto" }).click();
  await page.getByRole("heading", { name: "“Kyoto” is damaged" }).waitFor();
  await page.getByRole("button", { name: "Go back to revision 2" }).click();
  await page.getByText("Museum").first().waitFor();
  expect(await page.getByText("Garden").count()).toBe(0);
});

test("an open planner gives up revisions that the database lost while the server was down", async () => {
  const { app, add, database } = await withTrip();
  copyFileSync(database, `${database}.earlier`);
  await add("Garden");
  const page = await app.open("/");
  await page.getByRole("link", { name: "Kyoto" }).click();
  await page.getByText("Garden").first().waitFor();

  await page.context().setOffline(true);
  await app.stop();
  copyFileSync(`${database}.earlier`, database);
  await app.start();
  await add("Temple");
  await page.context().setOffline(false);
  await page.getByText("Temple").first().waitFor();
  expect(await page.getByText("Garden").count()).toBe(0);
});

// A database of 1,000 trips, one of them with over 10,000 revisions, against one of five.
import { join } from "node:path";
import { sql } from "kysely";
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import { createContext } from "../src/service/context.ts";
import { editTrip } from "../src/service/revisions/edits.ts";
import { openTrip } from "../src/service/revisions/state.ts";
import { createTrip } from "../src/service/trips/trips.ts";
import { withConnection } from "../src/store/connection.ts";
import { openStore } from "../src/store/sql-store.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { Client, command, editOf } from "../test/running.ts";
import { type Figure, median } from "./measure.ts";
import { serve, withTrips } from "./product.ts";

const TRIP = "/api/trips/days-21";
/** The most that can follow a snapshot, which is the slowest to open. */
const REVISIONS = 10_199;

async function grow(data: string, trips: number, revisions: number): Promise<void> {
  const driver = sqlite(join(data, "wendbook.db"));
  await withConnection(driver.dialect, async (db) => {
    const context = createContext(await openStore(driver));
    await sql`pragma synchronous = off`.execute(db);
    const answers = { zone: "Asia/Tokyo", startDate: "2027-04-06", endDate: "2027-04-12" };
    for (let n = 2; n < trips; n++) await createTrip(context, LOCAL_OWNER, { ...answers, title: `Trip ${n}` });
    const ids = [...(await openTrip(context, LOCAL_OWNER, "days-21")).trip.plan.stops.keys()];
    for (let n = 1; n < revisions; n++) {
      const set = { op: "set", table: "stops", id: ids[n % ids.length], values: { title: `Sight ${n}` } };
      await editTrip(context, LOCAL_OWNER, "days-21", editOf(set));
    }
  });
}

/** Times `work` on each in turn, so that whatever else the machine does falls on both. */
async function compare<T>(name: string, both: T[], runs: number, work: (one: T) => Promise<number>): Promise<Figure[]> {
  const times: number[][] = [[], []];
  for (let run = 0; run < runs; run++) for (const [i, one] of both.entries()) times[i]?.push(await work(one));
  const [few = 0, many = 0] = times.map(median);
  return [
    { name, value: many, unit: "ms" },
    { name: `${name}, against few`, value: many / few, unit: "×", target: 2 },
  ];
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function overHttp(folders: string[], paths: Record<string, string>): Promise<Figure[]> {
  const servers = await Promise.all(folders.map((data) => serve(data)));
  const figures: Figure[] = [];
  try {
    const clients = servers.map(({ url }) => new Client(url));
    for (const [name, path] of Object.entries(paths)) {
      figures.push(...(await compare(name, clients, 101, (client) => timed(() => client.ok("GET", path)))));
    }
    return figures;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

async function firstOpening(data: string): Promise<number> {
  const { url, stop } = await serve(data);
  const client = new Client(url);
  await client.ok("GET", "/healthz");
  return timed(() => client.ok("GET", TRIP)).finally(stop);
}

/** Leaves the local owner the two imported trips and three more. */
function giveAway(data: string): Promise<unknown> {
  const kept = ["days-21", "days-210", "trip-2", "trip-3", "trip-4"];
  return withConnection(sqlite(join(data, "wendbook.db")).dialect, (db) =>
    db.updateTable("trips").set({ owner: "another" }).where("slug", "not in", kept).execute(),
  );
}

export function scale(): Promise<Figure[]> {
  return withTrips((few) =>
    withTrips(async (many) => {
      await grow(few, 5, 5);
      await grow(many, 1000, REVISIONS);
      const both = [few, many];
      const figures = [
        ...(await compare("Open a trip of 10,199 revisions, first after a start", both, 7, firstOpening)),
        ...(await overHttp(both, {
          "Open it again": TRIP,
          "A page of its history": `${TRIP}/history?limit=5`,
          "List 1,000 trips of one's own: the first page": "/api/trips",
          "Search them": "/api/trips?q=trip+4",
        })),
        ...(await compare("List them with `wendbook list`", both, 5, (data) =>
          timed(() => command("list", "--data", data)),
        )),
      ];
      await giveAway(many);
      return [...figures, ...(await overHttp(both, { "List one's five trips among 1,000": "/api/trips" }))];
    }),
  );
}

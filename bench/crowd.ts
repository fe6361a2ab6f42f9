// Fifty signed-in tabs edit one trip through two servers on one PostgreSQL. Each runs the web app's own sync code.
import { setTimeout as sleep } from "node:timers/promises";
import { withPostgres } from "../scripts/postgres.js";
import { diffTrips } from "../src/trip/engine/patch.ts";
import { fromData } from "../src/trip/records/data.ts";
import { addIdea, Client, PUBLIC_URL, startServer } from "../test/running.ts";
import { openTab } from "../test/tab.ts";
import { type Figure, percentile } from "./measure.ts";
import { sourceOf } from "./trips.ts";

const TABS = 50;
const EDITS_EACH = 12;

/** Each tab pauses for `pauseMs` on average, at random, between one edit being saved and the next. */
async function round(clients: Client[], name: string, pauseMs: number, target?: number): Promise<Figure[]> {
  const [first] = clients as [Client];
  const trip = `/api/trips/${(await first.ok("POST", "/api/trips/days-21/duplicate", { title: name })).slug}`;
  const times: number[] = [];
  const open = (i: number) => openTab(clients[i % clients.length] as Client, trip, (ms) => times.push(ms));
  const tabs = await Promise.all(Array.from({ length: TABS }, (_, i) => open(i)));
  const start = performance.now();
  await Promise.all(
    tabs.map(async (tab, i) => {
      for (let n = 0; n < EDITS_EACH; n++) {
        await sleep(2 * pauseMs * Math.random());
        // All of them add to the same few days, so each edit is applied over others that its tab has not seen.
        const dayId = [...tab.getState().trip.plan.days.keys()][n % 3];
        tab.edit({ operations: [{ ...addIdea(`${i}-${n}`, { dayId }), position: "end" }] });
        while (tab.getState().waiting > 0) await sleep(10);
      }
    }),
  );
  const seconds = (performance.now() - start) / 1000;

  const final = await first.ok("GET", trip);
  const truth = fromData(final.trip);
  const deadline = performance.now() + 10_000;
  while (performance.now() < deadline && tabs.some((tab) => tab.getState().revision < final.revision)) await sleep(10);
  const apart = tabs.filter((tab) => diffTrips(truth, tab.getState().trip).length > 0).length;
  const kept = [...truth.plan.stops.keys()].filter((id) => /^\d+-\d+$/.test(id)).length;
  for (const tab of tabs) tab.close();
  return [
    { name: `${name}: saving an edit, p95`, value: percentile(times, 95), unit: "ms", target },
    { name: `${name}: edits a second`, value: (TABS * EDITS_EACH) / seconds, unit: "" },
    { name: `${name}: edits lost`, value: TABS * EDITS_EACH - kept, unit: "", target: 0 },
    { name: `${name}: tabs that did not converge`, value: apart, unit: "", target: 0 },
  ];
}

async function crowdOn(database?: string): Promise<Figure[]> {
  if (!database) throw new Error("This group needs PostgreSQL to be installed.");
  const flags = ["--database", database, "--public-url", PUBLIC_URL];
  const servers = await Promise.all([startServer(flags), startServer(flags)]);
  try {
    const owner = await new Client(servers[0].url).join(servers[0].setupUrl);
    await owner.import(sourceOf(21));
    const clients = servers.map(({ url }) => new Client(url, owner.headers));
    return [
      ...(await round(clients, "50 tabs without a pause", 0)),
      ...(await round(clients, "50 tabs, each editing every 2 s", 2000, 100)),
      ...(await round(clients, "50 tabs, each editing every second", 1000, 100)),
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

export function crowd(): Promise<Figure[]> {
  return withPostgres(crowdOn, { fsync: true });
}

// The assistant's own time for each step, against a loopback model that answers at once.
import { prepareRequest } from "../src/assistant/ask.ts";
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import { createContext } from "../src/service/context.ts";
import { storeTrip } from "../src/service/revisions/commit.ts";
import { openStore } from "../src/store/sql-store.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { startModel, type Turn } from "../test/mock-model.ts";
import { open } from "./core.ts";
import { type Figure, median } from "./measure.ts";
import { sourceOf } from "./trips.ts";

const RUNS = 9;
const DAYS = ["2027-04-08", "2027-04-15", "2027-04-22"];
const STEPS = ["the opening", "reading three days", "checking three edits", "filing them", "ending"];

function turnsOf(run: number): Turn[] {
  const changes = DAYS.map((day) => ({ action: "add", type: "stop", values: { day, title: `Rest ${run}` } }));
  return [
    { tool: "read_days", input: { days: DAYS } },
    { tool: "check_proposal", input: { changes } },
    { tool: "file_proposal", input: { title: "Rests", changes } },
    { text: "I added three rests." },
  ];
}

/** A step lasts from one request's arrival at the model to the next, so it includes the mock's own work. */
export async function assistant(): Promise<Figure[]> {
  const context = createContext(await openStore(sqlite(":memory:")));
  const stored = { slug: "trip", requestId: "first", source: { kind: "create" } } as const;
  await storeTrip(context, LOCAL_OWNER, await open(sourceOf(21)), stored);
  const runs: number[][] = [];
  for (let run = 0; run < RUNS; run++) {
    const model = await startModel(turnsOf(run));
    context.providers.assistant = { settings: model.settings, offline: true };
    const started = performance.now();
    const ask = await prepareRequest(context, LOCAL_OWNER, { trip: "trip", text: "Add rests" }, console.error);
    const { proposal } = await ask(new AbortController().signal, () => undefined);
    const ends = [...model.requests.map(({ at }) => at), performance.now()];
    model.close();
    if (!proposal) throw new Error("The assistant filed nothing");
    runs.push(ends.map((end, i) => end - (ends[i - 1] ?? started)));
  }
  await context.store.close();
  return STEPS.map((step, i) => {
    return { name: `21 days: ${step}`, value: median(runs.map((times) => times[i] ?? 0)), unit: "ms", target: 100 };
  });
}

// Renaming a long track, which must cost the name and not the track.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { Client, editOf } from "../test/running.ts";
import { type Figure, median } from "./measure.ts";
import { BIN, inFolder, serve } from "./product.ts";

const [POINTS, RENAMES, OPENINGS] = [20_000, 100, 7];
const TRIP = "/api/trips/ride";

function gpx(): string {
  const point = (i: number): string =>
    `<trkpt lat="${(35 + i * 1e-5 + Math.sin(i / 7) * 2e-4).toFixed(6)}" lon="${(135 + i * 1e-5).toFixed(6)}"/>`;
  const points = Array.from({ length: POINTS }, (_, i) => point(i)).join("");
  return `<gpx version="1.1"><metadata><name>Ride</name></metadata><trk><name>Ride</name><trkseg>${points}</trkseg></trk></gpx>`;
}

async function withServer<T>(data: string, work: (client: Client) => Promise<T>): Promise<T> {
  const server = await serve(data);
  return work(new Client(server.url)).finally(() => server.stop());
}

/** The first read by a server that has just started, so that nothing is cached. */
async function timeToOpen(data: string): Promise<number> {
  const times: number[] = [];
  while (times.length < OPENINGS) {
    await withServer(data, async (client) => {
      await client.ok("GET", "/api/profile");
      const start = performance.now();
      await client.ok("GET", TRIP);
      times.push(performance.now() - start);
    });
  }
  return median(times);
}

export const tracks = (): Promise<Figure[]> =>
  inFolder(async (data) => {
    execFileSync(process.execPath, [BIN, "import", "-", "--yes", "--data", data], { input: gpx() });
    const size = (): number => statSync(join(data, "wendbook.db")).size;
    const [sizeBefore, before] = [size(), await timeToOpen(data)];
    await withServer(data, async (client) => {
      const { trip } = await client.ok("GET", TRIP);
      const { id } = trip.plan.stops.find(({ route }: { route?: unknown[] }) => route?.length === POINTS);
      for (let n = 0; n < RENAMES; n++) {
        await client.ok(
          "POST",
          `${TRIP}/edits`,
          editOf({ op: "set", table: "stops", id, values: { title: `Ride ${n}` } }),
        );
      }
    });
    const [growth, after] = [(size() - sizeBefore) / 1000, await timeToOpen(data)];
    return [
      { name: "Database growth from renaming a 20,000-point track 100 times", value: growth, unit: "kB", target: 2000 },
      { name: "Opening that trip, before", value: before, unit: "ms" },
      { name: "Opening it, after", value: after, unit: "ms" },
      { name: "After, over before", value: after / before, unit: "×", target: 1.5 },
    ];
  });

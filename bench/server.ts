import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { type Figure, median, timeOf } from "./measure.ts";
import { SIZES, serve, withTrips } from "./product.ts";

const READ_TARGETS = { 21: 5, 210: 25 };

export function server(): Promise<Figure[]> {
  return withTrips(async (data) => {
    const starts: number[] = [];
    for (let run = 0; run < 7; run++) {
      const start = performance.now();
      const { url, stop } = await serve(data);
      await (await fetch(`${url}/api/trips`)).json();
      starts.push(performance.now() - start);
      await stop();
    }

    const { url, pid, stop } = await serve(data);
    try {
      await fetch(`${url}/healthz`);
      await sleep(2000);
      const idle = Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;
      const figures: Figure[] = [
        { name: "Server start to first answer", value: median(starts), unit: "ms", target: 400 },
        { name: "Idle memory", value: idle, unit: "MiB", target: 90 },
      ];
      for (const days of SIZES) {
        const value = await timeOf(50, async () => (await fetch(`${url}/api/trips/days-${days}`)).arrayBuffer());
        figures.push({ name: `Read a whole trip, ${days} days`, value, unit: "ms", target: READ_TARGETS[days] });
      }
      return figures;
    } finally {
      await stop();
    }
  });
}

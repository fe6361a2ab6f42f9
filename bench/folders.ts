// A live trip folder: opening it, and one saved file on its way to a revision.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Figure, median } from "./measure.ts";
import { serve } from "./product.ts";

const PER_FILE = 50;

function placesOf(file: number, round: number): string {
  const places = Array.from({ length: PER_FILE }, (_, i) => ({
    name: `Place ${file}.${i}`,
    lat: 38 + file / 100,
    lng: -111 + i / 100,
    category: "landmark",
    hours: "Daily 9 AM–5 PM",
    description: `A stop that is worth an hour on the way, as seen in round ${i === 0 ? round : 0}.`,
    details: { parking: "Gravel", access: "Paved path" },
    tags: ["viewpoint"],
  }));
  return JSON.stringify(places, null, 2);
}

/** The time until the server is ready with the folder's trip, and the median from a save to its announcement. */
async function timeFolder(places: number): Promise<[number, number]> {
  const scratch = mkdtempSync(join(tmpdir(), "wendbook-bench-"));
  const folder = join(scratch, "palace", "big");
  for (const name of ["places", "days"]) mkdirSync(join(folder, name), { recursive: true });
  const save = (file: number, round: number): void =>
    writeFileSync(join(folder, "places", `${file}.json`), placesOf(file, round));
  for (let file = 0; file < places / PER_FILE; file++) save(file, 0);
  for (let day = 1; day <= 21; day++) {
    const stops = Array.from({ length: 8 }, (_, i) => ({ name: `Place 0.${day + i}`, arrival: `${8 + i}:00` }));
    writeFileSync(join(folder, "days", `day-${day}.json`), JSON.stringify({ date: `2027-05-${day}`, stops }));
  }

  const start = performance.now();
  const { url, stop } = await serve(join(scratch, "data"), "--palace", join(scratch, "palace"));
  const opening = performance.now() - start;
  const events = (await fetch(`${url}/api/trips/big/events`)).body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    const times: number[] = [];
    for (let round = 1; round <= 15; round++) {
      const saved = performance.now();
      save(1, round);
      for (let heard = ""; !heard.includes(`"revision":${round + 1}`); ) {
        const { value } = (await events?.read()) ?? {};
        if (value === undefined) throw new Error("The folder's trip is not being served");
        heard += value;
      }
      times.push(performance.now() - saved);
    }
    return [opening, median(times)];
  } finally {
    await events?.cancel();
    await stop();
    rmSync(scratch, { recursive: true });
  }
}

export async function folders(): Promise<Figure[]> {
  const [[, small], [opening, large]] = [await timeFolder(100), await timeFolder(5_000)];
  return [
    { name: "Start the server and load a folder of 5,000 places", value: opening, unit: "ms", target: 2_000 },
    { name: "A saved file to its revision, among 100 places", value: small, unit: "ms", target: 1_000 },
    { name: "A saved file to its revision, among 5,000 places", value: large, unit: "ms", target: 1_000 },
  ];
}

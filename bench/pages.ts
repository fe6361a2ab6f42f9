// What a journey page weighs, and how long a site of them takes to build.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openData } from "../src/cli/data.ts";
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import { acceptDocument, reviewDocument } from "../src/service/imports/documents.ts";
import { publishTrip } from "../src/service/publishing/publishing.ts";
import { type Figure, timeOf } from "./measure.ts";
import { sourceOf } from "./trips.ts";

const TRIPS = 100;

/** Writes the trips both as files and into a database, where they are published. */
async function prepare(folder: string): Promise<void> {
  mkdirSync(join(folder, "trips"));
  const context = await openData(join(folder, "data"));
  for (let i = 0; i < TRIPS; i++) {
    const text = JSON.stringify({ ...JSON.parse(sourceOf(21)), slug: `trip-${i}` });
    writeFileSync(join(folder, "trips", `trip-${i}.json`), text);
    const request = { text, timeZone: "Europe/Berlin" };
    const { review } = await reviewDocument(context, LOCAL_OWNER, request);
    await acceptDocument(context, LOCAL_OWNER, { ...request, requestId: `${i}`, accept: review.changes });
    await publishTrip(context, LOCAL_OWNER, `trip-${i}`, { requestId: `publish-${i}` });
  }
  await context.store.close();
}

export async function pages(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "wendbook-bench-"));
  try {
    await prepare(folder);
    const timeBuild = (flag: string, path: string): Promise<number> =>
      timeOf(3, (run) => {
        const args = ["bin/wendbook.js", "build", flag, path, "--out", join(folder, `site${flag}-${run}`), "--json"];
        const { journeys } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
        if (journeys.length !== TRIPS) throw new Error("The site is not whole");
      });
    const [stored, filed] = [await timeBuild("--data", join(folder, "data")), await timeBuild("--from", folder)];
    const read = (path: string): Buffer => readFileSync(join(folder, "site--from-0/journeys/trip-0", path));
    const html = read("index.html");
    const scripts = [...html.toString().matchAll(/<script[^>]*?(?: src="([^"]+)")?>([^<]*)/g)];
    const scriptBytes = scripts.reduce((sum, [, src, inline = ""]) => sum + (src ? read(src) : inline).length, 0);
    return [
      { name: "Build 100 trips of 21 days, from the database", value: stored, unit: "ms", target: 3000 },
      { name: "Build 100 trips of 21 days, from files", value: filed, unit: "ms", target: 3000 },
      { name: "A 21-day page's JavaScript, uncompressed", value: scriptBytes / 1000, unit: "kB", target: 5 },
      { name: "A 21-day page's HTML, gzipped", value: gzipSync(html).length / 1000, unit: "kB" },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

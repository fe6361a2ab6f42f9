// `npm run bench` prints every figure as a table; `npm run bench -- core` prints one group's.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { assistant } from "./assistant.ts";
import { browser } from "./browser.ts";
import { calendars } from "./calendars.ts";
import { core } from "./core.ts";
import { crowd } from "./crowd.ts";
import { diskFull, killed } from "./durability.ts";
import { findings } from "./findings.ts";
import { folders } from "./folders.ts";
import { mapsAndSheets } from "./maps-and-sheets.ts";
import type { Figure } from "./measure.ts";
import { order } from "./order.ts";
import { orienteering } from "./orienteering.ts";
import { pages } from "./pages.ts";
import { places } from "./places.ts";
import { planDays } from "./plan-days.ts";
import { roundTrip } from "./round-trip.ts";
import { scale } from "./scale.ts";
import { server } from "./server.ts";
import { texts } from "./texts.ts";
import { tracks } from "./tracks.ts";

const { values, positionals: chosen } = parseArgs({
  options: { instances: { type: "string" }, orienteering: { type: "string" } },
  allowPositionals: true,
});
const folder = values.instances;

const GROUPS: Record<string, () => Promise<Figure[]>> = {
  core,
  findings,
  "round-trip": roundTrip,
  pages,
  order: () => order(folder),
  orienteering: () => orienteering(values.orienteering),
  "plan-days": planDays,
  assistant,
  server,
  kills: killed,
  "full-disk": diskFull,
  crowd,
  scale,
  tracks,
  browser,
  places,
  "maps-and-sheets": mapsAndSheets,
  folders,
  calendars,
  texts,
};

const unknown = chosen.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are: ${Object.keys(GROUPS).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| | Measured | Target |\n|---|---|---|");
for (const [group, measure] of Object.entries(GROUPS)) {
  if (chosen.length > 0 && !chosen.includes(group)) continue;
  for (const { name, value, unit, target } of await measure()) {
    const isMissed = target !== undefined && !(value <= target);
    if (isMissed) process.exitCode = 1;
    const goal = target === undefined ? "" : `${target} ${unit}${isMissed ? ", missed" : ""}`;
    console.log(`| ${name} | ${Number(value.toPrecision(value < 100 ? 2 : 3))} ${unit} | ${goal} |`);
  }
}

// From a file's bytes to its review, as a new trip and as changes to one.
import { strToU8, zipSync } from "fflate";
import { encodeUpload } from "../src/formats/input/upload.ts";
import { LOCAL_OWNER } from "../src/service/accounts/access.ts";
import { createContext } from "../src/service/context.ts";
import { acceptDocument, reviewDocument } from "../src/service/imports/documents.ts";
import { openStore } from "../src/store/sql-store.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { addDays, formatClock } from "../src/trip/time/dates.ts";
import { type Figure, timeOf } from "./measure.ts";

const COUNT = 5000;
const PLACES = Array.from({ length: COUNT }, (_, i) => ({
  name: `Place ${i}`,
  north: 38.7 + ((i * 37) % 101) / 1000,
  east: -9.2 + ((i * 53) % 103) / 1000,
}));
const ROWS = [
  ["Date", "Time", "Place", "Latitude", "Longitude", "Notes"],
  ...PLACES.map(({ name, north, east }, i) => [
    addDays("2027-01-01", Math.floor(i / 10)),
    formatClock(480 + (i % 10) * 75),
    name,
    north,
    east,
    `Note ${i}`,
  ]),
];

function filesOf(): Record<string, Uint8Array> {
  const cell = (value: string | number): string =>
    typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const marks = PLACES.map(
    ({ name, north, east }) =>
      `<Placemark><name>${name}</name><Point><coordinates>${east},${north}</coordinates></Point></Placemark>`,
  );
  const features = PLACES.map(({ name, north, east }) => ({
    type: "Feature",
    geometry: { type: "Point", coordinates: [east, north] },
    properties: { name },
  }));
  return {
    "places in KML": strToU8(`<kml><Document>${marks.join("\n")}</Document></kml>`),
    "places in GeoJSON": strToU8(JSON.stringify({ type: "FeatureCollection", features })),
    "rows in CSV": strToU8(ROWS.join("\n")),
    "rows in XLSX": zipSync({
      "xl/workbook.xml": strToU8('<workbook><sheets><sheet name="Plan" r:id="a"/></sheets></workbook>'),
      "xl/_rels/workbook.xml.rels": strToU8(
        '<Relationships><Relationship Id="a" Target="worksheets/a.xml"/></Relationships>',
      ),
      "xl/worksheets/a.xml": strToU8(
        `<worksheet><sheetData>${ROWS.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`,
      ),
    }),
  };
}

export async function mapsAndSheets(): Promise<Figure[]> {
  const context = createContext(await openStore(sqlite(":memory:")));
  const small = { text: "Date,Place\n2027-01-01,Home", timeZone: "Europe/Lisbon" };
  const { changes: accept } = (await reviewDocument(context, LOCAL_OWNER, small)).review;
  const { slug } = await acceptDocument(context, LOCAL_OWNER, { ...small, accept, requestId: "first" });
  const figures: Figure[] = [];
  for (const [name, bytes] of Object.entries(filesOf())) {
    for (const trip of [undefined, slug]) {
      const value = await timeOf(3, async () => {
        const { review } = await reviewDocument(context, LOCAL_OWNER, { text: await encodeUpload(bytes), trip });
        if (
          review.changes.flatMap(({ operations }) => operations).length < (trip ? COUNT : 1) ||
          review.warnings.length > 0
        )
          throw new Error("The review is not whole");
      });
      figures.push({
        name: `Review 5,000 ${name}, ${trip ? "for a trip" : "as a new trip"}`,
        value,
        unit: "ms",
        target: 2000,
      });
    }
  }
  await context.store.close();
  return figures;
}
